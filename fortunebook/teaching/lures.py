"""What makes a move look good to a person."""

from dataclasses import dataclass

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.table import CELL, FOUNDATION, STOCK, WASTE, Move, Place, Position
from fortunebook.teaching.facts import Fact, host_of

_NEAR = 3  # cards: so far under a move may a due card lie, and still draw the eye


@dataclass(frozen=True)
class FreesToBank(Fact):
    """The move uncovers a card that can be banked at once."""

    topic = "frees to bank"
    card: Card


@dataclass(frozen=True)
class FreesToBuild(Fact):
    """The move uncovers a card that can be built on another at once."""

    topic = "frees to build"
    card: Card
    host: Card


@dataclass(frozen=True)
class FreesPlace(Fact):
    topic = "frees a place"
    place: Place


@dataclass(frozen=True)
class NearsDue(Fact):
    """The move takes a card off a pile that holds one which a foundation has reached."""

    topic = "nears"
    card: Card


Lure = FreesToBank | FreesToBuild | FreesPlace | NearsDue
_POINTS = {FreesToBank: 4, FreesPlace: 4, FreesToBuild: 3, NearsDue: 2}


def lure_of(game: Game, position: Position, move: Move) -> Lure | None:
    if move.source == STOCK:
        return None
    after = position.after(move)
    left = after[move.source]
    if not left or move.source == CELL:
        is_a_gain = move.target == FOUNDATION or bool(host_of(position, move))
        return FreesPlace(move.source) if is_a_gain and move.source != WASTE else None
    due = [card for card in left[-_NEAR:] if card in game.due(after)]
    if left[-1] in due and not game.refusal(after, Move(left[-1], move.source, FOUNDATION)):
        return FreesToBank(left[-1])
    uncovered = game.movable(after, move.source)[0]
    tops = [after.top(place) for place in game.tableau if place not in (move.source, move.target)]
    for host in sorted(filter(None, tops), reverse=True):
        if game.goes_on(uncovered, host):
            return FreesToBuild(uncovered, host)
    return NearsDue(due[-1]) if due else None


def appeal(game: Game, position: Position, move: Move) -> int:
    """In points. Merely to park a card has none."""
    lure = lure_of(game, position, move)
    points = _POINTS[type(lure)] if lure else 0
    if move.target == FOUNDATION:
        return points + 3
    if move.target == WASTE:
        return points + 1
    return points + 2 if host_of(position, move) else points
