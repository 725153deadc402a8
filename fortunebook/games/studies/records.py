"""The records that Python and the study kernels share.

Only the cards on the table have codes. They count up from 1, suit by suit, and one code is left
out between suits. So neighbors have codes that differ by one, and a set of cards fits in a word.
"""

from ctypes import c_int32, c_int64, c_uint8
from typing import Annotated

from fortunebook.native.records import Array, Byte, Chance, Frontier, Index, Record

MOST_CARDS = 25
LEAST_MOVERS = 3  # cards that can move first
CODES = 32
NOTHING = 0  # in place of a card or of a move
MOST_OF_A_SUIT = 12
LEAST_OF_A_SUIT = 2  # that the dealer leaves on the table

# Places. The numbered ones are all alike, so they are one place.
PILES, CENTER, CELL, WASTE, STOCK, FOUNDATION = range(6)

# A move is four bytes: its card, the card that it lands on, its source and its target.
HOST_SHIFT = 8
SOURCE_SHIFT = 16
TARGET_SHIFT = 24
BYTE = 0xFF

MOST_OPTIONS = 60  # no position has more legal moves, so a set of them fits in a word
ALL_OPTIONS = 2**MOST_OPTIONS - 1
HIGHEST_PAR = 60
LONGEST_LINE = 255
GAMES_PLAYED = 50  # by the simulated player


class Rules(Record):
    """What sets a game apart. The test of a theme may bend one."""

    width: int
    builds_up: int  # as well as down
    has_cell: int  # and a center
    cell_blocks: int  # while it holds a card, no other minor is banked
    runs: int  # a run moves as one
    free_stock: int  # any of its cards may be banked, and none is turned
    stock_builds: int  # any of its cards may go to a pile
    forced_fill: int
    spaces_take: int  # a card may move to an empty pile
    majors: int  # a set: these are banked from both ends
    withheld: int  # a set: these are not banked while they have a neighbor on the table


class Board(Record):
    """A position, and its place in a search."""

    under: Annotated[Array, c_uint8 * CODES]  # for each card, the one that it lies on
    exposed: Annotated[Array, c_int32 * FOUNDATION]  # for each place, a set
    left: Index  # the set of cards that are not banked
    hash: int
    parent: Index
    link: Index
    move: Index  # the one that led here
    spent: Byte  # the moves so far that count for par
    is_start: Byte  # only some moves are tried here, so a way back here leads to another state


class Options(Record):
    """The legal moves of one position."""

    count: int
    moves: Annotated[Array, c_int32 * MOST_OPTIONS]


class CodedLine(Record):
    count: int
    moves: Annotated[Array, c_int32 * LONGEST_LINE]


class Search(Record):
    rules: Rules
    frontier: Frontier
    board: Board  # where the present search begins
    openings: int  # the set of its options that are tried
    budget: int  # of states, for a verdict. A line may take all that the frontier has
    most_par: int  # for the entry `shortest`
    options: Options
    verdict: int
    choices: CodedLine  # the moves of the win that was found, but for the automatic ones
    line: CodedLine  # the same, with those

    # For looking ahead
    trial: Board
    after_move: Board  # where `promise` leaves the position after its move
    next_options: Options
    last_options: Options


class Candidate(Record):
    """A position that may be a study, and what has been found out about it."""

    start: Board
    first_moves: Options
    appeal: Annotated[Array, c_int64 * MOST_OPTIONS]  # of each of those
    movers: int  # the set of their cards
    key: int
    lure: int  # the index of the most tempting first move of another card
    par: int
    line: CodedLine
    is_critical: Annotated[Array, c_uint8 * LONGEST_LINE]  # for each move of the line
    critical_moves: int  # how many follow the key
    wins: int  # of the simulated player
    most_wins: int  # past which it need not play on

    # What the kernels think with
    board: Board
    options: Options
    chance: Chance
    visited: Annotated[Array, c_int64 * LONGEST_LINE]


class CodedShape(Record):
    piles: int  # that get cards
    cards: int  # in all
    suits: int
    majors: int
    waste: int
    stock: int
    sizes: Annotated[Array, c_int64 * 4]  # of the suits in the present deal


class Demands(Record):
    """What the composer asks of a study. `levels.Standard` explains each."""

    least_par: int
    most_par: int
    least_critical_moves: int
    allows_chained_builds: int
    sees_two_moves: int
    most_early_gain: int
    most_idle: int
