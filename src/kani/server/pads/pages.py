"""The pad's pages."""

from fastapi import APIRouter
from starlette.responses import HTMLResponse

from kani.server.pads.routes import pads_of
from kani.server.pads.stored import PADS
from kani.server.rendering import render
from kani.server.services import Services, Serving
from kani.server.visitor import Visiting, Visitor

router = APIRouter(prefix="/pad")


@router.get("")
async def start_page(visitor: Visiting, services: Serving) -> HTMLResponse:
    return render(visitor, "pad_start.html", pads=await pads_of(visitor, services))


@router.get("/{id}")
async def keeping_page(id: str, visitor: Visiting, services: Serving) -> HTMLResponse:
    return await _pad_page(id, visitor, services, only_shown=False)


@router.get("/{id}/show")
async def showing_page(id: str, visitor: Visiting, services: Serving) -> HTMLResponse:
    return await _pad_page(id, visitor, services, only_shown=True)


async def _pad_page(id: str, visitor: Visitor, services: Services, only_shown: bool) -> HTMLResponse:
    kept = (await services.logs.open(PADS, id)).state
    if only_shown:
        role = "watcher"
    elif visitor.person == kept.owner:
        role = "owner"
    else:
        role = "keeper" if kept.is_kept_by(visitor.person) else "stranger"
    return render(visitor, "pad.html", id=id, role=role)
