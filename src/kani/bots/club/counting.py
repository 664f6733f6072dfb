"""Counting a hand: the tricks that it should take with a partner, and the cards that may lose."""

from collections.abc import Sequence
from math import ceil
from statistics import NormalDist
from typing import NamedTuple

from kani.core.cards import SUIT_CARDS, Card, Cards, Rank, Suit
from kani.core.rules import Rules
from kani.core.tricks import lead_wins


class Count(NamedTuple):
    """What a player looks for in a hand or, in the tables below, the tricks that each such thing brings."""

    cards: float
    kitty: float
    length: float
    """Of the main suit: trumps, or in Grand the longest."""
    honours: float
    """In the main suit: 1 for the ace, 0.8 for the king, 0.6 for the queen, and so on."""
    aces: float
    kings: float
    """Guarded ones, with a guarded queen as half."""
    shortness: float
    """1 for a singleton and 2 for a void."""
    jokers: float
    twos: float
    """Under two first."""
    with_jokers: float
    """1 if the rule is played, and so the others may hold some; likewise the next."""
    with_two_first: float


# By the number of players: the tricks that each thing brings, and the standard deviation of their sum.
# `python -m training.club_counts` fits them to club's own play.
WITH_TRUMPS = {
    3: (Count(0.665, 0.204, 0.216, 0.344, 0.388, 0.279, 0.286, 0.180, 0.180, 0, 0), 1.36),
    4: (Count(0.353, 0.286, 0.478, 0.556, 0.684, 0.517, 0.415, 0.386, 0.386, 0, 0), 1.41),
    5: (Count(0.295, 0.253, 0.458, 0.654, 0.734, 0.420, 0.187, 0.452, 0.452, 0, 0), 1.32),
    6: (Count(0.338, 0.224, 0.284, 0.521, 0.652, 0.325, 0.242, 0.342, 0.342, 0, 0), 1.12),
}
IN_GRAND = {
    3: (Count(0.545, 0.123, 0.154, 0.745, 0.559, 0.452, 0.089, 0.208, 0.208, 0, 0), 2.07),
    4: (Count(0.283, 0.260, 0.266, 0.902, 0.973, 0.660, 0.019, 0.118, 0.118, 0, 0), 2.01),
    5: (Count(0.252, 0.202, 0.127, 0.990, 1.078, 0.470, 0.119, 0.214, 0.214, 0, 0), 1.96),
    6: (Count(0.249, 0.219, 0.236, 0.836, 0.944, 0.316, -0.104, 0.122, 0.122, 0, 0), 1.84),
}

Suits = dict[Suit, list[Card]]


def by_suit(hand: Cards) -> Suits:
    """Each suit from its highest card down, without the jokers."""
    return {suit: [card for card in hand if card.suit is suit] for suit in Suit}


def is_guarded(card: Card, length: int) -> bool:
    """Whether a suit of this length can spare a card for each one that outranks `card`."""
    return length > Rank.ACE - card.rank


def count(hand: Cards, trump: Suit | None, rules: Rules) -> Count:
    suits = by_suit(hand)
    main = suits.pop(trump or max(suits, key=lambda suit: len(suits[suit])))
    guarded = [card.rank for cards in suits.values() for card in cards if is_guarded(card, len(cards))]
    return Count(
        cards=rules.hand_size,
        kitty=rules.kitty_size,
        length=len(main),
        honours=sum(max(card.rank - Rank.NINE, 0) for card in main) / 5,
        aces=guarded.count(Rank.ACE),
        kings=guarded.count(Rank.KING) + guarded.count(Rank.QUEEN) / 2,
        shortness=sum(max(2 - len(cards), 0) for cards in suits.values()),
        jokers=sum(card.is_joker for card in hand),
        twos=sum(lead_wins(card, rules) and not card.is_joker for card in hand),
        with_jokers=rules.jokers,
        with_two_first=rules.two_first,
    )


def forecast(hand: Cards, trump: Suit | None, rules: Rules) -> NormalDist:
    """The tricks of this hand and its partner's together, with the kitty's if it counts."""
    worth, spread = (WITH_TRUMPS if trump else IN_GRAND)[rules.players]
    played = sum(each * tricks for each, tricks in zip(count(hand, trump, rules), worth, strict=True))
    return NormalDist(played + rules.max_bid - rules.hand_size, spread)


def safe_tricks(hand: Cards, trump: Suit | None, rules: Rules) -> float:
    """What the two should take three times in four."""
    return forecast(hand, trump, rules).inv_cdf(0.25)


def top_run(cards: Sequence[Card]) -> int:
    """How many of one suit's cards run unbroken from its ace."""
    return sum(card.rank == Rank.ACE - place for place, card in enumerate(cards))


def losers(hand: Cards, trump: Suit | None, rules: Rules, with_partner: bool) -> int:
    """The cards that may lose when this hand leads from the top and no suit lies very badly."""
    total = 0
    for suit, cards in by_suit(hand).items():
        missing = [card for card in SUIT_CARDS[suit] if card not in cards]
        if with_partner and suit is trump and cards and missing:
            # The called card takes the first trick, and the lowest trump goes with it.
            tops = top_run(sorted([*cards, missing[0]], key=lambda card: -card.rank))
        else:
            tops = top_run(cards)
        longest_against = min(len(missing), ceil(len(missing) / (rules.players - 1)) + 1)
        if tops < longest_against:
            total += sum(not lead_wins(card, rules) for card in cards[tops:])
            total += suit is trump
    return total
