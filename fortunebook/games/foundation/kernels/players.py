"""The fallible player by whose effort deals are graded.

It plays as a person with unlimited undo might. It moves a run in one go, banks at once, and
always returns to the position that looked best. Each player has tastes of its own, and misjudges
every position by a random amount.
"""

from fortunebook.games.foundation.kernels.board import (
    are_neighbors,
    count_empty_columns,
    is_next,
    is_same,
    play,
    restart,
)
from fortunebook.games.foundation.kernels.searching import finish, prepare_moves
from fortunebook.games.foundation.records import (
    BANKED,
    CELL,
    CELL_FLOOR,
    CENTER,
    COLUMN_FLOOR,
    COLUMNS,
    FOOL,
    PLACES,
    WORLD,
    Board,
    Player,
    Rules,
    Search,
)
from fortunebook.native.chance import below
from fortunebook.native.frontier import admit, best_first, queue, sprout
from fortunebook.native.records import Array, Chance
from fortunebook.native.toolkit import Stop, inlined, kernel

_MISJUDGMENT = 40  # at most; about two breaks


@kernel
def _about(chance: Chance, usual: int) -> int:
    """From half to one and a half times the usual value."""
    return usual // 2 + below(chance, usual + 1)


@inlined
def _count_covering(player: Player, board: Board, rules: Rules) -> int:
    """How many cards lie on cards that could be banked. Notes how many of those each place has."""
    for card in range(1, FOOL):  # a loop so plain that it takes a few vector operations
        player.is_wanted[card] = board.under[card - 1] == BANKED
    for card in range(FOOL, WORLD + 1):
        player.is_wanted[card] = is_next(board, rules, card)
    covering = 0
    for place in range(PLACES):
        card, above, wanted = board.top[place], 0, 0
        while card < COLUMN_FLOOR:
            covering += above * player.is_wanted[card]
            wanted += player.is_wanted[card]
            card, above = board.under[card], above + 1
        player.wanted[place] = wanted
    return covering


@inlined
def _judge(player: Player, board: Board, covering: int) -> int:
    return (
        player.card * board.left
        + player.covering * covering
        + player.a_break * board.breaks
        + player.center * (board.top[CENTER] < COLUMN_FLOOR)
        + player.cell * (board.top[CELL] != CELL_FLOOR)
        + player.column * (COLUMNS + 1 - count_empty_columns(board))
    )


@inlined
def _move_run(board: Board, rules: Rules, source: int, target: int) -> int:
    """Move a card, and after it those that can follow. Returns how many moved."""
    takes_runs = target < CENTER or (target == CENTER and rules.center_floor == COLUMN_FLOOR)
    moved = 0
    while moved == 0 or (takes_runs and are_neighbors(board.top[source], board.top[target])):
        play(board, rules, source, target)
        moved += 1
    return moved


@kernel
def _expand(search: Search, boards: Array, parent: int, player: Player) -> None:
    frontier, options = search.frontier, search.options
    prepare_moves(search, boards[parent])
    covering = _count_covering(player, boards[parent], search.rules)
    for move in range(options.count):
        source, target = options.source[move], options.target[move]
        child = sprout(frontier, boards, parent)
        moved = _move_run(child, search.rules, source, target)
        if admit(frontier, boards, is_same):
            change = moved * (player.wanted[target] - player.wanted[source])
            score = _judge(player, child, covering + change) + below(player.chance, _MISJUDGMENT)
            queue(frontier, boards, score >> 3 if child.left else 0)


@kernel
def attempt(search: Search, player: Player, patience: int, stop: Stop) -> int:
    """How a new player's search from the start ends. Its effort is the frontier's count."""
    player.card = _about(player.chance, 5)
    player.covering = _about(player.chance, 6)
    player.a_break = _about(player.chance, 20)
    player.center = _about(player.chance, 20)
    player.cell = _about(player.chance, 35)
    player.column = _about(player.chance, 12)
    restart(search)
    return best_first(search, finish, _expand, player, patience, stop)
