"""Sharing out the cards, and who does it."""

from collections.abc import Sequence
from random import Random, SystemRandom

from kani.core.cards import Cards
from kani.core.deal import Deal
from kani.core.errors import KaniError
from kani.core.messages import Message, Plural
from kani.core.rules import Rules


def _generator(seed: int | None, purpose: str) -> Random:
    return SystemRandom() if seed is None else Random(f"{seed} {purpose}")


def first_dealer(rules: Rules, seed: int | None) -> int:
    return _generator(seed, "dealer").randrange(rules.players)


def next_dealer(finished: Deal) -> int:
    return finished.dealer if finished.thrown_in else (finished.dealer + 1) % finished.rules.players


def shuffled(rules: Rules, seed: int | None, number: int) -> tuple[list[Cards], Cards]:
    """The hands and the kitty of a game's deal `number`, counted from 0."""
    deck, size = list(rules.deck), rules.hand_size
    _generator(seed, f"deal {number}").shuffle(deck)
    hands = [tuple(deck[seat * size : (seat + 1) * size]) for seat in range(rules.players)]
    return hands, tuple(deck[rules.players * size :])


def check_cards(rules: Rules, hands: Sequence[Cards], kitty: Cards) -> None:
    """Refuse hands and a kitty that are not the whole deck, rightly shared out."""
    if len(hands) != rules.players:
        raise KaniError(
            Message("There must be {players} hands, not {found}.", players=rules.players, found=len(hands))
        )
    cards = [card for hand in (*hands, kitty) for card in hand]
    missing = set(rules.deck)
    for card in cards:
        if card not in missing:
            if card in rules.deck:
                raise KaniError(Message("{card} is dealt twice.", card=card))
            raise KaniError(Message("{card} is not in the deck under these rules.", card=card))
        missing.remove(card)
    for seat, hand in enumerate(hands):
        if len(hand) != rules.hand_size:
            raise KaniError(
                Plural(
                    "The hand of seat {seat} has {n} card, and should have {size}.",
                    "The hand of seat {seat} has {n} cards, and should have {size}.",
                    len(hand),
                    seat=seat,
                    size=rules.hand_size,
                )
            )
    if missing:
        lacking = [card for card in rules.deck if card in missing]
        raise KaniError(Message("The kitty is short: it lacks {cards}.", cards=lacking))
