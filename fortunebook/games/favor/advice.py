"""What the hints say about a Favor deal."""

from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, WASTE, Move, Moves, Position

_PILES_NAMED = 4


def nudges(game: Game, deal: Position, solution: Moves) -> tuple[str, str]:
    """Which pile to empty first, and which move to save; then the next piles, and what the saved
    move is for."""
    played = list(deal.through(solution))
    fills = [(at, move) for at, (now, move) in enumerate(played) if move == game.forced_move(now)]
    piles = [move.target for _, move in fills[:_PILES_NAMED]]
    names = [f"{pile} again" if pile in piles[:at] else pile for at, pile in enumerate(piles)]
    opening = fills[0][1]
    wait = f", but not until {opening.card.tag} is on the waste" if opening.source == WASTE else ""
    first = f"Empty pile {piles[0]} first{wait}."
    second = f"The first piles to empty are {', '.join(names[:-1])}, then {names[-1]}."
    for at, (position, move) in enumerate(played):
        tempting = temptations(game, position) if move.target == WASTE else []
        if saved := next((each for each in tempting if len(position[each.source]) == 1), None):
            first += f" Do not hurry to move {saved.card.tag}."
            spent = next(
                later for later in range(at, len(solution)) if solution[later].card == saved.card
            )
            if fill := dict(fills).get(spent + 1):
                second += f" Move {saved.card.tag} only when {fill.card.tag} would fill its pile."
            break
    return first, second


def temptations(game: Game, position: Position) -> list[Move]:
    """Banking, then building. Turning a card tempts nobody who has a move."""
    moves = [move for move in game.legal_moves(position) if move.target != WASTE]
    return sorted(moves, key=lambda move: move.target != FOUNDATION)
