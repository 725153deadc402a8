"""Whether a dealt position is a study worth printing. The cheap questions come first."""

from fortunebook.games.studies.kernels.board import (
    advance,
    as_set,
    automatic_move,
    card_of,
    host_of,
    play,
    target_of,
)
from fortunebook.games.studies.kernels.inquiry import (
    find_critical_moves,
    find_key,
    find_line,
    find_lure,
    list_first_moves,
)
from fortunebook.games.studies.kernels.looks import neatness
from fortunebook.games.studies.kernels.searching import explore
from fortunebook.games.studies.records import FOUNDATION, LEAST_MOVERS, Demands, Inquiry, Search
from fortunebook.native.toolkit import Stop, count_bits, inlined, kernel


@inlined
def _key_looks_best(inquiry: Inquiry) -> bool:
    """Whether some move of the key looks as good as the lure, or is of a neater kind."""
    moves = inquiry.first_moves.moves
    for at in range(inquiry.first_moves.count):
        if card_of(moves[at]) == inquiry.key:
            is_neater = neatness(moves[at]) > neatness(moves[inquiry.lure])
            if is_neater or inquiry.appeal[at] >= inquiry.appeal[inquiry.lure]:
                return True
    return False


@inlined
def _cards_moving_after_lure(search: Search, inquiry: Inquiry, stop: Stop) -> int:
    """How many other cards can still move, or be banked, once the lure has been taken."""
    lure = inquiry.first_moves.moves[inquiry.lure]
    search.board = inquiry.start
    advance(search.board, search.rules, lure)
    explore(search, stop)
    banked_at_once = inquiry.start.left ^ search.board.left
    return count_bits((search.reach.moved | banked_at_once) & ~as_set(card_of(lure)))


@inlined
def _idle_cards(inquiry: Inquiry) -> int:
    """Those that only wait to be banked: no move or try shifts, covers or uncovers them."""
    busy = inquiry.movers
    inquiry.board = inquiry.start
    for at in range(inquiry.line.count):
        move = inquiry.line.moves[at]
        if target_of(move) != FOUNDATION:
            card = card_of(move)
            busy |= as_set(card) | as_set(host_of(move)) | as_set(inquiry.board.under[card])
        play(inquiry.board, move)
    return count_bits(inquiry.start.left & ~busy)


@kernel
def is_worth_printing(
    search: Search, inquiry: Inquiry, demands: Demands, number: int, stop: Stop
) -> bool:
    if automatic_move(inquiry.start, search.rules):  # that would be the key
        return False
    list_first_moves(search, inquiry)
    if count_bits(inquiry.movers) < LEAST_MOVERS or not find_key(search, inquiry, stop):
        return False
    find_lure(search, inquiry)
    may_be_obvious = demands.obvious_every > 0 and number % demands.obvious_every == 0
    if _key_looks_best(inquiry) and not may_be_obvious:
        return False
    if _cards_moving_after_lure(search, inquiry, stop) < demands.least_lure_moves:
        return False
    if not find_line(search, inquiry, demands.most_par, stop) or inquiry.par < demands.least_par:
        return False
    if target_of(inquiry.line.moves[0]) == FOUNDATION or _idle_cards(inquiry) > demands.most_idle:
        return False
    find_critical_moves(search, inquiry, stop)
    return inquiry.critical_moves >= demands.least_critical_moves
