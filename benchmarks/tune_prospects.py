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
SIZES = {"_MINOR": SUIT_CODES, "_MAJOR": 11, "_ABOVE": ROWS, "_BENEATH": ROWS, "_APART": ROWS**2}


def features(columns: list[list[int]]) -> np.ndarray:
    minor, major, above, beneath, apart = counts = [np.zeros(size) for size in SIZES.values()]
    spots = {
        c: (at, ROWS - 1 - row) for at, each in enumerate(columns) for row, c in enumerate(each)
    }
    for card, (column, depth) in spots.items():
        if card < FOOL:
            minor[card % SUIT_CODES] += depth - 3
        else:
            major[min(card - FOOL, WORLD - card)] += depth - 3
        if card + 1 in spots:
            other_column, other = spots[card + 1]
            if column == other_column:
                (above if depth < other else beneath)[abs(depth - other)] += 1
            else:
                apart[ROWS * min(depth, other) + max(depth, other)] += 1
    return np.concatenate([*counts, [1]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=50_000)
    solver = get_solver(get_game("foundation"))
    rows, wins = [], []
    for number in range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().deals):
        deal = solver.game.deal(number)
        rows.append(features([[CODE[card] for card in pile] for pile in solver.game.groups(deal)]))
        wins.append(solver.verdict(deal, BUDGET) == Verdict.WINNABLE)
    table = np.array(rows)
    weights, ridge = np.zeros(table.shape[1]), np.diag([10] * (table.shape[1] - 1) + [0])
    for _ in range(10):  # Newton's method
        chance = 1 / (1 + np.exp(-table @ weights))
        slope = table.T @ (wins - chance) - ridge @ weights
        weights += np.linalg.solve(table.T * (chance * (1 - chance)) @ table + ridge, slope)
    parts = np.split(np.rint(100 * weights).astype(int), np.cumsum(list(SIZES.values())))
    for name, part in zip([*SIZES, "_BASE"], parts, strict=True):
        print(name, "=", part.tolist())


if __name__ == "__main__":
    main()
