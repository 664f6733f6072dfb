"""Tables that play on while servers are killed, and the audit of what was stored against what was said."""

import json
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from random import Random
from threading import Event

import httpx
from sqlalchemy import select
from websockets.exceptions import WebSocketException

import kani
from kani.server.storage.database import connect, database_url
from kani.server.storage.schema import events
from tests.server.clients import Browser, Frame, Place, modest_choice
from tests.server.running import PATIENCE, Server, wait_for

_CUT_OFF = (OSError, EOFError, WebSocketException, httpx.TransportError)
_SEATS = (0, 2)
_MOVES_THE_CARDS = ("action", "deal")


@dataclass
class Witness:
    """What the people at one table sent and were told."""

    table: str
    sent: set[tuple[int, int, str]] = field(default_factory=set)
    """The seat, the number that it had seen, and the action."""
    acknowledged: set[tuple[int, int, str]] = field(default_factory=set)
    shown: set[tuple[int, int, str]] = field(default_factory=set)
    """The seat, the event's own number, and the action."""
    record: str = ""
    winners: list[int] = field(default_factory=list)


def audit(witness: Witness, stored: Sequence[Frame]) -> list[str]:
    """Every way in which the log differs from what was said."""
    problems, moved, applied = [], 0, set()
    for seq, event in enumerate(stored, 1):
        if event["type"] == "action" and event["seat"] in _SEATS:
            # It must have been sent for this very position, or it is a repeat that was applied again.
            causes = {(event["seat"], seen, event["action"]) for seen in range(moved, seq)} & witness.sent
            if not causes:
                problems.append(f"event {seq} was applied twice, or never sent")
            applied |= causes
        if event["type"] in _MOVES_THE_CARDS:
            moved = seq
    actions = {(each["seat"], seq, each["action"]) for seq, each in enumerate(stored, 1) if "action" in each}
    problems += [f"acknowledged and lost: {each}" for each in witness.acknowledged - applied]
    problems += [f"shown and lost: {each}" for each in witness.shown - actions]
    if not witness.winners or list(kani.loads(witness.record).winners) != witness.winners:
        problems.append("the record is not that of the finished game")
    return [f"{witness.table}: {problem}" for problem in problems]


class _Person:
    """Connects again after any failure, and repeats the action that was not answered."""

    def __init__(self, url: str, seat: int, witness: Witness, random: Random) -> None:
        self.browser, self._seat, self._witness, self._random = Browser(url), seat, witness, random
        self._unanswered: Frame | None = None
        self._progress = time.monotonic()

    def play(self) -> None:
        path = f"/api/tables/{self._witness.table}/socket"
        with closing(self.browser):
            while time.monotonic() < self._progress + PATIENCE:
                try:
                    with closing(self.browser.connect(path)) as place:
                        self._play_on(place)
                        return
                except _CUT_OFF:
                    time.sleep(0.1)
        raise TimeoutError(f"Table {self._witness.table} is stuck")

    def _play_on(self, place: Place) -> None:
        due = None
        while place.state.get("status") != "over":
            self._note(place.read())
            if place.frames[-1].get("code") == "unavailable":
                time.sleep(0.1)
                due = None
            state = place.state
            if state and state["seq"] != due:
                due = state["seq"]
                for message in self._messages(state):
                    place.socket.send(json.dumps(message))
        self._witness.winners = place.state["winners"]

    def _note(self, frame: Frame) -> None:
        event = frame.get("event") or {}
        if event.get("type") == "action":
            self._progress = time.monotonic()
            self._witness.shown.add((event["seat"], frame["seq"], event["action"]))
        if frame["type"] == "ack":
            seen, action = frame["id"].split(" ", 1)
            self._witness.acknowledged.add((self._seat, int(seen), action))
        if frame["type"] == "error":
            assert frame["code"] in ("stale", "unavailable"), frame
        is_answer = frame["type"] == "ack" or frame.get("code") == "stale"
        if is_answer and self._unanswered and self._unanswered["id"] == frame["id"]:
            self._unanswered = None

    def _messages(self, state: Frame) -> list[Frame]:
        if state["you"]["seat"] is None:
            return [{"type": "sit", "seat": self._seat}]
        if state["status"] == "lobby":
            return [{"type": "start"}] if all(state["seats"][seat]["person"] for seat in _SEATS) else []
        repeat = [self._unanswered] if self._unanswered and state["event"] is None else []
        if not state["hand"]["legal"]:
            return repeat
        seq, action = state["seq"], modest_choice(state["hand"]["legal"], self._random)
        self._witness.sent.add((self._seat, seq, action))
        self._unanswered = {"type": "act", "id": f"{seq} {action}", "seq": seq, "action": action}
        time.sleep(self._random.uniform(0, 0.02))
        double_tap = self._random.random() < 0.2
        return [*repeat, *[self._unanswered] * (1 + double_tap)]


def _asked(url: str, method: str, path: str, body: object = None) -> httpx.Response:
    def attempt() -> httpx.Response | None:
        try:
            answer = browser.http.request(method, path, json=body)
        except _CUT_OFF:
            return None
        return None if answer.status_code == 503 else answer.raise_for_status()

    with closing(Browser(url)) as browser:
        return wait_for(attempt, f"an answer to {path}")


def _play_games(servers: Sequence[Server], random: Random, witnesses: list[Witness], enough: Event) -> None:
    """Two people, on different servers if there are two, and two bots."""
    while True:
        table = _asked(servers[0].url, "POST", "/api/tables", {"rules": {"target": 25}, "bots": "club"})
        witness = Witness(table.json()["id"])
        witnesses.append(witness)
        people = [
            _Person(servers[place % len(servers)].url, seat, witness, Random(random.random()))
            for place, seat in enumerate(_SEATS)
        ]
        with ThreadPoolExecutor() as pool:
            list(pool.map(_Person.play, people))
        witness.record = _asked(servers[0].url, "GET", f"/api/tables/{witness.table}/record").text
        if enough.is_set():
            return


@dataclass
class Outcome:
    games: int
    acknowledged: int
    problems: list[str]


def play_through(
    fault: Callable[[Random], None],
    times: int,
    servers: Sequence[Server],
    database: str,
    tables: int,
    seed: int,
) -> Outcome:
    """Each fault strikes at a random moment, once play has resumed after the one before."""
    random, enough, witnesses = Random(seed), Event(), list[Witness]()

    def acknowledged() -> int:
        return sum(len(witness.acknowledged) for witness in witnesses)

    def has_resumed(before: int, playing: list[Future[None]]) -> bool:
        for ended in filter(Future.done, playing):
            ended.result()
        return acknowledged() > before

    with ThreadPoolExecutor(tables) as pool:
        playing = [
            pool.submit(_play_games, servers, Random(random.random()), witnesses, enough)
            for _ in range(tables)
        ]
        try:
            for _ in range(times):
                wait_for(partial(has_resumed, acknowledged(), playing), "play to resume")
                time.sleep(random.uniform(0, 0.25))
                fault(random)
        finally:
            enough.set()
        for table in playing:
            table.result()
    problems = [problem for each in witnesses for problem in audit(each, stored_events(database, each.table))]
    problems += ["a server logged a traceback" for server in servers if "Traceback" in server.log]
    return Outcome(len(witnesses), acknowledged(), problems)


def stored_events(database: str, log: str) -> list[Frame]:
    engine = connect(database_url(database))
    with engine.connect() as connection:
        rows = connection.execute(select(events).where(events.c.log == log).order_by(events.c.seq)).all()
    engine.dispose()
    assert [row.seq for row in rows] == list(range(1, len(rows) + 1))
    return [json.loads(row.body) for row in rows]


def killing_one_of(servers: Sequence[Server]) -> Callable[[Random], None]:
    def kill(random: Random) -> None:
        server = random.choice(servers)
        server.kill()
        server.start()

    return kill
