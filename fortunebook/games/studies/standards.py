"""The levels of studies, and what the composer demands of each. See docs/maintaining/solvers.md."""

import math
from typing import NamedTuple

from fortunebook.games.definition import LEVELS
from fortunebook.games.referee import Game
from fortunebook.games.studies.records import (
    BAIT,
    BURY,
    CASCADE,
    CELL_FIRST,
    CELL_TWICE,
    COVER,
    EARLY_POINT,
    ECONOMY,
    FINALE,
    FLOURISH,
    GAMES_PLAYED,
    GO_BACK,
    HIDDEN_KEY,
    LATE_TRAP,
    LONG_TOUR,
    LONG_TRY,
    LOW_FILL,
    MOST_CARDS,
    NEAR_MISS,
    QUIET_START,
    REFUSED_BANK,
    SECOND_IDEA,
    SWEEP,
    TOUR,
    TWO_TIMINGS,
    Demands,
)

DRILL = "drill"  # in place of a level: the idea in as few cards as can show it
EXAMPLE = "example"  # likewise: for a lesson, with just enough cards for a tempting try
TWIN = "twin"  # likewise: two cards are swapped, so there is little to choose from

# Of its games, the simulated player wins at least so many of a study at each level.
LEAST_WINS = {"easy": 15, "medium": 6, "hard": 2, "expert": 0}
_TOO_EASY = 40  # wins, for the composer
_FOR_A_SECOND_CELL = 2  # cards more in a drill, since it takes more to go wrong


class Standard(NamedTuple):
    """The size of a study. It is the same at every level, since levels do not go by length."""

    width: int
    cards: tuple[int, int]  # the least and the most
    par: tuple[int, int]
    lure_gain: int = 2  # at least so many cards can be banked after the most tempting try


_IN_ANY_GAME = {
    DRILL: Standard(width=3, cards=(6, 10), par=(1, 5), lure_gain=0),
    EXAMPLE: Standard(width=3, cards=(9, 13), par=(3, 7)),
    TWIN: Standard(width=0, cards=(0, MOST_CARDS), par=(5, 10), lure_gain=1),
}


class Aims(NamedTuple):
    """What the composer seeks in a game. `records.py` lists the merits."""

    standard: Standard
    merits: int  # a set
    prized: int  # another. These count double
    now_and_then: int  # prized in half the studies and not sought in the rest, for variety
    flourish: int  # a motif
    tour: int  # so many moves of one card make one
    builds: float  # the share of the keys that are builds. The others park a card, or turn one
    steps: int  # of one climb. They take about as long in each game
    in_examples: int = 0  # the merits that the example of a lesson seeks


_EVERYWHERE = LONG_TRY | LONG_TOUR | QUIET_START | ECONOMY | SECOND_IDEA | CASCADE
AIMS = {
    "foundation": Aims(
        Standard(width=3, cards=(13, 17), par=(7, 9)),
        merits=_EVERYWHERE | FLOURISH | BAIT,
        prized=HIDDEN_KEY | TOUR | CELL_TWICE | REFUSED_BANK,
        now_and_then=CELL_FIRST,
        flourish=COVER,
        tour=3,
        builds=0.36,
        steps=5_500,
    ),
    "favor": Aims(
        Standard(width=4, cards=(13, 17), par=(5, 8)),
        merits=_EVERYWHERE | BAIT | NEAR_MISS | LOW_FILL | REFUSED_BANK | FLOURISH,
        prized=HIDDEN_KEY | LATE_TRAP | TWO_TIMINGS,
        now_and_then=TOUR,
        flourish=BURY,
        tour=2,
        builds=0.64,
        steps=8_500,
    ),
    "ali-baba": Aims(
        Standard(width=4, cards=(13, 18), par=(8, 9)),
        merits=_EVERYWHERE | BAIT | TOUR | FINALE,
        prized=HIDDEN_KEY | NEAR_MISS | SWEEP,
        now_and_then=FLOURISH,
        flourish=GO_BACK,
        tour=3,
        builds=0.36,
        steps=27_000,
    ),
    "freecell": Aims(
        Standard(width=4, cards=(13, 17), par=(6, 8)),
        merits=_EVERYWHERE | BAIT | NEAR_MISS,
        prized=HIDDEN_KEY | TOUR,
        now_and_then=REFUSED_BANK,
        flourish=COVER,
        tour=2,
        builds=0.5,
        steps=8_500,
        in_examples=EARLY_POINT | HIDDEN_KEY | BAIT,
    ),
}


def builds_among(game: Game, keys: int) -> int:
    """How many of so many keys are to be builds. It rounds toward half, so that neither kind of key
    is over two thirds of any number."""
    share = AIMS[game.name].builds
    return math.ceil(share * keys) if share < 1 / 2 else math.floor(share * keys)


def level_of(grade: float) -> str:
    """The level of any study, by the share of its games that the simulated player wins."""
    return next(level for level in LEVELS if round(grade * GAMES_PLAYED) >= LEAST_WINS[level])


def standard_of(game: Game, kind: str) -> Standard:
    """The standard for a `kind` of study: a level, DRILL, EXAMPLE or TWIN."""
    return _IN_ANY_GAME.get(kind, AIMS[game.name].standard)


def _wins_allowed(kind: str) -> range:
    if kind not in LEVELS:
        return range(GAMES_PLAYED + 1)
    easier = [wins for wins in LEAST_WINS.values() if wins > LEAST_WINS[kind]]
    return range(LEAST_WINS[kind], min(easier, default=_TOO_EASY))


def demands(game: Game, kind: str, key_builds: bool | None = None) -> Demands:
    """The demands on a kind of study, but for merits. With no `key_builds`, any key will do."""
    standard = standard_of(game, kind)
    wins = _wins_allowed(kind)
    most_cards = standard.cards[1]
    if kind == DRILL and game.cells > 1:
        most_cards += _FOR_A_SECOND_CELL
    return Demands(
        least_cards=standard.cards[0],
        most_cards=most_cards,
        least_par=standard.par[0],
        most_par=standard.par[1],
        least_lure_gain=standard.lure_gain,
        least_wins=wins[0],
        most_wins=wins[-1],
        key_builds=bool(key_builds),
        any_key=key_builds is None,
    )
