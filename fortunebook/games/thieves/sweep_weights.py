"""What sweeps weigh, in the order of the terms in `records`.

`python -m benchmarks.family_tuning` fits such weights. They steer only the search for wins, so a
poor one can cost time and moves, but never the truth of a verdict.
"""

from fortunebook.games.thieves.records import MOVE, Taste, Trial
from fortunebook.games.thieves.rules import Thieves

# fmt: off
_FOR_ANY_WIN = (
    60, 125, 236, 223, 242, 39, 61, 368, 115, 16, 288, 72, 100,
    125, 143, 38, 214, 90, 0, 40, 125, 7, 44, 516, 8,
)
_FOR_FEW_MOVES = (
    1030, 244, 134, 172, 293, 51, 90, 213, 200, 3, 291, 117, 81,
    111, 287, 98, 293, 216, 5, 70, 88, 39, 35, 370, 16,
)
_WITH_FORCED_FILLS = (
    368, 104, 232, 323, 641, 25, 55, 87, 71, -26, 361, 70, 39,
    28, 80, 31, 118, 125, 42, 63, 67, 46, 81, 536, 37,
)
# fmt: on
_PLAYERS_ERROR = 400  # about the worth of a space
_WILD_ERROR = 1500

# Rounds of sweeps for a shorter win, as the width and the thrift of each. The thriftier a sweep,
# the shorter its win and the likelier it is to find none.
_ROUNDS = (((100, 180), (100, 130)), ((250, 110),), ((250, 70),), ((250, 40),))
_FIRST_WITH_FORCED_FILLS = ((48, 450), (48, 300))  # a move weighs far less in their usual taste


def winning(game: Thieves) -> Taste:
    return thrifty(game, 50) if game.forced_fill else Taste(_FOR_ANY_WIN)


def thrifty(game: Thieves, thrift: int = 100) -> Taste:
    """For short wins. A move weighs `thrift` hundredths of the usual."""
    taste = Taste(_WITH_FORCED_FILLS if game.forced_fill else _FOR_FEW_MOVES)
    taste.weights[MOVE] = taste.weights[MOVE] * thrift // 100
    return taste


def glance(game: Thieves) -> Trial:
    """The sweep by which a puzzle must be short enough."""
    return Trial(width=48, taste=thrifty(game, 60))


def shortening_rounds(game: Thieves) -> list[list[Trial]]:
    """The thriftiest first."""
    rounds = (_FIRST_WITH_FORCED_FILLS, *_ROUNDS) if game.forced_fill else _ROUNDS
    return [[Trial(width, thrifty(game, thrift)) for width, thrift in each] for each in rounds]


def in_turn(game: Thieves) -> tuple[Taste, Taste, Taste]:
    """For the sweeps that look for any win."""
    return winning(game), thrifty(game, 40), Taste(winning(game).weights, _WILD_ERROR)


def of_players(game: Thieves) -> Taste:
    return Taste(winning(game).weights, _PLAYERS_ERROR)
