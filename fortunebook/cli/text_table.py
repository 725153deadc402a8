"""Deals and positions as plain text. All of it reads back."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from fortunebook.cards import Card
from fortunebook.games import get_drawing
from fortunebook.games.answers.answer_words import UNSEEN, short_name
from fortunebook.language import say
from fortunebook.reading.deal import Deal
from fortunebook.reading.own_output import BEFORE_AN_ID, CELLS, FOUNDATIONS, NO_CARD, WIDTH
from fortunebook.table import Place

_GAP = 2  # spaces between the columns of a grid

Cell = Card | str


def heading(deal: Deal) -> str:
    if deal.id:
        return f"{deal.game.label}{BEFORE_AN_ID}{deal.id}"
    return deal.game.label


def one_line(deal: Deal) -> str:
    game = deal.game
    if game.is_deal(deal.position) and not deal.unseen:
        return " | ".join(" ".join(map(str, group)) for group in game.groups(deal.position))
    return " ".join(_labeled_lines(deal))


def on_the_table(deal: Deal) -> str:
    """A deal as it lies, or a position with a place to a line."""
    if not deal.game.is_deal(deal.position):
        return "\n".join(_labeled_lines(deal))
    rows, other_places = grid(deal)
    texts = [[_cell_text(deal, cell) for cell in row] for row in rows]
    cell_width = _GAP + max(len(text) for row in texts for text in row)
    lines = ["".join(text.rjust(cell_width) for text in row) for row in texts]
    lines += [_place_line(deal, place) for place in other_places if deal.position[place]]
    return "\n".join(lines)


def grid(deal: Deal) -> tuple[list[list[Cell]], list[Place]]:
    """The places that lie side by side, as rows of their numbers and cards; and the others."""
    game = deal.game
    rows: list[list[Cell]] = []
    shown: list[Place] = []
    for places in get_drawing(game).rows_of_places(game):
        rows.append([place if place in game.tableau else "" for place in places])
        piles: list[Sequence[Cell]] = [deal.position[place] or [NO_CARD] for place in places]
        rows += [list(cells) for cells in zip_longest(*piles, fillvalue=NO_CARD)]
        shown += places
    return rows, [place for place in game.places if place not in shown]


def _labeled_lines(deal: Deal) -> list[str]:
    """An unusual width or number of cells, every place, and the foundations of a position."""
    game = deal.game
    lines = []
    if game.width:
        lines.append(f"{WIDTH}: {game.width}")
    if game.has_other_cells:
        lines.append(f"{CELLS}: {game.cells}")
    lines += [_place_line(deal, place) for place in game.places]
    if not game.is_deal(deal.position):
        lines.append(_labeled(deal, say(FOUNDATIONS), game.foundation_tops(deal.position)))
    return lines


def _place_line(deal: Deal, place: Place) -> str:
    """A face-down pile is written top card first, and any other buried card first."""
    label, pile = short_name(place), deal.position[place]
    if deal.is_in_cells(place):
        return _labeled(deal, label, [card or NO_CARD for card in deal.cells])
    if place not in deal.game.face_down:
        return _labeled(deal, label, pile)
    if deal.unseen:
        return _labeled(deal, label, [UNSEEN] * len(pile))
    return _labeled(deal, label, reversed(pile))


def _labeled(deal: Deal, label: str, cells: Iterable[Cell]) -> str:
    return " ".join([f"{label}:", *(_cell_text(deal, cell) for cell in cells)])


def _cell_text(deal: Deal, cell: Cell) -> str:
    """Majors have no brackets here, as in the one-line form."""
    if isinstance(cell, str) or cell.is_major:
        return str(cell)
    return deal.suits.spell(cell)
