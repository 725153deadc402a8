"""The time and memory of whole books, with start-up, grades, hints and typesetting.

Each figure is the median over seeds that played no part in tuning, with its range, and the peak
memory. A second worker cannot share start-up and typesetting. With --older, another release runs in
turn with this one.
"""

import argparse
import shlex
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

from benchmarks.measure import FORTUNEBOOK, Cost, run, spread

COUNT = 50
LARGE_COUNT = 500
RENDERINGS = 3


class Release:
    """One release of fortunebook, making books of one game, with a cache that is warm."""

    def __init__(self, command: Sequence[str], game: str, folder: str) -> None:
        self._folder = Path(tempfile.mkdtemp(dir=folder))
        self._program = command
        self._command = [*command, "make", "--game", game, "--out", self._folder / "book.pdf"]
        self.make(count=1, seed=0)  # fills the cache

    def make(
        self, count: int, seed: int, jobs: int = 1, cache: str = "warm", quick: bool = False
    ) -> Cost:
        options = ["--force", "--count", count, "--seed", seed, "--jobs", jobs]
        if quick:
            options.append("--quick")
        return run([*self._command, *options], FORTUNEBOOK_CACHE=str(self._folder / cache))

    @property
    def latest_book(self) -> Path:
        return self._folder / "book.json"

    @property
    def latest_rendering(self) -> Path:
        return self._folder / "again.pdf"

    def render(self, book: Path) -> Cost:
        return run([*self._program, "render", book, "--force", "--out", self.latest_rendering])


def compare(
    label: str,
    ours: Release,
    older: Release | None,
    seeds: Sequence[int],
    make: Callable[[Release, int], Cost],
) -> None:
    """The releases take turns, so that both meet the same drift of a shared machine."""
    our_costs = []
    older_costs = []
    for seed in seeds:
        our_costs.append(make(ours, seed))
        if older:
            older_costs.append(make(older, seed))
    report(f"{label}, ours", our_costs)
    if older:
        report(f"{label}, older", older_costs)
        pairs = zip(our_costs, older_costs, strict=True)
        ratios = [new.cpu_seconds / old.cpu_seconds for new, old in pairs]
        print(f"{label}, ours to older: {spread(ratios)}")


def report(label: str, costs: list[Cost]) -> None:
    cpu_seconds = [cost.cpu_seconds for cost in costs]
    peak = max(cost.megabytes for cost in costs)
    print(f"{label}: {spread(cpu_seconds)} s of CPU, {peak:.0f} MB")


def first_book(game: str, ours: Release, older: Release | None, seeds: range) -> None:
    def make(release: Release, seed: int) -> Cost:
        return release.make(count=1, seed=seed, cache=f"empty{seed}")

    compare(f"{game}, a first book of one", ours, older, seeds, make)


def warm_book(game: str, ours: Release, older: Release | None, seeds: range) -> None:
    def make(release: Release, seed: int) -> Cost:
        return release.make(COUNT, seed)

    compare(f"{game}, {COUNT} mixed", ours, older, seeds, make)


def quick_book(game: str, ours: Release, older: Release | None, seeds: range) -> None:
    def make(release: Release, seed: int) -> Cost:
        return release.make(COUNT, seed, quick=True)

    for release in filter(None, (ours, older)):
        release.make(count=1, seed=0, quick=True)  # fills the cache
    compare(f"{game}, {COUNT} mixed, quick", ours, older, seeds, make)


def rendering(game: str, ours: Release, older: Release | None, seeds: range) -> None:
    """Both typeset the same books, which the older makes, since it may not read ours."""
    maker = older or ours
    for seed in seeds:
        maker.make(COUNT, seed, jobs=2)
        maker.latest_book.rename(maker.latest_book.with_stem(str(seed)))

    def render(release: Release, seed: int) -> Cost:
        return release.render(maker.latest_book.with_stem(str(seed)))

    compare(f"{game}, rendering {COUNT}", ours, older, [*seeds] * RENDERINGS, render)
    for whose, release in (("ours", ours), ("older", older)):
        if release:
            print(f"{game}, the last PDF, {whose}: {release.latest_rendering.stat().st_size} bytes")


def two_workers(game: str, ours: Release, older: Release | None, seeds: range) -> None:
    costs = []
    speedups = []
    for seed in seeds:
        on_one = ours.make(COUNT, seed, jobs=1)
        on_two = ours.make(COUNT, seed, jobs=2)
        costs.append(on_two)
        speedups.append(on_one.seconds / on_two.seconds)
    seconds = [cost.seconds for cost in costs]
    peak = max(cost.megabytes for cost in costs)
    print(f"{game}, {COUNT} mixed, on two workers: {spread(seconds)} s, {peak:.0f} MB")
    print(f"{game}, two workers' speed to one's: {spread(speedups)}")


def large_book(game: str, ours: Release, older: Release | None, seeds: range) -> None:
    usual_seconds = fmean(ours.make(COUNT, seed, jobs=2).cpu_seconds for seed in seeds)
    large = ours.make(LARGE_COUNT, seeds[0], jobs=2)
    times = large.cpu_seconds / usual_seconds
    print(
        f"{game}, {LARGE_COUNT} mixed, on two workers: {large.seconds:.0f} s, "
        f"{large.megabytes:.0f} MB, {times:.1f} times the CPU time of {COUNT}"
    )


PARTS = {
    "first": first_book,
    "warm": warm_book,
    "quick": quick_book,
    "render": rendering,
    "workers": two_workers,
    "scale": large_book,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=["foundation", "favor"])
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--seeds", type=int, default=5, help="how many, from 1 up")
    parser.add_argument("--older", metavar="COMMAND", help="runs another release of fortunebook")
    options = parser.parse_args()
    seeds = range(1, options.seeds + 1)
    for game in options.games:
        with tempfile.TemporaryDirectory() as folder:
            ours = Release(FORTUNEBOOK, game, folder)
            older = Release(shlex.split(options.older), game, folder) if options.older else None
            for part in options.parts:
                PARTS[part](game, ours, older, seeds)


if __name__ == "__main__":
    main()
