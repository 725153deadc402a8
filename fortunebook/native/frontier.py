"""Best-first search, whole or by stages. It keeps the states seen, and those that wait.

A state is any record with `hash`, `parent` and `link` fields. The hash only finds a state. Two
count as one when the game's own comparison says so, and so no collision can hide a position.
"""

from collections.abc import Callable
from typing import Any

from fortunebook.native.records import (
    FIRST_SLOTS,
    MOST_STAGES,
    SCORES,
    Array,
    Frontier,
    Queue,
    Stages,
)
from fortunebook.native.toolkit import Stop, copy, inlined, kernel, only_if, prefetch, stopped, view

NONE = -1  # as an index
GAVE_UP, WON, EXHAUSTED = range(3)  # how a search ends
_INDEX_PART = 2**32 - 1  # a slot holds a state's index + 1 here, and the rest of its hash above


@kernel
def best_first(search: Any, finish: Any, expand: Any, aid: Any, budget: int, stop: Stop) -> int:
    """Search from `search.board`, in `search.frontier`, with two kernels of a game.

    finish(search, states, index)       says whether a state is won, and if so writes down how
    expand(search, states, index, aid)  does `sprout`, `admit` and `queue` for each child

    EXHAUSTED is no verdict: it proves a loss only if `expand` leaves out no child that is needed.
    """
    frontier = search.frontier
    states = view(frontier.states, frontier.room, search.board)
    states[0] = search.board
    begin(frontier, states, 1)
    clear(frontier.waiting)
    parent = 0
    while parent != NONE:
        if finish(search, states, parent):
            return WON
        if frontier.count > min(budget, frontier.capacity) or stopped(stop):
            return GAVE_UP
        expand(search, states, parent, aid)
        parent = take(frontier.waiting, states)
    return EXHAUSTED


@inlined
def begin(frontier: Frontier, states: Array, count: int) -> None:
    """Start a search, in which only so many states have been seen."""
    frontier.earlier += frontier.count
    frontier.count = count
    _rebuild(frontier, states, FIRST_SLOTS)  # starting small keeps short searches in the cache


@inlined
def expect(frontier: Frontier, hashed: int) -> None:
    """Say that a state is coming. Waiting for the table is a third of a search's time, and this
    lets the waits for one expansion overlap."""
    prefetch(frontier.table + 8 * (hashed & (frontier.slots - 1)))


@inlined
def expect_again(frontier: Frontier, states: Array, hashed: int) -> None:
    """Fetch the state that a coming one will be compared with. Call it a while after `expect`."""
    entry = view(frontier.table, frontier.slots, hashed)[hashed & (frontier.slots - 1)]
    looks_alike = (entry ^ hashed) & ~_INDEX_PART == 0
    expect_state(frontier, states, only_if(looks_alike, (entry & _INDEX_PART) - 1))


@inlined
def expect_state(frontier: Frontier, states: Array, index: int) -> None:
    """Say that a stored state will soon be read."""
    first = frontier.states + index * states.itemsize
    prefetch(first)
    prefetch(first + states.itemsize - 1)


@inlined
def sprout(frontier: Frontier, states: Array, parent: int) -> Any:
    """A copy of the parent, to make a child of. The next takes its place, unless it is admitted."""
    child = states[frontier.count]
    copy(child, states[parent])
    child.parent = parent
    return child


@inlined
def admit(frontier: Frontier, states: Array, is_same: Callable[[Any, Any], bool]) -> bool:
    """Keep the child last sprouted, unless it was seen before."""
    child = states[frontier.count]
    table = view(frontier.table, frontier.slots, child.hash)
    slot = child.hash & (frontier.slots - 1)
    while table[slot]:
        looks_alike = (table[slot] ^ child.hash) & ~_INDEX_PART == 0
        if looks_alike and is_same(states[(table[slot] & _INDEX_PART) - 1], child):
            return False
        slot = (slot + 1) & (frontier.slots - 1)
    frontier.count += 1
    table[slot] = child.hash & ~_INDEX_PART | frontier.count
    if 2 * frontier.count > frontier.slots:
        _rebuild(frontier, states, 2 * frontier.slots)
    return True


@kernel
def _rebuild(frontier: Frontier, states: Array, slots: int) -> None:
    frontier.slots = slots
    table = view(frontier.table, slots, states[0].hash)
    for slot in range(slots):
        table[slot] = 0
    for index in range(frontier.count):
        slot = states[index].hash & (slots - 1)
        while table[slot]:
            slot = (slot + 1) & (slots - 1)
        table[slot] = states[index].hash & ~_INDEX_PART | (index + 1)


@inlined
def queue(frontier: Frontier, states: Array, score: int) -> None:
    """Line up the state last admitted. Low scores come first, and among equals the newest."""
    line_up(frontier.waiting, states, frontier.count - 1, score)


@inlined
def clear(waiting: Any) -> None:
    """Empty a queue, which may be any record like `Queue`, with as many scores as it needs."""
    waiting.lowest = len(waiting.heads)
    for score in range(len(waiting.heads)):
        waiting.heads[score] = NONE


@inlined
def line_up(waiting: Any, states: Array, index: int, score: int) -> None:
    score = min(max(score, 0), len(waiting.heads) - 1)
    states[index].link = waiting.heads[score]
    waiting.heads[score] = index
    waiting.lowest = min(waiting.lowest, score)


@inlined
def take(waiting: Any, states: Array) -> int:
    """The index of the best waiting state, or NONE."""
    return take_below(waiting, states, len(waiting.heads))


@inlined
def take_below(waiting: Any, states: Array, score: int) -> int:
    while waiting.lowest < score:
        index = waiting.heads[waiting.lowest]
        if index != NONE:
            waiting.heads[waiting.lowest] = states[index].link
            return index
        waiting.lowest += 1
    return NONE


@kernel
def by_stages(search: Any, finish: Any, expand: Any, width: int, stop: Stop) -> int:
    """A beam search, for a game that only goes forward, through `search.stages`.

    Each stage expands its best states: `width` of them, and any that is the best so far. States
    need a `score` field, and `expand(search, states, index)` ends in `queue_at_stage`. It
    may pass a state over, and returns whether it did not.
    """
    frontier, stages, waiting = search.frontier, search.stages, search.frontier.waiting
    states = view(frontier.states, frontier.room, search.board)
    states[0] = search.board
    states[0].link = NONE
    states[0].score = 0
    stages.left_out = False
    begin(frontier, states, 1)
    for stage in range(MOST_STAGES):
        stages.heads[stage] = NONE if stage else 0
    for stage in range(MOST_STAGES):
        if stages.heads[stage] == NONE:
            continue
        _open_stage(waiting, stages, states, stage)
        remaining, best = width, SCORES
        parent = take(waiting, states)
        while parent != NONE:
            is_best = waiting.lowest < best
            best = min(best, waiting.lowest)
            if remaining <= 1 and not is_best:
                stages.left_out = True
                break
            if finish(search, states, parent):
                return WON
            if frontier.count > frontier.capacity or stopped(stop):
                return GAVE_UP
            if expand(search, states, parent) and not is_best:
                remaining -= 1
            parent = take(waiting, states)
    return EXHAUSTED


@inlined
def _open_stage(waiting: Queue, stages: Stages, states: Array, stage: int) -> None:
    """Fill the queue with a stage's states. The best go in the middle, so that they can improve."""
    clear(waiting)
    index = stages.heads[stage]
    lowest = states[index].score
    while index != NONE:
        lowest = min(lowest, states[index].score)
        index = states[index].link
    stages.present = stage
    stages.floor = lowest - SCORES // 2
    index = stages.heads[stage]
    while index != NONE:
        following = states[index].link
        line_up(waiting, states, index, states[index].score - stages.floor)
        index = following


@inlined
def queue_at_stage(frontier: Frontier, stages: Stages, states: Array, stage: int) -> None:
    """Line up the state last admitted by its `score`, in the present stage or a later one."""
    index = frontier.count - 1
    if stage == stages.present:
        line_up(frontier.waiting, states, index, states[index].score - stages.floor)
    else:
        states[index].link, stages.heads[stage] = stages.heads[stage], index
