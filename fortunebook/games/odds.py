"""What a book says of a reader's chances.

A "sensible first attempt" is a game of the judge in benchmarks/players, which never takes a move
back. The benchmarks on grades fail if the judge's wins at a level are not what a book says of them.
"""

from typing import NamedTuple

from fortunebook.language import message


class Odds(NamedTuple):
    """A sentence on a level, and the judge's wins in a hundred games of which it is true."""

    sentence: str  # a message
    least: int
    most: int

    def holds(self, share_won: float) -> bool:
        return self.least <= 100 * share_won <= self.most


NEARLY_ALWAYS_WINS = Odds(
    message("At this level, a sensible first attempt nearly always wins."), least=90, most=100
)
USUALLY_WINS = Odds(
    message("At this level, a sensible first attempt usually wins."), least=65, most=100
)
MORE_OFTEN_WINS = Odds(
    message("At this level, a sensible first attempt wins more often than it loses."),
    least=51,
    most=100,
)
WINS_HALF = Odds(
    message("At this level, a sensible first attempt wins about half the time."), least=40, most=60
)
MORE_OFTEN_LOSES = Odds(
    message("At this level, a sensible first attempt loses more often than it wins."),
    least=0,
    most=49,
)
USUALLY_LOSES = Odds(
    message("At this level, a sensible first attempt usually loses."), least=0, most=35
)
SELDOM_WINS = Odds(
    message("At this level, a sensible first attempt seldom wins."), least=0, most=20
)
ALMOST_NEVER_WINS = Odds(
    message("At this level, a sensible first attempt almost never wins."), least=0, most=5
)
