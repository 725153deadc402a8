"""A Foundation puzzle as it lies on the table, and the table by which to lay out a deal."""

from fortunebook.cards import MAJORS
from fortunebook.fortunes import roman
from fortunebook.games import by_address
from fortunebook.games.answers.answer_words import short_name
from fortunebook.games.content import Exhibit, Grid
from fortunebook.games.diagrams import (
    FORTUNE,
    LEAST_STUDY_WIDTH,
    Band,
    Diagram,
    Spot,
    centered_piles,
    side_by_side,
    spread_out,
)
from fortunebook.games.foundation.rules import ACROSS, across, major_tops
from fortunebook.games.referee import Game
from fortunebook.language import say
from fortunebook.table import CELL, CENTER, FOUNDATION, Place, Position

ROW_LETTERS = "abcdefg"
_PADDING = 0.75  # of the rows of the set-up table
_LEAST_WIDTH = 9  # in cards: the foundations, the fortune and the cell, with gaps between

set_up_rows = by_address.addressed


def rows_of_places(game: Game) -> list[tuple[Place, ...]]:
    return [across(game)]


def diagram(game: Game, position: Position) -> Diagram:
    if game.is_deal(position):
        return _deal_diagram(game, position)
    return _position_diagram(game, position)


def _deal_diagram(game: Game, deal: Position) -> Diagram:
    foundations = [
        *_major_foundations(deal),
        # Translators: the label of the place in a diagram for the last major.
        Spot(5, label=say("fortune"), place=FORTUNE),
        *_minor_foundations(game, deal, x=7),
        Spot(8, note=short_name(CELL), span=2, across=True, place=CELL),
    ]
    bands = [
        Band(foundations, spare=True, low=True),
        Band(centered_piles(deal, ACROSS, len(ACROSS)), row_labels=ROW_LETTERS),
    ]
    return Diagram(len(ACROSS), bands, captions=True)


def _position_diagram(game: Game, position: Position) -> Diagram:
    """The cell stands beside the minor foundations, where it hides none of their cards."""
    width = max(len(across(game)), _LEAST_WIDTH)
    top = _major_foundations(position)
    fortune = game.fortune_won(position)
    if fortune is not None:
        top.append(Spot(2.3, [MAJORS[fortune]], label=say("fortune"), place=FORTUNE))
    top += _minor_foundations(game, position, x=width - 5.4)
    top.append(Spot(width - 1, position[CELL], label=short_name(CELL), place=CELL))
    bands = [Band(top, low=True), Band(centered_piles(position, across(game), width))]
    return Diagram(width, bands, captions=True)


def study_diagram(game: Game, position: Position) -> Diagram:
    """The center and the cell stand to the right of the columns, under the minor foundations."""
    width = max(len(game.tableau) + 2, LEAST_STUDY_WIDTH)
    top = _minor_foundations(game, position, x=width - len(game.suits))
    if game.fortune_won(position) is None:
        top = _major_foundations(position) + top
    top = [spot._replace(label=spot.short_label) for spot in top]  # the same at any size
    table = side_by_side(position, game.tableau, x=0)
    table += side_by_side(position, (CENTER, CELL), x=width - 2)
    return Diagram(width, [Band(top, low=True), Band(table)], stubby=True)


def _major_foundations(position: Position) -> list[Spot]:
    low, high = ([top] if top else [] for top in major_tops(position))
    # Translators: in an empty foundation, which is one card wide: majors go up from 0 there.
    upward = Spot(0, low, note=say("0 up"), short_note="0", starts_with=MAJORS[0])
    downward = Spot(1, high, note=say("21 down"), short_note="21", starts_with=MAJORS[-1])
    labeled = upward._replace(label=say("major foundations"), short_label=say("majors"), span=2)
    return [spot._replace(place=FOUNDATION, is_squared=True) for spot in (labeled, downward)]


def _minor_foundations(game: Game, position: Position, x: float) -> list[Spot]:
    tops = tuple(card for card in game.foundation_tops(position) if not card.is_major)
    first, *others = spread_out(tops, x, say("minor foundations"), len(tops), FOUNDATION)
    # Translators: a label, where "minor foundations" is too wide.
    return [first._replace(short_label=say("minors")), *others]


def addresses(game: Game, deal: Position) -> by_address.Addresses:
    return by_address.of_rows(set_up_rows(game, deal))


def exhibits(game: Game, position: Position, open_stock: bool) -> list[Exhibit]:
    if not game.is_deal(position):
        return []
    address = addresses(game, position)
    majors = []
    for half in (MAJORS[:11], MAJORS[11:]):
        heads = [[card.tag for card in half], [roman(card.rank) for card in half]]
        majors.append(Grid(heads, rows=[[address[card][0] for card in half]]))
    return [by_address.set_up_table(game, address, _PADDING, *majors)]
