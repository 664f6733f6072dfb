"""Who may bid what, and when the bidding is over."""

from typing import Literal, NamedTuple

from kani.core.actions import BIDS, KANI, PASS, REDEAL, Action
from kani.core.cards import Cards, Rank
from kani.core.rules import Rules

Bid = int | Literal["kani"]

BARS_REDEAL = {
    "no-faces": {Rank.JACK, Rank.QUEEN, Rank.KING},
    "no-faces-or-aces": {Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE},
}


class Said(NamedTuple):
    """One turn of the auction."""

    seat: int
    action: Action


Auction = tuple[Said, ...]


def lowest_bid(standing: Bid | None, rules: Rules) -> int:
    return standing + 1 if isinstance(standing, int) else rules.min_bid


def is_first_turn(auction: Auction, rules: Rules) -> bool:
    return len(auction) < rules.players


def may_redeal(hand: Cards, auction: Auction, rules: Rules) -> bool:
    return (
        rules.redeal != "never"
        and is_first_turn(auction, rules)
        and BARS_REDEAL[rules.redeal].isdisjoint([card.rank for card in hand])
    )


def legal_bids(hand: Cards, auction: Auction, standing: Bid | None, rules: Rules) -> tuple[Action, ...]:
    declines = (PASS, REDEAL) if may_redeal(hand, auction, rules) else (PASS,)
    return (*declines, *BIDS[lowest_bid(standing, rules) - 1 : rules.max_bid], KANI)


def passed(auction: Auction) -> set[int]:
    return {seat for seat, action in auction if action.verb == "pass"}


def next_bidder(auction: Auction, highest_bidder: int | None, rules: Rules) -> int | None:
    """The next seat that is still in, or None when only the highest bidder, or nobody, is."""
    out, last = passed(auction), auction[-1].seat
    for step in range(1, rules.players):
        seat = (last + step) % rules.players
        if seat not in out and seat != highest_bidder:
            return seat
    return None
