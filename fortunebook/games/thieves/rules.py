"""The rules of the Forty Thieves family. One referee serves it, and each game is a row of data."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from fortunebook.cards import ACE, KING, Card, aces
from fortunebook.games.referee import TABLETOP, Game, never_built
from fortunebook.lexicon.names import family
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Pile, Place, Position


class Thieves(Game):
    """A subclass gives `name`, `title`, `letter` and whatever differs from the defaults here."""

    letter: ClassVar[str]  # the first of its IDs
    decks = 2
    piles: ClassVar[int] = 10
    height: ClassVar[int] = 4  # of a pile as it is dealt
    aces_up: ClassVar[bool] = False  # the Aces start the foundations
    forced_fill: ClassVar[bool] = False  # an empty pile is filled at once, from waste or stock
    runs: ClassVar[bool] = False  # a run, or its upper part, moves as one
    free_stock: ClassVar[bool] = False  # it lies face up, any card may be played, and no waste
    longest: ClassVar[int] = 90  # no puzzle that is dealt for a book has a higher par
    foresight: ClassVar[int] = 4  # of the simulated players: docs/family.md
    # The levels that it offers, by the thousandths of their games that those players lose.
    grades: ClassVar[Mapping[str, tuple[int, int]]] = {
        "easy": (10, 200),
        "medium": (350, 550),
        "hard": (680, 840),
        "expert": (940, 1000),
    }

    folder = __package__
    suits = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
    suit_names = (family(**suits),)
    tableau_word = "pile"

    def __init_subclass__(cls) -> None:
        """Work out the rest from the row."""
        ranks = range(ACE + cls.aces_up, KING + 1)
        cls.rule_sets = {TABLETOP: cls.letter}
        cls.deck = tuple(Card(rank, suit) for suit in cls.suits for rank in ranks) * cls.decks
        cls.starters = aces("".join(cls.suits)) * cls.decks if cls.aces_up else ()
        cls.tableau = tuple(str(pile) for pile in range(1, cls.piles + 1))
        cls.places = (*cls.tableau, STOCK) if cls.free_stock else (*cls.tableau, WASTE, STOCK)
        cls.face_down = () if cls.free_stock else (STOCK,)
        cls.levels = tuple(cls.grades)
        cls.par_is_proven = cls.decks == 1 and cls.runs and cls.free_stock

    def lay_out(self, cards: Sequence[Card]) -> Position:
        height, stock = self.height, cards[self.piles * self.height :]
        piles = {place: cards[at * height :][:height] for at, place in enumerate(self.tableau)}
        return self.position(piles | {STOCK: stock if self.free_stock else stock[::-1]})

    def written_stock(self, position: Position) -> Pile:
        """The stock in the order of the deal."""
        return position[STOCK] if self.free_stock else position[STOCK][::-1]

    def groups(self, deal: Position) -> list[Pile]:
        return [*(deal[place] for place in self.tableau), self.written_stock(deal)]

    def named_piles(self, position: Position) -> dict[str, Any]:
        piles = [position[place] for place in self.tableau]
        waste = {} if self.free_stock or self.is_deal(position) else {"waste": position[WASTE]}
        return {"tableau": piles, **waste, "stock": self.written_stock(position)}

    def oddities(self, position: Position, in_play: bool) -> Iterator[tuple[Place, str]]:
        for place in self.tableau:
            for odd in never_built(position[place][self.height - 1 :], (1,)):
                yield place, odd

    def par(self, solution: Iterable[Move]) -> int | None:
        """A fill shows only in the emptiness of its pile, so this works back from the win."""
        piles: dict[Place, list[Card]] = defaultdict(list)
        par = 0
        for card, source, target in reversed(list(solution)):
            pile = piles[target]
            cut = len(pile) - 1 - pile[::-1].index(card) if card in pile else len(pile)
            piles[source] += pile[cut:] or [card]
            del pile[cut:]
            if target == FOUNDATION:
                continue
            is_fill = self.forced_fill and source in (WASTE, STOCK) and not pile
            par += target != WASTE and not is_fill
        return par

    def movable(self, position: Position, place: Place) -> Pile:
        pile = position[place]
        if place == STOCK and self.free_stock:
            return pile
        deepest = len(pile) - 1
        if self.runs and place in self.tableau:
            while deepest > 0 and pile[deepest - 1] == pile[deepest].shifted(1):
                deepest -= 1
        return pile[deepest:]

    def forced_move(self, position: Position) -> Move | None:
        if self.forced_fill:
            piles = position.piles
            for place in self.tableau:
                if not piles[place]:
                    source = WASTE if piles.get(WASTE) else STOCK
                    return Move(piles[source][-1], source, place) if piles[source] else None
        return None

    def _objection(self, position: Position, move: Move) -> str | None:
        might_fill = move.target in self.tableau and not position[move.target]
        fill = self.forced_move(position)
        if not (fill and might_fill) and (objection := self._objection_to_choice(position, move)):
            return objection
        if fill is None or fill == move:
            return None
        return f"pile {fill.target} is empty, and must be filled from the {fill.source} first"

    def _objection_to_choice(self, position: Position, move: Move) -> str | None:
        card, source, target = move
        if source in self.face_down:
            return None if target == WASTE else "a stock card must be turned onto the waste first"
        if target == STOCK:
            return "no card returns to the stock" + ": there is no redeal" * (not self.free_stock)
        if target == WASTE:
            return "only the stock is turned onto the waste"
        if target == FOUNDATION:
            if len(carried := position.carried(move)) > 1:
                return (
                    f"cards are banked one at a time, and {carried[-1].tag} lies above {card.tag}"
                )
            if _is_due(position, card):
                return None
            return f"{card.tag} cannot be banked before {card.shifted(-1).tag}"
        host = position.top(target)
        if host and host != card.shifted(1):
            return f"{card.tag} cannot go on {host.tag}, only on the next higher card of its suit"
        return None


def _is_due(position: Position, card: Card) -> bool:
    """Whether a foundation waits for this card."""
    banked = position[FOUNDATION]
    return card.rank == ACE or banked.count(card.shifted(-1)) > banked.count(card)


class AliBaba(Thieves):
    name, title, letter = "ali-baba", "Ali Baba", "A"
    decks, aces_up, runs, free_stock = 1, True, True, True
    foresight = 0


class BusyAces(Thieves):
    name, title, letter = "busy-aces", "Busy Aces", "B"
    piles, height = 12, 1
    longest, foresight = 70, 4


class Limited(Thieves):
    name, title, letter = "limited", "Limited", "M"
    piles, height = 12, 3
    longest, foresight = 62, 6


class Corona(Thieves):
    name, title, letter = "corona", "Corona", "C"
    piles, height, forced_fill = 12, 3, True
    longest, foresight = 45, 6


class FortyThieves(Thieves):
    name, title, letter = "forty-thieves", "Forty Thieves", "X"
    longest, foresight = 64, 8


RELATIVES = (AliBaba(), BusyAces(), Limited(), Corona(), FortyThieves())
