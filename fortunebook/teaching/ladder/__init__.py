"""Chooses a puzzle's hints: three rungs, of which each adds to those before it.

A hint is for someone who has the puzzle's page and their own table, and has not read the answer.
Each kind is here because it helps the judges of benchmarks/hints.py.
"""

from dataclasses import replace

from fortunebook.games.foundation.rules import FortunesFoundation
from fortunebook.games.freecell.rules import FreeCell
from fortunebook.games.referee import Game
from fortunebook.games.solving import Solver
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.hints import Hint, nudge
from fortunebook.teaching.ladder import (
    aims,
    favor,
    foundation,
    free_stock,
    freecell,
    openings,
    two_decks,
    wording,
)
from fortunebook.teaching.ladder.facts import FirstMoves, HintFact
from fortunebook.teaching.spaces import is_a_game_of_spaces

_STEPS_SHOWN = 8


def hints_for(solver: Solver, answer: Answer) -> tuple[Hint, ...]:
    """A position with next to nothing to say about it gets fewer than three."""
    return tuple(hint_of(answer.game, fact) for fact in rungs(solver, answer))


def hints_with_no_search(answer: Answer, count: int) -> list[Hint]:
    """At most so many hints, read off the answer alone. No simulated player has chosen them."""
    if isinstance(answer.game, FortunesFoundation):
        found = foundation.rungs(answer)
    elif answer.game.decks > 1:
        found = two_decks.rungs(answer)
    elif answer.hidden:
        found = favor.first_cues(answer)
    else:
        found = openings.topped_up(answer, [*aims.first_aim(answer)], _STEPS_SHOWN)
    return [hint_of(answer.game, fact) for fact in found[:count]]


def rungs(solver: Solver, answer: Answer) -> list[HintFact]:
    if isinstance(answer.game, FortunesFoundation):
        return foundation.rungs(answer)
    if isinstance(answer.game, FreeCell):
        return freecell.rungs(solver, answer)
    if is_a_game_of_spaces(answer.game):
        return free_stock.rungs(solver, answer)
    if answer.game.decks > 1:
        return two_decks.rungs(answer)
    return favor.rungs(solver, answer)


def hint_of(game: Game, fact: HintFact) -> Hint:
    hint = nudge(fact, wording.hint(game, fact))
    return replace(hint, kind="opening", moves=fact.moves) if isinstance(fact, FirstMoves) else hint
