"""Hints and "!" marks, for any game. Whatever they call fatal, the solver has proved so."""

from fortunebook.book.model import Hint
from fortunebook.games import get_advice
from fortunebook.games.notation import Step, steps
from fortunebook.games.solving import Solver, Verdict
from fortunebook.table import FOUNDATION, Move, Moves, Position

_TRAP_STEPS = 4  # a trap lies in one of the first so many steps
_OPENING_STEPS = 6
_BEGIN = "Begin like this."


def annotate(
    solver: Solver, deal: Position, solution: Moves
) -> tuple[tuple[Hint, ...], tuple[int, ...]]:
    """The three hints of a puzzle, and the indices of its solution's only moves."""
    all_steps = steps(solver.game, deal, solution)
    turns = list(zip([deal] + [step.position for step in all_steps], all_steps, strict=False))
    first, second = get_advice(solver.game).nudges(solver.game, deal, solution)
    trap = _trap(solver, turns[:_TRAP_STEPS])
    opening = all_steps[min(_OPENING_STEPS, len(all_steps) - 1)].first_move
    hints = Hint("nudge", first), trap or Hint("nudge", second), Hint("opening", _BEGIN, opening)
    starts = [(position, step.first_move) for position, step in turns]
    return hints, tuple(at for before, at in starts if _is_only_move(solver, before, solution[at]))


def _loses(solver: Solver, position: Position, move: Move) -> bool:
    return solver.verdict(position.after(move), solver.proof_budget) == Verdict.UNWINNABLE


def _trap(solver: Solver, turns: list[tuple[Position, Step]]) -> Hint | None:
    game = solver.game
    for position, step in turns:
        for move in get_advice(game).temptations(game, position):
            if _loses(solver, position, move):
                host = position.top(move.target)
                if move.target == FOUNDATION:
                    deed = f"banking {move.card.tag}"
                elif host:
                    deed = f"putting {move.card.tag} on {host.tag}"
                else:
                    deed = f"moving {move.card.tag} to {game.place_name(move.target)}"
                when = "After the start shown below" if step.first_move else "As a first move"
                text = f"{when}, {deed} looks good, but it loses the game."
                return Hint("trap", text, step.first_move)
    return None


def _is_only_move(solver: Solver, position: Position, move: Move) -> bool:
    """Whether there are other moves, and all of them lose."""
    game = solver.game
    others = [other for other in game.legal_moves(position) if other != move]
    # A move that can be taken back loses nothing. That settles most positions with no search.
    if any(game.can_be_undone(position, other) for other in others):
        return False
    return bool(others) and all(_loses(solver, position, other) for other in others)
