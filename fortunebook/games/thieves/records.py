"""The records that Python and the family's kernels share.

A card is a code: 16 times its suit, plus its rank. So the card that it may go on is its code + 1.
talon    the cards of the waste and the stock, in the order in which they were or will be turned.
         A free stock is a waste of which any card may be played
buried   the cards of a pile that lie beneath its top run, and so are still as they were dealt
cost     the moves that count for par
beam     a search that expands only the best few positions at each stage of the game
"""

from ctypes import c_int8, c_int16, c_int32, c_int64, c_uint8
from typing import Annotated

from fortunebook.native.records import MOST_CARDS, Array, Frontier, Index, Record, Short, Stages

Small = Annotated[int, c_int8]  # signed, so that sums of them are

SUITS = 4
RANK_BITS = 4
SUIT_CODES = 2**RANK_BITS
RANKS = 13
CODES = SUITS * SUIT_CODES
COPIES = 2 * CODES  # tells twins apart
MOST_PILES = 15
WORD_SHIFT = 6
WORD = 2**WORD_SHIFT  # bits. The set of the waste takes two words

# A move is source + target * FIELD + extent * FIELD**2. Places are the piles from 0, and these.
# The extent is how many cards leave a pile, or the index of a card in the talon, which is turned
# up first if need be.
FROM_WASTE, FROM_STOCK, TO_FOUNDATION, TO_WASTE = range(MOST_PILES, MOST_PILES + 4)
FIELD_BITS = 5
FIELD = 2**FIELD_BITS
TURN = FROM_STOCK + TO_WASTE * FIELD
NO_MOVE = -1

MOST_OPTIONS = 4 * MOST_CARDS + 1  # a card has two hosts, a space and a foundation; and a turn
LONGEST_SOLUTION = 2000
ANY_COST = 1500  # leaves room in a solution to turn and bank every card

CROWDS = 2**14
KNOWN_WASTES = 32  # that a beam remembers: a power of two

# What a beam weighs: `kernels/estimate.py` says how.
TERMS = 25
(
    MOVE,
    UNBANKED,
    SPACE,
    FIRST_SPACE,
    BURIED,
    BURIED_LOW,
    PERCHED,
    BLOCKING,
    BLOCKING_RUN,
    FOOT_LOW,
    WASTED,
    WASTED_LOW,
    WASTE_BLOCKING,
    WASTE_IN_ORDER,
    FIRST_REACH,
    SECOND_REACH,
    DEPTH_IN_PILE,
    DEPTH_IN_WASTE,
    DEPTH_IN_STOCK,
    TWIN_TOPS,
    FOOT_WAIT,
    TOP_WAIT,
    HOST_WAIT,
    LONG_WAIT,
    GUEST_WAIT,
) = range(TERMS)


class Row(Record):
    """A game, as far as the kernels need it."""

    piles: int
    forced_fill: int
    runs: int
    free_stock: int
    joins_freely: int  # one deck, runs and no forced fill: a card loses nothing by its one host


class Start(Record):
    """The cards on the table when the search begins. All others are banked."""

    size: int
    cards: Annotated[Array, c_int8 * MOST_CARDS]  # each pile from its foot, and then the talon
    feet: Annotated[Array, c_int8 * (MOST_PILES + 1)]  # where each pile begins in those
    talon: int  # where the talon begins
    turned: int  # how much of it is in the waste


class Board(Record):
    """A position, and its place in a search."""

    hash: int
    waste: Annotated[Array, c_int64 * 2]  # a bit for each index of the talon
    parent: Index
    link: Index
    move: Index  # the one that led here
    score: Short
    cost: Short
    turned: Small  # the index in the talon of the stock's next card
    unbanked: Small
    # The ranks on each suit's two foundations. With one deck, the higher is full from the start.
    higher: Annotated[Array, c_int8 * SUITS]
    lower: Annotated[Array, c_int8 * SUITS]
    tops: Annotated[Array, c_int8 * MOST_PILES]  # 0 for a space
    lengths: Annotated[Array, c_int8 * MOST_PILES]  # of the top runs
    buried: Annotated[Array, c_int8 * MOST_PILES]


class Options(Record):
    """The moves worth trying from one position."""

    count: int
    moves: Annotated[Array, c_int32 * MOST_OPTIONS]
    spaces: int  # a bit for each empty pile
    due: int  # a bit for each card that a foundation would take


class CodedMoves(Record):
    """Every move but the forced fills."""

    count: int
    cost: int
    moves: Annotated[Array, c_int32 * LONGEST_SOLUTION]


class Heuristic(Record):
    """How a beam judges positions."""

    weights: Annotated[Array, c_int64 * TERMS]
    error: int  # the most that it misjudges one by
    seed: int  # of those errors


class Depths(Record):
    """How deep each copy of each card lies. One that is in a top run or is banked has no depth."""

    of_copy: Annotated[Array, c_int16 * COPIES]


class Reach(Record):
    """How far off each card is, in the order of `kernels/reach.py`."""

    depths: Depths
    long_wait: Short  # anything that is further off counts as this far
    near: Annotated[Array, c_int16 * CODES]  # the depth of its nearer copy
    far: Annotated[Array, c_int16 * CODES]  # and of the other
    waits: Annotated[Array, c_int16 * CODES]  # how far it is from the next foundation to take it
    last_waits: Annotated[Array, c_int16 * CODES]  # and from its suit's lower one


class Waste(Record):
    """A waste, as the present beam weighs it."""

    bits: Annotated[Array, c_int64 * 2]  # as in `Board.waste`
    trouble: int
    depths: Depths


class Beneath(Record):
    """All that lies beneath one card of the start, as the present beam weighs it."""

    cards: int  # a bit for each
    trouble: int


class Census(Record):
    """What `kernels/dead_ends.py` counts with."""

    left: Annotated[Array, c_int8 * MOST_PILES]  # cards in each pile
    out: Annotated[Array, c_int8 * CODES]  # copies that are on the piles or out of the waste
    in_stock: Annotated[Array, c_int8 * CODES]
    as_dealt: Annotated[Array, c_int8 * CODES]  # copies that may stay where they are with no host
    hostless: Annotated[Array, c_int8 * CODES]
    feet: Annotated[Array, c_int64 * SUITS]  # how many hostless copies each suit has


class Search(Record):
    row: Row
    deck: Start  # the deal that is not shuffled, where the kernels make the deals
    start: Start
    frontier: Frontier
    stages: Stages
    board: Board  # the start, after its automatic moves
    ahead: Board  # a position with more cards turned
    joins_at_once: int  # cards go onto their hosts by themselves, whatever that costs
    options: Options
    children: Annotated[Array, Board * MOST_OPTIONS]  # after each of those
    heuristics: Annotated[Array, Heuristic * 3]  # which `decide` takes in turn
    heuristic: Heuristic
    reach: Reach
    copies: Annotated[Array, c_uint8 * MOST_CARDS]  # which one each card of the start is
    stock_depths: Annotated[Array, Depths * (MOST_CARDS + 1)]  # for each count of cards turned
    beneath: Annotated[Array, Beneath * MOST_CARDS]  # for each card that starts on a pile
    wastes: Annotated[Array, Waste * KNOWN_WASTES]  # some that were met lately
    crowds: Annotated[Array, c_int32 * CROWDS]  # how many of a kind a stage has expanded
    census: Census
    verdict: int
    solution: CodedMoves


class Beam(Record):
    """The settings of one beam search."""

    width: int
    heuristic: Heuristic


class Grading(Record):
    seed: int  # of the players, beside the deal's number
    is_given: int  # the start is the position to grade, however long its win
    games: int
    foresight: int  # the players' beams are from 1 to this wide. With 0, they play at random
    heuristic: Heuristic  # which each player departs from
    least: int  # bounds on the grade
    most: int
    screening_beam: Beam  # must win a puzzle
    longest: int  # within so many moves
    played: int
    lost: int
    grade: int  # thousandths of games lost
