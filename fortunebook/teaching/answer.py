"""A solution with all that hints and notes are read from."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.answers.notation import Step, steps
from fortunebook.games.answers.supermoves import as_one_move, supermoves_in
from fortunebook.games.referee import Game
from fortunebook.table import FOUNDATION, Move, Moves, Place, Position
from fortunebook.teaching.facts import host_of


class Choice(NamedTuple):
    """The start of a step at which the player has a choice."""

    step: int  # its number
    at: int  # the index of its first move in the solution
    position: Position
    move: Move  # that the answer makes
    others: list[Move]  # that are legal


class Offer(NamedTuple):
    """A legal move, whether or not the answer makes it."""

    at: int  # the index of the answer's own move
    move: Move


class Emptied(NamedTuple):
    at: int  # the index of the move that first does it
    place: Place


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
    def supermoves(self) -> dict[int, Moves]:
        """The solution's supermoves, by the index of their first moves."""
        return supermoves_in(self.game, self.start, self.solution)

    @cached_property
    def as_printed(self) -> dict[int, tuple[Position, Move]]:
        """`played` by index, with each supermove as one move at the index of its first."""
        found = dict(enumerate(self.played))
        for at, moves in self.supermoves.items():
            position, _ = found[at]
            found[at] = position, as_one_move(moves)
            for later in range(at + 1, at + len(moves)):
                del found[later]
        return found

    @cached_property
    def choices(self) -> list[Choice]:
        found = []
        for step in self.steps:
            position, move = self.played[step.first_move]
            if not self.game.forced_move(position):
                others = [other for other in self.game.legal_moves(position) if other != move]
                if others:
                    found.append(Choice(step.number, step.first_move, position, move, others))
        return found

    @cached_property
    def offers(self) -> dict[Card, list[Offer]]:
        """For each card, all its chances to be banked or built, in their order."""
        found = defaultdict(list)
        for at, (position, _) in enumerate(self.played):
            for move in self.game.legal_moves(position):
                if move.target == FOUNDATION or host_of(position, move):
                    found[move.card].append(Offer(at, move))
        return dict(found)

    @cached_property
    def emptied(self) -> list[Emptied]:
        """The numbered places that start with cards, in the order of their emptying."""
        first_at: dict[Place, int] = {}
        for at, (position, move) in enumerate(self.played):
            is_dealt = move.source in self.game.tableau and self.start[move.source]
            if is_dealt and position[move.source][0] == move.card:
                first_at.setdefault(move.source, at)
        return [Emptied(at, place) for place, at in first_at.items()]

    @cached_property
    def parkings(self) -> list[tuple[int, Move]]:
        """The moves to an empty numbered place, each after its index."""
        return [
            (at, move)
            for at, (position, move) in enumerate(self.played)
            if move.target in self.game.tableau and not position[move.target]
        ]

    @property
    def hidden(self) -> set[Card]:
        """The cards that the puzzle's page does not show. A hint names one only as its cue."""
        if self.open_stock:
            return set()
        return {card for place in self.game.face_down for card in self.start[place]}

    def step_of(self, at: int) -> int:
        """The number of the step that has the move of this index."""
        return sum(step.first_move <= at for step in self.steps)

    def moves_in(self, count: int) -> int:
        """How many moves the first so many steps have."""
        return self.steps[count].first_move if count < len(self.steps) else len(self.solution)
