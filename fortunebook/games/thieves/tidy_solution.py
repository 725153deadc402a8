"""Makes a search's win read as a plan: no needless move, and each move next to its purpose.

detour    a card goes to a pile and later on from there, where one move would have done
passage   a run that moves card by card, through spaces, and so starts and ends with its top card
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from fortunebook.games.thieves.rules import Thieves
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Moves, Pile, Position


class _Group(NamedTuple):
    """Moves that stay together: one move or a passage, with the fills that follow."""

    moves: Moves
    touched: set[Hashable]  # places, single foundations, and cards of a face-up stock


def tidied(game: Thieves, position: Position, solution: Moves) -> Moves:
    """The same win, tidied. The position has no forced move."""
    while True:
        solution = _in_order(game, position, solution)
        shorter = without_detours(game, position, solution)
        if shorter == solution:
            return solution
        solution = shorter


def without_detours(game: Thieves, position: Position, solution: Moves) -> Moves:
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


def _without_first_detour(game: Thieves, position: Position, moves: Moves) -> Moves | None:
    """These moves made shorter, if the first begins a detour."""
    card, source, stop = moves[0]
    if stop not in game.tableau or game.forced_move(position):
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


def _table_after(game: Thieves, position: Position, moves: Moves) -> tuple[Pile, ...] | None:
    """None if a move is illegal."""
    for move in moves:
        if game.refusal(position, move):
            return None
        position = position.after(move)
    return game.table(position)


def _in_order(game: Thieves, position: Position, solution: Moves) -> Moves:
    """Bank as early as possible. Make other moves only when a card is to be banked or to leave
    the waste by them, and turn last. Groups that touch the same thing keep their order."""
    groups = list(_groups(game, position, solution))
    needs = _needs(groups)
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


def _needs(groups: list[_Group]) -> list[set[int]]:
    """For each group, those that must come before it: the last to touch each of its things."""
    needs = []
    last_to_touch: dict[Hashable, int] = {}
    for at, group in enumerate(groups):
        needs.append({last_to_touch[thing] for thing in group.touched if thing in last_to_touch})
        last_to_touch |= dict.fromkeys(group.touched, at)
    return needs


def _purposes(groups: list[_Group], needs: list[set[int]]) -> list[int]:
    """For each group, the first banking or play from the waste that it leads to."""
    purpose = [len(groups)] * len(groups)
    for at in reversed(range(len(groups))):
        first = groups[at].moves[0]
        if first.target == FOUNDATION or first.source == WASTE:
            purpose[at] = at
        for earlier in needs[at]:
            purpose[earlier] = min(purpose[earlier], purpose[at])
    return purpose


def _groups(game: Thieves, position: Position, moves: Moves) -> Iterator[_Group]:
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
        yield _Group(moves[:size] + fills, touched)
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
