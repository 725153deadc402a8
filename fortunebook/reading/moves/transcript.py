"""A solution as Freecell Solver prints it, with or without the boards between its moves.

Move a card from stack 3 to freecell 0      it counts from 0, so this is 4a
Move 2 cards from stack 0 to stack 3        14v2
Move: 4a                                    with -sn
"""

import re

from fortunebook.errors import InputError
from fortunebook.reading.deal import CELL_LETTERS
from fortunebook.reading.moves.standard import HOME

_COLUMNS = 8
_FIRST_LINE = "-=-=-=-="
_STARTS_A_MOVE = "Move"
_PLACES = {
    **{f"stack {at}": str(at + 1) for at in range(_COLUMNS)},
    **{f"freecell {at}": letter for at, letter in enumerate(CELL_LETTERS)},
    "the foundations": HOME,
}
_PLACE = "|".join(_PLACES)
_IN_WORDS = re.compile(
    rf"Move (?:a|(?P<count>\d+)) cards? from (?P<source>{_PLACE}) to (?P<target>{_PLACE})"
)
_END_OF_A_BOARD = re.compile(r"(?m)^={20}\s*$")
_CLOSING_LINE = re.compile(
    r"This game is solveable\.|Total number of states checked is \d+\.|This scan generated .*"
)


def in_standard_notation(text: str, source: str) -> str:
    """Each line keeps its number. The boards become blank, and any other text stays as it is."""
    lines = text.splitlines()
    if text.lstrip().startswith(_FIRST_LINE) and _END_OF_A_BOARD.search(text):
        lines = [line if line.startswith(_STARTS_A_MOVE) else "" for line in lines]
        if not any(lines):
            raise InputError(f"{source} has boards, but no moves. Run fc-solve with -m.")
    return "\n".join(map(_rewritten, lines))


def _rewritten(line: str) -> str:
    if _CLOSING_LINE.fullmatch(line.strip()):
        return ""
    found = _IN_WORDS.fullmatch(line.strip())
    if not found:
        return line.removeprefix(f"{_STARTS_A_MOVE}: ")
    word = _PLACES[found["source"]] + _PLACES[found["target"]]
    return f"{word}v{found['count'] or 1}" if word.isdecimal() else word
