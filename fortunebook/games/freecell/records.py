"""The records that Python and the FreeCell kernels share.

A card is a code: four times its rank, counted from 0, plus its suit's index in SUITS. So the two
cards of one rank and color, which are *twins*, differ in the last bit. A set has a bit for each.
A place is an index into `Board.top`: eight columns, and then four cells.
"""

from ctypes import c_uint8
from typing import Annotated

from fortunebook.native.records import Array, Byte, Chance, Frontier, Index, Record, Short

SUITS = "CSDH"
DEALT = 52

# What lies under a card, if not another card. An empty place shows its floor as its top.
COLUMN_FLOOR = 56
CELL_FLOOR = 57
NO_PLACE = 58  # the top of a column or a cell that this table lacks
BANKED = 59

COLUMNS = 8
PLACES = 12
BANK = 12  # as the target of a move

MOST_OPTIONS = 48  # 4 bankings, 16 builds, 8 moves to a cell, and 20 to an empty column


class CodedMove(Record):
    """A card moves with all that lies on it."""

    card: Byte
    source: Byte
    target: Byte
    cards: Byte  # how many move


class Board(Record):
    """A position, as what lies under each card, and its place in a search."""

    hash: int  # of `under` alone, so the order of the columns and of the cells does not count
    under: Annotated[Array, c_uint8 * DEALT]
    top: Annotated[Array, c_uint8 * PLACES]
    banked: int  # a set
    safe: int  # the set of cards that are banked as soon as they are exposed
    move: CodedMove  # that led here
    depth: Short
    left: Byte  # cards not banked
    parent: Index
    link: Index


class Options(Record):
    """The moves worth trying from one position."""

    count: int
    moves: Annotated[Array, CodedMove * MOST_OPTIONS]


class Search(Record):
    cells: int
    start: Board
    frontier: Frontier
    board: Board  # scratch
    options: Options
    verdict: int
    won: int  # the index of the won state. Its parents are the solution


class Player(Record):
    """One simulated player, with how much it minds each of five things."""

    card: int  # not yet banked
    covering: int  # a card on top of one that is due
    a_break: int  # a card that lies on another, which is not its host
    cell: int  # not free
    column: int  # not empty
    retreats: int  # that it will still make
    newest: int  # the index of the first position that its last look found
    chance: Chance


class Grading(Record):
    """A grade is the share of games lost, in thousandths."""

    seed: int  # of the players, beside the deal's number
    is_given: int  # the start is the deal to grade, and no other will do
    games: int
    least: int
    most: int
    played: int
    lost: int
    grade: int
    player: Player
