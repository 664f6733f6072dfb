"""From the core's rules, views and actions to the engine's deals and moves."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from kani.core.actions import Action
from kani.core.auction import BARS_REDEAL
from kani.core.cards import Suit
from kani.core.options import OPTIONS
from kani.core.rules import Rules
from kani.core.view import Phase, View
from kani.engine.bits import bits_of
from kani.engine.compiled import Array, Record, kernel, new_record
from kani.engine.deal import CALL, DEAL, KANI, NO_CARD, NO_TRUMP, NOBODY, PASS, PLAY, REDEAL, TRUMP, make_move

SUIT_MOVES = {suit: move for move, suit in enumerate((*Suit, None))}
_WORDS = {"pass": PASS, "kani": KANI, "redeal": REDEAL}


def move_of(action: Action) -> int:
    if action.card:
        return action.card.index
    return SUIT_MOVES[action.suit] if action.verb == "trump" else _WORDS.get(action.verb, action.number)


@lru_cache(maxsize=64)
def _blank(rules: Rules) -> Record:
    barred = [
        card for card in rules.deck if rules.redeal == "never" or card.rank in BARS_REDEAL[rules.redeal]
    ]
    fields = {
        "deck": bits_of(rules.deck),
        "kitty_trick": rules.max_bid - rules.hand_size,
        "scoring": list(OPTIONS["scoring"].choices).index(rules.scoring),
        "kani_style": list(OPTIONS["kani_style"].choices).index(rules.kani_style),
        "call_highest": rules.call == "highest",
        "kani_penalty": rules.kani_points if rules.kani_penalty is None else rules.kani_penalty,
        "bars_redeal": bits_of(barred),
        "caller": NOBODY,
        "partner": NOBODY,
        "called": NO_CARD,
        "trump": NO_TRUMP,
    }
    deal = new_record(DEAL)
    for name in ("players", "hand_size", "kitty_size", "min_bid", "max_bid", "kani_points"):
        deal[name] = getattr(rules, name)
    for name in ("grand", "two_first", "pass_round"):
        deal[name] = getattr(rules, name)
    for name, value in fields.items():
        deal[name] = value
    return deal


def undealt(rules: Rules, dealer: int) -> Record:
    """A deal before its first move, with no cards in any hand."""
    deal = _blank(rules).copy()
    deal["dealer"], deal["turn"] = dealer, (dealer + 1) % rules.players
    return deal


@kernel
def _make_moves(deal: Record, moves: Array) -> None:
    for move in moves:
        make_move(deal, move)


def replay(deal: Record, moves: Iterable[int]) -> Record:
    _make_moves(deal, np.fromiter(moves, np.int64))
    return deal


def seen_from(view: View) -> Record:
    """The deal as far as the seat on turn knows it: the other hands are empty."""
    deal = replay(undealt(view.rules, view.dealer), (move_of(said.action) for said in view.auction))
    if view.phase is Phase.TRUMP:
        deal["phase"] = TRUMP
    elif view.phase in (Phase.CALL, Phase.PLAY):
        deal["trump"] = SUIT_MOVES[view.trump]
        deal["phase"] = CALL if view.called or view.phase is Phase.CALL else PLAY
        cards = [play.card for trick in (*view.tricks, view.trick) for play in trick]
        replay(deal, (card.index for card in (view.called, *cards) if card))
    deal["won"][: view.rules.players] = view.tricks_won
    deal["hands"][view.seat], deal["aside"] = bits_of(view.hand), bits_of(view.discards)
    return deal
