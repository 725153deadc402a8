"""The standard notation of FreeCell. A move is where it starts and where it ends, with no card.

1a      from column 1 to the first cell, of a to d
63      from column 6 to column 3: a card, or a run
7h      from column 7 home, to the foundation
82v3    three cards, as Freecell Solver adds where the target is empty. It counts in hexadecimal
"""

import re

from fortunebook.reading.deal import CELL_LETTERS
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.moves.stated import Stated, Where
from fortunebook.reading.tokens import Kind, Line
from fortunebook.table import CELL, FOUNDATION

HOME = "h"
_PLACES = {HOME: FOUNDATION, **dict.fromkeys(CELL_LETTERS, CELL)}
_MOVE = re.compile(
    rf"(?i)(?P<source>[1-9{CELL_LETTERS}])(?P<target>[1-9{CELL_LETTERS}{HOME}])"
    r"(?:v(?P<count>1[0-3]|[1-9a-d]))?"
)
_STEP_NUMBER = re.compile(r"(?<!\S)\d+[.):]\s+(?=\w)")
_WORD = re.compile(r"""[^\s,;."|]+""")
_OF_OUR_NOTATION = re.compile(r"(?i)[->→()!]|\b(?:\w|to|on|up|[a-z]{3,})\b")


def is_standard(line: Line, after: Stated | None) -> bool:
    """Whether most of its words are such moves, so that any other is a typo for one.

    Alone in capitals, `7H 2C` is cards, unless the move that it comes `after` is standard.
    """
    words = _words(line)
    others = [word for word in words if not _MOVE.fullmatch(word)]
    if 2 * len(others) >= len(words) or _OF_OUR_NOTATION.search(" ".join(others)):
        return False
    are_cards = all(token.kind in (Kind.MINOR, Kind.MARK) for token in line.tokens)
    return line.text.islower() or not are_cards or (after is not None and after.is_standard)


def moves_of(line: Line, earlier: int) -> list[Stated]:
    """They are counted on from so many `earlier` ones. Raises Unreadable."""
    moves = []
    for number, word in enumerate(_words(line), earlier + 1):
        found = _MOVE.fullmatch(word.lower())
        if not found:
            raise Unreadable(f"{word!r} is no move like 1a, 63 or 7h")
        source, target, count = found.groups()
        letters = [each for each in (source, target) if each in CELL_LETTERS]
        move = Stated(
            card=None,
            source=_PLACES.get(source, source),
            target=_PLACES.get(target, target),
            where=Where(line.number, word=f"move {number}: {word}"),
            is_standard=True,
            cell=CELL_LETTERS.index(letters[0]) if letters else None,
            size=int(count, 16 if count.isalpha() else 10) if count else None,
        )
        moves.append(move)
    return moves


def _words(line: Line) -> list[str]:
    return _WORD.findall(_STEP_NUMBER.sub(" ", line.text))
