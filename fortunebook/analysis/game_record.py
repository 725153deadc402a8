"""The moves of a game in progress. A line of moves costs the same, however long the game."""

from dataclasses import dataclass
from typing import NamedTuple

from fortunebook.analysis.following.follow_moves import Ambiguity, Reading, ReadingSearch
from fortunebook.errors import InputError
from fortunebook.games.referee import Game
from fortunebook.reading.moves.stated import Stated
from fortunebook.table import Moves, Position

_MOST_POSITIONS = 20_000  # to try for one line


@dataclass(frozen=True, eq=False, repr=False)
class Snapshot:
    """The game after one line. It links back through the earlier lines to the start.

    The forced moves at its end are shown as made. But the next line starts from before them, since
    it may name them, and give compulsory banking another order.
    """

    before: "Snapshot | None"
    moves: Moves  # from where the snapshot before it was settled
    settled: Position  # after those
    forced: Moves
    position: Position  # after those too
    made: int  # since the start, as par counts moves


class Refused(NamedTuple):
    """A stated move that is illegal in this position."""

    position: Position
    move: Stated
    moves_before: int  # on its line, which were legal


class GameRecord:
    """It starts after the moves `made`. Every change to it can be undone."""

    def __init__(self, game: Game, start: Position, made: Moves = ()) -> None:
        self._game = game
        self._visited = [self._snapshot(before=None, moves=(), settled=start)]
        pending: Moves = ()
        for position, move in start.through(made):
            pending += (move,)
            if move != game.forced_move(position):
                self.go_to(self._snapshot(self.present, pending, settled=position.after(move)))
                pending = ()

    @property
    def present(self) -> Snapshot:
        return self._visited[-1]

    def snapshots(self) -> list[Snapshot]:
        """Those that lead from the start to the present one."""
        snapshots = [self.present]
        while snapshots[-1].before:
            snapshots.append(snapshots[-1].before)
        return snapshots[::-1]

    def moves(self) -> Moves:
        settled = tuple(move for snapshot in self.snapshots() for move in snapshot.moves)
        return settled + self.present.forced

    def make(self, line: list[Stated]) -> Moves | Refused | Ambiguity:
        """The new moves that a line makes, forced ones included; or why it makes none."""
        last = self.present
        search = ReadingSearch(self._game, last.settled, line, may_guess=False)
        reading = search.next_reading(_MOST_POSITIONS)
        if reading is None and not search.is_exhausted:
            raise InputError("That line leaves too much open. Give the places, or fewer moves.")
        if reading is None:
            reached = search.furthest
            return Refused(reached.position, line[reached.done], moves_before=reached.done)
        if ambiguity := reading.first_ambiguity():
            return ambiguity

        settled = self._before_unstated_ending(reading)
        self.go_to(self._snapshot(last, settled.moves(), settled.position))
        return reading.moves()[len(last.forced) :]

    def go_to(self, snapshot: Snapshot) -> None:
        self._visited.append(snapshot)

    def undo(self) -> None:
        if len(self._visited) == 1:
            raise InputError("There is nothing to undo.")
        self._visited.pop()

    def _snapshot(self, before: Snapshot | None, moves: Moves, settled: Position) -> Snapshot:
        position, forced = self._game.after_forced_moves(settled)
        made = before.made + self._game.count_moves(before.settled, moves) if before else 0
        return Snapshot(
            before=before, moves=moves, settled=settled, forced=forced, position=position, made=made
        )

    def _before_unstated_ending(self, reading: Reading) -> Reading:
        """The reading without the forced moves that follow all that was stated."""
        while reading.before and reading.before.done == reading.done:
            if reading.move != self._game.forced_move(reading.before.position):
                break
            reading = reading.before
        return reading
