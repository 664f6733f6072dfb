"""Every legal action with its worth and the evidence: what the expert plays by and the coach explains.

Each action is played out in the same guessed worlds. The deep network has seen far more deals than there
is time to play out, so its favourite keeps first place until playouts prefer another beyond their noise.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kani.core.actions import Action
from kani.core.auction import lowest_bid
from kani.core.cards import Suit
from kani.core.contract import suits_held
from kani.core.view import Phase, View
from kani.engine.compiled import Array
from kani.engine.deal import KANI, PASS, REDEAL
from kani.engine.inquiry import Inquiry
from kani.engine.network import SHARPNESS
from kani.engine.playouts import OWN_TRUMP
from kani.engine.position import SUIT_MOVES, move_of
from kani.engine.prospects import plays_for_the_game, winning_chances

MOVES_A_BUDGET = 9000
"""The moves of playouts that a budget of 1 pays for."""
FEWEST_WORLDS, MOST_WORLDS = 8, 150
DOUBT = 2.5
"""The standard errors that are taken off an action's lead over the network's favourite."""
DOUBT_IN_AUCTION = 3.5
_ROUNDS = 3


@dataclass(frozen=True)
class Evaluation:
    action: Action
    value: float
    """Expected points: the seat's own, less the mean of the others'."""
    error: float
    """The standard error of its difference from the best action; 0 if that was the same in every world."""
    chance: float | None
    """That the contract is made; for a bid, that bid as caller. None where there is no contract."""
    tricks: float | None
    """Expected of the caller's team, or of the seat itself in a pass round."""
    winning: float | None
    """The chance of winning the game. None unless the end is near, and then it ranks ahead of `value`."""


class _Lead(NamedTuple):
    mean: float
    error: float
    swing: float
    """The mean size of the difference, whichever way it went."""


def evaluate(view: View, seed: int | None = None, budget: float = 1.0) -> list[Evaluation]:
    """Every legal action, best first. The work grows in step with `budget`."""
    trial = _Trial(Inquiry(view, seed))
    trial.run(budget)
    # Of cards that play alike, lead the highest and otherwise part with the lowest, as people do.
    leading = view.phase is Phase.PLAY and not view.trick and bool(view.tricks)
    actions = sorted(view.legal_actions, key=move_of, reverse=not leading)
    twins = {action: int(trial.inquiry.twins[move_of(action)]) for action in actions}
    standings = {move: trial.standing(move) for move in trial.outcomes}
    actions.sort(key=lambda action: standings[twins[action]], reverse=True)
    return [trial.evaluation(action, twins[action], best=twins[actions[0]]) for action in actions]


class _Trial:
    """Playouts of each distinct move, with ever more of them spent on the moves still in the running."""

    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry, self.view = inquiry, inquiry.view
        moves = sorted({int(inquiry.twins[move_of(action)]) for action in self.view.legal_actions})
        self.favourite = max(moves, key=lambda move: inquiry.likings[move])
        self.outcomes: dict[int, Array] = dict.fromkeys(moves)
        self.margins: dict[int, Array] = {}
        self.winning: dict[int, Array] = {}
        self.for_the_game = plays_for_the_game(self.view)
        self.bidding = self.view.phase is Phase.AUCTION
        self.doubt = DOUBT_IN_AUCTION if self.bidding else DOUBT

    def run(self, budget: float) -> None:
        budget *= 5 if self.bidding and self.for_the_game else 1
        playouts, running = (
            budget * MOVES_A_BUDGET / self.inquiry.playout_length / _ROUNDS,
            list(self.outcomes),
        )
        for _ in range(_ROUNDS):
            share = min(playouts / len(running), budget * MOST_WORLDS / _ROUNDS)
            worlds = self.inquiry.worlds(max(FEWEST_WORLDS, round(share)))
            for move in running:
                self._add(move, self.inquiry.outcomes(worlds, move))
            running = self._still_in(running)

    def _add(self, move: int, outcomes: Array) -> None:
        earlier = self.outcomes[move]
        outcomes = self.outcomes[move] = outcomes if earlier is None else np.concatenate((earlier, outcomes))
        self.margins[move] = outcomes["margin"]
        if self.for_the_game:
            self.winning[move] = winning_chances(self.view, outcomes)

    def _still_in(self, running: list[int]) -> list[int]:
        """The favourite, and the better half of the rest by what they may yet turn out to be worth."""
        measure = self.winning if self.for_the_game else self.margins
        leads = {
            move: _lead(measure[move], measure[self.favourite]) for move in running if move != self.favourite
        }
        rivals = sorted(leads, key=lambda move: leads[move].mean + leads[move].error, reverse=True)
        return [self.favourite, *rivals[: max(2, min(4, (len(rivals) + 1) // 2))]]

    def standing(self, move: int) -> tuple[float, float, float]:
        return self._winning(move) or 0.0, self._value(move), self.inquiry.likings[move]

    def _value(self, move: int) -> float:
        return self._tempered(self.margins, move)

    def _winning(self, move: int) -> float | None:
        return min(1.0, max(0.0, self._tempered(self.winning, move))) if self.for_the_game else None

    def _tempered(self, measure: dict[int, Array], move: int) -> float:
        """The playouts' figure, but above what the network expects only as far as noise cannot explain."""
        lead = _lead(measure[move], measure[self.favourite])
        gap = self.inquiry.likings[move] - self.inquiry.likings[self.favourite]
        expected = lead.swing * math.tanh(gap / SHARPNESS / 2)
        believed = min(lead.mean, max(expected, lead.mean - self.doubt * lead.error))
        return float(measure[self.favourite].mean() + believed)

    def evaluation(self, action: Action, move: int, best: int) -> Evaluation:
        chance, tricks = self._evidence(move)
        error = _lead(self.margins[move], self.margins[best]).error
        return Evaluation(action, self._value(move), error, chance, tricks, self._winning(move))

    def _evidence(self, move: int) -> tuple[float | None, float | None]:
        outcomes, rules = self.outcomes[move], self.view.rules
        needed = self.view.tricks_needed
        if self.bidding:
            if move in (PASS, REDEAL):
                return None, None
            needed = rules.max_bid if move == KANI else move
            outcomes = self._as_caller(move)
        tricks = outcomes["tricks"]
        return None if needed is None else float((tricks >= needed).mean()), float(tricks.mean())

    def _as_caller(self, bid: int) -> Array:
        """The playouts in which this bid left the seat as caller, or failing that, ones made to."""
        outcomes = self.outcomes[bid]
        won = outcomes[(outcomes["caller"] == self.view.seat) & outcomes["played"]]
        if 2 * len(won) >= len(outcomes):
            return won
        return self.inquiry.outcomes(self.inquiry.worlds(len(outcomes)), bid, OWN_TRUMP)


def _lead(these: Array, those: Array) -> _Lead:
    """By how much `these` beat `those`, in the worlds where both were played."""
    size = min(len(these), len(those))
    differences = these[:size] - those[:size]
    mean = float(differences.sum()) / size
    error = (float(((differences - mean) ** 2).sum()) / (size - 1) / size) ** 0.5
    return _Lead(mean, error if error > 1e-9 else 0.0, float(abs(differences).sum()) / size)


def forecast_tricks(
    view: View, seed: int | None = None, budget: float = 1.0
) -> dict[Suit | None, tuple[float, ...]]:
    """For each trump that a bidder could name, the chance of each number of tricks for their team."""
    inquiry, rules = Inquiry(view, seed), view.rules
    trumps: list[Suit | None] = [*suits_held(view.hand), *[None] * rules.grand]
    # A bid that is in doubt keeps both sides trying for tricks.
    bid = min(max(lowest_bid(view.bid, rules), round(0.75 * rules.max_bid)), rules.max_bid)
    worlds = inquiry.worlds(
        max(FEWEST_WORLDS, round(budget * MOVES_A_BUDGET / inquiry.playout_length / len(trumps)))
    )
    tricks = {trump: inquiry.outcomes(worlds, bid, SUIT_MOVES[trump])["tricks"] for trump in trumps}
    return {
        trump: tuple((np.bincount(taken, minlength=rules.max_bid + 1) / len(taken)).tolist())
        for trump, taken in tricks.items()
    }
