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
from fortunebook.games.studies.kernels.examining import (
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
    Candidate,
    Demands,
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
def _has_chained_builds(candidate: Candidate, rules: Rules) -> bool:
    """Whether a card can be built on one that can be built itself. Habit takes the higher first.

    Where cards build both ways, every build could be reversed, and there is no such habit.
    """
    if rules.builds_up:
        return False
    builders = hosts = 0
    for at in range(candidate.first_moves.count):
        move = candidate.first_moves.moves[at]
        if target_of(move) == PILES and host_of(move):
            builders |= as_set(card_of(move))
            hosts |= as_set(host_of(move))
    return builders & hosts != 0


@inlined
def _key_looks_best(candidate: Candidate) -> bool:
    """Whether some move of the key looks as good as the lure, or is of a neater kind."""
    moves = candidate.first_moves.moves
    for at in range(candidate.first_moves.count):
        if card_of(moves[at]) == candidate.key:
            is_neater = neatness(moves[at]) > neatness(moves[candidate.lure])
            if is_neater or candidate.appeal[at] >= candidate.appeal[candidate.lure]:
                return True
    return False


@inlined
def _key_promises_most(search: Search, candidate: Candidate) -> bool:
    """Whether one who looks two moves ahead would find the key."""
    of_key = of_tries = _HOPELESS
    for at in range(candidate.first_moves.count):
        move = candidate.first_moves.moves[at]
        if card_of(move) == candidate.key:
            of_key = max(of_key, promise(search, candidate.start, move))
        else:
            of_tries = max(of_tries, promise(search, candidate.start, move))
    return of_key >= of_tries


@inlined
def _idle_cards(candidate: Candidate) -> int:
    """Those that only wait to be banked: no move or try shifts, covers or uncovers them."""
    busy = candidate.movers
    candidate.board = candidate.start
    for at in range(candidate.line.count):
        move = candidate.line.moves[at]
        if target_of(move) != FOUNDATION:
            card = card_of(move)
            busy |= as_set(card) | as_set(host_of(move)) | as_set(candidate.board.under[card])
        play(candidate.board, move)
    return count_bits(candidate.start.left & ~busy)


@inlined
def _early_gain(candidate: Candidate) -> int:
    """How many cards the line banks in its first few moves."""
    banked = 0
    for at in range(candidate.line.count):
        banked += target_of(candidate.line.moves[at]) == FOUNDATION
        if at + 1 - banked > _EARLY_MOVES:
            break
    return banked


@kernel
def is_worth_printing(search: Search, candidate: Candidate, demands: Demands, stop: Stop) -> bool:
    if _starts_with_banking(candidate.start, search.rules):
        return False
    list_first_moves(search, candidate)
    if count_bits(candidate.movers) < LEAST_MOVERS:
        return False
    if _has_chained_builds(candidate, search.rules) and not demands.allows_chained_builds:
        return False
    if not find_key(search, candidate, stop):
        return False
    find_lure(search, candidate)
    if _key_looks_best(candidate):
        return False
    if demands.sees_two_moves and _key_promises_most(search, candidate):
        return False
    if (
        not find_line(search, candidate, demands.most_par, stop)
        or candidate.par < demands.least_par
    ):
        return False
    if (
        target_of(candidate.line.moves[0]) == FOUNDATION
        or _idle_cards(candidate) > demands.most_idle
    ):
        return False
    if _early_gain(candidate) > demands.most_early_gain:
        return False
    find_critical_moves(search, candidate, stop)
    return candidate.critical_moves >= demands.least_critical_moves
