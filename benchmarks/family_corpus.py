"""The family's verdicts and pars on tests/data/thieves.tsv, with their CPU time.

A deal that stays unknown at the default budget takes about a minute, and up to 1.3 GB.
"""

import argparse
import time
from collections import Counter

from benchmarks.measure import corpus_rows, load_kernels
from fortunebook.cards import CARDS
from fortunebook.games import get_game, get_solver
from fortunebook.games.referee import Game
from fortunebook.games.thieves.rules import RELATIVES
from fortunebook.plumbing.limits import DEFAULT_BUDGET
from fortunebook.table import Position


def corpus(game: Game) -> list[tuple[Position, dict[str, str]]]:
    """Each deal of a game in the corpus, with its row."""
    rows = [row for row in corpus_rows("thieves") if row["game"] == game.name]
    return [(_laid_out(game, row["deal"]), row) for row in rows]


def _laid_out(game: Game, one_line: str) -> Position:
    return game.lay_out([CARDS[name] for name in one_line.replace("|", " ").split()])


def report(game: Game, budget: int, only_decided: bool) -> None:
    solver = get_solver(game)
    load_kernels(solver)
    verdicts = Counter[str]()
    our_pars = []
    known_pars = []
    started = time.process_time()
    for deal, row in corpus(game):
        if only_decided and row["verdict"] == "unknown":
            continue
        verdict, solution = solver.solve(deal, budget)
        verdicts[f"{row['verdict']} -> {verdict}"] += 1
        if solution and row["verdict"] == "winnable":
            our_pars.append(game.par(solution) or 0)
            known_pars.append(int(row["par"]))
    print(f"{game.title}, {time.process_time() - started:.1f} s: {dict(sorted(verdicts.items()))}")

    same = sum(ours == known for ours, known in zip(our_pars, known_pars, strict=True))
    ratio = sum(our_pars) / sum(known_pars)
    print(
        f"  par {sum(our_pars)} against {sum(known_pars)} ({ratio:.2f}); "
        f"the same in {same} of {len(our_pars)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[game.name for game in RELATIVES])
    parser.add_argument("--budget", type=int, default=DEFAULT_BUDGET)
    parser.add_argument("--decided", action="store_true", help="leave out the slow unknown deals")
    options = parser.parse_args()
    for name in options.games:
        report(get_game(name), options.budget, options.decided)


if __name__ == "__main__":
    main()
