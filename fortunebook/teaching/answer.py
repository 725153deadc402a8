"""A solution with all that hints are read from."""

from dataclasses import dataclass

from fortunebook.cards import Card
from fortunebook.games.notation import Step, steps
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Move, Moves, Position
from fortunebook.teaching.phases import Phase, phases

_LEAST_OPENING = 4  # steps
_MOST_OPENING = 14


@dataclass(frozen=True)
class Answer:
    game: Game
    start: Position
    solution: Moves
    open_stock: bool  # the page shows the stock
    steps: list[Step]
    phases: list[Phase]

    @classmethod
    def of(cls, game: Game, start: Position, solution: Moves, open_stock: bool) -> "Answer":
        found = steps(game, start, solution)
        return cls(game, start, solution, open_stock, found, phases(game, start, found))

    @property
    def opening(self) -> list[Step]:
        """The steps in which a first aim is reached: two fifths of them, within bounds."""
        count = max(_LEAST_OPENING, min(2 * len(self.steps) // 5, _MOST_OPENING))
        return self.steps[:count]

    @property
    def hidden(self) -> set[Card]:
        """The cards that the puzzle's page does not show, and so no hint may."""
        if self.open_stock:
            return set()
        return {card for place in self.game.face_down for card in self.start[place]}

    @property
    def has_a_middle(self) -> bool:
        """A landmark for mid-game: the start of a later phase, or half of a hidden stock."""
        return len(self.phases) > 1 or bool(self.hidden)

    def played(self) -> list[tuple[Position, Move]]:
        """Each move, with the position before it."""
        return list(self.start.through(self.solution))

    def position_before(self, step: Step) -> Position:
        return self.steps[step.number - 2].position if step.number > 1 else self.start

    def first_choice(self) -> tuple[Position, Move]:
        """The first move that is not banking, or else the very first, and the position before."""
        for position, move in self.start.through(self.solution):
            if move.target != FOUNDATION:
                return position, move
        return self.start, self.solution[0]
