"""The labels that stand before typed cards: `3:`, `Column 3`, `c3`, `stock`, `row 2`, `width:`."""

import re
from typing import NamedTuple

from fortunebook.reading.own_output import CELLS, FOUNDATIONS, WIDTH
from fortunebook.reading.spaced_cards import ROW_LETTERS
from fortunebook.reading.tokens import Kind, Token
from fortunebook.table import CELL, CENTER, FOUNDATION, STOCK, WASTE

# A label names a place, or else the WIDTH, the number of CELLS, or one of these.
TABLEAU = "tableau"  # all numbered places together
SOLVITAIRE = "tableau piles"  # the same, in a format whose stock ends with its top card
UNLABELED = ""  # the same, and perhaps the stock after them
ROW = "row"

PLACE_WORDS = {
    **dict.fromkeys(("center", "centre", "middle", "gap"), CENTER),
    **dict.fromkeys(("cell", "freecell"), CELL),
    **dict.fromkeys(("foundation", FOUNDATIONS, "banked", "home"), FOUNDATION),
    **dict.fromkeys(("stock", "deck", "talon"), STOCK),
    **dict.fromkeys(("waste", "discard"), WASTE),
}
NUMBERED_WORDS = ("column", "col", "pile")
_NAMES = {
    **PLACE_WORDS,
    **dict.fromkeys(("tableau", "columns", "piles"), TABLEAU),
    SOLVITAIRE: SOLVITAIRE,
    WIDTH: WIDTH,
    **dict.fromkeys(("free cell", "freecells"), CELL),
}
LABEL_WORDS = (*_NAMES, *NUMBERED_WORDS)  # a word that is near to one of these is a typo for it
_NAMES |= {
    **dict.fromkeys((CELLS, "free cells", "fc"), CELL),
    **dict.fromkeys(("founds", "foundation piles"), FOUNDATION),
    **dict.fromkeys(("reserve", "stockpile", "stock pile", "draw pile"), STOCK),
    **dict.fromkeys(("discards", "wastepile", "waste pile", "discard pile"), WASTE),
}

_WORD_AND_NUMBER = re.compile(r"(?P<word>column|col|pile|row|c|r)(?P<number>\d\d?)")
_CLOSING_MARKS = (":", "=", ".", ")", ";", ",", "\t")


class Label(NamedTuple):
    name: str
    length: int  # in tokens, with the mark that closes it


def label_at(tokens: list[Token], at: int) -> Label | None:
    """The label that starts at this token, if one does."""
    if tokens[at].kind == Kind.MARK:
        return None
    label = _bare_label(tokens[at], _text_at(tokens, at + 1), starts_line=at == 0)
    if label is None:
        return None
    following = _text_at(tokens, at + label.length)
    if following in _CLOSING_MARKS:
        is_plural = _text_at(tokens, at + label.length - 1).endswith(CELLS)
        is_a_count = is_plural and _is_number_at(tokens, at + label.length + 1)
        return Label(CELLS if is_a_count else label.name, label.length + 1)
    is_numbered = following.isdecimal() and _text_at(tokens, at + label.length + 1) == ":"
    if is_numbered and tokens[at].word == FOUNDATION:  # `Foundation 2:` is not pile 2
        return Label(label.name, label.length + 2)
    return label


def _text_at(tokens: list[Token], at: int) -> str:
    return tokens[at].word if at < len(tokens) else ""


def _is_number_at(tokens: list[Token], at: int) -> bool:
    """Whether a number stands there, and is not the label of a pile."""
    return at < len(tokens) and tokens[at].kind == Kind.NUMBER and not label_at(tokens, at)


def _bare_label(token: Token, following: str, starts_line: bool) -> Label | None:
    text = token.word
    if f"{text} {following}" in _NAMES:
        return Label(_NAMES[f"{text} {following}"], length=2)
    if text in _NAMES:
        return Label(_NAMES[text], length=1)
    if text in (*NUMBERED_WORDS, ROW) and following.isdecimal():
        return Label(_row_or_place(text, following), length=2)
    if starts_line and token.kind == Kind.WORD and text in ROW_LETTERS:
        return Label(ROW, length=1)
    joined = _WORD_AND_NUMBER.fullmatch(text)
    if joined and (token.kind == Kind.WORD or following == ":"):  # without a colon, C3 is a card
        return Label(_row_or_place(joined["word"], joined["number"]), length=1)
    closes_a_number = following in (":", "=") or (starts_line and following in (".", ")"))
    if token.kind == Kind.NUMBER and closes_a_number:
        return Label(str(token.rank), length=1)
    return None


def _row_or_place(word: str, number: str) -> str:
    if word in (ROW, "r"):
        return ROW
    return number.lstrip("0") or "0"
