"""The dealt position that a study's ID of ten digits names, as docs/formats.md specifies.

Such IDs stand in printed books, and so must always open. A composed study's is in numbering.py.
"""

from typing import NamedTuple

from fortunebook.cards import KING, LAST_MAJOR, MAJORS, Card
from fortunebook.dealer import SplitMix64
from fortunebook.errors import InputError
from fortunebook.games.referee import Game
from fortunebook.games.studies.definition import UNKNOWN_ID, with_the_rest_banked
from fortunebook.games.studies.records import MOST_OF_A_SUIT
from fortunebook.table import STOCK, WASTE, Place, Position

NUMBERS_OF_A_SHAPE = 2**30
_LEAST_OF_A_SUIT = 2


class Shape(NamedTuple):
    width: int
    cards: int  # in all
    suits: int  # that have cards on the table
    majors: int = 0
    spaces: int = 0  # piles that start empty
    waste: int = 0
    stock: int = 0


# A number names a shape by its index here.
SHAPES: dict[str, tuple[Shape, ...]] = {
    "foundation": (
        Shape(width=3, cards=12, suits=4),
        Shape(width=3, cards=15, suits=3, majors=7),
        Shape(width=3, cards=15, suits=4, majors=7),
        Shape(width=3, cards=15, suits=3, majors=7),
        Shape(width=3, cards=15, suits=4, majors=3),
        Shape(width=3, cards=16, suits=3, majors=7),
        Shape(width=3, cards=17, suits=3, majors=8),
        Shape(width=3, cards=16, suits=2, majors=8),
        Shape(width=4, cards=21, suits=4, majors=4),
        Shape(width=4, cards=22, suits=4, majors=5),
        Shape(width=3, cards=19, suits=3, majors=8),
        Shape(width=3, cards=19, suits=2, majors=9),
        Shape(width=4, cards=24, suits=4, majors=5),
        Shape(width=4, cards=25, suits=4, majors=6),
        Shape(width=4, cards=25, suits=4, majors=9),
        Shape(width=3, cards=22, suits=3, majors=8),
    ),
    "favor": (
        Shape(width=4, cards=12, suits=2, waste=5),
        Shape(width=3, cards=12, suits=2, waste=5, stock=2),
        Shape(width=4, cards=13, suits=3, waste=4, stock=1),
        Shape(width=5, cards=17, suits=3, waste=7, stock=1),
        Shape(width=4, cards=16, suits=3, waste=6, stock=3),
        Shape(width=4, cards=16, suits=3, waste=6, stock=1),
        Shape(width=5, cards=19, suits=3, waste=9, stock=1),
        Shape(width=4, cards=18, suits=3, waste=8, stock=3),
        Shape(width=5, cards=18, suits=3, waste=6, stock=2),
        Shape(width=6, cards=22, suits=3, waste=10, stock=1),
        Shape(width=6, cards=23, suits=3, waste=9, stock=3),
        Shape(width=5, cards=21, suits=3, waste=8, stock=2),
    ),
    "ali-baba": (
        Shape(width=4, cards=12, suits=4, spaces=1, stock=1),
        Shape(width=4, cards=12, suits=3, spaces=1, stock=1),
        Shape(width=4, cards=13, suits=3, spaces=1, stock=1),
        Shape(width=4, cards=14, suits=3, spaces=1, stock=2),
        Shape(width=5, cards=17, suits=4, spaces=1, stock=2),
        Shape(width=5, cards=17, suits=3, spaces=1, stock=2),
        Shape(width=5, cards=16, suits=3, spaces=1, stock=1),
        Shape(width=4, cards=16, suits=2, spaces=1, stock=3),
        Shape(width=6, cards=22, suits=4, spaces=2, stock=1),
        Shape(width=5, cards=20, suits=3, spaces=2, stock=1),
        Shape(width=5, cards=19, suits=4, spaces=2, stock=1),
        Shape(width=5, cards=20, suits=3, spaces=2, stock=2),
        Shape(width=6, cards=25, suits=4, spaces=2, stock=1),
        Shape(width=6, cards=25, suits=3, spaces=2, stock=2),
        Shape(width=6, cards=24, suits=3, spaces=2, stock=1),
        Shape(width=5, cards=23, suits=3, spaces=2, stock=3),
    ),
}


def deal(game: Game, number: int) -> tuple[Game, Position]:
    """The game on its narrow table, and the position."""
    index = number // NUMBERS_OF_A_SHAPE
    if index >= len(SHAPES.get(game.name, ())):
        raise InputError(UNKNOWN_ID)
    return in_shape(game, SHAPES[game.name][index], number)


def in_shape(game: Game, shape: Shape, number: int) -> tuple[Game, Position]:
    generator = SplitMix64(number)
    sizes = _sizes_of_suits(generator, shape)
    order = generator.shuffled(range(shape.cards))
    cards = _cards(generator, game, sizes, shape.majors)
    game = game.with_width(shape.width)
    return game, with_the_rest_banked(game, _laid_out(game, shape, [cards[at] for at in order]))


def _sizes_of_suits(generator: SplitMix64, shape: Shape) -> list[int]:
    sizes = [_LEAST_OF_A_SUIT] * shape.suits
    while sum(sizes) < shape.cards - shape.majors:
        suit = generator.below(shape.suits)
        sizes[suit] = min(sizes[suit] + 1, MOST_OF_A_SUIT)
    return sizes


def _cards(generator: SplitMix64, game: Game, sizes: list[int], majors: int) -> list[Card]:
    """The highest cards of some suits, and majors from the middle, in rising order."""
    chosen = generator.shuffled(list(game.suits))[: len(sizes)]
    suits = [suit for suit in game.suits if suit in chosen]
    cards = [
        Card(rank, suit)
        for suit, size in zip(suits, sizes, strict=True)
        for rank in range(KING + 1 - size, KING + 1)
    ]
    if majors:
        lowest = 1 + generator.below(LAST_MAJOR - majors)
        cards += MAJORS[lowest : lowest + majors]
    return cards


def _laid_out(game: Game, shape: Shape, cards: list[Card]) -> dict[Place, list[Card]]:
    """Pile by pile, with the longer ones first; then the waste and the stock."""
    filled = game.tableau[: shape.width - shape.spaces]
    height, longer = divmod(shape.cards - shape.waste - shape.stock, len(filled))
    sizes = {place: height + 1 if at < longer else height for at, place in enumerate(filled)}
    sizes |= {WASTE: shape.waste, STOCK: shape.stock}
    piles = {}
    start = 0
    for place, size in sizes.items():
        if size:
            piles[place] = cards[start : start + size]
            start += size
    return piles
