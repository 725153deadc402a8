"""A number for each small position on a narrow table. docs/formats.md specifies it for good.

No number is wasted, and the kinds of table with the fewest positions come first. So a study's ID
is as short as its cards allow.
"""

import functools
import math
from collections import Counter
from itertools import combinations, product
from typing import NamedTuple

from fortunebook.cards import KING, MAJORS, Card
from fortunebook.errors import InputError
from fortunebook.games import get_game
from fortunebook.games.definition import NARROW_WIDTHS
from fortunebook.games.referee import Game
from fortunebook.games.studies.definition import UNKNOWN_ID, variants_of, with_the_rest_banked
from fortunebook.games.studies.records import MOST_CARDS, MOST_OF_A_SUIT
from fortunebook.table import CELL, CENTER, Place, Position


class _Kind(NamedTuple):
    width: int
    minors: int  # on the table
    majors: int
    parked: tuple[Place, ...]  # the center and the cells, once for each card that they hold
    cells: int


@functools.cache
def _shares(minors: int) -> list[tuple[int, ...]]:
    """The ways to share so many cards among the four suits."""
    sizes = range(min(minors, MOST_OF_A_SUIT) + 1)
    three = product(sizes, repeat=3)
    return [(*each, minors - sum(each)) for each in three if minors - sum(each) in sizes]


def _places_for_one(game: Game) -> list[Place]:
    center = [CENTER] if CENTER in game.places else []
    return center + [CELL] * game.cells


def _piles(game: Game) -> list[Place]:
    return [place for place in game.places if place not in (CENTER, CELL)]


def _bases(game: Game, kind: _Kind) -> list[int]:
    """How many choices there are for each digit of a position, the lowest digit first.

    They are: the sizes of the suits; the lowest major; the card in the center; those in the cells;
    and for each other card in turn, whether it goes on top of a pile or directly under a card that
    lies already.
    """
    cards = kind.minors + kind.majors
    piles = kind.width + len(_piles(game)) - len(game.tableau)
    bases = [len(_shares(kind.minors)), len(MAJORS) + 1 - kind.majors if kind.majors else 1]
    for count in Counter(kind.parked).values():
        bases.append(math.comb(cards, count))
        cards -= count
    return [*bases, *range(piles, piles + cards)]


@functools.cache
def _first_numbers(name: str) -> dict[_Kind, int]:
    whole = get_game(name)
    has_majors = MAJORS[0] in whole.deck
    kinds = {
        _Kind(width, minors, majors, parked, game.cells)
        for game in variants_of(whole)
        for count in range(len(_places_for_one(game)) + 1)
        for parked in combinations(_places_for_one(game), count)
        for width in NARROW_WIDTHS
        for minors in range(MOST_CARDS + 1)
        for majors in range(len(MAJORS) + 1 if has_majors else 1)
        if count < minors + majors <= MOST_CARDS
    }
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
    on_table = game.on_the_table(position)
    sizes = tuple(sum(card.suit == suit for card in on_table) for suit in game.suits)
    majors = [card.rank for card in on_table if card.is_major]
    parked = tuple(place for place in (CENTER, CELL) for _ in position.piles.get(place, ()))
    kind = _Kind(len(game.tableau), sum(sizes), len(majors), parked, game.cells)
    digits = [_shares(kind.minors).index(sizes), min(majors, default=0)]
    cards = _cards(game, sizes, digits[1], len(majors))
    for place, count in Counter(parked).items():
        held = tuple(card for card in cards if card in position[place])
        digits.append(list(combinations(cards, count)).index(held))
        cards = [card for card in cards if card not in held]
    row = [entry for place in _piles(game) for entry in (*position[place], place)]
    for count, card in enumerate(cards, 1):
        lying = [entry for entry in row if entry not in cards[count:]]
        digits.append(lying.index(card))

    number = 0
    for digit, base in reversed(list(zip(digits, _bases(game, kind), strict=True))):
        number = number * base + digit
    return _first_numbers(game.name)[kind] + number


def position_of(whole: Game, number: int) -> tuple[Game, Position]:
    """The game on its narrow table and with its cells, and the position."""
    firsts = _first_numbers(whole.name)
    kind = next(kind for kind in reversed(firsts) if firsts[kind] <= number)
    game = next(each for each in variants_of(whole) if each.cells == kind.cells)
    game = game.with_width(kind.width)
    number -= firsts[kind]
    digits = []
    for base in _bases(game, kind):
        number, digit = divmod(number, base)
        digits.append(digit)
    if number:
        raise InputError(UNKNOWN_ID)

    cards = _cards(game, _shares(kind.minors)[digits.pop(0)], digits.pop(0), kind.majors)
    piles = {}
    for place, count in Counter(kind.parked).items():
        piles[place] = list(list(combinations(cards, count))[digits.pop(0)])
        cards = [card for card in cards if card not in piles[place]]
    row: list[Card | Place] = list(_piles(game))
    for card, digit in zip(cards, digits, strict=True):
        row.insert(digit, card)
    pile: list[Card] = []
    for entry in row:
        if isinstance(entry, Card):
            pile.append(entry)
        else:
            piles[entry], pile = pile, []
    return game, with_the_rest_banked(game, piles)
