"""Cuts typed lines into labeled passages, and a passage into groups of cards."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from fortunebook.lexicon.tokens import Kind, Token
from fortunebook.table import CELL, CENTER, FOUNDATION, STOCK, WASTE, Place

TABLEAU = "tableau"  # all numbered places together; also what has no label
SOLVITAIRE = "tableau piles"  # the same, in a format whose stock ends with its top card
ROW = "row"
WIDTH = "width"  # of a narrow table
NEWLINE = "\n"

PLACE_WORDS = {
    **dict.fromkeys(("center", "centre", "middle", "gap"), CENTER),
    **dict.fromkeys(("cell", "freecell"), CELL),
    **dict.fromkeys(("foundation", "foundations", "banked", "home"), FOUNDATION),
    **dict.fromkeys(("stock", "deck", "talon"), STOCK),
    **dict.fromkeys(("waste", "discard"), WASTE),
}
NUMBERED_WORDS = ("column", "col", "pile")
_LABELS = PLACE_WORDS | dict.fromkeys(("tableau", "columns", "piles"), TABLEAU)
_LABELS |= {SOLVITAIRE: SOLVITAIRE, "free cell": CELL, "freecells": CELL}
LABEL_WORDS = (*_LABELS, *NUMBERED_WORDS)
EMPTY_WORDS = ("empty", "none")
_JOINED_LABEL = re.compile(r"(column|col|pile|row|c|r)(\d\d?)")
_ONE_LINE = (FOUNDATION, CENTER, CELL)  # these end with their line, if their cards begin on it
_ROW_LETTERS = set("abcdefg")
_DIVIDERS = ("]", NEWLINE, "|", ";", "/", "\t", ",")
_GAPS = ("-", ".", "_", "·", "*")
_CELL_ENDS = (";", ",", "\t")

Group = list[Token | None]
"""Cards in order. None is a place that was marked as empty."""
Piles = dict[Place, list[Token]]


class Unreadable(Exception):
    """Its arguments are all that is wrong with one deal."""


def cards_of(group: Group) -> list[Token]:
    return [token for token in group if token]


def sizes_of(groups: list[Group]) -> list[int]:
    return [len(cards_of(group)) for group in groups]


@dataclass
class Passage:
    label: str
    line: int
    tokens: list[Token] = field(default_factory=list)

    @property
    def cards(self) -> list[Token]:
        return [token for token in self.tokens if token.is_card]

    def groupings(self, plainest: bool = False) -> Iterator[list[Group]]:
        """The ways to divide the cards: at brackets, line ends, bars, and so on down to commas.

        Where sizes cannot tell a right division from a wrong one, ask for the `plainest` only.
        """
        for divider in _DIVIDERS:
            parts: list[list[Token]] = [[]]
            for token in self.tokens:
                if token.text == divider:
                    parts.append([])
                else:
                    parts[-1].append(token)
            if divider == "|":  # two bars in a row have an empty pile between them
                yield [_group(part) for part in parts]
            elif divider == "]":
                yield [_group(part) for part in parts if any(t.text == "[" for t in part)]
            groups = [group for part in parts if any(group := _group(part)) or group == [None]]
            yield groups
            if plainest and len(groups) > 1:
                return

    def misshapen(self, advice: str) -> Unreadable:
        sizes = next((s for groups in self.groupings() if len(s := sizes_of(groups)) > 1), None)
        if sizes is None:
            found = f"line {self.line} has {len(self.cards)} cards in one run, which is ambiguous"
        else:
            shown = ", ".join(map(str, sizes[:14])) + (", ..." if len(sizes) > 14 else "")
            found = f"from line {self.line}, the cards come in groups of {shown}"
        return Unreadable(f"{found}. {advice}")


class Typed(NamedTuple):
    """One deal or position as it was typed."""

    passages: list[Passage]  # all but the foundations
    tops: list[Token]  # the foundations
    in_play: bool = False  # it shows that a move has been made
    has_header: bool = False  # a line of column numbers stood above it
    is_narrow: bool = False
    title: str = ""


def is_empty_mark(token: Token) -> bool:
    return token.text in _GAPS or token.text.lower() in EMPTY_WORDS


def _group(tokens: list[Token]) -> Group:
    group: Group = []
    previous = NEWLINE
    for token in tokens:
        if token.is_card:
            group.append(token)
        elif token.text in _GAPS:
            group.append(None)
        elif token.text in _CELL_ENDS and previous in (NEWLINE, token.text):
            group.append(None)  # an empty cell of a spreadsheet
        previous = token.text
    return [*group, None] if previous in _CELL_ENDS else group


def passages_of(lines: list[list[Token]], keep_blank: bool = False) -> list[Passage]:
    """Each label starts a passage. Rows, and what comes before any label, are the tableau."""
    passages = [Passage(TABLEAU, lines[0][0].line)]
    unnumbered = 0
    for tokens in lines:
        at, before = 0, len(passages)
        if tokens[0].text == ":":  # as Freecell Solver writes a pile
            unnumbered += 1
            passages.append(Passage(str(unnumbered), tokens[0].line))
        while at < len(tokens):
            label, length = label_at(tokens, at)
            if label is None:
                passages[-1].tokens.append(tokens[at])
            elif label == WIDTH:
                value = _width_at(tokens, at + length)
                passages.append(Passage(WIDTH, tokens[at].line, value))
                passages.append(Passage(TABLEAU, tokens[at].line))
                length += len(value)
            elif label != ROW:
                passages.append(Passage(label, tokens[at].line))
            at += length or 1
        last = passages[-1]
        begun = [each.label for each in passages[before:] if each.label in PLACE_WORDS.values()]
        if begun[1:] and not any(token.is_card or token.text in ":=" for token in tokens):
            raise Unreadable(
                f"line {last.line} names {' and '.join(begun)} side by side, so their cards "
                f"cannot be told apart; give each a line, as in '{begun[0]}: ...'"
            )
        last.tokens.append(Token(Kind.MARK, NEWLINE, tokens[0].line))
        if last.label in _ONE_LINE and last.line == tokens[0].line and last.cards:
            passages.append(Passage(TABLEAU, last.line + 1))
    if keep_blank:
        return passages
    return [each for each in passages if each.label != TABLEAU or any(map(_is_text, each.tokens))]


def _width_at(tokens: list[Token], at: int) -> list[Token]:
    """What is given as a width: one token, or three for a number such as 3.5."""
    rest = tokens[at:]
    if len(rest) > 2 and rest[1].text == "." and rest[2].kind == Kind.NUMBER:
        return rest[:3]
    if not rest or label_at(tokens, at)[0]:
        return []
    return rest[:1]


def _is_text(token: Token) -> bool:
    return token.kind != Kind.MARK


def label_at(tokens: list[Token], at: int) -> tuple[str | None, int]:
    """The label that starts here, if one does, and how many tokens it takes."""
    first = tokens[at]
    if first.kind == Kind.MARK:
        return None, 0
    texts = [token.text.lower() for token in tokens[at : at + 3]] + ["", ""]
    joined = _JOINED_LABEL.fullmatch(texts[0])
    label, length = None, 1
    if (both := f"{texts[0]} {texts[1]}") in _LABELS:
        label, length = _LABELS[both], 2
    elif texts[0] == WIDTH:
        label = WIDTH
    elif texts[0] in _LABELS:
        label = _LABELS[texts[0]]
    elif texts[0] in (*NUMBERED_WORDS, ROW) and texts[1].isdecimal():
        label, length = ROW if texts[0] == ROW else texts[1].lstrip("0"), 2
    elif at == 0 and first.kind == Kind.WORD and texts[0] in _ROW_LETTERS:
        label = ROW
    elif joined and (first.kind == Kind.WORD or texts[1] == ":"):
        label = ROW if joined[1] in (ROW, "r") else joined[2].lstrip("0")
    elif first.kind == Kind.NUMBER and texts[1] in (":", "=", *((".", ")") if at == 0 else ())):
        label = str(first.rank)
    if label is None:
        return None, 0
    return label, length + (texts[length] in (":", "=", ".", ")", *_CELL_ENDS))
