"""Guesses at the hidden hands: always possible, and the more often the likelier they are.

A guess gives each unseen card a holder. The guessing seat's own number stands for the cards set aside.
From one possible guess, the next comes by passing cards between holders (the Metropolis algorithm).
"""

from collections.abc import Iterator

import numpy as np

from kani.core.view import Phase, View
from kani.engine.bits import CARD_COUNT, ONE_SUIT, RANKS, bits_of
from kani.engine.compiled import Array, Record, inner, new_record
from kani.engine.deal import NO_TRUMP, NOBODY, SEATS
from kani.engine.dice import below, fraction

TRUST, TRUST_IN_AUCTION = 0.85, 0.5
"""The network's odds are raised to this power, which softens them: people surprise. In the auction they
count for less, since guesses are then also weighed by the highest bid."""
_LEAST_WEIGHT = 0.01
_TRIES_A_CARD = 5

GUESS = np.dtype(
    [
        ("seat", np.int64),
        ("size", np.int64),
        ("cards", np.int64, CARD_COUNT),
        ("holders", np.int64, CARD_COUNT),
        ("hands", np.int64, SEATS),
        ("weights", np.float64, (CARD_COUNT, SEATS)),  # zero where a holder cannot have a card
        ("caller", np.int64),
        ("some_of", np.int64),  # cards of which the caller must hold at least one
    ]
)


def first_guess(view: View, deal: Record, log_odds: Array) -> Record:
    """One possible guess for `seen_from(view)`. `log_odds[card, holder]` is what the network believes."""
    players = view.rules.players
    unseen = int(deal["deck"] & ~(deal["gone"] | deal["trick"] | deal["aside"] | deal["hands"][view.seat]))
    cards = [card for card in range(CARD_COUNT) if (unseen >> card) & 1]
    room = list(view.hand_sizes)
    room[view.seat] = len(cards) - sum(room) + room[view.seat]
    barred = _barred(view, deal)
    possible = ((np.array(barred)[None, :] >> np.arange(CARD_COUNT)[:, None]) & 1) == 0
    odds = log_odds[:, :players] - log_odds[:, :players].max(axis=1, keepdims=True)
    guess, trust = new_record(GUESS), TRUST_IN_AUCTION if view.phase is Phase.AUCTION else TRUST
    guess["seat"], guess["size"], guess["caller"] = view.seat, len(cards), NOBODY
    guess["weights"][:, :players] = possible * np.maximum(np.exp(trust * odds), _LEAST_WEIGHT)
    placed = [(card, holder) for holder, hand in enumerate(_shared_out(cards, room, barred)) for card in hand]
    for place, (card, holder) in enumerate(placed):
        guess["cards"][place], guess["holders"][place] = card, holder
        guess["hands"][holder] |= 1 << card
    if view.trump and view.caller is not None and view.caller != view.seat:
        trumps = _suit(deal["trump"])
        if not trumps & deal["played"][view.caller]:
            guess["caller"], guess["some_of"] = view.caller, trumps
    return guess


def _suit(suit: int) -> int:
    return ONE_SUIT << (RANKS * int(suit))


def _barred(view: View, deal: Record) -> list[int]:
    """For each holder, the cards that it cannot have."""
    barred = [int(cards) for cards in deal["lacks"][: view.rules.players]]
    barred[view.seat] = 0
    if view.phase is not Phase.PLAY or view.caller is None:
        return barred
    if view.called:
        for holder in {view.seat, view.caller, *(play.seat for play in view.trick)}:
            barred[holder] |= 1 << view.called.index
    seen_by_caller = sum(_seen_by_caller(view, deal))
    return [
        cards if seat in (view.seat, view.caller) else cards | seen_by_caller
        for seat, cards in enumerate(barred)
    ]


def _seen_by_caller(view: View, deal: Record) -> Iterator[int]:
    """Cards that the call, or the lack of one, shows the caller to have held or discarded."""
    if view.called:
        if view.rules.call == "highest":
            yield _suit(view.called.index // RANKS) & (bits_of([view.called]) - 1)
    elif view.bid != "kani" or view.rules.kani_style == "partner":
        shown = [suit for suit in range(NO_TRUMP) if _suit(suit) & deal["played"][view.caller]]
        yield from map(_suit, [deal["trump"]] if view.trump else shown)


def _shared_out(cards: list[int], room: list[int], barred: list[int]) -> list[list[int]]:
    """Some way to give every card a holder, found by augmenting paths."""
    hands: list[list[int]] = [[] for _ in room]

    def place(card: int, tried: set[int]) -> bool:
        holders = [
            holder for holder, cannot in enumerate(barred) if holder not in tried and not (cannot >> card) & 1
        ]
        tried.update(holders)
        for holder in holders:
            if len(hands[holder]) < room[holder]:
                hands[holder].append(card)
                return True
        for holder in holders:
            for at, other in enumerate(hands[holder]):
                if place(other, tried):
                    hands[holder][at] = card
                    return True
        return False

    for card in cards:
        if not place(card, set()):
            raise ValueError("No deal of the cards fits this view.")
    return hands


@inner
def guess_again(guess: Record, dice: Record) -> None:
    for _ in range(_TRIES_A_CARD * guess.size):
        _pass_cards(guess, dice)
    # Only a made-up view could exhaust these tries.
    for _ in range(10_000):
        if guess.caller == NOBODY or guess.hands[guess.caller] & guess.some_of:
            break
        _pass_cards(guess, dice)


@inner
def _pass_cards(guess: Record, dice: Record) -> None:
    """Swap two cards, or pass three round: voids can leave guesses that no swaps lead between."""
    i, j, k = below(dice, guess.size), below(dice, guess.size), below(dice, guess.size)
    holders, cards, weights = guess.holders, guess.cards, guess.weights
    a, b, c = holders[i], holders[j], holders[k]
    if a == b:
        return
    new, old = weights[cards[i], b], weights[cards[i], a] * weights[cards[j], b]
    in_threes = c != a and c != b and below(dice, 3) == 0
    if in_threes:
        new, old = new * weights[cards[j], c] * weights[cards[k], a], old * weights[cards[k], c]
    else:
        new *= weights[cards[j], a]
    if fraction(dice) * old < new:
        _hand_over(guess, i, b)
        _hand_over(guess, j, c if in_threes else a)
        if in_threes:
            _hand_over(guess, k, a)


@inner
def _hand_over(guess: Record, place: int, holder: int) -> None:
    card = 1 << guess.cards[place]
    guess.hands[guess.holders[place]] ^= card
    guess.hands[holder] ^= card
    guess.holders[place] = holder


@inner
def deal_guess(guess: Record, deal: Record) -> None:
    """Put the guessed cards into a copy of the deal that the seat sees."""
    for seat in range(deal.players):
        if seat != guess.seat:
            deal.hands[seat] = guess.hands[seat]
    if guess.hands[guess.seat]:
        deal.aside = guess.hands[guess.seat]
