"""The table of `play`, in color where the terminal has it."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from fortunebook.cards import Card
from fortunebook.cli import text_table
from fortunebook.cli.text_table import Cell
from fortunebook.games.answers.answer_words import CELLS, short_name
from fortunebook.games.referee import Game
from fortunebook.language import say
from fortunebook.reading.deal import CELL_LETTERS, Deal
from fortunebook.reading.own_output import FOUNDATIONS, NO_CARD
from fortunebook.table import Place

_MAJOR_COLOR = "magenta"
_SUIT_COLORS = {
    "cups": "red",
    "swords": "bright_blue",
    "wands": "green",
    "pentacles": "yellow",
    "hearts": "red",
    "spades": "bright_blue",
    "clubs": "green",
    "diamonds": "yellow",
}
_OF_ITS_COLOR = {"diamonds": "hearts", "clubs": "spades"}
_WIDEST_MINOR = len("10C")


def show(deal: Deal, hidden: tuple[Place, ...]) -> None:
    """Print the table. Of the `hidden` places, only the number of cards is shown."""
    game = deal.game
    rows, other_places = text_table.grid(deal)
    cell_width = 1 + max(len(deal.suits.spell(card)) for card in game.deck)
    lines = [Text()]
    lines += [_colored(deal, row, cell_width) for row in rows]
    for place in other_places:
        label, pile = short_name(place), deal.position[place]
        if place in hidden:
            lines.append(_labeled(deal, label, [f"{len(pile)} face down"]))
        elif deal.is_in_cells(place):
            lines.append(_lettered_cells(deal))
        elif place in game.face_down:
            lines.append(_labeled(deal, label, pile[::-1]))  # the next card first
        else:
            lines.append(_labeled(deal, label, pile))
    lines.append(_labeled(deal, say(FOUNDATIONS), game.foundation_tops(deal.position)))
    Console(highlight=False, soft_wrap=True).print(*lines, sep="\n")


def _lettered_cells(deal: Deal) -> Text:
    line = Text(f"{say(CELLS)}:" if deal.cells else f"{say(CELLS)}: none")
    for letter, card in zip(CELL_LETTERS, deal.cells, strict=False):
        line += Text(f"  {letter}") + _colored(deal, [card or NO_CARD], _WIDEST_MINOR)
    return line


def _color(game: Game, card: Card) -> str:
    """Where a card goes on one of another suit, it is the color that counts."""
    if card.is_major:
        return _MAJOR_COLOR
    suit = game.suits[card.suit]
    if any(host.suit != card.suit for host in (*game.hosts_of(card), *game.guests_of(card))):
        suit = _OF_ITS_COLOR.get(suit, suit)
    return _SUIT_COLORS[suit]


def _labeled(deal: Deal, label: str, cells: Sequence[Cell]) -> Text:
    return Text(f"{label}:") + _colored(deal, cells or [NO_CARD])


def _colored(deal: Deal, cells: Iterable[Cell], cell_width: int = 0) -> Text:
    line = Text()
    for cell in cells:
        if isinstance(cell, str):
            line.append(f" {cell:>{cell_width}}", "dim")
        else:
            color = _color(deal.game, cell)
            line.append(f" {deal.suits.spell(cell):>{cell_width}}", f"bold {color}")
    return line
