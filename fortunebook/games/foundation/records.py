"""The records that Python and the Foundation kernels share.

A card is a code. Neighbors in rank are neighbors in code, and every suit lies between codes
that count as banked: the aces, and one more code at each end of the majors.
A place is an index into the `places` of the whole table.

choices   the moves of a solution, without the banking that follows of itself
"""

from ctypes import c_int16, c_int32, c_int64, c_uint8, c_uint16
from typing import Annotated

from fortunebook.native.records import Array, Byte, Chance, Frontier, Index, Record, Short

SUIT_CODES = 13
FOOL = 4 * SUIT_CODES + 1
WORLD = FOOL + 21
CODES = WORLD + 2
DEALT = 70
ROWS = 7

# What lies under a card, if not another card. An empty place shows its floor as its top.
COLUMN_FLOOR = 80
CENTER_FLOOR = 82
CELL_FLOOR = 84
BANKED = 86
NO_COLUMN = 85  # the top of a column that a narrow table lacks: no card, and no floor either
COLUMNS = 10
CENTER = 10
CELL = 11
PLACES = 12
BANK = 12  # as the target of a move
NO_GOAL = 0

FOUNDATIONS = 6  # one for each suit of minors, and then these two
LOW_MAJORS = 4
HIGH_MAJORS = 5

MOST_OPTIONS = 64  # each of 12 cards has at most five targets worth trying
LONGEST_SOLUTION = 4096
PATIENCE = 2**15  # the effort at which a player gives up
NEAR = 5  # the estimate tells apart this many distances from a foundation
BREAKS_TOLD = 6  # and this many breaks in a column
EMPTY_COLUMNS_TOLD = 3


class Board(Record):
    """A position, as what lies under each card, and its place in a search."""

    hash: int  # of `under` alone, so the order of the columns does not count
    under: Annotated[Array, c_uint8 * CODES]
    top: Annotated[Array, c_uint8 * PLACES]
    beneath: Annotated[Array, c_uint8 * PLACES]  # what each top lies on; BANKED for a floor
    due: Annotated[Array, c_uint8 * FOUNDATIONS]  # the card that each foundation has reached
    left: Byte  # cards not banked
    breaks: Byte  # cards that do not lie on a neighbor in rank
    source: Byte  # the move that led here
    target: Byte
    depth: Annotated[int, c_uint16]
    parent: Index
    link: Index


class Rules(Record):
    center_floor: int  # COLUMN_FLOOR makes the center an eleventh column
    may_hold: int  # banking is the player's choice
    holding: int  # the present search uses that choice
    goal: int  # the major to be banked last, or NO_GOAL


class CodedMove(Record):
    card: Byte
    source: Byte
    target: Byte


class CodedMoves(Record):
    count: int
    moves: Annotated[Array, CodedMove * LONGEST_SOLUTION]


class Options(Record):
    """The moves worth trying from one position."""

    count: int
    source: Annotated[Array, c_uint8 * MOST_OPTIONS]
    target: Annotated[Array, c_uint8 * MOST_OPTIONS]


class Search(Record):
    rules: Rules
    start: Board
    frontier: Frontier
    board: Board  # scratch
    options: Options
    verdict: int
    choices: CodedMoves  # of the best win found


class Weights(Record):
    """What each feature adds to the estimate of the moves still needed. See kernels/estimate.py."""

    # For each card that lies on a minor at this distance; then the same for a major
    covers: Annotated[Array, c_int16 * (2 * NEAR)]
    run_share: Short  # the part of that which counts for a card on a neighbor
    nth_break: Annotated[Array, c_int16 * BREAKS_TOLD]  # the foot of a column is its first
    blocks_minor: Short  # it lies above a lower card of its suit
    blocks_both_ends: Short  # above a lower and a higher major
    blocks_sooner: Short  # for each step of distance beyond the nearest card beneath
    in_center: Short
    in_cell: Short
    nth_empty: Annotated[Array, c_int16 * EMPTY_COLUMNS_TOLD]


class Node(Record):
    """A board of the beam, with the keys under which the summaries of its piles are kept."""

    board: Board
    banked: int  # a hash of the banked cards
    piles: Annotated[Array, c_int64 * PLACES]  # a hash of each
    dug: Annotated[int, c_uint16]  # a hash of the cards lifted off a card that is no neighbor


class PileSummary(Record):
    """What the estimate needs to know of a pile."""

    key: int
    minors: int  # a bit for each code
    majors: Index  # a bit for each number
    cost: Short  # of all its cards
    top_cost: Short
    urgency: Short  # the sum of the `covers` weights of its cards
    top: Byte
    top_distance: Byte
    soonest: Byte  # the least distance of its cards from a foundation
    breaks: Byte


KNOWN_PILES = 2**14


class Appraisal(Record):
    """The estimate of one position, in parts from which its successors' follow."""

    cards_cost: int
    empty_columns: int
    piles: Annotated[Array, PileSummary * PLACES]


class Appraiser(Record):
    weights: Weights
    goal: int
    known: Annotated[Array, PileSummary * KNOWN_PILES]  # a newer one takes an older one's slot
    banked: int  # the hash of the banked cards for which the distances hold
    distance: Annotated[Array, c_uint8 * CODES]
    stack: Annotated[Array, c_uint8 * DEALT]  # scratch


class Candidate(Record):
    """A move out of one layer of the beam."""

    hash: int  # of the board that it makes
    parent: Index
    link: Index
    source: Byte
    target: Byte


class Footstep(Record):
    """A move that the beam took."""

    parent: Index  # the footstep before it
    source: Byte
    target: Byte


BEAM_SCORES = 2**14
BEAM_SLOTS = 2**15
BEAM_WIDTH = 8_000  # the most that a Beam has room for
BEAM_TRAIL = 2**21
ALIKE = 2**13


class Beam(Record):
    """What a beam works with. It is large, so it lives in the thread's working memory."""

    appraiser: Appraiser
    width: int
    child: Node  # scratch
    appraisal: Appraisal
    child_appraisal: Appraisal
    nodes: Annotated[Array, Node * (2 * BEAM_WIDTH)]  # two layers, which take turns
    candidates: Annotated[Array, Candidate * (BEAM_WIDTH * MOST_OPTIONS)]
    candidate_count: int
    with_score: Annotated[Array, c_int32 * BEAM_SCORES]  # the head of a list of candidates
    seen: Annotated[Array, c_int64 * BEAM_SLOTS]  # hashes; a newer one takes an older one's slot
    trail: Annotated[Array, Footstep * BEAM_TRAIL]
    trail_count: int
    alike: Annotated[Array, c_uint16 * ALIKE]  # for each `dug`, how many of this layer have it


class Player(Record):
    """One simulated player, with how much it minds each of six things."""

    card: int  # not yet banked
    covering: int  # a card on top of one that could be banked
    a_break: int
    center: int  # in use
    cell: int
    column: int  # not empty
    chance: Chance
    is_wanted: Annotated[Array, c_uint8 * CODES]  # scratch: a foundation has reached the card
    notes: Annotated[Array, c_int64 * (PATIENCE + MOST_OPTIONS + 1)]  # on each state; see `_note`


class Grading(Record):
    """Grades are in hundredths."""

    seed: int  # of the players, beside the deal's number
    is_given: int  # the start is the deal to grade, and no other will do
    least: int
    most: int
    least_odds: int  # for a dealt deal to be worth grading: see kernels/prospects.py
    grade: int
    index_of: Annotated[Array, c_uint8 * CODES]  # scratch
    player: Player
