"""All that can still happen in a lost position. Every reason for a loss is read from this.

It goes through the positions by the referee's own moves, so it knows no rule of any game.
"""

import heapq
import itertools
from collections.abc import Callable, Iterable
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Move, Moves, Position
from fortunebook.teaching.facts import host_of


class Continuations(NamedTuple):
    """What is true of a lost position, however the game goes on."""

    moved: set[Card]  # the cards that some play moves or banks; of a run, only its foot
    banked: set[Card]  # those that some play banks
    placed: set[Card]  # those that some play banks, or builds on a card
    has_space: bool  # some play has an empty column or pile
    lines: dict[Position, Moves]  # every position, with the fewest moves to it, the nearest first


class _Line(NamedTuple):
    """In order of preference: the fewest moves, with each card banked as early as it can be."""

    length: int  # banking and forced moves do not count
    cards_waiting: int  # on the table, summed over the moves that count
    serial: int
    moves: Moves
    before: Position  # its last move


def continuations(
    game: Game,
    lost: Position,
    most_positions: int,
    moves_from: Callable[[Position], Iterable[Move]],
) -> Continuations | None:
    """What can follow, by the legal moves that matter. None if there are too many positions."""
    moved: set[Card] = set()
    banked: set[Card] = set()
    built: set[Card] = set()
    lines: dict[Position, Moves] = {}
    shapes: set[object] = set()
    serials = itertools.count()
    waiting = [_Line(0, 0, next(serials), (), lost)]
    while waiting:
        length, cards_waiting, _, line, position = heapq.heappop(waiting)
        if line:
            position = position.after(line[-1])
        shape = game.shape(position)
        if shape in shapes:
            continue
        if len(shapes) == most_positions:
            return None
        shapes.add(shape)
        lines[position] = line
        forced = game.forced_move(position)
        free = length, cards_waiting
        counted = length + 1, cards_waiting + game.cards_left(position)
        for move in moves_from(position):
            moved.add(move.card)
            if move.target == FOUNDATION:
                banked.add(move.card)
            elif host_of(position, move):
                built.add(move.card)
            cost = free if move.target == FOUNDATION or move == forced else counted
            heapq.heappush(waiting, _Line(*cost, next(serials), (*line, move), position))
    return Continuations(
        moved=moved,
        banked=banked,
        placed=banked | built,
        has_space=any(not each[place] for each in lines for place in game.places_to_build),
        lines=lines,
    )
