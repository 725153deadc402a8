"""The entries of the Favor kernels."""

from fortunebook.games.favor.kernels import board, players, searching
from fortunebook.games.favor.kernels.grading import grade
from fortunebook.games.favor.records import Grading, Player, Search, Trial
from fortunebook.native.randomness import scramble
from fortunebook.native.records import WINNABLE
from fortunebook.native.solvers import screen_entry, tally_entry
from fortunebook.native.toolkit import Entry, Stop, kernel

_BEAM_WIDTH = 600


@Entry
def decide(search: Search, stop: Stop) -> None:
    search.verdict = searching.decide(search, stop)


@Entry
def shorten(search: Search, stop: Stop) -> None:
    """Improve the solution that `decide` left."""
    searching.shorten(search, 0, _BEAM_WIDTH, stop)


@Entry
def advise(search: Search, player: Player, stop: Stop) -> None:
    """Make the careful player's move from the start the first of the solution."""
    search.board = search.start
    search.solution.moves[0] = players.careful_move(search, player)


@Entry
def try_out(search: Search, trial: Trial, stop: Stop) -> None:
    for game in range(trial.games):
        trial.chance.state = scramble(game)  # so plans that differ meet much the same luck
        trial.wins += players.casual_wins_by(search, trial.chance, players.allowed_by_plan, trial)


@kernel
def _verdict_alone(search: Search, stop: Stop) -> int:
    """The verdict, with no solution. One greedy game wins nearly every deal, and saves a search."""
    search.board = search.start
    players.play_greedily(search.board, search.talon, 0)
    if board.is_cleared(search.board, search.talon):
        return WINNABLE
    return searching.decide(search, stop)


tally = tally_entry(Search, board.deal, _verdict_alone)
screen = screen_entry(Search, Grading, board.deal, grade)
