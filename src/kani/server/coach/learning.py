"""Learn to play. The page holds the answers given so far, so nothing is stored."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from kani.coach.lessons import LEARNER, NAMES, Lesson, lessons
from kani.coach.lessons.taking import take
from kani.core.deal import Deal
from kani.core.messages import Message
from kani.server.bodies import Model, read_body
from kani.server.forms import describe_rules
from kani.server.logs import Frame
from kani.server.refusals import Missing
from kani.server.rendering import render
from kani.server.tables.frames import deal_frame, hand_frame
from kani.server.visitor import Visiting, Visitor

router = APIRouter()


class Answers(Model):
    answers: list[Annotated[str, Field(max_length=100)]] = Field(default=[], max_length=20)


def _lesson(name: str) -> Lesson:
    if name not in lessons():
        raise Missing(Message("There is no such lesson."))
    return lessons()[name]


@router.get("/learn")
async def list_of_lessons(visitor: Visiting) -> Response:
    return render(visitor, "coach/learn.html", lessons=list(lessons().values()))


@router.get("/learn/{name}")
async def lesson_page(name: str, visitor: Visiting) -> Response:
    lesson, order = _lesson(name), list(lessons())
    number = order.index(name) + 1
    following = f"/learn/{order[number]}" if number < len(order) else ""
    return render(visitor, "coach/lesson.html", lesson=lesson, number=number, following=following)


@router.post("/api/lessons/{name}")
async def answer(name: str, request: Request, visitor: Visiting) -> Frame:
    lesson, say = _lesson(name), visitor.say
    standing = take(lesson, (await read_body(request, Answers)).answers)
    reply, step = standing.reply, standing.step
    return {
        "reply": reply
        and {"right": reply.right, "text": say(reply.text), "shown": _positions(reply.shown, visitor)},
        "done": standing.number,
        "step": step
        and {
            "say": say(step.say),
            "options": [say(option.text) for option in step.options],
            "shown": _positions(standing.shown, visitor),
            "rules": describe_rules(standing.shown[0].rules, visitor.language),
        },
    }


def _positions(deals: tuple[Deal, ...], visitor: Visitor) -> list[Frame]:
    names = [visitor.say(name) if isinstance(name, Message) else name for name in NAMES]
    return [
        {
            "deal": deal_frame(deal.public_view(), 0),
            "hand": hand_frame(deal.view(LEARNER), visitor.language),
            "seats": [{"name": name} for name in names[: deal.rules.players]],
            "you": {"seat": LEARNER},
            "event": _last_event(deal),
        }
        for deal in deals
    ]


def _last_event(deal: Deal) -> Frame | None:
    if not deal.actions:
        return None
    *_, before, _now = deal.positions()
    return {"type": "action", "seat": before.turn, "action": str(deal.actions[-1])}
