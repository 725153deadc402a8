"""The records of the search for a shortest win. Cards, floors and places have each game's codes.

A column is always the lower part of one that was there at the start, or one card, with a run on
top. So few piles arise. Each gets a number when it first does, and a position is the number of the
pile at each place.

floor   what an empty place shows as its top
chain   the cards that one foundation takes, in their order
held    the card could have been banked, but stays in play until it has been built on
"""

from ctypes import c_int32, c_uint8, c_uint16
from typing import Annotated

from fortunebook.native.records import MOST_CARDS, Array, Byte, Frontier, Index, Record, Short

Number = Annotated[int, c_uint16]  # of a pile

PLACES = 12
FOUNDATIONS = 6
CODES = 76
NO_CODE = 255
BATCH = 32  # children. They are looked up together, so that the waits for memory overlap
MOST_CHILDREN = BATCH + 64
MOST_PILES = 2**15  # a search with more gives up. A whole deal has about 2,000
MOST_BITS = 63  # cards in the relaxed game, so that a set of them fits in a word
LONGEST = 250  # moves: the queue could not keep longer wins in order
TIES = 32  # among equal totals, the queue tells apart so many estimates


class CardRules(Record):
    """What the estimate knows of one card."""

    bit: int  # in the sets of the relaxed game; 0 if that leaves it out
    suit: Byte
    follows_lower: Byte  # each lower card of its suit is banked before it
    follows_higher: Byte


class Pile(Record):
    """The cards at one place, with their share of the estimate."""

    hash: int
    below: Number  # the pile without its top card
    relaxed: Number  # among the piles of the relaxed game
    top: Byte  # a floor, if it is empty
    beneath: Byte  # what the top lies on
    must_move: Byte  # how many of its cards cannot be banked from where they lie
    may_deadlock: Byte  # its top card is in the relaxed game, and lies above another that is


class RelaxedPile(Record):
    """A pile without the cards that must move. Number 0 is the empty one."""

    cards: int  # a set
    top: int  # a set of one
    below: Number
    in_the_way: Number  # its own number; or 0 if it has but one card, which is in nobody's way


class Numbering(Record):
    count: int  # the highest number
    with_card: Annotated[Array, c_uint16 * (MOST_PILES * CODES)]  # the pile with one card more


class RelaxedPosition(Record):
    piles: Annotated[Array, c_uint16 * PLACES]


class KnownBounds(Record):
    """What is known of the par of a relaxed position."""

    position: RelaxedPosition
    least: Index
    most: Index


class Whereabouts(Record):
    """Where a card lies in the relaxed position that is being solved."""

    above: int  # the set that lies above it
    cleared: int  # the set that is gone once it is dug out and banked
    uncovers: int  # the card that is then on top, as a set
    rest: Number  # the pile that is then left
    place: Byte


class RelaxedGame(Record):
    """The easier game of kernels/deadlocks.py. Each chain has bits in a row, in rising order."""

    firsts: int  # the set of the first card of each chain that is banked upward
    lasts: int
    falling: int  # the set of the chain that is banked downward, if there is one
    known: int  # the address of a table of KnownBounds, which must start as zeros
    slots: int  # in it: a power of two
    like_known: KnownBounds
    shown: RelaxedPosition  # the one that `cards` describes
    cards: Annotated[Array, Whereabouts * MOST_BITS]
    positions: Annotated[Array, RelaxedPosition * (MOST_BITS + 1)]  # scratch: a stack
    piles: Annotated[Array, RelaxedPile * MOST_PILES]
    numbering: Numbering


class State(Record):
    """A position, the way to it, and its estimate. It fills one line of the cache."""

    hash: int
    piles: Annotated[Array, c_uint16 * PLACES]
    due: Annotated[Array, c_uint8 * FOUNDATIONS]  # the card that each foundation has reached
    held: Annotated[int, c_uint16]  # a set of places
    left: Byte  # cards not banked
    moves: Byte  # made so far, other than banking
    source: Byte  # of the last move
    target: Byte
    has_banked: Byte  # whether the last move led to banking
    has_held: Byte  # whether a card was held on the way
    is_outdone: Byte  # whether a cheaper way to its position has been found
    must_move: Short  # the first of the estimate's three counts: see kernels/estimate.py
    deadlocked: Byte  # the second is at least this,
    unproven: Byte  # and at most this much more
    awaited: Byte  # the third
    variant: Byte  # states with the same piles but not the same variant are one move apart at most
    parent: Index
    link: Index


class Waiting(Record):
    """A queue with a score for each total, in half moves, and each estimate."""

    lowest: int
    heads: Annotated[Array, c_int32 * (2 * (LONGEST + 1) * TIES)]


class Task(Record):
    """What Python fills in."""

    most: int  # moves: no longer win is sought
    counts_builds: int  # cards that are built join the relaxed game
    cards: Annotated[Array, CardRules * CODES]
    floors: Annotated[Array, c_uint8 * PLACES]
    heights: Annotated[Array, c_uint8 * PLACES]
    dealt: Annotated[Array, c_uint8 * MOST_CARDS]  # place by place, buried card first
    due: Annotated[Array, c_uint8 * FOUNDATIONS]


class Proof(Record):
    """All that one search works with. It is large, and only what Python fills in starts clean."""

    task: Task
    frontier: Frontier
    verdict: int
    first: int  # after a win, the index of the start. Each `link` then leads one move on
    parent: int  # the index of the state that is being expanded
    children: Annotated[Array, State * MOST_CHILDREN]  # a batch
    count: int  # of those
    may_bank: Annotated[Array, c_uint8 * MOST_CHILDREN]  # whether each one's move may lead to it
    unsettled: Annotated[Array, State * (PLACES + 1)]  # scratch: a stack
    waiting: Waiting
    is_laid_out: int  # so a new pile is made by a move
    piles: Annotated[Array, Pile * MOST_PILES]
    numbering: Numbering
    relaxed: RelaxedGame
