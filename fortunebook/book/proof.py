"""Checks a book against the referee."""

from collections.abc import Iterator

from fortunebook.book.model import Book, Puzzle
from fortunebook.errors import FortunebookError, InputError, listing
from fortunebook.games.ids import parse_id
from fortunebook.games.referee import IllegalMove


def prove(book: Book) -> None:
    """Raise, listing every fault, unless each solution wins and all that is stated is true."""
    faults = []
    first_with = {puzzle.deal: puzzle.number for puzzle in reversed(book.puzzles)}
    for puzzle in book.puzzles:
        faults += [f"Puzzle {puzzle.number}: {fault}." for fault in _faults(puzzle)]
        if first_with[puzzle.deal] != puzzle.number:
            faults.append(f"Puzzle {puzzle.number}: it repeats puzzle {first_with[puzzle.deal]}.")
    if faults:
        cure = "Restore the book's file, or make it again with the command in its colophon."
        raise FortunebookError(f"{listing('The book is faulty:', faults)}\n{cure}")


def _names_its_deal(puzzle_id: str, puzzle: Puzzle) -> bool:
    try:
        name, rules, number = parse_id(puzzle_id)
    except InputError:
        return False
    game = puzzle.game
    return (name, rules, game.deal(number)) == (game.name, game.rules, puzzle.deal)


def _faults(puzzle: Puzzle) -> Iterator[str]:
    game = puzzle.game
    if puzzle.id is not None and not _names_its_deal(puzzle.id, puzzle):
        yield f"its ID {puzzle.id!r} does not name its deal and rules"
    try:
        won = game.replay(puzzle.deal, puzzle.solution)
    except IllegalMove as error:
        yield str(error)
        return
    for what, true in (("par", game.par(puzzle.solution)), ("fortune", game.fortune_won(won))):
        if (stated := getattr(puzzle, what)) != true:
            yield f"its {what} is given as {stated}, but its solution makes it {true}"
