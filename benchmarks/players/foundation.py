"""A fallible player of Fortune's Foundation, who never takes a move back.

The player imagines a bounded number of positions, always going on from the one that looks best,
then plays the first half of the most promising line and thinks again. A position looks good when
few cards are left, they lie in runs, the cards needed next are near the top, and places are free.
Every judgement is a little off. The weights and the lookahead vary from game to game, as among a
crowd of people: with one fixed lookahead, about half of the deals are always won or always lost.

Cards are banked at once under both rule sets, and fortunes are ignored. The game is lost when
every line is a dead end, or after PATIENCE looks in a row that find nothing better than before.

Advice is kept to like this. An opening is played first. No other card than those named waits in
the center or the cell. And until an aim is reached, a position looks worse for each card that
stands in its way.
"""

import heapq
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from benchmarks.players.advice import Advice
from fortunebook.cards import MAJORS, Card, aces
from fortunebook.games.definition import TABLETOP
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Position

LOOKAHEAD = (100, 12_000)  # drawn for each game, evenly on a logarithmic scale
PATIENCE = 3
# Cost of: a card left, a break in a run, a minor under a higher one of its suit, a card above one
# that is needed next, a place in use, the cell in use.
WEIGHTS = (1.0, 2.0, 1.0, 0.3, 3.0, 3.0)
WEIGHT_SPREAD = 0.5
NOISE = 3.0
PULL = 4.0  # the cost of a card in the way of an aim; the aim itself costs two

# A card is 16 * suit + rank, the majors being suit 4.
SUITS = "CSWPM"
SUIT_STEP = 16
MAJOR = 4 * SUIT_STEP  # the first of them
# What a card may lie on, other than a card. A place for one card has its own floor, FLOOR + place.
BANKED = 0
FLOOR = 100

# The places are the ten columns, the center and the cell.
CENTER = 10
CELL = 11
PLACES = 12
MOST_MOVES = PLACES * PLACES  # from one position
# The foundations are those of the four suits, then the two ends of the majors.
MAJORS_UP = 4
MAJORS_DOWN = 5

# A state is a row of bytes. state[card] is what the card lies on, state[TOP + place] is the top
# of a place, and state[NEXT + foundation] is the card that a foundation needs next.
# state[REACHED + aim] says that an aim has been reached.
TOP = 88
NEXT = 100
REACHED = 106
SIZE = 112
WORD = 8  # bytes; states are copied and hashed a word at a time
MEMORY = 1 << 17  # states; a newer one may push an older one out

Bytes = NDArray[np.int8]
Weights = NDArray[np.float64]


# An aim is a row of its kind and two numbers: a place twice, a card twice, or a run's two ends.
TO_EMPTY, TO_BANK, TO_GATHER = range(3)
NO_AIM = -1


class Told(NamedTuple):
    """Advice, in numbers."""

    aims: NDArray[np.int64]
    may_wait: NDArray[np.bool_]  # for each card
    waiting_aim: int  # once it is reached, any card may wait
    start: Bytes


def win_rate(
    game: Game, deal: Position, games: int, seed: int, advice: Advice | None = None
) -> float:
    """The share of that many games that the player wins."""
    first_cell = CENTER if game.rules == TABLETOP else CELL  # the places for one card start here
    told = _told(game, deal, advice or Advice(), first_cell)
    rng = np.random.default_rng(seed)
    # One draw from each equal slice of the range, so that no deal meets only sharp players.
    least, most = LOOKAHEAD
    lookaheads = least * (most / least) ** ((np.arange(games) + rng.random(games)) / games)
    return sum(_wins(told, first_cell, int(lookahead), rng) for lookahead in lookaheads) / games


def _told(game: Game, deal: Position, advice: Advice, first_cell: int) -> Told:
    """The start is the position after the opening, with the aims that were reached on the way."""
    columns = [game.places.index(place) for place in dict.fromkeys(advice.to_empty)]
    rows = [(TO_EMPTY, column, column) for column in columns]
    rows += [(TO_BANK, _number(card), _number(card)) for card in advice.to_bank]
    rows += [(TO_GATHER, _number(run[0]), _number(run[-1])) for run in advice.to_gather]
    aims = np.array(rows, np.int64).reshape(len(rows), 3)

    position = deal
    start = _encode(game, position, first_cell)
    for move in advice.opening:
        position = game.play(position, move)
        reached = start[REACHED:]
        start = _encode(game, position, first_cell)
        start[REACHED:] = reached
        _note_aims(start, aims)
    _bank(start)

    may_wait = np.zeros(TOP, np.bool_)
    may_wait[[_number(card) for card in advice.may_wait or ()]] = True
    waiting_aim = NO_AIM
    if advice.until_empty:
        waiting_aim = columns.index(game.places.index(advice.until_empty))
    return Told(aims, may_wait, waiting_aim, start)


def _number(card: Card) -> int:
    return SUIT_STEP * SUITS.index(card.suit) + card.rank


def _encode(game: Game, deal: Position, first_cell: int) -> Bytes:
    state = np.zeros(SIZE, np.int8)
    for place, name in enumerate(game.places):
        top = FLOOR + place if place >= first_cell else FLOOR
        for card in map(_number, deal[name]):
            state[card] = top
            top = card
        state[TOP + place] = top

    banked = set(map(_number, deal[FOUNDATION]))
    first_cards = [*aces(SUITS[:MAJORS_UP]), MAJORS[0], MAJORS[-1]]
    for foundation, card in enumerate(map(_number, first_cards)):
        while card in banked:
            card += -1 if foundation == MAJORS_DOWN else 1
        state[NEXT + foundation] = card
    return state


@njit(nogil=True, inline="always")
def _foundation_of(state: Bytes, card: int) -> int:
    """The only foundation that may need this card next."""
    if card == state[NEXT + MAJORS_DOWN]:
        return MAJORS_DOWN
    return min(card // SUIT_STEP, MAJORS_UP)


@njit(nogil=True, inline="always")
def _bank(state: Bytes) -> None:
    """Bank all that can be banked."""
    place = 0
    while place < PLACES:
        card = int(state[TOP + place])
        foundation = _foundation_of(state, card)
        is_blocked = card < MAJOR and place != CELL and state[TOP + CELL] < FLOOR
        if card == state[NEXT + foundation] and not is_blocked:
            state[TOP + place] = state[card]
            state[card] = BANKED
            state[NEXT + foundation] += -1 if foundation == MAJORS_DOWN else 1
            place = 0
        else:
            place += 1


@njit(nogil=True, inline="always")
def _fits(card: int, host: int, is_cell: bool) -> bool:
    if card >= FLOOR:
        return False
    return host >= FLOOR or (not is_cell and host in (card - 1, card + 1))


@njit(nogil=True, inline="always")
def _move_run(state: Bytes, source: int, target: int, is_cell: bool) -> None:
    """Move a card, and the rest of its run after it, unless one is banked on the way."""
    while _fits(state[TOP + source], state[TOP + target], is_cell):
        card = state[TOP + source]
        state[TOP + source] = state[card]
        state[card] = state[TOP + target]
        state[TOP + target] = card
        _bank(state)
        if state[TOP + target] != card:
            break


@njit(nogil=True, inline="always")
def _has_much_higher(minors: int, card: int) -> bool:
    """Whether a set of minors, a bit for each, has one of this suit two or more ranks higher."""
    rest_of_suit = 0xFFFF >> (card % SUIT_STEP)
    return ((minors >> card) & rest_of_suit) >> 2 != 0


@njit(nogil=True, inline="always")
def _cost(state: Bytes, weights: Weights) -> float:
    """How bad a position looks. Only a win costs nothing."""
    left = breaks = inverted = cover = used = 0
    for place in range(PLACES):
        card = int(state[TOP + place])
        depth = 0
        minors_above = 0
        if card < FLOOR:
            used += 1
        while card < FLOOR:
            under = int(state[card])
            if under < FLOOR and abs(under - card) != 1:
                breaks += 1
            if card < MAJOR:
                if _has_much_higher(minors_above, card):
                    inverted += 1
                minors_above |= 1 << card
            if card == state[NEXT + _foundation_of(state, card)]:
                cover += depth
            card = under
            depth += 1
        left += depth

    per_card, per_break, per_inverted, per_cover, per_place, for_cell = weights
    cost = per_card * left + per_break * breaks + per_inverted * inverted + per_cover * cover
    cost += per_place * used
    if state[TOP + CELL] < FLOOR:
        cost += for_cell
    return cost


@njit(nogil=True)
def _cards_on(state: Bytes, card: int) -> int:
    for place in range(PLACES):
        other = state[TOP + place]
        count = 0
        while other < FLOOR:
            if other == card:
                return count
            other = state[other]
            count += 1
    return 0


@njit(nogil=True)
def _in_the_way(state: Bytes, kind: int, first: int, last: int) -> int:
    """How many cards must go before an aim is reached."""
    count = 0
    if kind == TO_EMPTY:
        card = state[TOP + first]
        while card < FLOOR:
            card = state[card]
            count += 1
    elif kind == TO_BANK:
        if state[first] != BANKED:
            count = 1 + _cards_on(state, first)
    else:
        step = 1 if last > first else -1
        for host in range(first, last, step):
            card = host + step
            is_joined = state[card] == host or state[host] == card
            if not is_joined and state[card] != BANKED and state[host] != BANKED:
                count += 1 + _cards_on(state, card) + _cards_on(state, host)
    return count


@njit(nogil=True)
def _note_aims(state: Bytes, aims: NDArray[np.int64]) -> float:
    """Note the aims that are reached, and give the cost of the others."""
    cost = 0.0
    for aim in range(len(aims)):
        if not state[REACHED + aim]:
            cards = _in_the_way(state, aims[aim, 0], aims[aim, 1], aims[aim, 2])
            if cards:
                cost += PULL * (cards + 2)
            else:
                state[REACHED + aim] = True
    return cost


@njit(nogil=True, inline="always")
def _is_ruled_out(state: Bytes, told: Told, source: int, target: int) -> bool:
    if target < CENTER or state[TOP + target] < FLOOR or told.waiting_aim == NO_AIM:
        return False
    return not state[REACHED + told.waiting_aim] and not told.may_wait[state[TOP + source]]


@njit(nogil=True, inline="always")
def _is_new(words: NDArray[np.int64], row: int, seen: NDArray[np.int64]) -> bool:
    """Whether a state is not in memory, where it is then put."""
    key = 0
    for word in range(TOP // WORD):
        key = (key ^ (key >> 29) ^ words[row, word]) * 0x2545F4914F6CDD1D
    slot = (key >> 40) & (MEMORY - 1)
    was_seen = seen[slot] == key + 1
    seen[slot] = key + 1
    return not was_seen


@njit(nogil=True)
def _look_ahead(
    states: Bytes, first_cell: int, weights: Weights, told: Told, rng: np.random.Generator
) -> tuple[float, list[int]]:
    """The best line from states[0]: its cost, and the rows of the states along it.

    The line is empty if all lines are dead ends.
    """
    words = states.view(np.int64)
    seen = np.zeros(MEMORY, np.int64)
    parents = np.empty(len(states), np.int64)
    frontier = [(np.inf, 0)]  # a heap of costs and rows
    count = 1
    while frontier and frontier[0][0] > 0 and count < len(states) - 2 * MOST_MOVES:
        _, row = heapq.heappop(frontier)
        for source in range(PLACES):
            card = states[row, TOP + source]
            for target in range(PLACES):
                is_cell = target >= first_cell
                if target == source or not _fits(card, states[row, TOP + target], is_cell):
                    continue
                if _is_ruled_out(states[row], told, source, target):
                    continue
                for word in range(SIZE // WORD):
                    words[count, word] = words[row, word]
                state = states[count]
                _move_run(state, source, target, is_cell)
                if _is_new(words, count, seen):
                    cost = _cost(state, weights)
                    if cost > 0:  # a win is never misjudged
                        cost += _note_aims(state, told.aims) + NOISE * rng.random()
                    heapq.heappush(frontier, (cost, count))
                    parents[count] = row
                    count += 1

    cost, row = frontier[0] if frontier else (np.inf, 0)
    line = []
    while row:
        line.append(row)
        row = parents[row]
    return cost, line[::-1]


@njit(nogil=True)
def _wins(told: Told, first_cell: int, lookahead: int, rng: np.random.Generator) -> bool:
    """Plays one game."""
    weights = np.array([weight * rng.lognormal(0.0, WEIGHT_SPREAD) for weight in WEIGHTS])
    states = np.empty((lookahead + 2 * MOST_MOVES, SIZE), np.int8)
    states[0] = told.start
    best = np.inf
    stalled = 0
    while stalled < PATIENCE and _cost(states[0], weights) > 0:
        cost, line = _look_ahead(states, first_cell, weights, told, rng)
        if not line:
            break
        steps = len(line) if cost == 0 else (len(line) + 1) // 2
        states[0] = states[line[steps - 1]]
        if cost < best - NOISE:
            best = cost
            stalled = 0
        else:
            stalled += 1
    return _cost(states[0], weights) == 0
