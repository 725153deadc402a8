"""The rungs of the games with a waste.

In Favor, all turns on when each dealt card makes way for a fill, and a hint can say so with no
word of the stock's order. With two decks, the page shows the stock, and it is moves that help.
"""

from fortunebook.cards import Card
from fortunebook.table import STOCK
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.ladder import openings
from fortunebook.teaching.ladder.facts import Departure, EarlySpaces, HintFact, Timetable

_DEPARTURES = (1, 2, 6)  # that each rung tells
_STEPS_WITH_ONE_DECK = 10
_STEPS_WITH_TWO_DECKS = 30
_EARLY_SHARE = 4  # one in so many cards of the stock leaves it early
_EARLY_SPACES = range(2, 9)  # cards to name


def rungs(answer: Answer) -> list[HintFact]:
    if answer.game.decks > 1:
        return openings.topped_up(answer, [*_early_spaces(answer)], _STEPS_WITH_TWO_DECKS)
    told: list[HintFact] = [*_timetables(answer)]
    if answer.hidden:
        return told
    return openings.topped_up(answer, told[: openings.RUNGS - 1], _STEPS_WITH_ONE_DECK)


def _timetables(answer: Answer) -> list[Timetable]:
    """First the cards that are kept longest after they have a move. Then the first to leave."""
    waits = _waits(answer)
    in_order = list(waits)
    # Once the stock is gone, no fill hangs on the time.
    longest_first = sorted(in_order, key=lambda each: (each.left > 0, waits[each]), reverse=True)
    first, second, third = _DEPARTURES
    kept = longest_first[: first + second]
    others = [departure for departure in in_order if departure not in kept]
    parts = [kept[:first], sorted(kept[first:], key=in_order.index), others[:third]]
    return [Timetable(tuple(part)) for part in parts if part]


def _waits(answer: Answer) -> dict[Departure, int]:
    """In their order. With each: how many cards leave the stock after it first has a move."""
    game, start = answer.game, answer.start
    if not start[STOCK]:
        return {}
    dealt = {start.top(place) for place in game.tableau}
    could_leave: dict[Card, int] = {}
    for choice in answer.choices:
        for move in choice.others:
            could_leave.setdefault(move.card, len(choice.position[STOCK]))
    waits = {}
    for position, move in answer.played:
        if move.card in dealt:
            dealt.remove(move.card)
            left = len(position[STOCK])
            waits[Departure(move.card, left)] = max(could_leave.get(move.card, left) - left, 0)
    return waits


def _early_spaces(answer: Answer) -> list[EarlySpaces]:
    """It helps only where no pile starts deep, so that spaces come often."""
    game, stock = answer.game, len(answer.start[STOCK])
    left = stock - stock // _EARLY_SHARE
    has_deep_piles = any(len(answer.start[place]) > 1 for place in game.tableau)
    if has_deep_piles or game.forced_fill or left == stock or answer.hidden:
        return []
    cards = [move.card for at, move in answer.parkings if len(answer.played[at][0][STOCK]) > left]
    named = tuple(dict.fromkeys(cards))
    return [EarlySpaces(named, left)] if len(named) in _EARLY_SPACES else []
