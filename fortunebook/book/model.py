"""A book as plain data: all that the pages need, with no search left to do."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Final, Literal

from fortunebook.games.referee import Game
from fortunebook.table import Moves, Position

MIXED: Final = "mixed"
ALL_FORTUNES: Final = "all"


@dataclass(frozen=True)
class Hint:
    kind: Literal["nudge", "trap", "opening"]
    text: str  # cards are tags
    moves: int = (
        0  # an opening shows this many moves from the start of the solution, after its text
    )


@dataclass(frozen=True)
class Puzzle:
    number: int
    id: str | None  # a typed deal has none
    game: Game  # with its rules, and the fortune to play for if it is a challenge
    difficulty: str
    deal: Position
    solution: Moves
    par: int | None = None
    fortune: int | None = None  # the fortune that the solution wins
    open_stock: bool = False  # the page shows the stock
    grade: float | None = None
    hints: tuple[Hint, ...] = ()
    only_moves: tuple[int, ...] = ()  # indices of moves to which every alternative loses

    @property
    def challenge(self) -> bool:
        return self.game.fortune is not None


@dataclass(frozen=True)
class Section:
    game: Game  # with its rules
    title: str | None
    puzzles: tuple[Puzzle, ...]


def gather(titled: Iterable[tuple[str | None, Puzzle]]) -> tuple[Section, ...]:
    """Puzzles in a row make a section if they share a title, a game and its rules."""
    runs = groupby(titled, lambda each: (replace(each[1].game, fortune=None), each[0]))
    return tuple(Section(*shared, tuple(puzzle for _, puzzle in run)) for shared, run in runs)


@dataclass(frozen=True)
class Book:
    sections: tuple[Section, ...]
    seed: str
    difficulty: str = MIXED  # as requested
    fortune: int | Literal["all"] | None = None  # as requested
    title: str | None = None
    author: str | None = None

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(puzzle for section in self.sections for puzzle in section.puzzles)

    @property
    def games(self) -> list[Game]:
        """Each game once for each of its rule sets here."""
        return list(dict.fromkeys(section.game for section in self.sections))

    @property
    def game(self) -> str | None:
        return _shared(game.name for game in self.games)

    @property
    def rules(self) -> str | None:
        return _shared(game.rules for game in self.games)

    def retitled(self, title: str | None, author: str | None) -> "Book":
        """With this title and author, where they are given."""
        book = self if title is None else replace(self, title=title)
        return book if author is None else replace(book, author=author)


def _shared(names: Iterable[str]) -> str | None:
    first, *others = set(names)
    return None if others else first
