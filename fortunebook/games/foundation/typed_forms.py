"""How a Foundation deal may be typed: as columns or as rows."""

from fortunebook.games.foundation.rules import ACROSS, COLUMNS, ROWS
from fortunebook.games.referee import Game
from fortunebook.lexicon.passages import TABLEAU, Group, Passage, Piles, Typed, cards_of, sizes_of
from fortunebook.lexicon.tokens import Kind
from fortunebook.table import Position


def likeness(game: Game, typed: Typed) -> int:
    """It takes any suits, so it is the game of whatever no other claims."""
    return 1


def doubt(game: Game, position: Position) -> str | None:
    """Past the cards that were dealt to it, a column holds only cards that were built there."""
    if game.width:
        return None
    odd = (place for place in game.tableau if any(game.never_built(position, place, dealt=ROWS)))
    place = next(odd, None)
    return place and f"column {place} has cards past its seventh that could not have been built"


def labeled(typed: Typed) -> list[Passage]:
    """Seven numbered lines of ten are rows. Eleven numbered columns count the center as sixth."""
    numbered = [passage for passage in typed.passages if passage.label.isdecimal()]
    if [len(each.cards) for each in numbered] == [COLUMNS] * ROWS:
        rows = [token for passage in numbered for token in passage.tokens]
        return [Passage(TABLEAU, numbered[0].line, rows)]
    if all(passage.label != str(len(ACROSS)) for passage in numbered):
        return typed.passages
    place = {str(at): place for at, place in enumerate(ACROSS, 1)}
    return [Passage(place.get(p.label, p.label), p.line, p.tokens) for p in typed.passages]


def piles(game: Game, tableau: Passage, typed: Typed) -> Piles:
    """Ten columns or seven rows. In play they may be uneven, but rows must mark their gaps."""
    columns = _columns(tableau, typed)
    places = game.tableau if len(columns) == COLUMNS else ACROSS
    return dict(zip(places, map(cards_of, columns), strict=True))


def _columns(tableau: Passage, typed: Typed) -> list[Group]:
    for groups in tableau.groupings():
        columns = [group for group in _without_line_numbers(groups, ROWS) if any(group)]
        rows = [group for group in _without_line_numbers(groups, COLUMNS) if any(group)]
        if sizes_of(columns) == [ROWS] * COLUMNS:
            return columns
        if sizes_of(rows) == [COLUMNS] * ROWS:
            return [list(each) for each in zip(*map(cards_of, rows), strict=True)]
    for groups in tableau.groupings(plainest=True) if typed.in_play else ():
        sizes, widths = sizes_of(groups), {len(group) for group in groups}
        may_be_columns = len(groups) in (COLUMNS, COLUMNS + 1) and not typed.has_header
        # Rows never grow longer down the table. Columns that look like that could be either.
        may_be_rows = sizes == sorted(sizes, reverse=True) and max(sizes, default=0) > ROWS
        if may_be_columns and not may_be_rows:
            return groups
        if widths in ({COLUMNS}, {COLUMNS + 1}) and not may_be_columns:
            return [list(column) for column in zip(*groups, strict=True)]
    raise tableau.misshapen(
        "Give ten columns of seven cards, a column to a line or split by |, or seven rows of ten. "
        "In mid-game, label each column, as in '3: 7S 15 5W'"
    )


def _without_line_numbers(groups: list[Group], size: int) -> list[Group]:
    """Drop a spreadsheet's first column, if it counts the lines and each has a card too many."""
    firsts = [cards[0] for group in groups if len(cards := cards_of(group)) == size + 1]
    counts = [token.rank for token in firsts if token.kind == Kind.NUMBER]
    if any(counts == list(range(first, first + len(groups))) for first in (0, 1)):
        return [list(cards_of(group)[1:]) for group in groups]
    return groups
