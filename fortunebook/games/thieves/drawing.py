"""A puzzle of the family as it lies on the table, and the tables by which to lay it out.

Every card of a deal has an address. Its letter is a row: first those of the piles, then those of
the stock.
"""

from collections import defaultdict
from string import ascii_lowercase

from fortunebook.cards import RANKS, Card
from fortunebook.games.content import Band, Diagram, Exhibit, Grid, Spot, centered_piles
from fortunebook.games.thieves.rules import Thieves
from fortunebook.table import STOCK, WASTE, Pile, Place, Position

LETTERS = ascii_lowercase.replace("i", "").replace("l", "")  # those look like 1
_LEAST_WIDTH = 8  # in cards, so that those of a narrow table are not huge
_LIST_ROW = 12  # cards in a row, where a stock or a waste is listed
_TOP_FIRST = "Top card first, row by row."
_CLOSE_ROWS = 0.5  # the padding of a long table


def rows_of_places(game: Thieves) -> list[tuple[Place, ...]]:
    return [game.tableau]


def diagram(game: Thieves, position: Position) -> Diagram:
    """A deal has letters beside its rows, for its set-up table. A position has neither."""
    is_deal = game.is_deal(position)
    stock = [] if game.free_stock else stock_and_waste(position)
    count = len(game.suits) * game.decks
    width = max(len(game.tableau), len(stock) + count, _LEAST_WIDTH)
    top = stock + foundations(game, position, x=width - count, note="A")
    piles = centered_piles(position, game.tableau, width)
    bands = [
        Band(top, spare=is_deal, low=True),
        Band(piles, row_labels=LETTERS[: game.height] if is_deal else ""),
    ]
    if game.free_stock:
        bands += _free_stock(position[STOCK], width, LETTERS[game.height] if is_deal else "")
    return Diagram(width, bands)


def stock_and_waste(position: Position) -> list[Spot]:
    stock = Spot(0, label=STOCK)
    if position[STOCK]:
        stock = Spot(0, [None], label=STOCK, face_down=True)
    return [stock, Spot(1, position[WASTE][-1:], label=WASTE)]


def foundations(game: Thieves, position: Position, x: float, note: str = "") -> list[Spot]:
    """Their top cards. The `note` stands in each that is not yet begun."""
    tops = game.foundation_tops(position)
    count = len(game.suits) * game.decks
    first, *others = (Spot(x + at, tops[at : at + 1], note=note) for at in range(count))
    return [first._replace(label="foundations", span=count), *others]


def _free_stock(stock: Pile, width: int, row_label: str) -> list[Band]:
    """Its cards side by side, in as many rows as they need."""
    if not stock:
        return [Band([Spot(0, label=STOCK)], low=True)]
    rows = [[Spot(x, [card]) for x, card in enumerate(row)] for row in _in_rows(stock, width)]
    rows[0][0] = rows[0][0]._replace(
        label="stock: play any of these", short_label=STOCK, span=len(rows[0])
    )
    return [Band(spots, row_labels=row_label, low=True) for spots in rows]


def _in_rows(cards: Pile, length: int) -> list[Pile]:
    return [cards[at : at + length] for at in range(0, len(cards), length)]


def rows(game: Thieves, deal: Position) -> dict[str, Pile]:
    """The cards of a deal under their row letters."""
    piles = [deal[place] for place in game.tableau]
    found = [*zip(*piles, strict=True), *_in_rows(game.written_stock(deal), game.piles)]
    return dict(zip(LETTERS, found, strict=False))


def addresses(game: Thieves, deal: Position) -> dict[Card, list[str]]:
    """One for each deck."""
    found = defaultdict(list)
    for letter, row in rows(game, deal).items():
        for number, card in enumerate(row, 1):
            found[card].append(f"{letter}{number}")
    return found


def exhibits(game: Thieves, position: Position, open_stock: bool) -> list[Exhibit]:
    if game.free_stock:
        return [_set_up_table(game, position)] if game.is_deal(position) else []
    if game.is_deal(position):
        return [_stock_table(game, position), _set_up_table(game, position)]
    titles = {STOCK: "Stock", WASTE: "Waste"}
    return [
        card_list(title, position[place], padding=_CLOSE_ROWS)
        for place, title in titles.items()
        if position[place]
    ]


def card_list(title: str, pile: Pile, padding: float) -> Exhibit:
    """A pile from its top down."""
    lines = [_entries(row, _LIST_ROW) for row in _in_rows(pile[::-1], _LIST_ROW)]
    return Exhibit(title, _TOP_FIRST, [Grid(heads=[], rows=lines)], padding)


def _entries(cards: Pile, length: int) -> list[str]:
    """A row of a table, filled up with blanks."""
    blanks = [""] * (length - len(cards))
    return [card.tag for card in cards] + blanks


def _stock_table(game: Thieves, deal: Position) -> Exhibit:
    stock_rows = list(rows(game, deal).items())[game.height :]
    lines = [[letter, *_entries(row, game.piles)] for letter, row in stock_rows]
    table = Grid(heads=[["", *game.tableau]], rows=lines, has_row_heads=True)
    return Exhibit("Stock", _TOP_FIRST, [table], padding=_CLOSE_ROWS)


def _set_up_table(game: Thieves, deal: Position) -> Exhibit:
    address = addresses(game, deal)
    ranks = sorted({card.rank for card in game.deck})
    lines = [
        [f"{{{suit}}}", *(address[Card(rank, suit)][deck] for rank in ranks)]
        for suit in game.suits
        for deck in range(game.decks)
    ]
    table = Grid(heads=[["", *(RANKS[rank - 1] for rank in ranks)]], rows=lines, has_row_heads=True)
    if game.decks > 1:
        caption = "A line for each deck. Sort by letter, then by number."
    else:
        caption = "Sort by letter into heaps, then lay out by number."
    return Exhibit("Set-up", caption, [table], padding=_CLOSE_ROWS)
