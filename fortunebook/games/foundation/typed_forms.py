"""How a Foundation deal may be typed: as columns or as rows."""

from fortunebook.games.foundation.rules import ACROSS, COLUMNS, ROWS
from fortunebook.games.referee import Game
from fortunebook.games.typed_forms import Claim, Likeness, Piles, TypedDeal
from fortunebook.lexicon.faults import Fault, Topic, Unreadable
from fortunebook.lexicon.groups import Group, cards_of, groupings, plainest_sizes, sizes_of
from fortunebook.lexicon.passages import Passage
from fortunebook.lexicon.tokens import Kind
from fortunebook.table import Position

_WITH_THE_CENTER = len(ACROSS)  # columns


def likeness(game: Game, typed: TypedDeal) -> Likeness:
    """It takes any suits, so it is the game of whatever no other claims."""
    return Likeness(Claim.BY_DEFAULT)


def doubt(game: Game, position: Position) -> Fault | None:
    """Past the cards that were dealt to it, a column holds only cards that were built there."""
    if game.width:
        return None
    for place in game.tableau:
        if any(game.never_built(position, place, dealt=ROWS)):
            return Fault(Topic.PILE_TOO_LONG, game=game.name, places=(place,))
    return None


def labeled(game: Game, typed: TypedDeal) -> list[Passage]:
    """Eleven numbered columns count the center as sixth."""
    numbered = [passage for passage in typed.passages if passage.is_numbered]
    if not game.width and any(passage.label == str(_WITH_THE_CENTER) for passage in numbered):
        places = {str(number): place for number, place in enumerate(ACROSS, 1)}
        return [
            Passage(places.get(passage.label, passage.label), passage.line, passage.tokens)
            for passage in typed.passages
        ]
    return typed.passages


def piles(game: Game, tableau: Passage, typed: TypedDeal) -> Piles:
    columns = _as_dealt(tableau)
    if columns is None and typed.in_play:
        columns = _in_mid_game(tableau, typed.has_header)
    if columns is None:
        sizes = plainest_sizes(tableau.tokens)
        raise Unreadable(Fault(Topic.UNCLEAR_COLUMNS, tableau.line, sizes=sizes))
    places = game.tableau if len(columns) == COLUMNS else ACROSS
    return dict(zip(places, map(cards_of, columns), strict=True))


def _as_dealt(tableau: Passage) -> list[Group] | None:
    """The columns, if the cards come as ten columns of seven or as seven rows of ten."""
    for groups in groupings(tableau.tokens):
        columns = [group for group in _without_line_numbers(groups, ROWS) if any(group)]
        rows = [group for group in _without_line_numbers(groups, COLUMNS) if any(group)]
        if sizes_of(columns) == [ROWS] * COLUMNS:
            return columns
        if sizes_of(rows) == [COLUMNS] * ROWS:
            return [list(column) for column in zip(*map(cards_of, rows), strict=True)]
    return None


def _in_mid_game(tableau: Passage, has_header: bool) -> list[Group] | None:
    """Columns of any length, or rows that mark their gaps. The center may be among them."""
    *_, plainest = groupings(tableau.tokens, plainest=True)
    for groups in groupings(tableau.tokens, plainest=True):
        if len(groups) == 1 and len(plainest) > 1:
            continue  # ten cards in several columns are not one row
        sizes = sizes_of(groups)
        lengths_with_gaps = {len(group) for group in groups}
        may_be_columns = len(groups) in (COLUMNS, _WITH_THE_CENTER) and not has_header
        # Rows never grow longer down the table. Columns that look like that could be either.
        may_be_rows = sizes == sorted(sizes, reverse=True) and max(sizes, default=0) > ROWS
        if may_be_columns and not may_be_rows:
            return groups
        if lengths_with_gaps in ({COLUMNS}, {_WITH_THE_CENTER}) and not may_be_columns:
            return [list(column) for column in zip(*groups, strict=True)]
    return None


def _without_line_numbers(groups: list[Group], size: int) -> list[Group]:
    """Drop a spreadsheet's first column, if it counts the lines and each has a card too many."""
    lines = [cards_of(group) for group in groups]
    firsts = [cards[0] for cards in lines if len(cards) == size + 1]
    numbers = [token.rank for token in firsts if token.kind == Kind.NUMBER]
    from_zero = list(range(len(lines)))
    from_one = list(range(1, len(lines) + 1))
    if numbers in (from_zero, from_one):
        return [list(cards[1:]) for cards in lines]
    return groups
