"""Playouts of each distinct move in the same guessed worlds, and what they show beyond their own noise.

The deep network has seen far more deals than there is time to play out, so its favourite keeps first place
until the playouts prefer another move by more than chance can explain.
"""

import math
from typing import NamedTuple

import numpy as np

from kani.core.contract import legal_trumps
from kani.core.view import Phase
from kani.engine.compiled import Array
from kani.engine.deal import KANI
from kani.engine.inquiry import FEWEST_WORLDS, Inquiry
from kani.engine.network import SHARPNESS
from kani.engine.playouts import OPEN_AUCTION
from kani.engine.position import move_of
from kani.engine.prospects import plays_for_the_game, winning_chances

DOUBT = 2.0
"""The standard errors that are taken off a move's lead over the favourite."""
ROUNDS = 3
EXTRA_ROUNDS = 6
"""For a move that leads the favourite by much, but not yet beyond doubt."""
MUCH_IN_POINTS, MUCH_IN_WINNING = 0.5, 0.01


class Lead(NamedTuple):
    mean: float
    error: float
    swing: float
    """The mean size of the difference, whichever way it went."""


def lead_of(these: Array, those: Array) -> Lead:
    """By how much `these` beat `those`, in the worlds where both were played."""
    size = min(len(these), len(those))
    differences = these[:size] - those[:size]
    mean = float(differences.sum()) / size
    error = math.sqrt(float(((differences - mean) ** 2).sum()) / (size - 1) / size)
    return Lead(mean, error if error > 1e-9 else 0.0, float(abs(differences).sum()) / size)


class Trial:
    def __init__(self, inquiry: Inquiry, budget: float) -> None:
        self.inquiry, self.view = inquiry, inquiry.view
        self.bidding, self.for_the_game = self.view.phase is Phase.AUCTION, plays_for_the_game(self.view)
        self.outcomes: dict[int, Array] = {}
        self.margins: dict[int, Array] = {}
        self._winning: dict[int, Array] = {}
        self._measure = self._winning if self.for_the_game else self.margins
        self._favourite = inquiry.favourite
        self._kani_trump = OPEN_AUCTION
        self._run(budget * (3 if self.bidding and self.for_the_game else 1))
        # From here on, figures are told from the winner's, which thereby loses nothing to doubt.
        self._favourite = max(self.outcomes, key=self.standing)

    def _run(self, budget: float) -> None:
        running = self.inquiry.distinct_moves
        if self.bidding and KANI in running:
            self._kani_trump = self._best_trump_for_kani()
        for done in range(1, ROUNDS + EXTRA_ROUNDS + 1):
            worlds = self.inquiry.worlds(self.inquiry.worlds_within(budget / ROUNDS, len(running)))
            for move in running:
                self._play(move, worlds)
            rivals = self._hopefuls(running) if done < ROUNDS else self._contenders(running)
            if not rivals:
                break
            running = [self._favourite, *rivals]

    def _best_trump_for_kani(self) -> int:
        """Kani is too rare for the quick network to be sure of its trumps, so a hand near it tries each."""
        worlds = self.inquiry.worlds(FEWEST_WORLDS)
        if self.inquiry.outcomes(worlds, KANI)["tricks"].mean() < self.view.rules.max_bid - 2:
            return OPEN_AUCTION
        worlds = self.inquiry.worlds(4 * FEWEST_WORLDS)
        trumps = [OPEN_AUCTION, *map(move_of, legal_trumps(self.view.hand, "kani", self.view.rules))]
        return max(trumps, key=lambda trump: self.inquiry.outcomes(worlds, KANI, trump)["margin"].mean())

    def _play(self, move: int, worlds: Array) -> None:
        trump = self._kani_trump if self.bidding and move == KANI else OPEN_AUCTION
        outcomes = self.inquiry.outcomes(worlds, move, trump)
        if move in self.outcomes:
            outcomes = np.concatenate((self.outcomes[move], outcomes))
        self.outcomes[move], self.margins[move] = outcomes, outcomes["margin"]
        if self.for_the_game:
            self._winning[move] = winning_chances(self.view, outcomes)

    def _leads(self, moves: list[int]) -> dict[int, Lead]:
        favourite = self._measure[self._favourite]
        return {move: lead_of(self._measure[move], favourite) for move in moves if move != self._favourite}

    def _hopefuls(self, running: list[int]) -> list[int]:
        """The better half of the favourite's rivals, by what they may yet turn out to be worth."""
        leads = self._leads(running)
        rivals = sorted(leads, key=lambda move: leads[move].mean + leads[move].error, reverse=True)
        return rivals[: max(2, min(4, (len(rivals) + 1) // 2))]

    def _contenders(self, running: list[int]) -> list[int]:
        much = MUCH_IN_WINNING if self.for_the_game else MUCH_IN_POINTS
        leads = self._leads(running).items()
        return [move for move, lead in leads if max(much, lead.error) < lead.mean < (DOUBT + 1) * lead.error]

    def standing(self, move: int) -> tuple[float, float, float]:
        return self.winning(move) or 0.0, self.value(move), self.inquiry.likings[move]

    def value(self, move: int) -> float:
        return float(self.margins[self._favourite].mean() + self._believed_lead(self.margins, move))

    def winning(self, move: int) -> float | None:
        """Chances that differ by little count as equal, so that a seat with no hope plays for its points."""
        if not self.for_the_game:
            return None
        lead = self._believed_lead(self._winning, move)
        chance = float(self._winning[self._favourite].mean()) + (
            lead if abs(lead) >= MUCH_IN_WINNING else 0.0
        )
        return min(1.0, max(0.0, chance))

    def _believed_lead(self, measure: dict[int, Array], move: int) -> float:
        """The playouts' figure, but above what the network expects only as far as noise cannot explain."""
        lead = lead_of(measure[move], measure[self._favourite])
        gap = min(0.0, self.inquiry.likings[move] - self.inquiry.likings[self._favourite])
        expected = lead.swing * math.tanh(gap / SHARPNESS / 2)
        return min(lead.mean, max(expected, lead.mean - DOUBT * lead.error))
