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

    # A dealt card stays in its pile until so many cards have left the stock
    kept_until: dict[Place, int] = field(default_factory=dict)
