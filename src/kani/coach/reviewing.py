"""Looking back at a seat's choices, each judged by what the seat could know when it was made."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TYPE_CHECKING

from kani.coach.advice import with_forecast
from kani.coach.position import Position
from kani.coach.reasons import approve, explain
from kani.coach.reasons.figures import compared
from kani.coach.weighing import weigh
from kani.coach.wording import speaker
from kani.core.actions import Action
from kani.core.deal import Deal
from kani.core.errors import KaniError
from kani.core.game import Game
from kani.core.messages import Message, quoted
from kani.core.rules import check_seat
from kani.core.view import Phase, View

if TYPE_CHECKING:
    from kani.engine.evaluation import Evaluation

FIRST_LOOK, SECOND_LOOK = 2.0, 12.0
"""Budgets: every choice gets a first look, and one that seems to have cost something a second."""
STANDARD_ERRORS = 3.0
SMALLEST_LIKELY_LOSS = 0.3
"""Below this, a loss that is not certain says more about how the others are supposed to play."""
MOMENTS = 3
_ROUNDING = 1e-6

Progress = Callable[[int, int], object]


@dataclass(frozen=True)
class Note:
    deal: int
    index: int
    """Into the deal's actions."""
    phase: Phase
    trick: int | None
    """Counted from 1; None before the play."""
    played: Action
    best: Action
    """`played` itself, unless another action was clearly better."""
    loss: float
    """In points, against the mean of the other seats. 0 where the difference may be sampling noise."""
    reason: str
    """Why `best` is right."""
    drawback: str | None = None
    """What speaks against `played`, where it was a loss and there is more to say than `reason` does."""


@dataclass(frozen=True)
class Summary:
    notes: tuple[Note, ...]

    @property
    def bidding_loss(self) -> float:
        return sum((note.loss for note in self.notes if note.phase is Phase.AUCTION), 0.0)

    @property
    def play_loss(self) -> float:
        """Lost after the auction: in discards, trumps, the call and the cards played."""
        return sum((note.loss for note in self.notes if note.phase is not Phase.AUCTION), 0.0)

    @property
    def moments(self) -> tuple[Note, ...]:
        """The three costliest choices, or as many as cost anything."""
        mistakes = [note for note in self.notes if note.loss]
        return tuple(sorted(mistakes, key=lambda note: -note.loss)[:MOMENTS])


@dataclass(frozen=True)
class Choice:
    """A turn with more than one legal action."""

    deal: int
    index: int
    view: View
    played: Action


def review(
    game: Game,
    deal: int = 0,
    seat: int = 0,
    seed: int | None = None,
    *,
    language: str = "en",
    names: Sequence[str] | None = None,
    progress: Progress | None = None,
) -> list[Note]:
    """A note for each real choice of `seat` in one deal. `progress(done, total)` is called after each."""
    return _judge_all(_choices_in(game, seat, deal), seed, language, names or game.names, progress)


def summarize(
    game: Game,
    seat: int = 0,
    seed: int | None = None,
    *,
    language: str = "en",
    names: Sequence[str] | None = None,
    progress: Progress | None = None,
) -> Summary:
    """The reviews of all the game's deals, added up."""
    return Summary(tuple(_judge_all(_choices_in(game, seat), seed, language, names or game.names, progress)))


def count_choices(game: Game, seat: int, deal: int | None = None) -> int:
    return len(_choices_in(game, seat, deal))


def choices(deal: Deal, seat: int, number: int = 0) -> list[Choice]:
    return [
        Choice(number, index, position.view(seat), played)
        for index, (position, played) in enumerate(zip(deal.positions(), deal.actions, strict=False))
        if position.turn == seat and len(position.legal_actions) > 1
    ]


def judge(choice: Choice, seed: int | None, language: str, names: Sequence[str] | None) -> Note:
    view, say, at = choice.view, speaker(language), Position(choice.view, names)
    options = weigh(at, seed, FIRST_LOOK)
    if _is_suspect(options[0], _find(options, choice.played)):
        options = _second_look(choice, options, seed)
    options, trump = with_forecast(options, view, seed)
    best, played = options[0], _find(options, choice.played)
    loss = clear_loss(best, played)
    if loss:
        reason, drawback = explain(at, options, best, trump, played), explain(at, options, played, trump)
    else:
        best, reason, drawback = played, approve(at, options, played, trump), None
    # Where only numbers tell the two apart, once is enough.
    against = say(drawback) if drawback and drawback != compared(at, played, best) else None
    trick = len(view.tricks) + 1 if view.phase is Phase.PLAY else None
    return Note(
        choice.deal, choice.index, view.phase, trick, choice.played, best.action, loss, say(reason), against
    )


def _second_look(choice: Choice, options: list["Evaluation"], seed: int | None) -> list["Evaluation"]:
    """`options`, with the best and the played one weighed again and put first."""
    pair = (options[0].action, choice.played)
    # New guesses, or the luck that raised the suspicion would also confirm it.
    new_seed = Random(f"{seed} second look").getrandbits(31)
    again = weigh(Position(replace(choice.view, legal_actions=pair)), new_seed, SECOND_LOOK)
    return again + [option for option in options if option.action not in pair]


def clear_loss(best: "Evaluation", played: "Evaluation") -> float:
    loss = best.value - played.value
    # Errors are measured from the engine's first choice, which `weigh` may have put second.
    error = max(played.error, best.error)
    certain = error < _ROUNDING < loss
    return loss if certain or loss > max(SMALLEST_LIKELY_LOSS, STANDARD_ERRORS * error) else 0.0


def _is_suspect(best: "Evaluation", played: "Evaluation") -> bool:
    return played is not best and (
        clear_loss(best, played) > 0 or best.value - played.value + played.error > SMALLEST_LIKELY_LOSS
    )


def _find(options: Iterable["Evaluation"], action: Action) -> "Evaluation":
    return next(option for option in options if option.action is action)


def _choices_in(game: Game, seat: int, deal: int | None = None) -> list[Choice]:
    check_seat(seat, game.rules)
    deals = game.deals
    if deal is not None and (not isinstance(deal, int) or not -len(deals) <= deal < len(deals)):
        raise KaniError(
            Message(
                "The deals are 0 to {last}; there is no deal {found}.",
                last=len(deals) - 1,
                found=quoted(deal),
            )
        )
    numbers = range(len(deals)) if deal is None else [deal % len(deals)]
    return [choice for number in numbers for choice in choices(deals[number], seat, number)]


def _judge_all(
    made: list[Choice],
    seed: int | None,
    language: str,
    names: Sequence[str] | None,
    progress: Progress | None,
) -> list[Note]:
    notes = []
    for choice in made:
        notes.append(judge(choice, seed, language, names))
        if progress:
            progress(len(notes), len(made))
    return notes
