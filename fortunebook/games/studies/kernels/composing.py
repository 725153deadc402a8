"""Whether a dealt position is a study worth printing. The cheap questions come first."""

from fortunebook.games.studies.kernels.board import (
    as_set,
    automatic_move,
    bankable,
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
from fortunebook.games.studies.kernels.looks import neatness, promise
from fortunebook.games.studies.records import (
    FOUNDATION,
    LEAST_MOVERS,
    NOTHING,
    PILES,
    Board,
    Demands,
    Inquiry,
    Rules,
    Search,
)
from fortunebook.native.toolkit import Stop, count_bits, inlined, kernel

_EARLY_MOVES = 3
_HOPELESS = -10_000  # less than any move promises


@inlined
def _starts_with_banking(start: Board, rules: Rules) -> bool:
    """Banking that does no harm would be the key. Except where fills are forced, it seldom does."""
    if not rules.forced_fill and bankable(start, rules, PILES):
        return True
    return automatic_move(start, rules) != NOTHING


@inlined
def _has_a_ladder(inquiry: Inquiry, rules: Rules) -> bool:
    """Whether a card can be built on one that can be built itself. Habit takes the higher first.

    Where cards build both ways, every build could be reversed, and there is no such habit.
    """
    if rules.builds_up:
        return False
    builders = hosts = 0
    for at in range(inquiry.first_moves.count):
        move = inquiry.first_moves.moves[at]
        if target_of(move) == PILES and host_of(move):
            builders |= as_set(card_of(move))
            hosts |= as_set(host_of(move))
    return builders & hosts != 0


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
def _key_promises_most(search: Search, inquiry: Inquiry) -> bool:
    """Whether one who looks two moves ahead would find the key."""
    of_key = of_tries = _HOPELESS
    for at in range(inquiry.first_moves.count):
        move = inquiry.first_moves.moves[at]
        if card_of(move) == inquiry.key:
            of_key = max(of_key, promise(search, inquiry.start, move))
        else:
            of_tries = max(of_tries, promise(search, inquiry.start, move))
    return of_key >= of_tries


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


@inlined
def _early_gain(inquiry: Inquiry) -> int:
    """How many cards the line banks in its first few moves."""
    banked = 0
    for at in range(inquiry.line.count):
        banked += target_of(inquiry.line.moves[at]) == FOUNDATION
        if at + 1 - banked > _EARLY_MOVES:
            break
    return banked


@kernel
def is_worth_printing(search: Search, inquiry: Inquiry, demands: Demands, stop: Stop) -> bool:
    if _starts_with_banking(inquiry.start, search.rules):
        return False
    list_first_moves(search, inquiry)
    if count_bits(inquiry.movers) < LEAST_MOVERS:
        return False
    if _has_a_ladder(inquiry, search.rules) and not demands.allows_ladders:
        return False
    if not find_key(search, inquiry, stop):
        return False
    find_lure(search, inquiry)
    if _key_looks_best(inquiry):
        return False
    if demands.sees_two_moves and _key_promises_most(search, inquiry):
        return False
    if not find_line(search, inquiry, demands.most_par, stop) or inquiry.par < demands.least_par:
        return False
    if target_of(inquiry.line.moves[0]) == FOUNDATION or _idle_cards(inquiry) > demands.most_idle:
        return False
    if _early_gain(inquiry) > demands.most_early_gain:
        return False
    find_critical_moves(search, inquiry, stop)
    return inquiry.critical_moves >= demands.least_critical_moves
