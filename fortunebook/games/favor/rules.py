"""The rules of Fortune's Favor."""

from collections.abc import Iterator, Sequence
from typing import Any

from fortunebook.cards import ACE, Card, aces, minors
from fortunebook.games.referee import TABLETOP, Game, never_built
from fortunebook.lexicon.names import family
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Pile, Place, Position

PILES = 12


class FortunesFavor(Game):
    name = "favor"
    title = "Fortune's Favor"
    folder = __package__
    first_format = 1
    rule_sets = {TABLETOP: "F"}
    suits = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
    suit_names = (family(**suits),)
    deck = minors("CDHS")
    starters = aces("CDHS")
    tableau = tuple(str(pile) for pile in range(1, PILES + 1))
    tableau_word = "pile"
    places = (*tableau, WASTE, STOCK)
    face_down = (STOCK,)

    def lay_out(self, cards: Sequence[Card]) -> Position:
        piles = {place: cards[at : at + 1] for at, place in enumerate(self.tableau)}
        return self.position(piles | {STOCK: cards[PILES:][::-1]})

    def groups(self, deal: Position) -> list[Pile]:
        return [tuple(card for place in self.tableau for card in deal[place]), deal[STOCK][::-1]]

    def named_piles(self, position: Position) -> dict[str, Any]:
        tableau, stock = self.groups(position)
        if self.is_deal(position):
            return {"tableau": tableau, "stock": stock}
        piles = [position[place] for place in self.tableau]
        return {"tableau": piles, "waste": position[WASTE], "stock": stock}

    def oddities(self, position: Position, in_play: bool) -> Iterator[tuple[Place, str]]:
        return (
            (place, odd) for place in self.tableau for odd in never_built(position[place], (1,))
        )

    def forced_move(self, position: Position) -> Move | None:
        source = WASTE if position[WASTE] else STOCK
        if card := position.top(source):
            for place in self.tableau:
                if not position[place]:
                    return Move(card, source, place)
        return None

    def _objection(self, position: Position, move: Move) -> str | None:
        might_fill = move.target in self.tableau and not position[move.target]
        if not might_fill and (objection := _objection_to_choice(position, move)):
            return objection
        fill = self.forced_move(position)
        if fill is None or fill == move:
            return None
        return f"pile {fill.target} is empty, and must be filled from the {fill.source} first"


def _objection_to_choice(position: Position, move: Move) -> str | None:
    """For any move but one to an empty pile."""
    card, source, target = move
    if source == STOCK:
        return None if target == WASTE else "a stock card must be turned onto the waste first"
    if target == STOCK:
        return "no card returns to the stock: there is no redeal"
    if target == WASTE:
        return "only the stock is turned onto the waste"
    if target == FOUNDATION:
        banked = position[FOUNDATION]
        if card.rank == ACE or banked.count(card.shifted(-1)) > banked.count(card):
            return None
        return f"{card.tag} cannot be banked before {card.shifted(-1).tag}"
    host = position[target][-1]
    if host != card.shifted(1):
        return f"{card.tag} cannot go on {host.tag}, only on the next higher card of its suit"
    return None
