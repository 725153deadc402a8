"""What the hints say about a Foundation deal."""

from fortunebook.games import aims
from fortunebook.games.referee import Game
from fortunebook.table import CELL, CENTER, FOUNDATION, Move, Moves, Position


def first_aims(game: Game, deal: Position, solution: Moves, open_stock: bool) -> aims.Aims:
    yield from aims.on_an_open_table(game, deal, solution, temptations(game, deal))
    for step in aims.opening(game, deal, solution):
        _, (card, *_), source, target = step.actions[0]
        if target in (CENTER, CELL) and source in game.tableau and card in deal[source][1:]:
            under = deal[source][deal[source].index(card) - 1]
            yield (
                "parking",
                (
                    f"{card.tag} is in the way in column {source}. Let it wait in the {target}, so "
                    f"that you can get at {under.tag}."
                ),
            )
            return


def mid_game(game: Game, deal: Position, solution: Moves, open_stock: bool) -> str:
    return aims.halfway(game, deal, solution)


def temptations(game: Game, position: Position) -> list[Move]:
    """Moves that uncover a card to bank, then other builds. Mere parking tempts nobody."""

    def frees_a_card(move: Move) -> bool:
        after = position.after(move)
        card = after.top(move.source)
        return card is not None and not game.refusal(after, Move(card, move.source, FOUNDATION))

    moves = [move for move in game.legal_moves(position) if move.target != FOUNDATION]
    freeing = [move for move in moves if frees_a_card(move)]
    return freeing + [move for move in moves if position[move.target] and move not in freeing]
