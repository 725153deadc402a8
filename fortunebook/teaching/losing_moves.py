"""Moves that lose, and only moves. Whatever these call fatal, the solver has proved so."""

from fortunebook.games.solving import Solver, Verdict
from fortunebook.table import Move, Position
from fortunebook.teaching.answer import Choice

_LEAST_OTHERS = 2  # to pick the right one of two moves earns no mark


def loses(solver: Solver, position: Position, move: Move) -> bool:
    """Whether a move from a winnable position is proved to lose within the budget for that."""
    if solver.game.can_be_undone(position, move):
        return False
    return solver.verdict(position.after(move), solver.proof_budget) == Verdict.UNWINNABLE


def is_only_move(solver: Solver, choice: Choice) -> bool:
    """Whether there are several other moves, and all of them lose."""
    position, others = choice.position, choice.others
    if len(others) < _LEAST_OTHERS:
        return False
    # A move that can be taken back loses nothing. That settles most positions with no search.
    if any(solver.game.can_be_undone(position, other) for other in others):
        return False
    return all(loses(solver, position, other) for other in others)
