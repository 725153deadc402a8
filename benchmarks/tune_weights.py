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

COUNT = ctypes.sizeof(Weights) // ctypes.sizeof(ctypes.c_int16)
Vector = ctypes.c_int16 * COUNT
BUDGET = 400_000
FIRST_DEAL = 10**9


def as_weights(values: list[float]) -> Weights:
    return Weights.from_buffer_copy(Vector(*map(round, values)))


def show(weights: Weights) -> str:
    values = {name: getattr(weights, name) for name, *_ in Weights._fields_}
    return ", ".join(f"{n}={v if isinstance(v, int) else tuple(v)}" for n, v in values.items())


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
    started, pars = time.monotonic(), []
    for number in itertools.count(FIRST_DEAL):
        remaining = 1 - (time.monotonic() - started) / 60 / options.minutes
        if remaining <= 0:
            break
        solver = solvers[number % 2]
        deal = solver.game.deal(number)
        if solver.verdict(deal, BUDGET // 10) != Verdict.WINNABLE:
            continue
        nudge = [chance.choice((-1, 1)) * (2 + min(abs(value), 50) / 4) for value in values]
        for sign in (1, -1):
            solver.beam_width = options.width
            solver.weights = as_weights([v + sign * n for v, n in zip(values, nudge, strict=True)])
            pars.append(solver.game.par(solver.solve(deal, BUDGET).solution) or 0)
        step = max(-6, min(6, pars[-1] - pars[-2])) * options.rate * (0.2 + remaining)
        values = [v + step * n for v, n in zip(values, nudge, strict=True)]
        if len(pars) == 2000:
            print(f"mean par {sum(pars) / len(pars):.2f}: {show(as_weights(values))}", flush=True)
            pars.clear()
    print(show(as_weights(values)))


if __name__ == "__main__":
    main()
