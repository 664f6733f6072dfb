"""The bots that make whatever move the engine's evaluation puts first."""

from kani.core.actions import Action
from kani.core.view import View
from kani.engine.aims import masters_aim
from kani.engine.evaluation import best_action, ranked, request_for
from kani.engine.moves import move_of
from kani.engine.seam import ask
from kani.engine.structs import INFER, SEARCH

LEAST_FOR_PLAYOUTS = 0.2
"""With less, the network decides alone: that is far quicker than even a few playouts."""
READING = 6
"""The changes that the master tries for each guess, in `engine/reading.py`."""
MASTERS_EFFORT = 3
"""Its playouts, as a multiple of the expert's at the same budget."""
AS_GOOD = 0.04
"""In points. The master plays a natural card only if it is this near to the best."""


class Expert:
    def __init__(self, seed: int | None = None, budget: float = 1.0) -> None:
        self.seed = seed
        self.budget = budget if budget >= LEAST_FOR_PLAYOUTS else 0

    def choose(self, view: View) -> Action:
        return view.legal_actions[0] if len(view.legal_actions) == 1 else self._think(view)

    def _think(self, view: View) -> Action:
        return best_action(view, self.seed, self.budget)


class Master(Expert):
    def _think(self, view: View) -> Action:
        task = SEARCH if self.budget else INFER
        request = request_for(view, task, self.seed, MASTERS_EFFORT * self.budget, masters_aim(view))
        natural = request.natural
        request.natural, request.reading = request.moves, READING
        reply = ask(request)

        def worth(action: Action) -> float:
            move = move_of(action)
            return float(reply.value[move] + AS_GOOD * (natural >> move & 1))

        return max(ranked(view, reply), key=worth)
