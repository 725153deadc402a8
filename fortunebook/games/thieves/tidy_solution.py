"""Makes a search's win read as a plan: no needless move, and each move next to its purpose.

passage   a run that moves card by card, through spaces, and so starts and ends with its top card
"""

from collections import Counter
from collections.abc import Hashable, Iterator

from fortunebook.games.answers.tidying import Group, needs_of, without_detours
from fortunebook.games.thieves.rules import Thieves
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Moves, Position


def tidied(game: Thieves, position: Position, solution: Moves) -> Moves:
    """The same win, tidied. The position has no forced move."""
    while True:
        solution = _in_order(game, position, solution)
        shorter = without_detours(game, position, solution)
        if shorter == solution:
            return solution
        solution = shorter


def _in_order(game: Thieves, position: Position, solution: Moves) -> Moves:
    """Bank as early as possible. Make other moves only when a card is to be banked or to leave
    the waste by them, and turn last."""
    groups = list(_groups(game, position, solution))
    needs = needs_of(groups)
    purpose = _purposes(groups, needs)

    def urgency(at: int) -> tuple[bool, int, bool]:
        target = groups[at].moves[0].target
        return target != FOUNDATION, purpose[at], target == WASTE

    waiting = sorted(range(len(groups)), key=urgency)
    done: set[int] = set()
    plan: list[Move] = []
    while waiting:
        ready = next(at for at in waiting if needs[at] <= done)
        waiting.remove(ready)
        done.add(ready)
        plan += groups[ready].moves
    return tuple(plan)


def _purposes(groups: list[Group], needs: list[set[int]]) -> list[int]:
    """For each group, the first banking or play from the waste that it leads to."""
    purpose = [len(groups)] * len(groups)
    for at in reversed(range(len(groups))):
        first = groups[at].moves[0]
        if first.target == FOUNDATION or first.source == WASTE:
            purpose[at] = at
        for earlier in needs[at]:
            purpose[earlier] = min(purpose[earlier], purpose[at])
    return purpose


def _groups(game: Thieves, position: Position, moves: Moves) -> Iterator[Group]:
    """One move or a passage, with the fills that follow."""
    banked = Counter(position[FOUNDATION])
    while moves:
        size = _passage_length(game, moves)
        touched: set[Hashable] = set()
        for move in moves[:size]:
            position = position.after(move)
            if move.source != STOCK:
                touched.add(move.source)
            elif game.free_stock:
                touched.add(move.card)
            else:
                touched.add(WASTE)
            if game.forced_fill and not position[move.source]:
                touched.add(WASTE)
            if move.target == FOUNDATION:
                touched.add((move.card.suit, banked[move.card]))  # its suit's first or second
                banked[move.card] += 1
            else:
                touched.add(move.target)
        position, fills = game.after_forced_moves(position)
        yield Group(moves[:size] + fills, touched)
        moves = moves[size + len(fills) :]


def _passage_length(game: Thieves, moves: Moves) -> int:
    """How many of these moves make a passage; or 1, if they do not begin with one."""
    top = moves[0].card
    length = 1
    for count, (card, source, target) in enumerate(moves, 1):
        if card.suit != top.suit or source not in game.tableau or target not in game.tableau:
            break
        if card == top:
            length = count
    return length
