"""What a judge has been told. Each player says how it keeps to that."""

from dataclasses import dataclass, field

from fortunebook.cards import Card
from fortunebook.table import Moves, Pile, Place


@dataclass
class Advice:
    opening: Moves = ()  # to be played first

    # Aims, each to be worked toward until it is reached
    to_empty: list[Place] = field(default_factory=list)
    to_bank: list[Card] = field(default_factory=list)
    to_gather: list[Pile] = field(default_factory=list)  # runs, each from its foot

    # Only these cards may wait in an empty place, until a column is empty or so many are drawn
    may_wait: set[Card] | None = None
    until_empty: Place | None = None
    until_drawn: int | None = None

    # The cards that get the first spaces, in order; and those that do not get the one after
    spaces_to: list[Card] = field(default_factory=list)
    next_space_not_to: set[Card] = field(default_factory=set)

    # Cards that are built as soon as they can be; and only once the host is on its own host
    built_at_once: set[Card] = field(default_factory=set)
    built_later: set[Card] = field(default_factory=set)
    # A card stays in its pile until its cue has been seen and its filler is on top of the waste
    filler_for: dict[Card, Card] = field(default_factory=dict)
    cue_for: dict[Card, Card] = field(default_factory=dict)
