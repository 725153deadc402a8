"""The records of the search for a shortest win. Cards and places have the verdict search's codes.

A column is always the lower part of one that was there at the start, or one card, with a run on
top. So few piles can arise. Each gets a number when it first does, and a position is the number of
the pile at each place.

unmoved   a card that lies where it started, and that no card of its own suit forces to move
"""

from ctypes import c_int64, c_uint8, c_uint16
from typing import Annotated

from fortunebook.games.foundation.records import (
    CODES,
    FOUNDATIONS,
    MOST_OPTIONS,
    PLACES,
    Board,
    Options,
    Rules,
)
from fortunebook.native.records import SCORES, Array, Byte, Frontier, Index, Record

Number = Annotated[int, c_uint16]

# A card is the base of two piles at most: where it starts, and alone in a column. With their runs,
# a major's make 22 piles each and a minor's 12. It may also lie in the center or the cell.
MOST_PILES = 2 * (22 * 22 + 48 * 12) + 2 * 70 + PLACES + 1
MOST_UNMOVED = 63  # so that a set of them fits in a word
KNOWN_PARS = 2**19
LONGEST = SCORES // 2 - 2  # moves: the queue could not keep longer wins in order


class Pile(Record):
    """The cards at one place, with their share of the estimate."""

    hash: int
    unmoved: int  # the set of its unmoved cards
    over_lower: Index  # a set of majors: those that were moved, and lie above a lower one
    over_higher: Index
    below: Number  # the pile without its top card
    top: Byte  # a floor, if it is empty
    beneath: Byte  # what the top lies on; BANKED for a floor
    must_move: Byte  # how many of its cards cannot be banked from where they lie
    is_worth_holding: Byte  # its top card, once that can be banked


class Piles(Record):
    count: int  # the highest number; none has 0
    numbered: Annotated[Array, Pile * MOST_PILES]
    with_card: Annotated[Array, c_uint16 * (MOST_PILES * CODES)]  # the pile with one card more


class KnownPar(Record):
    cards: int
    moves: int


class RelaxedGame(Record):
    """The easier game of kernels/deadlocks.py. A set has a bit for each unmoved card, in order."""

    bit_of: Annotated[Array, c_int64 * CODES]  # 0 for a card that is not in it
    chains: Annotated[Array, c_int64 * FOUNDATIONS]  # the set that each foundation may take
    above: Annotated[Array, c_int64 * MOST_UNMOVED]  # for each card, the set that lies above it
    cleared: Annotated[Array, c_int64 * MOST_UNMOVED]  # the set that is gone once it is dug out
    count: int  # of the known pars
    known: Annotated[Array, KnownPar * KNOWN_PARS]


class State(Record):
    """A position, and the way to it."""

    hash: int
    piles: Annotated[Array, c_uint16 * PLACES]
    due: Annotated[Array, c_uint8 * FOUNDATIONS]
    left: Byte  # cards not banked
    has_held: Byte  # whether a card was held on the way
    has_banked: Byte  # whether the last move led to banking
    moves: Byte  # made so far, other than banking
    held: Number  # a set of places
    source: Byte  # of the last move
    target: Byte
    parent: Index
    link: Index


class Proof(Record):
    """All that one search works with. It is large, and must start as zeros."""

    rules: Rules
    frontier: Frontier
    board: State  # the start
    most: int  # moves: no longer win is sought
    won: int  # the index of the winning state
    tops: Board  # scratch: only the fields that the rules for moves read
    options: Options
    children: Annotated[Array, State * MOST_OPTIONS]  # scratch
    unsettled: Annotated[Array, State * (PLACES + 1)]  # scratch: a stack
    piles: Piles
    relaxed: RelaxedGame
