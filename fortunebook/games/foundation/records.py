"""The records that Python and the Foundation kernels share.

A card is a code. Neighbors in rank are neighbors in code, and every suit lies between codes
that count as banked: the aces, and one more code at each end of the majors.
A place is an index into `FortunesFoundation.places`.
"""

from ctypes import Structure, c_int16, c_int32, c_int64, c_uint8, c_uint16

from fortunebook.native.memory import Frontier

SUIT_CODES = 13
MAJOR_SUIT = 4
FOOL = MAJOR_SUIT * SUIT_CODES + 1
WORLD = FOOL + 21
CODES = WORLD + 2
DEALT, ROWS = 70, 7

# What lies under a card, if not another card. An empty place shows its floor as its top.
COLUMN_FLOOR, CENTER_FLOOR, CELL_FLOOR, BANKED = 80, 82, 84, 86
COLUMNS = 10
CENTER, CELL, PLACES = 10, 11, 12
BANK = 12  # as the target of a move
NO_GOAL = 0

MOST_MOVES = 64  # from one position: each of 12 cards has at most five targets worth trying
BOARD_SPARE = MOST_MOVES + 1  # a search may pass its budget by one expansion
LONGEST_LINE = 4096
NEAR = 5  # the estimate tells apart this many distances from a foundation


class Board(Structure):
    """A position, as what lies under each card, and its place in a search."""

    _fields_ = (
        ("hash", c_int64),  # of `under` alone, so the order of the columns does not count
        ("under", c_uint8 * CODES),
        ("top", c_uint8 * PLACES),
        ("left", c_uint8),  # cards not banked
        ("breaks", c_uint8),  # cards that do not lie on a neighbor in rank
        ("source", c_uint8),  # the move that led here
        ("target", c_uint8),
        ("parent", c_int32),
        ("link", c_int32),
        ("depth", c_uint16),
        ("dug", c_uint16),  # a hash of which cards have been lifted off a card that is no neighbor
    )


class Rules(Structure):
    _fields_ = (
        ("center_floor", c_int64),  # COLUMN_FLOOR makes the center an eleventh column
        ("may_hold", c_int64),  # banking is the player's choice
        ("holding", c_int64),  # the present search uses that choice
        ("goal", c_int64),  # the major to be banked last, or NO_GOAL
    )


class Step(Structure):
    _fields_ = (("card", c_uint8), ("source", c_uint8), ("target", c_uint8))


class Moves(Structure):
    """The moves from one position."""

    _fields_ = (
        ("count", c_int64),
        ("source", c_uint8 * MOST_MOVES),
        ("target", c_uint8 * MOST_MOVES),
        ("exposed_at", c_uint8 * (BANKED + 1)),  # scratch: the place of each exposed card
    )


class Line(Structure):
    """Moves, one after another."""

    _fields_ = (("count", c_int64), ("moves", Step * LONGEST_LINE))


class Weights(Structure):
    """What each feature adds to the estimate of the moves still needed. See kernels/estimate.py."""

    _fields_ = (
        # For each card that lies on a minor at this distance; then the same for a major
        ("covers", c_int16 * (2 * NEAR)),
        ("run_share", c_int16),  # the part of that which counts for a card on a neighbor
        ("nth_break", c_int16 * 6),  # the foot of a column is its first
        ("blocks_minor", c_int16),  # it lies above a lower card of its suit
        ("blocks_both_ends", c_int16),  # above a lower and a higher major
        ("blocks_sooner", c_int16),  # for each step of distance beyond the nearest card beneath
        ("in_center", c_int16),
        ("in_cell", c_int16),
        ("nth_empty", c_int16 * 3),
    )


class Pile(Structure):
    """What the estimate needs to know of a pile."""

    _fields_ = (
        ("top", c_int64),
        ("top_cost", c_int64),
        ("minors", c_int64),  # a bit for each code
        ("majors", c_int64),  # a bit for each number
        ("urgency", c_int64),  # the sum of the `covers` weights of its cards
        ("soonest", c_int64),  # the least distance of its cards from a foundation
        ("breaks", c_int64),
    )


class Appraisal(Structure):
    """The estimate of one position, in parts from which its successors' follow."""

    _fields_ = (
        ("cards_cost", c_int64),
        ("empty_columns", c_int64),
        ("piles", Pile * PLACES),
        ("distance", c_uint8 * CODES),
        ("stack", c_uint8 * DEALT),  # scratch
    )


class Tastes(Structure):
    """How much one simulated player minds each of these."""

    _fields_ = (
        ("card", c_int64),  # not yet banked
        ("covering", c_int64),  # a card on top of one that could be banked
        ("a_break", c_int64),
        ("center", c_int64),  # in use
        ("cell", c_int64),
        ("column", c_int64),  # not empty
    )


class Job(Structure):
    """The one job that all entries take."""

    _fields_ = (
        # Given
        ("rules", Rules),
        ("start", Board),
        ("frontier", Frontier),
        ("weights", Weights),
        ("width", c_int64),  # of the beam
        ("beam_memory", c_int64),
        ("number", c_int64),  # of the first deal; screening advances it
        ("end", c_int64),
        ("least_grade", c_int64),
        ("most_grade", c_int64),
        ("players_seed", c_int64),
        # Returned
        ("verdict", c_int64),
        ("line", Line),  # the player's choices
        ("key", Line),  # the same, with all banking
        ("tally", c_int64 * 3),
        ("grade", c_int64),
        # Scratch
        ("state", c_int64),  # of the random generator
        ("moves", Moves),
        ("board", Board),
        ("other", Board),
        ("appraisal", Appraisal),
        ("child_appraisal", Appraisal),
        ("tastes", Tastes),
        ("is_wanted", c_uint8 * CODES),
        ("wanted", c_int64 * PLACES),
        ("deck", c_uint8 * DEALT),
    )


class Candidate(Structure):
    """A move out of one layer of the beam."""

    _fields_ = (("parent", c_int32), ("link", c_int32), ("source", c_uint8), ("target", c_uint8))


BEAM_SCORES = 2**14
BEAM_SLOTS = 2**17
BEAM_WIDTH = 8_000  # the most that BeamMemory has room for
BEAM_TRAIL = 2**21


class BeamMemory(Structure):
    _fields_ = (
        ("boards", Board * (2 * BEAM_WIDTH)),  # two layers, which take turns
        ("candidates", Candidate * (BEAM_WIDTH * MOST_MOVES)),
        ("candidate_count", c_int64),
        ("with_score", c_int32 * BEAM_SCORES),  # the head of a list of candidates
        ("seen", c_int64 * BEAM_SLOTS),  # hashes; a newer one takes the slot of an older
        ("trail", Candidate * BEAM_TRAIL),  # every move taken, each with the index of its parent
        ("trail_count", c_int64),
        ("alike", c_uint16 * 2**16),  # for each `dug`, how many boards of this layer have it
    )
