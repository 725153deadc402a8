"""The speed of verdicts, beside other solvers in the same run. CPU time, start-up included.

Given just one peer, it measures just that game.
"""

import argparse
import json
import shlex
import statistics
import tempfile
from pathlib import Path

from benchmarks.measure import FORTUNEBOOK, first_hundred, run, spread

REPEAT_EVERY = 10  # of the peer's deals, so that both meet the same drift of a shared machine
OUR_FAVOR_DEALS = 20_000_000
PEER_FAVOR_DEALS = 20_000


def as_colored_rows(deal: str) -> str:
    columns = [each.split() for each in deal.translate(str.maketrans("CSWP", "RBGY")).split("|")]
    columns.insert(5, ["-"] * 7)
    return "\n".join(" ".join(row) for row in zip(*columns, strict=True))


def foundation(peer: str | None, runs: int, folder: Path) -> None:
    rows, all_deals, file = first_hundred(), folder / "deals.txt", folder / "deal.txt"
    all_deals.write_text("\n".join(row["deal"] for row in rows))
    command = [*FORTUNEBOOK, "solve", all_deals, "--quick", "--rules", "zachtronics", "--jobs", 1]
    answers = [json.loads(line) for line in run([*command, "--json"]).output.splitlines()]
    right = sum(a["verdict"] == row["zachtronics"] for a, row in zip(answers, rows, strict=True))
    ours, theirs = [], []
    for _ in range(runs):
        repeats, seconds = [], 0.0
        for at, row in enumerate(rows):
            if at % REPEAT_EVERY == 0:
                repeats.append(run(command).cpu_seconds)
            if peer:
                file.write_text(as_colored_rows(row["deal"]))
                seconds += run(shlex.split(peer.format(file=shlex.quote(str(file))))).cpu_seconds
        ours.append(statistics.mean(repeats))
        theirs.append(seconds)
    print(f"Foundation, 100 deals: {spread(ours)} s, {right} verdicts right")
    if peer:
        print(f"  peer: {spread(theirs, '.1f')} s; ours is {times(theirs, ours)} times as fast")


def favor(peer: str | None, runs: int) -> None:
    command = [*FORTUNEBOOK, "survey", "--game", "favor", "--seed", "peers", "--jobs", 1]
    run([*command, "--deals", 1])
    ours, theirs = [], []
    for _ in range(runs):
        ours.append(OUR_FAVOR_DEALS / run([*command, "--deals", OUR_FAVOR_DEALS]).cpu_seconds)
        if peer:
            cost = run(shlex.split(peer.format(deals=PEER_FAVOR_DEALS)))
            theirs.append(PEER_FAVOR_DEALS / cost.cpu_seconds)
    print(f"Favor survey: {spread(ours, ',.0f')} deals a second")
    if peer:
        print(f"  peer: {spread(theirs, ',.0f')}; ours is {times(ours, theirs)} times as fast")


def times(larger: list[float], smaller: list[float]) -> str:
    return spread([one / other for one, other in zip(larger, smaller, strict=True)], ".0f")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--foundation",
        metavar="COMMAND",
        help="solves the deal in {file}: seven rows, suits R G B Y, and - for the center",
    )
    parser.add_argument("--favor", metavar="COMMAND", help="decides {deals} random deals")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    if options.foundation or not options.favor:
        with tempfile.TemporaryDirectory() as folder:
            foundation(options.foundation, options.runs, Path(folder))
    if options.favor or not options.foundation:
        favor(options.favor, options.runs)


if __name__ == "__main__":
    main()
