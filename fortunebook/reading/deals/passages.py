"""Cuts typed lines into passages. A passage is a label, and all that follows until the next."""

from dataclasses import dataclass, field

from fortunebook.english import listed
from fortunebook.reading.deals.groups import bracketed_lists
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.labels import (
    PLACE_WORDS,
    ROW,
    SOLVITAIRE,
    TABLEAU,
    UNLABELED,
    label_at,
)
from fortunebook.reading.own_output import CELLS, WIDTH
from fortunebook.reading.tokens import EMPTY_WORDS, NEWLINE, Kind, Token
from fortunebook.table import CELL, CENTER, FOUNDATION

_END_WITH_THEIR_LINE = (FOUNDATION, CENTER, CELL)  # if their cards begin on the label's line


@dataclass
class Passage:
    label: str
    line: int
    tokens: list[Token] = field(default_factory=list)

    @property
    def cards(self) -> list[Token]:
        return [token for token in self.tokens if token.is_card]

    @property
    def is_numbered(self) -> bool:
        return self.label.isdecimal()

    @property
    def is_tableau(self) -> bool:
        """It holds several piles, which have no labels of their own."""
        return self.label in (TABLEAU, SOLVITAIRE, UNLABELED)

    @property
    def is_blank(self) -> bool:
        """A tableau of only marks, where those are not the empty lists of a table in JSON."""
        only_marks = all(token.kind == Kind.MARK for token in self.tokens)
        return self.is_tableau and only_marks and len(bracketed_lists(self.tokens)) < 2


def passages_of(lines: list[list[Token]]) -> list[Passage]:
    """Each label starts a passage. Rows, and what comes before any label, are unlabeled."""
    passages = [Passage(UNLABELED, lines[0][0].line)]
    unnumbered_piles = 0
    for tokens in lines:
        line = tokens[0].line
        earlier = len(passages)
        if tokens[0].text == ":":  # as Freecell Solver writes a pile
            unnumbered_piles += 1
            passages.append(Passage(str(unnumbered_piles), line))
        _add_line(passages, tokens)
        _refuse_labels_side_by_side(passages[earlier:], tokens)

        last = passages[-1]
        last.tokens.append(Token(Kind.MARK, NEWLINE, line))
        if last.line == line and _ends_with_its_line(last):
            passages.append(Passage(UNLABELED, line + 1))
    return passages


def with_one_tableau(passages: list[Passage]) -> list[Passage]:
    """Unlabeled cards go on with the piles before them, although another place lies between."""
    joined: list[Passage] = []
    tableau = None
    for passage in passages:
        if tableau and passage.label == UNLABELED and passage.cards:
            tableau.tokens += passage.tokens
        elif passage.is_tableau and passage.cards:
            tableau = Passage(passage.label, passage.line, list(passage.tokens))
            joined.append(tableau)
        else:
            joined.append(passage)
    return joined


def _ends_with_its_line(passage: Passage) -> bool:
    if passage.cards:
        return passage.label in _END_WITH_THEIR_LINE
    if passage.label == CELL and any(token.is_empty_place for token in passage.tokens):
        return True
    is_called_empty = any(token.word in EMPTY_WORDS for token in passage.tokens)
    return is_called_empty and not passage.is_tableau


def _add_line(passages: list[Passage], tokens: list[Token]) -> None:
    line = tokens[0].line
    at = 0
    while at < len(tokens):
        label = label_at(tokens, at)
        if label is None:
            passages[-1].tokens.append(tokens[at])
            at += 1
            continue
        at += label.length
        if label.name in (WIDTH, CELLS):
            value = _number_at(tokens, at)
            at += len(value)
            passages += [Passage(label.name, line, value), Passage(UNLABELED, line)]
        elif label.name != ROW:
            passages.append(Passage(label.name, line))


def _number_at(tokens: list[Token], at: int) -> list[Token]:
    """What is given as one: nothing, one token, or the three of a number such as 3.5."""
    rest = tokens[at:]
    if len(rest) > 2 and rest[1].text == "." and rest[2].kind == Kind.NUMBER:
        return rest[:3]
    if not rest or label_at(tokens, at):
        return []
    return rest[:1]


def _refuse_labels_side_by_side(begun: list[Passage], tokens: list[Token]) -> None:
    """A line such as `stock waste` heads columns, and nothing says where each of them ends."""
    places = tuple(passage.label for passage in begun if passage.label in PLACE_WORDS.values())
    is_heading = not any(token.is_card or token.text in (":", "=") for token in tokens)
    if len(places) > 1 and is_heading:
        raise Unreadable(
            f"line {tokens[0].line} names {listed(places)} side by side, so their cards cannot be "
            f"told apart; give each a line, as in '{places[0]}: ...'"
        )
