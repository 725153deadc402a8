"""What a book says of a reader's chances.

A "sensible first try" is a game of the judge in benchmarks/players, which never takes a move back.
The benchmarks on grades fail if the judge's wins at a level are not what a book says of them.
"""

from typing import NamedTuple


class Odds(NamedTuple):
    """A sentence on a level, and the judge's wins in a hundred games of which it is true."""

    sentence: str
    least: int
    most: int

    def holds(self, share_won: float) -> bool:
        return self.least <= 100 * share_won <= self.most


_A_TRY = "At this level, a sensible first try"
NEARLY_ALWAYS_WINS = Odds(f"{_A_TRY} nearly always wins.", least=90, most=100)
USUALLY_WINS = Odds(f"{_A_TRY} usually wins.", least=65, most=100)
MORE_OFTEN_WINS = Odds(f"{_A_TRY} wins more often than it loses.", least=51, most=100)
WINS_HALF = Odds(f"{_A_TRY} wins about half the time.", least=40, most=60)
MORE_OFTEN_LOSES = Odds(f"{_A_TRY} loses more often than it wins.", least=0, most=49)
USUALLY_LOSES = Odds(f"{_A_TRY} usually loses.", least=0, most=35)
SELDOM_WINS = Odds(f"{_A_TRY} seldom wins.", least=0, most=20)
ALMOST_NEVER_WINS = Odds(f"{_A_TRY} almost never wins.", least=0, most=5)


def promise(is_only_puzzle: bool) -> str:
    if is_only_puzzle:
        return "The puzzle in this book can be won."
    return "Every puzzle in this book can be won."
