"""Grades a deal by how often the casual and the careful player win it."""

from fortunebook.games.favor.kernels import players
from fortunebook.games.favor.kernels.board import bankable, buildable
from fortunebook.games.favor.kernels.searching import shorten
from fortunebook.games.favor.records import Grading, Search
from fortunebook.native.randomness import scramble
from fortunebook.native.records import Deals
from fortunebook.native.toolkit import Stop, count_bits, kernel

CASUAL_GAMES = 1000
CAREFUL_GAMES = 20
_ENDING_WIDTH = 200  # of the beams that shorten the careful player's win
_DEEP_WASTE = 11  # the greedy player's waste gets so deep in 1 deal of 15, but in 9 puzzles of 10
_TOO_LATE = 22  # once the stock is so short, an empty waste seldom gets deep
_MANY_MOVES = 3  # three deals of four start with so many, but few that the casual player never wins
_TRIAL_GAMES = 30
_HALF = 500  # in thousandths


@kernel
def _is_promising(search: Search, grading: Grading, number: int, stop: Stop) -> bool:
    """Whether the start is worth grading, by ever dearer tests. Each loses a few good deals."""
    start, talon, bounds = search.start, search.talon, grading.bounds
    must_be_lost = bounds.most_careful < _HALF
    if must_be_lost and count_bits(bankable(start, talon) | buildable(start, talon)) >= _MANY_MOVES:
        return False
    search.board = start
    if players.play_greedily(search.board, talon, _TOO_LATE) < _DEEP_WASTE:
        return False
    if not must_be_lost:
        return True
    grading.player.chance.state = number
    for _ in range(_TRIAL_GAMES):
        if players.casual_wins(search, grading.player.chance):
            return False
    return not players.careful_wins(search, grading.player, stop)


@kernel
def grade(search: Search, grading: Grading, deals: Deals, stop: Stop) -> bool:
    """Whether both players' shares of wins lie within the bounds. Stops early when they cannot.

    The careful player's shortest win, if it has one, becomes the solution. That is shortened only
    from where the stock is spent, and no foresight is needed.
    """
    if not grading.is_given and not _is_promising(search, grading, deals.number, stop):
        return False
    grading.player.chance.state = scramble(deals.number ^ grading.seed)
    fits = _suits_casual(search, grading) and _suits_careful(search, grading, stop)
    if fits and grading.careful:
        search.solution = grading.shortest
        shorten(search, search.talon.size, _ENDING_WIDTH, stop)
    return fits


@kernel
def _suits_casual(search: Search, grading: Grading) -> bool:
    bounds = grading.bounds
    # Nearly every deal is won every time. So a deal must show its first loss within about two
    # and a half times the games that it should take.
    first_loss_by = 2500 // max(1000 - bounds.most_casual, 1)
    grading.casual = 0
    for game in range(1, CASUAL_GAMES + 1):
        grading.casual += players.casual_wins(search, grading.player.chance)
        if grading.casual == game == first_loss_by or grading.casual > bounds.most_casual:
            return False
        # Nor is it played on once its wins are astray by over twice their standard deviation.
        astray = max(
            bounds.least_casual * game // 1000 - grading.casual,
            grading.casual - bounds.most_casual * game // 1000 - 1,
        )
        if astray > 0 and astray * astray > game * (CASUAL_GAMES - game) // CASUAL_GAMES:
            return False
    return True


@kernel
def _suits_careful(search: Search, grading: Grading, stop: Stop) -> bool:
    bounds = grading.bounds
    share = 1000 // CAREFUL_GAMES
    grading.careful = grading.shortest.count = 0
    for game in range(1, CAREFUL_GAMES + 1):
        if players.careful_wins(search, grading.player, stop):
            grading.careful += share
            if grading.shortest.count == 0 or search.solution.detours < grading.shortest.detours:
                grading.shortest = search.solution
        at_best = grading.careful + (CAREFUL_GAMES - game) * share
        if grading.careful > bounds.most_careful or at_best < bounds.least_careful:
            return False
    return True
