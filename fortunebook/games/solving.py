"""What the rest of the program asks of a game's solver, and the part that all solvers share."""

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple

from fortunebook.games.referee import Game
from fortunebook.native.library import Library
from fortunebook.table import Moves, Position

LEVELS = ("easy", "medium", "hard", "expert")
BOOK_BUDGET = 400_000  # the states of one search for a book: they fit in memory.ASSURED_BYTES


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"  # proved by an exhaustive search
    UNKNOWN = "unknown"  # the budget or the memory ran out


VERDICTS = tuple(Verdict)  # as kernels number them


class Outcome(NamedTuple):
    verdict: Verdict
    solution: Moves = ()


class Tally(NamedTuple):
    winnable: int = 0
    unwinnable: int = 0
    unknown: int = 0


class Find(NamedTuple):
    """A deal that has the level asked for."""

    number: int
    grade: float  # the figure that the level's thresholds apply to
    solution: Moves  # as the book will print it
    open_stock: bool = False  # the page must show cards that are normally hidden


class Solver(ABC):
    """Plain functions in front of one game's kernels. Many threads may share one.

    Every answer depends on the arguments alone, and budgets count states. The kernels have the
    entries `decide`, `shorten`, `tally` and `screen`.
    """

    kernels: ClassVar[Library]
    survey_batch: ClassVar[int]  # how many deals `tally` decides in about a tenth of a second
    screening_limit: ClassVar[int]  # how many deals to screen for one puzzle before giving up
    proof_budget: ClassVar[int]  # states to spend on proving that one move loses

    def __init__(self, game: Game) -> None:
        self.game = game

    @abstractmethod
    def job(self, position: Position | None, budget: int) -> Any:
        """A job for the kernels that starts from this position."""

    @abstractmethod
    def _shorten(self, job: Any) -> None:
        """Improve the solution in a job that `decide` has won."""

    @abstractmethod
    def _solution(self, position: Position, job: Any) -> Moves:
        """The solution in a job that was won."""

    @abstractmethod
    def screen(self, level: str, numbers: range) -> Find | None:
        """The first of these consecutive deals that is a puzzle of this level."""

    def decide(self, position: Position, budget: int) -> Any:
        """The job of a finished search."""
        job = self.job(position, budget)
        self.kernels.run("decide", job)
        return job

    def verdict(self, position: Position, budget: int) -> Verdict:
        return VERDICTS[self.decide(position, budget).verdict]

    def solve(self, position: Position, budget: int, quick: bool = False) -> Outcome:
        """The verdict, with a replayed solution: a short one or, if `quick`, the first found."""
        job = self.decide(position, budget)
        if VERDICTS[job.verdict] != Verdict.WINNABLE:
            return Outcome(VERDICTS[job.verdict])
        if not quick:
            self._shorten(job)
        solution = self._solution(position, job)
        self.game.replay(position, solution)
        return Outcome(Verdict.WINNABLE, solution)

    def tally(self, numbers: range, budget: int) -> Tally:
        """The verdicts on consecutive deals."""
        return Tally(*self.run_over("tally", self.job(None, budget), numbers).tally)

    def run_over(self, entry: str, job: Any, numbers: range) -> Any:
        """Run an entry that works through consecutive deals."""
        job.number, job.end = numbers.start, numbers.stop
        self.kernels.run(entry, job)
        return job
