"""Positions as the kernels take them, and their wins as the referee's moves."""

from fortunebook.cards import Card
from fortunebook.games.answers.runs import single_moves
from fortunebook.games.freecell import records
from fortunebook.games.freecell.records import Board, Search
from fortunebook.games.freecell.rules import FreeCell
from fortunebook.games.referee import Game
from fortunebook.games.shortest import proving
from fortunebook.games.shortest.proving import Banking, Table
from fortunebook.games.shortest.records import Proof
from fortunebook.table import CELL, FOUNDATION, Move, Moves, Position

PLACES = (*FreeCell().tableau, *[CELL] * FreeCell().cells, FOUNDATION)
CODE = {card: 4 * (card.rank - 1) + records.SUITS.index(card.suit) for card in FreeCell.deck}
CARD = {code: card for card, code in CODE.items()}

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


def board_of(game: Game, position: Position) -> Board:
    return Board(**table_of(game, position).linked(records.DEALT, records.BANKED))


def winning_line(search: Search) -> list[Board]:
    """The boards from the start to the win. They last until this thread's next search."""
    boards = (Board * search.frontier.count).from_address(search.frontier.states)
    line = [search.won]
    while line[-1] != 0:
        line.append(boards[line[-1]].parent)
    return [boards[index] for index in reversed(line)]


def solution_of(game: Game, position: Position, search: Search) -> Moves:
    """Every move of one card in the win that a search from this position found."""
    boards = winning_line(search)
    written: list[Move] = []
    banked = set(position[FOUNDATION])
    for board in boards:
        if board is not boards[0] and board.move.target != records.BANK:
            for move in single_moves(game, position, named(board.move)):
                written.append(move)
                position = position.after(move)
        cards = {card for card in CODE.keys() - banked if board.banked >> CODE[card] & 1}
        banked |= cards
        while cards:
            move = _next_banking(game, position, cards)
            written.append(move)
            position = position.after(move)
            cards.remove(move.card)
    return tuple(written)


def shortest_solution_of(game: Game, position: Position, proof: Proof) -> Moves:
    """Every move of one card in the win that a proof found."""
    moves = []
    before = None
    for state in proving.winning_line(proof):
        if before:
            card = CARD[proof.piles[before.piles[state.source]].top]
            moves.append(Move(card, PLACES[state.source], PLACES[state.target]))
            position = position.after(moves[-1])
        banked = {card for card, code in CODE.items() if code < state.due[code % _SUITS]}
        while game.cards_left(position) > state.left:
            moves.append(_next_banking(game, position, banked))
            position = position.after(moves[-1])
        before = state
    return tuple(moves)


def _next_banking(game: Game, position: Position, cards: set[Card]) -> Move:
    return min(move for move in game.bankings(position) if move.card in cards)


def named(move: records.CodedMove) -> Move:
    return Move(CARD[move.card], PLACES[move.source], PLACES[move.target])
