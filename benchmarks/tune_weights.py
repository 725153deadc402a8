"""Tunes the weights of Foundation's estimate, by simultaneous perturbation (SPSA).

Each round solves one fresh deal twice, with all weights nudged at random one way and then the
other, and moves them toward the side with the shorter solution. It never sees the corpus.
"""

import argparse
import ctypes
import itertools
import random
import time

from fortunebook.games import get_game
from fortunebook.games.foundation.records import Weights
from fortunebook.games.foundation.solver import WEIGHTS, FoundationSolver
from fortunebook.games.solving import Verdict
from fortunebook.table import Position

COUNT = ctypes.sizeof(Weights) // ctypes.sizeof(ctypes.c_int16)
Vector = ctypes.c_int16 * COUNT
BUDGET = 400_000
FIRST_DEAL = 10**9
LARGEST_GAIN = 6  # moves; a greater difference in par counts as no more than this
LEAST_PACE = 0.2  # at the end; at the start the pace is greater by 1
SOLUTIONS_A_REPORT = 2000


def as_weights(values: list[float]) -> Weights:
    return Weights.from_buffer_copy(Vector(*map(round, values)))


def as_source(values: list[float]) -> str:
    """The weights as the arguments of `Weights`."""
    weights = as_weights(values)
    arguments = []
    for name, *_ in Weights._fields_:
        value = getattr(weights, name)
        arguments.append(f"{name}={value if isinstance(value, int) else tuple(value)}")
    return ", ".join(arguments)


def nudge_size(value: float) -> float:
    """Larger weights are nudged further, up to a limit."""
    return 2 + min(abs(value), 50) / 4


def moved(values: list[float], direction: list[float], distance: float) -> list[float]:
    return [value + distance * by for value, by in zip(values, direction, strict=True)]


def par_with(values: list[float], solver: FoundationSolver, deal: Position) -> int:
    solver.weights = as_weights(values)
    return solver.game.par(solver.solve(deal, BUDGET).solution) or 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--width", type=int, default=300)
    parser.add_argument("--rate", type=float, default=0.006)
    options = parser.parse_args()

    chance = random.Random(0)
    values = [float(value) for value in Vector.from_buffer_copy(WEIGHTS)]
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
            print(f"mean par {sum(pars) / len(pars):.2f}: {as_source(values)}", flush=True)
            pars.clear()
    print(as_source(values))


if __name__ == "__main__":
    main()
