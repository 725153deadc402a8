"""FreeCell's rungs: a column to empty; the first moves; and those after them.

A shortest win is a tightrope, with the cells often full. So moves are shown up to a position from
which simulated players do well, and not up to a fixed step.
"""

from fortunebook.games.solving import UNNUMBERED, Solver
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.ladder import aims, openings
from fortunebook.teaching.ladder.facts import FirstMoves, HintFact

_LEAST_STEPS = 3  # that a hint shows, where there is a choice
_GAMES = 30  # from each position at which a hint may end


def rungs(solver: Solver, answer: Answer) -> list[HintFact]:
    told = _column_to_empty(answer)
    third, half = len(answer.steps) // 3, len(answer.steps) // 2
    if not told or half - third < _LEAST_STEPS:
        return openings.topped_up(answer, told, len(answer.steps))
    first = _safest(solver, answer, range(_LEAST_STEPS, third + 1))
    second = _safest(solver, answer, range(max(first + _LEAST_STEPS, third + 1), half + 1))
    shown, all_shown = answer.moves_in(first), answer.moves_in(second)
    then_empty = openings.next_to_empty(answer, all_shown)
    return [*told, FirstMoves(0, shown), FirstMoves(shown, all_shown, then_empty)]


def _column_to_empty(answer: Answer) -> list[HintFact]:
    """With the cards that need a cell until then or, failing those, with the use of the column."""
    waiting: list[HintFact] = [each for each in aims.cards_that_wait(answer) if each.named]
    emptying = aims.emptying(answer)
    return waiting or ([emptying] if emptying else [])


def _safest(solver: Solver, answer: Answer, counts: range) -> int:
    """The count of steps after which the players lose least. Among equals, the greatest."""

    def losses(steps: int) -> int:
        position, _ = answer.played[answer.moves_in(steps)]
        grading = solver.grading(None)
        grading.games = _GAMES
        solver.grade(position, UNNUMBERED, grading)
        return grading.grade

    return min(reversed(counts), key=losses)
