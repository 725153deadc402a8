"""Foundation's rungs: an aim; the cards that get the center and the cell; the first moves."""

from dataclasses import replace

from fortunebook.table import CELL, CENTER
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.ladder import aims, openings
from fortunebook.teaching.ladder.facts import CardsThatWait, FirstMoves, HintFact

_STEPS_SHOWN = 11
_MOST_STEPS_SHOWN = 15  # if that takes the reader to the first empty column
_MOST_WAITING = 8  # cards: a longer list rules out too little


def rungs(answer: Answer) -> list[HintFact]:
    told: list[HintFact] = [*aims.first_aim(answer), *_cards_that_wait(answer)]
    *earlier, last = openings.topped_up(answer, told, _steps_to_show(answer))
    assert isinstance(last, FirstMoves)
    emptyings = aims.emptyings(answer)
    ahead = [place for at, place in emptyings if at >= last.moves]
    # Until the first column is empty, that is still the aim, and another would distract from it.
    if 0 < len(ahead) < len(emptyings) and not last.after:
        last = replace(last, then_empty=ahead[0])
    return [*earlier, last]


def _steps_to_show(answer: Answer) -> int:
    for at, _ in aims.emptyings(answer)[:1]:
        to_empty = sum(step.first_move <= at for step in answer.steps)
        if to_empty <= _MOST_STEPS_SHOWN:
            return max(to_empty, _STEPS_SHOWN)
    return _STEPS_SHOWN


def _cards_that_wait(answer: Answer) -> list[CardsThatWait]:
    for at, place in aims.emptyings(answer)[:1]:
        moves = answer.solution[: at + 1]
        cards = tuple(dict.fromkeys(move.card for move in moves if move.target in (CENTER, CELL)))
        if len(cards) <= _MOST_WAITING:
            return [CardsThatWait(cards, place)]
    return []
