"""The fallible player by whose losses deals are graded.

It moves a run in one go, and goes on from the position that looks best of all that it has seen.
To go back to an earlier one is a *retreat*, and it gives up after a few of those. Each player has
weights and patience of its own, and misjudges every position by a random amount.
"""

from fortunebook.games.freecell.kernels.board import (
    due_after,
    empty_columns,
    free_cells,
    goes_on,
    is_same,
    play,
    restart,
)
from fortunebook.games.freecell.kernels.moves import list_moves
from fortunebook.games.freecell.kernels.searching import finish
from fortunebook.games.freecell.records import (
    COLUMNS,
    DEALT,
    PLACES,
    Board,
    Grading,
    Player,
    Search,
)
from fortunebook.native.frontier import WON, admit, best_first, queue, sprout
from fortunebook.native.randomness import about, below
from fortunebook.native.records import Array
from fortunebook.native.toolkit import Stop, count_bits, inlined, kernel

_MISJUDGMENT = 40  # at most; about two breaks
_GRAIN = 8  # the queue tells apart scores that differ by so much
_RETREATS = 24  # that the usual player makes
_MOST_POSITIONS = 4_000  # that any player looks at


@inlined
def _judge(player: Player, board: Board) -> int:
    due = due_after(board.banked)
    breaks = covering = 0
    for column in range(COLUMNS):
        card = board.top[column]
        depth = 0
        while card < DEALT:
            under = board.under[card]
            if under < DEALT and not goes_on(card, under):
                breaks += 1
            if due >> card & 1:
                covering += depth
            card = under
            depth += 1
    return (
        player.card * board.left
        + player.covering * covering
        + player.a_break * breaks
        + player.cell * (PLACES - COLUMNS - count_bits(free_cells(board)))
        + player.column * (COLUMNS - count_bits(empty_columns(board)))
    )


@kernel
def _expand(search: Search, boards: Array, parent: int, player: Player) -> None:
    frontier = search.frontier
    options = search.options
    if parent < player.newest:
        player.retreats -= 1
    if player.retreats < 0:
        return
    player.newest = frontier.count
    list_moves(boards[parent], options)
    for move in range(options.count):
        child = sprout(frontier, boards, parent)
        play(child, options.moves[move])
        if admit(frontier, boards, is_same):
            score = _judge(player, child) + below(player.chance, _MISJUDGMENT)
            queue(frontier, boards, score // _GRAIN if child.left else 0)


@kernel
def wins(search: Search, grading: Grading, seed: int, stop: Stop) -> bool:
    """Whether the player that this seed makes wins from the start."""
    player = grading.player
    player.chance.state = seed
    player.card = about(player.chance, 8)
    player.covering = about(player.chance, 7)
    player.a_break = about(player.chance, 20)
    player.cell = about(player.chance, 14)
    player.column = about(player.chance, 18)
    player.retreats = about(player.chance, _RETREATS)
    player.newest = 0
    restart(search)
    return best_first(search, finish, _expand, player, _MOST_POSITIONS, stop) == WON
