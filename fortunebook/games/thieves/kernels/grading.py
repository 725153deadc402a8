"""Grades a deal by how often simulated players lose it. They see the whole stock."""

from fortunebook.games.thieves.kernels.moves import list_moves, play
from fortunebook.games.thieves.kernels.searching import beam_search, begin, prove
from fortunebook.games.thieves.records import ANY_COST, TERMS, Grading, Search
from fortunebook.native.frontier import WON
from fortunebook.native.randomness import scramble
from fortunebook.native.records import WINNABLE
from fortunebook.native.toolkit import Stop, copy, inlined, kernel

_ERROR = 800  # after n games, a grade is trusted to within this over the square root of n
_FIRST_GAMES = 4


@kernel
def _wins_at_random(search: Search, seed: int) -> bool:
    """This player banks and joins what it can, chooses the rest by lot, and takes nothing back."""
    begin(search, search.row.joins_freely)
    board, options = search.board, search.options
    while board.unbanked and board.cost < ANY_COST:
        list_moves(search, board)
        if options.count == 0:
            break
        seed = scramble(seed + 1)
        play(search, board, options.moves[(seed & 0xFFFF) * options.count >> 16])
    return board.unbanked == 0


@kernel
def _wins(search: Search, grading: Grading, seed: int, width: int, stop: Stop) -> bool:
    """A player is a narrow beam, with each weight from half to one and a half times the usual."""
    heuristic = search.heuristic
    heuristic.seed, heuristic.error = seed, grading.heuristic.error
    for term in range(TERMS):
        share = 128 + (scramble(seed + term) & 255)
        heuristic.weights[term] = grading.heuristic.weights[term] * share >> 8
    search.solution.cost = ANY_COST
    return beam_search(search, width, stop) == WON


@kernel
def _play_on(search: Search, grading: Grading, number: int, games: int, stop: Stop) -> bool:
    """Play until so many games are done. False, and sooner, if the deal is to be dropped."""
    seed = scramble(number ^ grading.seed)
    while grading.played < games:
        grading.played += 1
        player = scramble(seed + grading.played)
        if grading.foresight:
            width = 1 + grading.played % grading.foresight
            grading.lost += not _wins(search, grading, player, width, stop)
        else:
            grading.lost += not _wins_at_random(search, player)
        grading.grade = 1000 * grading.lost // grading.played
        if _will_miss(grading):
            return False
    return True


@inlined
def _will_miss(grading: Grading) -> bool:
    """Whether the grade is likely to end outside the bounds, or is sure to."""
    miss = max(grading.least - grading.grade, grading.grade - grading.most, 0)
    if miss * miss * grading.played > _ERROR * _ERROR:
        return True
    lowest = 1000 * grading.lost // grading.games
    highest = 1000 * (grading.lost + grading.games - grading.played) // grading.games
    return lowest > grading.most or highest < grading.least


@kernel
def _is_short(search: Search, grading: Grading, stop: Stop) -> bool:
    """Whether a narrow beam finds a short win. Where cards join freely, every win is short."""
    if search.row.joins_freely:
        return prove(search, stop) == WINNABLE
    copy(search.heuristic, grading.screening_beam.heuristic)
    search.solution.cost = grading.longest + 1
    return beam_search(search, grading.screening_beam.width, stop) == WON


@kernel
def is_puzzle(search: Search, grading: Grading, number: int, stop: Stop) -> bool:
    """Whether the deal is short, and its grade within the bounds. The cheapest test comes first:
    a few games rule out most deals, and the beam costs as much as ten."""
    grading.played = grading.lost = 0
    return (
        _play_on(search, grading, number, _FIRST_GAMES, stop)
        and (grading.is_given != 0 or _is_short(search, grading, stop))
        and _play_on(search, grading, number, grading.games, stop)
    )
