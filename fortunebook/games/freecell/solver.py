"""The FreeCell solver: plain functions in front of the kernels."""

from fortunebook.games.freecell import coding, records
from fortunebook.games.freecell.passes import PASSES
from fortunebook.games.freecell.records import Board, Grading, Search
from fortunebook.games.freecell.shortest.coding import moves_of, table_of
from fortunebook.games.freecell.shortest.records import Tops
from fortunebook.games.freecell.tidy_solution import tidy
from fortunebook.games.referee import Game
from fortunebook.games.shortest import proving
from fortunebook.games.solving import BOOK_BUDGET, VERDICTS, Attempt, Solver, Verdict, outside
from fortunebook.native import memory
from fortunebook.native.library import Library
from fortunebook.native.records import WINNABLE
from fortunebook.table import CELL, Moves, Position

# Of a thousand games, those that the players lose. docs/difficulty.md explains the levels.
GRADES = {"easy": (0, 200), "medium": (350, 550), "hard": (720, 860), "expert": (940, 1000)}
GAMES_A_DEAL = 200
SCREENING_LIMITS = (500_000, 100_000, 20_000, 20_000, 20_000)  # by cells: with few, wins are rare


class FreeCellSolver(Solver[Search, Grading]):
    kernels = Library("fortunebook.games.freecell.kernels")
    passes = PASSES
    survey_batch = 500
    proof_budget = 50_000
    waiting_budget = 2_000_000
    par_kernels = Library("fortunebook.games.freecell.shortest.kernels", name="the proof of par")
    par_budget = 3_000_000
    par_bytes = proving.bytes_for(par_budget)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.screening_limit = SCREENING_LIMITS[game.cells]

    def search(self, position: Position | None, budget: int) -> Search:
        frontier = memory.frontier(Board, budget, records.MOST_OPTIONS)
        search = Search(cells=self.game.cells, passes=self.passes, frontier=frontier)
        if position:
            search.start = coding.board_of(self.game, position)
        return search

    def _solution(self, position: Position, search: Search, shorten: bool) -> Moves:
        boards = (Board * search.frontier.count).from_address(search.frontier.states)
        line = [search.won]
        while line[-1] != 0:
            line.append(boards[line[-1]].parent)
        return coding.moves_through(self.game, position, [boards[at] for at in reversed(line)])

    def shortest_within(self, position: Position, most: int | None, budget: int) -> Attempt:
        table = table_of(self.game, position)
        proof = proving.prove(self.par_kernels, Tops(), table, most, budget, self.par_bytes)
        solution: Moves = ()
        if proof.verdict == WINNABLE:
            solution = tidy(self.game, position, moves_of(self.game, position, proof))
            self.game.replay(position, solution)
        return Attempt(VERDICTS[proof.verdict], solution, proof.frontier.count)

    def least_cells(self, position: Position) -> int | None:
        least = None
        for cells in range(self.game.cells, len(position[CELL]) - 1, -1):
            verdict = FreeCellSolver(self.game.with_cells(cells)).verdict(position, BOOK_BUDGET)
            if verdict != Verdict.WINNABLE:
                return least if verdict == Verdict.UNWINNABLE else None
            least = cells
        return least

    def grading(self, level: str | None) -> Grading:
        least, most = GRADES[level] if level else (0, 1000)
        return Grading(games=GAMES_A_DEAL, least=least, most=most)

    def nearest_level(self, grading: Grading) -> str:
        return min(GRADES, key=lambda level: outside(grading.grade, *GRADES[level]))


solver_for = FreeCellSolver
