"""The engine's inner functions, made callable from a test."""

import numba

from kani.engine import deal as rules
from kani.engine.bits import bits_of
from kani.engine.position import undealt

legal_moves = numba.njit(lambda deal: rules.legal_moves(deal))
score = numba.njit(lambda deal, points: rules.score(deal, points))


def engine_deal(deal):
    """A deal of the core before its first action, with every hand, as the engine keeps it."""
    twin = undealt(deal.rules, deal.dealer)
    twin["hands"][: deal.rules.players] = [bits_of(hand) for hand in deal.dealt]
    twin["aside"] = bits_of(deal.kitty)
    return twin
