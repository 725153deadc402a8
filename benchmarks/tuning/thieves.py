"""Fits the weights in thieves/beam_weights.py: narrow beams should win often, and in few moves.

An evolution strategy. Each deal is searched with the weights nudged one way and the opposite way.
"""

import argparse
import math
import random
import statistics

from benchmarks.tuning.nudging import NUDGE, REPORTS, Point, as_point, as_weights, moved
from fortunebook.games import GAMES
from fortunebook.games.solving import BOOK_BUDGET
from fortunebook.games.thieves import beam_weights
from fortunebook.games.thieves.records import ANY_COST, Beam, Heuristic, Search
from fortunebook.games.thieves.rules import Thieves
from fortunebook.games.thieves.solver import ThievesSolver

FIRST_DEAL = 10**9  # far from the deals that the other benchmarks use
BATCH = 40
SLOWING = 0.8  # the share of its pace that the search has lost by the last round


def reward(solver: ThievesSolver, search: Search, point: Point, width: int, win: int) -> float:
    """Of one beam. A loss earns a little for each stage that it reached after the stock."""
    search.solution.cost = ANY_COST
    solver.kernels.run("beam_search", search, Beam(width, Heuristic(as_weights(point))))
    if search.solution.cost < ANY_COST:
        return win - search.solution.cost
    return search.stages.present - (search.start.size - search.start.talon)


def tune(games: list[Thieves], width: int, win: int, rounds: int, rate: float) -> None:
    chance = random.Random(0)
    solvers = [ThievesSolver(game) for game in games]
    point = as_point(beam_weights.for_short_win(games[0]).weights)
    rewards: list[float] = []
    for step in range(rounds):
        pulls = []
        for at in range(BATCH):
            solver = solvers[at % len(solvers)]
            deal = solver.game.deal(FIRST_DEAL + chance.getrandbits(30))
            search = solver.search(deal, BOOK_BUDGET)
            nudge = [chance.choice((-NUDGE, NUDGE)) for _ in point]
            forward = reward(solver, search, moved(point, nudge, 1), width, win)
            backward = reward(solver, search, moved(point, nudge, -1), width, win)
            rewards += [forward, backward]
            gain = forward - backward
            damped_gain = math.copysign(abs(gain) ** 0.5, gain)  # so that no one deal decides
            pulls.append([damped_gain * by for by in nudge])
        mean_pull = [statistics.mean(each) for each in zip(*pulls, strict=True)]
        point = moved(point, mean_pull, rate * (1 - SLOWING * step / rounds))
        if (step + 1) % (rounds // REPORTS) == 0:
            print(f"{statistics.mean(rewards):.1f} {as_weights(point)}", flush=True)
            rewards.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--width", type=int, default=8)
    parser.add_argument("--win", type=int, default=300, help="what a win is worth, in moves")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--rate", type=float, default=0.3)
    options = parser.parse_args()
    named = [GAMES[name] for name in options.games]
    games = [game for game in named if isinstance(game, Thieves)]
    tune(games, options.width, options.win, options.rounds, options.rate)


if __name__ == "__main__":
    main()
