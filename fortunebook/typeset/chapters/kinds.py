"""The two kinds of puzzle, and how they differ on the pages that print both."""

from typing import NamedTuple

from fortunebook.book.model import Book, Puzzle
from fortunebook.games.referee import Game
from fortunebook.language import message

CONTINUED = message("Puzzle {number}, continued")  # at the top of a page, for either kind


class PuzzleKind(NamedTuple):
    heading: str  # a message, as the next is
    picture_title: str
    hint_columns: int  # at most
    hint_room: float  # the share of a page that a list of hints needs to begin on


TO_LAY_OUT = PuzzleKind(
    heading=message("Puzzle {number}"),
    picture_title=message("{game}, puzzle {number}"),
    hint_columns=2,
    hint_room=0.2,
)
# Its hints are a few words each. A glance would take in the next one, so each list has a page.
STUDY = PuzzleKind(
    heading=message("Study {number}"),
    picture_title=message("{game}, study {number}"),
    hint_columns=3,
    hint_room=1,
)


def kind_of(puzzle: Puzzle) -> PuzzleKind:
    return STUDY if puzzle.study else TO_LAY_OUT


def games_with_studies(book: Book) -> list[Game]:
    return list(dict.fromkeys(each.game for each in book.sections if each.has_studies))
