"""Puts typed cards at the places of a game. The shapes that they may come in follow from its deal.

A tableau with no label on each pile comes pile by pile or row by row, and a stock may follow it.
"""

import functools
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from fortunebook.english import listed
from fortunebook.games.referee import Game
from fortunebook.language import ENGLISH, speaking
from fortunebook.reading.deals import narrow
from fortunebook.reading.deals.groups import (
    Group,
    bracketed_lists,
    cards_of,
    groupings,
    has_a_gap,
    is_wrapped,
    sizes_of,
)
from fortunebook.reading.deals.passages import Passage, with_one_tableau
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.labels import TABLEAU
from fortunebook.reading.tokens import NEWLINE, Kind, Token
from fortunebook.table import CELL, CENTER, STOCK, WASTE, Place

_MOST_SIZES = 14  # that a fault lists
_MOST_LINES_OF_A_ROW = 2  # more lines are as short as piles, and must be exactly alike

Piles = dict[Place, list[Token]]


class TypedDeal(NamedTuple):
    """One deal or position as it was typed."""

    passages: list[Passage]  # all but the foundations and the width
    tops: list[Token]  # the cards of the foundations
    tokens: list[Token]  # of every passage
    width: narrow.Width | None
    has_header: bool  # a line of column numbers stood above it
    likely_games: Sequence[Game] = ()  # whose shapes a fault describes

    @property
    def where(self) -> str:
        """What starts a fault of the whole deal. One on a single line may be one of many."""
        lines = {token.line for token in self.tokens}
        return f"line {min(lines)}: " if len(lines) == 1 else ""

    @property
    def on_table(self) -> list[Token]:
        return [card for passage in self.passages for card in passage.cards]

    def under(self, label: str) -> list[Passage]:
        return [passage for passage in self.passages if passage.label == label]

    def cards_with_no_place(self, game: Game) -> int:
        """How many stand under a label such as `cell:` or `stock:` that this game lacks."""
        lacking = {CELL, CENTER, STOCK, WASTE} - set(game.places)
        if game.free_stock:
            lacking.remove(WASTE)
        return sum(len(passage.cards) for passage in self.passages if passage.label in lacking)

    def is_in_play(self, game: Game) -> bool:
        """Whether it has foundations, or cards in a place that every deal leaves empty.

        Where no card starts on a foundation, a line for the cells is all that shows a first move.
        """
        if game.width or self.tops or (game.cell_choices and self.under(CELL)):
            return True
        return any(each.cards for place in _dealt(game).empty_places for each in self.under(place))


class Dealt(NamedTuple):
    """The shape of every deal of a game."""

    heights: list[int]  # of its piles
    rows: list[int]  # how many cards lie in each
    empty_places: list[Place]


@functools.cache
def _dealt(game: Game) -> Dealt:
    deal = game.lay_out(game.deck)
    heights = [len(deal[place]) for place in game.tableau]
    rows = [sum(height > row for height in heights) for row in range(max(heights))]
    return Dealt(heights, rows, [place for place in game.places if not deal[place]])


def _across(game: Game) -> tuple[Place, ...]:
    """The piles from left to right, with the center in the middle if the game has one."""
    if CENTER not in game.places:
        return game.tableau
    half = len(game.tableau) // 2
    return (*game.tableau[:half], CENTER, *game.tableau[half:])


# By their labels


def piles_of(game: Game, typed: TypedDeal) -> Piles:
    """The cards at each place that is typed. Raises Unreadable."""
    typed = _with_one_stock(game, typed)
    piles: Piles = {}
    for passage in _labeled(game, typed):
        if not passage.is_tableau:
            _put(game, piles, {passage.label: passage.cards}, passage.line)
        elif passage.cards or len(bracketed_lists(passage.tokens)) > 1:
            _put(game, piles, _divided(game, passage, typed), passage.line)
    return piles


def _with_one_stock(game: Game, typed: TypedDeal) -> TypedDeal:
    """A free stock is gone through without limit, so a waste is part of it."""
    waste = [passage for passage in typed.under(WASTE) if passage.cards]
    if not game.free_stock or not waste:
        return typed
    others = [passage for passage in typed.passages if passage.label not in (WASTE, STOCK)]
    tokens = [token for passage in waste + typed.under(STOCK) for token in passage.tokens]
    return typed._replace(passages=[*others, Passage(STOCK, waste[0].line, tokens)])


def _labeled(game: Game, typed: TypedDeal) -> list[Passage]:
    """The passages, each labeled with its place or as the tableau."""
    if game.width and typed.width:
        return narrow.labeled(game, typed.passages, typed.width)
    passages = with_one_tableau(typed.passages)
    if len(passages) == 1 and passages[0].is_numbered and not typed.is_in_play(game):
        return [replace(passages[0], label=TABLEAU)]  # a number in front of a whole deal
    places = {str(number): place for number, place in enumerate(_across(game), 1)}
    if typed.under(str(len(places))):  # with the last number, a center has been counted too
        return [replace(each, label=places.get(each.label, each.label)) for each in passages]
    return passages


@speaking(ENGLISH)
def _put(game: Game, piles: Piles, more: Piles, line: int) -> None:
    """Add to the piles. The label of another game's place does no harm if it has no cards."""
    for place, cards in more.items():
        if place in game.places:
            if piles.get(place) and cards:
                raise Unreadable(f"line {line} gives {game.place_name(place)} a second time")
            piles[place] = piles.get(place) or cards
        elif place.isdecimal() and game.width:
            raise Unreadable(
                f"line {line} has {game.tableau_word} {place}, but the width is {game.width}"
            )
        elif place.isdecimal() or cards:
            raise Unreadable(
                f"line {line} has the label {place}, but {game.title} has no such place"
            )


# By their shape


def _divided(game: Game, tableau: Passage, typed: TypedDeal) -> Piles:
    """The piles of a whole table, and the stock too unless it has a label of its own."""
    in_play = typed.is_in_play(game)
    is_whole_deck = STOCK in game.places and len(tableau.cards) >= len(game.deck)
    only_piles = bool(typed.under(STOCK)) or (in_play and not is_whole_deck)
    has_stock = STOCK in game.places and not only_piles

    piles = _as_dealt(game, tableau, has_stock)
    if not piles and only_piles:
        piles = _in_mid_game(game, tableau, typed.has_header)
    if not piles and only_piles and game.cell_choices:
        piles = _with_blank_lines(game, tableau)
    if not piles and _is_one_row(game, tableau, has_stock, in_play):
        piles = _row_by_row(game, tableau.cards, has_stock)
    if not piles:
        raise unclear(typed.likely_games, tableau)
    return piles


def unclear(games: Sequence[Game], tableau: Passage) -> Unreadable:
    """Tells the groups that a reader would see, and those that each of these games wants."""
    *_, groups = groupings(tableau.tokens, plainest=True)
    sizes = [str(size) for size in sizes_of(groups)]
    if len(sizes) > _MOST_SIZES:
        sizes[_MOST_SIZES:] = ["..."]
    found = f"from line {tableau.line}, the cards come in groups of {', '.join(sizes)}"
    if len(sizes) <= 1:
        found = f"line {tableau.line} has {len(tableau.cards)} cards in one run, which is ambiguous"
    pile = games[0].tableau_word
    return Unreadable(
        f"{found}. {' '.join(map(_shape_in_words, games))} Split the {pile}s by | or by line ends, "
        f"or give them row by row. In mid-game, label each {pile}, as in '3: 9S 8S'"
    )


def _shape_in_words(game: Game) -> str:
    heights = _dealt(game).heights
    piles = f"{game.piles} {game.tableau_word}s of {listed(map(str, sorted(set(heights))), 'or')}"
    if STOCK not in game.places:
        return f"For {game.title}, give {piles}."
    stock = len(game.deck) - sum(heights)
    return f"For {game.title}, give {piles}, and then a 'stock:' of {stock}."


def _as_dealt(game: Game, tableau: Passage, has_stock: bool) -> Piles | None:
    """If the groups are just as large as the piles or the rows of a deal with several rows."""
    heights, rows, _ = _dealt(game)
    if len(rows) == 1:
        return None
    for groups in groupings(tableau.tokens):
        lines = [cards for cards in map(cards_of, groups) if cards]
        for each in (lines, _without_line_numbers(lines)):
            sizes = [len(line) for line in each]
            cards = [card for line in each for card in line]
            if has_stock or len(cards) == sum(heights):
                if sizes[: len(heights)] == heights:
                    return _with_stock(game, each[: len(heights)], cards, has_stock)
                if sizes[: len(rows)] == rows:
                    return _row_by_row(game, cards, has_stock)
    return None


def _without_line_numbers(lines: list[list[Token]]) -> list[list[Token]]:
    """Drop a spreadsheet's first column, if it counts the lines."""
    numbers = [line[0].rank for line in lines if line[0].kind == Kind.NUMBER]
    counts_from = (list(range(len(lines))), list(range(1, len(lines) + 1)))
    return [line[1:] for line in lines] if numbers in counts_from else lines


def _row_by_row(game: Game, cards: list[Token], has_stock: bool) -> Piles:
    in_rows = cards[: sum(_dealt(game).rows)]
    piles = [in_rows[at :: game.piles] for at in range(game.piles)]
    return _with_stock(game, piles, cards, has_stock)


def _with_stock(game: Game, piles: list[list[Token]], cards: list[Token], has_stock: bool) -> Piles:
    found = dict(zip(game.tableau, piles, strict=True))
    if has_stock:
        found[STOCK] = cards[sum(map(len, piles)) :]
    return found


def _in_mid_game(game: Game, tableau: Passage, has_header: bool) -> Piles | None:
    """Piles of any length, or rows that mark their gaps. A center may be among them."""
    places_of = {len(places): places for places in (game.tableau, _across(game))}
    *_, plainest = divisions = list(groupings(tableau.tokens, plainest=True))
    for groups in divisions:
        if len(groups) == 1 and len(plainest) > 1:
            continue  # the cards of several piles are not one row
        piles: list[Group] = groups
        are_rows = len({len(group) for group in groups}) == 1
        is_square = are_rows and len(groups[0]) == len(groups)
        if (
            has_header
            or len(groups) not in places_of
            or (is_square and any(map(has_a_gap, groups)))
        ):
            piles = [list(pile) for pile in zip(*groups, strict=True)] if are_rows else []
        if len(piles) in places_of:
            return dict(zip(places_of[len(piles)], map(cards_of, piles), strict=True))
    return None


def _with_blank_lines(game: Game, tableau: Passage) -> Piles | None:
    """A pile to a line, as PySolFC writes them: the line of an empty one is blank.

    Lines that never grow longer could as well be rows, and so could lines that mark their gaps.
    """
    lines = range(tableau.line, tableau.line + game.piles)
    piles = [[card for card in tableau.cards if card.line == line] for line in lines]
    sizes = [len(pile) for pile in piles]
    may_be_rows = sizes == sorted(sizes, reverse=True) and sizes[1] > 0
    has_marks = any(token.kind == Kind.MARK and token.text != NEWLINE for token in tableau.tokens)
    if may_be_rows or has_marks or sum(sizes) < len(tableau.cards):
        return None
    return dict(zip(game.tableau, piles, strict=True))


def _is_one_row(game: Game, tableau: Passage, has_stock: bool, in_play: bool) -> bool:
    """Whether the cards are a deal with one card in each pile, however its lines are broken."""
    total = len(tableau.cards)
    if len(_dealt(game).rows) > 1 or total < game.piles or (total > game.piles and not has_stock):
        return False
    *_, groups = groupings(tableau.tokens, plainest=True)
    sizes = sizes_of(groups)
    if not has_stock:  # piles in mid-game may happen to hold as many cards as the row
        has_gaps = in_play and any(None in group for group in groups) and len(set(sizes)) > 1
        return is_wrapped(sizes) and not has_gaps
    in_two = [game.piles, total - game.piles]
    if any(sizes_of(groups) == in_two for groups in groupings(tableau.tokens)):
        return True
    return _starts_with_a_row([size for size in sizes if size], game.piles)


def _starts_with_a_row(sizes: list[int], across: int) -> bool:
    """Whether lines of these sizes are a row and then a stock, and not the piles of another game.

    With twelve piles, that is so for one run of 48, for 12, 20 and 16, and for 6, 6, 5 and 31. It
    is not so for 11 and 37, where a card has strayed. Lines that go on alike past the row must be
    even to the end, which ten piles of four and their stock are not.
    """
    ends = list(accumulate(sizes))
    if across not in ends:
        return len(sizes) == 1
    lines_of_row = ends.index(across) + 1
    row, stock = sizes[:lines_of_row], sizes[lines_of_row:]
    if len(set(row)) > 1:
        return False
    goes_on_alike = all(abs(size - row[0]) <= 1 for size in stock[: len(row)])
    if not goes_on_alike or row[0] == 1:
        return True
    if len(row) <= _MOST_LINES_OF_A_ROW:
        return is_wrapped(stock)
    return set(sizes[:-1]) == {row[0]} and sizes[-1] <= row[0]
