"""Fortune's Favor: a row of the Forty Thieves family, with written forms of its own and no par."""

from collections.abc import Iterable

from fortunebook.games.thieves.rules import Thieves
from fortunebook.language import message
from fortunebook.table import STOCK, Move, Pile, Position


class FortunesFavor(Thieves):
    name = "favor"
    title = message("Fortune's Favor")
    letter = "F"
    study_letter = "V"
    decks = 1
    piles = 12
    height = 1
    aces_up = True
    forced_fill = True
    folder = __package__

    def groups(self, deal: Position) -> list[Pile]:
        """Each pile is one card, so the twelve are written as one group."""
        tableau = tuple(card for place in self.tableau for card in deal[place])
        return [tableau, self.written_stock(deal)]

    def named_piles(self, deal: Position) -> dict[str, Pile | list[Pile]]:
        tableau, stock = self.groups(deal)
        return {self.tableau_key: tableau, STOCK: stock}

    def par(self, solution: Iterable[Move]) -> None:
        return None
