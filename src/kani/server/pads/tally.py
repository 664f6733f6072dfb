"""Adding up a game: each line's points and totals, the dealer, the winners, and what is not counted."""

from collections.abc import Mapping
from dataclasses import dataclass

from kani.core.scoring import Result, points, winners
from kani.server.pads.lines import Adjustment, Deal, Line, Player, Seating, Sheet


@dataclass(frozen=True)
class Standing:
    seating: Seating
    dealer: Player
    """Who deals next."""
    totals: Mapping[Player, int]
    """Also of those who have left, who keep their total but cannot win."""

    @property
    def winners(self) -> tuple[Player, ...]:
        seats = self.seating.seats
        return tuple(seats[seat] for seat in winners([self.totals[p] for p in seats], self.seating.rules))


@dataclass(frozen=True)
class Row:
    line: Line
    before: Standing
    after: Standing
    points: Mapping[Player, int]
    counted: bool
    number: int | None = None
    result: Result | None = None


@dataclass(frozen=True)
class Tally:
    rows: tuple[Row, ...]
    standing: Standing
    """After the last row that counts."""


def tally(sheet: Sheet) -> Tally:
    """Adjustments that follow a deal belong to it, so they can still decide or reopen the game."""
    opening = sheet.seating_before(1)
    now = final = Standing(opening, opening.dealer, {})
    rows: list[Row] = []
    counted, number = True, 0
    for line in sheet.lines:
        if not isinstance(line, Seating) and line.removed:
            continue
        if rows and not isinstance(line, Adjustment) and now.winners:
            counted = False
        if isinstance(line, Deal):
            number += 1
            row = _deal_row(line, now, counted, number)
        elif isinstance(line, Adjustment):
            gained = {line.player: line.points}
            row = Row(line, now, Standing(now.seating, now.dealer, _added(now, gained)), gained, counted)
        else:
            after = Standing(line, line.dealer, _added(now, line.start_scores))
            row = Row(line, now, after, line.start_scores, counted)
        rows.append(row)
        now = row.after
        if counted:
            final = now
    return Tally(tuple(rows), final)


def _deal_row(deal: Deal, before: Standing, counted: bool, number: int) -> Row:
    seating = before.seating
    result = seating.result(deal.entry)
    gained = dict(zip(seating.seats, points(result, seating.rules), strict=True))
    after = Standing(seating, seating.left_of(before.dealer), _added(before, gained))
    return Row(deal, before, after, gained, counted, number, result)


def _added(standing: Standing, gained: Mapping[Player, int]) -> dict[Player, int]:
    totals = standing.totals
    return {**totals, **{player: totals.get(player, 0) + more for player, more in gained.items()}}
