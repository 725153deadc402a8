"""Lets several functions share a list of keyword parameters."""

import inspect
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])


def keyword(name: str, annotation: Any, default: Any) -> inspect.Parameter:
    kind = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(name, kind, annotation=annotation, default=default)


def with_keywords(keywords: Iterable[inspect.Parameter]) -> Callable[[F], F]:
    """Show these in place of a function's `**keywords`, to Typer, `checked` and `help`."""

    def decorate(function: F) -> F:
        signature = inspect.signature(function)
        *named, _catch_all = signature.parameters.values()
        shown = signature.replace(parameters=[*named, *keywords])
        function.__signature__ = shown  # type: ignore[attr-defined]
        return function

    return decorate
