"""How far a position falls short of a study worth printing. The composer climbs toward none.

The cheap questions come first, and the rest are not asked once the shortfall is too large.
"""

from fortunebook.games.studies.kernels import merits
from fortunebook.games.studies.kernels.board import (
    as_set,
    automatic_move,
    card_of,
    is_build,
    source_of,
    target_of,
)
from fortunebook.games.studies.kernels.examining import (
    count_rivals,
    find_a_winner,
    find_critical_moves,
    find_line,
    find_lure,
    find_point,
    is_lost_without,
    is_the_only_first_move,
    list_first_moves,
)
from fortunebook.games.studies.kernels.player import play_games
from fortunebook.games.studies.kernels.searching import decide, fewest_cards_left
from fortunebook.games.studies.records import (
    CELL,
    CENTER,
    FOUNDATION,
    GAMES_PLAYED,
    LEAST_MOVERS,
    NOTHING,
    Candidate,
    Demands,
    Options,
    Search,
)
from fortunebook.native.toolkit import Stop, copy, count_bits, inlined, kernel, outside

# What each fault adds to the shortfall. They were tuned for the time to find a study.
_UNSOUND = 100  # it is no study with the motif. All the smaller faults together seldom reach this
_NO_WIN = 40
_NO_MOTIF = 25
_RIVAL = 10  # for each other card that can move first and win
_FAULT = 12  # any other, or for each move that is missing or too many
SLIGHT = 5  # for each card or merit that is missing or too many

_MOST_TIDYING = 3  # moves after the last hard one
_SPARE_PAR = 2  # a line that is longer than wanted by more than this is not looked for


@inlined
def _has_a_build(options: Options, of_cards: int) -> bool:
    is_found = False
    for at in range(options.count):
        move = options.moves[at]
        is_found |= is_build(move) and as_set(card_of(move)) & of_cards != 0
    return is_found


@inlined
def _has_the_form(search: Search, candidate: Candidate, demands: Demands) -> bool:
    list_first_moves(search, candidate)
    if demands.key_builds and not _has_a_build(candidate.first_moves, candidate.movers):
        return False
    has_movers = count_bits(candidate.movers) >= LEAST_MOVERS
    return has_movers and not automatic_move(candidate.start, search.rules)


@inlined
def _unsoundness(
    search: Search, candidate: Candidate, demands: Demands, allowed: int, stop: Stop
) -> int:
    """How far the candidate is from being a study that cannot be won without its motif."""
    candidate.key = NOTHING
    if not _has_the_form(search, candidate, demands):
        return _UNSOUND + 2 * _NO_WIN
    if not find_a_winner(search, candidate, stop):
        return _UNSOUND + _NO_WIN
    shortfall = 0
    if demands.key_builds and not _has_a_build(candidate.first_moves, as_set(candidate.key)):
        shortfall = _RIVAL
    if shortfall and _UNSOUND + shortfall > allowed:
        return _UNSOUND + shortfall
    if not is_lost_without(search, candidate, NOTHING, candidate.motif, stop):
        shortfall += _NO_MOTIF
        if _UNSOUND + shortfall > allowed:
            return _UNSOUND + shortfall
    worth_counting = max(allowed - _UNSOUND - shortfall, 0) // _RIVAL + 1
    shortfall += _RIVAL * count_rivals(search, candidate, worth_counting, stop)
    return _UNSOUND + shortfall if shortfall else 0


@inlined
def _lure_gain(search: Search, candidate: Candidate, stop: Stop) -> int:
    """The most cards that can be banked after the most tempting try."""
    copy(search.board, candidate.start)
    decide(search, 1 << candidate.lure, stop)
    return count_bits(candidate.start.left) - fewest_cards_left(search)


@inlined
def _faults_of_the_line(candidate: Candidate, demands: Demands) -> int:
    key = candidate.line.moves[0]
    faults = outside(candidate.par, demands.least_par, demands.most_par)
    only_shifts = source_of(key) in (CENTER, CELL) and target_of(key) in (CENTER, CELL)
    is_of_its_kind = demands.any_key or demands.key_builds == is_build(key)
    if (
        target_of(key) == FOUNDATION
        or (only_shifts and not demands.key_may_shift)
        or not is_of_its_kind
    ):
        faults += 2
    return _FAULT * faults


@inlined
def _tidying(candidate: Candidate) -> int:
    """The moves after the point and the last critical move."""
    count = 0
    for at in range(candidate.point + 1, candidate.line.count):
        count = 0 if candidate.is_critical[at] else count + candidate.is_counted[at]
    return count


@inlined
def _with_merits(candidate: Candidate, demands: Demands, tested: int, found: int) -> int:
    """Note some more merits, and give the shortfall for all that are lacking so far."""
    candidate.lacking |= demands.merits & tested & ~found
    lacking = count_bits(candidate.lacking) + count_bits(candidate.lacking & demands.prized)
    return SLIGHT * max(lacking - demands.most_lacking, 0)


@kernel
def shortfall_of(
    search: Search, candidate: Candidate, demands: Demands, allowed: int, stop: Stop
) -> int:
    """The shortfall, which is 0 if every demand is met. Past `allowed`, it is a lower bound."""
    cards = count_bits(candidate.start.left)
    faults = SLIGHT * outside(cards, demands.least_cards, demands.most_cards)
    if faults > allowed:
        return faults
    unsoundness = _unsoundness(search, candidate, demands, allowed, stop)
    if unsoundness:
        return unsoundness

    candidate.lacking = 0
    find_lure(search, candidate)
    gain = _lure_gain(search, candidate, stop)
    faults += SLIGHT * max(demands.least_lure_gain - gain, 0)
    found = merits.of_the_lure(search, candidate, gain)
    dullness = _with_merits(candidate, demands, merits.OF_THE_LURE, found)
    if faults + dullness > allowed:
        return faults + dullness

    if not find_line(search, candidate, demands.most_par + _SPARE_PAR, stop):
        return _UNSOUND
    faults += _faults_of_the_line(candidate, demands)
    found = merits.of_the_line(search, candidate, demands)
    dullness = _with_merits(candidate, demands, merits.OF_THE_LINE, found)
    if faults + dullness > allowed:
        return faults + dullness

    if not find_point(search, candidate, stop):
        return _UNSOUND
    found = merits.of_other_motifs(search, candidate, demands, stop)
    dullness = _with_merits(candidate, demands, merits.OF_OTHER_MOTIFS, found)
    if faults + dullness > allowed:
        return faults + dullness

    if not is_the_only_first_move(search, candidate, stop):
        faults += _FAULT
    find_critical_moves(search, candidate, stop)
    tidying = _tidying(candidate)
    faults += _FAULT * max(tidying - _MOST_TIDYING, 0)
    found = merits.of_the_hard_moves(search, candidate, tidying)
    dullness = _with_merits(candidate, demands, merits.OF_THE_HARD_MOVES, found)
    if faults + dullness:
        return faults + dullness + 1  # the games take long, and are not played yet

    candidate.most_wins = min(demands.most_wins + SLIGHT, GAMES_PLAYED)
    play_games(search, candidate)
    return min(outside(candidate.wins, demands.least_wins, demands.most_wins), SLIGHT)
