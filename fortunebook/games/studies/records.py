"""The records that Python and the study kernels share.

Only the cards on the table have codes. They count up from 1, suit by suit, and one code is left
out between suits. So neighbors have codes that differ by one, and a set of cards fits in a word.
A *host* of a card is one that it may be built on, and that card is its *guest*.
"""

from ctypes import c_int32, c_int64, c_uint8
from typing import Annotated

from fortunebook.native.records import Array, Byte, Chance, Frontier, Index, Record

MOST_CARDS = 25
LEAST_MOVERS = 3  # cards that can move first
CODES = 32
NOTHING = 0  # in place of a card or of a move
MOST_OF_A_SUIT = 12
MAJOR_SUIT = 4  # the majors follow the four suits
NAMES = (MAJOR_SUIT + 1) * MOST_OF_A_SUIT  # of cards: by suit, then from the highest down

# Places. The numbered ones are all alike, so they are one place. So are the cells.
PILES, CENTER, CELL, WASTE, STOCK, FOUNDATION = range(6)

# A move is four bytes: its card, the card that it lands on, its source and its target.
HOST_SHIFT = 8
SOURCE_SHIFT = 16
TARGET_SHIFT = 24
BYTE = 0xFF

# Motifs: the kinds of move that look like going backwards. `kernels/motifs.py` has their tests.
GO_BACK, COVER, DETOUR, TURN_OVER, BURY, BURY_MAJOR, UNBUILD, BRIDGE = range(1, 9)
SWITCH, SETTLE = range(9, 11)
HOLD, WRONG_WAY, WAIT, PASS, QUIET, RIVAL = range(11, 17)
FIRST_REFUSAL = HOLD  # from this one on, a motif passes up a natural move of another card
LAST_MOTIF = RIVAL

# Merits: what lifts one study with a point above another. They are the bits of a set.
HIDDEN_KEY = 1 << 0  # the most tempting try looks better than any move of the key
BAIT = 1 << 1  # that try banks a card, or uncovers one to bank
LONG_TRY = 1 << 2  # four cards can be banked after it
NEAR_MISS = 1 << 3  # it is a move of the line, made too soon
QUIET_START = 1 << 4  # the line makes three moves before it banks a card
TOUR = 1 << 5  # one card moves again and again
CELL_FIRST = 1 << 6  # the key goes to the cell, though the center is empty
LOW_FILL = 1 << 7  # the first fill is no King
ECONOMY = 1 << 8  # few cards only wait to be banked
SECOND_IDEA = 1 << 9  # no win does without another motif, too
REFUSED_BANK = 1 << 10  # no win banks every card as soon as it can
CASCADE = 1 << 11  # one move at most follows the last hard one
CELL_TWICE = 1 << 12  # the line puts a card in the cell twice
SWEEP = 1 << 13  # the line makes five moves before it banks a card, and one at most after
LATE_TRAP = 1 << 14  # at a critical move after the key, a card could be banked
TWO_TIMINGS = 1 << 15  # that is so at two hard moves, with a fill between them
FLOURISH = 1 << 16  # the line has a move of one motif, which each game chooses
FINALE = 1 << 17  # the most tempting try is the last move of the line that counts
LONG_TOUR = 1 << 18  # a tour has a move more
EARLY_POINT = 1 << 19  # one move at most comes before the point

MOST_OPTIONS = 60  # no position has more legal moves, so a set of them fits in a word
ALL_OPTIONS = 2**MOST_OPTIONS - 1
HIGHEST_PAR = 60
LONGEST_LINE = 255
GAMES_PLAYED = 50  # by the simulated player
JUDGMENTS = 512  # that it remembers: a power of two
NOWHERE = -1  # as an index or a place
MOST_PLACES = 8  # of an arrangement: six piles, and two others


class Rules(Record):
    """What sets a game apart."""

    width: int
    cells: int
    has_center: int
    cell_blocks: int  # while it holds a card, no other minor is banked
    runs: int  # a run moves as one. Only games that build in suit have this
    free_stock: int  # any of its cards may be played, and none is turned
    forced_fill: int
    majors: int  # a set: these are banked from both ends
    hosts: Annotated[Array, c_int32 * CODES]  # for each card, a set
    guests: Annotated[Array, c_int32 * CODES]  # likewise


class Board(Record):
    """A position, and its place in a search."""

    under: Annotated[Array, c_uint8 * CODES]  # for each card, the one that it lies on
    exposed: Annotated[Array, c_int32 * FOUNDATION]  # for each place, a set
    left: Index  # the set of cards that are not banked
    moved: Index  # the set of cards that have moved on the way here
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


class Ban(Record):
    """What a search for any win must do without."""

    move: int  # wherever its card comes from; or NOTHING
    motif: int  # every move of this kind; or NOTHING


class Search(Record):
    rules: Rules
    origin: Board  # the study's own position, which some motifs look back to
    ban: Ban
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
    is_careful: int  # the eye values room and order, and not only banking
    trial: Board
    after_move: Board  # where `promise` leaves the position after its move
    after_banking: Board  # the same, with all banked that can be
    next_options: Options
    last_options: Options


class Judgment(Record):
    """What the simulated player thinks of one move in one position."""

    question: int  # a hash of those, and of how careful it is; or 0
    promise: int
    outcome: int  # the hash of the position after the move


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
    is_counted: Annotated[Array, c_uint8 * LONGEST_LINE]  # likewise: it counts for par
    other_first_move: int  # of the key, that also wins in par; or NOTHING
    motif: int  # that its point is to have
    point: int  # an index into the line, or NOWHERE
    lacking: int  # the set of the merits that were sought, and that it is known to lack
    concerned: int  # the card that the point buries, holds back or the like
    moves_made: Annotated[Array, c_uint8 * CODES]  # by each card, while a tour is measured
    wins: int  # of the simulated player
    most_wins: int  # past which it need not play on

    # What the kernels think with
    board: Board
    options: Options
    chance: Chance
    judgments: Annotated[Array, Judgment * JUDGMENTS]  # by their questions
    visited: Annotated[Array, c_int64 * LONGEST_LINE]


class JudgedMove(Record):
    """What becomes of one move."""

    move: int
    verdict: int  # of the position after it
    least: int  # the moves that the shortest win then takes, this one included; or NOWHERE
    line: CodedLine  # the move, and those after it that need no thought
    board: Board  # after those

    # If it loses, a barrier that no play gets round, where one was found
    wanted: int  # a card that is never banked; or NOTHING
    stuck: int  # one that never moves, and lies over it or in the cell; or NOTHING

    # Sets of cards, for which some play after the move does this
    moved: int
    banked: int
    reached: int  # has it uncovered and due


class JudgedPosition(Record):
    """A position, and what becomes of each of its moves."""

    board: Board
    most_for_a_barrier: int  # the states that the search for one may take
    options: Options
    moves: Annotated[Array, JudgedMove * MOST_OPTIONS]


class Arrangement(Record):
    """A position as the composer changes it. Each card lies on the one before it at its place."""

    count: int
    suits: Annotated[Array, c_uint8 * MOST_CARDS]
    ranks: Annotated[Array, c_uint8 * MOST_CARDS]  # from 0, for the lowest that is not banked
    places: Annotated[Array, c_uint8 * MOST_CARDS]  # as indices into `game.places`
    sizes: Annotated[Array, c_uint8 * (MAJOR_SUIT + 1)]  # of the suits


class Demands(Record):
    """What the composer asks of a study. Moves are counted as par counts them."""

    least_cards: int
    most_cards: int
    least_par: int
    most_par: int
    least_lure_gain: int  # cards that can be banked after the most tempting try
    least_wins: int  # of the simulated player
    most_wins: int
    key_builds: int
    key_may_shift: int  # between the center and the cell
    any_key: int  # whether it builds or not
    merits: int  # the set of those that are sought
    prized: int  # the set of those that count double
    most_lacking: int
    tour: int  # so many moves of one card make one
    flourish: int  # that motif
    motifs: int  # the set of those that can be a second idea


class Climb(Record):
    """One walk from a random arrangement toward a study."""

    chance: Chance
    present: Arrangement
    trial: Arrangement
    shortfall: int  # of the present one
    steps_left: int
    suits: int  # that it may use: four, or five with the majors
    kinds: Annotated[Array, c_uint8 * MOST_PLACES]  # of the places: PILES, CENTER and so on
    room: Annotated[Array, c_uint8 * MOST_PLACES]  # how many cards each place may have
    most_spaces: int
    hosts: Annotated[Array, c_int64 * NAMES]  # for each name, a set of names
    tops: Annotated[Array, c_uint8 * MOST_PLACES]  # while a board is laid out
    heights: Annotated[Array, c_uint8 * MOST_PLACES]  # likewise
    codes: Annotated[Array, c_uint8 * NAMES]  # likewise
