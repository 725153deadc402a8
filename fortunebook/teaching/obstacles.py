"""Why a position is lost: what no play gets round, as a note on the crux gives it.

due    a card that a foundation has reached, be it exposed or buried
home   a card to be built on, or a foundation
"""

from dataclasses import dataclass
from itertools import combinations
from typing import assert_never

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.language import say
from fortunebook.table import FOUNDATION, Place, Position
from fortunebook.teaching.continuations import Continuations
from fortunebook.teaching.facts import Fact


@dataclass(frozen=True)
class Stuck(Fact):
    """A card never leaves a place such as the cell."""

    topic = "stuck"
    card: Card
    place: Place


@dataclass(frozen=True)
class NoSpace(Fact):
    """No column or pile can be emptied."""

    topic = "no space"


@dataclass(frozen=True)
class NoHome(Fact):
    """A card never finds a home, and a due card under it is never banked."""

    topic = "no home"
    card: Card
    place: Place
    buried: Card


Obstacle = Stuck | NoSpace | NoHome


def is_stuck(game: Game, card: Card, place: Place, future: Continuations) -> bool:
    """Whether a card that is parked in a place such as the cell never leaves it."""
    is_parked = place != FOUNDATION and place not in game.places_to_build
    return is_parked and card not in future.moved


def no_homes(game: Game, position: Position, place: Place, future: Continuations) -> list[NoHome]:
    """Each pair in a pile of a card with no home and a due card that it buries, top first."""
    top_first = position[place][::-1]
    return [
        NoHome(card, place, buried)
        for card, buried in combinations(top_first, 2)
        if card not in future.housed and buried not in future.banked
        if buried in game.due(position)
    ]


def in_words(game: Game, obstacle: Obstacle) -> str:
    match obstacle:
        case Stuck(card, place):
            return say("{Card} never leaves {place}.", card=card, place=game.place_name(place))
        case NoSpace():
            return say("No {pile} can be emptied after it.", pile=say(game.tableau_word))
        case NoHome(card, place, buried):
            return say(
                "Then {card} in {place} has no home to go to, so {buried} under it is never "
                "banked.",
                card=card,
                place=game.place_name(place),
                buried=buried,
            )
        case _:
            assert_never(obstacle)
