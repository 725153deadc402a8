"""The proofs of Foundation's par: their states and time, and what they gain on the beam."""

import argparse
import statistics
import time
from typing import NamedTuple

import fortunebook
from benchmarks.measure import corpus_rows
from fortunebook.dealer import first_number
from fortunebook.fortunes import FORTUNES
from fortunebook.games import get_game
from fortunebook.games.answers.notation import steps
from fortunebook.games.definition import LEVELS
from fortunebook.games.foundation.shortest import proving
from fortunebook.games.foundation.solver import FoundationSolver
from fortunebook.games.solving import BOOK_BUDGET
from fortunebook.native.records import WINNABLE
from fortunebook.plumbing.limits import DEFAULT_BUDGET
from fortunebook.table import Position

KINDS = ("tabletop", "zachtronics", "challenges")


class Trial(NamedTuple):
    level: str
    states: int
    seconds: float
    par: int | None  # None if the deal is passed over
    beam_par: int
    steps: int = 0
    beam_steps: int = 0
    holds: bool = False  # no shortest win banks every card at once


def trial(solver: FoundationSolver, deal: Position, level: str) -> Trial:
    game = solver.game
    beam = solver.solve(deal, BOOK_BUDGET).solution
    search = solver.search(deal, budget=1)
    started = time.process_time()
    states = proving.prove(search, solver.par_budget)
    found = Trial(
        level=level,
        states=states,
        seconds=time.process_time() - started,
        par=None,
        beam_par=game.par(beam) or 0,
    )
    if search.verdict != WINNABLE:
        return found
    shortest = solver.written(search, tidy=True)
    return found._replace(
        par=game.par(shortest),
        steps=len(steps(game, deal, shortest)),
        beam_steps=len(steps(game, deal, beam)),
        holds=bool(search.rules.holding),
    )


def trials(kind: str, count: int, seed: str) -> list[Trial]:
    """So many deals of each level, as a book's streams offer them."""
    found: list[Trial] = []
    for level in LEVELS:
        for nth in range(count):
            rules = "zachtronics" if kind == "zachtronics" else "tabletop"
            fortune = len(found) % len(FORTUNES) if kind == "challenges" else None
            solver = FoundationSolver(get_game("foundation", rules, fortune))
            first = first_number(seed, f"{kind}/{level}/{nth}")
            numbers = range(first, first + solver.screening_limit)
            number, _ = next(solver.screened(numbers, solver.grading(level)))
            found.append(trial(solver, solver.game.deal(number), level))
    return found


def report(kind: str, found: list[Trial]) -> None:
    proven = [each for each in found if each.par is not None]
    states = [each.states for each in proven]
    seconds = [each.seconds for each in proven]
    gains = [each.beam_par - each.par for each in found if each.par is not None]
    passed = [each.level for each in found if each.par is None]
    by_level = ", ".join(f"{passed.count(level)} {level}" for level in LEVELS)
    print(f"{kind}: {len(found)} deals; {len(passed) / len(found):.1%} passed over ({by_level})")
    print(f"  states: median {statistics.median(states):,.0f}, worst {max(states):,}")
    print(
        f"  seconds: median {statistics.median(seconds):.2f}, worst {max(seconds):.2f}; "
        f"{sum(each.seconds for each in found) / len(proven):.2f} for each puzzle, in all"
    )
    print(
        f"  shorter than the beam's: {sum(gain > 0 for gain in gains)} of {len(proven)}, by up "
        f"to {max(gains)}; {sum(each.holds for each in proven)} need a held card"
    )
    print(
        f"  steps as printed: {statistics.mean(each.steps for each in proven):.1f}, and the "
        f"beam's {statistics.mean(each.beam_steps for each in proven):.1f}"
    )


def corpus() -> None:
    rows = corpus_rows("foundation-shortest")
    game = get_game("foundation")
    started = time.process_time()
    equal = 0
    for row in rows:
        outcome = fortunebook.solve(row["deal"], shortest=True, budget=DEFAULT_BUDGET)
        equal += outcome.shortest and game.par(outcome.solution) == int(row["par"])
    seconds = (time.process_time() - started) / len(rows)
    print(f"corpus: {equal} of {len(rows)} proven and equal, {seconds:.2f} s a deal")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=[*KINDS, "corpus"], default=KINDS)
    parser.add_argument("--deals", type=int, default=50, help="of each level")
    parser.add_argument("--seed", default="pars")
    options = parser.parse_args()
    fortunebook.solve("T8TAC-VB7D8", shortest=True)  # loads the kernels
    for part in options.parts:
        if part == "corpus":
            corpus()
        else:
            report(part, trials(part, options.deals, options.seed))


if __name__ == "__main__":
    main()
