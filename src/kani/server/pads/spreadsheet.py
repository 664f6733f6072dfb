"""A pad as CSV: a row for each entry, and three columns for each player."""

import codecs
import csv
import io
import re
from collections.abc import Iterator, Sequence

from kani.core.messages import Message
from kani.server.pads.lines import Deal, Group, Player
from kani.server.pads.tally import Row, tally
from kani.server.pads.words import Say, what_happened

Cell = str | int | None

SEPARATORS = {"comma": ",", "semicolon": ";"}
# Excel splits at the separator of the computer's region, whichever the file has, so a cell can start after
# any of them.
_BEFORE_A_FORMULA = re.compile(r"""(?:^|(?<=[,;]))(?="*[-=+@＝＋－＠])""")


def write_csv(group: Group, say: Say, separator: str) -> bytes:
    """Excel reads a CSV file as UTF-8 only if it starts with a byte order mark."""
    players = sorted({player for sheet in group.games for player in sheet.players})
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(map(_inert, _headings(group.names, players, say)))
    for number, sheet in enumerate(group.games, 1):
        for row in tally(sheet).rows:
            cells: list[Cell] = [number, str(sheet.day or ""), *_cells(row, group.names, players, say)]
            writer.writerow(map(_inert, cells))
    return codecs.BOM_UTF8 + text.getvalue().encode()


def _inert(cell: Cell) -> Cell:
    return _BEFORE_A_FORMULA.sub("'", cell) if isinstance(cell, str) else cell


def _headings(names: Sequence[str], players: Sequence[Player], say: Say) -> Iterator[str]:
    yield from map(say, (Message("Game"), Message("Day"), Message("Deal"), Message("Dealer")))
    yield from map(say, (Message("Caller"), Message("Partner"), Message("Bid"), Message("Team's tricks")))
    yield from map(say, (Message("Made"), Message("Counted"), Message("What happened")))
    for player in players:
        yield say(Message("{name}: tricks", name=names[player]))
        yield say(Message("{name}: points", name=names[player]))
        yield say(Message("{name}: total", name=names[player]))


def _cells(row: Row, names: Sequence[str], players: Sequence[Player], say: Say) -> Iterator[Cell]:
    def yes_or_no(truth: bool) -> str:
        return say(Message("Yes") if truth else Message("No"))

    deal: list[Cell] = [None] * 7
    entry = row.line.entry if isinstance(row.line, Deal) else None
    if entry and row.result:
        contract = entry.contract
        people = (row.before.dealer, contract.caller, contract.partner)
        deal[:4] = row.number, *(None if player is None else names[player] for player in people)
        if contract.bid is not None:
            bid = say(Message("Kani")) if contract.bid == "kani" else contract.bid
            deal[4:] = bid, row.result.team_tricks, yes_or_no(row.result.made)
    yield from (*deal, yes_or_no(row.counted), " ".join(map(say, what_happened(row, names))))
    for player in players:
        yield entry.tricks.get(player) if entry else None
        yield row.points.get(player)
        yield row.after.totals.get(player) if row.counted else None
