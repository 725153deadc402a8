"""The naive twin of the study search. It tries every move that the referee allows.

It banks nothing by itself, and it merges only positions that differ in the order of their piles
or of their banking. It shares no code with the search.
"""

import heapq
from collections import deque
from dataclasses import dataclass
from functools import cache
from itertools import count

from fortunebook.games import get_game
from fortunebook.games.referee import Game
from fortunebook.table import CELL, CENTER, FOUNDATION, WASTE
from tests.helpers import positions


def destination(position, move):
    """A card to build on, or a kind of place. The center and the cell count as one."""
    if move.target in (CENTER, CELL):
        return CELL
    if move.target in (FOUNDATION, WASTE):
        return move.target
    return position.top(move.target) or "space"


@dataclass(frozen=True)
class Twin:
    game: Game
    without: tuple | None = None  # a card, and a destination that the player never gives it

    def moves(self, position):
        moves = self.game.legal_moves(position)
        if self.without is None or self.game.forced_move(position):
            return moves
        return [move for move in moves if (move.card, destination(position, move)) != self.without]

    def reachable(self, start):
        """Every position that can follow. The emptiest come first, so that a win shows early."""
        seen = {self.game.shape(start)}
        order = count()
        waiting = [(0, next(order), start)]
        while waiting:
            *_, position = heapq.heappop(waiting)
            yield position
            for move in self.moves(position):
                after = position.after(move)
                if (shape := self.game.shape(after)) not in seen:
                    seen.add(shape)
                    heapq.heappush(waiting, (self.game.cards_left(after), next(order), after))

    @cache  # noqa: B019 (there are few twins)
    def wins(self, position):
        return any(map(self.game.is_won, self.reachable(position)))

    def winners(self, position):
        """The cards that can move first and win."""
        found = set()
        for move in self.moves(position):
            if move.card not in found and self.wins(position.after(move)):
                found.add(move.card)
        return found

    def cost(self, position, move):
        """What a move adds to par."""
        is_free = move.target in (FOUNDATION, WASTE) or move == self.game.forced_move(position)
        return 0 if is_free else 1

    @cache  # noqa: B019 (there are few twins)
    def par(self, start):
        """Of the shortest win, by breadth-first search; or None if there is no win."""
        done = set()
        waiting = deque([(0, start)])
        while waiting:
            spent, position = waiting.popleft()
            if self.game.is_won(position):
                return spent
            if (shape := self.game.shape(position)) in done:
                continue
            done.add(shape)
            for move in self.moves(position):
                if self.cost(position, move):
                    waiting.append((spent + 1, position.after(move)))
                else:
                    waiting.appendleft((spent, position.after(move)))
        return None

    @cache  # noqa: B019 (there are few twins)
    def future(self, start):
        """Every move of every continuation, with the position before it."""
        return [(each, move) for each in self.reachable(start) for move in self.moves(each)]

    def moved(self, start):
        """The cards that some continuation moves, by themselves or in a run, or banks."""
        return {card for position, move in self.future(start) for card in position.carried(move)}

    def banked(self, start):
        """The cards that some continuation banks."""
        return {move.card for _, move in self.future(start) if move.target == FOUNDATION}


def on_the_table(game, position):
    return {card for place in game.places for card in position[place]}


def after_legal_moves(game, position, moves):
    """Raises IllegalMove if the referee refuses one."""
    for move in moves:
        position = game.play(position, move)
    return position


def under(position, card):
    """The cards that lie beneath one, the deepest first."""
    place = position.place_of(card)
    return () if place == CELL else position[place][: position[place].index(card)]


def is_due(game, position, card):
    """Whether a foundation has reached a card."""
    steps = (-1, 1) if card.is_major else (-1,)
    return any(card.shifted(step) not in on_the_table(game, position) for step in steps)


def host_of(game, position, move):
    """The card that a build lands on, or None for any other move."""
    return position.top(move.target) if move.target in game.tableau else None


def is_parking(position, move):
    """Whether a move, or a fill, goes to an empty pile, center or cell."""
    return move.target == CELL or (
        move.target not in (FOUNDATION, WASTE) and not position[move.target]
    )


def written(game, position):
    """For the message of a failure. Places are in the game's order, each with its top card last."""
    return " | ".join(" ".join(map(str, position[place])) for place in game.places)


def narrow(name, text, cells=None):
    """The game on a narrow table, and the position that `written` gives as this text."""
    whole = get_game(name, cells=cells)
    game = whole.with_width(text.count("|") + 1 - len(whole.other_places))
    return game, positions.written(game, text)
