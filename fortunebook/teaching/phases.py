"""Divides a solution into a few phases, each with the goal that it achieves.

A phase ends with a step that empties a place or banks a card. Every such goal has a worth, every
phase has a cost, and one of unusual length costs more. The division that is worth most is taken.
"""

import functools
from itertools import pairwise
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.answers.notation import Step
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Pile, Place, Position
from fortunebook.teaching.facts import BankTo, DigOut, Empty, Finish, Goal

_USUAL_STEPS = 12  # in a phase
_SHORT_ANSWER = 26  # steps, at most
_USUAL_STEPS_IF_SHORT = 7  # each of which banks more
_LAST_PHASE = 4 / 3  # times as long as the others: with few cards left, a slip is soon seen
_COST_OF_A_PHASE = 6
_COST_OF_UNEVENNESS = 30  # for a phase of twice the usual length
_WORTH_OF_THE_WIN = 4
_WORTH_OF_CLEARING = 5  # a stock, a waste or a center of three cards or more
_WORTH_OF_EMPTYING = 3  # a column or a pile
_WORTH_OF_BANKING = 1
_CARDS_TO_A_POINT = 3  # so many cards that are emptied out or banked add one to the worth
_MOST_EMPTIED = 6  # cards that count
_MOST_BANKED = 9
_BONUS_FOR_DIGGING = 2


class Phase(NamedTuple):
    goal: Goal
    steps: list[Step]


class _Gain(NamedTuple):
    """What one step does."""

    banked: Pile
    emptied: list[Place]


class _Division(NamedTuple):
    """The best way to divide the steps that are left."""

    worth: float
    first_end: int  # how many steps are done after its first phase


def phases(game: Game, start: Position, steps: list[Step], aim: Place | None = None) -> list[Phase]:
    """The steps in phases. No heading seems to contradict a hint's `aim` to empty a place."""
    after = [start, *(step.position for step in steps)]  # the position after so many steps
    gains = [_gain(game, before, position) for before, position in pairwise(after)]
    best = _best_divisions(game, after, gains)
    found = []
    done = 0
    while done < len(steps):
        end = best[done].first_end
        buried = _buried(game, after[done])
        goal: Goal
        if end == len(steps):
            goal = Finish(_first_dug_out(_gain(game, after[done], after[end]).banked, buried))
        else:
            goal = _goal(game, after[done], buried, gains[end - 1])
        if aim and any(not step.position[aim] for step in steps[done:end]):
            if isinstance(goal, Empty) and goal.place != aim and goal.place in game.tableau:
                goal = Empty(goal.place, first=aim)
            aim = None
        found.append(Phase(goal, steps[done:end]))
        done = end
    return found


def _best_divisions(game: Game, after: list[Position], gains: list[_Gain]) -> dict[int, _Division]:
    """By the number of steps that are done, wherever a phase may begin."""
    count = len(gains)
    usual = _USUAL_STEPS_IF_SHORT if count <= _SHORT_ANSWER else _USUAL_STEPS
    breaks = [done for done, gain in enumerate(gains[:-1], 1) if gain.banked or gain.emptied]
    best = {count: _Division(worth=0, first_end=count)}
    for done in reversed([0, *breaks]):
        buried = _buried(game, after[done])
        chosen = None
        for end in reversed(best):  # the nearest first
            if end - done > 2 * usual and chosen:
                break
            if end == count:
                achieved: float = _WORTH_OF_THE_WIN
                share = (end - done) / (_LAST_PHASE * usual)
            else:
                achieved = _worth(game, after[done], buried, gains[end - 1])
                share = (end - done) / usual
            if achieved:
                unevenness = _COST_OF_UNEVENNESS * (share - 1) ** 2
                worth = best[end].worth + (achieved - _COST_OF_A_PHASE - unevenness)
                if not chosen or worth > chosen.worth:
                    chosen = _Division(worth, first_end=end)
        assert chosen
        best[done] = chosen
    return best


def _gain(game: Game, before: Position, after: Position) -> _Gain:
    banked = after[FOUNDATION][len(before[FOUNDATION]) :]
    emptied = [place for place in game.places if before.piles[place] and not after.piles[place]]
    return _Gain(banked, emptied)


def _buried(game: Game, position: Position) -> set[Card]:
    """The cards that lie face up, with no copy in reach or still to be turned.

    A card under the next lower one of its suit does not count: that one is simply banked first.
    """
    covered: set[Card] = set()
    others: set[Card] = set()
    for place in game.places:
        pile = position[place]
        if place in game.face_down:
            others.update(pile)
        elif pile:
            covered |= _covered(pile)
            others.update(game.movable(position, place))
    return covered - others


@functools.lru_cache(maxsize=256)  # most piles stay as they are from one step to the next
def _covered(pile: Pile) -> frozenset[Card]:
    return frozenset(card for card, cover in pairwise(pile) if cover != card.shifted(-1))


def _worth(game: Game, start: Position, buried: set[Card], gain: _Gain) -> float:
    """The worth of the best goal of a phase from `start` that ends with this gain, or 0."""
    worth = _worth_of_banking(gain.banked, buried)
    for place in gain.emptied:
        worth = max(worth, _worth_of_emptying(game, start, place))
    return worth


def _worth_of_emptying(game: Game, start: Position, place: Place) -> float:
    """The longer the pile, the more it is worth."""
    size = len(start[place])
    if place in game.tableau and size:
        return _WORTH_OF_EMPTYING + min(size, _MOST_EMPTIED) / _CARDS_TO_A_POINT
    return _WORTH_OF_CLEARING if size > 2 else 0


def _worth_of_banking(banked: Pile, buried: set[Card]) -> float:
    """The more that is banked, the more it is worth."""
    if not banked:
        return 0
    worth = _WORTH_OF_BANKING + min(len(banked), _MOST_BANKED) / _CARDS_TO_A_POINT
    return worth if buried.isdisjoint(banked) else worth + _BONUS_FOR_DIGGING


def _goal(game: Game, start: Position, buried: set[Card], gain: _Gain) -> Goal:
    """The goal that gives a phase its worth."""
    worth = _worth(game, start, buried, gain)
    for place in sorted(gain.emptied, reverse=True):
        if _worth_of_emptying(game, start, place) == worth:
            return Empty(place)
    if dug_out := _first_dug_out(gain.banked, buried):
        return DigOut(dug_out)
    return BankTo(_last_to_follow(gain.banked[0], gain.banked))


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
