"""The rules of FreeCell, and Microsoft's way of dealing it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from fortunebook.cards import ACE, KING, Card
from fortunebook.games.definition import TABLETOP
from fortunebook.games.referee import Game
from fortunebook.language import message
from fortunebook.table import CELL, Position

COLUMNS = 8
HEIGHTS = (7, 7, 7, 7, 6, 6, 6, 6)
MOST_CELLS = 4
RED = "DH"

# Microsoft's generator. docs/formats.md specifies the deal, and it never changes.
MULTIPLIER = 214013
INCREMENT = 2531011
MODULUS = 2**31
DROPPED_BITS = 16


@dataclass(frozen=True)
class FreeCell(Game):
    cells: int = MOST_CELLS

    name = "freecell"
    title = message("FreeCell")
    folder = __package__
    rule_sets = {TABLETOP: ""}
    public_numbers = range(1, MODULUS)
    dealt_numbers = range(1, 1_000_001)  # which apps share
    study_letter = "E"
    par_can_be_proven = True
    deck = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in "CDHS")
    piles = COLUMNS
    other_places = (CELL,)
    cell_choices = range(MOST_CELLS + 1)
    supermoves = True
    names_kept_cards = True
    checkpoint_every = 10

    def deal(self, number: int) -> Position:
        left = list(self.deck)
        drawn = []
        state = number
        while left:
            state = (state * MULTIPLIER + INCREMENT) % MODULUS
            at = (state >> DROPPED_BITS) % len(left)
            drawn.append(left[at])
            left[at] = left[-1]
            left.pop()
        return self.position({place: drawn[at::COLUMNS] for at, place in enumerate(self.tableau)})

    def lay_out(self, cards: Sequence[Card]) -> Position:
        bounds = pairwise(accumulate(HEIGHTS, initial=0))
        columns = [cards[first:end] for first, end in bounds]
        return self.position(dict(zip(self.tableau, columns, strict=False)))

    def goes_on(self, card: Card, host: Card) -> bool:
        return host.rank == card.rank + 1 and is_red(card) != is_red(host)

    def _why_not_on(self, card: Card, host: Card) -> str:
        if host.rank != card.rank + 1:
            return "{card} cannot go on {cards}, only on a card one rank higher"
        return "{card} cannot go on {cards}: they have the same color"


def is_red(card: Card) -> bool:
    return card.suit in RED
