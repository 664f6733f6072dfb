"""JSON on the wire: reading what may be anything, and writing quickly."""

import json
from typing import Any, TypeVar

import orjson
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from starlette.requests import Request
from starlette.responses import Response

from kani.core.documents import DEEPEST_NESTING
from kani.core.messages import Message, quoted
from kani.server.refusals import Malformed, Refusal

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)


class Model(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


def encoded(value: object) -> str:
    try:
        return orjson.dumps(value).decode()
    except orjson.JSONEncodeError:
        # Totals beyond 64 bits, which house rules can reach, and halves of surrogate pairs.
        return json.dumps(value)


def json_response(value: object) -> Response:
    return Response(encoded(value), media_type="application/json")


def read_object(data: str | bytes) -> dict[str, Any]:
    try:
        value = orjson.loads(data.removeprefix(b"\xef\xbb\xbf") if isinstance(data, bytes) else data)
    except orjson.JSONDecodeError as error:
        raise Malformed(Message("That is not valid JSON: {cause}.", cause=error.msg)) from None
    if not isinstance(value, dict):
        raise Malformed(Message("Expected a JSON object."))
    if _is_deeper(value, DEEPEST_NESTING):
        raise Malformed(
            Message("The JSON is nested too deeply: the limit is {limit} levels.", limit=DEEPEST_NESTING)
        )
    return value


def _is_deeper(group: dict[str, Any] | list[Any], levels: int) -> bool:
    values = group.values() if isinstance(group, dict) else group
    return not levels or any(
        _is_deeper(value, levels - 1) for value in values if isinstance(value, dict | list)
    )


def parsed(shape: type[T] | TypeAdapter[T], value: object) -> T:
    """`value` as a `Model`, or as whatever an adapter checks."""
    validator = shape.validator if isinstance(shape, TypeAdapter) else vars(shape)["__pydantic_validator__"]
    try:
        checked: T = validator.validate_python(value)
    except ValidationError as error:
        raise bad_field(error.errors()[0]) from None
    return checked


def bad_field(problem: Any) -> Refusal:
    """One of Pydantic's complaints, without the input that it would repeat."""
    name = quoted(".".join(map(str, problem["loc"])) or "type")
    if problem["type"] == "missing":
        return Refusal(Message("The field {name} is missing.", name=name))
    if problem["type"] == "extra_forbidden":
        return Refusal(Message("There is no field {name}.", name=name))
    return Refusal(Message("The field {name} is wrong: {cause}.", name=name, cause=problem["msg"][:200]))


async def read_body(request: Request, shape: type[M]) -> M:
    """An empty body reads as an empty object."""
    data = await request.body()
    return parsed(shape, read_object(data) if data.strip() else {})
