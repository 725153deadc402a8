"""The levels of studies, and what the composer demands of each. See docs/maintaining/solvers.md."""

from typing import NamedTuple

from fortunebook.games.definition import LEVELS
from fortunebook.games.referee import Game
from fortunebook.games.studies.records import GAMES_PLAYED, HIGHEST_PAR, MOST_CARDS, Demands

DRILL = "drill"  # in place of a level: the idea in as few cards as can show it
TWIN = "twin"  # likewise: two cards are swapped, so there is little to choose from

# Of its games, the simulated player wins at least so many of a study at each level.
LEAST_WINS = {"easy": 20, "medium": 8, "hard": 2, "expert": 0}


class Standard(NamedTuple):
    """Moves are counted as par counts them."""

    width: int
    cards: tuple[int, int]  # the least and the most
    par: tuple[int, int]
    approach: tuple[int, int] = (0, HIGHEST_PAR)  # the moves before the point
    critical_moves: int = 0  # at least, after the key
    second_moves: int = 0  # at least so many moves are of a card that has moved before
    lure_gain: int = 0  # at least so many cards can be banked after the most tempting try
    early_gain: int = MOST_CARDS  # at most so many are banked before the point
    idle: int = MOST_CARDS  # at most so many are never shifted, covered or uncovered
    key_may_look_best: bool = False


_TWIN = Standard(width=0, cards=(0, MOST_CARDS), par=(3, 12), key_may_look_best=True)
_DRILL = Standard(width=3, cards=(6, 10), par=(2, 5), key_may_look_best=True)

STANDARDS = {
    "foundation": {
        "easy": Standard(3, (12, 14), (4, 7), lure_gain=2, early_gain=3, idle=5),
        "medium": Standard(
            3, (13, 15), (5, 7), critical_moves=1, lure_gain=3, early_gain=2, idle=5
        ),
        "hard": Standard(
            3, (14, 16), (5, 8), critical_moves=1, second_moves=1, lure_gain=3, early_gain=2, idle=6
        ),
        "expert": Standard(
            3, (15, 18), (6, 9), critical_moves=2, second_moves=2, lure_gain=3, early_gain=2, idle=6
        ),
        DRILL: _DRILL,
        TWIN: _TWIN,
    },
    "favor": {
        "easy": Standard(3, (10, 13), (2, 5), lure_gain=2, early_gain=3, idle=4),
        "medium": Standard(
            4, (12, 14), (3, 6), critical_moves=1, lure_gain=3, early_gain=2, idle=4
        ),
        "hard": Standard(4, (13, 16), (4, 7), critical_moves=2, lure_gain=3, early_gain=2, idle=5),
        "expert": Standard(
            4, (14, 17), (4, 8), critical_moves=3, lure_gain=3, early_gain=2, idle=5
        ),
        DRILL: _DRILL._replace(par=(1, 4)),
        TWIN: _TWIN._replace(par=(2, 12)),
    },
    "ali-baba": {
        "easy": Standard(4, (11, 14), (4, 6), lure_gain=2, early_gain=3, idle=5),
        "medium": Standard(
            4, (13, 15), (5, 7), critical_moves=1, lure_gain=3, early_gain=2, idle=5
        ),
        "hard": Standard(4, (14, 17), (5, 8), critical_moves=1, lure_gain=3, early_gain=2, idle=6),
        "expert": Standard(
            5, (16, 19), (6, 9), critical_moves=2, lure_gain=3, early_gain=2, idle=6
        ),
        DRILL: _DRILL,
        TWIN: _TWIN,
    },
}


def level_of(grade: float) -> str:
    """Of any study, composed or not, by the share of its games that the simulated player wins."""
    return next(level for level in LEVELS if round(grade * GAMES_PLAYED) >= LEAST_WINS[level])


def standard_of(game: Game, kind: str) -> Standard:
    """`kind` is a level, DRILL or TWIN."""
    return STANDARDS[game.name][kind]


def demands(game: Game, kind: str, key_builds: bool | None = None) -> Demands:
    standard = standard_of(game, kind)
    least_wins = LEAST_WINS.get(kind, 0)
    easier = [wins for wins in LEAST_WINS.values() if kind in LEVELS and wins > least_wins]
    return Demands(
        least_cards=standard.cards[0],
        most_cards=standard.cards[1],
        least_par=standard.par[0],
        most_par=standard.par[1],
        least_approach=standard.approach[0],
        most_approach=standard.approach[1],
        least_critical_moves=standard.critical_moves,
        least_second_moves=standard.second_moves,
        least_lure_gain=standard.lure_gain,
        most_early_gain=standard.early_gain,
        most_idle=standard.idle,
        may_look_best=standard.key_may_look_best,
        least_wins=least_wins,
        most_wins=min(easier) - 1 if easier else GAMES_PLAYED,
        key_builds=bool(key_builds),
        any_key=key_builds is None,
    )
