"""The referee: the part of the rules that all games share. Plain Python, apart from any search."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import ClassVar, NamedTuple, Self

from fortunebook.cards import ACE, Card
from fortunebook.dealer import shuffled
from fortunebook.english import listed
from fortunebook.errors import FortunebookError, InputError
from fortunebook.games import refusals
from fortunebook.games.refusals import Reason, Refusal
from fortunebook.language import Noun, message, noun
from fortunebook.lexicon.names import Family
from fortunebook.table import (
    CELL,
    CENTER,
    FOUNDATION,
    STOCK,
    WASTE,
    Move,
    Moves,
    Pile,
    Place,
    Position,
)

TABLETOP = "tabletop"
LEVELS = ("easy", "medium", "hard", "expert")
NARROW_WIDTHS = range(3, 7)

_PLACE_NAMES = {
    CELL: message("the cell"),
    CENTER: message("the center"),
    FOUNDATION: message("the foundation"),
    STOCK: message("the stock"),
    WASTE: message("the waste"),
}


class IllegalMove(FortunebookError):
    """A move that the rules refuse, or a solution that does not win."""


class NeverBuilt(NamedTuple):
    """A card lies where it can have been neither dealt nor played."""

    place: Place
    card: Card
    host: Card


class Overfull(NamedTuple):
    """A place for one card has several."""

    place: Place
    cards: int


Oddity = NeverBuilt | Overfull


@dataclass(frozen=True)
class Game(ABC):
    """A game under one rule set.

    With a `fortune`, only a win with that fortune counts. With a `width`, the table is narrow: it
    has only so many numbered places, and so it has positions, but no deals.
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
    first_format: ClassVar[int] = 2  # of the saved books that can hold it
    rule_sets: ClassVar[Mapping[str, str]]  # each with the first letter of its IDs
    suits: ClassVar[Mapping[str, str]]  # letter to name, which is a message
    suit_names: ClassVar[tuple[Family, ...]]  # that a deal may be typed in
    deck: ClassVar[Pile]  # the cards that are dealt, in their order before the shuffle
    starters: ClassVar[Pile]  # the cards that are banked before the deal
    hosts: ClassVar[tuple[int, ...]] = (1,)  # a card is built on its suit, so many ranks higher
    decks: ClassVar[int] = 1  # how many there are of each card
    runs: ClassVar[bool] = False  # a run, or its upper part, moves as one
    free_stock: ClassVar[bool] = False  # it lies face up, any card may be played, and no waste
    forced_fill: ClassVar[bool] = False  # an empty pile is filled at once, from waste or stock
    piles: ClassVar[int]  # how many numbered places the whole table has
    tableau_word: ClassVar[str]  # what one of those is called. A message, as the next is
    tableau_name: ClassVar[str]  # what it is called with its {number}
    tableau_key: ClassVar[str]  # what all of them are called in JSON
    other_places: ClassVar[tuple[Place, ...]]  # that have a name and no number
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
    def printed_title(self) -> Noun:
        return noun(self.title)

    @property
    def label(self) -> str:
        """The title, with the rule set where there is a choice."""
        if len(self.rule_sets) > 1:
            return f"{self.title}, {self.rules} rules"
        return self.title

    @property
    def has_proofs_of_par(self) -> bool:
        """Whether its solver can find a shortest win, always or by a search of its own."""
        return self.par_is_proven or self.par_can_be_proven

    def with_width(self, width: int | None) -> Self:
        """The same game on a narrow table or, with None, on the whole one."""
        return replace(self, width=width)

    # What each game must say

    @abstractmethod
    def lay_out(self, cards: Sequence[Card]) -> Position:
        """The deal that these cards make, given in the order of the one-line form."""

    @abstractmethod
    def groups(self, deal: Position) -> list[Pile]:
        """The cards of a deal as the one-line form groups them."""

    @abstractmethod
    def named_piles(self, deal: Position) -> dict[str, Pile | list[Pile]]:
        """The cards of a deal under their JSON keys."""

    @abstractmethod
    def forced_move(self, position: Position) -> Move | None:
        """A move that the rules make now, whatever the player wants."""

    @abstractmethod
    def _objection(self, position: Position, move: Move) -> Refusal | None:
        """Why the rules of this game forbid moving a movable card, if they do."""

    @abstractmethod
    def oddities(self, position: Position, in_play: bool) -> Iterator[Oddity]:
        """What no play could have made, and so is more likely a slip than a position.

        A narrow table is composed and not dealt, so its numbered places may hold any cards.
        """

    # What a game may say otherwise

    def require_fit(self, position: Position) -> None:  # noqa: B027
        """Refuse a position that only another rule set allows."""

    def _require_goal(self) -> None:
        raise InputError(f"{self.title} has no fortunes to play for. Leave out --fortune.")

    def fortune_won(self, position: Position) -> int | None:
        """The fortune, in a game that has them, once it is settled."""
        return None

    def spoils_goal(self, position: Position) -> bool:
        """Whether the fortune to play for is out of reach, by what is banked alone."""
        return False

    def par(self, solution: Iterable[Move]) -> int | None:
        """The par of a solution, in a game that has one."""
        return None

    def is_due(self, position: Position, card: Card) -> bool:
        """Whether a foundation has reached a card that lies on the table, exposed or not."""
        banked = position[FOUNDATION]
        return card.rank == ACE or banked.count(card.shifted(-1)) > banked.count(card)

    def movable(self, position: Position, place: Place) -> Pile:
        """The cards of a place that a move may name, buried card first."""
        return position[place][-1:]

    # Positions

    def position(self, piles: Mapping[Place, Sequence[Card]]) -> Position:
        """A position with these piles. Other places are empty, and the starters are banked."""
        empty = dict.fromkeys(self.places, ()) | {FOUNDATION: self.starters}
        return Position(empty | {place: tuple(pile) for place, pile in piles.items()})

    def deal(self, number: int) -> Position:
        return self.lay_out(shuffled(self.deck, number))

    def is_deal(self, position: Position) -> bool:
        if self.width:
            return False
        cards = [card for group in self.groups(position) for card in group]
        return len(cards) == len(self.deck) and self.lay_out(cards) == position

    def cards_left(self, position: Position) -> int:
        return sum(len(position[place]) for place in self.places)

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

    def goes_on(self, card: Card, host: Card) -> bool:
        """Whether a card may be built on this one."""
        return host in map(card.shifted, self.hosts)

    def place_name(self, place: Place) -> Noun:
        """A place inside a sentence: "column 3", "the cell"."""
        if place in _PLACE_NAMES:
            return noun(_PLACE_NAMES[place])
        return noun(self.tableau_name, number=place)

    def table(self, position: Position) -> tuple[Pile, ...]:
        """All of a position but the order in which its cards were banked."""
        return tuple(position[place] for place in self.places)

    def shape(self, position: Position, named: Collection[Place] = ()) -> object:
        """What is alike in positions that differ only in the order of the piles not `named`."""
        loose = [place for place in self.tableau if place not in named]
        fixed = [position[place] for place in self.places if place not in loose]
        return *fixed, *sorted(position[place] for place in loose)

    def is_won(self, position: Position) -> bool:
        cleared = not any(position[place] for place in self.places)
        return cleared and self.fortune in (None, self.fortune_won(position))

    # Moves

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        """Why a move is illegal, or None if it is legal."""
        card, source, target = move
        for place in (source, target):
            if place not in position.piles:
                return Refusal(Reason.NO_SUCH_PLACE, move, places=(place,))
        if source == FOUNDATION or card not in self.movable(position, source):
            return _why_out_of_reach(position, move)
        if source == target:
            return Refusal(Reason.ALREADY_THERE, move)
        return self._objection(position, move)

    def play(self, position: Position, move: Move) -> Position:
        """The position after a legal move. Raises IllegalMove with the reason otherwise."""
        if refusal := self.refusal(position, move):
            raise IllegalMove(refusals.in_words(self, refusal))
        return position.after(move)

    def after_forced_moves(self, position: Position) -> tuple[Position, Moves]:
        """The position at which the player next has a say, and the moves that lead there."""
        moves = []
        while move := self.forced_move(position):
            position = position.after(move)
            moves.append(move)
        return position, tuple(moves)

    def legal_moves(self, position: Position) -> list[Move]:
        """The rules are asked only about the targets that some game of ours could allow."""
        places_showing: dict[Card | None, list[Place]] = defaultdict(list)
        for place in self.places:
            places_showing[position.top(place)].append(place)

        def targets(card: Card, source: Place) -> Sequence[Place]:
            if source in self.face_down:
                return self.places
            found = list(places_showing[None])
            for step in self.hosts:
                found += places_showing[card.shifted(step)]
            return sorted(found, key=self.places.index)

        moves = [
            Move(card, source, target)
            for source in self.places
            for card in dict.fromkeys(self.movable(position, source))
            for target in (FOUNDATION, *targets(card, source))
            if target != source
        ]
        return [move for move in moves if not self._objection(position, move)]

    def can_be_undone(self, position: Position, move: Move) -> bool:
        after = position.after(move)
        back = Move(move.card, source=move.target, target=move.source)
        return not self.refusal(after, back) and not self.forced_move(after)

    def counts_for_par(self, position: Position, move: Move) -> bool:
        """Banking, turning and a forced fill do not."""
        return move.target not in (FOUNDATION, WASTE) and move != self.forced_move(position)

    def count_moves(self, start: Position, moves: Moves) -> int:
        """How many count for par. Unlike `par`, it takes any moves of any game."""
        return sum(self.counts_for_par(position, move) for position, move in start.through(moves))

    def replay(self, position: Position, solution: Iterable[Move]) -> Position:
        """Play a whole solution and return the won position. Raises IllegalMove if it is no win."""
        for number, move in enumerate(solution, 1):
            if refusal := self.refusal(position, move):
                raise IllegalMove(f"move {number} is illegal: {refusals.in_words(self, refusal)}")
            position = position.after(move)
        if left := self.cards_left(position):
            raise IllegalMove(f"the moves end with {left} of the cards not banked")
        if not self.is_won(position):
            won = self.fortune_won(position)
            raise IllegalMove(f"the moves end in fortune {won}, not in fortune {self.fortune}")
        return position

    def never_built(self, position: Position, place: Place, dealt: int) -> Iterator[NeverBuilt]:
        """The cards of a pile, past the first `dealt` of them, that do not lie on a host."""
        for host, card in pairwise(position[place][max(dealt - 1, 0) :]):
            if not self.goes_on(card, host):
                yield NeverBuilt(place, card, host)


def _why_out_of_reach(position: Position, move: Move) -> Refusal:
    places = position.places_of(move.card)
    if move.source in places:
        return Refusal(Reason.COVERED, move, cards=position[move.source][-1:])
    if places:
        return Refusal(Reason.ELSEWHERE, move, places=tuple(places))
    if move.card in position[FOUNDATION]:
        return Refusal(Reason.BANKED, move)
    return Refusal(Reason.NO_SUCH_CARD, move)
