"""What the rest of the program asks of a game's solver, and the part that all solvers share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from fortunebook.games.definition import LEVELS
from fortunebook.games.referee import Game
from fortunebook.native.library import Library
from fortunebook.native.records import UNKNOWN, UNWINNABLE, WINNABLE, Deals, Record
from fortunebook.plumbing.limits import DEFAULT_BUDGET
from fortunebook.table import Move, Moves, Position

S = TypeVar("S", bound=Record)  # a game's record of one search, with its `verdict` and `frontier`
G = TypeVar("G", bound=Record)  # and of grading: the bounds on a grade, and the grade that it found

BOOK_BUDGET = 400_000  # the states of one search for a book: they fit in memory.ASSURED_BYTES
UNNUMBERED = -1  # the number of a deal that does not come from the dealer
_SHARES = 4  # one search gets a quarter of what is left of an allowance


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"  # proved by an exhaustive search
    UNKNOWN = "unknown"  # the budget or the memory ran out


VERDICTS = {WINNABLE: Verdict.WINNABLE, UNWINNABLE: Verdict.UNWINNABLE, UNKNOWN: Verdict.UNKNOWN}


@dataclass(frozen=True)
class Outcome:
    """What `solve` found. It can be unpacked as its verdict and its solution."""

    verdict: Verdict
    solution: Moves = ()
    shortest: bool = False  # it is proven that no win has a lower par

    def __iter__(self) -> Iterator[Any]:
        return iter((self.verdict, self.solution))


class Attempt(NamedTuple):
    """A search for a shortest win of at most so many moves. UNWINNABLE: none is that short."""

    verdict: Verdict
    solution: Moves = ()
    states: int = 0  # that it took


class Tally(NamedTuple):
    winnable: int = 0
    unwinnable: int = 0
    unknown: int = 0


class Find(NamedTuple):
    """A graded deal."""

    number: int
    level: str
    grade: float  # the figure that the level's thresholds apply to
    solution: Moves  # as the book will print it
    open_stock: bool = False  # the page must show cards that are normally hidden
    par_proven: bool | None = None  # False if the proof ran out of states, None if none was tried


class Solver(ABC, Generic[S, G]):
    """Plain functions in front of one game's kernels. Many threads may share one.

    Every answer depends on the arguments alone, and budgets count states. The kernels have the
    entries `decide(search)`, `tally(search, deals)` and `screen(search, grading, deals)`.
    """

    kernels: ClassVar[Library]
    survey_batch: int  # how many deals `tally` decides in about a tenth of a second
    screening_limit: int  # how many deals to screen for one puzzle before giving up
    proof_budget: int  # states to spend on proving that one move loses
    waiting_budget: int  # states for a verdict that a player waits for: under a second's worth
    grades: Mapping[str, tuple[int, int]]  # the least and the most of each level, in the kernels
    harder: ClassVar[int] = +1  # or -1: a grade times this rises with hardness
    grade_scale: ClassVar[int] = 1000  # the kernels' grades are whole numbers, so many times ours
    open_levels: ClassVar[tuple[str, ...]] = LEVELS  # at which a deal's page prints its stock
    par_budget: ClassVar[int]  # if `par_can_be_proven`: the states that a book spends on one par
    par_bytes: ClassVar[int]  # and the memory in which they fit

    def __init__(self, game: Game) -> None:
        self.game = game

    @abstractmethod
    def search(self, position: Position | None, budget: int) -> S:
        """A search that starts from this position, or from deals that the kernels will make."""

    @abstractmethod
    def grading(self, level: str | None) -> G:
        """What a dealt puzzle of this level must meet. With None, any grade will do."""

    @abstractmethod
    def _solution(self, position: Position, search: S, shorten: bool) -> Moves:
        """The solution of a search that was won."""

    def decide(self, position: Position, budget: int) -> S:
        """A finished search."""
        search = self.search(position, budget)
        self.kernels.run("decide", search)
        return search

    def verdict(self, position: Position, budget: int) -> Verdict:
        return VERDICTS[self.decide(position, budget).verdict]

    def verdict_and_states(self, position: Position, budget: int) -> tuple[Verdict, int]:
        """The verdict and the states that it took, for searches that share an allowance."""
        search = self.decide(position, budget)
        return VERDICTS[search.verdict], search.frontier.earlier + search.frontier.count

    def solve(self, position: Position, budget: int, quick: bool = False) -> Outcome:
        """The verdict, with a replayed solution: a short one or, if `quick`, the first found."""
        search = self.decide(position, budget)
        if search.verdict != WINNABLE:
            return Outcome(VERDICTS[search.verdict])
        solution = self._solution(position, search, shorten=not quick)
        self.game.replay(position, solution)
        return Outcome(Verdict.WINNABLE, solution)

    def solve_as_in_a_book(self, position: Position, budget: int) -> Outcome:
        """Solve within a book's budget, and within `budget` only if that decides nothing."""
        outcome = self.solve(position, BOOK_BUDGET)
        if outcome.verdict == Verdict.UNKNOWN:
            return self.solve(position, budget)
        return outcome

    def prove_par(self, position: Position, budget: int) -> Moves | None:
        """A replayed solution with the least par; or None, if none is proven within the budget."""
        verdict, solution, _ = self.shortest_within(position, most=None, budget=budget)
        return solution if verdict == Verdict.WINNABLE else None

    def shortest_within(self, position: Position, most: int | None, budget: int) -> Attempt:
        """A shortest win, if its par is `most` or less. With no proofs of par, it is UNKNOWN."""
        if not self.game.par_is_proven:
            return Attempt(Verdict.UNKNOWN)
        verdict, solution = self.solve(position, budget)
        if most is not None and (self.game.par(solution) or 0) > most:
            return Attempt(Verdict.UNWINNABLE)
        return Attempt(verdict, solution)

    def shortest(self, position: Position, budget: int) -> Outcome:
        """The verdict with a shortest solution or, failing a proof, with a short one."""
        verdict = self.verdict(position, budget)
        if verdict != Verdict.WINNABLE:
            return Outcome(verdict)
        solution = self.prove_par(position, budget)
        if solution is None:
            return self.solve(position, budget)
        return Outcome(verdict, solution, shortest=True)

    def least_cells(self, position: Position, quick: bool = False) -> int | None:
        """In a game with a choice of cells, the fewest that win, if a book's budget proves it.

        Unless it is `quick`, it may take the memory of a proof of par.
        """
        return None

    def advise(self, position: Position) -> Move | None:
        """The move of a simulated player who cannot see the stock, if the game has one."""
        return None

    def tally(self, numbers: range, budget: int) -> Tally:
        """The verdicts on consecutive deals."""
        deals = Deals(numbers.start, numbers.stop)
        self.kernels.run("tally", self.search(None, budget), deals)
        return Tally(
            winnable=deals.verdicts[WINNABLE],
            unwinnable=deals.verdicts[UNWINNABLE],
            unknown=deals.verdicts[UNKNOWN],
        )

    def stream(self, draw: int) -> range:
        """The consecutive deals to screen for one puzzle. Any random number chooses them."""
        starts = self.game.dealt_numbers[: -self.screening_limit]
        first = starts[draw % len(starts)]
        return range(first, first + self.screening_limit)

    def screened(self, numbers: range, grading: G) -> Iterator[tuple[int, S]]:
        """Each of these deals that is graded within the bounds, with the search that graded it."""
        deals = Deals(numbers.start, numbers.stop)
        while True:
            search = self.search(None, BOOK_BUDGET)
            self.kernels.run("screen", search, grading, deals)
            if deals.number not in numbers:
                return
            yield deals.number, search
            deals.number += 1

    def screen(self, level: str, numbers: range) -> Find | None:
        """The first of these consecutive deals that is a puzzle of this level."""
        grading = self.grading(level)
        for number, _ in self.screened(numbers, grading):
            if solution := self.solve(self.game.deal(number), BOOK_BUDGET).solution:
                return self._find(number, level, grading.grade, solution)
        return None

    def screen_proven(self, level: str, numbers: range) -> Find | None:
        """Like `screen`, but where a par can be proven, it passes over a deal whose par is not."""
        if not self.game.par_can_be_proven:
            return self.screen(level, numbers)
        grading = self.grading(level)
        for number, _ in self.screened(numbers, grading):
            if solution := self.prove_par(self.game.deal(number), self.par_budget):
                return self._find(number, level, grading.grade, solution)._replace(par_proven=True)
        return None

    def grade(self, position: Position, number: int, grading: G) -> S:
        """Fill in the grading for this position, whose players the number seeds."""
        grading.is_given = True
        search = self.search(position, BOOK_BUDGET)
        self.kernels.run("screen", search, grading, Deals(number, number + 1))
        return search

    def assess(self, position: Position, number: int | None = None) -> Find | None:
        """Any position as a puzzle of the nearest level, or None if no solution was found.

        The number seeds the simulated players, so a deal that `screen` chose comes out the same.
        """
        verdict, solution = self.solve_as_in_a_book(position, DEFAULT_BUDGET)
        if verdict != Verdict.WINNABLE:
            return None
        return self._assess(position, UNNUMBERED if number is None else number, solution)

    def nearest_level(self, grading: G) -> str:
        return min(self.grades, key=lambda level: outside(grading.grade, *self.grades[level]))

    def _assess(self, position: Position, number: int, solution: Moves) -> Find:
        grading = self.grading(None)
        self.grade(position, number, grading)
        return self._find(number, self.nearest_level(grading), grading.grade, solution)

    def _find(self, number: int, level: str, grade: int, solution: Moves) -> Find:
        open_stock = bool(self.game.face_down) and level in self.open_levels
        return Find(number, level, grade / self.grade_scale, solution, open_stock)


class Allowance:
    """States that many searches share, so that together they take a bounded time."""

    def __init__(self, solver: Solver, states: int) -> None:
        self._solver = solver
        self._left = states

    def verdict(self, position: Position) -> Verdict:
        """No search gets all that is left, so a hard position does not starve the easy ones."""
        budget = max(self._left // _SHARES, 1)
        verdict, states = self._solver.verdict_and_states(position, budget)
        self._left -= states
        return verdict


def outside(value: int, least: int, most: int) -> int:
    """How far a value lies outside a range."""
    return max(least - value, value - most, 0)
