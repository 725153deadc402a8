"""Holds the arguments of public functions to their annotations."""

import functools
import inspect
import math
import numbers
import os
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, get_args, get_origin

from fortunebook.errors import InputError

P = ParamSpec("P")
R = TypeVar("R")


def checked(function: Callable[P, R]) -> Callable[P, R]:
    """A whole number such as 1e6 passes for an int, and anything for a bool."""
    signature = inspect.signature(function)

    @functools.wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        bound = signature.bind(*args, **kwargs)
        for name, value in bound.arguments.items():
            bound.arguments[name] = _conformed(name, value, signature.parameters[name].annotation)
        return function(*bound.args, **bound.kwargs)

    return call


def _conformed(name: str, value: Any, annotation: Any) -> Any:
    kinds = tuple(get_origin(kind) or kind for kind in get_args(annotation) or [annotation])
    if int in kinds and isinstance(value, numbers.Real) and value % 1 == 0:
        return math.floor(value)
    if bool not in kinds and not isinstance(value, kinds):
        wanted = " or ".join(kind.__name__.removesuffix("Type") for kind in kinds)
        raise InputError(f"{name} must be {wanted}, not {value!r:.40}.")
    if os.PathLike in kinds and "\0" in str(value):
        raise InputError(f"{name} has a null character, which no path may have.")
    return value
