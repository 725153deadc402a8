"""What the hints say about a Foundation deal."""

from fortunebook.games.referee import Game
from fortunebook.table import CELL, CENTER, FOUNDATION, Move, Moves, Position


def nudges(game: Game, deal: Position, solution: Moves) -> tuple[str, str]:
    """Which column to clear first; and which cards to dig for and to set aside on the way."""
    emptied = (move.source for now, move in deal.through(solution) if len(now[move.source]) == 1)
    cleared = next(place for place in emptied if place in game.tableau)
    first = f"Clear column {cleared} first."

    choices = [at for at, move in enumerate(solution) if move.target != FOUNDATION]
    dug = next(move for move in solution[min(choices, default=0) :] if move.target == FOUNDATION)
    second = f"The first card to dig out and bank is {dug.card.tag}."
    if parked := next((move for move in solution if move.target in (CENTER, CELL)), None):
        second += f" The first to wait in the {parked.target} is {parked.card.tag}."
    return first, second


def temptations(game: Game, position: Position) -> list[Move]:
    """Moves that uncover a card to bank, then other builds. Mere parking tempts nobody."""

    def frees_a_card(move: Move) -> bool:
        after = position.after(move)
        card = after.top(move.source)
        return card is not None and not game.refusal(after, Move(card, move.source, FOUNDATION))

    moves = [move for move in game.legal_moves(position) if move.target != FOUNDATION]
    freeing = [move for move in moves if frees_a_card(move)]
    return freeing + [move for move in moves if position[move.target] and move not in freeing]
