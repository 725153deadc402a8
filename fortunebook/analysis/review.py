"""Judges a player's own moves."""

from dataclasses import dataclass
from enum import IntEnum

from fortunebook.analysis.following import Played, follow, resolve
from fortunebook.games import get_solver
from fortunebook.games.referee import Game, IllegalMove
from fortunebook.games.solving import Verdict
from fortunebook.reading.deals import Deal
from fortunebook.reading.moves import Stated
from fortunebook.table import FOUNDATION, Move, Position


class Result(IntEnum):
    """From worst to best."""

    ILLEGAL = 0
    NEVER_WINNABLE = 1
    LOST = 2
    UNDECIDED = 3
    WINNABLE = 4
    WON = 5


@dataclass(frozen=True)
class Review:
    result: Result
    position: Position
    move: Move | None = None  # the one that lost
    where: str = ""  # of the illegal or losing move
    reason: str = ""  # why it is illegal, with cards as tags
    certain: bool = True  # the game was winnable just before the losing move


def review(deal: Deal, stated: list[Stated], budget: int) -> Review:
    """Moves that name their banking are taken as they stand, if they are legal that way.

    Otherwise cards are banked as soon as the later moves allow, and the player gets the benefit
    of any doubt between the two readings.
    """
    game, start = deal.game, deal.position
    literal = follow(game, start, stated, guess_banking=False)
    names_banking = any(move.target == FOUNDATION for move in stated)
    if names_banking and literal.done == len(stated):
        return _judge(game, literal, stated, budget)
    readings = [follow(game, start, stated, guess_banking=True), literal]
    furthest = max(reading.done for reading in readings)
    reviews = []
    for reading in readings[:: -1 if names_banking else 1]:
        if reading.done == furthest:
            reviews.append(_judge(game, reading, stated, budget))
            if reviews[-1].result >= Result.WINNABLE:
                break
    return max(reviews, key=lambda each: each.result)


def _judge(game: Game, last: Played, stated: list[Stated], budget: int) -> Review:
    if last.done < len(stated):
        move = stated[last.done]
        try:
            reason = game.refusal(last.position, resolve(game, last.position, move)) or ""
        except IllegalMove as error:
            reason = error.reason
        return Review(Result.ILLEGAL, last.position, where=move.where, reason=reason)
    if game.is_won(last.position):
        return Review(Result.WON, last.position)

    solver = get_solver(game)
    verdict = solver.verdict(last.position, budget)
    if verdict != Verdict.UNWINNABLE:
        result = Result.WINNABLE if verdict == Verdict.WINNABLE else Result.UNDECIDED
        return Review(result, last.position)
    history = [last]
    while history[-1].before:
        history.append(history[-1].before)
    # A lost game stays lost, so halving finds the first lost position. The newest is at 0.
    lost, open_, certain = 0, len(history), False
    while open_ - lost > 1:
        middle = (lost + open_) // 2
        verdict = solver.verdict(history[middle].position, budget)
        if verdict == Verdict.UNWINNABLE:
            lost = middle
        else:
            open_, certain = middle, verdict == Verdict.WINNABLE
    culprit = history[lost]
    if culprit.before is None:
        return Review(Result.NEVER_WINNABLE, last.position)
    if culprit.done > culprit.before.done:
        where = stated[culprit.done - 1].where
    else:
        where = f"filled in before {stated[min(culprit.done, len(stated) - 1)].where}"
    return Review(Result.LOST, last.position, culprit.move, where, certain=certain)
