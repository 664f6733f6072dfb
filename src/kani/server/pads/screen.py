"""What a page is told of a pad. It is the same for those who keep the score and those who watch."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from kani.core.outcome import headline, why_scored
from kani.core.rules import Rules
from kani.core.scoring import points
from kani.server.pads.form import entry_form
from kani.server.pads.history import history
from kani.server.pads.lines import Adjustment, Deal, Entry, Group, Player, Seating
from kani.server.pads.pad import Pad, Step
from kani.server.pads.tally import Row, tally
from kani.server.pads.words import Say, what_happened

Shown = dict[str, Any]


def show_pad(pad: Pad, say: Say, game: int | None = None) -> Shown:
    """With the latest game, unless another is asked for."""
    games, announced = len(pad.group.games), pad.announced
    return {
        "names": pad.group.names,
        "games": games,
        "game": _show_game(pad.group, games if game is None else game, say),
        "contract": announced and {**asdict(announced.contract), "alone": announced.alone},
        "undo": _last(pad.undos, say),
        "redo": _last(pad.redos, say),
    }


def _last(steps: Sequence[Step], say: Say) -> Shown | None:
    return {"id": steps[-1].id, "what": say(steps[-1].what)} if steps else None


def _by_player(values: Mapping[Player, object]) -> Shown:
    return {str(player): value for player, value in values.items()}


def _show_game(group: Group, number: int, say: Say) -> Shown:
    sheet = group.game(number)
    added_up, seating = tally(sheet), sheet.seating
    forms = list({row.after.seating.rules: 0 for row in added_up.rows})
    return {
        "number": number,
        "day": sheet.day and sheet.day.isoformat(),
        "players": [*seating.seats, *(player for player in sheet.players if player not in seating.seats)],
        "seats": seating.seats,
        "dealer": added_up.rows[-1].after.dealer,
        "rules": seating.options,
        "target": added_up.standing.seating.rules.target,
        "hand_size": seating.rules.hand_size,
        "kitty_size": seating.rules.kitty_size,
        "totals": _by_player(added_up.standing.totals),
        "winners": added_up.standing.winners,
        "rows": [_show_row(row, group.names, forms, say) for row in added_up.rows],
        "forms": [entry_form(rules) for rules in forms],
    }


def _show_row(row: Row, names: Sequence[str], forms: list[Rules], say: Say) -> Shown:
    line, seating = row.line, row.after.seating
    shown = {
        "type": "seat",
        "ids": line.ids,
        "title": " ".join(map(say, what_happened(row, names))),
        "counted": row.counted,
        "points": _by_player(row.points),
        "totals": _by_player(row.after.totals),
        "seats": seating.seats,
        "form": forms.index(seating.rules),
    }
    if isinstance(line, Adjustment):
        return shown | {"type": "adjust", "player": line.player, "label": line.label}
    if isinstance(line, Deal) and row.result:
        reasons = {player: say(why_scored(row.result, seat)) for seat, player in enumerate(seating.seats)}
        return shown | {
            "type": "deal",
            "number": row.number,
            "reasons": _by_player(reasons),
            "entry": _show_entry(line.entry),
            "rivals": [_show_rival(rival, seating, names, say) for rival in line.rivals],
        }
    return shown


def _show_entry(entry: Entry) -> Shown:
    return {"id": entry.ids[0], **vars(entry.contract), "tricks": _by_player(entry.tricks)}


def _show_rival(entry: Entry, seating: Seating, names: Sequence[str], say: Say) -> Shown:
    result = seating.result(entry)
    return {
        "entry": _show_entry(entry),
        "title": say(headline(result, [names[player] for player in seating.seats])),
        "points": _by_player(dict(zip(seating.seats, points(result, seating.rules), strict=True))),
    }


def show_history(group: Group) -> Shown:
    """Each list has the best first, and the games the newest."""
    found = history(group)
    players = sorted(found.players.items(), key=lambda item: (-item[1].won, item[1].games, -item[1].made))
    pairs = sorted(found.partnerships.items(), key=lambda item: (-item[1].points, -item[1].made))
    games = [
        {
            "number": number,
            "day": sheet.day and sheet.day.isoformat(),
            "deals": sum(row.counted and row.result is not None for row in game.rows),
            "totals": _by_player(game.standing.totals),
            "winners": game.standing.winners,
        }
        for number, (sheet, game) in enumerate(zip(group.games, found.games, strict=True), 1)
    ]
    return {
        "names": group.names,
        "players": [{"player": player, **asdict(record)} for player, record in players],
        "partnerships": [{"players": sorted(pair), **asdict(record)} for pair, record in pairs],
        "games": games[::-1],
    }
