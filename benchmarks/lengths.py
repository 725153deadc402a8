"""The length of Foundation's solutions where par is not proven, beside the corpus's.

It solves the winnable deals among the first 100 of tests/data/foundation.tsv with the beam of
`solve` and `make --quick`. A separate and far wider beam found the corpus's solutions.
"""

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
