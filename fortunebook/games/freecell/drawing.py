"""A FreeCell puzzle as it lies on the table, and the table by which to lay out a deal."""

from fortunebook.games import by_address
from fortunebook.games.content import Exhibit
from fortunebook.games.diagrams import (
    LEAST_STUDY_WIDTH,
    Band,
    Diagram,
    Spot,
    cells,
    centered_piles,
    foundations,
)
from fortunebook.games.freecell.rules import COLUMNS, HEIGHTS
from fortunebook.games.referee import Game
from fortunebook.language import rank_letters, say
from fortunebook.table import Place, Position

_GAP = 0.4  # between the cells and the foundations, at least, in card widths
_PADDING = 1  # of the rows of the set-up table

set_up_rows = by_address.addressed


def rows_of_places(game: Game) -> list[tuple[Place, ...]]:
    return [game.tableau]


def diagram(game: Game, position: Position) -> Diagram:
    """The cells at the left and the foundations at the right, above the columns."""
    width = _width(game, least=COLUMNS)
    top = Band(_cells_and_foundations(game, position, width, note=rank_letters()[0]), low=True)
    columns = Band(centered_piles(position, game.tableau, width))
    if game.is_deal(position):
        letters = by_address.LETTERS[: max(HEIGHTS)]
        return Diagram(width, [top._replace(spare=True), columns._replace(row_labels=letters)])
    return Diagram(width, [top, columns])


def study_diagram(game: Game, position: Position) -> Diagram:
    width = _width(game, least=LEAST_STUDY_WIDTH)
    top = Band(_cells_and_foundations(game, position, width, note=""), low=True)
    return Diagram(width, [top, Band(centered_piles(position, game.tableau, width))], stubby=True)


def _width(game: Game, least: int) -> float:
    return max(least, len(game.tableau), game.cells + _GAP + len(game.suits))


def _cells_and_foundations(game: Game, position: Position, width: float, note: str) -> list[Spot]:
    banked = foundations(game, position, x=width - len(game.suits), note=note)
    named = [spot._replace(spoken=say("foundation")) for spot in banked]
    return [*cells(game, position, x=0), *named]


def addresses(game: Game, deal: Position) -> by_address.Addresses:
    return by_address.of_rows(set_up_rows(game, deal))


def exhibits(game: Game, position: Position, open_stock: bool) -> list[Exhibit]:
    if not game.is_deal(position):
        return []
    return [by_address.set_up_table(game, addresses(game, position), _PADDING)]
