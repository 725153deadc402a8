"""What lies on the table, in any game. Nothing here knows a rule.

place     where cards lie: "1", "2", ..., "center", "cell", "stock", "waste" or "foundation"
exposed   the top card of a place
cell      all the cells of a game, as one place. Its cards lie side by side, and so are kept sorted
host      a card that another may be built on. That other is its guest
run       cards on top of a pile, each on a host. Its move names its deepest card
to bank   to move a card to the foundation
deal      the position before the first move
solution  every movement of a card from a position to a win, banking and forced moves included
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fortunebook.cards import CARDS, Card

Place = str
Pile = tuple[Card, ...]

FOUNDATION: Place = "foundation"
CENTER: Place = "center"
CELL: Place = "cell"
STOCK: Place = "stock"
WASTE: Place = "waste"


class Move(NamedTuple):
    card: Card
    source: Place
    target: Place

    def to_json(self) -> dict[str, str]:
        return {"card": str(self.card), "from": self.source, "to": self.target}


Moves = tuple[Move, ...]


def parse_moves(text: str) -> Moves:
    """Moves as source code writes them: "7C 3 5, 2P 3 foundation"."""
    moves = [move.split() for move in text.split(",")]
    return tuple(Move(CARDS[card], source, target) for card, source, target in moves)


def parse_piles(written: Mapping[Place, str]) -> dict[Place, list[Card]]:
    """Piles as source code writes them, buried card first: {"1": "KS QS"}."""
    return {place: [CARDS[name] for name in names.split()] for place, names in written.items()}


@dataclass(frozen=True, slots=True)
class Position:
    """The cards at every place of a game, buried card first.

    The stock is no exception: its next card is its last. The foundation is one pile of all
    banked cards, in the order of banking.
    """

    piles: dict[Place, Pile]  # never changed

    def __getitem__(self, place: Place) -> Pile:
        return self.piles[place]

    def __hash__(self) -> int:
        return hash(frozenset(self.piles.items()))

    def top(self, place: Place) -> Card | None:
        pile = self.piles[place]
        return pile[-1] if pile else None

    def places_of(self, card: Card) -> list[Place]:
        """Where a card and its equals lie, apart from the foundation: the exposed ones first."""
        places = [
            place for place, pile in self.piles.items() if place != FOUNDATION and card in pile
        ]
        return sorted(places, key=lambda place: self.top(place) != card)

    def place_of(self, card: Card) -> Place:
        places = self.places_of(card)
        return places[0] if places else FOUNDATION

    def carried(self, move: Move) -> Pile:
        """The cards that a move takes: the one it names and, in a pile, all that cover it."""
        pile = self.piles[move.source]
        if move.source in (STOCK, CELL) or move.card not in pile:
            return (move.card,)
        return pile[last_index(pile, move.card) :]

    def after(self, move: Move) -> "Position":
        """The position once the cards have moved. `Game.play` also checks that it may."""
        card, source, target = move
        piles = self.piles.copy()
        pile = piles[source]
        if (pile and pile[-1] == card) or card not in pile:
            piles[source] = pile[:-1]
            piles[target] += (card,)
        else:
            carried = self.carried(move)
            at = last_index(pile, card)
            piles[source] = pile[:at] + pile[at + len(carried) :]
            piles[target] += carried
        if target == CELL:
            piles[CELL] = tuple(sorted(piles[CELL]))
        return Position(piles)

    def through(self, moves: Moves) -> Iterator[tuple["Position", Move]]:
        """Each of these moves, with the position before it."""
        position = self
        for move in moves:
            yield position, move
            position = position.after(move)


def last_index(pile: Sequence[Card], card: Card) -> int:
    """Where the topmost copy of a card lies."""
    return len(pile) - 1 - pile[::-1].index(card)
