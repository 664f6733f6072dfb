"""The chance of winning the game, from the totals after a deal."""

import numpy as np

from kani.core.rules import Rules
from kani.core.scoring import stakes
from kani.core.view import Phase, View
from kani.engine.compiled import Array


def plays_for_the_game(view: View) -> bool:
    """Whether this deal may well end the game, and the seat is free to think of that before its points.

    A caller or partner is not: they play for their contract, even if making it lets the other win.
    """
    rules = view.rules
    if view.phase is not Phase.AUCTION and view.seat in (view.caller, view.partner):
        return False
    gains = stakes(rules.max_bid if view.phase is Phase.AUCTION else view.bid or 1, True, rules)
    most = [rules.hand_size] * rules.players
    for seat in range(rules.players):
        if view.phase is Phase.AUCTION or seat == view.caller:
            most[seat] = gains[0]
        elif seat == view.partner or (view.called and view.partner is None):
            most[seat] = max(most[seat], gains[1])
    return any(total + gain >= rules.target for total, gain in zip(view.scores, most, strict=True))


def spread(rules: Rules, to_go: Array) -> Array:
    """The lead in points that makes a win e times as likely, when the leader has `to_go` points to go."""
    return 0.55 * np.sqrt(rules.max_bid * (np.maximum(to_go, 0) + 2.0))


def winning_chances(view: View, outcomes: Array) -> Array:
    """The seat's share of the win after each outcome: exact if the game ends, else an estimate."""
    rules = view.rules
    totals = outcomes["points"][:, : rules.players] + np.array(view.scores, np.float64)
    highest = totals.max(axis=1, keepdims=True)
    leaders = totals == highest
    ends = (highest >= rules.target) & ((rules.tie == "share") | (leaders.sum(axis=1, keepdims=True) == 1))
    odds = np.where(ends, leaders, np.exp((totals - highest) / spread(rules, rules.target - highest)))
    return odds[:, view.seat] / odds.sum(axis=1)
