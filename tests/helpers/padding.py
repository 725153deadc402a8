"""Gives puzzles notes and hints of a chosen length. Their words are not true."""

from dataclasses import replace

from fortunebook.games.answers.notation import steps
from fortunebook.teaching.hints import Hint
from fortunebook.teaching.notes import Note
from tests.helpers.support import with_puzzles

# It has all that could be taken for a step: moves, verbs, and a number before a full stop.
_PROSE = (
    "{0} to the center is tempting, but loses: no column can be emptied after it, and {1} stays "
    "buried in column 3. Bank {1} first, or turn to {0} on {1} and bank to {0} with the rest. "
    "Or else {1} to 5 wins a space back, and that is worth more than all the other cards that you "
    "might bank before it."
)


def prose(puzzle, length):
    """About so many characters as it is printed."""
    text = _PROSE[: _PROSE.rindex(" ", 0, length + 6)].rstrip(".,:") + "."
    return text.format(puzzle.solution[0].card.tag, puzzle.solution[-1].card.tag)


def with_notes(puzzle, *indices, length=180):
    notes = (Note(at, puzzle.solution[at], "loses", prose(puzzle, length)) for at in indices)
    return replace(puzzle, notes=tuple(notes))


def padded(book):
    """Each puzzle has a note of 100 to 260 characters, and a third hint of 12 to 16 steps."""
    puzzles = []
    for puzzle in book.puzzles:
        number = puzzle.number
        found = steps(puzzle.game, puzzle.deal, puzzle.solution)
        shown = found[min(12 + number % 5, len(found) - 1)].first_move
        hints = (
            Hint("nudge", prose(puzzle, 120)),
            Hint("nudge", prose(puzzle, 200)),
            Hint("opening", prose(puzzle, 120), moves=shown),
        )
        cruxes = {7 * number % (len(puzzle.solution) // 2)}
        if number % 10 == 0:
            cruxes.add(len(puzzle.solution) // 2)
        noted = with_notes(puzzle, *cruxes, length=100 + 40 * (number % 5))
        puzzles.append(replace(noted, hints=hints))
    return with_puzzles(book, puzzles)
