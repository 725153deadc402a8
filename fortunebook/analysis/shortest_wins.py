"""Shortest wins from the positions of one game, within the time that a player will wait.

All searches for one answer share an allowance of states. What they prove is kept: every position
along a shortest win has the rest of it as its own.
"""

from fortunebook.games import get_solver
from fortunebook.games.referee import Game
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.games.studies import search as study_search
from fortunebook.table import Moves, Position

_BUDGETS_IN_AN_ALLOWANCE = 4
_BUDGETS_IN_A_SEARCH = 2.5  # at most. At Foundation's default, it is what a book spends on a par
_SHARE_FOR_ANY_WIN = 0.5  # of the states for a question. The rest is for the shortest


class ShortestWins:
    """Its methods search, so call them on a worker thread, where Ctrl-C can stop them."""

    def __init__(self, game: Game, budget: int) -> None:
        self._game = game
        self._solver = get_solver(game)
        self._budget = budget
        self._wins: dict[object, Moves] = {}
        self._too_few: dict[object, int] = {}  # so many moves are proven not to win
        self._too_hard: dict[object, int] = {}  # for a question, the budget that did not answer it
        self.renew()

    def renew(self) -> None:
        """Start on another answer, with a whole allowance."""
        self._states_left = _BUDGETS_IN_AN_ALLOWANCE * self._budget

    def known(self, position: Position, most: int | None = None) -> Outcome:
        """What `within` would answer, if that takes no search. Otherwise UNKNOWN."""
        game = self._game
        if game.spoils_goal(position) or (most is not None and most < 0):
            return Outcome(Verdict.UNWINNABLE)
        table = game.table(position)
        win = () if game.is_won(position) else self._wins.get(table)
        if win is not None and (most is None or game.count_moves(position, win) <= most):
            return Outcome(Verdict.WINNABLE, win)
        if win is not None or (most is not None and most <= self._too_few.get(table, -1)):
            return Outcome(Verdict.UNWINNABLE)
        return Outcome(Verdict.UNKNOWN)

    def within(self, position: Position, most: int | None, share: float = 1) -> Outcome:
        """A shortest win, if it has at most so many moves. It may take this share of the states."""
        outcome = self.known(position, most)
        budget = int(min(share * self._states_left, _BUDGETS_IN_A_SEARCH * self._budget))
        question = (self._game.table(position), most)
        if outcome.verdict != Verdict.UNKNOWN or budget <= self._too_hard.get(question, 0):
            return outcome
        if self._game.has_proofs_of_par:
            attempt = self._solver.shortest_within(position, most, budget)
        else:  # such a game has a par only in its studies
            attempt = study_search.shortest_within(self._game, position, most, budget)
        verdict, solution, states = attempt
        self._states_left -= states
        if verdict == Verdict.WINNABLE:
            for at, (before, _) in enumerate(position.through(solution)):
                self._wins[self._game.table(before)] = solution[at:]
        elif verdict == Verdict.UNKNOWN:
            self._too_hard[question] = budget
        elif most is not None:
            self._too_few[self._game.table(position)] = most
        return Outcome(verdict, solution)

    def of_any_length(self, position: Position, share: float = 1) -> Outcome:
        """The search for any win goes first, since it proves a loss far sooner."""
        outcome = self.known(position)
        budget = int(min(share * _SHARE_FOR_ANY_WIN * self._states_left, self._budget))
        if outcome.verdict != Verdict.UNKNOWN or budget <= 0:
            return outcome
        verdict, states = self._solver.verdict_and_states(position, budget)
        self._states_left -= states
        if verdict == Verdict.UNWINNABLE:
            return Outcome(Verdict.UNWINNABLE)
        return self.within(position, None, share)
