"""Fits the weights of one pass in freecell/passes.py, starting from those that it has.

A pass of the verdict should take few states on the deals that the passes before it leave. The
short pass should find a low par. Each round searches one deal with the weights nudged one way and
the opposite way, and moves them toward the better side.
"""

import argparse
import itertools
import math
import random
import statistics
from collections.abc import Sequence

from benchmarks.tuning.nudging import (
    NUDGE,
    REPORTS,
    Point,
    as_point,
    as_source,
    as_weights,
    moved,
    record_of,
    weights_in,
)
from fortunebook.games import get_game, get_solver
from fortunebook.games.freecell.coding import winning_line
from fortunebook.games.freecell.passes import PASSES, SHORT_PASS
from fortunebook.games.freecell.records import Pass, Weights
from fortunebook.games.solving import BOOK_BUDGET
from fortunebook.native.records import UNKNOWN, WINNABLE, Deals

NUMBERS = range(100_001, 500_001)  # the benchmark has those above, and the corpus those below
MOST_STATES = 30_000  # of a pass, while it is fitted
FAILED_PAR = 50  # about what the later passes would find, for a deal so hard
MOVES_A_UNIT = 10  # of par, so that the two kinds of cost vary about as much


def as_record(point: Point) -> Weights:
    return record_of(Weights, as_weights(point))


class Trials:
    def __init__(self, cells: int) -> None:
        self.solver = get_solver(get_game("freecell", cells=cells))
        self.search = self.solver.search(None, BOOK_BUDGET)

    def verdict(self, number: int, passes: Sequence[Pass]) -> int:
        self.search.passes = type(self.search.passes)(*passes)
        deals = Deals(number, number + 1)
        self.solver.kernels.run("tally", self.search, deals)
        return list(deals.verdicts).index(1)

    def is_left(self, number: int, earlier: Sequence[Pass]) -> bool:
        """Whether the deal can be won, but not by these passes."""
        is_open = self.verdict(number, earlier) == UNKNOWN
        return is_open and self.verdict(number, PASSES) == WINNABLE

    def effort(self, number: int, tried: Pass) -> float:
        """A failure costs the states again. The logarithm lets no one deal decide."""
        failure = 0 if self.verdict(number, [tried]) == WINNABLE else tried.states
        return math.log(self.search.frontier.count + failure + tried.states / 4)

    def length(self, number: int, tried: Pass) -> float:
        if self.verdict(number, [tried]) != WINNABLE:
            return FAILED_PAR / MOVES_A_UNIT
        return winning_line(self.search)[-1].par / MOVES_A_UNIT


def tune(which: str, cells: int, deals: int, rounds: int, rate: float) -> None:
    trials = Trials(cells)
    earlier: Sequence[Pass]
    if which == "short":
        fitted, earlier, cost = SHORT_PASS, (), trials.length
    else:
        fitted, earlier, cost = PASSES[int(which) - 1], PASSES[: int(which) - 1], trials.effort
    numbers = list(itertools.islice((n for n in NUMBERS if trials.is_left(n, earlier)), deals))

    def cost_at(number: int, point: Point) -> float:
        return cost(
            number, Pass(min(fitted.states, MOST_STATES), as_record(point), fitted.is_hasty)
        )

    chance = random.Random(0)
    point = as_point(weights_in(fitted.weights))
    costs: list[float] = []
    for step in range(rounds):
        number = chance.choice(numbers)
        nudge = chance.choices((-NUDGE, NUDGE), k=len(point))
        forward, backward = (cost_at(number, moved(point, nudge, way)) for way in (1, -1))
        point = moved(point, nudge, (backward - forward) * rate * (1 - step / rounds))
        costs += [forward, backward]
        if (step + 1) % (rounds // REPORTS) == 0:
            print(f"mean cost {statistics.fmean(costs):.3f}", flush=True)
            costs.clear()
    print(as_source(as_record(point)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("which", choices=[*map(str, range(1, len(PASSES) + 1)), "short"])
    parser.add_argument("--cells", type=int, default=4)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=50_000)
    parser.add_argument("--rate", type=float, default=0.01)
    tune(**vars(parser.parse_args()))


if __name__ == "__main__":
    main()
