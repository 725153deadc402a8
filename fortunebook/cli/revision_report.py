"""What `make --keep` kept, replaced, added and dropped."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from fortunebook.book import extracts
from fortunebook.book.model import Book, Puzzle
from fortunebook.book.recipes.slots import Slot
from fortunebook.english import plural


def lines(former: Book, book: Book, slots: Sequence[Slot]) -> Iterator[str]:
    """The slots are those that the book was made from."""
    placed = list(zip(slots, book.puzzles, strict=True))
    kept = [(slot.kept, puzzle) for slot, puzzle in placed if slot.kept]
    replaced = [
        f"no. {puzzle.number} ({_name(slot.replaces)} by {puzzle.id})"
        for slot, puzzle in placed
        if slot.replaces
    ]
    replaced += [
        f"the example before no. {puzzle.number}"
        for slot, puzzle in placed
        if slot.example and slot.example.replaces
    ]
    added = [puzzle for slot, puzzle in placed if not (slot.kept or slot.replaces)]
    placed_again = {each.deal for slot in slots if (each := slot.kept or slot.replaces)}
    dropped = [
        f"{_name(puzzle)} (it was no. {puzzle.number})"
        for puzzle in former.puzzles
        if puzzle.deal not in placed_again
    ]
    if unproven := [new for _, new in kept if new.lacks_a_proof_of_par]:
        yield f"Par stays unproven, as it was, in {_numbers(unproven)}."
    yield from _renumbered(kept)
    yield f"Kept: {_numbers([new for _, new in kept])}"
    yield f"Replaced: {', '.join(replaced) or 'none'}"
    yield f"Added: {_numbers(added)}"
    yield f"Dropped: {', '.join(dropped) or 'none'}"


def _name(puzzle: Puzzle) -> str:
    return puzzle.id or "a typed deal"


def _renumbered(kept: Sequence[tuple[Puzzle, Puzzle]]) -> Iterator[str]:
    changes = []
    for shift, run in groupby(kept, lambda pair: pair[1].number - pair[0].number):
        old, new = zip(*run, strict=True)
        if shift:
            changes.append(f"{_written(old)} as {_written(new)}")
    if changes:
        yield f"Renumbered: {', '.join(changes)}"


def _numbers(puzzles: Sequence[Puzzle]) -> str:
    if not puzzles:
        return "none"
    return f"{plural(len(puzzles), 'no.', 'nos.')} {_written(puzzles)}"


def _written(puzzles: Sequence[Puzzle]) -> str:
    return extracts.written(puzzle.number for puzzle in puzzles)
