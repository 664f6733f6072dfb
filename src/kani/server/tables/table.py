"""A table as it stands after some number of events. It holds every secret, so only frames leave it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from kani.core.deal import Deal
from kani.core.messages import Message
from kani.core.names import BOT_NAMES
from kani.core.rules import Rules
from kani.core.scoring import winners
from kani.core.view import View
from kani.locale import translate
from kani.server.refusals import Conflict, Forbidden


class Seat(NamedTuple):
    level: str
    """Of the bot that plays when no person does."""
    person: str | None = None
    name: str | None = None
    stand_in: bool = False

    @property
    def bot(self) -> bool:
        return self.person is None or self.stand_in


class Request(NamedTuple):
    """Someone asks for a seat back, from a new device."""

    seat: int
    person: str
    number: int


class Token(NamedTuple):
    hash: str
    until: float


@dataclass(frozen=True)
class Table:
    rules: Rules
    seats: tuple[Seat, ...]
    maker: str
    hints: bool = False
    deal: Deal | None = None
    finished: tuple[Deal, ...] = ()
    """Thrown-in deals too. A deal that is over is both the last of these and `deal`."""
    seq: int = 1
    moved: int = 0
    """The number of the last event that moved the cards."""
    choices: tuple[tuple[int, int], ...] = ()
    """The seat, and the place in this deal's actions, of each real choice that a person has made."""
    chosen: int = 0
    """The number of the last event that changed `choices`."""
    seen: Mapping[str, int] = field(default_factory=dict)
    """By person, the seat whose hand they have seen in this deal."""
    requests: tuple[Request, ...] = ()
    tokens: Mapping[int, Token] = field(default_factory=dict)
    rematch: str | None = None

    def but(self, changes: Mapping[str, Any]) -> "Table":
        """`dataclasses.replace`, at a fifth of its cost."""
        table = object.__new__(Table)
        vars(table).update(vars(self), **changes)
        return table

    @property
    def status(self) -> Literal["lobby", "playing", "over"]:
        if self.deal is None:
            return "lobby"
        return "over" if self.winners else "playing"

    @property
    def winners(self) -> tuple[int, ...]:
        if self.deal is None or self.deal.turn is not None:
            return ()
        return winners(self.deal.scores, self.rules)

    @property
    def deal_number(self) -> int:
        return len(self.finished) - (self.deal is not None and self.deal.turn is None)

    @property
    def people(self) -> list[str]:
        return [seat.person for seat in self.seats if seat.person]

    @property
    def hints_allowed(self) -> bool:
        return self.hints or len(self.people) <= 1

    def seat_of(self, person: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.person == person:
                return number
        return None

    def own_seat(self, person: str) -> int:
        seat = self.seat_of(person)
        if seat is None:
            raise Forbidden(Message("Only those who have a seat at this table can do that."))
        return seat

    def names(self, language: str) -> list[str]:
        return [
            shown_name(number, seat.name, bool(seat.person), language)
            for number, seat in enumerate(self.seats)
        ]

    def deal_in_play(self) -> Deal:
        if self.deal is None:
            raise Conflict(Message("The game has not started yet."))
        if self.deal.turn is None:
            raise Conflict(Message("The game is over."))
        return self.deal

    def view_for_hints(self, person: str) -> View:
        seat = self.own_seat(person)
        if not self.hints_allowed:
            raise Forbidden(Message("Hints are turned off at this table."))
        return self.deal_in_play().view(seat)


def shown_name(seat: int, given: str | None, is_person: bool, language: str) -> str:
    if given or not is_person:
        return given or BOT_NAMES[seat]
    return translate(Message("Player {number}", number=seat + 1), language)
