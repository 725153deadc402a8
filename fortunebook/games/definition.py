"""What a game declares: its names, cards, places, deals and goal, and what builds on what.

What follows for a position is here too. referee.py judges the moves.
"""

import functools
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import ClassVar, NamedTuple, Self

from fortunebook.cards import ACE, CARDS, Card
from fortunebook.dealer import shuffled
from fortunebook.english import counted, listed, plural
from fortunebook.errors import InputError
from fortunebook.language import message, say, say_plural
from fortunebook.table import CELL, CENTER, FOUNDATION, STOCK, WASTE, Move, Pile, Place, Position

TABLETOP = "tabletop"
LEVELS = ("easy", "medium", "hard", "expert")
NARROW_WIDTHS = range(3, 7)
DEAL_NUMBERS = 32**7  # as many as an ID has room for

_ACES = frozenset(card for card in CARDS.values() if card.rank == ACE and not card.is_major)
_ORDINARY_SUITS = {
    "C": message("clubs"),
    "D": message("diamonds"),
    "H": message("hearts"),
    "S": message("spades"),
}
_PLACE_NAMES = {
    CELL: message("the cell"),
    CENTER: message("the center"),
    FOUNDATION: message("the foundation"),
    STOCK: message("the stock"),
    WASTE: message("the waste"),
}


class NeverBuilt(NamedTuple):
    """A card lies where it can have been neither dealt nor played."""

    place: Place
    card: Card
    host: Card


class Overfull(NamedTuple):
    """A place has more cards than it has room for."""

    place: Place
    cards: int
    room: int


Oddity = NeverBuilt | Overfull


@dataclass(frozen=True)
class Definition(ABC):
    """A game under one rule set, but for its moves. Games derive from `referee.Game`.

    A `fortune` is a goal to play for, in a game that has such goals: see `spoils_goal`. With a
    `width`, the table is narrow: it has only so many numbered places, and so it has positions, but
    no deals.
    """

    rules: str = TABLETOP
    fortune: int | None = None
    width: int | None = None

    # The numbered places, and every place but the foundation. Both follow from the width.
    tableau: tuple[Place, ...] = field(init=False, compare=False, repr=False)
    places: tuple[Place, ...] = field(init=False, compare=False, repr=False)

    name: ClassVar[str]
    title: ClassVar[str]  # a message. A book prints `printed_title`
    folder: ClassVar[str]  # the package that has its other parts
    rule_sets: ClassVar[Mapping[str, str]]  # each with the first letter of its IDs
    rule_set_names: ClassVar[Mapping[str, str]] = {}  # messages, where there is a choice
    dealt_numbers: ClassVar[range] = range(DEAL_NUMBERS)  # of the deals that books draw from
    public_numbers: ClassVar[range] = range(0)  # that apps deal by too. They are its deals' IDs
    suits: ClassVar[Mapping[str, str]] = _ORDINARY_SUITS  # letter to name, which is a message
    deck: ClassVar[Pile]  # the cards that are dealt, in their order before the shuffle
    starters: ClassVar[Pile] = ()  # the cards that are banked before the deal
    decks: ClassVar[int] = 1  # how many there are of each card
    runs: ClassVar[bool] = False  # a run, or its upper part, moves as one
    supermoves: ClassVar[bool] = False  # a step may move a run, card by card through free places
    names_kept_cards: ClassVar[bool] = False  # an answer says when it leaves a card unbanked
    checkpoint_every: ClassVar[int | None] = None  # steps at most, even if a layout allows more
    free_stock: ClassVar[bool] = False  # it lies face up, any card may be played, and no waste
    forced_fill: ClassVar[bool] = False  # an empty pile is filled at once, from waste or stock
    piles: ClassVar[int]  # how many numbered places the whole table has
    tableau_word: ClassVar[str] = message("column")  # what one of those is called
    tableau_plural: ClassVar[str] = message("columns")
    tableau_name: ClassVar[str] = message("column {number}")
    tableau_key: ClassVar[str] = "columns"  # what all of them are called in JSON
    other_places: ClassVar[tuple[Place, ...]]  # that have a name and no number
    cells = 0  # how many cards CELL holds, if it is among those. A game may make it a field
    cell_choices: ClassVar[range] = range(0)  # what that field may be
    face_down: ClassVar[tuple[Place, ...]] = ()  # hidden, and written top card first
    levels: ClassVar[tuple[str, ...]] = LEVELS  # those that it has puzzles of
    study_letter: ClassVar[str] = ""  # the first of its studies' IDs, if it has studies
    par_is_proven: ClassVar[bool] = False  # no solution of a puzzle beats its par
    par_can_be_proven: ClassVar[bool] = False  # by a search of its own, which `--quick` skips

    def __post_init__(self) -> None:
        if self.rules not in self.rule_sets:
            choices = listed(self.rule_sets, "or")
            raise InputError(f"{self.title} has no rules {self.rules!r}. Choose {choices}.")
        if self.fortune is not None:
            self._require_goal()
        if self.width is not None and self.width not in NARROW_WIDTHS:
            raise InputError(
                f"A narrow table has a width of {NARROW_WIDTHS[0]} to {NARROW_WIDTHS[-1]}, not "
                f"{self.width}. For the whole table, leave out the width."
            )
        tableau = tuple(str(number) for number in range(1, (self.width or self.piles) + 1))
        object.__setattr__(self, "tableau", tableau)  # the class is frozen
        object.__setattr__(self, "places", (*tableau, *self.other_places))

    @property
    def printed_title(self) -> str:
        return say(self.title)

    @property
    def printed_rules(self) -> str:
        return say(self.rule_set_names[self.rules])

    @property
    def printed_label(self) -> str:
        """The `label`, in the book's language."""
        if len(self.rule_sets) > 1:
            return say("{game}, {rules}", game=self.printed_title, rules=self.printed_rules)
        if self.has_other_cells:
            return say_plural(
                "{game}, {number} cell",
                "{game}, {number} cells",
                self.cells,
                game=self.printed_title,
            )
        return self.printed_title

    @property
    def label(self) -> str:
        """The title, with what was chosen of rules and cells. The commands keep it English."""
        if len(self.rule_sets) > 1:
            return f"{self.title}, {self.rules} rules"
        if self.has_other_cells:
            return f"{self.title}, {self.cells} {plural(self.cells, 'cell', 'cells')}"
        return self.title

    @property
    def has_other_cells(self) -> bool:
        """Whether the number of cells is not the usual one, and so has to be said."""
        return self.cells != type(self).cells

    @property
    def moves_runs(self) -> bool:
        """Whether one step may move a run, as one or card by card."""
        return self.runs or self.supermoves

    @property
    def has_proofs_of_par(self) -> bool:
        """Whether its solver can find a shortest win, always or by a search of its own."""
        return self.par_is_proven or self.par_can_be_proven

    def with_width(self, width: int | None) -> Self:
        """The same game on a narrow table or, with None, on the whole one."""
        return replace(self, width=width)

    def with_cells(self, cells: int | None) -> Self:
        """The same game with so many cells, where that is the player's choice. None keeps them."""
        choices = self.cell_choices
        if cells is None:
            return self
        if not choices:
            raise InputError(f"{self.title} has no choice of cells. Leave out --cells.")
        if cells not in choices:
            raise InputError(f"{self.title} has {choices[0]} to {choices[-1]} cells, not {cells}.")
        return replace(self, cells=cells)  # type: ignore[call-arg]

    def variants(self) -> list[Self]:
        """The game under each of its rule sets, and with each number of cells."""
        return [
            replace(self, rules=rules).with_cells(cells)
            for rules in self.rule_sets
            for cells in self.cell_choices or [None]
        ]

    # What each game must say

    @abstractmethod
    def lay_out(self, cards: Sequence[Card]) -> Position:
        """The deal that these cards make, given in the order of the one-line form."""

    @abstractmethod
    def goes_on(self, card: Card, host: Card) -> bool:
        """Whether a card may be built on this one."""

    # What a game may say otherwise: its deals

    def groups(self, deal: Position) -> list[Pile]:
        """The cards of a deal as the one-line form groups them."""
        return [deal[place] for place in self.tableau]

    def named_piles(self, deal: Position) -> dict[str, Pile | list[Pile]]:
        """The cards of a deal under their JSON keys."""
        return {self.tableau_key: self.groups(deal)}

    def oddities(self, position: Position, in_play: bool) -> Iterator[Oddity]:
        """What no play could have made, and so is more likely a slip than a position.

        A narrow table is composed and not dealt, so its numbered places may hold any cards.
        """
        if CELL in self.places and len(position[CELL]) > self.cells:
            yield Overfull(CELL, cards=len(position[CELL]), room=self.cells)
        if not self.width:
            deal = self.lay_out(self.deck)
            for place in self.tableau:
                yield from self.never_built(position, place, dealt=len(deal[place]))

    def require_fit(self, position: Position) -> None:
        """Refuse a position that only another variant of the game allows."""
        if self.cell_choices and (parked := len(position[CELL])) > self.cells:
            cards = plural(parked, "1 card lies", f"{parked} cards lie")
            cells = counted(parked, "cell", "cells")
            raise InputError(f"{cards} in the cells, so the game needs at least {cells}.")

    # Its goal

    def _require_goal(self) -> None:
        raise InputError(f"{self.title} has no fortunes to play for. Leave out --fortune.")

    def spoils_goal(self, position: Position) -> bool:
        """Whether no win from here would count, by what is banked alone."""
        return False

    def _how_goal_is_missed(self, end: Position) -> str:
        return "the moves bank every card, but miss the goal"

    def fortune_won(self, position: Position) -> int | None:
        """The fortune, in a game that has them, once it is settled."""
        return None

    def par(self, solution: Iterable[Move]) -> int | None:
        """The par of a solution. None in a game that has no par."""
        return sum(move.target != FOUNDATION for move in solution)

    # Its foundations

    def banked_after(self, card: Card) -> Pile:
        """The cards that this one may follow onto a foundation."""
        return (card.shifted(-1),)

    def due(self, position: Position) -> frozenset[Card]:
        """The cards that a foundation has reached, exposed or not, and some banked ones."""
        return _due_by_suit(position[FOUNDATION])

    def is_spent(self, position: Position, card: Card) -> bool:
        """Whether no card is left that could miss this one, which has just been banked.

        A guest may need it as a host. Its twin may need its place on the foundation, unless the
        other foundation is ready too.
        """
        banked = position[FOUNDATION]
        earlier = () if card.rank == ACE else self.banked_after(card)
        return all(banked.count(each) == self.decks for each in {*self.guests_of(card), *earlier})

    # Cards

    def hosts_of(self, card: Card) -> Pile:
        """The cards that this one may be built on."""
        return self._hosts[card]

    @functools.cached_property
    def _hosts(self) -> dict[Card, Pile]:
        """Each card's hosts, kept at hand, since hashing the game would slow `legal_moves`."""
        return _hosts_in(self)

    @functools.cache  # noqa: B019 (there are few games)
    def guests_of(self, host: Card) -> Pile:
        """The cards that may be built on this one."""
        return tuple(card for card in dict.fromkeys(self.deck) if self.goes_on(card, host))

    # Positions

    def position(self, piles: Mapping[Place, Sequence[Card]]) -> Position:
        """A position with these piles. Other places are empty, and the starters are banked."""
        empty = dict.fromkeys(self.places, ()) | {FOUNDATION: self.starters}
        given = {place: tuple(pile) for place, pile in piles.items()}
        if CELL in given:
            given[CELL] = tuple(sorted(given[CELL]))
        return Position(empty | given)

    def deal(self, number: int) -> Position:
        return self.lay_out(shuffled(self.deck, number))

    def is_deal(self, position: Position) -> bool:
        if self.width:
            return False
        cards = [card for group in self.groups(position) for card in group]
        return len(cards) == len(self.deck) and self.lay_out(cards) == position

    def on_the_table(self, position: Position) -> list[Card]:
        """The cards that are not banked, place by place."""
        return [card for place in self.places for card in position[place]]

    def cards_left(self, position: Position) -> int:
        return sum(len(position[place]) for place in self.places)

    def cells_in_use(self, position: Position) -> int:
        return len(position[CELL])

    def foundation_tops(self, position: Position) -> Pile:
        """The top card of each foundation that has one."""
        banked = Counter(position[FOUNDATION])
        tops = []
        for suit in self.suits:
            for copy in range(self.decks):
                pile = [card for card in banked if card.suit == suit and banked[card] > copy]
                if pile:
                    tops.append(max(pile))
        return tuple(tops)

    def banked_under(self, tops: Sequence[Card], on_table: set[Card]) -> list[Card]:
        """All that lies on foundations with these top cards, in an order of banking."""
        banked: list[Card] = []
        for suit in self.suits:
            ranks = sorted(card.rank for card in (*self.starters, *tops) if card.suit == suit)
            for top in ranks[-self.decks :]:
                banked += [Card(rank, suit) for rank in range(ACE, top + 1)]
        return banked

    @property
    def places_to_build(self) -> tuple[Place, ...]:
        """The places that count as columns or piles."""
        return self.tableau

    def place_name(self, place: Place) -> str:
        """A place inside a sentence: "column 3", "the cell"."""
        if place == CELL and self.cells > 1:
            return say("a cell")
        if place in _PLACE_NAMES:
            return say(_PLACE_NAMES[place])
        return say(self.tableau_name, number=place)

    def table(self, position: Position) -> tuple[Pile, ...]:
        """All of a position but the order in which its cards were banked."""
        return tuple(position[place] for place in self.places)

    def shape(self, position: Position, named: Collection[Place] = ()) -> object:
        """What is alike in positions that differ only in the order of the piles not `named`."""
        piles = position.piles
        others = [piles[place] for place in self.other_places]
        fixed = [piles[place] for place in self.tableau if place in named]
        loose = [piles[place] for place in self.tableau if place not in named]
        return *fixed, *others, *sorted(loose)

    def is_won(self, position: Position) -> bool:
        cleared = not any(position[place] for place in self.places)
        return cleared and not self.spoils_goal(position)

    def never_built(self, position: Position, place: Place, dealt: int) -> Iterator[NeverBuilt]:
        """The cards of a pile, past the first `dealt` of them, that do not lie on a host."""
        for host, card in pairwise(position[place][max(dealt - 1, 0) :]):
            if not self.goes_on(card, host):
                yield NeverBuilt(place, card, host)


@functools.cache
def _hosts_in(game: Definition) -> dict[Card, Pile]:
    deck = dict.fromkeys(game.deck)
    return {
        card: tuple(host for host in deck if game.goes_on(card, host)) for card in CARDS.values()
    }


@functools.lru_cache(maxsize=1024)
def _due_by_suit(banked: Pile) -> frozenset[Card]:
    copies = Counter(banked)
    followers = ((card.shifted(1), count) for card, count in copies.items())
    return _ACES.union(card for card, count in followers if count > copies.get(card, 0))
