"""Ali Baba as a game of spaces.

With one deck, a card has one host, and a host one guest. Runs move whole, and the stock lies open.
So to bank or to build never shuts off another move, and the order in which one does it all makes
no difference. That leaves one kind of choice: which run gets a space.

to settle   to bank and build until only moves to a space are left
"""

from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Move, Position


def is_a_game_of_spaces(game: Game) -> bool:
    return game.decks == 1 and game.runs and game.free_stock


def settled(game: Game, position: Position) -> Position:
    while move := banking_or_build(game, position):
        position = position.after(move)
    return position


def banking_or_build(game: Game, position: Position) -> Move | None:
    for move in game.legal_moves(position):
        if move.target == FOUNDATION or position[move.target]:
            return move
    return None


def moves_to_a_space(game: Game, position: Position) -> list[Move]:
    """The moves to a space that uncover a card. Any other gains nothing."""
    spaces = [place for place in game.tableau if not position[place]]
    moves = []
    for place in game.tableau:
        run = game.movable(position, place)
        if spaces and len(run) < len(position[place]):
            moves.append(Move(run[0], place, spaces[0]))
    return moves
