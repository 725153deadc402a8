"""The moves of a game in progress. A line of moves costs the same, however long the game."""

from dataclasses import dataclass, replace

from fortunebook.analysis.following.follow_moves import ReadingSearch
from fortunebook.analysis.following.stated_moves import why_illegal
from fortunebook.english import counted
from fortunebook.errors import InputError
from fortunebook.reading.deal import Deal, Spots, in_cells
from fortunebook.reading.moves.stated import Stated
from fortunebook.table import Moves, Place, Position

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
    cells: Spots


class GameRecord:
    """It starts after the moves `made`, which end with `cells`. Every change can be undone."""

    def __init__(self, deal: Deal, made: Moves = (), cells: Spots = ()) -> None:
        self._deal = deal
        self._game = deal.game
        self._visited = [self._snapshot(None, moves=(), settled=deal.position, cells=deal.cells)]
        pending: Moves = ()
        for position, move in deal.position.through(made):
            pending += (move,)
            if move != deal.game.forced_move(position):
                self.go_to(
                    self._snapshot(self.present, pending, position.after(move), self.present.cells)
                )
                pending = ()
        if cells:
            self._visited[-1] = replace(self.present, cells=cells)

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

    def make(self, line: list[Stated], hidden: tuple[Place, ...] = ()) -> Moves:
        """The new moves that a line makes, forced ones included. No error names a `hidden` card."""
        last = self.present
        search = ReadingSearch(self._game, last.settled, line, may_guess=False, cells=last.cells)
        search.run(_MOST_POSITIONS, most_readings=1)
        if not search.readings and not search.is_exhausted:
            raise InputError("That line leaves too much open. Give the places, or fewer moves.")
        if not search.readings:
            position, done = search.furthest.position, search.furthest.done
            why = why_illegal(self._deal, position, line[done], search.furthest.cells)
            for place in hidden:
                if _takes_from(place, position, line[done]):
                    why = f"the {place} is face down, so just type 'turn'"
            if done:
                earlier = counted(done, "move", "moves")
                why = f"after {earlier} of that line, {why}. The table is as it was"
            raise InputError(f"Not allowed: {why}.")

        (reading,) = search.readings
        if ambiguity := reading.first_ambiguity(self._deal.suits.spell):
            _, choices = ambiguity
            raise InputError(f"That could mean {choices}. Give the places.")
        settled = reading  # to be without the forced moves that follow all that was stated
        while settled.before and settled.before.done == settled.done:
            if settled.move != self._game.forced_move(settled.before.position):
                break
            settled = settled.before
        self.go_to(self._snapshot(last, settled.moves(), settled.position, settled.cells))
        return reading.moves()[len(last.forced) :]

    def go_to(self, snapshot: Snapshot) -> None:
        self._visited.append(snapshot)

    def undo(self) -> None:
        if len(self._visited) == 1:
            raise InputError("There is nothing to undo.")
        self._visited.pop()

    def _snapshot(
        self, before: Snapshot | None, moves: Moves, settled: Position, cells: Spots
    ) -> Snapshot:
        position, forced = self._game.after_forced_moves(settled)
        made = before.made + self._game.count_moves(before.settled, moves) if before else 0
        return Snapshot(before, moves, settled, forced, position, made, in_cells(cells, position))


def _takes_from(place: Place, position: Position, move: Stated) -> bool:
    """Whether a stated move names a card at this place, and cannot mean its equal elsewhere."""
    if move.card is None or move.card not in position[place]:
        return False
    if move.source is None:
        return position.places_of(move.card) == [place]
    return move.source == place
