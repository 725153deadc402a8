"""Fortune's Favor: a row of the Forty Thieves family, with written forms of its own and no par."""

from collections.abc import Iterable
from typing import Any

from fortunebook.games.thieves.rules import Thieves
from fortunebook.table import Move, Pile, Position


class FortunesFavor(Thieves):
    name, title, letter = "favor", "Fortune's Favor", "F"
    decks, piles, height, aces_up, forced_fill = 1, 12, 1, True, True
    folder = __package__
    first_format = 1

    def groups(self, deal: Position) -> list[Pile]:
        *piles, stock = super().groups(deal)
        return [sum(piles, ()), stock]

    def named_piles(self, position: Position) -> dict[str, Any]:
        if self.is_deal(position):
            return dict(zip(("tableau", "stock"), self.groups(position), strict=True))
        return super().named_piles(position)

    def par(self, solution: Iterable[Move]) -> None:
        return None
