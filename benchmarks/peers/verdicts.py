"""The speed of verdicts, beside other solvers in the same run. CPU time, start-up included.

Given any peers, it measures just their games. The manual's figures are from these:

    --foundation 'ff_solver_app -i {file} --hide-boards -m 1000000 -s 1000'
    --favor 'solvitaire --type fortunes-favor --solvability {deals} --cores 1 --timeout 100'
    --freecell freecell-solver-range-parallel-solve

The first is FfSolverRust at e5409ed. It is started once for each of 100 test deals, and our
`solve --quick` once for all. The second is Solvitaire at 2398305. Always give it a --timeout, since
nothing else bounds its time. At 100 ms it leaves about one deal in a thousand undecided, and those
count as done. The third is Freecell Solver 5.0, which runs with `-l looking-glass`.
"""

import argparse
import json
import shlex
import statistics
import tempfile
from pathlib import Path

from benchmarks.measure import FORTUNEBOOK, first_hundred, run, spread
from fortunebook.analysis.verdicts import surveyed
from fortunebook.games import get_game

# We run again after so many of the peer's deals, so that both meet the drift of a shared machine.
REPEAT_EVERY = 10
OUR_FAVOR_DEALS = 20_000_000
PEER_FAVOR_DEALS = 20_000
FREECELL_DEALS = 100_000
FREECELL_SEED = "peers"  # its deals lie above 500,000, and the weights are fitted on those below


def as_colored_rows(deal: str) -> str:
    """A one-line deal as seven rows, with colors for suits and a gap for the center."""
    colored = deal.translate(str.maketrans("CSWP", "RBGY"))
    columns = [column.split() for column in colored.split("|")]
    columns.insert(len(columns) // 2, ["-"] * len(columns[0]))
    return "\n".join(" ".join(row) for row in zip(*columns, strict=True))


def peer_seconds(peer: str, deal: str, folder: Path) -> float:
    file = folder / "deal.txt"
    file.write_text(as_colored_rows(deal))
    return run(shlex.split(peer.format(file=shlex.quote(str(file))))).cpu_seconds


def foundation(peer: str | None, runs: int, folder: Path) -> None:
    rows = first_hundred()
    all_deals = folder / "deals.txt"
    all_deals.write_text("\n".join(row["deal"] for row in rows))
    command = [*FORTUNEBOOK, "solve", all_deals, "--quick", "--rules", "zachtronics", "--jobs", 1]
    verdicts = [
        json.loads(line)["verdict"] for line in run([*command, "--json"]).output.splitlines()
    ]
    right = sum(verdict == row["zachtronics"] for verdict, row in zip(verdicts, rows, strict=True))

    ours = []
    theirs = []
    for _ in range(runs):
        our_repeats = []
        their_total = 0.0
        for at, row in enumerate(rows):
            if at % REPEAT_EVERY == 0:
                our_repeats.append(run(command).cpu_seconds)
            if peer:
                their_total += peer_seconds(peer, row["deal"], folder)
        ours.append(statistics.mean(our_repeats))
        theirs.append(their_total)
    print(f"Foundation, 100 deals: {spread(ours)} s, {right} verdicts right")
    if peer:
        print(f"  peer: {spread(theirs, '.1f')} s; ours is {ratios(theirs, ours)} times as fast")


def favor(peer: str | None, runs: int) -> None:
    command = [*FORTUNEBOOK, "survey", "--game", "favor", "--seed", "peers", "--jobs", 1]
    run([*command, "--deals", 1])  # fills the cache
    ours = []
    theirs = []
    for _ in range(runs):
        ours.append(OUR_FAVOR_DEALS / run([*command, "--deals", OUR_FAVOR_DEALS]).cpu_seconds)
        if peer:
            cost = run(shlex.split(peer.format(deals=PEER_FAVOR_DEALS)))
            theirs.append(PEER_FAVOR_DEALS / cost.cpu_seconds)
    print(f"Favor survey: {spread(ours, ',.0f')} deals a second")
    if peer:
        print(f"  peer: {spread(theirs, ',.0f')}; ours is {ratios(ours, theirs)} times as fast")


def freecell(peer: str | None, runs: int) -> None:
    numbers, *_ = surveyed(get_game("freecell"), FREECELL_DEALS, FREECELL_SEED)
    command = [*FORTUNEBOOK, "survey", "--game", "freecell", "--seed", FREECELL_SEED, "--jobs", 1]
    print(run([*command, "--deals", len(numbers)]).output, end="")  # and it fills the cache
    ours = []
    theirs = []
    for _ in range(runs):
        ours.append(len(numbers) / run([*command, "--deals", len(numbers)]).cpu_seconds)
        if peer:
            cost = run([peer, numbers[0], numbers[-1], len(numbers), "-l", "looking-glass"])
            theirs.append(len(numbers) / cost.cpu_seconds)
    print(f"FreeCell, {numbers[0]:,} to {numbers[-1]:,}: {spread(ours, ',.0f')} deals a second")
    if peer:
        times = ratios(ours, theirs, ".1f")
        print(f"  peer: {spread(theirs, ',.0f')}; ours is {times} times as fast")


def ratios(larger: list[float], smaller: list[float], form: str = ".0f") -> str:
    return spread([one / other for one, other in zip(larger, smaller, strict=True)], form)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--foundation",
        metavar="COMMAND",
        help="solves the deal in {file}: seven rows, suits R G B Y, and - for the center",
    )
    parser.add_argument("--favor", metavar="COMMAND", help="decides {deals} random deals")
    parser.add_argument(
        "--freecell", metavar="PROGRAM", help="freecell-solver-range-parallel-solve"
    )
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    has_peers = options.foundation or options.favor or options.freecell
    if options.foundation or not has_peers:
        with tempfile.TemporaryDirectory() as folder:
            foundation(options.foundation, options.runs, Path(folder))
    if options.favor or not has_peers:
        favor(options.favor, options.runs)
    if options.freecell or not has_peers:
        freecell(options.freecell, options.runs)


if __name__ == "__main__":
    main()
