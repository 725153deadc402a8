"""A book as plain data: all that the pages need, with no search left to do."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from fortunebook.games import get_game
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
    id: str
    difficulty: str
    deal: Position
    solution: Moves
    par: int | None = None
    fortune: int | None = None  # the fortune that the solution wins
    challenge: bool = False  # that fortune is the goal, and the page states it
    open_stock: bool = False  # the page shows the stock
    grade: float | None = None
    hints: tuple[Hint, ...] = ()
    only_moves: tuple[int, ...] = ()  # indices of moves to which every alternative loses


@dataclass(frozen=True)
class Book:
    game: str
    rules: str
    seed: str
    puzzles: tuple[Puzzle, ...]
    difficulty: str = MIXED  # as requested
    fortune: int | Literal["all"] | None = None  # as requested
    title: str | None = None
    author: str | None = None

    def retitled(self, title: str | None, author: str | None) -> "Book":
        """With this title and author, where they are given."""
        title, author = (
            self.title if title is None else title,
            self.author if author is None else author,
        )
        return replace(self, title=title, author=author)

    def referee(self, puzzle: Puzzle | None = None) -> Game:
        """The rules in force, with the goal of `puzzle` if it is a challenge."""
        goal = puzzle.fortune if puzzle and puzzle.challenge else None
        return get_game(self.game, self.rules, goal)
