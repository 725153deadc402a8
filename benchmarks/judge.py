"""How `check --moves` fares on the solutions of saved books, in every loose form.

Banking and fills are left out. Each is judged whole, and again with one move spoiled.
"""

import argparse
import random
import time
from collections import Counter

import fortunebook
from fortunebook.analysis.review import Result
from fortunebook.book.model import Puzzle
from tests.helpers import loose_moves


def judge_spoiled(puzzle: Puzzle, lines: list[str], chance: random.Random) -> str:
    """The result with a random move in place of one line. No earlier line may be blamed."""
    index = chance.randrange(len(lines))
    card = chance.choice(puzzle.game.deck)
    target = chance.choice(puzzle.game.tableau)
    review = loose_moves.followed(puzzle, loose_moves.spoiled(lines, index, card, target))
    if review.result == Result.ILLEGAL and loose_moves.blamed_index(review) < index:
        return "BLAMED TOO EARLY"
    return review.result.name


def report(path: str, chance: random.Random) -> None:
    whole = Counter[str]()
    spoiled = Counter[str]()
    slowest = 0.0
    started = time.process_time()
    for puzzle in fortunebook.load_book(path).puzzles:
        for form in loose_moves.FORMS:
            lines = loose_moves.written(puzzle, form, names_turns=chance.random() < 0.5)
            before = time.process_time()
            review = loose_moves.followed(puzzle, lines, chance.choice(loose_moves.PREFIXES))
            slowest = max(slowest, time.process_time() - before)
            whole[review.result.name] += 1
            spoiled[judge_spoiled(puzzle, lines, chance)] += 1
    seconds = time.process_time() - started
    print(
        f"{path}: whole {dict(whole)}, slowest {slowest:.1f} s; "
        f"spoiled {dict(spoiled)}; {seconds:.0f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", nargs="+", metavar="BOOK.json")
    chance = random.Random(0)
    for path in parser.parse_args().books:
        report(path, chance)


if __name__ == "__main__":
    main()
