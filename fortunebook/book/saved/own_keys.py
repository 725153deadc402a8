"""Carries the keys that a user has added to a saved book over to its next edition."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from fortunebook.book.model import Book, OwnKey, Puzzle
from fortunebook.book.saved.schema import SavedBook, SavedPuzzle, SavedStudy
from fortunebook.games import deal_json
from fortunebook.plumbing.validation import unknown_keys

Json = dict[str, Any]


def gathered(book: Book, saved: Json) -> Book:
    """The book with those in its JSON, at any depth."""
    listed = iter(saved["puzzles"])
    sections = []
    for section in book.sections:
        puzzles = tuple(_with_its_own(puzzle, next(listed)) for puzzle in section.puzzles)
        sections.append(replace(section, puzzles=puzzles))
    own = unknown_keys(SavedBook, saved | {"puzzles": []})
    return replace(book, sections=tuple(sections), own_keys=tuple(own))


def _with_its_own(puzzle: Puzzle, saved: Json) -> Puzzle:
    own = unknown_keys(SavedPuzzle, saved)
    if puzzle.study:
        beyond_a_puzzle = {key: saved[key] for key in saved if key not in SavedPuzzle.model_fields}
        deeper = [(path, value) for path, value in own if len(path) > 1]
        own = deeper + unknown_keys(SavedStudy, beyond_a_puzzle)
    ours = deal_json.keys(puzzle.game)
    own += [(("deal", key), value) for key, value in saved["deal"].items() if key not in ours]
    if puzzle.twin:
        twin = _with_its_own(puzzle.twin.puzzle, saved["twin"])
        puzzle = replace(puzzle, twin=replace(puzzle.twin, puzzle=twin))
    if puzzle.example:
        puzzle = replace(puzzle, example=_with_its_own(puzzle.example, saved["example"]))
    return replace(puzzle, own_keys=tuple(own))


def put_back(own: Iterable[OwnKey], saved: Json) -> None:
    for (*parents, key), value in own:
        holder: Any = saved
        for step in parents:
            holder = holder[step] if isinstance(step, int) else holder.setdefault(step, {})
        holder.setdefault(key, value)
