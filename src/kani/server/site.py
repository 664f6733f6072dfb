"""Routes about the server itself: its health, its address, and the rules that it offers."""

import asyncio
from functools import lru_cache
from typing import Any
from urllib.parse import quote

import segno
from fastapi import APIRouter, Request, Response

from kani.core.messages import Message
from kani.core.record import read_rules
from kani.engine import warmup
from kani.server.bodies import Model, read_body
from kani.server.forms import describe_options, describe_rules
from kani.server.refusals import Forbidden, Refusal
from kani.server.services import Services, Serving
from kani.server.visitor import Visiting, Visitor

router = APIRouter()

_LONGEST_PATH = 500


class _Rules(Model):
    rules: Any = None


@router.get("/healthz")
async def health(services: Serving) -> dict[str, Any]:
    await services.logs.check()
    return {"status": "ok", "expert_ready": warmup.is_ready(), "loaded": len(services.logs.loaded)}


@router.get("/api/options")
async def options(visitor: Visiting, services: Serving) -> dict[str, Any]:
    return describe_options(visitor.language, services.tables.bots.levels)


@router.post("/api/rules")
async def check_rules(request: Request, visitor: Visiting) -> dict[str, Any]:
    return describe_rules(read_rules((await read_body(request, _Rules)).rules), visitor.language)


@router.get("/api/network")
async def network(request: Request, visitor: Visiting, services: Serving) -> dict[str, Any]:
    return _network(request, visitor, services)


@router.post("/api/network")
async def let_phones_in(request: Request, visitor: Visiting, services: Serving) -> dict[str, Any]:
    if not visitor.local:
        raise Forbidden(Message("Phones can be let in only from the computer that runs Kani."))
    services.network.let_phones_in()
    return _network(request, visitor, services)


def _network(request: Request, visitor: Visitor, services: Services) -> dict[str, Any]:
    reachable = services.network.address_for(request) is not None
    address = services.network.link(request, "")
    return {"address": address, "reachable": reachable, "can_open": visitor.local and not reachable}


@router.get("/api/qr")
async def qr_image(request: Request, services: Serving, path: str = "/") -> Response:
    if not path.startswith("/") or len(path.encode(errors="replace")) > _LONGEST_PATH:
        raise Refusal(
            Message(
                "The path must begin with / and have at most {longest} characters.", longest=_LONGEST_PATH
            )
        )
    image = await asyncio.to_thread(_qr_svg, services.network.link(request, path))
    return Response(image, media_type="image/svg+xml")


async def inline_qr(link: str) -> str:
    """For a link with a secret in it, which an image's own address would put in a proxy's log."""
    return f"data:image/svg+xml,{quote(await asyncio.to_thread(_qr_svg, link))}"


@lru_cache(maxsize=256)
def _qr_svg(link: str) -> str:
    """Black on white whatever the page's colours, since not every camera reads the reverse."""
    # Choosing the best of the eight masks would take five times as long, and any of them can be read.
    code = segno.make_qr(link, error="m", mask=2)
    image: str = code.svg_inline(scale=8, light="#fff", svgclass=None, lineclass=None, omitsize=True)
    return image.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
