"""The levels of studies, and the demands on each. See docs/maintaining/validation.md."""

from typing import NamedTuple

from fortunebook.games.definition import LEVELS
from fortunebook.games.referee import Game
from fortunebook.games.studies.records import MOST_CARDS, Demands
from fortunebook.games.studies.shapes import Shape

_MOST_IDLE = 0.4  # of the cards: those that no move or try shifts, covers or uncovers


class Standard(NamedTuple):
    """A critical move is one at which any other card's move loses, unless it can be undone."""

    least_par: int
    most_par: int
    least_critical_moves: int = 0  # after the key
    most_wins: float = 1  # the simulated player's share of its games
    least_lure_moves: int = 3  # other cards that can still move after the most tempting try
    allows_chained_builds: bool = False  # at the start, a card can be built, and be built on
    sees_two_moves: bool = False  # the key does not look best even with the move after it
    most_early_gain: int = MOST_CARDS  # cards that the line banks in its first three moves


STANDARDS = {
    "foundation": {
        "easy": Standard(3, 5, least_lure_moves=2),
        "medium": Standard(6, 7, most_wins=0.6),
        "hard": Standard(8, 10, least_critical_moves=1, most_wins=0.2),
        "expert": Standard(
            11, 14, least_critical_moves=1, most_wins=0, sees_two_moves=True, most_early_gain=2
        ),
    },
    "favor": {
        "easy": Standard(2, 3, least_lure_moves=2, allows_chained_builds=True),
        "medium": Standard(4, 5, least_critical_moves=1, most_wins=0.6),
        "hard": Standard(6, 7, least_critical_moves=2, most_wins=0.2, sees_two_moves=True),
        "expert": Standard(8, 11, least_critical_moves=3, most_wins=0.04, sees_two_moves=True),
    },
    "ali-baba": {
        "easy": Standard(3, 5, least_lure_moves=2),
        "medium": Standard(6, 7, most_wins=0.6),
        "hard": Standard(8, 10, least_critical_moves=1, most_wins=0.2),
        "expert": Standard(
            11, 14, least_critical_moves=2, most_wins=0, sees_two_moves=True, most_early_gain=2
        ),
    },
}


def level_of(game: Game, par: int) -> str:
    """Of any study, composed or not."""
    for level, standard in STANDARDS[game.name].items():
        if par <= standard.most_par:
            return level
    return LEVELS[-1]


def standard_of(game: Game, level: str) -> Standard:
    return STANDARDS[game.name][level]


def demands(game: Game, shape: Shape) -> Demands:
    """All but the simulated player's games, which take too long to play for every deal."""
    standard = standard_of(game, shape.level)
    return Demands(
        least_par=standard.least_par,
        most_par=standard.most_par,
        least_critical_moves=standard.least_critical_moves,
        allows_chained_builds=standard.allows_chained_builds,
        sees_two_moves=standard.sees_two_moves,
        most_early_gain=standard.most_early_gain,
        most_idle=int(_MOST_IDLE * shape.cards),
    )
