"""The players that the networks learn among.

A quarter of the tables are pure self-play. At the rest most seats have manners that the others are not told:
a way of bidding, a taste for being caller, a way of playing. Conventions that only work between copies of
one player earn nothing there. Most such tables bid with more care than pays best, as people do.
"""

import numpy as np

from kani.engine.bits import count, first, has
from kani.engine.compiled import Record, inner
from kani.engine.deal import AUCTION, CALL, KANI, PASS, PLAY, REDEAL, SEATS, legal_moves, lowest_bid
from kani.engine.dice import any_of, below, fraction
from kani.engine.quick import Quick, best_liked, quick_move, weigh_moves
from kani.engine.slots import distinct_moves, lens_of, twin_above
from training.plain import plain_move

FREELY, BY_ONES, AT_ONCE, BY_COUNT = range(4)
LEARNED, BY_HABIT, CARELESS, PLAIN = range(4)
SELF_PLAY_SHARE = 0.25

COMPANY = np.dtype(
    [("bidding", np.int64, SEATS), ("boldness", np.float64, SEATS), ("playing", np.int64, SEATS)]
)


@inner
def seat_company(company: Record, dice: Record) -> None:
    varied = fraction(dice) > SELF_PLAY_SHARE
    mood = 0.3 - 1.8 * fraction(dice)
    for seat in range(SEATS):
        mannered = varied and fraction(dice) < 0.85
        company.bidding[seat] = (1 + below(dice, 6)) // 2 if mannered else FREELY
        company.boldness[seat] = mood + 1.5 * (fraction(dice) - fraction(dice)) if mannered else 0.0
        company.playing[seat] = min(below(dice, 5), PLAIN) if mannered else LEARNED


@inner
def usual_move(deal: Record, company: Record, quick: Quick, workings: Record) -> int:
    """What the seat on turn does, with its manners and without any luck."""
    playing = company.playing[deal.turn]
    if deal.phase == AUCTION:
        return _bid(deal, company, quick, workings)
    finds_partner = deal.phase == CALL or (deal.trick == 0 and deal.sought != 0)
    if playing == PLAIN or (playing != LEARNED and finds_partner):
        return plain_move(deal, lens_of(deal))
    return quick_move(deal, quick, workings)


@inner
def _bid(deal: Record, company: Record, quick: Quick, workings: Record) -> int:
    bidding, moves, lens = company.bidding[deal.turn], legal_moves(deal), lens_of(deal)
    if bidding == BY_COUNT:
        return plain_move(deal, lens)
    weigh_moves(deal, lens, moves, quick, workings)
    workings.likings[PASS] -= company.boldness[deal.turn]
    move = best_liked(moves, workings)
    if bidding == BY_ONES and move != PASS and move != REDEAL and move != KANI:
        return lowest_bid(deal)
    while (
        bidding == AT_ONCE
        and PASS < move < deal.max_bid
        and workings.likings[move + 1] > workings.likings[PASS]
    ):
        move += 1
    return move


@inner
def actual_move(deal: Record, company: Record, quick: Quick, workings: Record, dice: Record) -> int:
    """The usual move, but now and then a slip. Lots choose among cards that play alike, so none signals."""
    careless = deal.phase == PLAY and company.playing[deal.turn] == CARELESS
    if deal.phase != AUCTION and fraction(dice) < (0.12 if careless else 0.02):
        return any_of(dice, legal_moves(deal))
    move, lens = usual_move(deal, company, quick, workings), lens_of(deal)
    twins, others = 1 << move, legal_moves(deal) & ~distinct_moves(deal, lens)
    for _ in range(count(others)):
        twins |= has(twins, twin_above(deal, lens, first(others))) << first(others)
        others &= others - 1
    return any_of(dice, twins)
