"""The records that Python and the FreeCell kernels share.

A card is a code: four times its rank, counted from 0, plus its suit's index in SUITS. So the two
cards of one rank and color, which are *twins*, differ in the last bit. A set has a bit for each.
A place is an index into `Board.top`: eight columns, and then four cells.
"""

from ctypes import c_int16, c_int32, c_uint8
from typing import Annotated

from fortunebook.native.records import Array, Byte, Chance, Frontier, Index, Record, Short

SUITS = "CSDH"
RANKS = 13
DEALT = 52

# What lies under a card, if not another card. An empty place shows its floor as its top.
COLUMN_FLOOR = 56
CELL_FLOOR = 57
NO_PLACE = 58  # the top of a column or a cell that this table lacks
BANKED = 59
CODES = 60

COLUMNS = 8
PLACES = 12
BANK = 12  # as the target of a move

MOST_OPTIONS = 49  # 4 bankings, 16 builds, 8 moves to a cell, 20 to an empty column, and a spare
MOST_PASSES = 8
RANK_SLOTS = 16  # room for the rank of any code, even of a floor
CELL_COUNTS = 5  # from none to four may be free
MANY_COLUMNS = 2  # that are empty: more are weighed as so many
KINDS = 2**11  # of positions, that a search counts apart


class CodedMove(Record):
    """A card moves with all that lies on it."""

    card: Byte
    source: Byte
    target: Byte
    cards: Byte  # how many move


class Board(Record):
    """A position, as what lies under each card, and its place in a search."""

    hash: int  # of `under` alone, so the order of the columns and of the cells does not count
    under: Annotated[Array, c_uint8 * CODES]  # a floor lies on itself
    top: Annotated[Array, c_uint8 * PLACES]
    foot: Annotated[Array, c_uint8 * PLACES]  # the deepest card of the top run, or the floor
    move: CodedMove  # that led here
    banked: int  # a set
    safe: int  # the set of cards that are banked as soon as they are exposed
    par: Short  # of the way here, if each run went by way of cells
    left: Byte  # cards not banked
    parent: Index
    link: Index


class Options(Record):
    """The moves worth trying from one position."""

    count: int
    moves: Annotated[Array, CodedMove * MOST_OPTIONS]


class Weights(Record):
    """What each feature adds to a position's score. See kernels/estimate.py."""

    card: Short  # not banked
    par: Short  # for each move on the way here
    familiar: Short  # for each doubling of the positions seen of this kind
    crowding: Annotated[Array, c_int16 * (CELL_COUNTS * (MANY_COLUMNS + 1))]  # see `_crowding`
    misfit: Short  # for a card that lies on a card that is no host
    misfit_gap: Short  # for each rank by which it exceeds the lowest card beneath
    misfit_suit: Short  # if a lower card of its suit lies beneath
    misfit_host: Short  # for each of its hosts beneath
    built_gap: Short  # as `misfit_gap`, for a card that lies on a host
    floor: Short  # for a card at the bottom of a column, but for a King
    cell_rank: Short  # for each rank of a card in a cell


class Pass(Record):
    """One search from the start."""

    states: int  # after which the next pass takes over
    weights: Weights
    is_hasty: int  # it leaves out moves that are seldom needed


class Estimate(Record):
    weights: Weights
    piles: Annotated[Array, c_int16 * (CODES * RANK_SLOTS)]  # the cost of a pile: see `_pile_key`
    seen: Annotated[Array, c_int32 * KINDS]
    stack: Annotated[Array, c_uint8 * DEALT]  # scratch


class Search(Record):
    cells: int
    passes: Annotated[Array, Pass * MOST_PASSES]  # any that are not used have no states
    estimate: Estimate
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
