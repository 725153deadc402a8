"""Foundation's rungs: an aim; the cards that get the center and the cell; the first moves."""

from dataclasses import replace

from fortunebook.teaching.answer import Answer
from fortunebook.teaching.ladder import aims, openings
from fortunebook.teaching.ladder.facts import FirstMoves, HintFact

_STEPS_SHOWN = 11
_MOST_STEPS_SHOWN = 15  # if that takes the reader to the first empty column


def rungs(answer: Answer) -> list[HintFact]:
    told: list[HintFact] = [*aims.first_aim(answer), *aims.cards_that_wait(answer)]
    *earlier, last = openings.topped_up(answer, told, _steps_to_show(answer))
    assert isinstance(last, FirstMoves)
    if not last.after:
        last = replace(last, then_empty=openings.next_to_empty(answer, last.moves))
    return [*earlier, last]


def _steps_to_show(answer: Answer) -> int:
    to_empty = answer.step_of(answer.emptied[0].at) if answer.emptied else 0
    return to_empty if _STEPS_SHOWN < to_empty <= _MOST_STEPS_SHOWN else _STEPS_SHOWN
