"""The FreeCell solver: plain functions in front of the kernels."""

from fortunebook.games.freecell import coding, records
from fortunebook.games.freecell.records import Board, Grading, Search
from fortunebook.games.solving import BOOK_BUDGET, Solver, Verdict, outside
from fortunebook.native import memory
from fortunebook.native.library import Library
from fortunebook.table import CELL, Moves, Position

GRADES = {"easy": (0, 499), "medium": (500, 999), "hard": (1000, 2999), "expert": (3000, 10**9)}


class FreeCellSolver(Solver[Search, Grading]):
    kernels = Library("fortunebook.games.freecell.kernels")
    survey_batch = 500
    screening_limit = 20_000
    proof_budget = 50_000
    waiting_budget = 2_000_000
    par_budget = BOOK_BUDGET
    par_bytes = memory.ASSURED_BYTES

    def search(self, position: Position | None, budget: int) -> Search:
        frontier = memory.frontier(Board, budget, records.MOST_OPTIONS)
        search = Search(cells=self.game.cells, frontier=frontier)
        if position:
            search.start = coding.board_of(self.game, position)
        return search

    def _solution(self, position: Position, search: Search, shorten: bool) -> Moves:
        boards = (Board * search.frontier.count).from_address(search.frontier.states)
        line = [search.won]
        while line[-1] != 0:
            line.append(boards[line[-1]].parent)
        return coding.moves_through(self.game, position, [boards[at] for at in reversed(line)])

    def least_cells(self, position: Position) -> int | None:
        least = None
        for cells in range(self.game.cells, len(position[CELL]) - 1, -1):
            verdict = FreeCellSolver(self.game.with_cells(cells)).verdict(position, BOOK_BUDGET)
            if verdict != Verdict.WINNABLE:
                return least if verdict == Verdict.UNWINNABLE else None
            least = cells
        return least

    def grading(self, level: str | None) -> Grading:
        least, most = GRADES[level] if level else (0, GRADES["expert"][1])
        return Grading(least=least, most=most)

    def nearest_level(self, grading: Grading) -> str:
        return min(GRADES, key=lambda level: outside(grading.grade, *GRADES[level]))


solver_for = FreeCellSolver
