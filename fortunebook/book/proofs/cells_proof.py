"""Checks the fewest cells that a book says will win a puzzle."""

from collections.abc import Iterator

from fortunebook.book.model import Puzzle
from fortunebook.games import get_solver
from fortunebook.games.solving import Verdict
from fortunebook.plumbing.limits import DEFAULT_BUDGET


def faults(puzzle: Puzzle, search: bool) -> Iterator[str]:
    """With no `search`, only what its own start and solution refute."""
    least = puzzle.least_cells
    if least is None:
        return
    claim = f"its least_cells is given as {least}"
    game = puzzle.game
    at_the_start = game.cells_in_use(puzzle.deal)
    used = max(game.cells_in_use(each) for each, _ in puzzle.deal.through(puzzle.solution))
    if least < at_the_start:
        yield f"{claim}, but it starts with {at_the_start} in use"
    elif least > used:
        yield f"{claim}, but its solution uses only {used}"
    elif search:
        if least < used and (verdict := _verdict(puzzle, least)) != Verdict.WINNABLE:
            yield f"{claim}, but with so many the verdict is {verdict}"
        if least > at_the_start and (verdict := _verdict(puzzle, least - 1)) != Verdict.UNWINNABLE:
            yield f"{claim}, but with {least - 1} the verdict is {verdict}"


def _verdict(puzzle: Puzzle, cells: int) -> Verdict:
    """The referee replays any win."""
    solver = get_solver(puzzle.game.with_cells(cells))
    return solver.solve(puzzle.deal, DEFAULT_BUDGET, quick=True).verdict
