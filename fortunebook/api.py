"""The public functions. docs/api.md describes them and what they return."""

import os
from pathlib import Path

from fortunebook import publish
from fortunebook.analysis.verdicts import solve_all
from fortunebook.book import store
from fortunebook.book.model import Book
from fortunebook.book.selection import Request, read_goal, select
from fortunebook.dealer import fresh_seed
from fortunebook.games.solving import Outcome
from fortunebook.plumbing import files, limits
from fortunebook.plumbing.arguments import checked
from fortunebook.reading.deals import Deal, only, read_deals
from fortunebook.typeset.edition import Edition


@checked
def deal(text: str) -> Deal:
    """The deal or position that a puzzle ID or typed cards describe."""
    return only(read_deals(text, "The text"))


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
    ((_, outcome),) = solve_all([asked], rules, fortune, budget, quick, jobs=1)
    return outcome


@checked
def make_book(
    game: str,
    count: int | None = None,
    *,
    seed: object = None,
    difficulty: str = "mixed",
    rules: str | None = None,
    fortune: str | int | None = None,
    jobs: int | None = None,
) -> Book:
    """Deal, grade and solve a book. Writes nothing."""
    seed = fresh_seed() if seed is None else str(seed)
    return select(Request(game, count, seed, difficulty, rules, read_goal(fortune)), jobs)


@checked
def render(
    book: Book,
    path: str | os.PathLike[str],
    *,
    layout: str | os.PathLike[str] = "letter",
    title: str | None = None,
    author: str | None = None,
    suits: str = "tarot",
    sheets: bool = False,
    force: bool = False,
) -> int:
    """Write a book as a PDF, and return its number of pages."""
    edition = Edition(os.fspath(layout), suits, sheets)
    return publish.render(book.retitled(title, author), edition, Path(path), force).pages


@checked
def save_book(book: Book, path: str | os.PathLike[str], *, force: bool = False) -> None:
    """Write a book as JSON."""
    files.write(Path(path), store.dumps(book), force)


@checked
def load_book(path: str | os.PathLike[str]) -> Book:
    """Read a book from JSON."""
    return store.load(Path(path))
