"""What the commands print."""

import math
from collections import Counter
from typing import TYPE_CHECKING, Any

from fortunebook.analysis.review import Result, Review
from fortunebook.analysis.verdicts import interval
from fortunebook.cards import untag
from fortunebook.fortunes import FORTUNES
from fortunebook.games.notation import steps, write_step
from fortunebook.games.referee import Game
from fortunebook.games.solving import Outcome, Tally, Verdict
from fortunebook.plumbing.shell import quoted
from fortunebook.reading.deals import Deal
from fortunebook.table import Moves, Position

if TYPE_CHECKING:
    from fortunebook.publish import Published


def heading(deal: Deal) -> str:
    return deal.game.label + (f", puzzle {deal.id}" if deal.id else "")


def _fortune(game: Game, won: Position) -> list[str]:
    number = game.fortune_won(won)
    if number is None:
        return []
    return [f"Your fortune is {FORTUNES[number].name}. {FORTUNES[number].saying}"]


def next_move(deal: Deal, solution: Moves) -> Moves:
    """The moves that the rules force, if there are any, and the player's next one."""
    return solution[: len(deal.game.after_forced_moves(deal.position)[1]) + 1]


def outcome_json(deal: Deal, outcome: Outcome, hint: bool) -> dict[str, Any]:
    solution = next_move(deal, outcome.solution) if hint else outcome.solution
    return {
        "verdict": outcome.verdict.value,
        "game": deal.game.name,
        "rules": deal.game.rules,
        "deal": deal.to_json(),
        "solution": [move.to_json() for move in solution],
    }


def outcome_text(deal: Deal, outcome: Outcome, hint: bool) -> str:
    game, solution = deal.game, outcome.solution
    verdict = outcome.verdict.value
    if game.fortune is not None:
        verdict += f" with {FORTUNES[game.fortune].name} as the fortune"
    if outcome.verdict == Verdict.UNKNOWN:
        return f"{verdict}: the search ran out of budget or memory. Try a larger --budget."
    if outcome.verdict == Verdict.UNWINNABLE:
        return f"{verdict} ({game.label})"
    if not solution:
        return f"{verdict}: every card is banked already"
    found = steps(game, deal.position, next_move(deal, solution) if hint else solution)
    written = [write_step(step, deal.suits.spell) for step in found]
    if hint:
        return f"{verdict}. Next: {'; '.join(written)}"
    par = "" if game.par(solution) is None else f", par {game.par(solution)}"
    lines = [f"{number:3}. {text}" for number, text in enumerate(written, 1)]
    ending = _fortune(game, found[-1].position)
    return "\n".join([f"{verdict} ({game.label}{par})", *lines, *ending])


def review_text(deal: Deal, review: Review) -> str:
    if review.result == Result.WON:
        return "\n".join(["These moves win.", *_fortune(deal.game, review.position)])
    if review.result == Result.ILLEGAL:
        return f"Illegal move ({review.where}): {untag(review.reason, deal.suits.spell)}."
    if review.move:
        card, source, target = review.move
        move = f"{deal.suits.spell(card)} {source} -> {target}"
        when = "by" if review.certain else "no later than"
        state = f"can no longer be won. It was lost {when} the move {move} ({review.where})."
    else:
        state = {
            Result.WINNABLE: "can still be won.",
            Result.NEVER_WINNABLE: "cannot be won. It was unwinnable before the first move.",
            Result.UNDECIDED: "is undecided: the search ran out. Try a larger --budget.",
        }[review.result]
    return f"The moves are legal. The game is unfinished, and {state}"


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
