"""Fits the weights of Foundation's first glance at a deal. See kernels/prospects.py.

They are those of a logistic regression on whether a small search wins, in hundredths.
"""

import argparse

import numpy as np

from fortunebook.games import get_game, get_solver
from fortunebook.games.foundation.records import FOOL, ROWS, SUIT_CODES, WORLD
from fortunebook.games.foundation.solver import CODE
from fortunebook.games.solving import Verdict

FIRST_DEAL = 10**9
BUDGET = 3_000
MIDDLE_DEPTH = ROWS // 2
PENALTY = 10  # on the square of each weight but the constant
NEWTON_STEPS = 10
# The tables of weights in kernels/prospects.py, in the order of the features
SIZES = {"_MINOR": SUIT_CODES, "_MAJOR": 11, "_ABOVE": ROWS, "_BENEATH": ROWS, "_APART": ROWS**2}


def features(columns: list[list[int]]) -> np.ndarray:
    """How often each weight counts in a deal. The last feature is the constant."""
    counts = {name: np.zeros(size) for name, size in SIZES.items()}
    spots = {}
    for column, cards in enumerate(columns):
        for depth, card in enumerate(reversed(cards)):
            spots[card] = (column, depth)

    for card, (column, depth) in spots.items():
        if card < FOOL:
            counts["_MINOR"][card % SUIT_CODES] += depth - MIDDLE_DEPTH
        else:
            counts["_MAJOR"][min(card - FOOL, WORLD - card)] += depth - MIDDLE_DEPTH
        if card + 1 not in spots:
            continue
        next_column, next_depth = spots[card + 1]
        if column != next_column:
            counts["_APART"][ROWS * min(depth, next_depth) + max(depth, next_depth)] += 1
        elif depth < next_depth:
            counts["_ABOVE"][next_depth - depth] += 1
        else:
            counts["_BENEATH"][depth - next_depth] += 1
    return np.concatenate([*counts.values(), [1]])


def logistic_regression(table: np.ndarray, wins: np.ndarray) -> np.ndarray:
    """The weights that best foretell the wins, by Newton's method with a ridge penalty."""
    size = table.shape[1]
    ridge = np.diag([PENALTY] * (size - 1) + [0])
    weights = np.zeros(size)
    for _ in range(NEWTON_STEPS):
        chance = 1 / (1 + np.exp(-table @ weights))
        slope = table.T @ (wins - chance) - ridge @ weights
        curvature = table.T * (chance * (1 - chance)) @ table + ridge
        weights += np.linalg.solve(curvature, slope)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=50_000)
    solver = get_solver(get_game("foundation"))
    rows = []
    wins = []
    for number in range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().deals):
        deal = solver.game.deal(number)
        rows.append(features([[CODE[card] for card in pile] for pile in solver.game.groups(deal)]))
        wins.append(solver.verdict(deal, BUDGET) == Verdict.WINNABLE)

    weights = logistic_regression(np.array(rows), np.array(wins))
    hundredths = np.rint(100 * weights).astype(int)
    tables = np.split(hundredths, np.cumsum(list(SIZES.values())))
    for name, table in zip([*SIZES, "_BASE"], tables, strict=True):
        print(name, "=", table.tolist())


if __name__ == "__main__":
    main()
