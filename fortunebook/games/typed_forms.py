"""What a game's `typed_forms` module supplies: how its deals and positions may be typed."""

from enum import IntEnum
from typing import NamedTuple, Protocol

from fortunebook.games.referee import NARROW_WIDTHS, Game
from fortunebook.lexicon.faults import Fault
from fortunebook.lexicon.passages import Passage
from fortunebook.lexicon.tokens import Token
from fortunebook.table import Place, Position

Piles = dict[Place, list[Token]]


class Width(NamedTuple):
    """The number after the label `width`, and the line that it stands on."""

    piles: int
    line: int


class TypedDeal(NamedTuple):
    """One deal or position as it was typed."""

    passages: list[Passage]  # all but the foundations and the width
    tops: list[Token]  # the cards of the foundations
    named: tuple[str, ...] = ()  # the games that its title names
    width: Width | None = None
    has_header: bool = False  # a line of column numbers stood above it
    in_play: bool = False  # it shows that a move has been made

    @property
    def is_narrow(self) -> bool:
        return self.width is not None and self.width.piles in NARROW_WIDTHS

    def title_names(self, game: Game) -> bool:
        return game.name in self.named


class Claim(IntEnum):
    NONE = 0
    BY_DEFAULT = 1  # if no other game has a claim
    BY_THE_CARDS = 2


class Likeness(NamedTuple):
    """How much a typed deal is like one of a game. Of all games, the greatest is taken."""

    claim: Claim
    signs: tuple[bool, ...] = ()  # that settle equal claims; each outweighs all that follow it
    guesses: tuple[bool, ...] = ()  # that settle equal signs, in which case the user is told


class TypedForms(Protocol):
    def likeness(self, game: Game, typed: TypedDeal) -> Likeness:
        """The game is given on its whole table, whatever width is typed."""

    def doubt(self, game: Game, position: Position) -> Fault | None:
        """Why no play could reach a position, although it can be solved as it stands.

        A narrow table is composed and not dealt, so there is never a doubt about it.
        """

    def labeled(self, game: Game, typed: TypedDeal) -> list[Passage]:
        """The passages, each labeled with a place of this game or as the tableau."""

    def piles(self, game: Game, tableau: Passage, typed: TypedDeal) -> Piles:
        """Divide the cards of a whole table that has no label on each pile. Raises Unreadable."""
