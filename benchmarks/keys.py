"""The length of Foundation solutions at the default effort, beside the corpus's shortest known."""

import argparse
import statistics
import time

import fortunebook
from benchmarks.measure import first_hundred
from fortunebook.games.foundation.rules import FortunesFoundation


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    fortunebook.solve(first_hundred()[0]["deal"])  # loads the kernels
    for rules in ("tabletop", "zachtronics"):
        rows = [row for row in first_hundred() if row[f"{rules}_par"]]
        pars = []
        seconds = []
        for row in rows:
            started = time.process_time()
            solution = fortunebook.solve(row["deal"], rules=rules).solution
            seconds.append(time.process_time() - started)
            par = FortunesFoundation(rules).par(solution)
            assert par is not None
            pars.append(par)
        known = sum(int(row[f"{rules}_par"]) for row in rows)
        print(
            f"{rules}: {len(rows)} deals, total par {sum(pars)} against {known} "
            f"({sum(pars) / known:.3f}), median {statistics.median(pars)}; "
            f"{statistics.mean(seconds):.2f} s a deal, worst {max(seconds):.2f} s"
        )


if __name__ == "__main__":
    main()
