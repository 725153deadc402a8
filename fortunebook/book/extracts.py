"""Some of a book's puzzles, named by their numbers as in `--only 1-3,7`."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from fortunebook.book.model import Book, Puzzle, Section
from fortunebook.errors import InputError
from fortunebook.plumbing import limits

_DASH = re.compile(r" ?[-\u2010-\u2015\u2212] ?")
_WORD = re.compile(r"[^,; ]+")
_SPAN = re.compile(r"([0-9]{1,30})(?:-([0-9]{1,30}))?")
_EXAMPLE = "as in 1-3,7"


@dataclass(frozen=True, kw_only=True)
class Extract(Book):
    """Some puzzles of a book, to be printed under its title but without its ISBN."""

    whole: Book


def cut(book: Book, only: str | None) -> Book:
    """The extract that `only` names or, with None, the book itself."""
    if only is None:
        return book
    wanted = {puzzle.number for puzzle in chosen(book, only)}
    sections = tuple(filter(None, (_part(section, wanted) for section in book.sections)))
    matter = book.matter.model_copy(update={"isbn": None})
    return replace(Extract(**vars(book), whole=book), sections=sections, matter=matter)


def _part(section: Section, wanted: set[int]) -> Section | None:
    """A lesson keeps its example, whichever puzzle held that."""
    kept = [puzzle for puzzle in section.puzzles if puzzle.number in wanted]
    if not kept:
        return None
    examples = [puzzle.example for puzzle in section.puzzles if puzzle.example]
    if examples and not any(puzzle.example for puzzle in kept):
        kept[0] = replace(kept[0], example=examples[0].numbered(kept[0].number))
    return replace(section, puzzles=tuple(kept))


def whole(book: Book) -> Book:
    return book.whole if isinstance(book, Extract) else book


def chosen(book: Book, only: str | None) -> tuple[Puzzle, ...]:
    """The puzzles that `only` names, in the order of the book. None names them all."""
    wanted = named(only, [puzzle.number for puzzle in book.puzzles])
    return tuple(puzzle for puzzle in book.puzzles if puzzle.number in wanted)


def named(only: str | None, numbers: Collection[int]) -> set[int]:
    """Those of a book's numbers that `only` names. Both ends of a range must be among them."""
    if only is None:
        return set(numbers)
    found = spans(only)
    ends = {end for span in found for end in (span[0], span[-1])}
    if lacking := ends.difference(numbers):
        raise InputError(
            f"--only names puzzle {min(lacking)}, which the book does not have. Choose from "
            f"{written(numbers):.200}, or give --only none for them all."
        )
    return {number for number in numbers if any(number in span for span in found)}


def spans(only: str) -> set[range]:
    """The ranges that a text names, whatever the book."""
    limits.require_text("--only", only, limits.MAX_LINE_LENGTH)
    if not words(only):
        raise InputError(f"--only names no puzzle. Give their numbers, {_EXAMPLE}.")
    return {_span(word) for word in words(only)}


def words(only: str) -> list[str]:
    """Its numbers and ranges, with plain hyphens. They are not checked."""
    return _WORD.findall(_DASH.sub("-", " ".join(only.split())))


def _span(word: str) -> range:
    match = _SPAN.fullmatch(word)
    if not match:
        raise InputError(
            f"--only has {word!r:.40}, which is neither a puzzle's number nor a range. Give "
            f"numbers, {_EXAMPLE}."
        )
    first, last = int(match[1]), int(match[2] or match[1])
    if first > last:
        raise InputError(f"--only has {first}-{last}, which runs backwards. Write {last}-{first}.")
    return range(first, last + 1)


def written(numbers: Iterable[int]) -> str:
    """As --only takes them."""
    in_a_row = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    runs = ([number for _, number in run] for _, run in in_a_row)
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else f"{run[0]}" for run in runs)
