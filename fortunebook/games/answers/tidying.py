"""What the games share in making a search's win read as a plan.

detour    a card goes to a pile or a cell and later on from there, where one move would have done
"""

from collections.abc import Hashable
from typing import NamedTuple

from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, WASTE, Move, Moves, Pile, Position


class Group(NamedTuple):
    """Moves that stay together. Groups that touch the same thing keep their order."""

    moves: Moves
    touched: set[Hashable]  # places, single foundations, and cards that lie side by side


def without_detours(game: Game, position: Position, solution: Moves) -> Moves:
    """Where a card moves twice, move it once if that will do: at the first time or the second."""
    at = 0
    while at < len(solution):
        shorter = _without_first_detour(game, position, solution[at:])
        if shorter is None:
            position = position.after(solution[at])
            at += 1
        else:
            solution = solution[:at] + shorter
    return solution


def _without_first_detour(game: Game, position: Position, moves: Moves) -> Moves | None:
    """These moves made shorter, if the first begins a detour."""
    card, source, stop = moves[0]
    if stop in (FOUNDATION, WASTE) or game.forced_move(position):
        return None
    onward = (at for at, move in enumerate(moves) if move.card == card and move.source == stop)
    second = next(onward, None)
    if second is None:
        return None
    target = moves[second].target
    direct = () if source == target else (Move(card, source, target),)
    between = moves[1:second]
    for way in (between + direct, direct + between):
        end = _table_after(game, position, way)
        if end and end == _table_after(game, position, moves[: second + 1]):
            return way + moves[second + 1 :]
    return None


def _table_after(game: Game, position: Position, moves: Moves) -> tuple[Pile, ...] | None:
    """The table after these moves, or None if one of them is illegal."""
    for move in moves:
        if game.refusal(position, move):
            return None
        position = position.after(move)
    return game.table(position)


def needs_of(groups: list[Group]) -> list[set[int]]:
    """For each group, those that must come before it: the last to touch each of its things."""
    needs = []
    last_to_touch: dict[Hashable, int] = {}
    for at, group in enumerate(groups):
        needs.append({last_to_touch[thing] for thing in group.touched if thing in last_to_touch})
        last_to_touch |= dict.fromkeys(group.touched, at)
    return needs
