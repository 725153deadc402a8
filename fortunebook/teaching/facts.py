"""What can be said about a solution, as small values that a test can check against the table.

A saved hint or note holds its fact under a topic and field names. Each keeps its meaning for good,
and so a new kind of fact takes a topic that docs/formats.md does not list.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar, dataclass_transform, get_args

from fortunebook.cards import CARDS, Card
from fortunebook.games.referee import Game
from fortunebook.table import CELL, FOUNDATION, WASTE, Move, Place, Position

_KINDS: dict[str, Any] = {}  # the subclasses of Fact, by topic


@dataclass_transform(frozen_default=True)
class Fact:
    """Each subclass is a frozen dataclass, with a topic of its own."""

    topic: ClassVar[str]

    def __init_subclass__(cls) -> None:
        assert cls.topic not in _KINDS
        _KINDS[cls.topic] = dataclass(frozen=True)(cls)

    def cards(self) -> set[Card]:
        """The cards that the fact's sentence names."""
        return set(_cards_in(self))

    def to_json(self) -> dict[str, Any]:
        """The fact's fields, as JSON. A fact inside it also has its topic."""
        return {name: _as_json(value) for name, value in vars(self).items()}

    def with_topic(self) -> dict[str, Any]:
        """The fact as JSON with its topic, for where it may be of several kinds."""
        return {"topic": self.topic, **self.to_json()}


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
        return value.with_topic()
    if isinstance(value, tuple):
        return [_as_json(each) for each in value]
    return value


def fact_from_json(saved: Mapping[str, Any] | None, topic: str | None = None) -> Any:
    """The fact that `to_json` wrote under this topic, or that `with_topic` wrote."""
    assert saved is not None
    kind = _KINDS[topic or saved["topic"]]
    return kind(*(_from_json(saved[field.name], field.type) for field in fields(kind)))


def _from_json(value: Any, annotation: Any) -> Any:
    if isinstance(value, dict):
        return fact_from_json(value)
    if isinstance(value, list):
        return tuple(_from_json(each, annotation) for each in value)
    is_a_card = isinstance(value, str) and Card in (annotation, *get_args(annotation))
    return CARDS[value] if is_a_card else value


# A move, as a player thinks of it


class Bank(Fact):
    topic = "bank"
    card: Card


class Turn(Fact):
    """A turn of the stock. It does not name the card, which may be hidden."""

    topic = "turn"


class Build(Fact):
    topic = "build"
    card: Card
    host: Card


class Park(Fact):
    """A move to an empty place."""

    topic = "park"
    card: Card
    place: Place


Placement = Bank | Build | Park
Play = Placement | Turn


def host_of(position: Position, move: Move) -> Card | None:
    """The card that a move builds on. In the cells, cards lie side by side."""
    return None if move.target in (FOUNDATION, WASTE, CELL) else position.top(move.target)


def play_of(game: Game, position: Position, move: Move) -> Play:
    if move.target == FOUNDATION:
        return Bank(move.card)
    if move.source in game.face_down:
        return Turn()
    if host := host_of(position, move):
        return Build(move.card, host)
    return Park(move.card, move.target)


# What one phase of a solution achieves


class Empty(Fact):
    topic = "empty"
    place: Place
    first: Place | None = None  # which a hint aims to empty, and the phase empties on its way


class BankTo(Fact):
    topic = "bank to"
    card: Card


class DigOut(Fact):
    """A buried card is banked."""

    topic = "dig out"
    card: Card


class Finish(Fact):
    topic = "finish"
    dug_out: Card | None  # the first buried card to be banked


Goal = Empty | BankTo | DigOut | Finish
