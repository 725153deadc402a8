"""Positions as the search for a shortest win takes them, and its wins as the referee's moves."""

from fortunebook.games.freecell import records
from fortunebook.games.freecell.coding import CARD, CODE, PLACES, next_banking
from fortunebook.games.referee import Game
from fortunebook.games.shortest.proving import Banking, Table, winning_line
from fortunebook.games.shortest.records import Proof
from fortunebook.table import CELL, FOUNDATION, Move, Moves, Position

_SUITS = len(records.SUITS)
_BANKING = {code: Banking(suit=code % _SUITS) for code in CARD}


def table_of(game: Game, position: Position) -> Table:
    floors = [records.NO_PLACE] * records.PLACES
    piles: list[list[int]] = [[] for _ in floors]
    for at, place in enumerate(game.tableau):
        floors[at] = records.COLUMN_FLOOR
        piles[at] = [CODE[card] for card in position[place]]
    for at in range(game.cells):
        floors[records.COLUMNS + at] = records.CELL_FLOOR
        piles[records.COLUMNS + at] = [CODE[card] for card in position[CELL][at : at + 1]]
    due = list(range(_SUITS))
    for card in position[FOUNDATION]:
        due[CODE[card] % _SUITS] += _SUITS
    return Table(floors, piles, _BANKING, counts_builds=True, due=due)


def moves_of(game: Game, position: Position, proof: Proof) -> Moves:
    moves = []
    before = None
    for state in winning_line(proof):
        if before:
            card = CARD[proof.piles[before.piles[state.source]].top]
            moves.append(Move(card, PLACES[state.source], PLACES[state.target]))
            position = position.after(moves[-1])
        banked = {card for card, code in CODE.items() if code < state.due[code % _SUITS]}
        while game.cards_left(position) > state.left:
            moves.append(next_banking(game, position, banked))
            position = position.after(moves[-1])
        before = state
    return tuple(moves)
