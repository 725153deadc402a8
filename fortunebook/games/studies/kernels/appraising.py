"""How far a position falls short of a study worth printing. The composer climbs toward none.

The cheap questions come first, and the rest are not asked once the shortfall is too large.
"""

from fortunebook.games.studies.kernels.board import (
    as_set,
    automatic_move,
    card_of,
    counts_for_par,
    host_of,
    is_build,
    play,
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
    moves_of,
)
from fortunebook.games.studies.kernels.player import play_games
from fortunebook.games.studies.kernels.searching import decide, fewest_cards_left
from fortunebook.games.studies.records import (
    FOUNDATION,
    GAMES_PLAYED,
    LEAST_MOVERS,
    NOTHING,
    Candidate,
    Demands,
    Search,
)
from fortunebook.native.toolkit import Stop, count_bits, inlined, kernel

# What each fault adds to the shortfall. They were tuned for the time to find a study.
_UNSOUND = 100  # it is no study with the motif. All the smaller faults together seldom reach this
_NO_WIN = 40
_NO_MOTIF = 25
_RIVAL = 10  # for each other card that can move first and win
_FAULT = 12  # any other, or for each move that is missing or too many
_SLIGHT = 5  # for each card that is missing or too many
_GAME = 1  # for each game that the simulated player wins too many or too few

_MOST_TIDYING = 3  # moves after the last hard one
_SPARE_PAR = 3  # a line that is longer than wanted by more than this is not looked for


@inlined
def _outside(value: int, least: int, most: int) -> int:
    return max(least - value, value - most, 0)


@inlined
def _unsoundness(search: Search, candidate: Candidate, allowed: int, stop: Stop) -> int:
    """0 for a study that cannot be won without its motif."""
    candidate.key = NOTHING
    list_first_moves(search, candidate)
    is_in_the_form = count_bits(candidate.movers) >= LEAST_MOVERS
    if not is_in_the_form or automatic_move(candidate.start, search.rules):
        return _UNSOUND + 2 * _NO_WIN
    if not find_a_winner(search, candidate, stop):
        return _UNSOUND + _NO_WIN
    shortfall = 0
    if not is_lost_without(search, NOTHING, candidate.motif, stop):
        shortfall = _NO_MOTIF
        if _UNSOUND + shortfall > allowed:
            return _UNSOUND + shortfall
    worth_counting = max(allowed - _UNSOUND - shortfall, 0) // _RIVAL + 1
    shortfall += _RIVAL * count_rivals(search, candidate, worth_counting, stop)
    return _UNSOUND + shortfall if shortfall else 0


@inlined
def _lure_gain(search: Search, candidate: Candidate, stop: Stop) -> int:
    """The most cards that can be banked after the most tempting try."""
    search.board = candidate.start
    decide(search, 1 << candidate.lure, stop)
    return count_bits(candidate.start.left) - fewest_cards_left(search)


@inlined
def _key_looks_best(candidate: Candidate) -> bool:
    of_the_key = moves_of(candidate.first_moves, candidate.key)
    for at in range(candidate.first_moves.count):
        if of_the_key >> at & 1 and candidate.appeal[at] >= candidate.appeal[candidate.lure]:
            return True
    return False


@inlined
def _count(candidate: Candidate, start: int, end: int) -> int:
    """The moves that count for par, in this part of the line. A fill follows a move at once."""
    count = 0
    for at in range(start, end):
        count += candidate.is_counted[at]
    return count


@inlined
def _faults_of_the_line(search: Search, candidate: Candidate, demands: Demands) -> int:
    busy = candidate.movers  # the cards that some move shifts, covers or uncovers
    second_moves = 0
    early_gain = 0
    board = candidate.board
    candidate.board = candidate.start
    for at in range(candidate.line.count):
        move = candidate.line.moves[at]
        card = card_of(move)
        is_chosen = not automatic_move(board, search.rules)
        candidate.is_counted[at] = is_chosen and counts_for_par(move)
        if target_of(move) != FOUNDATION:
            busy |= as_set(card) | as_set(host_of(move)) | as_set(board.under[card])
        elif at < candidate.point:
            early_gain += 1
        if candidate.is_counted[at]:
            second_moves += board.moved & as_set(card) != 0
        play(board, move)
    idle = count_bits(candidate.start.left & ~busy)
    approach = _count(candidate, 0, candidate.point)

    shortfall = _SLIGHT * max(idle - demands.most_idle, 0)
    shortfall += _SLIGHT * max(early_gain - demands.most_early_gain, 0)
    shortfall += _FAULT * max(demands.least_second_moves - second_moves, 0)
    return shortfall + _FAULT * _outside(approach, demands.least_approach, demands.most_approach)


@inlined
def _faults_of_the_key(candidate: Candidate, demands: Demands) -> int:
    key = candidate.line.moves[0]
    is_of_its_kind = demands.any_key or demands.key_builds == is_build(key)
    return 0 if is_of_its_kind and target_of(key) != FOUNDATION else 2 * _FAULT


@inlined
def _faults_of_the_ending(candidate: Candidate, demands: Demands) -> int:
    last_hard_move = candidate.point
    for at in range(candidate.point, candidate.line.count):
        if candidate.is_critical[at]:
            last_hard_move = at
    tidying = _count(candidate, last_hard_move + 1, candidate.line.count)
    too_few = max(demands.least_critical_moves - candidate.critical_moves, 0)
    return _FAULT * (too_few + max(tidying - _MOST_TIDYING, 0))


@kernel
def shortfall_of(
    search: Search, candidate: Candidate, demands: Demands, allowed: int, stop: Stop
) -> int:
    """0 for a study that meets every demand. Past `allowed`, it is only a lower bound."""
    cards = count_bits(candidate.start.left)
    shortfall = _SLIGHT * _outside(cards, demands.least_cards, demands.most_cards)
    if shortfall > allowed:
        return shortfall
    unsoundness = _unsoundness(search, candidate, allowed, stop)
    if unsoundness:
        return unsoundness

    find_lure(search, candidate)
    if _key_looks_best(candidate) and not demands.may_look_best:
        shortfall += _FAULT
    shortfall += _SLIGHT * max(demands.least_lure_gain - _lure_gain(search, candidate, stop), 0)
    if shortfall > allowed:
        return shortfall

    if not find_line(search, candidate, demands.most_par + _SPARE_PAR, stop):
        return _UNSOUND
    shortfall += _FAULT * _outside(candidate.par, demands.least_par, demands.most_par)
    shortfall += _faults_of_the_key(candidate, demands)
    if shortfall > allowed:
        return shortfall

    if not find_point(search, candidate, stop):
        return _UNSOUND
    shortfall += _faults_of_the_line(search, candidate, demands)
    if shortfall > allowed:
        return shortfall

    if not is_the_only_first_move(search, candidate, stop):
        shortfall += _FAULT
    find_critical_moves(search, candidate, stop)
    shortfall += _faults_of_the_ending(candidate, demands)
    if shortfall:
        return shortfall + _SLIGHT  # for the games, which take long and are not played yet

    candidate.most_wins = min(demands.most_wins + _SLIGHT, GAMES_PLAYED)
    play_games(search, candidate)
    return min(_GAME * _outside(candidate.wins, demands.least_wins, demands.most_wins), _SLIGHT)
