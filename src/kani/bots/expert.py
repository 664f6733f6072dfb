"""The strongest bot: it makes whatever move the engine's evaluation puts first."""

from kani.core.actions import Action
from kani.core.view import View
from kani.engine.evaluation import evaluate, first_impression

LEAST_FOR_PLAYOUTS = 0.2
"""A smaller budget would not pay for enough playouts to overrule the network."""


class Expert:
    def __init__(self, seed: int | None = None, budget: float = 1.0) -> None:
        self.seed = seed
        self.budget = budget

    def choose(self, view: View) -> Action:
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        if self.budget < LEAST_FOR_PLAYOUTS:
            return first_impression(view)
        return evaluate(view, self.seed, self.budget)[0].action
