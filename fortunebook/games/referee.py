"""The referee: the part of the rules that all games share. Plain Python, apart from any search."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, ClassVar

from fortunebook.cards import ACE, CARDS, Card, untag
from fortunebook.dealer import shuffled
from fortunebook.errors import FortunebookError, InputError
from fortunebook.lexicon.names import Family
from fortunebook.table import FOUNDATION, Move, Moves, Pile, Place, Position

TABLETOP = "tabletop"
LEVELS = ("easy", "medium", "hard", "expert")


class IllegalMove(FortunebookError):
    """A move that the rules refuse. `reason` is the message with its cards as tags."""

    def __init__(self, reason: str) -> None:
        super().__init__(untag(reason))
        self.reason = reason


@dataclass(frozen=True)
class Game(ABC):
    """A game under one rule set. With a `fortune`, only a win with that fortune counts."""

    rules: str = TABLETOP
    fortune: int | None = None

    name: ClassVar[str]
    title: ClassVar[str]
    folder: ClassVar[str]  # the package that has its other parts
    first_format: ClassVar[int] = 2  # of the saved books that can hold it
    rule_sets: ClassVar[Mapping[str, str]]  # each with the first letter of its IDs
    suits: ClassVar[Mapping[str, str]]  # letter to name
    suit_names: ClassVar[tuple[Family, ...]]  # that a deal may be typed in
    deck: ClassVar[Pile]  # the cards that are dealt, in their order before the shuffle
    starters: ClassVar[Pile]  # the cards that are banked before the deal
    hosts: ClassVar[tuple[int, ...]] = (1,)  # a card is built on its suit, so many ranks higher
    decks: ClassVar[int] = 1  # how many there are of each card
    tableau: ClassVar[tuple[Place, ...]]  # the numbered places
    tableau_word: ClassVar[str]  # what one of those is called
    places: ClassVar[tuple[Place, ...]]  # every place but the foundation
    face_down: ClassVar[tuple[Place, ...]] = ()  # hidden, and written top card first
    levels: ClassVar[tuple[str, ...]] = LEVELS  # those that it has puzzles of
    par_is_proven: ClassVar[bool] = False  # no solution of a puzzle beats its par

    def __post_init__(self) -> None:
        if self.rules not in self.rule_sets:
            choices = " or ".join(self.rule_sets)
            raise InputError(f"{self.title} has no rules {self.rules!r}. Choose {choices}.")
        if self.fortune is not None:
            self._require_goal()

    @property
    def label(self) -> str:
        """The title, with the rule set where there is a choice."""
        return self.title + (f", {self.rules} rules" if len(self.rule_sets) > 1 else "")

    @abstractmethod
    def lay_out(self, cards: Sequence[Card]) -> Position:
        """The deal that these cards make, given in the order of the one-line form."""

    @abstractmethod
    def groups(self, deal: Position) -> list[Pile]:
        """The cards of a deal as the one-line form groups them."""

    @abstractmethod
    def named_piles(self, position: Position) -> dict[str, Any]:
        """The cards on the table under their JSON keys. A deal leaves out the empty places."""

    @abstractmethod
    def forced_move(self, position: Position) -> Move | None:
        """A move that the rules make now, whatever the player wants."""

    @abstractmethod
    def _objection(self, position: Position, move: Move) -> str | None:
        """Why the rules of this game forbid moving a movable card, if they do."""

    @abstractmethod
    def oddities(self, position: Position, in_play: bool) -> Iterator[tuple[Place, str]]:
        """The piles that no play could have made, and why: more likely a slip than a position."""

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

    def position(self, piles: Mapping[Place, Sequence[Card]]) -> Position:
        """A position with these piles. Other places are empty, and the starters are banked."""
        empty = dict.fromkeys(self.places, ()) | {FOUNDATION: self.starters}
        return Position(empty | {place: tuple(pile) for place, pile in piles.items()})

    def deal(self, number: int) -> Position:
        return self.lay_out(shuffled(self.deck, number))

    def is_deal(self, position: Position) -> bool:
        cards = [card for group in self.groups(position) for card in group]
        return len(cards) == len(self.deck) and self.lay_out(cards) == position

    def foundation_tops(self, position: Position) -> Pile:
        """The top card of each foundation that has one."""
        banked = Counter(position[FOUNDATION])
        piles = (
            [card for card in banked if card.suit == suit and banked[card] > copy]
            for suit in self.suits
            for copy in range(self.decks)
        )
        return tuple(max(pile) for pile in piles if pile)

    def banked_under(self, tops: Sequence[Card], on_table: set[Card]) -> list[Card]:
        """All that lies on foundations with these top cards, in an order of banking."""
        banked: list[Card] = []
        for suit in self.suits:
            ends = sorted(card.rank for card in (*self.starters, *tops) if card.suit == suit)
            banked += [Card(n, suit) for end in ends[-self.decks :] for n in range(ACE, end + 1)]
        return banked

    def to_json(self, position: Position) -> dict[str, Any]:
        """The DEAL object of the JSON formats."""
        piles = self.named_piles(position)
        if not self.is_deal(position):
            piles["foundations"] = self.foundation_tops(position)
        return {key: _names(pile) for key, pile in piles.items()}

    def from_json(self, data: Mapping[str, Any]) -> Position:
        """The deal in a DEAL object. The message of an InputError goes on from the object's key."""
        model = self.to_json(self.lay_out(self.deck))
        given = {key: data.get(key) for key in model}
        names = _flat(list(given.values()))
        if sorted(names) != sorted(map(str, self.deck)):
            missing = " ".join(Counter(map(str, self.deck)) - Counter(names)) or "none"
            raise InputError(f"must hold each card of {self.title} (missing: {missing})")
        deal = self.lay_out([CARDS[name] for name in names])
        if self.to_json(deal) != given:
            sizes = ", ".join(f"{len(each)} in {key}" for key, each in model.items())
            raise InputError(f"must have {sizes}, with piles of equal length")
        return deal

    def place_name(self, place: Place) -> str:
        """A place inside a sentence: "column 3", "the cell"."""
        return f"{self.tableau_word} {place}" if place in self.tableau else f"the {place}"

    def movable(self, position: Position, place: Place) -> Pile:
        """The cards of a place that a move may name, buried card first."""
        return position[place][-1:]

    def refusal(self, position: Position, move: Move) -> str | None:
        """Why a move is illegal, with cards as tags, or None if it is legal."""
        card, source, target = move
        for place in (source, target):
            if place not in position.piles:
                return f"{self.title} has no place called {place}"
        if source == FOUNDATION or card not in self.movable(position, source):
            return self._why_out_of_reach(position, move)
        if source == target:
            return f"{card.tag} is already in {self.place_name(target)}"
        return self._objection(position, move)

    def _why_out_of_reach(self, position: Position, move: Move) -> str:
        (card, source, _), places = move, position.places_of(move.card)
        if source in places:
            return f"{card.tag} is not exposed: {position[source][-1].tag} lies above it"
        if places:
            where = " and ".join(map(self.place_name, places))
            return f"{card.tag} is in {where}, not {self.place_name(source)}"
        if card in position[FOUNDATION]:
            return f"{card.tag} is banked, and a banked card stays"
        return f"{card.tag} is not a card of this game"

    def play(self, position: Position, move: Move) -> Position:
        """The position after a legal move. Raises IllegalMove with the reason otherwise."""
        if reason := self.refusal(position, move):
            raise IllegalMove(reason)
        return position.after(move)

    def after_forced_moves(self, position: Position) -> tuple[Position, Moves]:
        """The position at which the player next has a say, and the moves that lead there."""
        moves: Moves = ()
        while move := self.forced_move(position):
            position, moves = position.after(move), (*moves, move)
        return position, moves

    def legal_moves(self, position: Position) -> list[Move]:
        """The rules are asked only about the targets that some game of ours could allow."""
        places = self.places
        empty = [place for place in places if not position.piles[place]]
        under: dict[Card | None, list[Place]] = {}
        for place in places:
            under.setdefault(position.top(place), []).append(place)
        moves = []
        for source in places:
            for card in dict.fromkeys(self.movable(position, source)):
                hosts = [
                    place for step in self.hosts for place in under.get(card.shifted(step), ())
                ]
                targets = (
                    places if source in self.face_down else sorted(empty + hosts, key=places.index)
                )
                moves += [Move(card, source, to) for to in (FOUNDATION, *targets) if to != source]
        return [move for move in moves if not self._objection(position, move)]

    def can_be_undone(self, position: Position, move: Move) -> bool:
        after, back = position.after(move), Move(move.card, move.target, move.source)
        return not self.refusal(after, back) and not self.forced_move(after)

    def shape(self, position: Position, named: Collection[Place] = ()) -> object:
        """What is alike in positions that differ only in the order of the piles not `named`."""
        loose = [place for place in self.tableau if place not in named]
        fixed = (position[place] for place in self.places if place not in loose)
        return *fixed, *sorted(map(position.piles.__getitem__, loose))

    def is_won(self, position: Position) -> bool:
        cleared = not any(position[place] for place in self.places)
        return cleared and self.fortune in (None, self.fortune_won(position))

    def replay(self, position: Position, solution: Iterable[Move]) -> Position:
        """Play a whole solution and return the won position. Raises IllegalMove if it is no win."""
        for number, move in enumerate(solution, 1):
            if reason := self.refusal(position, move):
                raise IllegalMove(f"move {number} is illegal: {reason}")
            position = position.after(move)
        if left := sum(len(position[place]) for place in self.places):
            raise IllegalMove(f"the moves end with {left} of the cards not banked")
        if not self.is_won(position):
            won = self.fortune_won(position)
            raise IllegalMove(f"the moves end in fortune {won}, not in fortune {self.fortune}")
        return position


def never_built(pile: Pile, steps: tuple[int, ...]) -> Iterator[str]:
    """An oddity for each card that is none of these steps in rank from the one beneath it."""
    for host, card in pairwise(pile):
        if host not in map(card.shifted, steps):
            yield (
                f"has {card.tag} on {host.tag}, where it can have been neither dealt nor played; "
                "is it in the wrong place?"
            )


def _flat(names: Any, depth: int = 3) -> list[str]:
    if isinstance(names, list) and depth:
        return [name for each in names for name in _flat(each, depth - 1)]
    return [names if isinstance(names, str) else ""]


def _names(cards: Any) -> Any:
    return str(cards) if isinstance(cards, Card) else [_names(each) for each in cards]
