"""A deal of the family as it lies on the table, and the tables by which to lay it out.

Every card has an address. Its letter is a row: first those of the piles, then those of the stock.
"""

from collections import defaultdict
from string import ascii_lowercase

from fortunebook.cards import ACE, KING, RANKS, Card
from fortunebook.games.content import Band, Diagram, Exhibit, Grid, Spot
from fortunebook.games.thieves.rules import Thieves
from fortunebook.table import FOUNDATION, STOCK, WASTE, Pile, Position

LETTERS = ascii_lowercase.replace("i", "").replace("l", "")  # those look like 1


def diagram(game: Thieves, deal: Position) -> Diagram:
    count, banked = len(game.suits) * game.decks, deal[FOUNDATION]
    first = game.piles - count
    top = [] if game.free_stock else [Spot(0, [None], STOCK, face_down=True), Spot(1, label=WASTE)]
    top += [
        Spot(first + at, banked[at : at + 1], "foundations" * (not at), 1 if at else count, "A")
        for at in range(count)
    ]
    piles = [Spot(at, deal[place], place) for at, place in enumerate(game.tableau)]
    bands = [Band(top, spare=True, low=True), Band(piles, LETTERS[: game.height])]
    if game.free_stock:
        stock = [Spot(at, [card]) for at, card in enumerate(deal[STOCK])]
        stock[0] = stock[0]._replace(
            label="stock: play any of these", short_label=STOCK, span=len(stock)
        )
        bands.append(Band(stock, LETTERS[game.height], low=True))
    return Diagram(game.piles, bands)


def rows(game: Thieves, deal: Position) -> dict[str, Pile]:
    stock, across = game.written_stock(deal), game.piles
    found = [*zip(*(deal[place] for place in game.tableau), strict=True)]
    found += [stock[at : at + across] for at in range(0, len(stock), across)]
    return dict(zip(LETTERS, found, strict=False))


def addresses(game: Thieves, deal: Position) -> dict[Card, list[str]]:
    """One for each deck."""
    found = defaultdict(list)
    for letter, row in rows(game, deal).items():
        for number, card in enumerate(row, 1):
            found[card].append(f"{letter}{number}")
    return found


def exhibits(game: Thieves, deal: Position, open_stock: bool) -> list[Exhibit]:
    address, ranks = addresses(game, deal), range(ACE + game.aces_up, KING + 1)
    lines = [
        [f"{{{suit}}}", *(address[Card(rank, suit)][deck] for rank in ranks)]
        for suit in game.suits
        for deck in range(game.decks)
    ]
    caption = "Sort by letter into heaps, then lay out by number."
    caption = "A line for each deck. Sort by letter, then by number." if game.decks > 1 else caption
    shown = [
        Exhibit("Set-up", caption, [Grid([["", *(RANKS[r - 1] for r in ranks)]], lines, True)], 0.5)
    ]
    if not game.free_stock:
        stock = [
            [letter, *(card.tag for card in row), *[""] * (game.piles - len(row))]
            for letter, row in list(rows(game, deal).items())[game.height :]
        ]
        table = Grid([["", *game.tableau]], stock, True)
        shown.insert(0, Exhibit("Stock", "Top card first, row by row.", [table], 0.5))
    return shown
