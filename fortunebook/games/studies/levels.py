"""The levels of studies, and what the composer asks of each. docs/studies.md has the evidence."""

from typing import NamedTuple

from fortunebook.games.referee import LEVELS, Game
from fortunebook.games.studies.records import Demands
from fortunebook.games.studies.shapes import Shape

_MOST_IDLE = 0.4  # of the cards: those that no move or try shifts, covers or uncovers


class Standard(NamedTuple):
    """A critical move is one at which any other card's move loses, unless it can be undone."""

    least_par: int
    most_par: int
    least_critical_moves: int = 0  # after the key
    most_careless_wins: int = 100  # in a hundred games
    least_lure_moves: int = 3  # other cards that can still move after the most tempting try
    obvious_every: int = 0  # in one of so many deals, the key may be the move that looks best


STANDARDS = {
    "foundation": {
        "easy": Standard(3, 5, least_lure_moves=2, obvious_every=8),
        "medium": Standard(6, 7, most_careless_wins=15),
        "hard": Standard(8, 10, least_critical_moves=1, most_careless_wins=6),
        "expert": Standard(11, 13, least_critical_moves=2, most_careless_wins=2),
    },
    "favor": {
        "easy": Standard(2, 3, least_lure_moves=2, obvious_every=8),
        "medium": Standard(4, 5, least_critical_moves=1, most_careless_wins=20),
        "hard": Standard(6, 7, least_critical_moves=2, most_careless_wins=8),
        "expert": Standard(8, 10, least_critical_moves=3, most_careless_wins=2),
    },
    "ali-baba": {
        "easy": Standard(3, 5, least_lure_moves=2, obvious_every=8),
        "medium": Standard(6, 7, most_careless_wins=15),
        "hard": Standard(8, 10, least_critical_moves=1, most_careless_wins=6),
        "expert": Standard(11, 13, least_critical_moves=1, most_careless_wins=2),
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
    """All but the careless player's games, which take too long to play for every deal."""
    standard = standard_of(game, shape.level)
    return Demands(
        least_par=standard.least_par,
        most_par=standard.most_par,
        least_critical_moves=standard.least_critical_moves,
        least_lure_moves=standard.least_lure_moves,
        obvious_every=standard.obvious_every,
        most_idle=int(_MOST_IDLE * shape.cards),
    )
