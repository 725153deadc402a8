"""Compares the number of pages that is foretold from a sample with that of the real book.

python -m benchmarks.thickness [PUZZLES]
"""

import sys

from fortunebook import publish
from fortunebook.book.dummy_book import stand_in
from fortunebook.book.selection import select
from fortunebook.games import GAMES
from fortunebook.publish.rehearsal import sampled
from fortunebook.typeset import thickness
from fortunebook.typeset.edition import Edition

LAYOUTS = ("6x9", "8.5x11", "6x9-lulu")


def main(count: int) -> None:
    print("game           layout    least  real  most")
    for game in GAMES:
        request = publish.plan(None, {"game": game, "count": count, "seed": "thickness"}).request
        sample = select(sampled(request), jobs=1)
        book = select(request, jobs=1)
        for edition in map(Edition, LAYOUTS):
            least, most = thickness.estimated(edition, stand_in(request), sample)
            real = thickness.exact(edition, book)
            miss = "" if least <= real <= most else "  MISSED"
            print(f"{game:<15}{edition.layout:<9}{least:>6}{real:>6}{most:>6}{miss}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
