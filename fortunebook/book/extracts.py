"""Some of a book's puzzles, named by their numbers as in `--only 1-3,7`."""

import re
from collections.abc import Collection, Iterable
from itertools import groupby

from fortunebook.book.model import Book, Puzzle
from fortunebook.errors import InputError
from fortunebook.plumbing import limits

_DASH = re.compile(r"\s*[-\u2010-\u2015\u2212]\s*")
_SEPARATORS = re.compile(r"[,;\s]+")
_SPAN = re.compile(r"([0-9]+)(?:-([0-9]+))?")
_EXAMPLE = "as in 1-3,7"


def chosen(book: Book, only: str | None) -> tuple[Puzzle, ...]:
    """The puzzles that `only` names, in the order of the book. None names them all."""
    if only is None:
        return book.puzzles
    wanted = named(only, [puzzle.number for puzzle in book.puzzles])
    return tuple(puzzle for puzzle in book.puzzles if puzzle.number in wanted)


def named(only: str, numbers: Collection[int]) -> set[int]:
    """Those of a book's numbers that `only` names. Both ends of a range must be among them."""
    found = spans(only)
    ends = {end for span in found for end in (span[0], span[-1])}
    if lacking := ends.difference(numbers):
        raise InputError(
            f"--only names puzzle {min(lacking)}, which the book does not have. Choose from "
            f"{written(numbers):.200}."
        )
    return {number for number in numbers if any(number in span for span in found)}


def spans(only: str) -> set[range]:
    """The ranges that a text names, whatever the book."""
    limits.require_text("--only", only, limits.MAX_LINE_LENGTH)
    words = _SEPARATORS.split(_DASH.sub("-", " ".join(only.split())))
    if not any(words):
        raise InputError(f"--only names no puzzle. Give their numbers, {_EXAMPLE}.")
    return {_span(word) for word in words if word}


def _span(word: str) -> range:
    match = _SPAN.fullmatch(word)
    if not match:
        raise InputError(
            f"--only has {word!r:.40}, which is no number and no range. Give the puzzles' "
            f"numbers, {_EXAMPLE}."
        )
    ends = match[1], match[2] or match[1]
    if any(float(end) > limits.MAX_NUMBER for end in ends):
        raise InputError(
            f"--only has {word:.40}, but no puzzle has a number above {limits.MAX_NUMBER}. Give "
            "numbers that the book has."
        )
    first, last = (int(float(end)) for end in ends)
    if first > last:
        raise InputError(f"--only has {first}-{last}, which runs backwards. Write {last}-{first}.")
    return range(first, last + 1)


def runs(numbers: Iterable[int]) -> list[range]:
    """Numbers that follow each other make one range."""
    in_a_row = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    found = [[number for _, number in run] for _, run in in_a_row]
    return [range(run[0], run[-1] + 1) for run in found]


def written(numbers: Iterable[int]) -> str:
    """As --only takes them."""
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else f"{run[0]}" for run in runs(numbers))
