"""The number of pages and the size of whole books, over several seeds."""

import argparse

import fortunebook
from fortunebook.language import BUILT_IN
from fortunebook.typeset.edition import Edition

# By the game and the number of puzzles.
EDITIONS = {
    ("foundation", 50): [
        Edition("letter"),
        Edition("6x9"),
        Edition("large-print"),
        *(Edition("a4", language=language) for language in BUILT_IN),
    ],
    ("ali-baba", 50): [Edition("6x9"), Edition("6x9", per_page=2, no_openers=True)],
    ("forty-thieves", 20): [Edition("6x9")],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", nargs="+", default=list("abcd"))
    parser.add_argument("--games", nargs="+", default=[game for game, _ in EDITIONS])
    options = parser.parse_args()
    for (game, count), editions in EDITIONS.items():
        if game not in options.games:
            continue
        books = [fortunebook.make_book(game, count, seed=seed) for seed in options.seeds]
        for edition in editions:
            printed = [edition.typeset(book) for book in books]
            pages = [each.pages for each in printed]
            megabytes = max(len(each.pdf) for each in printed) / 10**6
            thrifty = ", two to a page with no openers" if edition.no_openers else ""
            print(
                f"{count} of {game} in {edition.layout}, {edition.spoken.code}{thrifty}: "
                f"{min(pages)} to {max(pages)} pages, {megabytes:.2f} MB",
                flush=True,
            )


if __name__ == "__main__":
    main()
