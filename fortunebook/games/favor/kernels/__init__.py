"""The entries of the Favor kernels."""

from fortunebook.games.favor.kernels import board, players, searching
from fortunebook.games.favor.kernels.grading import grade, is_promising
from fortunebook.games.favor.records import Grading, Player, Search, Trial
from fortunebook.native.randomness import scramble
from fortunebook.native.records import WINNABLE, Deals
from fortunebook.native.toolkit import Entry, Stop, stopped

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
        trial.wins += players.casual_wins_by_plan(search, trial)


@Entry
def tally(search: Search, deals: Deals, stop: Stop) -> None:
    """One greedy game wins nearly every deal. Only the rest are searched."""
    while deals.number < deals.end and not stopped(stop):
        board.deal(search, deals)
        search.board = search.start
        players.play_greedily(search.board, search.talon, 0)
        is_won = board.is_cleared(search.board, search.talon)
        deals.verdicts[WINNABLE if is_won else searching.decide(search, stop)] += 1
        deals.number += 1


@Entry
def screen(search: Search, grading: Grading, deals: Deals, stop: Stop) -> None:
    """Advance to the first deal within the bounds, or else to the end."""
    while deals.number < deals.end and not stopped(stop):
        is_worth_grading = True
        if not grading.is_given:
            board.deal(search, deals)
            is_worth_grading = is_promising(search, grading, deals.number, stop)
        if is_worth_grading and grade(search, grading, deals.number, stop):
            return
        deals.number += 1
