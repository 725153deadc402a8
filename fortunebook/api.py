"""The public functions. docs/api.md describes them and what they return."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fortunebook import publish
from fortunebook.analysis.verdicts import solve_all
from fortunebook.book import store
from fortunebook.book.model import Book
from fortunebook.book.selection import select
from fortunebook.games.solving import Outcome
from fortunebook.lexicon.names import read_fortune
from fortunebook.plumbing import files, limits
from fortunebook.plumbing.arguments import checked
from fortunebook.reading.deal import Deal
from fortunebook.reading.deal_files import only, read_deals


@checked
def deal(text: str, *, game: str | None = None) -> Deal:
    """The deal or position that a puzzle ID or typed cards describe."""
    return only(read_deals(text, "The text", game))


@checked
def solve(
    position: Deal | str,
    *,
    rules: str | None = None,
    fortune: str | int | None = None,
    quick: bool = False,
    budget: int = limits.DEFAULT_BUDGET,
) -> Outcome:
    """The verdict on a deal, with a solution if it is winnable."""
    asked = deal(position) if isinstance(position, str) else position
    asked = asked.seen().under(rules, None if fortune is None else read_fortune(fortune))
    ((_, outcome),) = solve_all([asked], budget, quick, hint=False, jobs=1)
    return outcome


@checked
def make_book(
    game: str | None = None,
    count: int | None = None,
    *,
    recipe: str | os.PathLike[str] | Mapping[str, Any] | None = None,
    seed: object = None,
    difficulty: str | None = None,
    rules: str | None = None,
    fortune: str | int | None = None,
    jobs: int | None = None,
) -> Book:
    """Deal, grade and solve a book. The other arguments override the recipe. Writes nothing."""
    source = recipe if recipe is None or isinstance(recipe, Mapping) else Path(recipe)
    options = {"game": game, "count": count, "difficulty": difficulty, "rules": rules}
    options |= {"fortune": fortune, "seed": None if seed is None else str(seed)}
    plan = publish.plan(source, options)
    if source is not None:
        publish.prepare(plan)
    return select(plan.request, jobs)


@checked
def render(
    book: Book,
    path: str | os.PathLike[str],
    *,
    layout: str | os.PathLike[str] | None = None,
    title: str | None = None,
    subtitle: str | None = None,
    author: str | None = None,
    suits: str | None = None,
    cover: str | None = None,
    booklet: bool = False,
    sheets: bool = False,
    per_page: int | None = None,
    cutouts: bool = False,
    no_answers: bool = False,
    force: bool = False,
) -> int:
    """Write a book as a PDF, and return its number of pages."""
    flags = {"booklet": booklet, "sheets": sheets, "cutouts": cutouts, "no_answers": no_answers}
    options: dict[str, Any] = {name: True for name, value in flags.items() if value}
    options |= {"title": title, "subtitle": subtitle, "author": author, "suits": suits}
    options |= {"layout": layout and os.fspath(layout), "cover": cover, "per_page": per_page}
    return publish.render(book, options, Path(path), force).printed.pages


@checked
def save_book(book: Book, path: str | os.PathLike[str], *, force: bool = False) -> None:
    """Write a book as JSON."""
    files.write(Path(path), store.dumps(book), force)


@checked
def load_book(path: str | os.PathLike[str]) -> Book:
    """Read a book from JSON."""
    return store.load(Path(path))
