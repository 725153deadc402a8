"""The position that a study's number names. docs/formats.md specifies it, and it never changes."""

from typing import NamedTuple

from fortunebook.cards import KING, LAST_MAJOR, MAJORS, Card
from fortunebook.dealer import SplitMix64
from fortunebook.errors import InputError
from fortunebook.games.referee import Game
from fortunebook.games.studies.records import LEAST_OF_A_SUIT, MOST_OF_A_SUIT
from fortunebook.table import FOUNDATION, STOCK, WASTE, Place, Position

NUMBERS_OF_A_SHAPE = 2**30


class Shape(NamedTuple):
    """What is dealt, and the level and the theme that the composer looks for in it."""

    level: str
    theme: str
    width: int
    cards: int  # in all
    suits: int  # that have cards on the table
    majors: int = 0
    spaces: int = 0  # piles that start empty
    waste: int = 0
    stock: int = 0


# A number names a shape by its index here. So a game may get more, up to 32, but only at the end.
SHAPES: dict[str, tuple[Shape, ...]] = {
    "foundation": (
        Shape("easy", "cell", width=3, cards=12, suits=4),
        Shape("easy", "run", width=3, cards=15, suits=3, majors=7),
        Shape("easy", "majors", width=3, cards=15, suits=4, majors=7),
        Shape("easy", "build", width=3, cards=15, suits=3, majors=7),
        Shape("medium", "cell", width=3, cards=15, suits=4, majors=3),
        Shape("medium", "run", width=3, cards=16, suits=3, majors=7),
        Shape("medium", "majors", width=3, cards=17, suits=3, majors=8),
        Shape("medium", "build", width=3, cards=16, suits=2, majors=8),
        Shape("hard", "cell", width=4, cards=21, suits=4, majors=4),
        Shape("hard", "run", width=4, cards=22, suits=4, majors=5),
        Shape("hard", "majors", width=3, cards=19, suits=3, majors=8),
        Shape("hard", "build", width=3, cards=19, suits=2, majors=9),
        Shape("expert", "cell", width=4, cards=24, suits=4, majors=5),
        Shape("expert", "run", width=4, cards=25, suits=4, majors=6),
        Shape("expert", "majors", width=4, cards=25, suits=4, majors=9),
        Shape("expert", "build", width=3, cards=22, suits=3, majors=8),
    ),
    "favor": (
        Shape("easy", "waste", width=4, cards=12, suits=2, waste=5),
        Shape("easy", "hold", width=3, cards=12, suits=2, waste=5, stock=2),
        Shape("easy", "space", width=4, cards=13, suits=3, waste=4, stock=1),
        Shape("medium", "waste", width=5, cards=17, suits=3, waste=7, stock=1),
        Shape("medium", "hold", width=4, cards=16, suits=3, waste=6, stock=3),
        Shape("medium", "space", width=4, cards=16, suits=3, waste=6, stock=1),
        Shape("hard", "waste", width=5, cards=19, suits=3, waste=9, stock=1),
        Shape("hard", "hold", width=4, cards=18, suits=3, waste=8, stock=3),
        Shape("hard", "space", width=5, cards=18, suits=3, waste=6, stock=2),
        Shape("expert", "waste", width=6, cards=22, suits=3, waste=10, stock=1),
        Shape("expert", "hold", width=6, cards=23, suits=3, waste=9, stock=3),
        Shape("expert", "space", width=5, cards=21, suits=3, waste=8, stock=2),
    ),
    "ali-baba": (
        Shape("easy", "space", width=4, cards=12, suits=4, spaces=1, stock=1),
        Shape("easy", "run", width=4, cards=12, suits=3, spaces=1, stock=1),
        Shape("easy", "loan", width=4, cards=13, suits=3, spaces=1, stock=1),
        Shape("easy", "bridge", width=4, cards=14, suits=3, spaces=1, stock=2),
        Shape("medium", "space", width=5, cards=17, suits=4, spaces=1, stock=2),
        Shape("medium", "run", width=5, cards=17, suits=3, spaces=1, stock=2),
        Shape("medium", "loan", width=5, cards=16, suits=3, spaces=1, stock=1),
        Shape("medium", "bridge", width=4, cards=16, suits=2, spaces=1, stock=3),
        Shape("hard", "space", width=6, cards=22, suits=4, spaces=2, stock=1),
        Shape("hard", "run", width=5, cards=20, suits=3, spaces=2, stock=1),
        Shape("hard", "loan", width=5, cards=19, suits=4, spaces=2, stock=1),
        Shape("hard", "bridge", width=5, cards=20, suits=3, spaces=2, stock=2),
        Shape("expert", "space", width=6, cards=25, suits=4, spaces=2, stock=1),
        Shape("expert", "run", width=6, cards=25, suits=3, spaces=2, stock=2),
        Shape("expert", "loan", width=6, cards=24, suits=3, spaces=2, stock=1),
        Shape("expert", "bridge", width=5, cards=23, suits=3, spaces=2, stock=3),
    ),
}


def shape_for(game: Game, level: str, theme: str) -> Shape:
    """The one that the composer deals: the newest."""
    fitting = [each for each in SHAPES[game.name] if each.level == level and each.theme == theme]
    return fitting[-1]


def numbers_of(game: Game, shape: Shape) -> range:
    first = SHAPES[game.name].index(shape) * NUMBERS_OF_A_SHAPE
    return range(first, first + NUMBERS_OF_A_SHAPE)


def shape_of(game: Game, number: int) -> Shape:
    shapes = SHAPES[game.name]
    index = number // NUMBERS_OF_A_SHAPE
    if index >= len(shapes):
        raise InputError(
            "This ID names no study that this release knows. Compare it with the page, or upgrade "
            "fortunebook."
        )
    return shapes[index]


def deal(game: Game, shape: Shape, number: int) -> tuple[Game, Position]:
    """The game on its narrow table, and the position."""
    generator = SplitMix64(number)
    sizes = _sizes_of_suits(generator, shape)
    order = generator.shuffled(range(shape.cards))
    cards = _cards(generator, game, sizes, shape.majors)
    game = game.with_width(shape.width)
    return game, with_the_rest_banked(game, _laid_out(game, shape, [cards[at] for at in order]))


def _sizes_of_suits(generator: SplitMix64, shape: Shape) -> list[int]:
    sizes = [LEAST_OF_A_SUIT] * shape.suits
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


def with_the_rest_banked(game: Game, piles: dict[Place, list[Card]]) -> Position:
    """In the order of banking that any position gets when it is read, so that the two are equal."""
    on_table = {card for pile in piles.values() for card in pile}
    others = [card for card in game.starters + game.deck if card not in on_table]
    tops = game.foundation_tops(game.position({FOUNDATION: others}))
    return game.position({**piles, FOUNDATION: game.banked_under(tops, on_table)})
