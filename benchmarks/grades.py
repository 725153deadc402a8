"""Validates the levels, on deals that played no part in setting them.

The judge is the player in benchmarks/players, which shares no code with the graders.
"""

import argparse
import statistics
from collections.abc import Callable, Sequence

from benchmarks.players import favor as favor_player
from benchmarks.players import foundation as foundation_player
from fortunebook.dealer import first_number
from fortunebook.games import get_game
from fortunebook.games.favor import solver as favor
from fortunebook.games.favor.records import Bounds, Grading
from fortunebook.games.foundation import solver as foundation
from fortunebook.games.solving import BOOK_BUDGET, LEVELS, Solver
from fortunebook.native.records import Deals
from fortunebook.native.workers import in_order

GAMES_A_DEAL = 100
FRESH_SEED = 2**40 + 1
ENDLESS = 10**9
# Favor's levels as docs/difficulty.md defines them. Screening takes deals from well inside these.
FAVOR_LEVELS = {
    "easy": Bounds(700, 950, 550, 1000),
    "medium": Bounds(300, 650, 550, 1000),
    "hard": Bounds(0, 249, 550, 1000),
    "expert": Bounds(0, 20, 0, 300),
}


def spearman(first: Sequence[float], second: Sequence[float]) -> float:
    def ranks(values: Sequence[float]) -> list[float]:
        return [sum((v > w) + (v == w) / 2 for w in values) for v in values]

    return statistics.correlation(ranks(first), ranks(second))


def stream(name: str) -> range:
    first = first_number("validation", name)
    return range(first, first + ENDLESS)


def levels(
    solver: Solver, count: int, win_rate: Callable[..., float], stays: Callable[[str, int], bool]
) -> None:
    game = solver.game

    def sample(task: tuple[str, int]) -> tuple[int, float, bool]:
        level, numbers = task[0], stream(str(task))
        find = solver.screen(level, numbers)
        assert find
        won = win_rate(game, game.deal(find.number), GAMES_A_DEAL, 1)
        return find.number - numbers.start + 1, won, stays(level, find.number)

    for level in LEVELS:
        samples = in_order(sample, [(level, at) for at in range(count)])
        screened, won, stayed = map(statistics.fmean, zip(*samples, strict=True))
        print(
            f"{game.name} {game.rules} {level}: {screened:,.0f} deals screened for one; "
            f"the judge wins {won:.0%}; {stayed:.0%} stay in the level"
        )


def correlations(solver: foundation.FoundationSolver, count: int) -> None:
    game = solver.game

    def sample(at: int) -> tuple[float, ...]:
        graded = solver.grade(stream(f"any {at}"), 0, ENDLESS)
        assert graded
        deal = game.deal(graded[0])
        search = solver.decide(deal, BOOK_BUDGET)
        par = game.par(solver.solve(deal, BOOK_BUDGET).solution) or 0
        lost = 1 - foundation_player.win_rate(game, deal, GAMES_A_DEAL, 1)
        return lost, graded[1], par, search.choices.count, search.frontier.count

    lost, *measures = zip(*in_order(sample, range(count)), strict=True)
    names = ("grade", "par", "first-found length", "node count")
    found = (f"{n} {spearman(lost, m):.2f}" for n, m in zip(names, measures, strict=True))
    easy = statistics.fmean(grade <= foundation.GRADES["easy"][1] for grade in measures[0])
    print(
        f"{game.rules}: Spearman with the judge's losses: {', '.join(found)}; {easy:.0%} are easy"
    )


def validate_foundation(rules: str, count: int) -> None:
    solver = foundation.FoundationSolver(get_game("foundation", rules))

    def stays(level: str, number: int) -> bool:
        graded = solver.grade(range(number, number + 1), 0, ENDLESS, FRESH_SEED)
        least, most = foundation.GRADES[level]
        return graded is not None and least <= graded[1] <= most

    levels(solver, count, foundation_player.win_rate, stays)
    correlations(solver, 4 * count)


def validate_favor(count: int) -> None:
    solver = favor.FavorSolver(get_game("favor"))

    def stays(level: str, number: int) -> bool:
        grading = Grading(FRESH_SEED, bounds=favor.ANY_GRADE)
        search = solver.search(None, BOOK_BUDGET)
        solver.kernels.run("screen", search, grading, Deals(number, number + 1))
        bounds = FAVOR_LEVELS[level]
        casual = bounds.least_casual <= grading.casual <= bounds.most_casual
        return casual and bounds.least_careful <= grading.careful <= bounds.most_careful

    levels(solver, count, favor_player.win_rate, stays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=50, help="puzzles for each level")
    count = parser.parse_args().count
    validate_favor(count)
    for rules in ("tabletop", "zachtronics"):
        validate_foundation(rules, count)


if __name__ == "__main__":
    main()
