"""What `check`, `survey`, `make` and `render` print."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING

from fortunebook.analysis.review import Result, Review
from fortunebook.analysis.verdicts import interval
from fortunebook.cards import untag
from fortunebook.cli import solve_report
from fortunebook.fortunes import FORTUNES
from fortunebook.games.referee import Game
from fortunebook.games.solving import Tally
from fortunebook.plumbing.shell import quoted
from fortunebook.reading.deal import Deal

if TYPE_CHECKING:
    from fortunebook.publish import Published


def hint_command(source: str, options: Mapping[str, str | None]) -> str:
    given = (f"--{name} {quoted(value)}" for name, value in options.items() if value is not None)
    return " ".join(["fortunebook solve", quoted(source), *given, "--hint"])


def review_text(deal: Deal, review: Review, for_a_hint: str = "") -> str:
    game, position = deal.game, review.last.position
    goal = "" if game.fortune is None else f" with {FORTUNES[game.fortune].name} as the fortune"
    if review.result == Result.WON:
        return "\n".join(["These moves win.", *solve_report.fortune(game, position)])
    if review.result == Result.ILLEGAL:
        return f"Illegal move ({review.where}): {untag(review.reason, deal.suits.spell)}."
    if review.result == Result.UNFOLLOWED:
        return (
            f"The moves could not be followed as far as {review.where}: there are too many ways "
            "to fill in the banking. They may be legal. Add the cards that you banked, as in "
            f"'bank {deal.suits.spell(game.deck[1])}'."
        )
    state = {
        Result.WINNABLE: f"is unfinished, and can still be won{goal}.",
        Result.UNDECIDED: "is undecided: the search ran out. Try a larger --budget.",
        Result.NEVER_WINNABLE: f"cannot be won{goal}. It was unwinnable before the first move.",
        Result.LOST: f"is unfinished, and can no longer be won{goal}.",
    }[review.result]
    if review.losing:
        if not any(position[place] for place in game.places):
            state = (
                f"ends in {FORTUNES[game.fortune_won(position) or 0].name}, and is not won{goal}."
            )
        card, source, target = review.losing
        state += f" It was lost {'by' if review.instead else 'no later than'} the move "
        state += f"{deal.suits.spell(card)} {source} -> {target} ({review.where})."
    if review.before and review.instead:
        instead = solve_report.written(deal, review.before, review.instead)
        state += f"\nThis would have kept it: {instead}"
    if review.result == Result.WINNABLE and for_a_hint:
        state += f"\nFor the next move: {for_a_hint}"
    guessed = review.guesses and review.result != Result.WINNABLE
    subject = "With cards banked as early as they allow, the game" if guessed else "The game"
    return f"The moves are legal. {subject} {state}"


def survey_text(game: Game, seed: str, tally: Tally) -> str:
    deals, (low, high) = sum(tally), interval(tally)
    digits = max(1, 1 - math.floor(math.log10(100 * (high - low))))
    lines = [f"{game.label}: {deals:,} deals, seed {quoted(seed)}"]
    lines += [
        f"{verdict:<11}{count:>{len(f'{deals:,}')},}  {count / deals:>{digits + 5}.{digits}%}"
        for verdict, count in tally._asdict().items()
    ]
    return "\n".join([*lines, f"95% interval for winnable: {low:.{digits}%} to {high:.{digits}%}"])


def summary(published: "Published") -> str:
    book, printed, (pdf, *others) = published
    lines = [f"Wrote {pdf} ({printed.pages} pages)", *(f"Wrote {path}" for path in others)]
    for label in (game.label for game in book.games):
        levels = Counter(each.difficulty for each in book.puzzles if each.game.label == label)
        lines.append(f"{label}: " + ", ".join(f"{n} {level}" for level, n in levels.items()))
    return "\n".join([*lines, *printed.advice, f"Seed: {quoted(book.seed)}"])
