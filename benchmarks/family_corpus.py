"""The family's verdicts and pars on the corpus, at the default budget, with their CPU time."""

import argparse
import csv
import time
from collections import Counter

from benchmarks.measure import CORPUS
from fortunebook.cards import CARDS
from fortunebook.games import get_game, get_solver
from fortunebook.games.referee import Game
from fortunebook.games.thieves.rules import RELATIVES
from fortunebook.plumbing.limits import DEFAULT_BUDGET
from fortunebook.table import Position


def corpus(game: Game) -> list[tuple[Position, dict[str, str]]]:
    with CORPUS.with_name("thieves.tsv").open(newline="") as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t") if row["game"] == game.name]
    names = (row["deal"].replace("|", " ").split() for row in rows)
    deals = (game.lay_out([CARDS[name] for name in each]) for each in names)
    return list(zip(deals, rows, strict=True))


def report(game: Game, budget: int, only_decided: bool) -> None:
    solver, verdicts, pars = get_solver(game), Counter[str](), []
    solver.verdict(game.deal(0), 1)  # loads the kernels
    started = time.process_time()
    for deal, row in corpus(game):
        if only_decided and row["verdict"] == "unknown":
            continue
        verdict, solution = solver.solve(deal, budget)
        verdicts[f"{row['verdict']} -> {verdict}"] += 1
        if solution and row["verdict"] == "winnable":
            pars.append((game.par(solution) or 0, int(row["par"])))
    ours, theirs = map(sum, zip(*pars, strict=True))
    print(f"{game.title}, {time.process_time() - started:.1f} s: {dict(sorted(verdicts.items()))}")
    same = sum(mine == known for mine, known in pars)
    print(f"  par {ours} against {theirs} ({ours / theirs:.2f}); the same in {same} of {len(pars)}")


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
