"""Checks parsed JSON or YAML against a schema, and words the faults for the person who typed it."""

import difflib
import functools
import typing
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from fortunebook.errors import InputError, listing
from fortunebook.plumbing import notices

Model = TypeVar("Model", bound=BaseModel)
_Path = Sequence[str | int]

_NEAR = 0.75  # how alike two keys must be for one to pass for a slip


def validate(schema: type[Model], data: Any, source: str) -> Model:
    """Raise an InputError that names the file, each faulty key and what is allowed there.

    Where a model allows keys of the user's own, at any depth, one that is near to a key that is
    absent is refused too. Any other that seems meant for us is named as left out.
    """
    faults: list[str] = []
    for path, model, found in _with_unknown_keys(schema, data, path=()):
        faults += _slips(model, found, path)
        _name_what_is_left_out(schema, path, found, source)
    if not faults:
        try:
            return schema.model_validate(data)
        except ValidationError as error:
            faults = [_describe(schema, fault) for fault in error.errors()]
    raise InputError(listing(f"{source} cannot be used:", faults))


def unknown_keys(schema: type[BaseModel], data: Any) -> list[tuple[tuple[str | int, ...], Any]]:
    """The path and the value of each key of the user's own, at any depth."""
    return [
        ((*path, key), value)
        for path, model, found in _with_unknown_keys(schema, data, path=())
        for key, value in found.items()
        if key not in _keys_of(model)
    ]


def did_you_mean(word: str, choices: Sequence[str], cutoff: float = 0.6) -> str | None:
    matches = difflib.get_close_matches(word.lower(), choices, n=1, cutoff=cutoff)
    return matches[0] if matches else None


def misspellings(data: Mapping[str, Any], model: type[BaseModel]) -> dict[str, str]:
    """Each unknown key that is near to one that is absent, with that one."""
    known = _keys_of(model)
    lacking = tuple(key for key in known if key not in data)
    guesses = {key: _nearest(key, lacking) for key in data if key not in known}
    return {key: meant for key, meant in guesses.items() if meant}


@functools.lru_cache
def _nearest(key: str, choices: tuple[str, ...]) -> str | None:
    return did_you_mean(key, choices, _NEAR)


@functools.cache
def _keys_of(model: type[BaseModel]) -> dict[str, type[BaseModel] | None]:
    """Each with the model of its value or of its items, if they have one."""
    fields = model.model_fields
    return {field.alias or name: _model_in(field.annotation) for name, field in fields.items()}


def _model_in(annotation: Any) -> type[BaseModel] | None:
    while inner := typing.get_args(annotation):  # a list of models, or an optional one
        annotation = inner[0]
    is_a_model = isinstance(annotation, type) and issubclass(annotation, BaseModel)
    return annotation if is_a_model else None


def _with_unknown_keys(
    model: type[BaseModel], data: Any, path: _Path
) -> Iterator[tuple[_Path, type[BaseModel], dict[str, Any]]]:
    """Each object that has keys which its model neither knows nor forbids."""
    if not isinstance(data, dict):
        return
    known = _keys_of(model)
    if not data.keys() <= known.keys() and model.model_config.get("extra") != "forbid":
        yield path, model, data
    for key, inner in known.items():
        if inner and isinstance(data.get(key), list):
            for at, item in enumerate(data[key]):
                yield from _with_unknown_keys(inner, item, (*path, key, at))
        elif inner:
            yield from _with_unknown_keys(inner, data.get(key), (*path, key))


def _slips(model: type[BaseModel], data: dict[str, Any], path: _Path) -> Iterator[str]:
    for key, meant in misspellings(data, model).items():
        yield (
            f"{_written(path)}: {key!r:.40} looks like a misspelling of {meant!r}. "
            f"The keys here are {', '.join(_keys_of(model))}"
        )


def _name_what_is_left_out(
    schema: type[BaseModel], path: _Path, data: dict[str, Any], source: str
) -> None:
    """A key that is near to one that is there too, or that belongs in an object nearby."""
    model = _model_at(schema, path)
    known = tuple(_keys_of(model))
    slips = misspellings(data, model)
    for key in data:
        if key in known or key in slips:
            continue
        if way := _way_home(schema, path, key):
            notices.warn(f"{source}: {key!r} is left out. To use it, move it {way}.")
        else:
            name_if_near(source, key, known)


def _way_home(schema: type[BaseModel], path: _Path, key: str) -> str | None:
    """From the object at this path: into one within it, out to its holder, or into one beside."""
    nearby = [_model_at(schema, path)]
    if path and isinstance(path[-1], str):  # it is no item of a list
        nearby.append(_model_at(schema, path[:-1]))
    for model in nearby:
        if key in _keys_of(model):
            return f"out of {path[-1]!r}"
        for name, inner in _keys_of(model).items():
            if inner and not _is_a_list(model, name) and key in _keys_of(inner):
                return f"into {name!r}"
    return None


def name_if_near(source: str, key: str, known: tuple[str, ...]) -> None:
    if key not in known and (meant := _nearest(key, known)):
        name_as_left_out(source, key, meant)


def _is_a_list(model: type[BaseModel], key: str) -> bool:
    return typing.get_origin(model.model_fields[key].annotation) is list


def name_as_left_out(source: str, key: str, meant: str) -> None:
    notices.warn(
        f"{source}: {key!r:.40} counts as a key of your own, and is left out. "
        f"Did you mean {meant!r}?"
    )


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
        case "int_parsing":
            return f"{key} is {fault['input']!r:.60}, but should be a whole number"
        case "string_type":
            return f"{key} is {fault['input']!r:.60}, but should be text. Put it in quotes"
        case "model_type" if fault["input"] is None:
            return f"{key} is empty, but should hold keys and values"
        case "model_type":
            return f"{key} is {fault['input']!r:.60}, but should hold keys and values"
        case _:
            wanted = fault["msg"].removeprefix("Input ").lower()  # "Input should be a valid list"
            return f"{key} is {fault['input']!r:.60}, but {wanted}"


def _written(path: _Path) -> str:
    """The path ("sections", 0, "count") is written sections[0].count."""
    text = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    return text.removeprefix(".") or "the file"


def _unknown_key(schema: type[BaseModel], path: _Path) -> str:
    *parents, unknown = path
    allowed = list(_keys_of(_model_at(schema, parents)))
    sentences = [f"{_written(path)} is not a known key."]
    if ":" in str(unknown):
        sentences.append("Put a space after its colon.")
    elif guess := did_you_mean(str(unknown), allowed):
        sentences.append(f"Did you mean {guess}?")
    sentences.append(f"Allowed here: {', '.join(allowed)}")
    return " ".join(sentences)


def _model_at(schema: Any, path: _Path) -> type[BaseModel]:
    """The one that this path leads to."""
    for step in path:
        if isinstance(step, str):
            schema = _keys_of(schema)[step]
    return schema
