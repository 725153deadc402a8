"""The table of `play`, in color where the terminal has it."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from fortunebook.cards import Card
from fortunebook.cli import text_table
from fortunebook.reading.deal import Deal
from fortunebook.table import Place

_COLORS = {"cups": "red", "swords": "bright_blue", "wands": "green", "pentacles": "yellow"}
_COLORS |= {"hearts": "red", "diamonds": "yellow", "clubs": "green", "spades": "bright_blue"}


def show(deal: Deal, hidden: tuple[Place, ...]) -> None:
    game, position = deal.game, deal.position
    rows, others = text_table.grid(deal)
    width = 1 + max(len(deal.suits.spell(card)) for card in game.deck)
    lines = [Text(), *(_cards(deal, row, width) for row in rows)]
    for place in others:
        pile = position[place][:: -1 if place in game.face_down else 1]
        shown = _cards(deal, [f"{len(pile)} face down"] if place in hidden else pile or ["-"])
        lines.append(Text(f"{place}:") + shown)
    lines.append(Text("foundations:") + _cards(deal, game.foundation_tops(position) or ["-"]))
    Console(highlight=False, soft_wrap=True).print(*lines, sep="\n")


def _cards(deal: Deal, cells: Iterable[Card | str], width: int = 0) -> Text:
    line = Text()
    for cell in cells:
        if isinstance(cell, str):
            line.append(f" {cell:>{width}}", "dim")
        else:
            color = "magenta" if cell.is_major else _COLORS[deal.game.suits[cell.suit]]
            line.append(f" {deal.suits.spell(cell):>{width}}", f"bold {color}")
    return line
