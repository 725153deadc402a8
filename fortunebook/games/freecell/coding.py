"""Positions as the kernels' boards, and a line of boards as the referee's moves."""

from fortunebook.cards import Card
from fortunebook.games.answers.notation import bankings
from fortunebook.games.answers.runs import single_moves
from fortunebook.games.freecell import records
from fortunebook.games.freecell.records import Board, Search
from fortunebook.games.freecell.rules import FreeCell
from fortunebook.games.referee import Game
from fortunebook.table import CELL, FOUNDATION, Move, Moves, Position

PLACES = (*FreeCell().tableau, *[CELL] * FreeCell().cells, FOUNDATION)
CODE = {card: 4 * (card.rank - 1) + records.SUITS.index(card.suit) for card in FreeCell.deck}
CARD = {code: card for card, code in CODE.items()}


def board_of(game: Game, position: Position) -> Board:
    parked = position[CELL]
    piles = {at: position[place] for at, place in enumerate(game.tableau)}
    piles |= {records.COLUMNS + at: parked[at : at + 1] for at in range(game.cells)}
    tops = [records.NO_PLACE] * records.PLACES
    under = [records.BANKED] * records.DEALT
    for at, pile in piles.items():
        tops[at] = records.CELL_FLOOR if PLACES[at] == CELL else records.COLUMN_FLOOR
        for card in pile:
            under[CODE[card]] = tops[at]
            tops[at] = CODE[card]
    return Board(under=tuple(under), top=tuple(tops))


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
            move = next_banking(game, position, cards)
            written.append(move)
            position = position.after(move)
            cards.remove(move.card)
    return tuple(written)


def next_banking(game: Game, position: Position, cards: set[Card]) -> Move:
    return min(move for move in bankings(game, position) if move.card in cards)


def named(move: records.CodedMove) -> Move:
    return Move(CARD[move.card], PLACES[move.source], PLACES[move.target])
