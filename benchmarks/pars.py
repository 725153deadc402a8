"""The proofs of par: their states and time, and what they gain on the search for a short win.

It takes deals of each level as a book would meet them, from a seed that played no part in tuning.
The states and the seconds are of the proofs that ended within a book's budget. The part `corpus`
proves the known pars of tests/data again.
"""

import argparse
import statistics
import time
from typing import NamedTuple

import fortunebook
from benchmarks.measure import corpus_rows
from fortunebook.dealer import first_number
from fortunebook.fortunes import FORTUNES
from fortunebook.games import get_game, get_solver
from fortunebook.games.answers.notation import steps
from fortunebook.games.definition import LEVELS
from fortunebook.games.referee import Game
from fortunebook.games.solving import BOOK_BUDGET, Solver
from fortunebook.table import Position

KINDS = ("tabletop", "zachtronics", "challenges", "freecell")
CORPORA = {"foundation": "foundation-shortest", "freecell": "freecell"}
CORPUS_BUDGET = 40_000_000


class Trial(NamedTuple):
    level: str
    states: int
    seconds: float
    par: int | None  # None if the deal is passed over
    quick_par: int
    steps: int
    quick_steps: int


def trial(solver: Solver, deal: Position, level: str) -> Trial:
    game = solver.game
    quick = solver.solve(deal, BOOK_BUDGET).solution
    started = time.process_time()
    _, shortest, states = solver.shortest_within(deal, most=None, budget=solver.par_budget)
    return Trial(
        level=level,
        states=states,
        seconds=time.process_time() - started,
        par=game.par(shortest) if shortest else None,
        quick_par=game.par(quick) or 0,
        steps=len(steps(game, deal, shortest)) if shortest else 0,
        quick_steps=len(steps(game, deal, quick)),
    )


def game_of(kind: str, nth: int) -> Game:
    if kind == "freecell":
        return get_game(kind)
    if kind == "challenges":
        return get_game("foundation", fortune=nth % len(FORTUNES))
    return get_game("foundation", rules=kind)


def trials(kind: str, count: int, seed: str) -> list[Trial]:
    """So many deals of each level, as a book's streams offer them."""
    found: list[Trial] = []
    for level in LEVELS:
        for nth in range(count):
            solver = get_solver(game_of(kind, len(found)))
            numbers = solver.stream(first_number(seed, f"{kind}/{level}/{nth}"))
            number, _ = next(solver.screened(numbers, solver.grading(level)))
            found.append(trial(solver, solver.game.deal(number), level))
    return found


def report(kind: str, found: list[Trial]) -> None:
    proven = [each for each in found if each.par is not None]
    states = [each.states for each in proven]
    seconds = [each.seconds for each in proven]
    gains = [each.quick_par - each.par for each in found if each.par is not None]
    passed = [each.level for each in found if each.par is None]
    by_level = ", ".join(f"{passed.count(level)} {level}" for level in LEVELS)
    print(f"{kind}: {len(found)} deals; {len(passed) / len(found):.1%} passed over ({by_level})")
    pars = [each.par for each in found if each.par is not None]
    print(f"  par: median {statistics.median(pars):g}")
    print(f"  states: median {statistics.median(states):,.0f}, worst {max(states):,}")
    print(
        f"  seconds: median {statistics.median(seconds):.2f}, worst {max(seconds):.2f}; "
        f"{sum(each.seconds for each in found) / len(proven):.2f} for each puzzle, in all"
    )
    print(
        f"  shorter than with --quick: {sum(gain > 0 for gain in gains)} of {len(proven)}, by up "
        f"to {max(gains)}"
    )
    print(
        f"  steps as printed: {statistics.mean(each.steps for each in proven):.1f}, and with "
        f"--quick {statistics.mean(each.quick_steps for each in proven):.1f}"
    )


def corpus(name: str) -> None:
    rows = [row for row in corpus_rows(CORPORA[name]) if row["par"]]
    started = time.process_time()
    equal = 0
    for row in rows:
        outcome = fortunebook.solve(row["deal"], shortest=True, budget=CORPUS_BUDGET)
        equal += outcome.shortest and get_game(name).par(outcome.solution) == int(row["par"])
    seconds = (time.process_time() - started) / len(rows)
    print(f"{name} corpus: {equal} of {len(rows)} proven and equal, {seconds:.2f} s a deal")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=[*KINDS, "corpus"], default=KINDS)
    parser.add_argument("--deals", type=int, default=50, help="of each level")
    parser.add_argument("--seed", default="pars")
    options = parser.parse_args()
    for deal in ("T8TAC-VB7D8", "freecell:3"):
        fortunebook.solve(deal, shortest=True)  # loads the kernels
    for part in options.parts:
        if part == "corpus":
            for name in CORPORA:
                corpus(name)
        else:
            report(part, trials(part, options.deals, options.seed))


if __name__ == "__main__":
    main()
