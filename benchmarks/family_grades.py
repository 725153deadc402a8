"""The family's levels before a judge, with what a puzzle of each costs to find.

The run fails if the judge's wins at a level are not what a book says of them. A puzzle stays in its
level if, graded again with fresh seeds, it is nearest to that level.
"""

import argparse
import sys
import time
from statistics import mean

from benchmarks.grades import false_odds, stays_nearest
from benchmarks.measure import load_kernels
from benchmarks.players.thieves import win_rate
from fortunebook.dealer import first_number
from fortunebook.games.solving import Find
from fortunebook.games.thieves.rules import RELATIVES
from fortunebook.games.thieves.solver import ThievesSolver

FIRST_DEAL_LIMIT = 2**34


def find_puzzles(solver: ThievesSolver, level: str, first: int, count: int) -> list[Find]:
    """The first so many puzzles of a level, from this deal on."""
    finds = []
    number = first
    for _ in range(count):
        find = solver.screen(level, range(number, number + solver.screening_limit))
        assert find
        finds.append(find)
        number = find.number + 1
    return finds


def report(solver: ThievesSolver, level: str, puzzles: int, games: int) -> list[str]:
    """Print the figures of a level, and give the printed odds if they refute those."""
    game = solver.game
    first = first_number("validation", level) % FIRST_DEAL_LIMIT
    started = time.process_time()
    finds = find_puzzles(solver, level, first, puzzles)
    seconds = (time.process_time() - started) / puzzles

    won = mean(win_rate(game, game.deal(find.number), games, seed=1) for find in finds)
    stay = mean(stays_nearest(solver, level, find.number) for find in finds)
    par = mean(game.par(find.solution) or 0 for find in finds)
    screened = (finds[-1].number + 1 - first) / puzzles
    figures = f"{won:.0%} | {stay:.0%} | {par:.0f} | {screened:,.0f}"
    print(f"| {game.title} | {level} | {figures} | {seconds:.2f} s |", flush=True)
    return false_odds(game, level, won)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[game.name for game in RELATIVES])
    parser.add_argument("--puzzles", type=int, default=40, help="for each level")
    parser.add_argument("--games", type=int, default=20, help="that the judge plays of each")
    options = parser.parse_args()
    print("| game | level | the judge wins | stay | par | deals screened | CPU |")
    refuted = []
    for game in RELATIVES:
        if game.name in options.names:
            solver = ThievesSolver(game)
            load_kernels(solver)
            for level in game.levels:
                refuted += report(solver, level, options.puzzles, options.games)
    if refuted:
        sys.exit("\n".join(refuted))


if __name__ == "__main__":
    main()
