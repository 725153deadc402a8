"""Ali Baba's rungs: who must not get the first space; who should; who gets the later ones."""

from collections.abc import Sequence
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.solving import Solver, Verdict
from fortunebook.table import Move, Position
from fortunebook.teaching import lures, spaces
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.ladder import aims, facts, openings
from fortunebook.teaching.ladder.facts import HintFact
from fortunebook.teaching.losing_moves import loses

_MOST_WARNED = 3  # cards
_MOST_LATER = 4
_STEPS_SHOWN = 8


class _Gift(NamedTuple):
    """A space is given, in a settled position."""

    position: Position
    move: Move


def rungs(solver: Solver, answer: Answer) -> list[HintFact]:
    plan = _plan(solver, answer)
    if plan is None:
        return openings.topped_up(answer, [*aims.first_aim(answer)], _STEPS_SHOWN)
    cards = [gift.move.card for gift in plan]
    told: list[HintFact] = [*_warning(solver, plan)]
    if not told:
        told += _aim_that_names_no_space(answer)
    told.append(facts.FirstSpace(cards[0] if cards else None))
    if later := cards[1:]:
        told.append(facts.LaterSpaces(tuple(later[:_MOST_LATER]), is_all=len(later) <= _MOST_LATER))
    steps = min(_STEPS_SHOWN, _steps_that_agree(answer, cards))
    return openings.topped_up(answer, told, steps)


def _plan(solver: Solver, answer: Answer) -> list[_Gift] | None:
    """The spaces of a win that settles after each, as like the answer's as they can be.

    None if a search gave up.
    """
    game = answer.game
    order = [move.card for _, move in answer.parkings]

    def turn_of(move: Move) -> int:
        return order.index(move.card) if move.card in order else len(order)

    plan = []
    position = spaces.settled(game, answer.start)
    while game.cards_left(position):
        for move in sorted(spaces.moves_to_a_space(game, position), key=turn_of):
            if solver.verdict(position.after(move), solver.proof_budget) == Verdict.WINNABLE:
                plan.append(_Gift(position, move))
                position = spaces.settled(game, position.after(move))
                break
        else:
            return None
    return plan


def _warning(solver: Solver, plan: list[_Gift]) -> list[facts.WrongForTheSpace]:
    """The most tempting cards that lose in the first space. Two others at least are left."""
    if not plan:
        return []
    game, position = solver.game, plan[0].position
    moves = spaces.moves_to_a_space(game, position)
    moves.sort(key=lambda move: lures.appeal(game, position, move), reverse=True)
    losers = [move.card for move in moves if loses(solver, position, move)]
    named = losers[: min(_MOST_WARNED, len(moves) - 2)]
    return [facts.WrongForTheSpace(tuple(named))] if named else []


def _aim_that_names_no_space(answer: Answer) -> Sequence[facts.Aim]:
    """One aim or none. An aim to empty a pile would give away the next rung's card."""
    first = aims.first_aim(answer)
    if first and isinstance(first[0], facts.Emptying):
        others = [aim for aim in aims.all_aims(answer) if not isinstance(aim, facts.Emptying)]
        return others[:1]
    return first


def _steps_that_agree(answer: Answer, cards: list[Card]) -> int:
    """How many steps come before the answer gives a space to another card than the plan does."""
    for turn, (at, move) in enumerate(answer.parkings):
        if turn >= len(cards) or cards[turn] != move.card:
            return answer.step_of(at - 1)
    return len(answer.steps)
