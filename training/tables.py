"""Many tables at once, each giving one lesson a step.

A lesson is a position, a few of its moves, and what each of them earned when played out with the very same
cards. Most of a deal's luck cancels between the moves, so no critic is needed to take it out.
"""

from random import Random
from typing import NamedTuple

import numba
import numpy as np

from kani.engine.bits import RANKS, SUITS, count, first, suit_cards
from kani.engine.compiled import Array, Record, inner, new_record
from kani.engine.deal import AUCTION, DEAL, KANI, OVER, PASS, SEATS, make_move, margin, score
from kani.engine.dice import DICE, any_of, below, fraction
from kani.engine.features import WORDS, describe, seats_away
from kani.engine.network import WORKINGS
from kani.engine.position import undealt
from kani.engine.quick import Quick, best_liked, quick_move, weigh_moves
from kani.engine.slots import Lens, distinct_moves, lens_of, output_of, slots_of
from training.company import COMPANY, actual_move, seat_company, usual_move
from training.house_rules import draw_rules

TRIED = 4
STACKED_SHARE = 0.01
"""Deals with a hand fit for Kani, which fair shuffles give too seldom to learn from."""

LESSON = np.dtype(
    [
        ("words", np.int64, WORDS),
        ("hidden", np.int64, SEATS),  # the cards set aside, then the other hands
        ("legal", np.int64, 3),  # a bit for each output
        ("tried", np.int32, TRIED),  # outputs, and -1 where there were no more to try
        ("earned", np.float32, TRIED),
    ]
)
_SCRATCH = np.dtype([("points", np.float64, SEATS)])


class _State(NamedTuple):
    blanks: Array
    deals: Array
    """One for each table, and a last one for playouts."""
    companies: Array
    dice: Record
    workings: Record
    scratch: Record


class Tables:
    def __init__(self, size: int, seed: int) -> None:
        random, dice, deals = Random(seed), new_record(DICE), np.zeros(size + 1, DEAL)
        mix = [draw_rules(random) for _ in range(2048)]
        blanks = np.array([undealt(rules, random.randrange(rules.players)) for rules in mix], DEAL)
        dice["state"], deals["phase"] = random.getrandbits(63), OVER
        self.deals = deals[:size]
        self._state = _State(
            blanks, deals, np.zeros(size, COMPANY), dice, new_record(WORKINGS), new_record(_SCRATCH)
        )

    def step(self, quick: Quick) -> Array:
        lessons = np.zeros(len(self.deals), LESSON)
        _step(*self._state, quick, lessons)
        return lessons


@numba.njit(nogil=True, _nrt=False)  # type: ignore[untyped-decorator]
def _step(
    blanks: Array,
    deals: Array,
    companies: Array,
    dice: Record,
    workings: Record,
    scratch: Record,
    quick: Quick,
    lessons: Array,
) -> None:
    for at in range(len(lessons)):
        deal, company, lesson = deals[at], companies[at], lessons[at]
        # New tables start apart, or whole batches would be all auction or all endgame.
        to_skip = below(dice, 200) if deal.players == 0 else 0
        while to_skip >= 0:
            if deal.phase == OVER:
                deals[at] = blanks[below(dice, len(blanks))]
                seat_company(company, dice)
                _share_out(deal, dice)
            else:
                make_move(deal, actual_move(deal, company, quick, workings, dice))
            to_skip -= deal.phase != OVER and _is_worth_a_lesson(deal, dice)
        lens = lens_of(deal)
        _describe_lesson(deal, lens, lesson)
        moves = _moves_to_try(deal, lens, quick, workings, dice)
        for place in range(TRIED):
            lesson.tried[place] = output_of(deal, lens, first(moves)) if moves else -1
            if moves:
                deals[len(lessons)] = deal
                lesson.earned[place] = _play_out(
                    deals[len(lessons)], first(moves), company, quick, workings, scratch
                )
                moves &= moves - 1


@inner
def _is_worth_a_lesson(deal: Record, dice: Record) -> bool:
    """Any real choice; but only some of the many turns at which the bidding is still far too low to stand."""
    if deal.phase == AUCTION:
        return bool(deal.bid == 0 or 2 * deal.bid > deal.max_bid or fraction(dice) < 0.25)
    return bool(count(distinct_moves(deal, lens_of(deal))) > 1)


@inner
def _share_out(deal: Record, dice: Record) -> None:
    stacked = _strong_hand(deal.hand_size, dice) if fraction(dice) < STACKED_SHARE else 0
    deal.hands[below(dice, deal.players)], rest = stacked, deal.deck & ~stacked
    for seat in range(deal.players):
        while count(deal.hands[seat]) < deal.hand_size:
            card = 1 << any_of(dice, rest)
            deal.hands[seat] |= card
            rest ^= card
    deal.aside = rest
    if stacked and below(dice, 2):
        while deal.hands[deal.turn] != stacked:
            make_move(deal, PASS)
        make_move(deal, KANI)


@inner
def _strong_hand(size: int, dice: Record) -> int:
    hand, long_suit, slips = 0, below(dice, SUITS), 0.5 * fraction(dice)
    while count(hand) < size:
        suit = long_suit if below(dice, 5) < 2 else below(dice, SUITS)
        if count(hand & suit_cards(suit)) < RANKS:
            missing = suit_cards(suit) & ~hand
            hand |= 1 << (any_of(dice, missing) if fraction(dice) < slips else first(missing))
    return hand


@inner
def _describe_lesson(deal: Record, lens: Lens, lesson: Record) -> None:
    describe(deal, lens, lesson.words)
    for seat in range(deal.players):
        away = seats_away(deal, seat)
        lesson.hidden[away] = slots_of(lens, deal.hands[seat] if away else deal.aside & lens.live)
    moves = distinct_moves(deal, lens)
    while moves:
        output = output_of(deal, lens, first(moves))
        lesson.legal[output // 64] |= 1 << (output % 64)
        moves &= moves - 1


@inner
def _moves_to_try(deal: Record, lens: Lens, quick: Quick, workings: Record, dice: Record) -> int:
    """Mostly the well liked, so that the lessons go where the choice is close. A pass is always tried."""
    moves = distinct_moves(deal, lens)
    if count(moves) <= TRIED:
        return moves
    weigh_moves(deal, lens, moves, quick, workings)
    tried = (1 << best_liked(moves, workings)) | ((deal.phase == AUCTION) << PASS)
    if fraction(dice) < 0.3:
        tried |= 1 << any_of(dice, moves)
    for move in range(len(workings.likings)):
        if (moves >> move) & 1:
            workings.likings[move] -= np.log(-np.log(1e-9 + 0.999999 * fraction(dice)))
    while count(tried) < TRIED:
        tried |= 1 << best_liked(moves & ~tried, workings)
    return int(tried)


@inner
def _play_out(
    deal: Record, move: int, company: Record, quick: Quick, workings: Record, scratch: Record
) -> float:
    """What the seat on turn earns by `move`, if it drops its own manners from here on."""
    seat = deal.turn
    make_move(deal, move)
    while deal.phase != OVER:
        own = deal.turn == seat
        make_move(
            deal, quick_move(deal, quick, workings) if own else usual_move(deal, company, quick, workings)
        )
    score(deal, scratch.points)
    return margin(deal, scratch.points, seat)
