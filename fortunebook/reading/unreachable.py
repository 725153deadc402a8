"""Positions that can be solved as they stand, although no play could reach them."""

from fortunebook.games.referee import Game
from fortunebook.reading.faults import Fault, Topic
from fortunebook.table import STOCK, WASTE, Position


def why_unreachable(game: Game, position: Position) -> Fault | None:
    """A narrow table is composed and not dealt, so it may hold anything."""
    if game.width:
        return None
    deal = game.lay_out(game.deck)
    for place in game.tableau:
        if any(game.never_built(position, place, dealt=len(deal[place]))):
            return Fault(Topic.PILE_TOO_LONG, game=game.name, places=(place,))
    outside = cards_outside(position)
    if outside > cards_outside(deal):
        return Fault(Topic.STOCK_TOO_LARGE, found=outside, wanted=cards_outside(deal))
    empty_piles = sum(not position[place] for place in game.tableau)
    if game.forced_fill and outside and empty_piles > 1:
        return Fault(Topic.PILES_UNFILLED)
    return None


def cards_outside(position: Position) -> int:
    """How many are in the stock and the waste."""
    return sum(len(position.piles.get(place, ())) for place in (STOCK, WASTE))
