"""The time that `site` takes, start-up included, and the weight of its heaviest page.

A page is counted with all that it loads, uncompressed.
"""

import argparse
import re
import tempfile
from pathlib import Path

import fortunebook
from benchmarks.measure import FORTUNEBOOK, run, spread
from fortunebook.games import GAMES

_LOADED = re.compile(r'(?:<script[^>]* src|rel="stylesheet" href)="(.*?)"')


def weight(page: Path) -> int:
    """In bytes, with all that it loads."""
    loaded = [page.parent / name for name in _LOADED.findall(page.read_text("utf-8"))]
    return sum(path.stat().st_size for path in (page, *loaded))


def measured(book: Path, runs: int) -> str:
    costs = []
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as folder:
            costs.append(run([*FORTUNEBOOK, "site", book, "--out", folder]))
            heaviest = max(map(weight, Path(folder).glob("*/index.html")))
    return (
        f"{spread([cost.seconds for cost in costs])} s, "
        f"{spread([cost.cpu_seconds for cost in costs])} s of CPU, "
        f"{max(cost.megabytes for cost in costs):.0f} MB; at most {heaviest / 1000:.0f} kB a page"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", nargs="*", type=Path, help="saved books, in place of new ones")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    for book in arguments.books:
        print(f"{book}: {measured(book, arguments.runs)}", flush=True)
    if arguments.books:
        return
    kinds = [(game, 50, False) for game in GAMES]
    kinds += [("foundation", 50, True), ("foundation", 500, False)]
    for game, count, studies in kinds:
        with tempfile.TemporaryDirectory() as folder:
            book = Path(folder, "book.json")
            made = fortunebook.make_book(game, count, seed="site", studies=studies, quick=True)
            fortunebook.save_book(made, book)
            kind = "studies" if studies else "deals"
            print(f"{count} {kind} of {game}: {measured(book, arguments.runs)}", flush=True)


if __name__ == "__main__":
    main()
