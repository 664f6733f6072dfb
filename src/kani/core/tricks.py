"""Which cards may be played to a trick, and which one wins it."""

from collections.abc import Sequence
from typing import NamedTuple

from kani.core.cards import Card, Cards, Rank, Suit
from kani.core.rules import Rules


class Play(NamedTuple):
    seat: int
    card: Card


Trick = tuple[Play, ...]


def playable_cards(hand: Cards, trick: Trick, sought: Card | None) -> Sequence[Card]:
    """`sought` is the called card during the trick that finds the partner, and None after it."""
    if sought and sought in hand:
        return [sought]
    lead = trick[0].card if trick else sought
    if lead is None or lead.suit is None:
        return hand
    suit = lead.suit
    return [card for card in hand if card.suit is suit] or hand


def lead_wins(card: Card, rules: Rules) -> bool:
    """Whether `card`, when led, takes the trick whatever follows."""
    return card.suit is None or (rules.two_first and card.rank is Rank.TWO)


def winning_play(trick: Trick, trump: Suit | None, rules: Rules) -> Play:
    """The play that takes the trick, or that holds it so far."""
    best = trick[0]
    if lead_wins(best.card, rules):
        return best
    for play in trick:
        if play.card.suit is best.card.suit:
            if play.card.rank > best.card.rank:
                best = play
        elif trump and play.card.suit is trump:
            best = play
    return best
