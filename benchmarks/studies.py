"""The time, memory and pages of books of 100 studies, in `letter`. It fails past set limits."""

import argparse
import re
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import FORTUNEBOOK, Cost, games_with_studies, run, spread
from fortunebook.games import GAMES
from fortunebook.teaching.studies.themes import themes_of

COUNT = 100
MOST_CPU_SECONDS = 20
MOST_MEGABYTES = 500
MOST_PAGES = {"foundation": 65}  # in `letter`


def make(folder: Path, game: str, *options: object) -> Cost:
    command = [*FORTUNEBOOK, "make", "--game", game, "--studies", *options]
    command += ["--out", folder / "book.pdf", "--force"]
    return run(command, FORTUNEBOOK_CACHE=str(folder / "cache"))


def pages(cost: Cost) -> int:
    found = re.search(r"\((\d+) pages\)", cost.output)
    assert found
    return int(found[1])


def mixed_books(folder: Path, game: str, seeds: range) -> bool:
    """Whether every one of them is within the limits."""
    costs = [make(folder, game, "--count", COUNT, "--seed", seed) for seed in seeds]
    cpu_seconds = [cost.cpu_seconds for cost in costs]
    peak = max(cost.megabytes for cost in costs)
    lengths = [pages(cost) for cost in costs]
    print(
        f"{game}, {COUNT} mixed: {spread(cpu_seconds, '.1f')} s of CPU, "
        f"{spread([cost.seconds for cost in costs], '.1f')} s by the clock, {peak:.0f} MB, "
        f"{spread(lengths, '.0f')} pages"
    )
    is_too_long = game in MOST_PAGES and max(lengths) > MOST_PAGES[game]
    return max(cpu_seconds) <= MOST_CPU_SECONDS and peak <= MOST_MEGABYTES and not is_too_long


def books_of_one_theme(folder: Path, game: str) -> None:
    for theme in themes_of(GAMES[game]):
        cost = make(folder, game, "--count", COUNT, "--seed", 1, "--theme", theme.name)
        print(f"{game}, {COUNT} of the theme {theme.name}: {cost.cpu_seconds:.1f} s of CPU")


def main() -> None:
    with_studies = games_with_studies()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=with_studies, default=with_studies)
    parser.add_argument("--seeds", type=int, default=5, help="how many, from 1 up")
    parser.add_argument("--themes", action="store_true", help="also time a book of each theme")
    options = parser.parse_args()
    is_within_limits = True
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        first = make(folder, options.games[0], "--count", 1, "--seed", 0)
        print(f"a first book of one, with compiling: {first.cpu_seconds:.1f} s of CPU")
        for game in options.games:
            is_within_limits &= mixed_books(folder, game, range(1, options.seeds + 1))
            if options.themes:
                books_of_one_theme(folder, game)
    if not is_within_limits:
        sys.exit("A mixed book is past a limit.")


if __name__ == "__main__":
    main()
