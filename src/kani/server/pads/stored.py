"""A pad as a stored log: its changes, and who may make them. The pad's id alone only lets one read it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

from kani.core.documents import check_version
from kani.core.messages import Message
from kani.locale import translate
from kani.server.logs import Client, Event, Frame, Kind, Listing, Log
from kani.server.pads.changes import AnyChange, read_change
from kani.server.pads.pad import Pad
from kani.server.pads.screen import show_pad
from kani.server.pads.tally import tally
from kani.server.refusals import Forbidden

VERSION = 1
MOST_KEYS = 200
MOST_KEEPERS = 200


@dataclass(frozen=True)
class KeptPad:
    """People and keys are the hashes of their secrets. The newest are kept when there are too many."""

    owner: str
    keys: tuple[str, ...]
    keepers: tuple[str, ...] = ()
    pad: Pad = field(default_factory=Pad)

    def is_kept_by(self, person: str) -> bool:
        return person == self.owner or person in self.keepers

    def check_kept_by(self, person: str) -> None:
        if not self.is_kept_by(person):
            raise only_shown()


def only_shown() -> Forbidden:
    return Forbidden(Message("This link only shows the score. Ask for the one that lets you keep it."))


def opening(owner: str, key: str) -> Event:
    return {"type": "pad", "version": VERSION, "owner": owner, "key": key}


def as_event(change: AnyChange) -> Event:
    return change.model_dump(mode="json", exclude_defaults=True)


class Pads(Kind[KeptPad]):
    name = "pad"

    def begin(self, event: Event) -> KeptPad:
        check_version(event["version"], VERSION)
        return KeptPad(event["owner"], (event["key"],))

    def after(self, state: KeptPad, event: Event) -> KeptPad:
        if event["type"] == "key":
            return replace(state, keys=(*state.keys, event["key"])[-MOST_KEYS:])
        if event["type"] == "keeper":
            return replace(state, keepers=(*state.keepers, event["person"])[-MOST_KEEPERS:])
        return replace(state, pad=state.pad.after(read_change(event)))

    def listing(self, state: KeptPad) -> Listing:
        group = state.pad.group
        sheet = group.games[-1]
        standing = tally(sheet).standing
        seats, over = standing.seating.seats, bool(standing.winners)
        summary = {
            "names": [group.names[player] for player in seats],
            "totals": [standing.totals[player] for player in seats],
            "rules": standing.seating.options,
            "games": len(group.games),
            "over": over,
        }
        return Listing("finished" if over else "open", frozenset((state.owner, *state.keepers)), summary)

    def show(self, log: Log[KeptPad], event: Event | None) -> Callable[[Client], Frame]:
        pad = log.state.pad
        in_language = cache(lambda language: show_pad(pad, partial(translate, language=language)))
        return lambda client: in_language(client.visitor.language)

    async def receive(self, log: Log[KeptPad], client: Client, message: dict[str, Any]) -> None:
        raise Forbidden(Message("A pad's socket only shows the score."))


PADS = Pads()
