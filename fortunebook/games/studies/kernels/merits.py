"""The tests of the merits, which `records.py` lists. Each kernel gives the set that it finds."""

from fortunebook.games.studies.kernels.board import (
    as_set,
    automatic_move,
    card_of,
    carried_by,
    due,
    host_of,
    is_same_move,
    play,
    target_of,
)
from fortunebook.games.studies.kernels.examining import is_lost_without
from fortunebook.games.studies.kernels.motifs import card_concerned
from fortunebook.games.studies.records import (
    BAIT,
    CASCADE,
    CELL,
    CELL_FIRST,
    CELL_TWICE,
    CENTER,
    CODES,
    EARLY_POINT,
    ECONOMY,
    FINALE,
    FLOURISH,
    FOUNDATION,
    HIDDEN_KEY,
    HOLD,
    LAST_MOTIF,
    LATE_TRAP,
    LONG_TOUR,
    LONG_TRY,
    LOW_FILL,
    NEAR_MISS,
    NOTHING,
    PILES,
    QUIET_START,
    REFUSED_BANK,
    SECOND_IDEA,
    SWEEP,
    TOUR,
    TWO_TIMINGS,
    WASTE,
    Candidate,
    Demands,
    Search,
)
from fortunebook.native.toolkit import Stop, copy, count_bits, inlined, kernel, members

_QUIET_MOVES = 3
_MOVES_BEFORE_A_SWEEP = 5
_LONG_TRY = 4  # cards
_MOST_IDLE = 5  # cards
_INDICES_IN_A_SET = 62

OF_THE_LURE = HIDDEN_KEY | BAIT | LONG_TRY
OF_THE_LINE = (
    NEAR_MISS
    | QUIET_START
    | TOUR
    | LONG_TOUR
    | CELL_FIRST
    | LOW_FILL
    | ECONOMY
    | CELL_TWICE
    | SWEEP
    | FINALE
    | FLOURISH
)
OF_OTHER_MOTIFS = SECOND_IDEA | REFUSED_BANK
OF_THE_HARD_MOVES = CASCADE | LATE_TRAP | TWO_TIMINGS | EARLY_POINT


@kernel
def of_the_lure(search: Search, candidate: Candidate, gain: int) -> int:
    """The merits of the most tempting try, after which at most `gain` cards can be banked."""
    options = candidate.first_moves
    merits = HIDDEN_KEY
    for at in range(options.count):
        is_of_the_key = card_of(options.moves[at]) == candidate.key
        if is_of_the_key and candidate.appeal[at] >= candidate.appeal[candidate.lure]:
            merits = 0
    lure = options.moves[candidate.lure]
    uncovered = as_set(candidate.start.under[card_of(lure)])
    if target_of(lure) == FOUNDATION or uncovered & due(candidate.start, search.rules):
        merits |= BAIT
    if gain >= _LONG_TRY:
        merits |= LONG_TRY
    return merits


@inlined
def _of_a_near_miss(candidate: Candidate) -> int:
    lure = candidate.first_moves.moves[candidate.lure]
    merits = 0
    for at in range(1, candidate.line.count):
        if is_same_move(candidate.line.moves[at], lure):
            merits = NEAR_MISS | FINALE
        elif candidate.is_counted[at]:
            merits &= ~FINALE
    return merits


@inlined
def _moves_before_banking(candidate: Candidate) -> int:
    """How many moves the line makes before it banks a card. Turns count here."""
    count = 0
    for at in range(candidate.line.count):
        target = target_of(candidate.line.moves[at])
        if target == FOUNDATION:
            break
        if candidate.is_counted[at] or target == WASTE:
            count += 1
    return count


@inlined
def _idle_cards(candidate: Candidate) -> int:
    """How many cards no move or try shifts, covers or uncovers."""
    busy = candidate.movers
    copy(candidate.board, candidate.start)
    for at in range(candidate.line.count):
        move = candidate.line.moves[at]
        if target_of(move) != FOUNDATION:
            card = card_of(move)
            busy |= as_set(card) | as_set(host_of(move)) | as_set(candidate.board.under[card])
        play(candidate.board, move)
    return count_bits(candidate.start.left & ~busy)


@inlined
def _longest_tour(candidate: Candidate) -> int:
    """The most moves that one card makes, by itself or in a run."""
    for card in range(CODES):
        candidate.moves_made[card] = 0
    longest = 0
    copy(candidate.board, candidate.start)
    for at in range(candidate.line.count):
        move = candidate.line.moves[at]
        carried = carried_by(candidate.board, card_of(move)) if candidate.is_counted[at] else 0
        for card in members(carried):
            candidate.moves_made[card] += 1
            longest = max(longest, candidate.moves_made[card])
        play(candidate.board, move)
    return longest


@inlined
def _is_a_fill(candidate: Candidate, at: int) -> bool:
    return target_of(candidate.line.moves[at]) == PILES and not candidate.is_counted[at]


@inlined
def _has_a_low_fill(candidate: Candidate) -> bool:
    """Whether the first fill is no King. To wait for a King is the first thing that one tries."""
    for at in range(candidate.line.count):
        if _is_a_fill(candidate, at):
            return candidate.start.left & as_set(card_of(candidate.line.moves[at]) + 1) != 0
    return False


@inlined
def _moves_to_the_cell(candidate: Candidate) -> int:
    count = 0
    for at in range(candidate.line.count):
        count += target_of(candidate.line.moves[at]) == CELL
    return count


@kernel
def _moves_with(search: Search, candidate: Candidate, motif: int) -> int:
    """The set of the indices in the line at which the player makes such a move."""
    found = 0
    board = candidate.board
    copy(candidate.board, candidate.start)
    for at in range(min(candidate.line.count, _INDICES_IN_A_SET)):
        move = candidate.line.moves[at]
        if card_concerned(search, motif, board, move) and not automatic_move(board, search.rules):
            found |= 1 << at
        play(board, move)
    return found


@kernel
def of_the_line(search: Search, candidate: Candidate, demands: Demands) -> int:
    merits = _of_a_near_miss(candidate)
    quiet_moves = _moves_before_banking(candidate)
    if quiet_moves >= _QUIET_MOVES:
        merits |= QUIET_START
    if quiet_moves >= _MOVES_BEFORE_A_SWEEP and quiet_moves + 1 >= candidate.par:
        merits |= SWEEP
    if _moves_to_the_cell(candidate) > 1:
        merits |= CELL_TWICE
    if demands.merits & FLOURISH and _moves_with(search, candidate, demands.flourish):
        merits |= FLOURISH
    tour = _longest_tour(candidate)
    if tour >= demands.tour:
        merits |= TOUR
    if tour > demands.tour:
        merits |= LONG_TOUR
    if target_of(candidate.line.moves[0]) == CELL and not candidate.start.exposed[CENTER]:
        merits |= CELL_FIRST
    if _has_a_low_fill(candidate):
        merits |= LOW_FILL
    if _idle_cards(candidate) <= _MOST_IDLE:
        merits |= ECONOMY
    return merits


@kernel
def of_other_motifs(search: Search, candidate: Candidate, demands: Demands, stop: Stop) -> int:
    merits = REFUSED_BANK if candidate.motif == HOLD else 0
    for motif in range(1, LAST_MOTIF + 1):
        if motif == candidate.motif or not demands.motifs >> motif & 1:
            continue
        to_gain = OF_OTHER_MOTIFS if motif == HOLD else SECOND_IDEA
        if not to_gain & demands.merits & ~merits:
            continue
        if not _moves_with(search, candidate, motif) & ~(1 << candidate.point):
            continue
        if is_lost_without(search, candidate, NOTHING, motif, stop):
            merits |= to_gain
    return merits


@kernel
def of_the_hard_moves(search: Search, candidate: Candidate, tidying: int) -> int:
    merits = CASCADE if tidying <= 1 else 0
    before_the_point = 0
    for at in range(candidate.point):
        before_the_point += candidate.is_counted[at]
    if before_the_point <= 1:
        merits |= EARLY_POINT
    refusals = _moves_with(search, candidate, HOLD)
    has_refused = has_filled_since = False
    for at in range(min(candidate.line.count, _INDICES_IN_A_SET)):
        if _is_a_fill(candidate, at):
            has_filled_since = has_refused
        elif refusals >> at & 1 and (at == 0 or candidate.is_critical[at]):
            if at > 0:
                merits |= LATE_TRAP
            if has_filled_since:
                merits |= TWO_TIMINGS
            has_refused = True
    return merits
