"""The one rule for what is not read: unless it is a comment or our own words, it is named."""

import logging
from collections.abc import Iterable
from itertools import groupby

from fortunebook.english import listed

NumberedLine = tuple[int, str]

_log = logging.getLogger(__name__)
_MOST_QUOTED = 10  # lines


def name_skipped(source: str, lines: Iterable[NumberedLine]) -> None:
    """The first few are quoted, and the rest given by their numbers."""
    in_order = sorted(dict(lines).items())
    if len(in_order) > _MOST_QUOTED:
        quoted, rest = in_order[: _MOST_QUOTED // 2], in_order[_MOST_QUOTED // 2 :]
    else:
        quoted, rest = in_order, []
    for number, text in quoted:
        _log.warning(f"{source}, line {number} is skipped: {_shown(text)}")
    if rest:
        _log.warning(f"{source}, lines {_in_ranges([number for number, _ in rest])} are skipped.")


def name_half_read(source: str, number: int, text: str) -> None:
    """A line that names a game or a puzzle, among other words."""
    _log.warning(f"{source}, line {number} is read only for its game or ID: {_shown(text)}")


def _shown(text: str) -> str:
    return f"{text.strip()!r:.60}"


def _in_ranges(numbers: list[int]) -> str:
    """Such as "3, 5 to 9 and 12"."""
    ranges = []
    for _, found in groupby(enumerate(numbers), key=lambda each: each[1] - each[0]):
        first, *others = (number for _, number in found)
        ranges.append(f"{first} to {others[-1]}" if others else str(first))
    return listed(ranges)
