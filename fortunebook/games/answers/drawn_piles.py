"""What the diagram after a step draws as piles. A stock and a waste are listed instead."""

from itertools import chain

from fortunebook.games import get_drawing
from fortunebook.games.answers.answer_words import short_name
from fortunebook.games.referee import Game
from fortunebook.table import CELL, Pile, Place, Position

LabeledPile = tuple[str, Pile]


def drawn_places(game: Game) -> list[Place]:
    """The places that are drawn, from left to right."""
    places = list(chain.from_iterable(get_drawing(game).rows_of_places(game)))
    if game.face_down or game.free_stock:
        return places
    return places + [place for place in game.other_places if place not in places]


def drawn_piles(game: Game, position: Position) -> list[LabeledPile]:
    """The cards of those places, under their labels. Each cell is a pile of its own."""
    piles: list[LabeledPile] = []
    for place in drawn_places(game):
        label, pile = short_name(place), position[place]
        if place == CELL:
            piles += [(label, pile[at : at + 1]) for at in range(game.cells)]
        else:
            piles.append((label, pile))
    return piles
