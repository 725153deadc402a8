"""What becomes of each move of a position: the shortest win after it, or why there is none."""

from fortunebook.games.studies.kernels.board import (
    as_set,
    automatic_move,
    counts_for_par,
    due_among,
    list_moves,
    play,
)
from fortunebook.games.studies.kernels.searching import decide, play_out, shortest, write_line
from fortunebook.games.studies.records import (
    ALL_OPTIONS,
    CELL,
    CENTER,
    HIGHEST_PAR,
    MOST_CARDS,
    NOTHING,
    NOWHERE,
    PILES,
    WASTE,
    Board,
    JudgedMove,
    JudgedPosition,
    Rules,
    Search,
)
from fortunebook.native.records import UNWINNABLE, WINNABLE
from fortunebook.native.toolkit import Stop, copy, inlined, kernel, lowest_bit, members


@inlined
def _add(judged: JudgedMove, move: int) -> None:
    play(judged.board, move)
    judged.line.moves[judged.line.count] = move
    judged.line.count += 1


@kernel
def _find_shortest(search: Search, judged: JudgedMove, stop: Stop) -> None:
    """If banking alone wins, the line goes on to the end, unless its order decides the fills."""
    copy(search.board, judged.board)
    if shortest(search, ALL_OPTIONS, HIGHEST_PAR, stop) != WINNABLE:
        return
    later = 0
    for at in range(search.choices.count):
        later += counts_for_par(search.choices.moves[at])
    judged.least = later + counts_for_par(judged.move)
    if later == 0 and not search.rules.forced_fill:
        write_line(search)
        for at in range(search.line.count):
            _add(judged, search.line.moves[at])


@kernel
def _name_the_barrier(lost: Board, rules: Rules, judged: JudgedMove) -> None:
    """Note the card nearest to a top at which a foundation stops for a reason that can be told.

    Either a card that never moves lies over it, or it is reached, and so only the cell stops it.
    """
    wanted = due_among(lost.left & ~judged.banked, rules)
    parked = lost.exposed[CELL] & ~judged.moved
    least_depth = MOST_CARDS
    tops = lost.exposed[PILES] | lost.exposed[CENTER] | lost.exposed[WASTE]
    for card in members(tops):
        depth = 0
        cover = NOTHING
        while card and depth < least_depth:
            is_blocked = rules.cell_blocks and judged.reached & as_set(card) != 0
            if wanted & as_set(card) and (cover or is_blocked):
                least_depth = depth
                judged.wanted = card
                judged.stuck = cover
                if is_blocked and parked:
                    judged.stuck = lowest_bit(parked)
            if judged.moved & as_set(card):
                cover = NOTHING
            elif not cover:
                cover = card
            card = lost.under[card]
            depth += 1


@kernel
def _judge(search: Search, position: JudgedPosition, judged: JudgedMove, stop: Stop) -> None:
    judged.least = NOWHERE
    judged.wanted = judged.stuck = NOTHING
    judged.line.count = 0
    copy(judged.board, position.board)
    move = judged.move
    while move:
        _add(judged, move)
        move = automatic_move(judged.board, search.rules)
    copy(search.board, judged.board)
    judged.verdict = decide(search, ALL_OPTIONS, stop)
    if judged.verdict == WINNABLE:
        _find_shortest(search, judged, stop)
    elif judged.verdict == UNWINNABLE:
        copy(search.board, position.board)
        play(search.board, judged.move)
        if play_out(search, judged, position.most_for_a_barrier, stop):
            _name_the_barrier(search.board, search.rules, judged)


@kernel
def judge_moves(search: Search, position: JudgedPosition, stop: Stop) -> None:
    list_moves(position.board, search.rules, position.options)
    for at in range(position.options.count):
        position.moves[at].move = position.options.moves[at]
        _judge(search, position, position.moves[at], stop)
