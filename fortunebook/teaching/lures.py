"""How good a move looks to a person."""

from fortunebook.games.referee import Game
from fortunebook.table import CELL, FOUNDATION, STOCK, WASTE, Move, Position
from fortunebook.teaching.facts import host_of

_NEAR = 3  # cards: so far under a move may a due card lie, and still draw the eye

# In points
_FOR_BANKING = 3
_FOR_BUILDING = 2
_FOR_TURNING = 1
_FOR_FREEING_A_PLACE = 4
_FOR_FREEING_A_CARD_TO_BANK = 4
_FOR_FREEING_A_CARD_TO_BUILD = 3
_FOR_NEARING_A_DUE_CARD = 2


def appeal(game: Game, position: Position, move: Move) -> int:
    """How tempting a move is, in points. Merely to park a card has none."""
    points = _for_what_it_frees(game, position, move)
    if move.target == FOUNDATION:
        return points + _FOR_BANKING
    if move.target == WASTE:
        return points + _FOR_TURNING
    return points + _FOR_BUILDING if host_of(position, move) else points


def _for_what_it_frees(game: Game, position: Position, move: Move) -> int:
    if move.source == STOCK:
        return 0
    after = position.after(move)
    left = after[move.source]
    if not left or move.source == CELL:
        is_a_gain = move.target == FOUNDATION or bool(host_of(position, move))
        return _FOR_FREEING_A_PLACE if is_a_gain and move.source != WASTE else 0
    due = [card for card in left[-_NEAR:] if card in game.due(after)]
    if left[-1] in due and not game.refusal(after, Move(left[-1], move.source, FOUNDATION)):
        return _FOR_FREEING_A_CARD_TO_BANK
    uncovered = game.movable(after, move.source)[0]
    tops = [after.top(place) for place in game.tableau if place not in (move.source, move.target)]
    if any(game.goes_on(uncovered, host) for host in tops if host):
        return _FOR_FREEING_A_CARD_TO_BUILD
    return _FOR_NEARING_A_DUE_CARD if due else 0
