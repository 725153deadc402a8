"""A Favor deal as it lies on the table, and the list by which to deal it unseen."""

from fortunebook.cards import Card, minors
from fortunebook.games.content import Band, Diagram, Exhibit, Grid, Spot
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, STOCK, WASTE, Position

ROW_LETTERS = "abcdef"
ACROSS = 6
SPOTS = [f"{letter}{column}" for letter in ROW_LETTERS for column in range(1, ACROSS + 1)]
"""The spots of the grid, in the order of gathering: the first is the bottom of the stock."""

_STOCK_ROW = 12


def diagram(game: Game, deal: Position) -> Diagram:
    aces = deal[FOUNDATION]
    top = [
        Spot(0, [None], STOCK, face_down=True),
        Spot(1, label=WASTE),
        Spot(2, aces[:1], "foundations", span=4),
        *(Spot(2 + at, [ace]) for at, ace in enumerate(aces) if at),
    ]
    piles = [Spot(at % ACROSS, deal[place], place) for at, place in enumerate(game.tableau)]
    return Diagram(ACROSS, [Band(top, spare=True), Band(piles[:ACROSS]), Band(piles[ACROSS:])])


def addresses(game: Game, deal: Position) -> dict[Card, str]:
    """Each card's pile number, in bold, or its spot in the grid."""
    piles = {deal[place][0]: f"*{place}*" for place in game.tableau}
    return piles | dict(zip(deal[STOCK], SPOTS, strict=True))


def exhibits(game: Game, deal: Position, open_stock: bool) -> list[Exhibit]:
    address = addresses(game, deal)
    suits = [[f"{{{suit}}}", *(address[card] for card in minors(suit))] for suit in game.suits]
    caption = "Deal each suit face down, 2 to K, to these places. Stack a1 to f6, with f6 on top."
    shown = [Exhibit("Set-up", caption, [Grid([], suits, True)])]
    if open_stock:
        stock = [card.tag for card in reversed(deal[STOCK])]
        rows = [stock[at : at + _STOCK_ROW] for at in range(0, len(stock), _STOCK_ROW)]
        shown.insert(0, Exhibit("Stock", "Top card first, row by row.", [Grid([], rows)]))
    return shown
