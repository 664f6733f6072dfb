"""The coach in the browser: lessons, hints and the tracker at a table, and reviews."""

from fastapi import APIRouter

from kani.server.coach import hints, learning, reviews

router = APIRouter()
for part in (learning, hints, reviews):
    router.include_router(part.router)
