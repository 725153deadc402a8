"""Traps and only moves. Whatever these call fatal, the solver has proved so."""

from fortunebook.games.solving import Solver, Verdict
from fortunebook.table import Move, Position


def loses(solver: Solver, position: Position, move: Move) -> bool:
    """Whether a move from a winnable position is proved to lose, within the budget for that."""
    if solver.game.can_be_undone(position, move):
        return False
    return solver.verdict(position.after(move), solver.proof_budget) == Verdict.UNWINNABLE


def is_only_move(solver: Solver, position: Position, move: Move) -> bool:
    """Whether there are other moves, and all of them lose."""
    game = solver.game
    if game.forced_move(position):
        return False
    others = [other for other in game.legal_moves(position) if other != move]
    # A move that can be taken back loses nothing. That settles most positions with no search.
    if any(game.can_be_undone(position, other) for other in others):
        return False
    return bool(others) and all(loses(solver, position, other) for other in others)
