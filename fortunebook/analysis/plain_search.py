"""A shortest win by the referee alone. It is for Favor's studies, which are small.

Favor's own solvers count no moves, since a whole deal of it has no par.
"""

from collections import deque

from fortunebook.games.referee import Game
from fortunebook.games.solving import Attempt, Verdict
from fortunebook.table import Moves, Position

_STATES_A_POSITION = 100  # a compiled search gets through about so many in the same time


def shortest_within(game: Game, start: Position, most: int | None, budget: int) -> Attempt:
    """Breadth first, where the moves that par does not count go to the front of the queue."""
    seen: set[object] = set()
    waiting: deque[tuple[int, Position, Moves]] = deque([(0, start, ())])
    states = 0
    while waiting:
        made, position, line = waiting.popleft()
        if most is not None and made > most:
            break
        if game.is_won(position):
            return Attempt(Verdict.WINNABLE, line, states)
        shape = game.shape(position)
        if shape in seen:
            continue
        seen.add(shape)
        states += _STATES_A_POSITION
        if states > budget:
            return Attempt(Verdict.UNKNOWN, states=states)
        for move in reversed(game.legal_moves(position)):
            if game.counts_for_par(position, move):
                waiting.append((made + 1, position.after(move), (*line, move)))
            else:
                waiting.appendleft((made, position.after(move), (*line, move)))
    return Attempt(Verdict.UNWINNABLE, states=states)
