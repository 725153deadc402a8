"""Validates the levels, on deals that played no part in setting them.

The judge is the player in benchmarks/players, which shares no code with the graders. The run
fails if the judge's wins at a level are not what a book says of them.

A puzzle stays in its level if, graded again with fresh seeds, it is inside that level or, in
FreeCell, nearest to it. The manual's figures for FreeCell are from `--games freecell --count 40`.
"""

import argparse
import statistics
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from benchmarks.players import favor as favor_player
from benchmarks.players import foundation as foundation_player
from benchmarks.players import freecell as freecell_player
from fortunebook.dealer import first_number
from fortunebook.games import get_game, get_guide, get_solver
from fortunebook.games.definition import LEVELS
from fortunebook.games.favor import solver as favor
from fortunebook.games.favor.records import Bounds
from fortunebook.games.foundation import solver as foundation
from fortunebook.games.referee import Game
from fortunebook.games.solving import BOOK_BUDGET, Solver
from fortunebook.native.workers import in_order

GAMES_A_DEAL = 100
FRESH_SEED = 2**40 + 1
ENDLESS = 10**9
NAMES = ("favor", "foundation", "freecell")
UNTUNED = range(250_000, 500_000)  # FreeCell's levels were set on lower numbers
# Favor's levels as docs/difficulty.md defines them. Screening takes deals from well inside these.
FAVOR_LEVELS = {
    "easy": Bounds(least_casual=700, most_casual=950, least_careful=550, most_careful=1000),
    "medium": Bounds(least_casual=300, most_casual=650, least_careful=550, most_careful=1000),
    "hard": Bounds(least_casual=0, most_casual=249, least_careful=550, most_careful=1000),
    "expert": Bounds(least_casual=0, most_casual=20, least_careful=0, most_careful=300),
}


class Puzzle(NamedTuple):
    """What is measured of one puzzle of a level."""

    deals_screened: int
    judge_wins: float
    is_first: bool  # no deal before it was passed over, for want of a proven par
    stays: bool  # in its level, when it is graded again with fresh seeds


class Winnable(NamedTuple):
    """What is measured of one winnable Foundation deal, of any level."""

    judge_loses: float
    grade: int
    par: int
    first_found_length: int
    nodes: int


def ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the middle of their ranks."""
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


def spearman(first: Sequence[float], second: Sequence[float]) -> float:
    return statistics.correlation(ranks(first), ranks(second))


def deal_numbers(game: Game, name: str) -> range:
    first = first_number("validation", name)
    if game.public_numbers:
        return range(UNTUNED[first % len(UNTUNED)], game.public_numbers.stop)
    return range(first, first + ENDLESS)


def false_odds(game: Game, level: str, won: float) -> list[str]:
    """What a book says of the level, if that is not true of this share of wins."""
    odds = get_guide(game).level_odds(game).get(level)
    if odds is None or odds.holds(won):
        return []
    return [f"{game.label}, {level}: the judge wins {won:.0%}, but a book says: {odds.sentence}"]


def stays_nearest(solver: Solver, level: str, number: int) -> bool:
    """Whether other players, with fresh seeds, put a puzzle nearest to the same level."""
    grading = solver.grading(None)
    grading.seed = 1
    solver.grade(solver.game.deal(number), number, grading)
    return solver.nearest_level(grading) == level


def report_levels(
    solver: Solver, count: int, win_rate: Callable[..., float], stays: Callable[[str, int], bool]
) -> list[str]:
    """Print the figures of each level, and give the printed odds that they refute."""
    game = solver.game

    def sample(level: str, index: int) -> Puzzle:
        numbers = deal_numbers(game, str((level, index)))
        find = solver.screen_proven(level, numbers)
        assert find
        first, _ = next(solver.screened(numbers, solver.grading(level)))
        return Puzzle(
            deals_screened=find.number - numbers.start + 1,
            judge_wins=win_rate(game, game.deal(find.number), GAMES_A_DEAL, seed=1),
            is_first=first == find.number,
            stays=stays(level, find.number),
        )

    refuted = []
    for level in LEVELS:
        puzzles = list(in_order(partial(sample, level), range(count)))
        screened = statistics.fmean(puzzle.deals_screened for puzzle in puzzles)
        won = statistics.fmean(puzzle.judge_wins for puzzle in puzzles)
        stayed = statistics.fmean(puzzle.stays for puzzle in puzzles)
        passed_over = statistics.fmean(not puzzle.is_first for puzzle in puzzles)
        print(
            f"{game.label}, {level}: {screened:,.0f} deals screened for one; "
            f"{passed_over:.0%} are passed over; "
            f"the judge wins {won:.0%}; {stayed:.0%} stay in the level"
        )
        refuted += false_odds(game, level, won)
    return refuted


def report_correlations(solver: foundation.FoundationSolver, count: int) -> None:
    """How well the grade, and other measures of a deal, foretell the judge's losses."""
    game = solver.game

    def sample(index: int) -> Winnable:
        grading = solver.grading(None)
        number, _ = next(solver.screened(deal_numbers(game, f"any {index}"), grading))
        deal = game.deal(number)
        search = solver.decide(deal, BOOK_BUDGET)
        return Winnable(
            judge_loses=1 - foundation_player.win_rate(game, deal, GAMES_A_DEAL, seed=1),
            grade=grading.grade,
            par=game.par(solver.solve(deal, BOOK_BUDGET).solution) or 0,
            first_found_length=search.choices.count,
            nodes=search.frontier.count,
        )

    deals = list(in_order(sample, range(count)))
    losses = [deal.judge_loses for deal in deals]
    measures = {
        "grade": [deal.grade for deal in deals],
        "par": [deal.par for deal in deals],
        "first-found length": [deal.first_found_length for deal in deals],
        "node count": [deal.nodes for deal in deals],
    }
    found = ", ".join(f"{name} {spearman(losses, values):.2f}" for name, values in measures.items())
    _, hardest_easy = foundation.GRADES["easy"]
    easy = statistics.fmean(deal.grade <= hardest_easy for deal in deals)
    print(f"{game.rules}: Spearman with the judge's losses: {found}; {easy:.0%} are easy")


def validate_foundation(rules: str, count: int) -> list[str]:
    solver = foundation.FoundationSolver(get_game("foundation", rules))

    def stays(level: str, number: int) -> bool:
        grading = solver.grading(None)
        grading.seed = FRESH_SEED
        is_graded = any(solver.screened(range(number, number + 1), grading))
        least, most = foundation.GRADES[level]
        return is_graded and least <= grading.grade <= most

    refuted = report_levels(solver, count, foundation_player.win_rate, stays)
    report_correlations(solver, len(LEVELS) * count)
    return refuted


def validate_favor(count: int) -> list[str]:
    solver = favor.FavorSolver(get_game("favor"))

    def stays(level: str, number: int) -> bool:
        grading = solver.grading(None)
        grading.seed = FRESH_SEED
        solver.grade(solver.game.deal(number), number, grading)
        bounds = FAVOR_LEVELS[level]
        return (
            bounds.least_casual <= grading.casual <= bounds.most_casual
            and bounds.least_careful <= grading.careful <= bounds.most_careful
        )

    return report_levels(solver, count, favor_player.win_rate, stays)


def validate_freecell(cells: int, count: int) -> list[str]:
    solver = get_solver(get_game("freecell", cells=cells))
    return report_levels(solver, count, freecell_player.win_rate, partial(stays_nearest, solver))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=50, help="puzzles for each level")
    parser.add_argument("--games", nargs="+", default=NAMES, choices=NAMES)
    parser.add_argument("--cells", nargs="+", type=int, default=[4, 3, 2], help="of FreeCell")
    options = parser.parse_args()
    refuted = []
    if "favor" in options.games:
        refuted += validate_favor(options.count)
    if "foundation" in options.games:
        for rules in ("tabletop", "zachtronics"):
            refuted += validate_foundation(rules, options.count)
    if "freecell" in options.games:
        for cells in options.cells:
            refuted += validate_freecell(cells, options.count)
    if refuted:
        sys.exit("\n".join(refuted))


if __name__ == "__main__":
    main()
