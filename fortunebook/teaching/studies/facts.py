"""What the hints of a study say, and what its answer says of the key."""

from dataclasses import dataclass

from fortunebook.cards import Card
from fortunebook.teaching.facts import Fact, Play
from fortunebook.teaching.studies.points import Point
from fortunebook.teaching.studies.purposes import Purpose, RoomBack


@dataclass(frozen=True)
class HasTheme(Fact):
    topic = "theme"
    name: str | None  # None if it has none of its game's


@dataclass(frozen=True)
class Trap(Fact):
    """The most tempting try loses."""

    topic = "trap"
    play: Play
    after_moves: int  # of the solution, which the book shows with the hint


@dataclass(frozen=True)
class Key(Fact):
    topic = "key"
    card: Card


StudyHint = HasTheme | Trap | Key


@dataclass(frozen=True)
class Why(Fact):
    """Why the key works. A sentence is printed for each of these that it has."""

    topic = "why"
    purpose: Purpose | None
    room_back: RoomBack | None
    point: Point | None
