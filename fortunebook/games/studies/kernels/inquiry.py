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
from fortunebook.games.studies.kernels.searching import (
    decide,
    decide_among,
    shortest,
    write_line,
)
from fortunebook.games.studies.records import (
    CELL,
    FOUNDATION,
    NOTHING,
    Inquiry,
    Search,
)
from fortunebook.native.records import UNWINNABLE, WINNABLE
from fortunebook.native.toolkit import Stop, inlined, kernel

_NOWHERE = -1  # as a place


@kernel
def list_first_moves(search: Search, inquiry: Inquiry) -> None:
    moves = inquiry.first_moves
    list_moves(inquiry.start, search.rules, moves)
    inquiry.movers = 0
    for at in range(moves.count):
        inquiry.movers |= as_set(card_of(moves.moves[at]))


@kernel
def find_key(search: Search, inquiry: Inquiry, stop: Stop) -> bool:
    """Whether it is proven that one card, and no other, can move first and win.

    If not, `inquiry.key` is a card that wins or NOTHING, and `search.verdict` is on the others.
    """
    inquiry.key = NOTHING
    search.board = inquiry.start
    search.verdict = decide(search, stop)
    if search.verdict != WINNABLE:
        return False
    inquiry.key = card_of(search.choices.moves[0])
    tries = 0
    for at in range(inquiry.first_moves.count):
        if card_of(inquiry.first_moves.moves[at]) != inquiry.key:
            tries |= 1 << at
    search.verdict = decide_among(search, tries, stop)
    return search.verdict == UNWINNABLE


@kernel
def find_lure(search: Search, inquiry: Inquiry) -> None:
    """Weigh the first moves, and note the try that looks best."""
    moves = inquiry.first_moves
    inquiry.lure = -1
    for at in range(moves.count):
        inquiry.appeal[at] = appeal(search, inquiry.start, moves.moves[at])
        if card_of(moves.moves[at]) == inquiry.key:
            continue
        if inquiry.lure < 0 or inquiry.appeal[at] > inquiry.appeal[inquiry.lure]:
            inquiry.lure = at


@inlined
def _first_moves_of_key(inquiry: Inquiry, but_to: int) -> int:
    """A set of options."""
    found = 0
    for at in range(inquiry.first_moves.count):
        move = inquiry.first_moves.moves[at]
        if card_of(move) == inquiry.key and target_of(move) != but_to:
            found |= 1 << at
    return found


@inlined
def _take_line(search: Search, inquiry: Inquiry) -> None:
    write_line(search)
    inquiry.line = search.line
    inquiry.par = 0
    for at in range(search.choices.count):
        inquiry.par += counts_for_par(search.choices.moves[at])


@kernel
def find_line(search: Search, inquiry: Inquiry, most_par: int, stop: Stop) -> bool:
    """Whether a shortest win was found, with at most that par.

    A key in the cell looks like the point of the study, so it goes there only if that saves a move.
    """
    search.board = inquiry.start
    search.verdict = shortest(search, _first_moves_of_key(inquiry, _NOWHERE), most_par, stop)
    if search.verdict != WINNABLE:
        return False
    _take_line(search, inquiry)
    if target_of(inquiry.line.moves[0]) == CELL:
        elsewhere = _first_moves_of_key(inquiry, CELL)
        if shortest(search, elsewhere, inquiry.par, stop) == WINNABLE:
            _take_line(search, inquiry)
    return True


@inlined
def _is_critical(search: Search, inquiry: Inquiry, move: int, stop: Stop) -> bool:
    """Whether any other card's move loses, unless it can be undone; and some do lose.

    Banking needs no finding, and a move that can be undone decides nothing.
    """
    board, rules, options = inquiry.board, search.rules, inquiry.options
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
    return rivals != 0 and decide_among(search, rivals, stop) == UNWINNABLE


@kernel
def find_critical_moves(search: Search, inquiry: Inquiry, stop: Stop) -> None:
    """Those of the line, after the key."""
    inquiry.board = inquiry.start
    inquiry.critical_moves = 0
    for at in range(inquiry.line.count):
        move = inquiry.line.moves[at]
        inquiry.is_critical[at] = at > 0 and _is_critical(search, inquiry, move, stop)
        inquiry.critical_moves += inquiry.is_critical[at]
        play(inquiry.board, move)
