"""A deal or a position, as a user gave it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from fortunebook.cards import Card
from fortunebook.errors import InputError
from fortunebook.games import deal_json
from fortunebook.games.answers.answer_words import UNSEEN
from fortunebook.games.ids import parse_id
from fortunebook.games.referee import Game
from fortunebook.reading import names
from fortunebook.table import CELL, Place, Position

CELL_LETTERS = "abcd"
Spots = tuple[Card | None, ...]
"""Cells from left to right. The rules tell none apart, but the standard notation does."""


@dataclass(frozen=True)
class Deal:
    game: Game
    position: Position
    suits: names.Suits  # the names that it was given in
    id: str | None = None
    unseen: bool = False  # the order of its face-down cards is not known, and is made up
    cell_order: Spots = field(default=(), compare=False)  # perhaps that of an earlier position

    @property
    def cells(self) -> Spots:
        """What lies in each cell, in a game that tells its cells apart. Otherwise it is empty."""
        if not self.game.cell_choices:
            return ()
        order = (*self.cell_order, *[None] * self.game.cells)[: self.game.cells]
        return in_cells(order, self.position)

    def is_in_cells(self, place: Place) -> bool:
        """Whether this place is shown cell by cell."""
        return place == CELL and bool(self.game.cell_choices)

    def to_json(self) -> dict[str, Any]:
        """The DEAL object of the JSON formats."""
        data = deal_json.to_json(self.game, self.position)
        if self.unseen:
            for place in self.game.face_down:
                data[place] = [UNSEEN] * len(self.position[place])
        return data

    def named(self, typed: Iterable[str], is_copied: bool = False) -> "Deal":
        """With the suit names that its user types. A deal that has no ID keeps its kind of deck."""
        typed = list(typed)
        suits = names.suits_of(
            self.game.suits, typed, self.suits, is_copied=is_copied, keeps_its_deck=not self.id
        )
        has_its_own = not self.id and suits.family == self.suits.family
        return self if has_its_own or not typed else replace(self, suits=suits)

    def under(
        self, rules: str | None, fortune: int | None = None, cells: int | None = None
    ) -> "Deal":
        """The same cards under other rules, with a fortune to play for, or with other cells."""
        rules = rules.lower() if rules else self.game.rules
        game = replace(self.game, rules=rules, fortune=fortune).with_cells(cells)
        game.require_fit(self.position)
        if game == self.game:
            return self
        if not self.id:
            return replace(self, game=game)
        if has_a_study_id(self) and game.label != self.game.label:  # it is another puzzle now
            return replace(self, game=game, id=None)
        puzzle_id = parse_id(self.id)._replace(rules=game.rules)
        return replace(self, game=game, id=str(puzzle_id))

    def seen(self) -> "Deal":
        """The deal itself, for a use that needs to know every card."""
        if self.unseen:
            raise InputError("This needs the order of the stock. With ??, use `solve --hint`.")
        return self


def in_cells(order: Spots, position: Position) -> Spots:
    """The cells of a later position: a card stays in its own, and a new one takes the first."""
    if not order:
        return order
    new = (card for card in position[CELL] if card not in order)
    return tuple(card if card in position[CELL] else next(new, None) for card in order)


def from_id(text: str) -> Deal:
    puzzle_id = parse_id(text)
    game, position = puzzle_id.dealt()
    return Deal(game, position, names.suits_of(game.suits), str(puzzle_id))


def has_a_study_id(deal: Deal) -> bool:
    return deal.id is not None and parse_id(deal.id).is_study
