"""The strongest bot: it makes whatever move the engine's evaluation puts first."""

from kani.core.actions import Action
from kani.core.view import View


class Expert:
    def __init__(self, seed: int | None = None, budget: float = 1.0) -> None:
        self.seed = seed
        self.budget = budget

    def choose(self, view: View) -> Action:
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        from kani.engine.evaluation import evaluate  # loads Numba

        return evaluate(view, self.seed, self.budget)[0].action
