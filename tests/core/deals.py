"""Setting out real cards for a test. The last seat deals, so seat 0 speaks first."""

import json
from itertools import cycle

import pytest

import kani
from kani.core.cards import parse_cards

RANKS = "AKQJT98765432"


def whole(suit, but=""):
    return " ".join(rank + suit for rank in RANKS if rank not in but)


ONE_SUIT_EACH = (whole("S"), whole("H"), whole("D"), whole("C"))
TWOS_SWAPPED = (whole("S", but="2") + " 2D", whole("H"), whole("D", but="2") + " 2S", whole("C"))
"""Seat 0 lacks only the two of spades, which seat 2 holds."""


def record(*known, aside="", start_scores=None, **options):
    """Each seat gets the cards given for it, and the kitty those `aside`. The rest go round in order."""
    rules = kani.Rules(**options)
    hands = [list(parse_cards(cards)) for cards in known] + [[] for _ in range(rules.players - len(known))]
    aside = list(parse_cards(aside))
    seats = cycle(hands)
    for card in [card for card in rules.deck if not any(card in held for held in (*hands, aside))]:
        room = any(len(hand) < rules.hand_size for hand in hands)
        (next(hand for hand in seats if len(hand) < rules.hand_size) if room else aside).append(card)
    *hands, aside = (" ".join(map(str, cards)) for cards in (*hands, aside))
    deal = {"dealer": rules.players - 1, "hands": hands, "kitty": aside, "actions": []}
    scores = {"start_scores": start_scores} if start_scores else {}
    return {"kani": 1, "rules": options, **scores, "deals": [deal]}


def dealt(*known, then="", **options):
    return do(kani.loads(json.dumps(record(*known, **options)), seed=0), then)


def do(game, actions):
    for action in filter(None, actions.split(", ")):
        game.apply(action)
    return game


def legal(game):
    return [str(action) for action in game.legal_actions()]


def choices(game):
    """The legal actions without their verbs."""
    return " ".join(action.split()[-1] for action in legal(game))


def refusal(game, action):
    with pytest.raises(kani.IllegalAction) as refused:
        game.apply(action)
    return str(refused.value)


def play_out(game):
    """Finish the deal, each seat playing the first legal card of its sorted hand."""
    number = len(game.deals)
    while len(game.deals) == number and game.turn is not None:
        game.apply(game.legal_actions()[0])
    return game
