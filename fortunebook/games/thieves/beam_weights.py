"""What beams weigh, in the order of the terms in `records`.

`python -m benchmarks.tuning.thieves` fits such weights. They steer only the search for wins, so a
poor one can cost time and moves, but never the truth of a verdict.
"""

from fortunebook.games.thieves.records import MOVE, Beam, Heuristic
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
_WILD_ERROR = 1500  # for a beam that should stray from where the others failed

# Rounds of beams for a shorter win: the width of each, and the percentage of its usual weight that
# a move has. The more a move weighs, the shorter the win, and the likelier that none is found.
_ROUNDS = (((100, 180), (100, 130)), ((250, 110),), ((250, 70),), ((250, 40),))
_FIRST_WITH_FORCED_FILLS = ((48, 450), (48, 300))  # there, the usual weight of a move is far less


def for_any_win(game: Thieves) -> Heuristic:
    return for_short_win(game, 50) if game.forced_fill else Heuristic(_FOR_ANY_WIN)


def for_short_win(game: Thieves, move_percent: int = 100) -> Heuristic:
    heuristic = Heuristic(_WITH_FORCED_FILLS if game.forced_fill else _FOR_FEW_MOVES)
    heuristic.weights[MOVE] = heuristic.weights[MOVE] * move_percent // 100
    return heuristic


def screening_beam(game: Thieves) -> Beam:
    """A deal is a puzzle only if this finds a win that is short enough."""
    return Beam(width=48, heuristic=for_short_win(game, 60))


def shortening_rounds(game: Thieves) -> list[list[Beam]]:
    rounds = (_FIRST_WITH_FORCED_FILLS, *_ROUNDS) if game.forced_fill else _ROUNDS
    return [
        [Beam(width, for_short_win(game, move_percent)) for width, move_percent in beams]
        for beams in rounds
    ]


def for_verdicts(game: Thieves) -> tuple[Heuristic, Heuristic, Heuristic]:
    """The beams that look for any win take these in turn."""
    usual = for_any_win(game)
    return usual, for_short_win(game, 40), Heuristic(usual.weights, error=_WILD_ERROR)


def of_players(game: Thieves) -> Heuristic:
    return Heuristic(for_any_win(game).weights, error=_PLAYERS_ERROR)
