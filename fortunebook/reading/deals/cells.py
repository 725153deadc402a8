"""What a typed table says of its cells, in a game that has several: how many, and in what order.

cells: 2                      their number, which a title may give too: "FreeCell, 2 cells"
cell: - 5H - 3C               the cards in cells b and d
Freecells:      5H      3C    the same, as Freecell Solver writes it
"""

import re
from dataclasses import replace

from fortunebook.errors import InputError
from fortunebook.games.referee import Game
from fortunebook.reading.deals.passages import Passage
from fortunebook.reading.faults import Unreadable
from fortunebook.reading.names import tarot_only
from fortunebook.reading.own_output import CELLS, NO_CARD, WIDTH
from fortunebook.reading.tokens import Kind
from fortunebook.table import CELL

IN_A_TITLE = re.compile(r"(?i)[,(·] ?(?P<number>\d) (?:free )?cells?\b\)?")
_FIXED_FIELDS = re.compile(r"(?P<label>\s*Freecells:)(?P<fields>(?: {4}| [ 1]\w[CDHS])+)\s*")
_EMPTY_FIELD = " " * 4


def with_gaps_marked(text: str) -> str:
    """Freecell Solver gives each cell four characters, and leaves an empty one blank."""
    if found := _FIXED_FIELDS.fullmatch(text):
        fields = re.findall(".{4}", found["fields"])
        return found["label"] + "".join(
            each.replace(_EMPTY_FIELD, f" {NO_CARD}") for each in fields
        )
    return text


def are_of_a_tarot_deck(passages: list[Passage]) -> bool:
    """Whether they have a tarot suit or a major. A 0 may be an empty foundation instead."""
    cards = (card for each in passages if each.label not in (WIDTH, CELLS) for card in each.cards)
    suits = tarot_only()
    return any(
        card.suit_name in suits if card.kind == Kind.MINOR else card.rank > 0 for card in cards
    )


def as_counted(games: list[Game], passages: list[Passage]) -> tuple[list[Game], list[Passage]]:
    """The games that `cells: 2` fits, with those cells. In a tarot deck, that 2 is a card."""
    counts = [passage for passage in passages if passage.label == CELLS]
    with_a_choice = [game for game in games if game.cell_choices]
    if not counts or not with_a_choice or are_of_a_tarot_deck(passages):
        return games, [replace(each, label=CELL) if each in counts else each for each in passages]
    first, *others = counts
    if others:
        raise Unreadable(f"line {others[0].line} gives the number of cells a second time")
    try:
        games = [game.with_cells(first.cards[0].rank) for game in with_a_choice]
    except InputError as error:
        raise Unreadable(f"line {first.line}: {error}") from None
    return games, [passage for passage in passages if passage is not first]


def in_a_title(game: Game, title: str) -> int | None:
    found = IN_A_TITLE.search(title)
    return int(found["number"]) if found and game.cell_choices else None
