"""A puzzle of the family as it lies on the table, and the tables by which to lay it out.

Every card of a deal has an address. Its letter is a row: first those of the piles, then those of
the stock.
"""

from fortunebook.games import by_address
from fortunebook.games.answers.answer_words import short_name
from fortunebook.games.by_address import LETTERS
from fortunebook.games.content import Addressed, Exhibit, Grid
from fortunebook.games.diagrams import (
    LEAST_STUDY_WIDTH,
    Band,
    Diagram,
    Spot,
    centered_piles,
    foundations,
    side_by_side,
    spread_out,
)
from fortunebook.games.thieves.rules import Thieves
from fortunebook.language import message, rank_letters, say
from fortunebook.table import STOCK, WASTE, Pile, Place, Position

_LEAST_WIDTH = 8  # in cards, so that those of a narrow table are not huge
_MOST_BESIDE_PILES = 3  # cards of a free stock, in a study
_BESIDE_FOUNDATIONS = 3  # the stock, the waste and a gap
_LIST_ROW = 12  # cards in a row, where a stock or a waste is listed
_LIST_TITLES = {STOCK: message("Stock"), WASTE: message("Waste")}
_TOP_FIRST = message("Read row by row. The top card is first.")
_ANY_OF_THESE = message("stock: play any of these")
_CLOSE_ROWS = 0.5  # the padding of a long table


def rows_of_places(game: Thieves) -> list[tuple[Place, ...]]:
    return [game.tableau]


def diagram(game: Thieves, position: Position) -> Diagram:
    if game.is_deal(position):
        return _deal_diagram(game, position)
    return _position_diagram(game, position, stock_label=say(_ANY_OF_THESE))


def _deal_diagram(game: Thieves, deal: Position) -> Diagram:
    """The rows of the piles have the letters of the set-up table."""
    top = [] if game.free_stock else stock_and_waste(deal)
    top += foundations(game, deal, x=game.piles - _foundation_count(game), note=rank_letters()[0])
    bands = [
        Band(top, spare=True, low=True),
        Band(centered_piles(deal, game.tableau, game.piles), row_labels=LETTERS[: game.height]),
    ]
    if game.free_stock:
        stock = _free_stock(deal[STOCK], x=0, label=say(_ANY_OF_THESE))
        bands.append(Band(stock, row_labels=LETTERS[game.height], low=True))
    return Diagram(game.piles, bands)


def _position_diagram(game: Thieves, position: Position, stock_label: str) -> Diagram:
    """A gap keeps the waste's top card from being taken for a foundation's.

    `stock_label` is for a free stock.
    """
    count = _foundation_count(game)
    width = max(len(game.tableau), count + _BESIDE_FOUNDATIONS, _LEAST_WIDTH)
    piles = Band(centered_piles(position, game.tableau, width))
    if not game.free_stock:
        top = stock_and_waste(position, waste_x=1.3)
        top += foundations(game, position, x=width - count, note=rank_letters()[0])
        return Diagram(width, [Band(top, low=True), piles])
    top = foundations(game, position, x=(width - count) / 2, note=rank_letters()[0])
    stock_rows = _in_rows(position[STOCK], width) or [()]
    stock = [
        Band(_free_stock(row, x=(width - (len(row) or 1)) / 2, label=stock_label), low=True)
        for row in stock_rows
    ]
    return Diagram(width, [Band(top, low=True), piles, *stock])


def study_diagram(game: Thieves, position: Position) -> Diagram:
    """The stock and the waste stand to the right of the piles, under the foundations.

    Where only their top cards play, they are fanned like piles. A long free stock has its own rows.
    """
    stock = position[STOCK]
    if game.free_stock and len(stock) > _MOST_BESIDE_PILES:
        return _position_diagram(game, position, stock_label=short_name(STOCK))
    beside = max(len(stock), 1) if game.free_stock else len(game.other_places)
    width = max(len(game.tableau) + 1 + beside, LEAST_STUDY_WIDTH)
    table = side_by_side(position, game.tableau, x=0)
    if game.free_stock:
        table += spread_out(stock, width - beside, short_name(STOCK), room=beside, place=STOCK)
    else:
        table += side_by_side(position, game.other_places, x=width - beside)
    top = foundations(game, position, x=width - _foundation_count(game))
    return Diagram(width, [Band(top, low=True), Band(table)], stubby=True)


def _foundation_count(game: Thieves) -> int:
    return len(game.suits) * game.decks


def stock_and_waste(position: Position, waste_x: float = 1) -> list[Spot]:
    stock = Spot(0, label=short_name(STOCK), place=STOCK)
    if position[STOCK]:
        stock = stock._replace(cards=[None], face_down=True)
    waste = Spot(waste_x, position[WASTE][-1:], short_name(WASTE), place=WASTE, is_squared=True)
    return [stock, waste]


def _free_stock(stock: Pile, x: float, label: str) -> list[Spot]:
    """Cards of a face-up stock, side by side."""
    if not stock:
        return [Spot(x, label=short_name(STOCK), place=STOCK)]
    first, *others = spread_out(stock, x, label, room=len(stock), place=STOCK)
    return [first._replace(short_label=short_name(STOCK)), *others]


def _in_rows(cards: Pile, length: int) -> list[Pile]:
    return [cards[at : at + length] for at in range(0, len(cards), length)]


def rows(game: Thieves, deal: Position) -> dict[str, Pile]:
    """The cards of a deal under their row letters."""
    found = (tuple(each.card for each in row) for row in set_up_rows(game, deal))
    return dict(zip(LETTERS, found, strict=False))


def set_up_rows(game: Thieves, deal: Position) -> list[list[Addressed]]:
    return by_address.addressed(game, deal, _in_rows(game.written_stock(deal), game.piles))


def addresses(game: Thieves, deal: Position) -> by_address.Addresses:
    return by_address.of_rows(set_up_rows(game, deal))


def exhibits(game: Thieves, position: Position, open_stock: bool) -> list[Exhibit]:
    if game.free_stock:
        return [_set_up_table(game, position)] if game.is_deal(position) else []
    if game.is_deal(position):
        return [_stock_table(game, position), _set_up_table(game, position)]
    return [card_list(position, place, _CLOSE_ROWS) for place in _LIST_TITLES if position[place]]


def card_list(position: Position, place: Place, padding: float) -> Exhibit:
    """The stock or the waste, from its top down."""
    lines = [_entries(row, _LIST_ROW) for row in _in_rows(position[place][::-1], _LIST_ROW)]
    table = Grid(heads=[], rows=lines, is_a_list=True)
    return Exhibit(say(_LIST_TITLES[place]), say(_TOP_FIRST), [table], padding)


def _entries(cards: Pile, length: int) -> list[str]:
    """A row of a table, filled up with blanks."""
    blanks = [""] * (length - len(cards))
    return [card.tag for card in cards] + blanks


def _stock_table(game: Thieves, deal: Position) -> Exhibit:
    stock_rows = list(rows(game, deal).items())[game.height :]
    lines = [[letter, *_entries(row, game.piles)] for letter, row in stock_rows]
    table = Grid(heads=[["", *game.tableau]], rows=lines, has_row_heads=True, is_a_list=True)
    return Exhibit(say(_LIST_TITLES[STOCK]), say(_TOP_FIRST), [table], padding=_CLOSE_ROWS)


def _set_up_table(game: Thieves, deal: Position) -> Exhibit:
    return by_address.set_up_table(game, addresses(game, deal), _CLOSE_ROWS)
