"""All that a book adds to one solution."""

from typing import NamedTuple

from fortunebook.games.solving import Solver
from fortunebook.teaching import crux, risks
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.hints import Hint
from fortunebook.teaching.ladder import hints_for
from fortunebook.teaching.losing_moves import is_only_move
from fortunebook.teaching.notes import Note


class Annotations(NamedTuple):
    hints: tuple[Hint, ...]
    only_moves: tuple[int, ...]  # indices into the solution
    notes: tuple[Note, ...]


def annotate(solver: Solver, answer: Answer) -> Annotations:
    """A supermove gets no "!": it would speak for the whole step, and only its start is proven."""
    choices = (each for each in answer.choices if each.at not in answer.supermoves)
    only_moves = tuple(each.at for each in choices if is_only_move(solver, each))
    return Annotations(hints_for(solver, answer), only_moves, notes_for(solver, answer))


def notes_for(solver: Solver, answer: Answer) -> tuple[Note, ...]:
    """A proven note, or else one on where natural play goes wrong, or none."""
    return crux.notes_for(solver, answer) or risks.notes_for(solver, answer)
