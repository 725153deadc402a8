"""Makes a search's win read as a plan, with a par that is no higher.

A card is banked as soon as it can be, unless a later move builds on it. So an app that banks only
what is safe never takes a card that the answer still needs.
"""

from collections.abc import Hashable, Iterator
from itertools import accumulate
from typing import NamedTuple

from fortunebook.games.answers.supermoves import as_one_move, is_parking, supermoves_in
from fortunebook.games.answers.tidying import Group, needs_of, without_detours
from fortunebook.games.referee import Game
from fortunebook.table import CELL, FOUNDATION, Move, Moves, Position

# What makes a solution hard to follow
_STEP_COST = 20
_BANKING_COST = 20  # for each step that ends with some, so that it comes in few and long ranges
_JUMP_COST = 14  # for a step that works on no column of the step before it
_WAIT_COST = 1  # for each move during which a card lies in a cell
_MOST_PLANS = 16  # to carry on with. A shortest win seldom allows more


class _Task(NamedTuple):
    """One move or a supermove, with what decides when it can be done."""

    moves: Moves
    bit: int
    needs: int  # the bits of those that must come before it
    cells_needed: int
    cells_filled: int  # or, if negative, freed


class _Plan(NamedTuple):
    """Tasks in an order that can be played."""

    cost: int
    done: int  # their bits
    free_cells: int
    moves: Moves
    last: Move | None = None  # that is no banking. Of a supermove, that of its deepest card


def tidy(game: Game, position: Position, solution: Moves) -> Moves:
    """The same win, with no needless move, runs in one go, and each move next to its purpose."""
    solution = _shortened(game, position, solution)
    while True:
        solution = _in_order(game, position, _with_whole_runs(game, position, solution))
        shorter = _shortened(game, position, solution)
        if len(shorter) == len(solution):
            return solution
        solution = shorter


def _shortened(game: Game, position: Position, solution: Moves) -> Moves:
    while True:
        shorter = without_detours(game, position, _banked_early(game, position, solution))
        if len(shorter) == len(solution):
            return shorter
        solution = shorter


def _banked_early(game: Game, position: Position, solution: Moves) -> Moves:
    """Bank each card once nothing more is built on it, and drop its later moves."""
    last_built_on = {
        before.top(move.target): at
        for at, (before, move) in enumerate(position.through(solution))
        if move.target in game.tableau
    }
    plan: list[Move] = []
    for at, move in enumerate(solution):
        hosts = {card for card, last in last_built_on.items() if last >= at}
        while early := [each for each in game.bankings(position) if each.card not in hosts]:
            plan.append(early[0])
            position = position.after(early[0])
        if move.card not in position[FOUNDATION]:
            plan.append(move)
            position = position.after(move)
    return tuple(plan)


def _with_whole_runs(game: Game, start: Position, solution: Moves) -> Moves:
    """The upper cards of a run leave it just before its deepest card moves, and follow at once.

    They wait for a shorter time than they did, and so no other move lacks a place.
    """
    played = list(start.through(solution))
    order = {at: (at, 0) for at in range(len(solution))}
    for at, (_, source, target) in enumerate(solution):
        if source in game.tableau and target in game.tableau:
            leaving = (each for each in reversed(range(at)) if source in _places(solution[each]))
            later = range(at + 1, len(solution))
            following = (each for each in later if target in _places(solution[each]))
            for height, (leaves, follows) in enumerate(zip(leaving, following, strict=False), 1):
                if not _only_waits(played[leaves : follows + 1]):
                    break
                order[leaves], order[follows] = (at, -height), (at, height)
    return tuple(solution[at] for at in sorted(order, key=order.__getitem__))


def _only_waits(played: list[tuple[Position, Move]]) -> bool:
    """Whether the first of these moves parks a card, which lies undisturbed until the last."""
    (position, first), *between, (_, last) = played
    if (last.card, last.source) != (first.card, first.target) or not is_parking(position, first):
        return False
    if first.target == CELL:
        return all(move.card != first.card for _, move in between)
    return all(first.target not in _places(move) for _, move in between)


def _places(move: Move) -> set[str]:
    return {move.source, move.target}


def _in_order(game: Game, position: Position, solution: Moves) -> Moves:
    """The cheapest order that is found, with each card banked as soon as that order allows.

    Any other plan may run out of cells, so the one that keeps the given order is never dropped.
    """
    tasks = _tasks(game, position, solution)
    banking = [task for task in tasks if task.moves[0].target == FOUNDATION]
    others = [task for task in tasks if task.moves[0].target != FOUNDATION]
    start = _Plan(cost=0, done=0, free_cells=game.cells - len(position[CELL]), moves=())
    as_given = _with_banking(start, banking)
    plans = [as_given]
    for next_given in others:
        as_given = _with_banking(_with_task(as_given, next_given), banking)
        longer = [
            _with_banking(_with_task(plan, task), banking)
            for plan in plans
            for task in others
            if _is_ready(plan, task) and task.cells_needed <= plan.free_cells
        ]
        cheapest: dict[tuple[int, Move | None], _Plan] = {}
        for plan in sorted(longer, key=lambda plan: plan.cost):
            cheapest.setdefault((plan.done, plan.last), plan)
        as_given = cheapest[as_given.done, as_given.last]
        plans = [*list(cheapest.values())[:_MOST_PLANS], as_given]
    return plans[0].moves


def _is_ready(plan: _Plan, task: _Task) -> bool:
    return plan.done & (task.needs | task.bit) == task.needs


def _with_task(plan: _Plan, task: _Task) -> _Plan:
    move, last = as_one_move(task.moves), plan.last
    free_cells = plan.free_cells - task.cells_filled
    cost = plan.cost - _WAIT_COST * free_cells
    goes_on = last and last == plan.moves[-1] and _places(last) == _places(move)
    if not goes_on:
        cost += _STEP_COST
        if not last or _places(last) & _places(move) <= {CELL}:
            cost += _JUMP_COST
    return _Plan(cost, plan.done | task.bit, free_cells, plan.moves + task.moves, last=move)


def _with_banking(plan: _Plan, banking: list[_Task]) -> _Plan:
    longer = plan
    for task in banking:
        if _is_ready(longer, task):
            longer = _Plan(
                cost=plan.cost + _BANKING_COST,
                done=longer.done | task.bit,
                free_cells=longer.free_cells - task.cells_filled,
                moves=longer.moves + task.moves,
                last=plan.last,
            )
    return longer


def _tasks(game: Game, position: Position, solution: Moves) -> list[_Task]:
    groups = list(_groups(game, position, solution))
    tasks = []
    for at, (group, needs) in enumerate(zip(groups, needs_of(groups), strict=True)):
        filled = list(accumulate(map(_cells_filled, group.moves)))
        task = _Task(
            group.moves,
            bit=1 << at,
            needs=sum(1 << each for each in needs),
            cells_needed=max(filled),
            cells_filled=filled[-1],
        )
        tasks.append(task)
    return tasks


def _cells_filled(move: Move) -> int:
    if move.target == CELL:
        return 1
    return -1 if move.source == CELL else 0


def _groups(game: Game, position: Position, solution: Moves) -> Iterator[Group]:
    supermoves = supermoves_in(game, position, solution)
    at = 0
    while at < len(solution):
        moves = supermoves.get(at, solution[at : at + 1])
        touched: set[Hashable] = set()
        for move in moves:
            touched |= {move.card, *_places(move).intersection(game.tableau)}
            if move.target == FOUNDATION:
                touched.add(move.card.suit)
        yield Group(moves, touched)
        at += len(moves)
