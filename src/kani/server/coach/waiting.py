"""What a request gets while the engine is still being compiled."""

from fastapi import Response
from fastapi.responses import JSONResponse

from kani.core.messages import Message
from kani.engine import warmup
from kani.server.visitor import Visitor


def not_yet(visitor: Visitor) -> Response | None:
    """202, which means to ask again; None once the engine is ready."""
    if warmup.is_ready():
        return None
    warmup.start()
    words = Message("The coach is warming up, which takes up to a minute the first time. Stay here.")
    return JSONResponse({"waiting": visitor.say(words)}, 202, {"retry-after": "1"})
