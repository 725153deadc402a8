"""Finds out, step by step, whether a position is a study, and what kind."""

from fortunebook.games.studies.kernels.board import (
    as_set,
    automatic_move,
    can_be_undone,
    card_of,
    counts_for_par,
    list_moves,
    play,
    target_of,
)
from fortunebook.games.studies.kernels.looks import appeal
from fortunebook.games.studies.kernels.searching import decide, shortest, write_line
from fortunebook.games.studies.records import (
    ALL_OPTIONS,
    CELL,
    FOUNDATION,
    NOTHING,
    Candidate,
    Search,
)
from fortunebook.native.records import UNWINNABLE, WINNABLE
from fortunebook.native.toolkit import Stop, inlined, kernel

_NOWHERE = -1  # as a place


@kernel
def list_first_moves(search: Search, candidate: Candidate) -> None:
    moves = candidate.first_moves
    list_moves(candidate.start, search.rules, moves)
    candidate.movers = 0
    for at in range(moves.count):
        candidate.movers |= as_set(card_of(moves.moves[at]))


@kernel
def find_key(search: Search, candidate: Candidate, stop: Stop) -> bool:
    """Whether it is proven that one card, and no other, can move first and win.

    If not, `candidate.key` is a card that wins or NOTHING, and `search.verdict` is on the others.
    """
    candidate.key = NOTHING
    search.board = candidate.start
    search.verdict = decide(search, ALL_OPTIONS, stop)
    if search.verdict != WINNABLE:
        return False
    candidate.key = card_of(search.choices.moves[0])
    tries = 0
    for at in range(candidate.first_moves.count):
        if card_of(candidate.first_moves.moves[at]) != candidate.key:
            tries |= 1 << at
    search.verdict = decide(search, tries, stop)
    return search.verdict == UNWINNABLE


@kernel
def find_lure(search: Search, candidate: Candidate) -> None:
    """Weigh the first moves, and note the try that looks best."""
    moves = candidate.first_moves
    candidate.lure = -1
    for at in range(moves.count):
        candidate.appeal[at] = appeal(search, candidate.start, moves.moves[at])
        if card_of(moves.moves[at]) == candidate.key:
            continue
        if candidate.lure < 0 or candidate.appeal[at] > candidate.appeal[candidate.lure]:
            candidate.lure = at


@inlined
def _first_moves_of_key(candidate: Candidate, but_to: int) -> int:
    """A set of options."""
    found = 0
    for at in range(candidate.first_moves.count):
        move = candidate.first_moves.moves[at]
        if card_of(move) == candidate.key and target_of(move) != but_to:
            found |= 1 << at
    return found


@inlined
def _take_line(search: Search, candidate: Candidate) -> None:
    write_line(search)
    candidate.line = search.line
    candidate.par = 0
    for at in range(search.choices.count):
        candidate.par += counts_for_par(search.choices.moves[at])


@kernel
def find_line(search: Search, candidate: Candidate, most_par: int, stop: Stop) -> bool:
    """Whether a shortest win was found, with at most that par.

    A key in the cell looks like the point of the study, so it goes there only if that saves a move.
    """
    search.board = candidate.start
    search.verdict = shortest(search, _first_moves_of_key(candidate, _NOWHERE), most_par, stop)
    if search.verdict != WINNABLE:
        return False
    _take_line(search, candidate)
    if target_of(candidate.line.moves[0]) == CELL:
        elsewhere = _first_moves_of_key(candidate, CELL)
        if shortest(search, elsewhere, candidate.par, stop) == WINNABLE:
            _take_line(search, candidate)
    return True


@inlined
def _is_critical(search: Search, candidate: Candidate, move: int, stop: Stop) -> bool:
    """Whether any other card's move loses, unless it can be undone; and some do lose.

    Banking needs no finding, and a move that can be undone decides nothing.
    """
    board, rules, options = candidate.board, search.rules, candidate.options
    if target_of(move) == FOUNDATION or automatic_move(board, rules):
        return False
    if can_be_undone(board, rules, move):
        return False
    list_moves(board, rules, options)
    rivals = 0
    for at in range(options.count):
        other = options.moves[at]
        if card_of(other) != card_of(move) and not can_be_undone(board, rules, other):
            rivals |= 1 << at
    search.board = board
    return rivals != 0 and decide(search, rivals, stop) == UNWINNABLE


@kernel
def find_critical_moves(search: Search, candidate: Candidate, stop: Stop) -> None:
    """Those of the line, after the key."""
    candidate.board = candidate.start
    candidate.critical_moves = 0
    for at in range(candidate.line.count):
        move = candidate.line.moves[at]
        candidate.is_critical[at] = at > 0 and _is_critical(search, candidate, move, stop)
        candidate.critical_moves += candidate.is_critical[at]
        play(candidate.board, move)
