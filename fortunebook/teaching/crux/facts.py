"""What a note can say of a tempting move."""

from dataclasses import dataclass

from fortunebook.cards import Card
from fortunebook.teaching.facts import Fact, Placement, Play
from fortunebook.teaching.lures import Lure
from fortunebook.teaching.obstacles import Obstacle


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
Reason = Obstacle | WrongFortune | Setback


@dataclass(frozen=True)
class WayOut(Fact):
    """How the answer first moves the card that the tempting move leaves with no home."""

    topic = "way out"
    play: Placement
    step: int


@dataclass(frozen=True)
class Crux(Fact):
    topic = "crux"
    play: Play  # the tempting one
    lure: Lure | None
    reasons: tuple[Reason, ...]  # why it fails
    as_bad: tuple[Card, ...]  # it is proven that each of these loses in the same empty place
    way_out: WayOut | None
