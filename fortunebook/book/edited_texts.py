"""Finds which of the texts that a user has edited in a saved book keeps it from being printed."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from fortunebook.book.model import Book, Puzzle

_SHOWN = 30  # characters of a text in a message


def too_long(book: Book, fits: Callable[[Book], bool]) -> str | None:
    """What a message calls one such text, if the book would fit with those texts cut short."""
    names: dict[str, str] = {}
    for puzzle in book.puzzles:
        names |= {text: name for name, text in _edited(puzzle)}
        for key, study in puzzle.nested.items():
            names |= {text: f"{key}.{name}" for name, text in _edited(study)}
    texts = sorted(names, key=len, reverse=True)

    def fits_without(last: int) -> bool:
        return fits(_cut_short(book, set(texts[: last + 1])))

    if not texts or not fits_without(len(texts) - 1):
        return None
    text = texts[bisect_left(range(len(texts) - 1), True, key=fits_without)]
    return f'{names[text]} ("{text[:_SHOWN]}…")'


def _edited(puzzle: Puzzle) -> Iterator[tuple[str, str]]:
    """Each with its keys in the saved book."""
    study = puzzle.study
    lists: dict[str, Any] = {"hints": puzzle.hints, "notes": puzzle.notes}
    if study:
        lists["tries"] = study.tries
        if not study.follows_facts:
            yield f"why of no. {puzzle.number}", study.why
    for key, items in lists.items():
        for at, each in enumerate(items):
            if not each.follows_facts:
                yield f"{key}[{at}].text of no. {puzzle.number}", each.text


def _cut_short(book: Book, texts: set[str]) -> Book:
    def each_of(items: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(replace(each, text="…") if each.text in texts else each for each in items)

    def shortened(puzzle: Puzzle) -> Puzzle:
        study = puzzle.study
        if study:
            why = "…" if study.why in texts else study.why
            study = replace(study, why=why, tries=each_of(study.tries))
        return replace(
            puzzle, hints=each_of(puzzle.hints), notes=each_of(puzzle.notes), study=study
        )

    return book.with_each(shortened)
