"""A Favor deal as it lies on the table, and the list by which to deal it unseen.

A position is drawn as in the rest of the family, with its piles in one row, since they may be long.
"""

from fortunebook.cards import Card, minors
from fortunebook.games.content import USUAL_PADDING, Addressed, Exhibit, Grid
from fortunebook.games.diagrams import Band, Diagram, centered_piles, foundations
from fortunebook.games.thieves import drawing as family
from fortunebook.games.thieves.rules import Thieves
from fortunebook.language import say
from fortunebook.table import STOCK, Place, Position

ROW_LETTERS = "abcdef"
ACROSS = 6
SPOTS = [f"{letter}{column}" for letter in ROW_LETTERS for column in range(1, ACROSS + 1)]
"""The spots of the grid, in the order of gathering: the first is the bottom of the stock."""

study_diagram = family.study_diagram


def rows_of_places(game: Thieves) -> list[tuple[Place, ...]]:
    return [game.tableau[at : at + ACROSS] for at in range(0, len(game.tableau), ACROSS)]


def diagram(game: Thieves, position: Position) -> Diagram:
    if not game.is_deal(position):
        return family.diagram(game, position)
    top = family.stock_and_waste(position) + foundations(game, position, x=2)
    piles = [Band(centered_piles(position, row, ACROSS)) for row in rows_of_places(game)]
    return Diagram(ACROSS, [Band(top, spare=True), *piles])


def set_up_rows(game: Thieves, deal: Position) -> list[list[Addressed]]:
    """The deal, row by row. An address is a pile's number, in bold, or a spot in the grid."""
    cards = [Addressed(deal[place][0], f"*{place}*", place) for place in game.tableau]
    cards += [Addressed(card, spot, STOCK) for card, spot in zip(deal[STOCK], SPOTS, strict=True)]
    return [cards[at : at + ACROSS] for at in range(0, len(cards), ACROSS)]


def addresses(game: Thieves, deal: Position) -> dict[Card, str]:
    return {each.card: each.address for row in set_up_rows(game, deal) for each in row}


def exhibits(game: Thieves, position: Position, open_stock: bool) -> list[Exhibit]:
    if not game.is_deal(position):
        return family.exhibits(game, position, open_stock)
    address = addresses(game, position)
    suits = [[f"{{{suit}}}", *(address[card] for card in minors(suit))] for suit in game.suits]
    caption = say(
        "Deal each suit face down, 2 to K, to these places. Gather a1 to f6, with f6 on top."
    )
    # No ranks head the columns. Dealing from left to right needs none, and with them one glance
    # at f6 would tell the top card of a hidden stock. Without them, a reader has to count.
    set_up = Exhibit(say("Set-up"), caption, [Grid(heads=[], rows=suits, has_row_heads=True)])
    if open_stock:
        return [family.card_list(position, STOCK, padding=USUAL_PADDING), set_up]
    return [set_up]
