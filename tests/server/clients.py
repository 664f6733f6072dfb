"""A browser and its sockets, as the protocol sees them."""

import json
import secrets
from collections.abc import Callable
from contextlib import ExitStack
from itertools import count
from random import Random
from socket import create_connection
from typing import Any

import httpx
from websockets.sync.client import ClientConnection, connect

from tests.server.running import PATIENCE

Frame = dict[str, Any]

UNLIMITED = {
    f"KANI_MAX_{name}": "100000000"
    for name in ("REQUESTS", "CREATIONS", "GUESSES", "HINTS", "REVIEWS", "CONNECTS", "SOCKETS", "MESSAGES")
} | {"KANI_MAX_BOT_SECONDS": "600"}
PHONE = {"Host": "kani.test"}
"""The headers of someone who is not at the host's own machine."""


def modest_choice(legal: list[str], random: Random) -> str:
    """Any card, but only low bids, so that games end."""
    if "pass" in legal:
        return next((bid for bid in ("bid 1", "bid 2", "bid 3") if bid in legal), "pass")
    return random.choice(legal)


class Place:
    """One socket at a table. `state` is the frames so far, merged."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.state: Frame = {}
        self.frames: list[Frame] = []
        self._ids = count(1)

    def read(self, patience: float = PATIENCE) -> Frame:
        frame: Frame = json.loads(self.socket.recv(patience))
        self.frames.append(frame)
        if frame["type"] == "state":
            self.state = self.state | frame
        return frame

    def until(self, holds: Callable[[Frame], object]) -> Frame:
        while not (self.state and holds(self.state)):
            self.read()
        return self.state

    def send(self, type: str, **fields: Any) -> Frame:
        """Returns the ack or the error."""
        number = next(self._ids)
        self.socket.send(json.dumps({"type": type, "id": number, **fields}))
        while (frame := self.read())["type"] == "state" or frame.get("id") != number:
            pass
        return frame

    def do(self, type: str, **fields: Any) -> Frame:
        answer = self.send(type, **fields)
        assert answer["type"] == "ack", answer
        return self.state

    def refused(self, type: str, **fields: Any) -> Frame:
        answer = self.send(type, **fields)
        assert answer["type"] == "error", answer
        return answer

    def settled(self) -> Frame:
        """The state, once all that the server has sent so far is read."""
        return self.do("ping")

    def on_turn(self) -> Frame:
        return self.until(
            lambda state: state["status"] == "over" or (state["hand"] and state["hand"]["legal"])
        )

    def act(self, action: str | list[str]) -> Frame:
        return self.do("act", seq=self.state["seq"], action=action)

    def play_until(self, holds: Callable[[Frame], object], seed: int = 0) -> Frame:
        random = Random(seed)
        while not holds(state := self.on_turn()):
            self.act(modest_choice(state["hand"]["legal"], random))
        return state

    def finish(self) -> Frame:
        return self.play_until(lambda state: state["status"] == "over")

    def close(self) -> None:
        self.socket.close()


class Browser:
    def __init__(self, url: str, headers: dict[str, str] | None = None, secret: str | None = None) -> None:
        self.url, self.secret = url, secret or secrets.token_urlsafe()
        self.headers = {"Authorization": f"Bearer {self.secret}", **(headers or {})}
        self.http = httpx.Client(
            base_url=url, headers=self.headers, timeout=PATIENCE, trust_env=False, verify=False
        )
        self._open = ExitStack()

    def make(self, **wanted: Any) -> str:
        answer = self.http.post("/api/tables", json={"bots": "club", **wanted})
        assert answer.status_code == 201, answer.text
        return str(answer.json()["id"])

    def connect(self, path: str, **options: Any) -> Place:
        headers = dict(self.headers)
        real = httpx.URL(self.url)
        name = headers.pop("Host", f"{real.host}:{real.port}")
        connection = connect(
            f"ws://{name}{path}",
            sock=create_connection((real.host, real.port)),
            additional_headers=headers,
            proxy=None,
            open_timeout=PATIENCE,
            close_timeout=1,
            ping_interval=None,
            **{"max_queue": None, "max_size": None} | options,
        )
        return Place(self._open.enter_context(connection))

    def join(self, table: str, **options: Any) -> Place:
        place = self.connect(f"/api/tables/{table}/socket", **options)
        place.until(lambda state: True)
        return place

    def play_now(self, **wanted: Any) -> Place:
        return self.join(self.make(start=True, **wanted))

    def close(self) -> None:
        self._open.close()
        self.http.close()
