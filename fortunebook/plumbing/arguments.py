"""Holds the arguments of public functions to their annotations."""

import functools
import inspect
import math
import numbers
import operator
import os
from collections.abc import Callable
from types import NoneType, UnionType
from typing import Annotated, Any, ParamSpec, TypeVar, get_args, get_origin

from pydantic import BeforeValidator, InstanceOf, StrictInt, TypeAdapter, ValidationError

from fortunebook.errors import InputError

P = ParamSpec("P")
R = TypeVar("R")


def _int_if_whole(value: Any) -> Any:
    if isinstance(value, numbers.Real) and value % 1 == 0:
        return math.floor(value)
    return value


# A whole number such as 1e6 passes for an int, and anything for a bool. Nothing else is converted.
_CONVERTED: dict[type, Any] = {
    int: Annotated[StrictInt, BeforeValidator(_int_if_whole)],
    bool: Annotated[bool, BeforeValidator(bool)],
}


def checked(function: Callable[P, R]) -> Callable[P, R]:
    """Make a function raise InputError for an argument of the wrong type."""
    signature = inspect.signature(function)
    checks = {name: _check_of(parameter) for name, parameter in signature.parameters.items()}

    @functools.wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        bound = signature.bind(*args, **kwargs)
        for name, value in bound.arguments.items():
            bound.arguments[name] = checks[name](value)
        return function(*bound.args, **bound.kwargs)

    return call


def _check_of(parameter: inspect.Parameter) -> Callable[[Any], Any]:
    """A function that returns an argument as the parameter takes it, or refuses it by name."""
    classes = _classes(parameter.annotation)
    accepted = [_CONVERTED.get(each, Annotated[each, InstanceOf()]) for each in classes]
    adapter: TypeAdapter[Any] = TypeAdapter(functools.reduce(operator.or_, accepted))

    def check(value: Any) -> Any:
        if value is None and NoneType in classes:  # it would pass for False
            return None
        if os.PathLike in classes and "\0" in str(value):
            raise InputError(f"{parameter.name} has a null character, which no path may have.")
        try:
            return adapter.validate_python(value)
        except ValidationError:
            wanted = " or ".join("None" if each is NoneType else each.__name__ for each in classes)
            raise InputError(f"{parameter.name} must be {wanted}, not {value!r:.40}.") from None

    return check


def _classes(annotation: Any) -> list[type]:
    """The classes in an annotation: `Mapping[str, Any] | None` has Mapping and NoneType."""
    members = get_args(annotation) if isinstance(annotation, UnionType) else [annotation]
    return [get_origin(member) or member for member in members]
