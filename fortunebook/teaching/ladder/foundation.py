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
    if not last.after:
        last = replace(last, then_empty=openings.next_to_empty(answer, last.moves))
    return [*earlier, last]


def _steps_to_show(answer: Answer) -> int:
    to_empty = answer.step_of(answer.emptied[0].at) if answer.emptied else 0
    return to_empty if _STEPS_SHOWN < to_empty <= _MOST_STEPS_SHOWN else _STEPS_SHOWN


def _cards_that_wait(answer: Answer) -> list[CardsThatWait]:
    if not answer.emptied:
        return []
    at, place = answer.emptied[0]
    moves = answer.solution[: at + 1]
    cards = tuple(dict.fromkeys(move.card for move in moves if move.target in (CENTER, CELL)))
    return [CardsThatWait(cards, place)] if len(cards) <= _MOST_WAITING else []
