"""A player's moves against par and, where par is the best, the first move that cost it.

on par   the moves made, and the fewest that still win, come to par
slip     the first move after which a game is not on par

That sum never falls as a game goes on, so halving finds the slip. Each of its searches has only to
decide whether a win is left in so many moves.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from fortunebook.analysis.par import NoPar, Par, find_par
from fortunebook.analysis.shortest_wins import ShortestWins
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.reading.deal import Deal
from fortunebook.table import Move, Moves, Position

_SHARE = 0.6  # of the states that are left, for a search that others must follow


class Pace(Enum):
    """Whether par can still be reached, or was."""

    ON_PAR = auto()
    OFF_PAR = auto()
    UNDECIDED = auto()  # a search ran out
    NOT_ASKED = auto()  # par is not proven, or the moves are only counted


class Slip(NamedTuple):
    at: int  # its index in the line
    move: Move
    before: Position
    made_before: int  # as par counts them
    on_par_after: int  # so many moves are proven to keep par
    instead: Moves | None  # would have kept par; None if an earlier move may have cost it
    cost: int | None = None  # how much longer it made the shortest win, if that is proven
    loses: bool = False  # it is proven to leave no win at all


class Score(NamedTuple):
    made: int  # as par counts them
    is_won: bool
    par: Par | None  # None if it was not found
    pace: Pace = Pace.NOT_ASKED
    slip: Slip | None = None
    best: int | None = None  # off par and unfinished: the fewest in all that now win, if proven
    is_lost: bool = False  # that is proven


class _Stage(NamedTuple):
    """A position of a game, and the moves that par counts on the way to it."""

    position: Position
    made: int


class Scorer:
    """Scores games of one deal. Making one and using it both search, and so belong on a worker.

    Finding par is paid for from the allowance of the first score, unless that is renewed.
    """

    def __init__(self, deal: Deal, budget: int) -> None:
        self._game = deal.game
        self._start = deal.position
        self.wins = ShortestWins(deal.game, budget)
        found = find_par(deal, self.wins, budget)
        self.par = found if isinstance(found, Par) else None
        self.no_par = found if isinstance(found, NoPar) else None

    @property
    def keeps_score(self) -> bool:
        return self.no_par in (None, NoPar.NOT_FOUND)

    @property
    def has_best_par(self) -> bool:
        return self.par is not None and self.par.is_best

    def count(self, line: Moves) -> Score:
        """The moves made, with no search for what they cost."""
        position, made = self._stages(line)[-1]
        return Score(made, self._game.is_won(position), self.par)

    def score(self, line: Moves, others: Sequence[Moves] = (), is_lost: bool = False) -> Score:
        """The game is on par if this line is, or any of the `others` that the player may mean."""
        score = self.count(line)
        if not score.par or not score.par.is_best:
            return score
        par = score.par.moves
        stages = self._stages(line)
        ends = self._ends([line, *others])
        pace = Pace.OFF_PAR if is_lost else self._pace(ends, par)
        if pace != Pace.OFF_PAR:
            return score._replace(pace=pace)

        slip = self._slip(line, stages, par)
        if slip.instead is not None:
            slip = self._with_cost(slip, after=stages[slip.at + 1], end=stages[-1], par=par)
        score = score._replace(pace=pace, slip=slip, is_lost=is_lost)
        return score if score.is_won or is_lost else self._with_best(score, ends)

    def first_slip(self, line: Moves, others: Sequence[Moves], is_lost: bool) -> Slip | None:
        """The slip that `score` would find, with no search spent on its cost."""
        assert self.par and self.par.is_best
        if is_lost or self._pace(self._ends([line, *others]), self.par.moves) == Pace.OFF_PAR:
            return self._slip(line, self._stages(line), self.par.moves)
        return None

    def shortest_win(self, position: Position) -> Outcome:
        """UNKNOWN unless it is proven. It leaves time for a search for any win."""
        if not self.has_best_par:
            return Outcome(Verdict.UNKNOWN)
        self.wins.renew()
        return self.wins.of_any_length(position, _SHARE)

    def _stages(self, line: Moves) -> list[_Stage]:
        stages = [_Stage(self._start, made=0)]
        for move in line:
            position, made = stages[-1]
            if self._game.counts_for_par(position, move):
                made += 1
            stages.append(_Stage(position.after(move), made))
        return stages

    def _ends(self, lines: Sequence[Moves]) -> list[_Stage]:
        return [self._stages(line)[-1] for line in dict.fromkeys(lines)]

    def _is_known_on_par(self, stage: _Stage, par: int) -> bool:
        return self.wins.known(stage.position, par - stage.made).verdict == Verdict.WINNABLE

    def _verdict(self, stage: _Stage, par: int) -> Verdict:
        """Whether the game can still be won in par from this stage."""
        return self.wins.within(stage.position, par - stage.made, _SHARE).verdict

    def _pace(self, ends: list[_Stage], par: int) -> Pace:
        if any(self._is_known_on_par(end, par) for end in ends):
            return Pace.ON_PAR
        pace = Pace.OFF_PAR
        for end in ends:
            verdict = self._verdict(end, par)
            if verdict == Verdict.WINNABLE:
                return Pace.ON_PAR
            if verdict == Verdict.UNKNOWN:
                pace = Pace.UNDECIDED
        return pace

    def _slip(self, line: Moves, stages: list[_Stage], par: int) -> Slip:
        """The first move to cost par, in a game that ends off par.

        After a search that gives up, the halving goes on among the later stages. Those are easier,
        and if one of them is on par, the undecided one does not matter.
        """
        off_par = next((at for at, stage in enumerate(stages) if stage.made > par), len(stages) - 1)
        on_par = last_open = 0
        while True:
            on_par = self._last_known_on_par(stages, par, since=on_par, before=off_par)
            last_open = max(last_open, on_par)
            if off_par - last_open == 1:
                break
            middle = (last_open + off_par) // 2
            if self._verdict(stages[middle], par) == Verdict.UNWINNABLE:
                off_par = middle
            else:
                last_open = middle

        before = stages[last_open]
        return Slip(
            at=last_open,
            move=line[last_open],
            before=before.position,
            made_before=before.made,
            on_par_after=stages[on_par].made,
            instead=self._first_move_on_par(before.position) if on_par == last_open else None,
        )

    def _last_known_on_par(self, stages: list[_Stage], par: int, since: int, before: int) -> int:
        later = reversed(range(since + 1, before))
        return next((at for at in later if self._is_known_on_par(stages[at], par)), since)

    def _first_move_on_par(self, position: Position) -> Moves:
        """A shortest win, as far as its first move that par counts. It may have none."""
        shortest = self.wins.known(position).solution
        for at, (before, move) in enumerate(position.through(shortest)):
            if self._game.counts_for_par(before, move):
                return shortest[: at + 1]
        return shortest

    def _with_cost(self, slip: Slip, after: _Stage, end: _Stage, par: int) -> Slip:
        """If the player won, the cost is at most what they are over par."""
        if self._game.is_won(end.position):
            one_fewer = end.made - after.made - 1
            verdict, shortest = self.wins.within(after.position, one_fewer)
            if verdict == Verdict.UNWINNABLE:
                return slip._replace(cost=end.made - par)
        else:
            verdict, shortest = self.wins.of_any_length(after.position)
            if verdict == Verdict.UNWINNABLE:
                return slip._replace(loses=True)
        if verdict == Verdict.UNKNOWN:
            return slip
        fewest = self._game.count_moves(after.position, shortest)
        return slip._replace(cost=after.made + fewest - par)

    def _with_best(self, score: Score, ends: list[_Stage]) -> Score:
        best = None
        for position, made in ends:
            if best is None:
                verdict, shortest = self.wins.of_any_length(position)
            else:
                verdict, shortest = self.wins.within(position, best - made - 1)
            if verdict == Verdict.UNKNOWN:
                return score
            if verdict == Verdict.WINNABLE:
                best = made + self._game.count_moves(position, shortest)
        return score._replace(best=best, is_lost=best is None)
