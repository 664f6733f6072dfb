"""Play one game against three bots at a running server, through the protocol in docs/protocol.md.

python examples/play_a_seat.py http://127.0.0.1:5252
"""

import json
import secrets
import sys
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def choose(state: dict[str, Any]) -> str:
    """Never bid, and play the first card that is allowed. You can do better."""
    legal: list[str] = state["hand"]["legal"]
    return "pass" if "pass" in legal else legal[0]


def play(server: str) -> None:
    me = {"Authorization": f"Bearer {secrets.token_urlsafe()}"}
    wanted = json.dumps({"name": "Example", "bots": "club", "start": True}).encode()
    with urlopen(Request(f"{server}/api/tables", wanted, me)) as answer:
        table = json.load(answer)
    print("Watch at", table["link"])

    state: dict[str, Any] = {}
    answered = None
    address = f"{server.replace('http', 'ws', 1)}/api/tables/{table['id']}/socket"
    with connect(address, additional_headers=me) as socket:
        while state.get("status") != "over":
            frame = json.loads(socket.recv())
            if frame["type"] == "error":
                print(frame["message"], file=sys.stderr)
                answered = None
                socket.send(json.dumps({"type": "sync"}))
            elif frame["type"] == "state":
                state |= frame
                if frame["result"]:
                    print(frame["result"]["headline"])
                if state["hand"]["legal"] and state["seq"] != answered:
                    answered = state["seq"]
                    socket.send(json.dumps({"type": "act", "seq": answered, "action": choose(state)}))
    print("Won by", " and ".join(state["seats"][seat]["name"] for seat in state["winners"]))


if __name__ == "__main__":
    play(sys.argv[1].rstrip("/"))
