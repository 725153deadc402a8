"""Positions that can be solved as they stand, although no play could reach them."""

from fortunebook.games.referee import Game
from fortunebook.language import ENGLISH, speaking
from fortunebook.table import STOCK, WASTE, Place, Position


@speaking(ENGLISH)
def why_unreachable(game: Game, position: Position) -> str | None:
    """A narrow table is composed and not dealt, so it may hold anything."""
    if game.width:
        return None
    if place := overlong_pile(game, position):
        return f"{game.place_name(place)} has cards past those dealt that could not have been built"
    outside = cards_outside(position)
    dealt = cards_outside(game.lay_out(game.deck))
    if outside > dealt:
        return f"{outside} cards lie outside the piles, but the stock starts with {dealt}"
    empty_piles = sum(not position[place] for place in game.tableau)
    if game.forced_fill and outside and empty_piles > 1:
        return "empty piles would have been filled"
    return None


def overlong_pile(game: Game, position: Position) -> Place | None:
    """The first with cards past those dealt that could not have been built there."""
    deal = game.lay_out(game.deck)
    for place in game.tableau:
        if any(game.never_built(position, place, dealt=len(deal[place]))):
            return place
    return None


def cards_outside(position: Position) -> int:
    """How many are in the stock and the waste."""
    return sum(len(position.piles.get(place, ())) for place in (STOCK, WASTE))
