"""FreeCell's rungs: an aim, and then the first moves."""

from fortunebook.teaching.answer import Answer
from fortunebook.teaching.ladder import aims, openings
from fortunebook.teaching.ladder.facts import HintFact

_STEPS_SHOWN = 14


def rungs(answer: Answer) -> list[HintFact]:
    return openings.topped_up(answer, [*aims.first_aim(answer)], _STEPS_SHOWN)
