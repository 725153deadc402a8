"""The best-first searches that give verdicts.

An estimate that wins most deals at once is badly misled by a few. So the search starts again after
a while, with other weights. A hasty pass can only find a win. One that is not tries every needed
move, and so can prove a loss.
"""

from fortunebook.games.freecell.kernels.board import hash_after, is_same, play, restart
from fortunebook.games.freecell.kernels.estimate import prepare, score
from fortunebook.games.freecell.kernels.pruning import list_useful_moves
from fortunebook.games.freecell.records import Search
from fortunebook.native.frontier import (
    EXHAUSTED,
    WON,
    admit,
    best_first,
    expect,
    expect_again,
    queue,
    sprout,
)
from fortunebook.native.records import UNKNOWN, UNWINNABLE, WINNABLE, Array
from fortunebook.native.toolkit import Stop, inlined, kernel

_CACHED_STATES = 8_000  # a smaller search never waits for memory


@kernel
def _expand(search: Search, boards: Array, parent: int, is_hasty: bool) -> None:
    frontier = search.frontier
    options = search.options
    list_useful_moves(boards[parent], options, is_hasty)
    if frontier.count > _CACHED_STATES:
        for at in range(options.count):
            expect(frontier, hash_after(boards[parent], options.moves[at]))
        for at in range(options.count):
            expect_again(frontier, boards, hash_after(boards[parent], options.moves[at]))
    for at in range(options.count):
        child = sprout(frontier, boards, parent)
        play(child, options.moves[at])
        if admit(frontier, boards, is_same):
            queue(frontier, boards, score(search.estimate, child) if child.left else 0)


@inlined
def finish(search: Search, boards: Array, index: int) -> bool:
    search.won = index
    return boards[index].left == 0


@kernel
def decide(search: Search, stop: Stop) -> int:
    restart(search)
    left = search.frontier.capacity
    is_haste_spent = False  # all hasty passes have the same moves, and one has run out of them
    for nth in range(len(search.passes)):
        this = search.passes[nth]
        if min(this.states, left) <= 0 or (this.is_hasty and is_haste_spent):
            continue
        search.estimate.weights = this.weights
        prepare(search.estimate, search.board)
        ending = best_first(search, finish, _expand, this.is_hasty, min(this.states, left), stop)
        if ending == WON:
            return WINNABLE
        if ending == EXHAUSTED and not this.is_hasty:
            return UNWINNABLE
        is_haste_spent |= ending == EXHAUSTED
        left -= search.frontier.count
    return UNKNOWN
