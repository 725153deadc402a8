"""What a note can say of a tempting move."""

from dataclasses import dataclass

from fortunebook.cards import Card
from fortunebook.table import Place
from fortunebook.teaching.facts import Fact, Placement, Play
from fortunebook.teaching.lures import Lure

# An impasse holds however the game goes on after the move.


@dataclass(frozen=True)
class Impasse(Fact):
    topic = "impasse"
    stuck: Card | None  # it never leaves the center or the cell
    stuck_in: Place | None
    has_room: bool  # or else no column or pile can be emptied
    buried: Card | None  # a foundation has reached it, but it can never be banked
    homeless: Card | None  # it lies above that card, and is never banked or built on another
    buried_in: Place | None


@dataclass(frozen=True)
class WrongFortune(Fact):
    """All cards can still be banked, but the fortune to play for is lost."""

    topic = "wrong fortune"
    card: Card


# A setback is the first of the answer's next moves that the move gets in the way of.


@dataclass(frozen=True)
class PlaceTaken(Fact):
    """The answer puts another card where the move puts its own."""

    topic = "place taken"
    card: Card


@dataclass(frozen=True)
class CardCovered(Fact):
    """The answer moves the card that the move covers."""

    topic = "card covered"
    play: Placement


@dataclass(frozen=True)
class HostGone(Fact):
    """The answer leaves the card where it is, and builds on it."""

    topic = "host gone"
    host: Card
    guest: Card


@dataclass(frozen=True)
class OtherFill(Fact):
    """The move empties a pile too soon."""

    topic = "other fill"
    now: Card
    later: Card


@dataclass(frozen=True)
class OtherUse(Fact):
    """The answer leaves the card where it is, until it has a better move."""

    topic = "other use"
    play: Placement


Setback = PlaceTaken | CardCovered | HostGone | OtherFill | OtherUse
Fate = Impasse | WrongFortune | Setback


@dataclass(frozen=True)
class WayOut(Fact):
    """How the answer first moves the card that an impasse leaves homeless."""

    topic = "way out"
    play: Placement
    step: int


@dataclass(frozen=True)
class Crux(Fact):
    topic = "crux"
    play: Play  # the tempting one
    lure: Lure | None
    fate: Fate
    as_bad: tuple[Card, ...]  # it is proven that each of these loses in the same empty place
    way_out: WayOut | None
