"""The strongest bot: it makes whatever move the engine's evaluation puts first."""

from kani.core.actions import Action
from kani.core.view import Phase, View
from kani.engine.evaluation import evaluate, first_impression

LEAST_FOR_PLAYOUTS = 0.2
"""With less, the network decides alone: that is far quicker than even a few playouts."""
SOUND = 0.7
"""The chance that a bid must have while the totals add up to less than zero. A bid can pay although it
will likely fail, by what it costs the others, and a table that bids so may never reach the target."""


class Expert:
    def __init__(self, seed: int | None = None, budget: float = 1.0) -> None:
        self.seed = seed
        self.budget = budget

    def choose(self, view: View) -> Action:
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        if view.phase is Phase.AUCTION and sum(view.scores) < 0:
            options = evaluate(view, self.seed, self.budget)
            return next(each.action for each in options if each.chance is None or each.chance >= SOUND)
        if self.budget < LEAST_FOR_PLAYOUTS:
            return first_impression(view)
        return evaluate(view, self.seed, self.budget)[0].action
