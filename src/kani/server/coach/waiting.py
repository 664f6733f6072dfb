"""What a request gets while the engine is still being compiled."""

from fastapi import Response
from fastapi.responses import JSONResponse

from kani.core.messages import Message
from kani.engine import warmup
from kani.server.refusals import Unavailable
from kani.server.visitor import Visitor


def not_yet(visitor: Visitor) -> Response | None:
    """202, which means to ask again; None once the engine is ready. One that cannot start is a refusal."""
    if warmup.is_ready():
        return None
    if failure := warmup.failure():
        raise Unavailable(failure)
    warmup.start()
    words = Message("The coach is warming up, which takes up to a minute the first time. Stay here.")
    return JSONResponse({"waiting": visitor.say(words)}, 202, {"retry-after": "1"})
