"""Laying out a deal by addresses, such as c4: the letter of a row, and a number in that row."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, repeat, zip_longest
from string import ascii_lowercase

from fortunebook.cards import Card
from fortunebook.games import common_words as common
from fortunebook.games.answers.answer_words import short_name
from fortunebook.games.content import Addressed, Exhibit, Figure, Grid, Numbered, Prose
from fortunebook.games.diagrams import Band, Diagram, Spot
from fortunebook.games.referee import Game
from fortunebook.language import message, rank_letters, say
from fortunebook.table import STOCK, Pile, Place, Position

LETTERS = ascii_lowercase.replace("i", "").replace("l", "")  # those look like 1
IN_COLUMNS = message(
    "The set-up table under each diagram gives every card an address, such as c4 for row c, column "
    "4."
)
REPEAT = message(
    "*Repeat* with heaps b to g. Each row overlaps the one before, and lies nearer to you."
)
_CHECK = message("*Check* each column against the diagram, buried cards included.")

Addresses = Mapping[Card, Sequence[str]]  # one for each deck


def rows(game: Game, deal: Position) -> list[Pile]:
    """The cards of the numbered places, row by row. The last row may be short."""
    filled_up = zip_longest(*(deal[place] for place in game.tableau))
    return [tuple(filter(None, row)) for row in filled_up]


def addressed(
    game: Game, deal: Position, of_the_stock: Sequence[Pile] = ()
) -> list[list[Addressed]]:
    """The rows of the numbered places, and then any rows of the stock."""
    with_places = [zip(row, game.tableau, strict=False) for row in rows(game, deal)]
    with_places += [zip(row, repeat(STOCK)) for row in of_the_stock]
    return [
        [Addressed(card, f"{letter}{number}", place) for number, (card, place) in enumerate(row, 1)]
        for letter, row in zip(LETTERS, with_places, strict=False)
    ]


def of_rows(set_up_rows: Sequence[Sequence[Addressed]]) -> Addresses:
    found = defaultdict(list)
    for card, address, _ in chain.from_iterable(set_up_rows):
        found[card].append(address)
    return found


def set_up_table(game: Game, address: Addresses, padding: float, *more: Grid) -> Exhibit:
    """A line for each suit of each deck, and then any `more`."""
    ranks = sorted({card.rank for card in game.deck if not card.is_major})
    lines = [
        [f"{{{suit}}}", *(address[Card(rank, suit)][deck] for rank in ranks)]
        for suit in game.suits
        for deck in range(game.decks)
    ]
    heads = ["", *(rank_letters()[rank - 1] for rank in ranks)]
    table = Grid(heads=[heads], rows=lines, has_row_heads=True)
    if game.decks > 1:
        caption = say("Each deck has its own line. Sort by letter, then by number.")
    else:
        caption = say("Sort by letter into heaps, then lay out by number.")
    # Translators: the title of the table by which a deal is laid out.
    return Exhibit(say("Set-up"), caption, [table, *more], padding)


def setting_up(looking_up: str, steps: Numbered, figure: Figure) -> Prose:
    """How to lay out columns, around a game's own words on looking up a card and its own steps."""
    how = " ".join([say(IN_COLUMNS), looking_up, say(common.NO_HUNTING)])
    return [how, Numbered([*steps, say(_CHECK)]), figure]


def way_to_a_column(game: Game, example: Position, across: Sequence[Place]) -> Figure:
    """The card at c4: in its heap, and then in its column, on top of rows a and b."""
    card = example["4"][LETTERS.index("c")]
    letters = LETTERS[: len(rows(game, example))]
    indent = (len(across) - len(letters)) / 2
    heaps = [
        Spot(indent + at, cards=[card if letter == "c" else None], label=letter)
        for at, letter in enumerate(letters)
    ]
    columns = []
    for x, place in enumerate(across):
        if place not in game.tableau:
            columns.append(Spot(x, label=short_name(place)))
        elif place == "4":
            columns.append(Spot(x, cards=[None, None, card], label=place))
        else:
            columns.append(Spot(x, cards=[None, None], label=place))
    bands = [Band(heaps, low=True), Band(columns, row_labels="abc", low=True)]
    caption = [
        common.sample_address(card, "c4"),
        say("The card goes to heap c and then, once rows a and b are down, to column 4."),
    ]
    has_majors = any(card.is_major for card in game.deck)
    return Figure(Diagram(len(across), bands, captions=has_majors), " ".join(caption))
