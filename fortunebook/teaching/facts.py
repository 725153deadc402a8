"""What can be said about a solution, as small values that a test can check against the table.

A saved hint holds its fact under these topics and field names, so each keeps its meaning for good.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Move, Place, Position


@dataclass(frozen=True)
class Fact:
    topic: ClassVar[str]

    def cards(self) -> set[Card]:
        """Those that its sentence names."""
        return set(_cards_in(self))

    def to_json(self) -> dict[str, Any]:
        """Its fields. A fact inside it also has its topic."""
        return {name: _as_json(value) for name, value in vars(self).items()}


def _cards_in(value: object) -> Iterator[Card]:
    if isinstance(value, Card):
        yield value
    elif isinstance(value, Fact):
        yield from _cards_in(tuple(vars(value).values()))
    elif isinstance(value, tuple):
        for each in value:
            yield from _cards_in(each)


def _as_json(value: object) -> object:
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, Fact):
        return {"topic": value.topic, **value.to_json()}
    if isinstance(value, tuple):
        return [_as_json(each) for each in value]
    return value


# A move, as a player thinks of it


@dataclass(frozen=True)
class Bank(Fact):
    topic = "bank"
    card: Card


@dataclass(frozen=True)
class Turn(Fact):
    """It does not name the card, which may be hidden."""

    topic = "turn"


@dataclass(frozen=True)
class Build(Fact):
    topic = "build"
    card: Card
    host: Card


@dataclass(frozen=True)
class Park(Fact):
    """A move to an empty place."""

    topic = "park"
    card: Card
    place: Place


Play = Bank | Turn | Build | Park


def play_of(game: Game, position: Position, move: Move) -> Play:
    if move.target == FOUNDATION:
        return Bank(move.card)
    if move.source in game.face_down:
        return Turn()
    if host := position.top(move.target):
        return Build(move.card, host)
    return Park(move.card, move.target)


# What one phase of a solution achieves


@dataclass(frozen=True)
class Empty(Fact):
    topic = "empty"
    place: Place


@dataclass(frozen=True)
class BankTo(Fact):
    topic = "bank to"
    card: Card


@dataclass(frozen=True)
class DigOut(Fact):
    """A buried card is banked."""

    topic = "dig out"
    card: Card
    as_far_as: Card | None  # the last card to follow it onto its foundation at once


@dataclass(frozen=True)
class Finish(Fact):
    topic = "finish"
    dug_out: Card | None  # the first buried card to be banked


Goal = Empty | BankTo | DigOut | Finish


# What to aim for first


@dataclass(frozen=True)
class Emptying(Fact):
    topic = "emptying"
    place: Place
    card: Card  # the first to be moved there afterward
    uncovered: Card | None  # by that move


@dataclass(frozen=True)
class Digging(Fact):
    topic = "digging"
    card: Card
    place: Place
    depth: int  # how many cards lie on it
    banked: int  # in a row, starting with it


@dataclass(frozen=True)
class Gathering(Fact):
    """A run grows in one place, out of cards from several."""

    topic = "gathering"
    place: Place
    foot: Card
    top: Card


@dataclass(frozen=True)
class Waiting(Fact):
    topic = "waiting"
    first_place: Place  # of the first move that is not banking
    card: Card  # it has a move, which the opening does not make


@dataclass(frozen=True)
class Parking(Fact):
    topic = "parking"
    card: Card
    source: Place
    target: Place
    uncovered: Card


@dataclass(frozen=True)
class Starting(Fact):
    topic = "starting"
    play: Play
    place: Place  # that the card leaves
    uncovered: Card | None


@dataclass(frozen=True)
class Bridging(Fact):
    """The first move that is not banking takes a card of a face-up stock."""

    topic = "bridging"
    play: Play


@dataclass(frozen=True)
class Turning(Fact):
    """The solution starts with a turn, although the table has a move."""

    topic = "turning"


@dataclass(frozen=True)
class Saving(Fact):
    """A move that is there from the start is made much later."""

    topic = "saving"
    play: Play
    drawn: int  # how many cards have left the stock by then


@dataclass(frozen=True)
class Ordering(Fact):
    """The lower card could go on the upper one at once, but follows it to another pile."""

    topic = "ordering"
    upper: Card
    lower: Card


@dataclass(frozen=True)
class Hosting(Fact):
    topic = "hosting"
    card: Card
    place: Place
    from_waste: int  # how many cards go from the waste to this pile before the card leaves it


@dataclass(frozen=True)
class Aiming(Fact):
    """The goals of the first two phases."""

    topic = "aiming"
    first: Goal
    second: Goal | None


@dataclass(frozen=True)
class Placing(Fact):
    """The first numbered place that a card leaves."""

    topic = "placing"
    place: Place


@dataclass(frozen=True)
class Leaving(Fact):
    """The last numbered place to give up its first card."""

    topic = "leaving"
    place: Place


# Warnings, which the solver has proved


@dataclass(frozen=True)
class Trap(Fact):
    topic = "trap"
    play: Play
    after_moves: int  # of the solution, which the book shows with the hint


@dataclass(frozen=True)
class OnlyMove(Fact):
    topic = "only move"
    play: Play
    step: int


# Help in mid-game


@dataclass(frozen=True)
class Halfway(Fact):
    """How things stand after half of the phases."""

    topic = "mid-game"
    banked: tuple[Card, ...]  # the tops of the foundations, but for the cards that start them
    goals: tuple[Goal, ...]  # of the next two phases, or of the last


@dataclass(frozen=True)
class HalfTheStock(Fact):
    """How things stand when half of a hidden stock is gone."""

    topic = "mid-game"
    waste: int
    deepest_waste: int  # at any time
    saved: Card | None  # a card that has a move, and still lies where it was dealt


HintFact = (
    Emptying
    | Digging
    | Gathering
    | Waiting
    | Parking
    | Starting
    | Bridging
    | Turning
    | Saving
    | Ordering
    | Hosting
    | Aiming
    | Placing
    | Leaving
    | Trap
    | OnlyMove
    | Halfway
    | HalfTheStock
)
