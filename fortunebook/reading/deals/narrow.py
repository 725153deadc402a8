"""Positions on a narrow table: the label `width`, and piles that have no labels.

width: 3
15 QP KP QC JS | 9S 13 10S KW KS | QS QW KC 16 14
foundations: JC 8S JW JP 12 17
"""

from typing import NamedTuple

from fortunebook.english import counted
from fortunebook.games.referee import Game
from fortunebook.reading.deals.groups import cards_of, piles_of_any_size
from fortunebook.reading.deals.passages import Passage
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.own_output import WIDTH
from fortunebook.reading.tokens import Kind

_MOST_DIGITS = 9


class Width(NamedTuple):
    """The number after the label `width`, and the line that it stands on."""

    piles: int
    line: int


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
    tableaus = [passage for passage in passages if passage.is_tableau]
    piles = [pile for tableau in tableaus for pile in piles_of_any_size(tableau.tokens)]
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
        Passage(place, tableaus[0].line, cards_of(pile))
        for place, pile in zip(game.tableau, piles, strict=True)
    ]
    return numbered + with_labels
