"""The fallible player by whose effort deals are graded.

It plays as a person with unlimited undo might. It moves a run in one go, banks at once, and
always returns to the position that looked best. Each player has weights of its own, and misjudges
every position by a random amount.
"""

from fortunebook.games.foundation.kernels.board import (
    are_neighbors,
    count_empty_columns,
    play,
    restart,
    waiting_goal,
)
from fortunebook.games.foundation.kernels.searching import finish, prepare_moves
from fortunebook.games.foundation.records import (
    CELL,
    CELL_FLOOR,
    CENTER,
    CODES,
    COLUMN_FLOOR,
    COLUMNS,
    FOUNDATIONS,
    PLACES,
    Board,
    Player,
    Rules,
    Search,
)
from fortunebook.native.frontier import admit, best_first, queue, sprout
from fortunebook.native.randomness import about, below
from fortunebook.native.records import Array
from fortunebook.native.toolkit import Stop, inlined, kernel, only_if

_MISJUDGMENT = 40  # at most; about two breaks
_GRAIN_BITS = 3  # the queue ignores so many low bits of a score
_COUNT_BITS = 4  # that a note has for each place
_COVERING = _COUNT_BITS * PLACES  # the lowest bit of a note's count of covering cards
_NO_NOTE = -1


@kernel
def _note(player: Player, board: Board, rules: Rules) -> int:
    """Two counts in one word: how many wanted cards each place has, and above those, how many cards
    lie on wanted ones. Most moves change only the second, and by a simple sum."""
    for card in range(CODES):
        player.is_wanted[card] = False
    for foundation in range(FOUNDATIONS):
        player.is_wanted[board.due[foundation]] = True
    player.is_wanted[waiting_goal(board, rules)] = False
    note = 0
    for place in range(PLACES):
        card = board.top[place]
        worth = 1 << _COUNT_BITS * place
        while card < COLUMN_FLOOR:
            note += only_if(player.is_wanted[card], worth)
            card = board.under[card]
            worth += 1 << _COVERING
    return note


@inlined
def _wanted_at(note: int, place: int) -> int:
    return (note >> _COUNT_BITS * place) & (2**_COUNT_BITS - 1)


@inlined
def _judge(player: Player, board: Board, covering: int) -> int:
    return (
        player.card * board.left
        + player.covering * covering
        + player.a_break * board.breaks
        + only_if(board.top[CENTER] < COLUMN_FLOOR, player.center)
        + only_if(board.top[CELL] != CELL_FLOOR, player.cell)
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


@inlined
def _looks_same(board: Board, other: Board) -> bool:
    """A player proves nothing, so it may trust the part of the hash that the table compares."""
    return True


@kernel
def _expand(search: Search, boards: Array, parent: int, player: Player) -> None:
    frontier, options = search.frontier, search.options
    board, note = boards[parent], player.notes[parent]
    prepare_moves(search, board)
    for move in range(options.count):
        source, target = options.source[move], options.target[move]
        child = sprout(frontier, boards, parent)
        moved = _move_run(child, search.rules, source, target)
        if admit(frontier, boards, _looks_same):
            if note == _NO_NOTE:
                note = _note(player, board, search.rules)
            uncovered, covered = _wanted_at(note, source), _wanted_at(note, target)
            after = note + (moved * (covered - uncovered) << _COVERING)
            may_move_wanted = (uncovered > 0) & (board.top[CELL] != CELL_FLOOR)
            is_stale = may_move_wanted | (child.left < board.left)
            player.notes[frontier.count - 1] = _NO_NOTE if is_stale else after
            score = _judge(player, child, after >> _COVERING) + below(player.chance, _MISJUDGMENT)
            queue(frontier, boards, score >> _GRAIN_BITS if child.left else 0)


@kernel
def attempt(search: Search, player: Player, patience: int, stop: Stop) -> int:
    """How a new player's search from the start ends. Its effort is the frontier's count."""
    player.card = about(player.chance, 5)
    player.covering = about(player.chance, 6)
    player.a_break = about(player.chance, 20)
    player.center = about(player.chance, 20)
    player.cell = about(player.chance, 35)
    player.column = about(player.chance, 12)
    player.notes[0] = _NO_NOTE
    restart(search)
    return best_first(search, finish, _expand, player, patience, stop)
