"""Tunes the weights of Foundation's estimate, by simultaneous perturbation (SPSA).

Each round solves one fresh deal twice, with all weights nudged at random one way and then the
other, and moves them toward the side with the shorter solution. It never sees the corpus.
"""

import argparse
import itertools
import random
import time

from benchmarks.tuning.nudging import as_source, moved, record_of, weights_in
from fortunebook.games import get_game
from fortunebook.games.foundation.records import Weights
from fortunebook.games.foundation.solver import WEIGHTS, FoundationSolver
from fortunebook.games.solving import Verdict
from fortunebook.table import Position

BUDGET = 400_000
FIRST_DEAL = 10**9
LARGEST_GAIN = 6  # moves; a greater difference in par counts as no more than this
LEAST_PACE = 0.2  # at the end; at the start the pace is greater by 1
SOLUTIONS_A_REPORT = 2000


def as_record(values: list[float]) -> Weights:
    return record_of(Weights, [round(value) for value in values])


def nudge_size(value: float) -> float:
    """Larger weights are nudged further, up to a limit."""
    return 2 + min(abs(value), 50) / 4


def par_with(values: list[float], solver: FoundationSolver, deal: Position) -> int:
    solver.weights = as_record(values)
    return solver.game.par(solver.solve(deal, BUDGET).solution) or 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--width", type=int, default=300)
    parser.add_argument("--rate", type=float, default=0.006)
    options = parser.parse_args()

    chance = random.Random(0)
    values = [float(value) for value in weights_in(WEIGHTS)]
    solvers = [
        FoundationSolver(get_game("foundation", rules)) for rules in ("tabletop", "zachtronics")
    ]
    pars = []
    started = time.monotonic()
    for number in itertools.count(FIRST_DEAL):
        time_left = 1 - (time.monotonic() - started) / 60 / options.minutes  # as a share
        if time_left <= 0:
            break
        solver = solvers[number % len(solvers)]
        deal = solver.game.deal(number)
        if solver.verdict(deal, BUDGET // 10) != Verdict.WINNABLE:
            continue

        solver.beam_width = options.width
        nudge = [chance.choice((-1, 1)) * nudge_size(value) for value in values]
        forward = par_with(moved(values, nudge, 1), solver, deal)
        backward = par_with(moved(values, nudge, -1), solver, deal)
        gain = max(-LARGEST_GAIN, min(LARGEST_GAIN, backward - forward))
        values = moved(values, nudge, gain * options.rate * (LEAST_PACE + time_left))

        pars += [forward, backward]
        if len(pars) == SOLUTIONS_A_REPORT:
            print(
                f"mean par {sum(pars) / len(pars):.2f}: {as_source(as_record(values))}", flush=True
            )
            pars.clear()
    print(as_source(as_record(values)))


if __name__ == "__main__":
    main()
