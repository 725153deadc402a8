"""The single moves that carry a run, in a game where one card moves at a time.

If the free cells and the spaces can hold all its cards but the deepest, they do. Otherwise an upper
part goes to a space, the rest to the target, and that part after it, each in the same way.
"""

import functools
import math
from typing import NamedTuple

from fortunebook.english import counted
from fortunebook.games.referee import Game
from fortunebook.table import CELL, Move, Moves, Pile, Place, Position


class _Room(NamedTuple):
    cells: int
    spaces: int  # besides the target
    is_target_empty: bool  # so the upper part may pass through it
    empties_source: bool  # so it may pass through that on its way back

    def for_parts(self) -> tuple["_Room", "_Room", "_Room"]:
        """The room for the upper part going to a space, for the rest, and for that part again."""
        cells, others = self.cells, self.spaces - 1
        out = _Room(cells, others + int(self.is_target_empty), True, empties_source=False)
        back = _Room(cells, others + int(self.empties_source), False, empties_source=True)
        return out, self._replace(spaces=others), back


def is_of_a_run(game: Game, position: Position, move: Move) -> bool:
    """Whether a move takes several cards from one column to another, with room for that or not."""
    card, source, target = move
    if not game.supermoves or source == target or not {source, target} <= {*game.tableau}:
        return False
    return card in game.run_on_top(position[source])[:-1]


def single_moves(game: Game, position: Position, move: Move) -> Moves:
    """The fewest legal moves that make this one. There are none if it cannot be made."""
    if not is_of_a_run(game, position, move):
        return () if game.refusal(position, move) else (move,)
    _, moves = _fewest(len(position.carried(move)), _room(game, position, move))
    if moves == math.inf or game.refusal(uncovered(position, move), move):
        return ()
    return _spelled_out(game, position, move)


def lack_of_room(game: Game, position: Position, move: Move) -> str | None:
    """Why a run that fits its target cannot be moved there."""
    if not is_of_a_run(game, position, move) or game.refusal(uncovered(position, move), move):
        return None
    cards = len(position.carried(move))
    room = _room(game, position, move)
    most = max(size for size in range(1, cards + 1) if _fewest(size, room)[1] < math.inf)
    if most == cards:
        return None
    cells = counted(room.cells, "free cell", "free cells")
    empty = "other empty" if room.is_target_empty else "empty"
    spaces = counted(room.spaces, f"{empty} {game.tableau_word}", f"{empty} {game.tableau_plural}")
    return f"this run has {cards} cards, and with {cells} and {spaces} there is room to move {most}"


def uncovered(position: Position, move: Move) -> Position:
    """The position without the cards that lie on the move's card."""
    pile = position[move.source]
    return Position(position.piles | {move.source: pile[: pile.index(move.card) + 1]})


def _spaces(game: Game, position: Position, move: Move) -> list[Place]:
    return [place for place in game.tableau if not position[place] and place != move.target]


def _room(game: Game, position: Position, move: Move) -> _Room:
    return _Room(
        cells=game.cells - len(position[CELL]),
        spaces=len(_spaces(game, position, move)),
        is_target_empty=not position[move.target],
        empties_source=position[move.source][0] == move.card,
    )


@functools.cache
def _fewest(cards: int, room: _Room) -> tuple[int, float]:
    """How many cards make the upper part, if one is needed, and how many moves all take."""
    if cards - 1 <= room.cells + room.spaces:
        return 0, 2 * cards - 1
    best = (0, math.inf)
    if room.spaces:
        for upper in range(1, cards):
            parts = zip((upper, cards - upper, upper), room.for_parts(), strict=True)
            moves = sum(_fewest(*part)[1] for part in parts)
            if moves < best[1]:
                best = (upper, moves)
    return best


def by_way_of(free_places: list[Place], move: Move, run: Pile) -> Moves:
    """The move of a run's deepest card, while each of the others waits in a free place."""
    waiting = list(zip(reversed(run[1:]), free_places, strict=False))
    out = (Move(card, move.source, place) for card, place in waiting)
    back = (Move(card, place, move.target) for card, place in reversed(waiting))
    return *out, move, *back


def _spelled_out(game: Game, position: Position, move: Move) -> Moves:
    cards = position.carried(move)
    room = _room(game, position, move)
    spaces = _spaces(game, position, move)
    upper, _ = _fewest(len(cards), room)
    if not upper:
        return by_way_of([CELL] * room.cells + spaces, move, cards)

    moves: Moves = ()
    foot, space = cards[-upper], spaces[0]
    for part in (Move(foot, move.source, space), move, Move(foot, space, move.target)):
        moves += _spelled_out(game, position, part)
        position = position.after(part)
    return moves
