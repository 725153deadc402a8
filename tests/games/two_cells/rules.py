"""Ace to five of each suit in four columns, built down in alternating colors, with two cells."""

# ruff: noqa: RUF012 (the base class declares its ClassVars)

from fortunebook.cards import ACE, Card
from fortunebook.games.definition import TABLETOP
from fortunebook.games.referee import Game
from fortunebook.table import CELL

HIGHEST = 5
RED = "DH"


class TwoCells(Game):
    name = "two-cells"
    title = "Two Cells"
    folder = __package__
    rule_sets = {TABLETOP: "2"}
    suits = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
    deck = tuple(Card(rank, suit) for suit in suits for rank in range(ACE, HIGHEST + 1))
    piles = 4
    tableau_word = "column"
    tableau_plural = "columns"
    tableau_name = "column {number}"
    tableau_key = "columns"
    other_places = (CELL,)
    cells = 2

    def lay_out(self, cards):
        columns = (cards[at : at + HIGHEST] for at in range(0, len(cards), HIGHEST))
        return self.position(dict(zip(self.tableau, columns, strict=True)))

    def goes_on(self, card, host):
        return host.rank == card.rank + 1 and (card.suit in RED) != (host.suit in RED)
