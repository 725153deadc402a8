"""Positions on a narrow table: the label `width`, and piles that have no labels.

width: 3
15 QP KP QC JS | 9S 13 10S KW KS | QS QW KC 16 14
foundations: JC 8S JW JP 12 17
"""

from typing import NamedTuple

from fortunebook.english import counted
from fortunebook.games.referee import Game
from fortunebook.reading.deals.passages import Passage
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.groups import stands_for_no_card
from fortunebook.reading.labels import label_at
from fortunebook.reading.own_output import WIDTH
from fortunebook.reading.tokens import NEWLINE, Kind, Token

_MOST_DIGITS = 9


class Width(NamedTuple):
    """The number after the label `width`, and the line that it stands on."""

    piles: int
    line: int


def has_width(tokens: list[Token]) -> bool:
    return any(token.text.lower() == WIDTH for token in tokens)


def is_position(tokens: list[Token]) -> bool:
    """Whether one line has both a width and several piles."""
    if not has_width(tokens):
        return False
    labels = [label_at(tokens, at) for at in range(len(tokens))]
    numbered = {label.name for label in labels if label and label.name.isdecimal()}
    return len(numbered) > 1 or any(token.text in ("|", "[") for token in tokens)


def width_of(passages: list[Passage]) -> Width | None:
    given = [passage for passage in passages if passage.label == WIDTH]
    if not given:
        return None
    if len(given) > 1:
        raise Unreadable(f"line {given[1].line} gives the width a second time")
    (passage,) = given
    match passage.tokens:
        case [number] if number.kind == Kind.NUMBER:
            return Width(number.rank, passage.line)
        case [word] if word.text.isdecimal() and len(word.text) <= _MOST_DIGITS:
            return Width(int(word.text), passage.line)  # too large to be a card or a place
    raise Unreadable(
        f"line {passage.line} has a width that is no whole number; write it like 'width: 4'"
    )


def labeled(game: Game, passages: list[Passage], width: Width) -> list[Passage]:
    """The passages, with a label on each pile.

    Piles of any size are allowed, so only their number can show a mistake. It must be the width.
    """
    with_labels = [passage for passage in passages if not passage.is_tableau]
    piles = [pile for passage in passages if passage.is_tableau for pile in _piles(passage)]
    if not piles and any(passage.is_numbered for passage in with_labels):
        return with_labels
    if len(piles) != width.piles:
        pile = game.tableau_word
        raise Unreadable(
            f"line {width.line} gives the width {width.piles}, but the table is typed with "
            f"{counted(len(piles), pile, f'{pile}s')}. Give a {pile} to a line or split them by |, "
            "with - for an empty one; then label the other places"
        )
    numbered = [
        Passage(place, pile[0].line, pile) for place, pile in zip(game.tableau, piles, strict=True)
    ]
    return numbered + with_labels


def _piles(tableau: Passage) -> list[list[Token]]:
    """The tokens of each pile. Those of an empty pile are the marks that stand for it."""
    if any(token.text == "[" for token in tableau.tokens):
        return _in_brackets(tableau.tokens)
    return _between_bars_and_line_ends([*tableau.tokens, Token(Kind.MARK, NEWLINE, tableau.line)])


def _between_bars_and_line_ends(tokens: list[Token]) -> list[list[Token]]:
    """A bar has a pile on each side, so `KH | | QH |` is four piles, and two of them are empty."""
    piles = []
    pile: list[Token] = []
    is_after_bar = False
    for token in tokens:
        pile.append(token)
        if token.text not in ("|", NEWLINE):
            continue
        is_before_bar = token.text == "|"
        is_given = any(each.is_card or stands_for_no_card(each) for each in pile)
        if is_given or is_before_bar or is_after_bar:
            piles.append(pile)
        pile = []
        is_after_bar = is_before_bar
    return piles


def _in_brackets(tokens: list[Token]) -> list[list[Token]]:
    """The innermost lists, as JSON and YAML write them. A card outside them is a pile too."""
    piles = []
    pile: list[Token] = []  # with its opening bracket, for as long as that is open
    for token in tokens:
        if token.text == "[":
            piles += [[card] for card in pile if card.is_card]
            pile = [token]
        elif token.text == "]" and pile:
            piles.append(pile)
            pile = []
        elif pile:
            pile.append(token)
        elif token.is_card:
            piles.append([token])
    return piles
