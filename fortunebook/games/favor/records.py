"""The records that Python and the Favor kernels share.

A card is a code, 13 to a suit from the ace up, and a set of cards is a word with those bits.
talon   the cards of the waste and the stock, in the order in which they were or will be drawn
"""

from ctypes import c_int32, c_int64, c_uint8
from typing import Annotated

from fortunebook.native.records import Array, Byte, Chance, Frontier, Index, Record

SUIT_CODES = 13
ACES = sum(1 << suit * SUIT_CODES for suit in range(4))
ALL_CARDS = 2**52 - 1
DEALT = 48
PILES = 12

# A move is one of these plus the code of its card. Fills are not moves: they just happen.
BANK = 0
BUILD = 64
TURN = 128
CARD_PART = 63

MOST_OPTIONS = 32  # 13 cards with two targets each, and a turn
LONGEST_SOLUTION = 3 * DEALT  # a card is turned, built and banked at most once each
STAGES = 3 * DEALT + 1


class Board(Record):
    """A position, and its place in a search.

    Every pile is a run down in one suit, so its top and its base say all about it.
    """

    tops: int
    bases: int
    banked: int
    waste: int  # a bit for each index of the talon
    hash: int
    parent: Index
    link: Index
    drawn: Byte  # the index in the talon of the stock's next card
    detours: Byte  # builds, and fills from the waste: the moves that solutions differ in
    move: Byte  # the one that led here
    depth: Byte


class Talon(Record):
    size: int
    cards: Annotated[Array, c_uint8 * DEALT]


class Options(Record):
    """The moves worth trying from one position."""

    count: int
    moves: Annotated[Array, c_uint8 * MOST_OPTIONS]


class CodedMoves(Record):
    count: int
    detours: int
    moves: Annotated[Array, c_uint8 * LONGEST_SOLUTION]


class Beam(Record):
    """A search that expands only a few positions at each stage of the game: quick, and no proof."""

    width: int  # how many
    waste_weight: int  # what a card in the waste weighs, in quarters of a detour
    spent: Annotated[Array, c_int32 * STAGES]


class Search(Record):
    start: Board
    talon: Talon
    frontier: Frontier
    board: Board  # where the present search begins; the first moves of `solution` lead there
    options: Options
    beam: Beam
    verdict: int
    solution: CodedMoves


class Player(Record):
    """What the careful player thinks with."""

    chance: Chance
    worth: Annotated[Array, c_int64 * MOST_OPTIONS]
    guess: Talon
    trial: Board


class Trial(Record):
    """Games of the casual player, who keeps to a plan: see trials.py."""

    games: int
    hurried: int  # a set of cards
    delayed: int
    keeps: int  # how many cards are kept
    kept: Annotated[Array, c_uint8 * DEALT]
    fillers: Annotated[Array, c_uint8 * DEALT]  # for each, the index in the talon of its filler
    cues: Annotated[Array, c_uint8 * DEALT]  # and that of the card that must be drawn first
    chance: Chance
    wins: int


class Bounds(Record):
    """The least and the most that each player may win of its games, in thousandths."""

    least_casual: int
    most_casual: int
    least_careful: int
    most_careful: int


class Grading(Record):
    seed: int  # of the players, beside the deal's number
    is_given: int  # the start is the deal to grade, and no other will do
    bounds: Bounds
    player: Player
    casual: int  # thousandths of games won
    careful: int
    shortest: CodedMoves  # of the careful player's wins
