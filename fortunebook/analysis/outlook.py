"""Whether a player's game can still be won and, if not, which move lost it."""

from enum import Enum, auto
from typing import NamedTuple

from fortunebook.analysis.follow_moves import Reading
from fortunebook.analysis.next_move import proven_hint
from fortunebook.analysis.review import Review
from fortunebook.games import get_solver
from fortunebook.games.referee import Game
from fortunebook.games.solving import Verdict
from fortunebook.reading.move_grammar import Stated
from fortunebook.table import Move, Moves, Position


class Standing(Enum):
    NEVER_WINNABLE = auto()
    LOST = auto()
    UNDECIDED = auto()
    WINNABLE = auto()


class Loss(NamedTuple):
    """The first move after which the game is proven lost."""

    move: Move
    before: Position
    is_filled_in: bool  # the player did not state it
    stated: Stated | None  # the move itself or, if it was filled in, the next one if there is any
    instead: Moves  # would have kept the game; none if it may have been lost earlier


class Outlook(NamedTuple):
    standing: Standing
    reading: Reading  # the one of which that is said
    loss: Loss | None = None


def outlook_after(game: Game, stated: list[Stated], review: Review, budget: int) -> Outlook:
    """How the game stands after legal moves. Any doubt about banking goes in the player's favor."""
    solver = get_solver(game)
    undecided = None
    for reading in (review.last, *review.others):
        verdict = solver.verdict(reading.position, budget)
        if verdict == Verdict.WINNABLE:
            return Outlook(Standing.WINNABLE, reading)
        if verdict == Verdict.UNKNOWN:
            undecided = reading
    if undecided:
        return Outlook(Standing.UNDECIDED, undecided)
    if loss := _find_loss(game, stated, review.last, budget):
        return Outlook(Standing.LOST, review.last, loss)
    return Outlook(Standing.NEVER_WINNABLE, review.last)


def _find_loss(game: Game, stated: list[Stated], lost: Reading, budget: int) -> Loss | None:
    """Where a lost game was lost, or None if it was lost from the start.

    A lost game stays lost, so halving finds its first lost position.
    """
    solver = get_solver(game)
    history = lost.history()
    last_open = -1
    first_lost = len(history) - 1
    was_winnable = False  # at `last_open`, where the verdict may also be unknown
    while first_lost - last_open > 1:
        middle = (last_open + first_lost) // 2
        verdict = solver.verdict(history[middle].position, budget)
        if verdict == Verdict.UNWINNABLE:
            first_lost = middle
        else:
            last_open = middle
            was_winnable = verdict == Verdict.WINNABLE

    culprit = history[first_lost]
    if culprit.move is None:
        return None
    before = history[last_open].position
    is_filled_in = culprit.is_guess or culprit.done == 0
    at = culprit.done if is_filled_in else culprit.done - 1
    return Loss(
        move=culprit.move,
        before=before,
        is_filled_in=is_filled_in,
        stated=stated[at] if at < len(stated) else None,
        instead=proven_hint(game, before, budget).solution if was_winnable else (),
    )
