"""The shapes of a tableau that has no label on each pile: columns or rows; piles, then stock."""

from itertools import accumulate

from fortunebook.games.favor.rules import PILES
from fortunebook.games.foundation.rules import ACROSS, COLUMNS, ROWS, FortunesFoundation
from fortunebook.lexicon.passages import Group, Passage
from fortunebook.lexicon.tokens import Kind, Token
from fortunebook.table import STOCK, Place

Piles = dict[Place, list[Token]]


class ShapeError(Exception):
    """The cards make none of the shapes."""


def _cards(group: Group) -> list[Token]:
    return [token for token in group if token]


def _numbered(piles: list[Group]) -> Piles:
    return {str(at): _cards(pile) for at, pile in enumerate(piles, 1)}


def _columns(columns: list[Group]) -> Piles:
    places = FortunesFoundation.tableau if len(columns) == COLUMNS else ACROSS
    return {place: _cards(column) for place, column in zip(places, columns, strict=True)}


def _sizes(groups: list[Group]) -> list[int]:
    return [len(_cards(group)) for group in groups]


def _without_line_numbers(groups: list[Group], size: int) -> list[Group]:
    """Drop a spreadsheet's first column, if it counts the lines and each has a card too many."""
    firsts = [cards[0] for group in groups if len(cards := _cards(group)) == size + 1]
    counts = [token.rank for token in firsts if token.kind == Kind.NUMBER]
    if len(counts) == len(groups) and counts in (
        list(range(len(groups))),
        list(range(1, len(groups) + 1)),
    ):
        return [list(_cards(group)[1:]) for group in groups]
    return groups


def foundation(passage: Passage, in_play: bool, has_header: bool) -> Piles:
    """Ten columns or seven rows. In play they may be uneven, but rows must mark their gaps."""
    for groups in passage.groupings():
        columns = [group for group in _without_line_numbers(groups, ROWS) if any(group)]
        rows = [group for group in _without_line_numbers(groups, COLUMNS) if any(group)]
        if _sizes(columns) == [ROWS] * COLUMNS:
            return _columns(columns)
        if _sizes(rows) == [COLUMNS] * ROWS and not in_play:
            return _columns([list(each) for each in zip(*map(_cards, rows), strict=True)])
    for groups in passage.groupings(plainest=True) if in_play else ():
        sizes, widths = _sizes(groups), {len(group) for group in groups}
        may_be_columns = len(groups) in (COLUMNS, COLUMNS + 1) and not has_header
        # Rows never grow longer down the table. Columns that look like that could be either.
        may_be_rows = sizes == sorted(sizes, reverse=True) and max(sizes, default=0) > ROWS
        if may_be_columns and not may_be_rows:
            return _columns(groups)
        if widths in ({COLUMNS}, {COLUMNS + 1}) and not may_be_columns:
            return _columns([list(column) for column in zip(*groups, strict=True)])
    raise ShapeError(
        f"{_found(passage)}. Give ten columns of seven cards, a column to a line or split by |, or "
        "seven rows of ten. In mid-game, label each column, as in '3: 7S 15 5W'"
    )


def favor(passage: Passage, stock_is_apart: bool) -> Piles:
    """The twelve piles, and the stock too unless it has a label of its own."""
    cards = passage.cards
    if stock_is_apart:
        for groups in passage.groupings(plainest=True):
            if len(groups) == PILES:
                return _numbered(groups)
        if len(cards) == PILES:
            return _numbered([[card] for card in cards])
    else:
        ends = {end for groups in passage.groupings() for end in accumulate(_sizes(groups))}
        if PILES in ends or ends <= {0, len(cards)}:
            first_two = next((s for g in passage.groupings() if len(s := _sizes(g)) == 2), None)
            if first_two is None or first_two[0] == PILES:
                return _numbered([[card] for card in cards[:PILES]]) | {STOCK: cards[PILES:]}
    raise ShapeError(
        f"{_found(passage)}. Give the twelve piles, then |, then the stock; or label them "
        "'tableau:' and 'stock:'. In mid-game, label each pile, as in '3: 9H 8H'"
    )


def _found(passage: Passage) -> str:
    sizes = next((s for groups in passage.groupings() if len(s := _sizes(groups)) > 1), None)
    if sizes is None:
        return f"line {passage.line} has {len(passage.cards)} cards in one run, which is ambiguous"
    shown = ", ".join(map(str, sizes[:14])) + (", ..." if len(sizes) > 14 else "")
    return f"from line {passage.line}, the cards come in groups of {shown}"
