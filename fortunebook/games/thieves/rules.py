"""The rules of the Forty Thieves family. One referee serves it, and each game is a row of data."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from fortunebook.cards import ACE, KING, Card, aces
from fortunebook.games.definition import TABLETOP
from fortunebook.games.referee import Game
from fortunebook.games.refusals import Refusal
from fortunebook.language import message
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, Pile, Place, Position, last_index


class Thieves(Game):
    """A subclass gives `name`, `title`, `letter` and whatever differs from the defaults here."""

    letter: ClassVar[str]  # the first of its IDs
    decks = 2
    piles = 10
    height: ClassVar[int] = 4  # of a pile as it is dealt
    aces_up: ClassVar[bool] = False  # the Aces start the foundations
    longest: ClassVar[int] = 90  # no puzzle that is dealt for a book has a higher par
    foresight: ClassVar[int] = 4  # of the simulated players: docs/difficulty.md
    # The levels that it offers, by the thousandths of their games that those players lose.
    grades: ClassVar[Mapping[str, tuple[int, int]]] = {
        "easy": (10, 200),
        "medium": (350, 550),
        "hard": (680, 840),
        "expert": (940, 1000),
    }

    folder = __package__
    tableau_word = message("pile")
    tableau_plural = message("piles")
    tableau_name = message("pile {number}")
    tableau_key = "tableau"

    def __init_subclass__(cls) -> None:
        """Work out the rest from the row."""
        ranks = range(ACE + 1 if cls.aces_up else ACE, KING + 1)
        cls.rule_sets = {TABLETOP: cls.letter}
        cls.deck = tuple(Card(rank, suit) for suit in cls.suits for rank in ranks) * cls.decks
        cls.starters = aces(cls.suits) * cls.decks if cls.aces_up else ()
        cls.other_places = (STOCK,) if cls.free_stock else (WASTE, STOCK)
        cls.face_down = () if cls.free_stock else (STOCK,)
        cls.levels = tuple(cls.grades)
        cls.par_is_proven = cls.decks == 1 and cls.runs and cls.free_stock

    def lay_out(self, cards: Sequence[Card]) -> Position:
        height = self.height
        piles = {
            place: cards[at * height : (at + 1) * height] for at, place in enumerate(self.tableau)
        }
        stock = cards[self.piles * height :]
        return self.position(piles | {STOCK: stock if self.free_stock else stock[::-1]})

    def written_stock(self, position: Position) -> Pile:
        """The stock in the order of the deal."""
        return position[STOCK] if self.free_stock else position[STOCK][::-1]

    def groups(self, deal: Position) -> list[Pile]:
        return [*(deal[place] for place in self.tableau), self.written_stock(deal)]

    def named_piles(self, deal: Position) -> dict[str, Pile | list[Pile]]:
        piles = [deal[place] for place in self.tableau]
        return {self.tableau_key: piles, STOCK: self.written_stock(deal)}

    def goes_on(self, card: Card, host: Card) -> bool:
        return host == card.shifted(1)

    def _why_not_on(self, card: Card, host: Card) -> str:
        return "{card} cannot go on {cards}, only on the next higher card of its suit"

    def par(self, solution: Iterable[Move]) -> int | None:
        """Count back from the win, since a fill shows only in the emptiness of its pile."""
        piles: dict[Place, list[Card]] = defaultdict(list)
        par = 0
        for card, source, target in reversed(list(solution)):
            pile = piles[target]
            cut = last_index(pile, card) if card in pile else len(pile)
            piles[source] += pile[cut:] or [card]
            del pile[cut:]
            is_fill = self.forced_fill and source in (WASTE, STOCK) and not pile
            if target not in (FOUNDATION, WASTE) and not is_fill:
                par += 1
        return par

    def forced_move(self, position: Position) -> Move | None:
        if not self.forced_fill:
            return None
        piles = position.piles
        source = WASTE if piles.get(WASTE) else STOCK
        if piles[source]:
            for place in self.tableau:
                if not piles[place]:
                    return Move(piles[source][-1], source, place)
        return None

    def legal_moves(self, position: Position) -> list[Move]:
        """The moves that `_objection` allows. Asking it about each takes three times as long."""
        if fill := self.forced_move(position):
            return [fill]
        due = self.due(position)
        tops = [(place, position.top(place)) for place in self.tableau]
        moves = []
        for source in self.places:
            for card in dict.fromkeys(self.movable(position, source)):
                if source in self.face_down:
                    moves.append(Move(card, source, WASTE))
                    continue
                if card in due and (source == STOCK or card == position.top(source)):
                    moves.append(Move(card, source, FOUNDATION))
                hosts = self.hosts_of(card)
                for target, top in tops:
                    if (top is None or top in hosts) and target != source:
                        moves.append(Move(card, source, target))
        return moves

    def _objection(self, position: Position, move: Move) -> Refusal | None:
        fill = self.forced_move(position)
        if fill is None:
            return self._objection_to_choice(position, move)
        if move == fill:
            return None
        reason = "{places} is empty, and must be filled from the " + fill.source + " first"
        must_fill = Refusal(reason, move, places=(fill.target,))
        if move.target in self.tableau and not position[move.target]:
            return must_fill
        return self._objection_to_choice(position, move) or must_fill

    def _objection_to_choice(self, position: Position, move: Move) -> Refusal | None:
        _, source, target = move
        if source in self.face_down and target == WASTE:
            return None
        if source in self.face_down:
            return Refusal("a stock card must be turned onto the waste first", move)
        if target == STOCK and self.face_down:
            return Refusal("no card returns to the stock: there is no redeal", move)
        if target == STOCK:
            return Refusal("no card returns to the stock", move)
        if target == WASTE:
            return Refusal("only the stock is turned onto the waste", move)
        return super()._objection(position, move)


class AliBaba(Thieves):
    name = "ali-baba"
    title = message("Ali Baba")
    letter = "A"
    study_letter = "Y"
    decks = 1
    aces_up = True
    runs = True
    free_stock = True
    foresight = 0


class BusyAces(Thieves):
    name = "busy-aces"
    title = message("Busy Aces")
    letter = "B"
    piles = 12
    height = 1
    longest = 70
    foresight = 4


class Limited(Thieves):
    name = "limited"
    # Translators: the name of a game.
    title = message("Limited")
    letter = "M"
    piles = 12
    height = 3
    longest = 62
    foresight = 6


class Corona(Thieves):
    name = "corona"
    title = message("Corona")
    letter = "C"
    piles = 12
    height = 3
    forced_fill = True
    longest = 45
    foresight = 6


class FortyThieves(Thieves):
    name = "forty-thieves"
    title = message("Forty Thieves")
    letter = "X"
    longest = 64
    foresight = 8


RELATIVES = (AliBaba(), BusyAces(), Limited(), Corona(), FortyThieves())
