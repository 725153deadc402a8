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
    matches = difflib.get_close_matches(word.lower(), choices, n=1, cutoff=cutoff)
    return matches[0] if matches else None


def _describe(schema: type[BaseModel], fault: Any) -> str:
    """One of pydantic's errors, in our words."""
    key = _written(fault["loc"])
    match fault["type"]:
        case "missing":
            return f"{key} is missing"
        case "extra_forbidden" | "invalid_key":
            return _unknown_key(schema, fault["loc"])
        case "value_error":
            return f"{key}: {fault['ctx']['error']}"
        case _ if fault["input"] is None and fault["loc"]:
            return f"{key} has no value. Give it one"
        case "too_short" if not fault["input"]:
            return f"{key} is an empty list, but needs at least 1 item"
        case "list_type":
            return f"{key} is {fault['input']!r:.60}, but should be a list. Put [ ] around it"
        case "string_type":
            return f"{key} is {fault['input']!r:.60}, but should be text. Put it in quotes"
        case "model_type" if fault["input"] is None:
            return f"{key} is empty, but should hold keys and values"
        case "model_type":
            return f"{key} is {fault['input']!r:.60}, but should hold keys and values"
        case _:
            wanted = fault["msg"].removeprefix("Input ").lower()  # "Input should be a valid list"
            return f"{key} is {fault['input']!r:.60}, but {wanted}"


def _written(path: Sequence[str | int]) -> str:
    """The path ("sections", 0, "count") is written sections[0].count."""
    text = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    return text.removeprefix(".") or "the file"


def _unknown_key(schema: type[BaseModel], path: Sequence[str | int]) -> str:
    *parents, unknown = path
    allowed = _keys_at(schema, parents)
    sentences = [f"{_written(path)} is not a known key."]
    if ":" in str(unknown):
        sentences.append("Put a space after its colon.")
    elif guess := did_you_mean(str(unknown), allowed):
        sentences.append(f"Did you mean {guess}?")
    sentences.append(f"Allowed here: {', '.join(allowed)}")
    return " ".join(sentences)


def _keys_at(schema: Any, path: Sequence[str | int]) -> list[str]:
    """The keys of the model that this path leads to."""
    for step in path:
        if isinstance(step, str):
            schema = schema.model_fields[step].annotation
        while inner := typing.get_args(schema):  # a list of models, or an optional one
            schema = inner[0]
    return [field.alias or name for name, field in schema.model_fields.items()]
