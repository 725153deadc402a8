"""One move as a player wrote it, in one position: what it can mean, and why it is illegal."""

from enum import Enum, auto
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.games.refusals import Refusal
from fortunebook.reading.move_grammar import ALL, Stated
from fortunebook.table import FOUNDATION, Move, Place, Position


class Obstacle(Enum):
    """What stops a stated move, where the referee has no refusal to give.

    Beside each is the `card` or `place` that comes with it.
    """

    NOTHING_TO_BANK = auto()
    NO_SUCH_PILE = auto()  # the number that was given as its source
    EMPTY_SOURCE = auto()  # that place
    HOST_NOT_EXPOSED = auto()  # the card that it should go on
    RULED_OUT = auto()  # it is legal here, but no reading of the earlier moves allows it
    BANKED_EARLIER = auto()  # a card that it names, and that the earlier moves need banked


class Blocked(NamedTuple):
    obstacle: Obstacle
    card: Card | None = None
    place: Place | None = None


WhyIllegal = Refusal | Blocked


def meanings(game: Game, position: Position, stated: Stated) -> list[Move]:
    """The moves, legal or not, that fill in the card, the source or the place of a host.

    With a 7H in piles 1 and 2, and 8H exposed in pile 3, "7H on 8H" has two meanings.
    """
    card = stated.card
    if card is None and stated.source in game.places:
        card = position.top(stated.source)
    if card is None:
        return []

    sources = [stated.source] if stated.source else position.places_of(card)
    if not sources:
        sources = [FOUNDATION]  # the referee will say that the card is banked

    if isinstance(stated.target, Card):
        targets = [place for place in game.places if position.top(place) == stated.target]
    else:
        targets = [stated.target]
    return [Move(card, source, target) for source in sources for target in targets]


def why_illegal(game: Game, position: Position, stated: Stated) -> WhyIllegal:
    """Why a stated move, which no reading could make, is illegal in this position."""
    if stated.source == ALL:
        return Blocked(Obstacle.NOTHING_TO_BANK)
    if moves := meanings(game, position, stated):
        return game.refusal(position, moves[0]) or Blocked(Obstacle.RULED_OUT)
    if stated.card is None:
        source = stated.source
        if source and source.isdecimal() and source not in game.tableau:
            return Blocked(Obstacle.NO_SUCH_PILE, place=source)
        if source not in game.places or not position[source]:
            return Blocked(Obstacle.EMPTY_SOURCE, place=source)
    assert isinstance(stated.target, Card)
    return Blocked(Obstacle.HOST_NOT_EXPOSED, card=stated.target)
