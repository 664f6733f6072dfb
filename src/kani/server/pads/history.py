"""What a group's games add up to. Only deals that counted are in it."""

from collections import defaultdict
from dataclasses import dataclass, field

from kani.server.pads.lines import Deal, Group, Player
from kani.server.pads.tally import Row, Tally, tally


@dataclass
class PlayerRecord:
    games: int = 0
    """Finished games, at whose end the player sat at the table."""
    won: int = 0
    bid: int = 0
    """Contracts as caller, Kanis among them."""
    made: int = 0
    kanis_bid: int = 0
    kanis_made: int = 0


@dataclass
class Partnership:
    bid: int = 0
    made: int = 0
    points: int = 0
    """Of the two together, in the deals where they were partners."""


@dataclass
class History:
    games: list[Tally]
    players: dict[Player, PlayerRecord] = field(default_factory=lambda: defaultdict(PlayerRecord))
    partnerships: dict[frozenset[Player], Partnership] = field(
        default_factory=lambda: defaultdict(Partnership)
    )


def history(group: Group) -> History:
    found = History([tally(sheet) for sheet in group.games])
    for game in found.games:
        winners = game.standing.winners
        for player in game.standing.seating.seats:
            found.players[player].games += bool(winners)
            found.players[player].won += player in winners
        for row in game.rows:
            if row.counted:
                _count_contract(found, row)
    return found


def _count_contract(found: History, row: Row) -> None:
    if not isinstance(row.line, Deal) or row.result is None:
        return
    contract, made = row.line.entry.contract, row.result.made
    if contract.caller is None:
        return
    record = found.players[contract.caller]
    record.bid += 1
    record.made += made
    if contract.bid == "kani":
        record.kanis_bid += 1
        record.kanis_made += made
    if contract.partner is not None:
        pair = found.partnerships[frozenset((contract.caller, contract.partner))]
        pair.bid += 1
        pair.made += made
        pair.points += row.points[contract.caller] + row.points[contract.partner]
