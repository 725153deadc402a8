"""Fits the weights in thieves/sweep_weights.py: narrow sweeps should win often, and in few moves.

An evolution strategy. Each deal is swept with the weights nudged one way and the opposite way.
"""

import argparse
import math
import random
import statistics

from fortunebook.games import GAMES
from fortunebook.games.solving import BOOK_BUDGET
from fortunebook.games.thieves import sweep_weights
from fortunebook.games.thieves.records import ANY_COST, Search, Taste, Trial
from fortunebook.games.thieves.rules import Thieves
from fortunebook.games.thieves.solver import ThievesSolver

FIRST_DEAL = 10**9  # far from the deals that the other benchmarks use
BATCH = 40
NUDGE = 0.25
LINEAR_BELOW = 20  # larger weights are nudged in proportion


def weights(point: list[float]) -> tuple[int, ...]:
    return tuple(round(LINEAR_BELOW * math.sinh(each)) for each in point)


def reward(solver: ThievesSolver, search: Search, trial: Trial, win: int) -> float:
    """A loss earns a little for each stage that it reached after the stock."""
    search.solution.cost = ANY_COST
    solver.kernels.run("sweep", search, trial)
    if search.solution.cost < ANY_COST:
        return win - search.solution.cost
    return search.stages.present - (search.start.size - search.start.talon)


def tune(games: list[Thieves], width: int, win: int, rounds: int, rate: float) -> None:
    chance, solvers = random.Random(0), [ThievesSolver(game) for game in games]
    point = [math.asinh(each / LINEAR_BELOW) for each in sweep_weights.thrifty(games[0]).weights]
    rewards: list[float] = []
    for step in range(rounds):
        pulls = []
        for at in range(BATCH):
            solver = solvers[at % len(solvers)]
            deal = solver.game.deal(FIRST_DEAL + chance.getrandbits(30))
            search = solver.search(deal, BOOK_BUDGET)
            nudge = [chance.choice((-NUDGE, NUDGE)) for _ in point]
            for sign in (1, -1):
                nudged = [each + sign * by for each, by in zip(point, nudge, strict=True)]
                rewards.append(reward(solver, search, Trial(width, Taste(weights(nudged))), win))
            gain = rewards[-2] - rewards[-1]
            pulls.append([math.copysign(abs(gain) ** 0.5, gain) * by for by in nudge])
        pace = rate * (1 - 0.8 * step / rounds)
        pull = map(statistics.mean, zip(*pulls, strict=True))
        point = [each + pace * by for each, by in zip(point, pull, strict=True)]
        if (step + 1) % (rounds // 5) == 0:
            print(f"{statistics.mean(rewards):.1f} {weights(point)}", flush=True)
            rewards.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--width", type=int, default=8)
    parser.add_argument("--win", type=int, default=300, help="what a win is worth, in moves")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--rate", type=float, default=0.3)
    options = parser.parse_args()
    games = [game for name in options.games if isinstance(game := GAMES[name], Thieves)]
    tune(games, options.width, options.win, options.rounds, options.rate)


if __name__ == "__main__":
    main()
