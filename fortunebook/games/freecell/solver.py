"""The FreeCell solver: plain functions in front of the kernels."""

from fortunebook.games.freecell import coding, records
from fortunebook.games.freecell.passes import PASSES, SHORT_PASSES
from fortunebook.games.freecell.records import Board, Grading, Search
from fortunebook.games.freecell.rules import MOST_CELLS
from fortunebook.games.freecell.shortest.records import Tops
from fortunebook.games.freecell.tidy_solution import tidy
from fortunebook.games.referee import Game
from fortunebook.games.shortest import proving
from fortunebook.games.solving import BOOK_BUDGET, VERDICTS, Attempt, Solver, Verdict
from fortunebook.native import memory
from fortunebook.native.library import Library
from fortunebook.native.records import WINNABLE
from fortunebook.table import CELL, Moves, Position

# Of a thousand games, those that the players lose. docs/difficulty.md explains the levels.
GRADES = {"easy": (0, 200), "medium": (350, 550), "hard": (720, 860), "expert": (940, 1000)}
GAMES_A_DEAL = 200
CELLS_BUDGET = 1_500_000  # states for a verdict on the fewest cells: they fit in `par_bytes`
SCREENING_LIMITS = (500_000, 100_000, 20_000, 20_000, 20_000)  # by cells: with few, wins are rare
SURVEY_BATCHES = (500, 20, 20, 200, 2_000)  # likewise


class FreeCellSolver(Solver[Search, Grading]):
    kernels = Library("fortunebook.games.freecell.kernels")
    grades = GRADES
    proof_budget = 50_000
    waiting_budget = 1_500_000
    par_kernels = Library("fortunebook.games.freecell.shortest.kernels", name="the proof of par")
    par_budget = 3_000_000
    par_bytes = proving.bytes_for(par_budget)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.screening_limit = SCREENING_LIMITS[game.cells]
        self.survey_batch = SURVEY_BATCHES[game.cells]

    def search(self, position: Position | None, budget: int) -> Search:
        frontier = memory.frontier(Board, budget, records.MOST_OPTIONS)
        search = Search(cells=self.game.cells, passes=PASSES, frontier=frontier)
        if position:
            search.start = coding.board_of(self.game, position)
        return search

    def _solution(self, position: Position, search: Search, shorten: bool) -> Moves:
        solution = coding.solution_of(self.game, position, search)
        if not shorten:
            return solution
        search = self.search(position, BOOK_BUDGET)
        search.passes = SHORT_PASSES
        self.kernels.run("decide", search)
        if search.verdict == WINNABLE:
            solution = min(coding.solution_of(self.game, position, search), solution, key=len)
        return tidy(self.game, position, solution)

    def shortest_within(self, position: Position, most: int | None, budget: int) -> Attempt:
        table = coding.table_of(self.game, position)
        proof = proving.prove(self.par_kernels, Tops(), table, most, budget, self.par_bytes)
        solution: Moves = ()
        if proof.verdict == WINNABLE:
            solution = coding.shortest_solution_of(self.game, position, proof)
            solution = tidy(self.game, position, solution)
            self.game.replay(position, solution)
        return Attempt(VERDICTS[proof.verdict], solution, proof.frontier.count)

    def least_cells(self, position: Position, quick: bool = False) -> int | None:
        """A loss with so many cells is a loss with fewer, so only the last one must be proven."""
        budget = BOOK_BUDGET
        if not quick:
            budget = CELLS_BUDGET
            memory.scratch(self.par_bytes, assured=self.par_bytes)
        verdict = Verdict.UNWINNABLE  # with fewer cells than are in use
        for cells in range(len(position[CELL]), MOST_CELLS + 1):
            with_fewer = verdict
            verdict = FreeCellSolver(self.game.with_cells(cells)).verdict(position, budget)
            if verdict == Verdict.WINNABLE:
                return cells if with_fewer == Verdict.UNWINNABLE else None
        return None

    def grading(self, level: str | None) -> Grading:
        least, most = GRADES[level] if level else (0, 1000)
        return Grading(games=GAMES_A_DEAL, least=least, most=most)


solver_for = FreeCellSolver
