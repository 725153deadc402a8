"""FreeCell's shortest wins, beside Sukegawa and Hoki's `solver2` in the same run.

CPU time, start-up included. Ours runs once, halfway through the peer's deals. A deal on which the
peer runs out of memory or time counts as far as it got.
"""

import argparse
import json
import tempfile
from pathlib import Path

from benchmarks.measure import FORTUNEBOOK, Cost, run
from fortunebook.games import get_game

BUDGET = 44_000_000  # states, which fit in 4 GB


def ours(numbers: range, folder: Path) -> tuple[Cost, list[int | None]]:
    """With each deal's par, where that is proven."""
    file = folder / "deals.txt"
    file.write_text("\n".join(f"freecell:{number}" for number in numbers))
    options = ["--shortest", "--budget", BUDGET, "--jobs", 1, "--json"]
    cost = run([*FORTUNEBOOK, "solve", file, *options])
    answers = [json.loads(line) for line in cost.output.splitlines()]
    return cost, [
        sum(move["to"] != "foundation" for move in answer["solution"])
        if answer["shortest"]
        else None
        for answer in answers
    ]


def theirs(peer: str, number: int) -> tuple[Cost, int | None]:
    """It prints the deal's number, and then the length of its win with the banking."""
    cost = run([peer, number], may_be_stopped=True)
    if "," not in cost.output:
        return cost, None
    return cost, int(cost.output.split(",")[1]) - len(get_game("freecell").deck)


def report(name: str, costs: list[Cost], pars: list[int | None]) -> float:
    seconds = sum(cost.cpu_seconds for cost in costs)
    proven = sum(par is not None for par in pars)
    peak = max(cost.megabytes for cost in costs)
    print(f"{name}: {seconds:.1f} s, {peak:,.0f} MB, {proven} of {len(pars)} proven")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", help="the program solver2")
    parser.add_argument("--first", type=int, default=700_001, help="the first deal's number")
    parser.add_argument("--deals", type=int, default=100)
    options = parser.parse_args()
    numbers = range(options.first, options.first + options.deals)
    with tempfile.TemporaryDirectory() as folder:
        ours(range(3, 4), Path(folder))  # fills the cache
        half = len(numbers) // 2
        peer_runs = [theirs(options.peer, number) for number in numbers[:half]]
        our_cost, our_pars = ours(numbers, Path(folder))
        peer_runs += [theirs(options.peer, number) for number in numbers[half:]]
    peer_pars = [par for _, par in peer_runs]
    our_seconds = report("ours", [our_cost], our_pars)
    peer_seconds = report("peer", [cost for cost, _ in peer_runs], peer_pars)
    both = [pair for pair in zip(our_pars, peer_pars, strict=True) if None not in pair]
    print(f"{sum(one == other for one, other in both)} of {len(both)} pars are equal")
    print(f"ours is {peer_seconds / our_seconds:.1f} times as fast")


if __name__ == "__main__":
    main()
