"""Divides a solution into a few phases, each with the goal that it achieves.

A phase ends with a step that empties a place or banks a card. Every such goal has a worth, every
phase has a cost, and one of unusual length costs more. The division that is worth most is taken.
"""

import functools
from itertools import pairwise
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.notation import Step
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Pile, Place, Position
from fortunebook.teaching.facts import BankTo, DigOut, Empty, Finish, Goal

_USUAL_STEPS = 11  # in a phase
_MOST_PHASES = 7
_COST_OF_A_PHASE = 4
_COST_OF_UNEVENNESS = 10  # for a phase of twice the usual length
_WORTH_OF_THE_WIN = 4
_WORTH_OF_CLEARING = 5  # a stock, a waste or a center of three cards or more
_BONUS_FOR_DIGGING = 2


class Phase(NamedTuple):
    goal: Goal
    steps: list[Step]


class _Gain(NamedTuple):
    """What one step does."""

    banked: Pile
    emptied: list[Place]


class _Achievement(NamedTuple):
    goal: Goal
    worth: float


class _Division(NamedTuple):
    phases: tuple[Phase, ...]
    worth: float


def phases(game: Game, start: Position, steps: list[Step]) -> list[Phase]:
    usual = len(steps) / _number_of_phases(len(steps))
    after = [start, *(step.position for step in steps)]  # the position after so many steps
    gains = [_gain(game, before, position) for before, position in pairwise(after)]

    @functools.cache
    def best_after(done: int) -> _Division:
        """The best division of the steps that are left."""
        if done == len(steps):
            return _Division(phases=(), worth=0)
        buried = _buried(game, after[done])
        options: list[_Division] = []
        for end in range(done + 1, len(steps) + 1):
            if end - done > 2 * usual and options:
                break
            achieved: _Achievement | None
            if end == len(steps):
                achieved = _win(buried, _gain(game, after[done], after[end]))
            else:
                achieved = _achievement(game, after[done], buried, gains[end - 1])
            if achieved:
                rest = best_after(end)
                unevenness = _COST_OF_UNEVENNESS * ((end - done) / usual - 1) ** 2
                worth = rest.worth + (achieved.worth - _COST_OF_A_PHASE - unevenness)
                phase = Phase(achieved.goal, steps[done:end])
                options.append(_Division((phase, *rest.phases), worth))
        return max(options, key=lambda option: option.worth)

    return list(best_after(0).phases)


def _number_of_phases(steps: int) -> int:
    """How many to aim for."""
    if steps <= 5:
        return 1
    if steps <= _USUAL_STEPS:
        return 2
    return min(max(round(steps / _USUAL_STEPS), 3), _MOST_PHASES)


def _gain(game: Game, before: Position, after: Position) -> _Gain:
    banked = after[FOUNDATION][len(before[FOUNDATION]) :]
    emptied = [place for place in game.places if before.piles[place] and not after.piles[place]]
    return _Gain(banked, emptied)


def _buried(game: Game, position: Position) -> set[Card]:
    """The cards that lie face up, with no copy in reach or still to be turned.

    A card under the next lower one of its suit does not count: that one is simply banked first.
    """
    face_up = [place for place in game.places if place not in game.face_down]
    in_reach = {card for place in face_up for card in game.movable(position, place)}
    hidden = {card for place in game.face_down for card in position[place]}
    covered = {
        card
        for place in face_up
        for card, cover in pairwise(position[place])
        if cover != card.shifted(-1)
    }
    return covered - in_reach - hidden


def _win(buried: set[Card], gain: _Gain) -> _Achievement:
    return _Achievement(Finish(_first_dug_out(gain.banked, buried)), _WORTH_OF_THE_WIN)


def _achievement(
    game: Game, start: Position, buried: set[Card], gain: _Gain
) -> _Achievement | None:
    """The best goal of a phase that begins at `start` and ends with this gain, if it has any.

    The longer the pile that is emptied, and the more that is banked, the more a goal is worth.
    """
    options = []
    for place in sorted(gain.emptied, reverse=True):
        size = len(start[place])
        if place in game.tableau and size:
            options.append(_Achievement(Empty(place), worth=3 + min(size, 6) / 3))
        elif size > 2:
            options.append(_Achievement(Empty(place), worth=_WORTH_OF_CLEARING))
    if gain.banked:
        worth = 1 + min(len(gain.banked), 9) / 3
        if dug_out := _first_dug_out(gain.banked, buried):
            last = _last_to_follow(dug_out, gain.banked)
            goal = DigOut(dug_out, as_far_as=None if last == dug_out else last)
            options.append(_Achievement(goal, worth + _BONUS_FOR_DIGGING))
        else:
            last = _last_to_follow(gain.banked[0], gain.banked)
            options.append(_Achievement(BankTo(last), worth))
    return max(options, key=lambda option: option.worth, default=None)


def _first_dug_out(banked: Pile, buried: set[Card]) -> Card | None:
    return next((card for card in banked if card in buried), None)


def _last_to_follow(card: Card, banked: Pile) -> Card:
    """The last of these cards to follow it onto its foundation. Majors may go either way."""
    directions: tuple[int, ...] = (1, -1) if card.is_major else (1,)
    for later in banked[banked.index(card) + 1 :]:
        direction = later.rank - card.rank
        if later.suit == card.suit and direction in directions:
            card = later
            directions = (direction,)
    return card
