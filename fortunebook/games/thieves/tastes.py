"""What sweeps weigh, in the order of the terms in `records`. A card in the waste is about 500.

`python -m benchmarks.family_tuning` fits the solver's weights.
"""

from fortunebook.games.thieves.records import MOVE, Taste
from fortunebook.games.thieves.rules import Thieves

FREE_FILL = (
    100,
    100,
    400,
    300,
    200,
    10,
    80,
    100,
    150,
    15,
    300,
    20,
    60,
    30,
    100,
    50,
    100,
    100,
    50,
    50,
)
FORCED_FILL = FREE_FILL
_PLAYERS_ERROR = 400


def _weights(game: Thieves) -> tuple[int, ...]:
    return FORCED_FILL if game.forced_fill else FREE_FILL


def of_solver(game: Thieves, thrift: int = 100) -> Taste:
    """With `thrift`, a move weighs so many hundredths of the usual."""
    taste = Taste(_weights(game))
    taste.weights[MOVE] = taste.weights[MOVE] * thrift // 100
    return taste


def of_players(game: Thieves) -> Taste:
    return Taste(_weights(game), _PLAYERS_ERROR)
