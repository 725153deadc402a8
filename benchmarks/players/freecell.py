"""A fallible player of FreeCell, who never takes a move back.

The player follows a few lines of play for a few moves, makes the first half of the moves that lead
to the best position that it saw, and thinks again. A position looks good when few cards are left,
they lie in runs, no card lies over a lower one, the cards needed next are near the top, and cells
and columns are free. Every judgement is a little off. The weights, and the number and the length
of the lines, vary from game to game, as among a crowd of people.

A run moves as one where there is room, and a card that nothing could need is banked at once. The
game is lost when every move leads back to an earlier position, or after PATIENCE looks in a row
that find nothing better than before.

Advice is kept to like this. An opening is played first. No other card than those named waits in a
cell. And a position looks worse for each card in a column that is still to be emptied.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from benchmarks.players.advice import Advice
from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.table import CELL, FOUNDATION, Position

LINES = (2, 12)  # that it keeps in mind: the least and the most
FORESIGHT = (3, 8)  # moves
PATIENCE = 8
# Cost of: a card left, a break in a run, a card over a lower one, a card above one that is needed
# next, a cell in use, a column in use.
WEIGHTS = (1.0, 1.0, 1.0, 0.5, 2.0, 3.0)
WEIGHT_SPREAD = 0.4
NOISE = 2.0
PULL = 2.0  # the cost of a card in the way of an aim; the aim itself costs two

# A card is 4 * rank + suit, so the red ones are odd.
SUITS = "CDSH"
CARDS = 4 * 14

# A table has a row for each column, one for the cells, and one of notes. A row of cards starts with
# their number. The notes are the rank that each suit has reached, and which aims are reached.
COLUMNS = 8
CELLS = 8
NOTES = 9
BANK = NOTES  # as the target of a move
REACHED = 4
ROW = 20
MOST_MOVES = 64  # from one position
MEMORY = 1 << 12  # positions; a newer one may push an older one out
KEYS = np.random.default_rng(0).integers(1, 2**56, (CARDS, CARDS))  # for a card on another

Table = NDArray[np.int8]
Numbers = NDArray[np.int64]
Weights = NDArray[np.float64]

NO_AIM = -1


class Told(NamedTuple):
    """The rules and the advice, in numbers."""

    cells: int
    aims: Numbers  # the columns to empty
    may_wait: NDArray[np.bool_]  # for each card
    waiting_aim: int  # once it is reached, any card may wait
    start: Table


def win_rate(
    game: Game, deal: Position, games: int, seed: int, advice: Advice | None = None
) -> float:
    """The share of that many games that the player wins."""
    told = _told(game, deal, advice or Advice())
    rng = np.random.default_rng(seed)
    wins = 0
    # One skill from each equal slice of the range, so that no deal meets only sharp players.
    for skill in (np.arange(games) + rng.random(games)) / games:
        lines, foresight = (
            round(least * (most / least) ** skill) for least, most in (LINES, FORESIGHT)
        )
        wins += _wins(told, lines, foresight, rng)
    return wins / games


def _told(game: Game, deal: Position, advice: Advice) -> Told:
    """The start is the position after the opening, with the aims that were reached on the way."""
    columns = [game.tableau.index(place) for place in dict.fromkeys(advice.to_empty)]
    aims = np.array(columns, np.int64)

    table = np.zeros((NOTES + 1, ROW), np.int8)
    position = deal
    _lay_out(game, position, table)
    for move in advice.opening:
        position = game.play(position, move)
        _lay_out(game, position, table)
        _note_aims(table, aims)
    _bank_spare_cards(table)

    may_wait = np.zeros(CARDS, np.bool_)
    may_wait[[_number(card) for card in advice.may_wait or ()]] = True
    waiting_aim = NO_AIM
    if advice.until_empty:
        waiting_aim = columns.index(game.tableau.index(advice.until_empty))
    return Told(game.cells, aims, may_wait, waiting_aim, table)


def _number(card: Card) -> int:
    return 4 * card.rank + SUITS.index(card.suit)


def _lay_out(game: Game, position: Position, table: Table) -> None:
    for row, place in enumerate((*game.tableau, CELL)):
        cards = position[place]
        table[row, : len(cards) + 1] = len(cards), *map(_number, cards)
    for card in position[FOUNDATION]:
        table[NOTES, SUITS.index(card.suit)] = card.rank


@njit(nogil=True, inline="always")
def _fits(card: int, host: int) -> bool:
    return host // 4 == card // 4 + 1 and (host + card) % 2 == 1


@njit(nogil=True, inline="always")
def _is_due(table: Table, card: int) -> bool:
    return table[NOTES, card % 4] == card // 4 - 1


@njit(nogil=True)
def _move(table: Table, source: int, at: int, target: int) -> None:
    """Move the card at this index of its row. In a column, those on it go too."""
    height = table[source, 0]
    count = 1 if source == CELLS else height + 1 - at
    for card in table[source, at : at + count]:
        if target == BANK:
            table[NOTES, card % 4] += 1
        else:
            table[target, 0] += 1
            table[target, table[target, 0]] = card
    table[source, at] = table[source, height]
    table[source, 0] -= count


@njit(nogil=True)
def _bank_spare_cards(table: Table) -> None:
    """Bank Aces, twos, and any card whose two guests are banked."""
    row = 0
    while row <= CELLS:
        height = table[row, 0]
        following = row + 1
        for at in range(1 if row == CELLS else max(height, 1), height + 1):
            card = table[row, at]
            if _is_due(table, card):
                others = min(table[NOTES, (card + 1) % 4], table[NOTES, (card + 3) % 4])
                if card // 4 <= max(others + 1, 2):
                    _move(table, row, at, BANK)
                    following = 0
                    break
        row = following


@njit(nogil=True)
def _list_moves(table: Table, told: Told, moves: Numbers) -> int:
    """Write down each move as its source, its index there and its target. Gives their number."""
    free_cells = told.cells - table[CELLS, 0]
    spaces = space = 0
    for column in range(COLUMNS):
        if table[column, 0] == 0:
            spaces += 1
            space = column
    any_may_wait = told.waiting_aim == NO_AIM or table[NOTES, REACHED + told.waiting_aim]

    count = 0
    for source in range(CELLS + 1):
        height = table[source, 0]
        for at in range(height, 0, -1):
            card = table[source, at]
            length = 1 if source == CELLS else height + 1 - at
            if length > (free_cells + 1) * (spaces + 1):
                break
            ends_run = source == CELLS or at == 1 or not _fits(card, table[source, at - 1])
            for target in range(BANK + 1):
                if target == BANK:
                    is_legal = length == 1 and _is_due(table, card)
                elif target == CELLS:
                    is_legal = length == 1 and source != CELLS and free_cells > 0
                    is_legal = is_legal and (any_may_wait or told.may_wait[card])
                elif table[target, 0]:
                    is_legal = _fits(card, table[target, table[target, 0]])
                else:
                    is_legal = target == space and length <= (free_cells + 1) * spaces
                    is_legal = is_legal and (length == 1 or ends_run)
                if is_legal:
                    moves[count, 0], moves[count, 1], moves[count, 2] = source, at, target
                    count += 1
            if ends_run and source != CELLS:
                break
    return count


@njit(nogil=True)
def _look_at(table: Table, weights: Weights) -> tuple[float, int]:
    """How bad a position looks, and the key by which it is known again. A win costs nothing."""
    left = table[CELLS, 0]
    breaks = over_lower = cover = used = key = 0
    for at in range(1, table[CELLS, 0] + 1):
        key += KEYS[table[CELLS, at], 1]
    for column in range(COLUMNS):
        height = table[column, 0]
        left += height
        used += height > 0
        under, lowest = 0, CARDS
        for at in range(1, height + 1):
            card = table[column, at]
            key += KEYS[card, under]
            breaks += at > 1 and not _fits(card, under)
            over_lower += card // 4 > lowest
            if _is_due(table, card):
                cover += height - at
            under, lowest = card, min(lowest, card // 4)
    cost = weights[0] * left + weights[1] * breaks + weights[2] * over_lower + weights[3] * cover
    return cost + weights[4] * table[CELLS, 0] + weights[5] * used, key


@njit(nogil=True)
def _note_aims(table: Table, aims: Numbers) -> float:
    """Note the aims that are reached, and give the cost of the others."""
    cost = 0.0
    for aim in range(len(aims)):
        if not table[NOTES, REACHED + aim]:
            cards = table[aims[aim], 0]
            table[NOTES, REACHED + aim] = cards == 0
            cost += PULL * (cards + 2) if cards else 0.0
    return cost


@njit(nogil=True)
def _look_ahead(
    tables: Table,
    lines: int,
    foresight: int,
    weights: Weights,
    told: Told,
    played: Numbers,
    rng: np.random.Generator,
) -> tuple[float, list[int]]:
    """The best position that it sees from tables[0]: its cost, and the indices of the tables from
    there back to the first move. There are none if no move leads to a new position."""
    words = tables.reshape(len(tables), -1).view(np.int64)
    seen = played.copy()
    moves = np.empty((MOST_MOVES, 3), np.int64)
    parents = np.empty(len(tables), np.int64)
    costs = np.empty(len(tables))
    costs[0] = np.inf
    kept = np.zeros(1, np.int64)
    count, best = 1, 0
    for _ in range(foresight):
        first = count
        for parent in kept:
            for move in range(_list_moves(tables[parent], told, moves)):
                for word in range(words.shape[1]):
                    words[count, word] = words[parent, word]
                table = tables[count]
                _move(table, moves[move, 0], moves[move, 1], moves[move, 2])
                _bank_spare_cards(table)
                cost, key = _look_at(table, weights)
                if cost == 0:  # a win is never misjudged
                    return 0.0, [count]
                if seen[key % MEMORY] != key:
                    seen[key % MEMORY] = key
                    costs[count] = cost + _note_aims(table, told.aims) + NOISE * rng.random()
                    parents[count] = parent
                    if costs[count] < costs[best]:
                        best = count
                    count += 1
        kept = first + np.argsort(costs[first:count])[:lines]

    cost = costs[best]
    line = []
    while best:
        line.append(best)
        best = parents[best]
    return cost, line


@njit(nogil=True)
def _wins(told: Told, lines: int, foresight: int, rng: np.random.Generator) -> bool:
    """Plays one game."""
    weights = np.array([weight * rng.lognormal(0.0, WEIGHT_SPREAD) for weight in WEIGHTS])
    tables = np.empty((lines * foresight * MOST_MOVES, NOTES + 1, ROW), np.int8)
    tables[0] = told.start
    played = np.zeros(MEMORY, np.int64)
    best = np.inf
    stalled = 0
    while stalled < PATIENCE:
        cost, key = _look_at(tables[0], weights)
        if cost == 0:
            return True
        played[key % MEMORY] = key
        cost, line = _look_ahead(tables, lines, foresight, weights, told, played, rng)
        if not line:
            break
        tables[0] = tables[line[len(line) // 2]]
        stalled = 0 if cost < best else stalled + 1
        best = min(best, cost)
    return False
