"""What `survey`, `make` and `render` print."""

import math
from collections import Counter
from typing import TYPE_CHECKING, Any

from fortunebook.analysis.verdicts import interval
from fortunebook.english import plural
from fortunebook.games.referee import Game
from fortunebook.games.solving import Tally
from fortunebook.plumbing.shell import quoted

if TYPE_CHECKING:
    from fortunebook.book.model import Puzzle
    from fortunebook.publish.writing import Published


def survey_json(game: Game, seed: str, tally: Tally) -> dict[str, Any]:
    return {
        "deals": sum(tally),
        **tally._asdict(),
        "interval": interval(tally),
        "game": game.name,
        "rules": game.rules,
        "seed": seed,
    }


def survey_text(game: Game, seed: str, tally: Tally) -> str:
    deals = sum(tally)
    low, high = interval(tally)
    decimals = _decimals_to_show(percentage=100 * (high - low))
    count_width = len(f"{deals:,}")
    share_width = len(f"{1:.{decimals}%}")

    lines = [f"{game.label}: {deals:,} deals, seed {quoted(seed)}"]
    for verdict, count in tally._asdict().items():
        share = f"{count / deals:.{decimals}%}"
        lines.append(f"{verdict:<11}{count:>{count_width},}  {share:>{share_width}}")
    lines.append(f"95% interval for winnable: {low:.{decimals}%} to {high:.{decimals}%}")
    return "\n".join(lines)


def _decimals_to_show(percentage: float) -> int:
    """Enough for its first two figures, and at least one: 3 for 0.025."""
    return max(1, 1 - math.floor(math.log10(percentage)))


def summary(published: "Published") -> str:
    book, printed, (pdf, *other_files) = published
    lines = [f"Wrote {pdf} ({printed.pages} {plural(printed.pages, 'page', 'pages')})"]
    lines += [f"Wrote {path}" for path in other_files]
    for game in book.games:
        puzzles = [each for each in book.puzzles if each.game.label == game.label]
        lines += _levels(game.label, [each for each in puzzles if not each.study])
        lines += _levels(f"{game.title}, studies", [each for each in puzzles if each.study])
    lines += printed.advice
    lines.append(f"Seed: {quoted(book.seed)}")
    return "\n".join(lines)


def _levels(label: str, puzzles: list["Puzzle"]) -> list[str]:
    """A line that counts the puzzles of each level, if there are any."""
    levels = Counter(puzzle.difficulty for puzzle in puzzles)
    counts = ", ".join(f"{count} {level}" for level, count in levels.items())
    return [f"{label}: {counts}"] if puzzles else []
