"""A Foundation deal as it lies on the table, and the table by which to lay it out."""

from fortunebook.cards import MAJORS, Card, minors
from fortunebook.fortunes import roman
from fortunebook.games.content import Band, Diagram, Exhibit, Grid, Spot
from fortunebook.games.foundation.rules import ACROSS
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Position

ROW_LETTERS = "abcdefg"


def diagram(game: Game, deal: Position) -> Diagram:
    aces = deal[FOUNDATION]
    foundations = [
        Spot(0, label="major foundations", short_label="majors", span=2, note="0 up"),
        Spot(1, note="21 down"),
        Spot(5, label="fortune"),
        Spot(7, aces[:1], label="minor foundations", short_label="minors", span=4),
        *(Spot(7 + at, [ace]) for at, ace in enumerate(aces) if at),
        Spot(8, note="cell", span=2, across=True),
    ]
    columns = [Spot(x, deal[place], place) for x, place in enumerate(ACROSS)]
    return Diagram(
        len(ACROSS), [Band(foundations, spare=True, low=True), Band(columns, ROW_LETTERS)], True
    )


def addresses(game: Game, deal: Position) -> dict[Card, str]:
    """Each card's row letter and column number."""
    return {
        card: letter + column
        for column in game.tableau
        for letter, card in zip(ROW_LETTERS, deal[column], strict=True)
    }


def exhibits(game: Game, deal: Position, open_stock: bool) -> list[Exhibit]:
    address = addresses(game, deal)
    ranks = ["", *(card.index for card in minors("C"))]
    suits = [[f"{{{suit}}}", *(address[card] for card in minors(suit))] for suit in game.suits]
    halves = [
        Grid(
            [[card.tag for card in half], [roman(card.rank) for card in half]],
            [[address[card] for card in half]],
        )
        for half in (MAJORS[:11], MAJORS[11:])
    ]
    caption = "Sort by letter into row piles, then lay out by number."
    return [Exhibit("Set-up", caption, [Grid([ranks], suits, True), *halves], padding=0.75)]
