"""How `check --moves` fares on books' own answers, with banking and fills left out.

Each answer is judged as the book prints it, then in one of the looser forms with bare turns, then
in that form cut short at a random move, and last with one random move spoiled. To blame a line
before the spoiled one counts as wrong. With no books given, it makes one of each game, from a seed
that played no part in tuning.
"""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator

import fortunebook
from fortunebook.analysis.review import Result
from fortunebook.book.model import Book, Puzzle
from fortunebook.games import GAMES
from tests.helpers import loose_moves

SEED = "judge"
COUNT = 100


class Tally:
    """The results and the CPU times of one trial over a book."""

    def __init__(self, *expected: Result) -> None:
        self.expected = (*expected, Result.UNFOLLOWED)
        self.results = Counter[Result]()
        self.wrong = 0
        self.seconds: list[float] = []

    def judge(self, puzzle: Puzzle, lines: list[str], first_blamable: int = 0) -> None:
        started = time.process_time()
        review = loose_moves.followed(puzzle, lines)
        self.seconds.append(time.process_time() - started)
        is_too_early = (
            review.result == Result.ILLEGAL and loose_moves.blamed_index(review) < first_blamable
        )
        if review.result in self.expected and not is_too_early:
            self.results[review.result] += 1
        else:
            self.wrong += 1

    def row(self) -> str:
        """Judged rightly, could not be followed, anything else, and CPU."""
        unfollowed = self.results[Result.UNFOLLOWED]
        right = self.results.total() - unfollowed
        cpu = f"{statistics.median(self.seconds):.2f} | {max(self.seconds):.2f}"
        return f"{right} | {unfollowed} | {self.wrong} | {cpu}"


def report(book: Book) -> None:
    chance = random.Random(0)
    printed = Tally(Result.WON)
    loose = Tally(Result.WON)
    short = Tally(Result.LEGAL, Result.WON)
    spoiled = Tally(Result.ILLEGAL, Result.LEGAL, Result.WON)
    for puzzle in book.puzzles:
        game = puzzle.game
        printed.judge(puzzle, loose_moves.as_printed(puzzle))
        form = chance.choice(list(loose_moves.FORMS))
        lines = loose_moves.written(puzzle, form, names_turns=False)
        loose.judge(puzzle, lines)
        index = chance.randrange(len(lines))
        short.judge(puzzle, lines[: index + 1])
        card, target = chance.choice(game.deck), chance.choice(game.tableau)
        try:
            spoiled.judge(puzzle, loose_moves.spoiled(lines, index, card, target), index)
        except fortunebook.InputError:  # it could mean either of two equal cards
            continue
    trials = {"as printed": printed, "loose": loose, "cut short": short, "spoiled": spoiled}
    for name, tally in trials.items():
        print(f"| {game.label} | {name} | {tally.row()} |", flush=True)


def fresh_books() -> Iterator[Book]:
    for name, game in GAMES.items():
        for rules in game.rule_sets:
            yield fortunebook.make_book(name, COUNT, seed=SEED, rules=rules, jobs=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", nargs="*", metavar="BOOK.json")
    paths = parser.parse_args().books
    print("| game | answers | right | not followed | other | median s | worst s |")
    for book in map(fortunebook.load_book, paths) if paths else fresh_books():
        report(book)


if __name__ == "__main__":
    main()
