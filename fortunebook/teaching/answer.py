"""A solution with all that hints and notes are read from."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.notation import Step, steps
from fortunebook.games.referee import Game
from fortunebook.table import Move, Moves, Position


class Crossroads(NamedTuple):
    """The start of a step at which the player has a choice."""

    step: int  # its number
    at: int  # the index of its first move in the solution
    position: Position
    move: Move  # that the answer makes
    others: list[Move]  # that are legal


@dataclass(frozen=True)
class Answer:
    game: Game
    start: Position
    solution: Moves
    open_stock: bool  # the page shows the stock
    is_shortest: bool = False  # that is proven

    @cached_property
    def steps(self) -> list[Step]:
        return steps(self.game, self.start, self.solution)

    @cached_property
    def played(self) -> list[tuple[Position, Move]]:
        """Each move, with the position before it."""
        return list(self.start.through(self.solution))

    @cached_property
    def crossroads(self) -> list[Crossroads]:
        found = []
        for step in self.steps:
            position, move = self.played[step.first_move]
            if not self.game.forced_move(position):
                others = [other for other in self.game.legal_moves(position) if other != move]
                if others:
                    found.append(Crossroads(step.number, step.first_move, position, move, others))
        return found

    @property
    def hidden(self) -> set[Card]:
        """The cards that the puzzle's page does not show, and so no hint may."""
        if self.open_stock:
            return set()
        return {card for place in self.game.face_down for card in self.start[place]}

    def moves_in(self, count: int) -> int:
        """How many moves the first so many steps have."""
        return self.steps[count].first_move if count < len(self.steps) else len(self.solution)
