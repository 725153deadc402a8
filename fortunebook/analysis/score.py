"""A player's moves against par and, where par is the best, the first move that cost it.

on par   the moves made, and the fewest that still win, come to par
slip     the first move after which a game is not on par

That sum never falls as a game goes on, so a binary search finds the slip. Each step has only to
decide whether a win is left in so many moves.
"""

from collections.abc import Sequence
from typing import NamedTuple

from fortunebook.analysis.shortest_wins import ShortestWins
from fortunebook.games import get_solver
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.games.studies import search as study_search
from fortunebook.games.studies.definition import NotAStudy
from fortunebook.reading.deal import Deal, has_a_study_id
from fortunebook.table import Move, Moves, Position

_SHARE = 0.6  # of the states that are left, for a search that others must follow


class Par(NamedTuple):
    moves: int
    is_best: bool  # it is proven that no win has fewer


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
    in_par: Verdict | None = None  # whether it can still be won in par. None if that is not asked
    slip: Slip | None = None
    best: int | None = None  # off par and unfinished: the fewest in all that now win, if proven
    is_lost: bool = False  # that is proven


class _Stage(NamedTuple):
    """A position of a game, and the moves that par counts on the way to it."""

    position: Position
    made: int


class Scorer:
    """Scores games of one deal. Its methods search, and so belong on a worker."""

    def __init__(self, deal: Deal, wins: ShortestWins, par: Par | None) -> None:
        self._game = deal.game
        self._start = deal.position
        self.wins = wins
        self.par = par  # None if the search ran out before it found any win
        self.has_best_par = par is not None and par.is_best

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
        in_par = Verdict.UNWINNABLE if is_lost else self._best_verdict(ends, par)
        if in_par != Verdict.UNWINNABLE:
            return score._replace(in_par=in_par)

        slip = self._slip(line, stages, par)
        if slip.instead is not None:
            slip = self._with_cost(slip, after=stages[slip.at + 1], end=stages[-1], par=par)
        score = score._replace(in_par=in_par, slip=slip, is_lost=is_lost)
        return score if score.is_won or is_lost else self._with_best(score, ends)

    def first_slip(self, line: Moves, others: Sequence[Moves], is_lost: bool) -> Slip | None:
        """The slip that `score` would find, with no search spent on its cost."""
        assert self.par and self.par.is_best
        ends = self._ends([line, *others])
        if is_lost or self._best_verdict(ends, self.par.moves) == Verdict.UNWINNABLE:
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

    def _best_verdict(self, ends: list[_Stage], par: int) -> Verdict:
        if any(self._is_known_on_par(end, par) for end in ends):
            return Verdict.WINNABLE
        verdicts = []
        for end in ends:
            verdicts.append(self._verdict(end, par))
            if Verdict.WINNABLE in verdicts:
                return Verdict.WINNABLE
        return Verdict.UNKNOWN if Verdict.UNKNOWN in verdicts else Verdict.UNWINNABLE

    def _slip(self, line: Moves, stages: list[_Stage], par: int) -> Slip:
        """The first move to cost par, in a game that ends off par.

        After a search that gives up, it goes on among the later stages. Those are easier,
        and if one of them is on par, the undecided one does not matter.
        """
        off_par = next((at for at, stage in enumerate(stages) if stage.made > par), len(stages) - 1)
        on_par = last_open = 0
        while True:
            later = reversed(range(on_par + 1, off_par))
            on_par = next((at for at in later if self._is_known_on_par(stages[at], par)), on_par)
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


def find_scorer(deal: Deal, budget: int) -> Scorer | None:
    """With the par that a book prints. None if the game has no par, or the deal cannot be won.

    The search for par is paid for from the allowance of the first score, unless that is renewed.
    """
    game, start = deal.game, deal.position
    is_counted_in_studies_only = game.par(()) is None
    if is_counted_in_studies_only and not _is_a_study(deal):
        return None
    solver = get_solver(game)
    verdict = solver.verdict(start, budget)
    if verdict == Verdict.UNWINNABLE:
        return None

    wins = ShortestWins(game, budget)
    if game.has_proofs_of_par or is_counted_in_studies_only:
        proof, shortest = wins.within(start, None)
        if proof == Verdict.WINNABLE:
            return Scorer(deal, wins, Par(game.count_moves(start, shortest), is_best=True))
    if verdict == Verdict.WINNABLE:
        verdict, solution = solver.solve_as_in_a_book(start, budget)
        if verdict == Verdict.WINNABLE:  # or else memory ran short
            return Scorer(deal, wins, Par(game.count_moves(start, solution), is_best=False))
    return Scorer(deal, wins, par=None)


def _is_a_study(deal: Deal) -> bool:
    if has_a_study_id(deal):
        return True
    try:
        study_search.solve(deal.game, deal.position)
    except NotAStudy:
        return False
    return True
