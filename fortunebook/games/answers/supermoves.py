"""Finds the runs that move in one step, in a game whose cards move one at a time.

supermove   the upper cards of a run wait in free cells or empty columns, its deepest card moves,
            and they follow it. So n cards take 2n - 1 moves, and leave those places free again
"""

from collections.abc import Collection

from fortunebook.games.referee import Game
from fortunebook.table import CELL, Move, Moves, Position


def supermoves_in(
    game: Game, start: Position, moves: Moves, apart: Collection[int] = ()
) -> dict[int, Moves]:
    """The supermoves, by the index of their first moves. None has a move of an index in `apart`."""
    if not game.supermoves:
        return {}
    found = {}
    end = 0
    for at, (position, _) in enumerate(start.through(moves)):
        supermove = _supermove_at(game, position, moves, at) if at >= end else ()
        if supermove and not any(at <= each < at + len(supermove) for each in apart):
            found[at] = supermove
            end = at + len(supermove)
    return found


def _supermove_at(game: Game, position: Position, moves: Moves, start: int) -> Moves:
    """The supermove that these legal moves make from this index on, or no moves."""
    source = moves[start].source
    if source not in game.tableau:
        return ()
    waiting: list[Move] = []
    for at, move in enumerate(moves[start:], start):
        if move.source != source:
            break
        following = tuple(Move(each.card, each.target, move.target) for each in reversed(waiting))
        end = at + 1 + len(waiting)
        if waiting and move.target in game.tableau and moves[at + 1 : end] == following:
            return moves[start:end]
        if not is_parking(position, move):
            break
        waiting.append(move)
    return ()


def is_parking(position: Position, move: Move) -> bool:
    """Whether a move goes to a cell or an empty column."""
    return move.target == CELL or (move.target.isdecimal() and not position[move.target])


def as_one_move(supermove: Moves) -> Move:
    """The move of the deepest card, which `Position.after` takes with the others on it."""
    return supermove[len(supermove) // 2]
