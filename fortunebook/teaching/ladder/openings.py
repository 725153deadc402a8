"""Hints that show moves."""

from fortunebook.table import Place
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.ladder.facts import FirstMoves, HintFact

RUNGS = 3


def topped_up(answer: Answer, told: list[HintFact], steps: int) -> list[HintFact]:
    """These rungs, and for each that is missing a further part of the first so many steps.

    They show half of the answer at most, and none of it if the stock is hidden.
    """
    if answer.hidden:
        return told
    steps = min(steps, max(len(answer.steps) // 2, 1))
    missing = RUNGS - len(told)
    found = list(told)
    shown = 0
    for part in range(1, missing + 1):
        moves = answer.moves_in(steps * part // missing)
        if moves > shown:
            found.append(FirstMoves(after=shown, moves=moves))
            shown = moves
    return found


def next_to_empty(answer: Answer, shown: int) -> Place | None:
    """The place that is emptied next after so many moves, if those empty one.

    Until the first is empty, that is still the aim, and another would distract from it.
    """
    if all(at >= shown for at, _ in answer.emptied):
        return None
    return next((place for at, place in answer.emptied if at >= shown), None)
