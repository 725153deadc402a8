"""Chooses a book's puzzles.

Each puzzle screens its own stream of consecutive deals, named by the seed and by its place in
its level. So no puzzle waits for another, the book does not depend on the number of workers, and
excluding one deal changes one puzzle.
"""

from collections.abc import Callable, Iterator, Set
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from fortunebook.book.hints import annotate
from fortunebook.book.model import Book, Origin, Puzzle, gather
from fortunebook.book.request import Request, Slot
from fortunebook.dealer import first_number
from fortunebook.errors import FortunebookError, listing
from fortunebook.games import get_solver
from fortunebook.games.ids import DEAL_NUMBERS, PuzzleId, parse_id
from fortunebook.games.solving import Find, Solver, Verdict
from fortunebook.native.workers import in_order
from fortunebook.plumbing import limits
from fortunebook.table import Position
from fortunebook.version import __version__


class _Filled(NamedTuple):
    slot: Slot
    puzzle: Puzzle
    passed_over: tuple[str, ...] = ()


def select(
    request: Request, jobs: int | None = None, advance: Callable[[int], None] = lambda _: None
) -> Book:
    """Deal, grade and solve the puzzles of a book. `advance(1)` is called as each is done."""
    seed, filled, refusals = request.blank.seed, {}, []
    chosen = [at for at, slot in enumerate(request.slots) if slot.deal]
    for at, result in zip(
        chosen, in_order(lambda at: _assess(request.slots[at]), chosen, jobs), strict=True
    ):
        if isinstance(result, str):
            refusals.append(result)
        else:
            filled[at] = result
        advance(1)
    if refusals:
        raise FortunebookError(listing("These cannot be printed. Leave them out:", refusals))

    used = {each.puzzle.deal for each in filled.values()}
    barred = request.excluded | used
    # The hardest take longest, so they go first: then no worker is left alone at the end.
    dealt = [at for at in reversed(range(len(request.slots))) if at not in filled]
    for at, found in zip(
        dealt,
        in_order(lambda at: _screen(request.slots[at], seed, barred), dealt, jobs),
        strict=True,
    ):
        filled[at] = found
        advance(1)
    for at in reversed(dealt):
        if filled[at].puzzle.deal in used:  # two streams have met
            again = in_order(lambda slot: _screen(slot, seed, barred | used), [filled[at].slot], 1)
            (filled[at],) = again
        used.add(filled[at].puzzle.deal)
    return _book(request, [filled[at] for at in sorted(filled)])


def _book(request: Request, filled: list[_Filled]) -> Book:
    numbered = enumerate(_rising(filled), request.first_number)
    sections = gather((each.slot.title, replace(each.puzzle, number=n)) for n, each in numbered)
    book = replace(request.blank, sections=sections)
    by_options = not any(slot.part or slot.title or slot.deal for slot in request.slots)
    passed_over = tuple(name for each in filled for name in each.passed_over)
    dealt = not all(slot.deal for slot in request.slots)
    return replace(book, origin=Origin(book.digest, __version__, dealt, by_options, passed_over))


def _rising(filled: list[_Filled]) -> Iterator[_Filled]:
    """Dealt puzzles grow harder within their level. Chosen ones stay in the order given."""
    for (_, game, _), run in groupby(filled, lambda f: (f.slot.part, f.slot.game, f.slot.level)):
        sign = get_solver(game).harder
        yield from sorted(run, key=lambda f: 0 if f.slot.deal else sign * (f.puzzle.grade or 0))


def _screen(slot: Slot, seed: str, barred: Set[Position]) -> _Filled:
    game, solver = slot.game, get_solver(slot.game)
    first = first_number(seed, slot.name) % (DEAL_NUMBERS - solver.screening_limit)
    numbers = range(first, first + solver.screening_limit)
    passed_over: tuple[str, ...] = ()
    while find := solver.screen(slot.level, numbers):
        deal, name = game.deal(find.number), str(PuzzleId(game.name, game.rules, find.number))
        if deal not in barred:
            return _Filled(slot, _puzzle(solver, name, deal, find), passed_over)
        passed_over += (name,)
        numbers = range(find.number + 1, numbers.stop)
    raise FortunebookError(
        f"None of {solver.screening_limit:,} deals would do for a puzzle of {game.title} "
        f"({slot.level}). Try another --difficulty, --fortune or --seed."
    )


def _assess(slot: Slot) -> _Filled | str:
    """The puzzle, or why there is none."""
    assert slot.deal
    solver, name, deal = get_solver(slot.game), slot.deal.id, slot.deal.position
    if find := solver.assess(deal, parse_id(name).number if name else None):
        return _Filled(slot, _puzzle(solver, name, deal, find))
    goal = "" if slot.game.fortune is None else f" with fortune {slot.game.fortune}"
    if solver.verdict(deal, limits.DEFAULT_BUDGET) == Verdict.UNWINNABLE:
        return f"{slot.name} cannot be won{goal} ({slot.game.label})"
    return f"{slot.name} may be winnable{goal}, but the search gave up before it found a solution"


def _puzzle(solver: Solver, name: str | None, deal: Position, find: Find) -> Puzzle:
    game, solution = solver.game, find.solution
    fortune = game.fortune_won(game.replay(deal, solution))
    facts = (game.par(solution), fortune, find.open_stock, find.grade)
    return Puzzle(
        0,
        name,
        game,
        find.level,
        deal,
        solution,
        *facts,
        *annotate(solver, deal, solution, find.open_stock),
    )
