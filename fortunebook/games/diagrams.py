"""A picture of a table, as plain data: spots in bands. A page or a screen draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.answers.answer_words import CELLS, short_name
from fortunebook.games.referee import Game
from fortunebook.language import say
from fortunebook.table import CELL, FOUNDATION, Pile, Place, Position

LEAST_STUDY_WIDTH = 7  # in cards, so that those of a narrow table are not huge
_AFTER_THE_TABLEAU = 0.3  # a gap, in card widths
FORTUNE: Place = "fortune"  # in a diagram only: the last major is set to one side


class Spot(NamedTuple):
    """A place in a diagram. `x` and `span` count card widths."""

    x: float
    cards: Sequence[Card | None] = ()  # buried first; None is a card whose face does not matter
    label: str = ""  # above it
    span: int = 1  # the width that its label is centered over
    note: str = ""  # inside it, if it is empty or face down
    face_down: bool = False
    across: bool = False  # it lies sideways, on top of other spots
    is_arrow: bool = False  # it is no place, but leads from the one before it to the next
    short_label: str = ""  # shown if the label is too wide
    short_note: str = ""  # shown if the note is too wide
    spoken: str = ""  # read aloud in place of its label or note
    # These tell a picture that moves where its cards may go.
    place: Place = ""  # which it shows, or is a part of
    is_squared: bool = False  # its top card hides any others
    starts_with: Card | None = None  # of a foundation that is not like the others


def centered_piles(position: Position, places: Sequence[Place], width: float) -> list[Spot]:
    """These places side by side, in the middle of a diagram that is `width` cards wide."""
    return side_by_side(position, places, x=(width - len(places)) / 2)


def side_by_side(position: Position, places: Sequence[Place], x: float) -> list[Spot]:
    """These places under their labels, from `x` to the right."""
    return [
        Spot(x + at, position[place], label=short_name(place), place=place)
        for at, place in enumerate(places)
    ]


def is_spread_out(game: Game, position: Position, place: Place) -> bool:
    """Whether several cards lie there that may be played in any order."""
    return place not in game.tableau and len(game.movable(position, place)) > 1


def spread_out(cards: Pile, x: float, label: str, room: int, place: Place = "") -> list[Spot]:
    """Cards side by side under one label, in `room` spots. Any that are left over are empty."""
    first, *others = (
        Spot(x + at, cards[at : at + 1], place=place, is_squared=True) for at in range(room)
    )
    return [first._replace(label=label, span=room), *others]


def cells(game: Game, position: Position, x: float) -> list[Spot]:
    """A spot for each cell, with its card or empty."""
    if not game.cells:
        return []
    label = say(CELLS) if game.cells > 1 else short_name(CELL)
    spots = spread_out(position[CELL], x, label, room=game.cells, place=CELL)
    return [spot._replace(spoken=short_name(CELL)) for spot in spots]


def foundations(game: Game, position: Position, x: float, note: str = "") -> list[Spot]:
    """The top card of each foundation. The `note` stands in each that is not yet begun."""
    tops = game.foundation_tops(position)
    count = len(game.suits) * game.decks
    spots = spread_out(tops, x, say("foundations"), room=count, place=FOUNDATION)
    return [spot._replace(note=note) for spot in spots]


class Band(NamedTuple):
    """Spots side by side. Piles of several cards are fanned downward."""

    spots: Sequence[Spot]
    row_labels: str = ""  # a letter beside each row of the fans
    spare: bool = False  # it is the same in every deal, so a small diagram may leave it out
    low: bool = False  # stubs of cards, with no pips, will do


class Diagram(NamedTuple):
    width: float  # in cards
    bands: Sequence[Band]
    captions: bool = False  # leave room on every card for a major's numeral and name
    stubby: bool = False  # where height is short, its cards get stubby before they get narrow
    marked: Card | None = None  # it has a heavy outline
    description: str = ""  # is read aloud in place of its cards


def without_foundations(game: Game, position: Position) -> Diagram:
    """The cards that are left on a narrow table, face up, in one row of places."""
    spots = side_by_side(position, game.tableau, x=0)
    for place in game.other_places:
        x = len(spots) + _AFTER_THE_TABLEAU
        if place == CELL:
            spots += cells(game, position, x)
        elif is_spread_out(game, position, place):
            spots += spread_out(position[place], x, short_name(place), len(position[place]))
        else:
            spots += side_by_side(position, [place], x)
    return Diagram(len(spots) + _AFTER_THE_TABLEAU, [Band(spots, low=True)])
