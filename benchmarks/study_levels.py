"""Validates the levels of studies, on a mixed book of each game.

The judge is the player in benchmarks/players/studies.py, which shares no code with the grader. The
run fails unless the judge, at its default foresight, wins less at each level than at the one
before, and wins at most one expert game in ten.
"""

import argparse
import random
import statistics
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from benchmarks.measure import games_with_studies
from benchmarks.players.studies import FORESIGHT, Attempt, Player, random_win_rate
from fortunebook import make_book
from fortunebook.book.model import Puzzle
from fortunebook.games.definition import LEVELS
from fortunebook.teaching.facts import play_of

MOST_EXPERT_WINS = 0.1


class Measured(NamedTuple):
    """What is measured of one study."""

    level: str
    theme: str
    kind_of_key: str
    has_twin: bool
    wins: dict[int, float]  # the judge's share, by foresight
    random_wins: float
    key_first: float  # the share of the judge's games that start with the key
    cards: int
    par: int
    critical_moves: int  # after the key


def measure(puzzle: Puzzle, games: int, foresights: Sequence[int]) -> Measured:
    study = puzzle.study
    assert study and puzzle.par is not None
    player = Player(puzzle.game, puzzle.deal)

    def attempts(foresight: int) -> list[Attempt]:
        rng = random.Random(f"{puzzle.id} {foresight}")
        return [player.attempt(foresight, rng) for _ in range(games)]

    played = {foresight: attempts(foresight) for foresight in foresights}
    return Measured(
        level=puzzle.difficulty,
        theme=study.theme or "none",
        kind_of_key=play_of(puzzle.game, puzzle.deal, puzzle.solution[0]).topic,
        has_twin=puzzle.twin is not None,
        wins={sight: statistics.fmean(game.won for game in played[sight]) for sight in played},
        random_wins=random_win_rate(puzzle.game, puzzle.deal, games, seed=puzzle.number),
        key_first=statistics.fmean(game.first == study.key for game in played[FORESIGHT]),
        cards=puzzle.game.cards_left(puzzle.deal),
        par=puzzle.par,
        critical_moves=len(study.critical_moves),
    )


def won(studies: Sequence[Measured], foresight: int = FORESIGHT) -> float:
    return statistics.fmean(study.wins[foresight] for study in studies)


def print_row(label: str, cells: Sequence[str]) -> None:
    print(f"  {label:<22}" + "".join(f"{cell:>10}" for cell in cells), flush=True)


def report_levels(levels: dict[str, list[Measured]], foresights: Sequence[int]) -> None:
    sights = [f"sight {foresight}" for foresight in foresights]
    print_row("level", [*sights, "random", "key first", "cards", "par", "critical"])
    for level, studies in levels.items():
        cells = [
            *(f"{won(studies, foresight):.1%}" for foresight in foresights),
            f"{statistics.fmean(study.random_wins for study in studies):.1%}",
            f"{statistics.fmean(study.key_first for study in studies):.1%}",
            f"{statistics.median(study.cards for study in studies):g}",
            f"{statistics.median(study.par for study in studies):g}",
            f"{statistics.fmean(study.critical_moves for study in studies):.1f}",
        ]
        print_row(level, cells)


def report_themes(levels: dict[str, list[Measured]]) -> None:
    """Each theme's share of the book, and at each level the judge's wins of so many studies."""
    themes = Counter(study.theme for studies in levels.values() for study in studies)
    print_row("theme", ["share", *levels])
    for theme, count in themes.most_common():
        cells = [f"{count / themes.total():.0%}"]
        for studies in levels.values():
            themed = [study for study in studies if study.theme == theme]
            cells.append(f"{won(themed):.0%} ({len(themed)})" if themed else "-")
        print_row(theme, cells)


def report_keys(studies: Sequence[Measured]) -> None:
    kinds = Counter(study.kind_of_key for study in studies)
    shares = [f"{kind} {count / len(studies):.0%}" for kind, count in kinds.most_common()]
    twins = statistics.fmean(study.has_twin for study in studies)
    print(f"  keys: {', '.join(shares)}; with a twin: {twins:.0%}")


def faults(game: str, wins: dict[str, float]) -> list[str]:
    """What is wrong with levels of which the judge wins these shares."""
    found = [
        f"{game}: the judge wins {wins[harder]:.1%} at {harder}, "
        f"and no more at {easier}: {wins[easier]:.1%}"
        for easier, harder in pairwise(LEVELS)
        if wins[harder] >= wins[easier]
    ]
    if wins["expert"] > MOST_EXPERT_WINS:
        found.append(
            f"{game}: the judge wins {wins['expert']:.1%} at expert, over {MOST_EXPERT_WINS:.0%}"
        )
    return found


def validate(game: str, count: int, games: int, seed: str, foresights: Sequence[int]) -> list[str]:
    book = make_book(game, count * len(LEVELS), studies=True, seed=seed, jobs=1)
    studies = [measure(puzzle, games, foresights) for puzzle in book.puzzles]
    levels = {level: [study for study in studies if study.level == level] for level in LEVELS}
    print(f"{game}: {count} studies a level, {games} games a study")
    report_levels(levels, foresights)
    report_themes(levels)
    report_keys(studies)
    return faults(game, {level: won(levels[level]) for level in LEVELS})


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is less than 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--game", choices=games_with_studies(), action="append", help="by default, all"
    )
    parser.add_argument("--count", type=positive, default=100, help="studies for each level")
    parser.add_argument("--games", type=positive, default=20, help="games for each study")
    parser.add_argument("--seed", default="validation", help="of the books")
    parser.add_argument(
        "--foresights",
        type=positive,
        nargs="+",
        default=[1, 2, 3],
        help=f"moves that the judge looks ahead; {FORESIGHT} is always among them",
    )
    options = parser.parse_args()
    foresights = sorted({*options.foresights, FORESIGHT})
    found = []
    for game in options.game or games_with_studies():
        found += validate(game, options.count, options.games, options.seed, foresights)
    if found:
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
