"""A number for each small position on a narrow table. docs/formats.md specifies it for good.

No number is wasted, and the kinds of table with the fewest positions come first. So a study's ID
is as short as its cards allow.
"""

import functools
import math
from itertools import combinations, product
from typing import NamedTuple

from fortunebook.cards import KING, MAJORS, Card
from fortunebook.errors import InputError
from fortunebook.games.definition import NARROW_WIDTHS
from fortunebook.games.referee import Game
from fortunebook.games.studies.definition import UNKNOWN_ID, with_the_rest_banked
from fortunebook.games.studies.records import MOST_CARDS, MOST_OF_A_SUIT
from fortunebook.table import CELL, CENTER, Place, Position


class _Kind(NamedTuple):
    width: int
    minors: int  # on the table
    majors: int
    parked: tuple[Place, ...]  # the places for one card that have one


@functools.cache
def _shares(minors: int) -> list[tuple[int, ...]]:
    """The ways to share so many cards among the four suits."""
    sizes = range(min(minors, MOST_OF_A_SUIT) + 1)
    three = product(sizes, repeat=3)
    return [(*each, minors - sum(each)) for each in three if minors - sum(each) in sizes]


def _places_for_one(game: Game) -> list[Place]:
    return [place for place in (CENTER, CELL) if place in game.places]


def _bases(game: Game, kind: _Kind) -> list[int]:
    """How many choices there are for each digit of a position, the lowest digit first.

    They are: the sizes of the suits; the lowest major; each parked card; and for each other card
    in turn, whether it goes on top of a pile or directly under a card that lies already.
    """
    cards = kind.minors + kind.majors
    piles = kind.width + len(game.other_places) - len(_places_for_one(game))
    in_piles = cards - len(kind.parked)
    return [
        len(_shares(kind.minors)),
        len(MAJORS) + 1 - kind.majors if kind.majors else 1,
        *range(cards, in_piles, -1),
        *range(piles, piles + in_piles),
    ]


@functools.cache
def _first_numbers(whole: Game) -> dict[_Kind, int]:
    has_majors = MAJORS[0] in whole.deck
    singles = _places_for_one(whole)
    kinds = [
        _Kind(width, minors, majors, parked)
        for width in NARROW_WIDTHS
        for minors in range(MOST_CARDS + 1)
        for majors in range(len(MAJORS) + 1 if has_majors else 1)
        for count in range(len(singles) + 1)
        for parked in combinations(singles, count)
        if count < minors + majors <= MOST_CARDS
    ]
    firsts = {}
    total = 0
    for size, kind in sorted((math.prod(_bases(whole, kind)), kind) for kind in kinds):
        firsts[kind] = total
        total += size
    return firsts


def _cards(game: Game, sizes: tuple[int, ...], lowest_major: int, majors: int) -> list[Card]:
    minors = [
        Card(rank, suit)
        for suit, size in zip(game.suits, sizes, strict=True)
        for rank in range(KING + 1 - size, KING + 1)
    ]
    return [*minors, *MAJORS[lowest_major : lowest_major + majors]]


def number_of(game: Game, position: Position) -> int:
    on_table = [card for place in game.places for card in position[place]]
    sizes = tuple(sum(card.suit == suit for card in on_table) for suit in game.suits)
    majors = [card.rank for card in on_table if card.is_major]
    parked = tuple(place for place in _places_for_one(game) if position[place])
    kind = _Kind(len(game.tableau), sum(sizes), len(majors), parked)
    digits = [_shares(kind.minors).index(sizes), min(majors, default=0)]
    cards = _cards(game, sizes, digits[1], len(majors))
    for place in parked:
        digits.append(cards.index(position[place][0]))
        del cards[digits[-1]]
    piles = [place for place in game.places if place not in _places_for_one(game)]
    row = [entry for place in piles for entry in (*position[place], place)]
    for count, card in enumerate(cards, 1):
        lying = [entry for entry in row if entry not in cards[count:]]
        digits.append(lying.index(card))

    number = 0
    for digit, base in reversed(list(zip(digits, _bases(game, kind), strict=True))):
        number = number * base + digit
    return _first_numbers(game.with_width(None))[kind] + number


def position_of(whole: Game, number: int) -> tuple[Game, Position]:
    """The game on its narrow table, and the position."""
    firsts = _first_numbers(whole)
    kind = next(kind for kind in reversed(firsts) if firsts[kind] <= number)
    game = whole.with_width(kind.width)
    number -= firsts[kind]
    digits = []
    for base in _bases(game, kind):
        number, digit = divmod(number, base)
        digits.append(digit)
    if number:
        raise InputError(UNKNOWN_ID)

    cards = _cards(game, _shares(kind.minors)[digits.pop(0)], digits.pop(0), kind.majors)
    piles = {place: [cards.pop(digits.pop(0))] for place in kind.parked}
    row: list[Card | Place] = [place for place in game.places if place not in _places_for_one(game)]
    for card, digit in zip(cards, digits, strict=True):
        row.insert(digit, card)
    pile: list[Card] = []
    for entry in row:
        if isinstance(entry, Card):
            pile.append(entry)
        else:
            piles[entry], pile = pile, []
    return game, with_the_rest_banked(game, piles)
