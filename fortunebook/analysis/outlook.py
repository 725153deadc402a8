"""Whether a player's game can still be won and, if not, which move lost it.

The verdict on the likeliest reading of the moves gets the whole budget. All further searches share
one allowance, so the time has a bound however many readings and moves there are. A large budget
is spent only if a modest one does not decide, since one reading may be hard and the next easy.
"""

from bisect import bisect_left
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from fortunebook.analysis.following.follow_moves import Reading
from fortunebook.analysis.next_move import first_choice
from fortunebook.analysis.review import Review
from fortunebook.games import get_solver
from fortunebook.games.referee import Game
from fortunebook.games.solving import Allowance, Verdict
from fortunebook.table import Move, Moves, Position

_BUDGETS_IN_AN_ALLOWANCE = 2


class Standing(Enum):
    WINNABLE = auto()
    UNDECIDED = auto()  # a search ran out
    LOST_AS_READ = auto()  # in each reading that was tried, but there may be others
    LOST = auto()
    NEVER_WINNABLE = auto()


class Loss(NamedTuple):
    """The first move after which the game is proven lost."""

    move: Move
    before: Position
    where: str  # among the written moves
    instead: Moves  # would have kept the game; none if it may have been lost earlier


class Outlook(NamedTuple):
    standing: Standing
    reading: Reading  # the one of which that is said
    loss: Loss | None = None


def outlook_after(review: Review, budget: int) -> Outlook:
    """How the game stands after legal moves. Banking left out is read in the player's favor."""
    modest_budget = min(budget, get_solver(review.deal.game).waiting_budget)
    standing, _, loss = outlook = _outlook_within(review, modest_budget)
    is_partly_unknown = standing == Standing.UNDECIDED or (loss and not loss.instead)
    if budget > modest_budget and is_partly_unknown:
        return _outlook_within(review, budget)
    return outlook


def _outlook_within(review: Review, budget: int) -> Outlook:
    game = review.deal.game
    verdict = get_solver(game).verdict(review.last.position, budget)
    if verdict == Verdict.WINNABLE:
        return Outlook(Standing.WINNABLE, review.last)

    allowance = _allowance(game, budget)
    undecided = review.last if verdict == Verdict.UNKNOWN else None
    for reading in review.others:
        verdict = allowance.verdict(reading.position)
        if verdict == Verdict.WINNABLE:
            return Outlook(Standing.WINNABLE, reading)
        if verdict == Verdict.UNKNOWN and undecided is None:
            undecided = reading
    if undecided:
        return Outlook(Standing.UNDECIDED, undecided)

    loss = _find_loss(review, allowance, budget)
    if loss is None:
        return Outlook(Standing.NEVER_WINNABLE, review.last)
    standing = Standing.LOST if review.is_complete else Standing.LOST_AS_READ
    return Outlook(standing, review.last, loss)


def last_winnable(game: Game, positions: Sequence[Position], budget: int) -> int | None:
    """Among the positions of one game in order, the index of the last that is found winnable."""
    allowance = _allowance(game, budget)
    first_not_won = bisect_left(
        positions, True, key=lambda position: allowance.verdict(position) != Verdict.WINNABLE
    )
    return first_not_won - 1 if first_not_won else None


def _allowance(game: Game, budget: int) -> Allowance:
    return Allowance(get_solver(game), _BUDGETS_IN_AN_ALLOWANCE * budget)


def _find_loss(review: Review, allowance: Allowance, budget: int) -> Loss | None:
    """Where a lost game was lost, or None if it was lost from the start.

    A lost game stays lost, so a binary search finds its first lost position.
    """
    history = review.last.history()
    verdicts: dict[int, Verdict] = {}

    def is_lost(at: int) -> bool:
        verdicts[at] = allowance.verdict(history[at].position)
        return verdicts[at] == Verdict.UNWINNABLE

    first_lost = bisect_left(range(len(history) - 1), True, key=is_lost)
    culprit = history[first_lost]
    if culprit.move is None:
        return None
    before = history[first_lost - 1].position
    was_winnable = verdicts[first_lost - 1] == Verdict.WINNABLE  # or else it is unknown
    instead = first_choice(review.deal.game, before, budget) if was_winnable else ()
    return Loss(culprit.move, before, review.where(culprit), instead)
