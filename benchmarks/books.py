"""The time and memory of whole books, beside those of an older release."""

import argparse
import shlex
import tempfile
from collections.abc import Sequence
from pathlib import Path

from benchmarks.measure import FORTUNEBOOK, Cost, run, spread

COUNT = 50


class Press:
    """One release, making books of one game, with a cache that is warm."""

    def __init__(self, command: Sequence[str], game: str, folder: str) -> None:
        self._folder = Path(tempfile.mkdtemp(dir=folder))
        self._command = [*command, "make", "--game", game, "--out", self._folder / "book.pdf"]
        self.make(1, 0)

    def make(self, count: int, seed: int, jobs: int = 1, cache: str = "warm") -> Cost:
        options = ["--force", "--count", count, "--seed", seed, "--jobs", jobs]
        return run([*self._command, *options], FORTUNEBOOK_CACHE=str(self._folder / cache))


def compare(label: str, rounds: list[list[Cost]]) -> None:
    """Each round has our cost, and then the older release's if there is one."""
    for name, costs in zip(("ours", "older"), zip(*rounds, strict=True), strict=False):
        peak = max(cost.megabytes for cost in costs)
        print(f"{label}, {name}: {spread([c.cpu_seconds for c in costs])} s of CPU, {peak:.0f} MB")
    if rounds[0][1:]:
        ratios = [ours.cpu_seconds / older.cpu_seconds for ours, older in rounds]
        print(f"{label}, ours to older: {spread(ratios)}")


def first(game: str, presses: list[Press], seeds: range) -> None:
    rounds = [[press.make(1, seed, cache=f"empty{seed}") for press in presses] for seed in seeds]
    compare(f"{game}, a first book of one", rounds)


def warm(game: str, presses: list[Press], seeds: range) -> None:
    rounds = [[press.make(COUNT, seed) for press in presses] for seed in seeds]
    compare(f"{game}, {COUNT} mixed", rounds)


def workers(game: str, presses: list[Press], seeds: range) -> None:
    rounds = [[presses[0].make(COUNT, seed, jobs) for jobs in (1, 2)] for seed in seeds]
    seconds, peak = [two.seconds for _, two in rounds], max(two.megabytes for _, two in rounds)
    ratios = [one.seconds / two.seconds for one, two in rounds]
    print(f"{game}, {COUNT} mixed, on two workers: {spread(seconds)} s, {peak:.0f} MB")
    print(f"{game}, two workers' speed to one's: {spread(ratios)}")


def scale(game: str, presses: list[Press], seeds: range) -> None:
    small = sum(presses[0].make(COUNT, seed, 2).cpu_seconds for seed in seeds) / len(seeds)
    large = presses[0].make(10 * COUNT, seeds[0], 2)
    print(
        f"{game}, {10 * COUNT} mixed, on two workers: {large.seconds:.0f} s, "
        f"{large.megabytes:.0f} MB, {large.cpu_seconds / small:.1f} times the CPU time of {COUNT}"
    )


PARTS = {part.__name__: part for part in (first, warm, workers, scale)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=["foundation", "favor"])
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--seeds", type=int, default=5, help="how many, from 1 up")
    parser.add_argument("--older", metavar="COMMAND", help="runs another release of fortunebook")
    options = parser.parse_args()
    commands = [FORTUNEBOOK, shlex.split(options.older)] if options.older else [FORTUNEBOOK]
    for game in options.games:
        with tempfile.TemporaryDirectory() as folder:
            presses = [Press(command, game, folder) for command in commands]
            for part in options.parts:
                PARTS[part](game, presses, range(1, options.seeds + 1))


if __name__ == "__main__":
    main()
