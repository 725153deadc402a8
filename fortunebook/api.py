"""The public functions. docs/api.md describes them and what they return."""

import os
from collections.abc import Mapping
from dataclasses import Field
from datetime import date
from inspect import Parameter
from pathlib import Path
from typing import Any

from fortunebook import publish
from fortunebook.analysis.verdicts import solve_all
from fortunebook.book.model import Book
from fortunebook.book.print_options import every_option, is_switch, type_or_none
from fortunebook.book.proofs.proof import prove
from fortunebook.book.saved import store
from fortunebook.book.selection import select
from fortunebook.games.solving import Outcome
from fortunebook.language import catalogs, speaking
from fortunebook.plumbing import files, limits, notices
from fortunebook.plumbing.arguments import checked
from fortunebook.plumbing.signatures import keyword, with_keywords
from fortunebook.publish import site
from fortunebook.reading.deal import Deal
from fortunebook.reading.deal_files import only, read_deals
from fortunebook.reading.names import read_fortune

_Language = str | os.PathLike[str] | None


@checked
def deal(text: str, *, game: str | None = None, language: _Language = None) -> Deal:
    """The deal or position that a puzzle ID or typed cards describe."""
    with speaking(catalogs.load(language)):
        return only(read_deals(text, "The text", game))


@checked
def solve(
    position: Deal | str,
    *,
    rules: str | None = None,
    fortune: str | int | None = None,
    cells: int | None = None,
    quick: bool = False,
    shortest: bool = False,
    budget: int = limits.DEFAULT_BUDGET,
    language: _Language = None,
) -> Outcome:
    """The verdict on a deal, with a solution if it is winnable."""
    asked = deal(position, language=language) if isinstance(position, str) else position
    with speaking(catalogs.load(language)):
        goal = None if fortune is None else read_fortune(fortune)
    asked = asked.seen().under(rules, goal, cells)
    ((_, outcome),) = solve_all([asked], budget, quick=quick, hint=False, jobs=1, shortest=shortest)
    return outcome


@checked
def make_book(
    game: str | None = None,
    count: int | None = None,
    *,
    recipe: str | os.PathLike[str] | Mapping[str, Any] | None = None,
    keep: Book | str | os.PathLike[str] | None = None,
    exclude: list[str] | None = None,
    seed: object = None,
    difficulty: str | None = None,
    order: str | None = None,
    rules: str | None = None,
    fortune: str | int | None = None,
    cells: int | None = None,
    studies: bool | None = None,
    course: bool | None = None,
    theme: str | None = None,
    quick: bool | None = None,
    jobs: int | None = None,
) -> Book:
    """Deal, grade and solve a book. The other arguments override the recipe. Writes nothing."""
    notices.start_a_run()
    source = recipe if recipe is None or isinstance(recipe, Mapping) else Path(recipe)
    options = {
        "game": game,
        "count": count,
        "keep": keep,
        "exclude": exclude,
        "seed": None if seed is None else str(seed),
        "difficulty": difficulty,
        "order": order,
        "rules": rules,
        "fortune": fortune,
        "cells": cells,
        "studies": studies,
        "course": course,
        "theme": theme,
        "quick": quick,
    }
    plan = publish.plan(source, options)
    if source is not None:
        publish.prepare(plan)
    return select(plan.request, jobs)


_ALSO_TAKEN = {
    "layout": os.PathLike[str],
    "language": os.PathLike[str],
    "first_date": date,
    "only": str | int | list,
}


def _print_keyword(option: Field[Any]) -> Parameter:
    """Its default, None, keeps the book's setting."""
    accepted = type_or_none(option)
    if not is_switch(option):
        accepted |= _ALSO_TAKEN.get(option.name, str)  # as "none" is
    return keyword(option.name, accepted, default=None)


@checked
@with_keywords([_print_keyword(option) for option in every_option()])
def render(
    book: Book, path: str | os.PathLike[str], *, force: bool = False, **printing: Any
) -> int:
    """Write a book as a PDF, and return its number of pages."""
    notices.start_a_run()
    return publish.render(book, printing, Path(path), force).printed.pages


@checked
def write_site(
    book: Book,
    folder: str | os.PathLike[str],
    *,
    language: _Language = None,
    suits: str | None = None,
    only: str | int | list[int] | None = None,
    no_answers: bool | None = None,
    sheets: bool | None = None,
    force: bool = False,
) -> None:
    """Write a book as web pages."""
    notices.start_a_run()
    options = {
        "language": language,
        "suits": suits,
        "only": only,
        "no_answers": no_answers,
        "sheets": sheets,
    }
    site.write(book, options, Path(folder), force, named_by="folder")


@checked
def check_book(book: Book, *, proofs: bool = False, jobs: int | None = None) -> None:
    """Replay every answer, and raise FortunebookError with all faults, if there are any."""
    prove(book, search=proofs, jobs=jobs)


@checked
def save_book(book: Book, path: str | os.PathLike[str], *, force: bool = False) -> None:
    """Write a book as JSON."""
    files.write(Path(path), store.dumps(book, Path(path).parent), force, named_by="path")


@checked
def load_book(path: str | os.PathLike[str]) -> Book:
    """Read a book from JSON."""
    notices.start_a_run()
    return store.load(Path(path))
