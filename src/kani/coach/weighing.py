"""The coach's way to the engine, which is imported here alone, and only when first needed."""

from dataclasses import replace
from typing import TYPE_CHECKING

from kani.coach.position import Position
from kani.coach.reasons import merits
from kani.core.cards import Suit
from kani.core.view import Phase, View

if TYPE_CHECKING:
    from kani.engine.evaluation import Evaluation

_TOO_CLOSE_TO_CALL = 0.1


def weigh(at: Position, seed: int | None, budget: float) -> list["Evaluation"]:
    """Every legal action, best first. With no seed, the same view always gets the same answer."""
    from kani.engine.evaluation import evaluate

    options = evaluate(at.view, seed or 0, budget)
    best = options[0]
    if at.view.phase is Phase.AUCTION:
        return options
    # Where the evaluation cannot tell choices apart, the one that can be explained goes first.
    tied = [option for option in options if _is_level(best, option)]
    first = min(tied, key=lambda option: (not any(merits(at, option.action)), _oddness(at, option)))
    rest = [option for option in options if option is not first]
    return [replace(first, value=best.value), *rest]


def _is_level(best: "Evaluation", option: "Evaluation") -> bool:
    return option.winning == best.winning and best.value - option.value <= min(
        _TOO_CLOSE_TO_CALL, option.error
    )


def trick_chances(view: View, seed: int | None, budget: float) -> dict[Suit | None, tuple[float, ...]]:
    from kani.engine.evaluation import forecast_tricks

    return forecast_tricks(view, seed or 0, budget)


def _oddness(at: Position, option: "Evaluation") -> int:
    """Of cards that fare the same, people call and cash the highest, and otherwise spend the lowest."""
    view, card = at.view, option.action.card
    if card is None:
        return 0
    cashing = view.phase is Phase.PLAY and not view.trick and not at.sought and at.is_highest(card)
    return -card.rank if cashing or view.phase is Phase.CALL or view.caller is None else card.rank
