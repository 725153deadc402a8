"""Pairs the ranks and suits that are typed with a space between them, in either order.

`red 7 blue J` and `7 red J blue` can each be paired in one way only. But a bare number is also a
major or a place, so `5 red 7` can be paired in two.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from fortunebook.games.answers.answer_words import ARROW
from fortunebook.reading import names

ROW_LETTERS = set("abcdefg")  # at the start of a line

# A line is matched as a letter for each word:
#   r  a rank    n  a rank that may stand alone: 7 or VII
#   s  a suit    z  a suit that may stand alone: Stars, or the letter of a row
#   b  both a rank and a suit, as D is in French
_RANK, _SUIT = "[rnb]", "[szb]"
_CHAIN = re.compile(f"(?:{_RANK}{_SUIT})+{_RANK}?|(?:{_SUIT}{_RANK})+{_SUIT}?")
_AFTER_A_SOURCE = (ARROW, "to", "on")


class Order(Enum):
    RANK_FIRST = auto()
    SUIT_FIRST = auto()


_WHOLE = {
    Order.RANK_FIRST: re.compile(f"[zb]?({_RANK}{_SUIT})*n?"),
    Order.SUIT_FIRST: re.compile(f"n?({_SUIT}{_RANK})*z?"),
}
_PAIR = {Order.RANK_FIRST: re.compile(_RANK + _SUIT), Order.SUIT_FIRST: re.compile(_SUIT + _RANK)}


class Spaced(NamedTuple):
    """The words of one card or, with no order, of a chain that may be paired in two ways."""

    start: int
    stop: int
    order: Order | None
    is_sure: bool = False  # no other order would do


def spaced_cards(words: list[str], usual: Order | None) -> Iterator[Spaced]:
    """The words are in lower case. `usual` is the order of the cards around them, if known."""
    letters = "".join(_letter(word, starts_line=at == 0) for at, word in enumerate(words))
    for chain in _CHAIN.finditer(letters):
        fitting = [order for order in Order if _WHOLE[order].fullmatch(chain[0])]
        is_sure = len(fitting) == 1
        order = fitting[0] if is_sure else usual or _plain_order(chain, words)
        if order is None:
            yield Spaced(*chain.span(), order=None)
            continue
        for pair in _PAIR[order].finditer(letters, *chain.span()):
            yield Spaced(*pair.span(), order, is_sure)


def _plain_order(chain: re.Match[str], words: list[str]) -> Order | None:
    """That which leaves no word over, or that of our own notation: `7 cups 3 -> 5`."""
    if len(chain[0]) % 2 == 0:
        return Order.RANK_FIRST if _PAIR[Order.RANK_FIRST].match(chain[0]) else Order.SUIT_FIRST
    is_before_an_arrow = chain.end() < len(words) and words[chain.end()] in _AFTER_A_SOURCE
    if chain[0] == "nsn" and is_before_an_arrow:
        return Order.RANK_FIRST
    may_be_either = all(pattern.fullmatch(chain[0]) for pattern in _WHOLE.values())
    return None if may_be_either else Order.RANK_FIRST  # the word that is left over is a fault


def _letter(word: str, starts_line: bool) -> str:
    is_a_rank = word in names.ranks() and word != "i"  # more likely the player, or the Magician
    if word in names.suit_names():
        if is_a_rank:
            return "b"
        return "z" if word in names.majors() or (starts_line and word in ROW_LETTERS) else "s"
    if not is_a_rank:
        return "."
    return "n" if word.isdecimal() or word in names.NUMERALS else "r"
