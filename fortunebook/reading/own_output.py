"""Finds the deal in what our own commands print. They take the words that mark it from here."""

import re

from fortunebook.games.answers.answer_words import UNKNOWN, UNWINNABLE, WINNABLE

BEFORE_AN_ID = ", puzzle "  # in the heading of `deal`
WIDTH = "width"  # the label that makes a table narrow
FOUNDATIONS = "foundations"  # the label of their top cards
NO_CARD = "-"  # an empty spot in a table
READ_AS = "It was read as"  # in `solve`, before the game and its table, which are comments

_FIRST_WORD = re.compile(rf"\s*({WINNABLE}|{UNWINNABLE}|{UNKNOWN}|#.*{READ_AS})\b")
_COLOR_CODE = re.compile(r"\x1b\[[0-9;]*m")


def without_colors(text: str) -> str:
    """A table that was captured from a terminal keeps its codes, and "0m" would be a major."""
    return _COLOR_CODE.sub("", text)


def with_its_table_shown(text: str) -> str:
    """Of all that `solve` printed for one deal, just the game and the table, on their own lines.

    Any other text stays as it is.
    """
    if not _FIRST_WORD.match(text) or text.count(READ_AS) != 1:
        return text
    before, _, after = text.partition(READ_AS)
    title, *rest = after.splitlines() or [""]
    if not all(line.startswith("#") for line in rest if line.strip()):
        return text
    table = [line.removeprefix("#") for line in rest]
    return "\n" * before.count("\n") + "\n".join([title, *table])
