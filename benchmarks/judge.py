"""How `check --moves` fares on the solutions of saved books, in every loose form.

Banking and fills are left out. Each is judged whole, and again with one move spoiled.
"""

import argparse
import random
import time
from collections import Counter

import fortunebook
from tests.helpers import loose_moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", nargs="+", metavar="BOOK.json")
    chance = random.Random(0)
    for path in parser.parse_args().books:
        whole: Counter[str] = Counter()
        spoiled: Counter[str] = Counter()
        started, slowest = time.process_time(), 0.0
        for puzzle in fortunebook.load_book(path).puzzles:
            for form in loose_moves.FORMS:
                lines, before = (
                    loose_moves.written(puzzle, form, chance.random() < 0.5),
                    time.process_time(),
                )
                whole[
                    loose_moves.followed(
                        puzzle, lines, chance.choice(loose_moves.PREFIXES)
                    ).result.name
                ] += 1
                slowest = max(slowest, time.process_time() - before)
                at = chance.randrange(len(lines))
                wrong = chance.choice(puzzle.game.deck), chance.choice(puzzle.game.tableau)
                found = loose_moves.followed(puzzle, loose_moves.spoiled(puzzle, lines, at, *wrong))
                is_early = (
                    found.result.name == "ILLEGAL" and int(found.stuck_at.where.split()[1]) <= at
                )
                spoiled["BLAMED TOO EARLY" if is_early else found.result.name] += 1
        seconds = time.process_time() - started
        print(
            f"{path}: whole {dict(whole)}, slowest {slowest:.1f} s; "
            f"spoiled {dict(spoiled)}; {seconds:.0f} s"
        )


if __name__ == "__main__":
    main()
