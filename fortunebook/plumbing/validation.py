"""Checks parsed JSON or YAML against a schema, and words the faults for the person who typed it."""

import difflib
import typing
from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from fortunebook.errors import InputError, listing

Model = TypeVar("Model", bound=BaseModel)


def validate(schema: type[Model], data: Any, source: str) -> Model:
    """Raise an InputError that names the file, each faulty key and what is allowed there."""
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        faults = [_describe(schema, fault) for fault in error.errors()]
        raise InputError(listing(f"{source} cannot be used:", faults)) from None


def did_you_mean(word: str, choices: Sequence[str], cutoff: float = 0.6) -> str | None:
    return next(iter(difflib.get_close_matches(word.lower(), choices, 1, cutoff)), None)


def _describe(schema: type[BaseModel], fault: Any) -> str:
    path = fault["loc"]
    key = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path)
    key = key.removeprefix(".") or "the file"
    if fault["type"] == "missing":
        return f"{key} is missing"
    if fault["type"] in ("extra_forbidden", "invalid_key"):
        allowed = _keys_at(schema, path[:-1])
        guess = did_you_mean(str(path[-1]), allowed)
        advice = f"Did you mean {guess}? " if guess else ""
        return f"{key} is not a known key. {advice}Allowed here: {', '.join(allowed)}"
    if fault["type"] == "value_error":
        return f"{key}: {fault['ctx']['error']}"
    wanted = "should hold keys and values" if fault["type"] == "model_type" else fault["msg"]
    return f"{key} is {fault['input']!r:.60}, but {wanted.removeprefix('Input ').lower()}"


def _keys_at(schema: Any, path: Sequence[str | int]) -> list[str]:
    for part in path:
        if not isinstance(part, int):
            schema = schema.model_fields[part].annotation
        while inner := typing.get_args(schema):  # a list of them, or an optional one
            schema = inner[0]
    return [field.alias or name for name, field in schema.model_fields.items()]
