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
    Fork,
    Outcome,
    Rules,
    Search,
)
from fortunebook.native.records import UNWINNABLE, WINNABLE
from fortunebook.native.toolkit import Stop, copy, inlined, kernel, lowest_bit


@inlined
def _add(outcome: Outcome, move: int) -> None:
    play(outcome.board, move)
    outcome.line.moves[outcome.line.count] = move
    outcome.line.count += 1


@kernel
def _find_shortest(search: Search, outcome: Outcome, stop: Stop) -> None:
    """If banking alone wins, the line goes on to the end, unless its order decides the fills."""
    copy(search.board, outcome.board)
    if shortest(search, ALL_OPTIONS, HIGHEST_PAR, stop) != WINNABLE:
        return
    later = 0
    for at in range(search.choices.count):
        later += counts_for_par(search.choices.moves[at])
    outcome.least = later + counts_for_par(outcome.move)
    if later == 0 and not search.rules.forced_fill:
        write_line(search)
        for at in range(search.line.count):
            _add(outcome, search.line.moves[at])


@kernel
def _name_the_barrier(lost: Board, rules: Rules, outcome: Outcome) -> None:
    """Of the cards at which the foundations stop, the one with the fewest on it that has a reason.

    Either a card that never moves lies over it, or it is reached, and so only the cell stops it.
    """
    wanted = due_among(lost.left & ~outcome.banked, rules)
    parked = lost.exposed[CELL] & ~outcome.moved
    least_depth = MOST_CARDS
    tops = lost.exposed[PILES] | lost.exposed[CENTER] | lost.exposed[WASTE]
    while tops:
        card, depth, cover = lowest_bit(tops), 0, NOTHING
        while card and depth < least_depth:
            is_blocked = rules.cell_blocks and outcome.reached & as_set(card) != 0
            if wanted & as_set(card) and (cover or is_blocked):
                least_depth = depth
                outcome.wanted = card
                outcome.stuck = cover
                if is_blocked and parked:
                    outcome.stuck = lowest_bit(parked)
            if outcome.moved & as_set(card):
                cover = NOTHING
            elif not cover:
                cover = card
            card, depth = lost.under[card], depth + 1
        tops &= tops - 1


@kernel
def _judge(search: Search, fork: Fork, outcome: Outcome, stop: Stop) -> None:
    outcome.least = NOWHERE
    outcome.wanted = outcome.stuck = NOTHING
    outcome.line.count = 0
    copy(outcome.board, fork.board)
    move = outcome.move
    while move:
        _add(outcome, move)
        move = automatic_move(outcome.board, search.rules)
    copy(search.board, outcome.board)
    outcome.verdict = decide(search, ALL_OPTIONS, stop)
    if outcome.verdict == WINNABLE:
        _find_shortest(search, outcome, stop)
    elif outcome.verdict == UNWINNABLE:
        copy(search.board, fork.board)
        play(search.board, outcome.move)
        if play_out(search, outcome, fork.most_for_a_barrier, stop):
            _name_the_barrier(search.board, search.rules, outcome)


@kernel
def judge_moves(search: Search, fork: Fork, stop: Stop) -> None:
    list_moves(fork.board, search.rules, fork.options)
    for at in range(fork.options.count):
        fork.outcomes[at].move = fork.options.moves[at]
        _judge(search, fork, fork.outcomes[at], stop)
