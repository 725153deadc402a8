"""Chooses a book's puzzles.

Each puzzle screens its own stream of consecutive deals, named by the seed and by its place in
its level. So no puzzle waits for another, the book does not depend on the number of workers, and
excluding one deal changes one puzzle.
"""

from collections.abc import Callable, Iterator, Set
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from fortunebook.book import composing
from fortunebook.book.model import DRILL, Book, Origin, Puzzle, gather
from fortunebook.book.recipes.request import Request, Slot, identity
from fortunebook.dealer import first_number
from fortunebook.errors import FortunebookError, listing
from fortunebook.games import get_solver, jobs_for_proofs
from fortunebook.games.ids import PuzzleId, parse_id
from fortunebook.games.solving import Find, Solver, Verdict
from fortunebook.games.studies.definition import NotAStudy
from fortunebook.native.workers import in_order
from fortunebook.plumbing import limits
from fortunebook.table import Position
from fortunebook.teaching.annotation import annotate
from fortunebook.teaching.answer import Answer
from fortunebook.version import __version__

Advance = Callable[[int], None]


class _Filled(NamedTuple):
    slot: Slot
    puzzle: Puzzle
    passed_over: tuple[str, ...] = ()  # the IDs of the excluded deals that came up first


class _Unsolved(NamedTuple):
    why: str


def select(request: Request, jobs: int | None = None, advance: Advance = lambda _: None) -> Book:
    """Deal, grade and solve the puzzles of a book. `advance(1)` is called as each is done."""
    if not request.quick:
        games = {slot.game for slot in request.slots if not slot.is_study}
        jobs = jobs_for_proofs(games, jobs)
    filled = _given_puzzles(request, jobs, advance)
    given = {alike for each in filled.values() for alike in _identities(each.puzzle)}
    given |= {each.puzzle.deal for each in filled.values()}
    filled |= _dealt_puzzles(request, given, jobs, advance)
    return _book(request, [filled[at] for at in sorted(filled)])


def _given_puzzles(request: Request, jobs: int | None, advance: Advance) -> dict[int, _Filled]:
    """The user's own deals and positions, by the index of their slots."""
    slots = {at: slot for at, slot in enumerate(request.slots) if slot.deal}
    filled = {}
    refusals = []
    results = in_order(lambda slot: _assess(slot, request.quick), slots.values(), jobs)
    for at, result in zip(slots, results, strict=True):
        if isinstance(result, _Unsolved):
            refusals.append(result.why)
        else:
            filled[at] = result
        advance(1)
    if refusals:
        raise FortunebookError(listing("These cannot be printed. Leave them out:", refusals))
    return filled


def _dealt_puzzles(
    request: Request, given: set[object], jobs: int | None, advance: Advance
) -> dict[int, _Filled]:
    """The dealer's puzzles, by the index of their slots."""
    slots = {at: slot for at, slot in enumerate(request.slots) if not slot.deal}
    examples = {at: slot.example for at, slot in slots.items() if slot.example}
    taken = set(given)
    shown = _all_different(examples, request, taken, jobs, advance=lambda _: None)
    filled = _all_different(slots, request, taken, jobs, advance)
    for at, example in shown.items():
        slot, puzzle, passed_over = filled[at]
        puzzle = replace(puzzle, example=example.puzzle)
        filled[at] = _Filled(slot, puzzle, example.passed_over + passed_over)
    return filled


def _all_different(
    slots: dict[int, Slot], request: Request, taken: set[object], jobs: int | None, advance: Advance
) -> dict[int, _Filled]:
    """None of them is `taken` already, and all are afterwards."""

    def screen(at: int) -> _Filled:
        return _screen(slots[at], request, taken)

    # The hardest take longest, so they go first: then no worker is left alone at the end.
    hardest_first = list(reversed(slots))
    filled = {}
    for at, found in zip(hardest_first, in_order(screen, hardest_first, jobs), strict=True):
        filled[at] = found
        advance(1)
    for at in slots:
        if _identities(filled[at].puzzle) & taken:  # two streams have met
            (filled[at],) = in_order(screen, [at], jobs=1)
        taken |= _identities(filled[at].puzzle)
    return filled


def _book(request: Request, filled: list[_Filled]) -> Book:
    titled = [
        (each.slot.title, _in_its_place(each.puzzle, each.slot, number))
        for number, each in enumerate(_easiest_first(filled), request.first_number)
    ]
    book = replace(request.empty_book, sections=gather(titled))
    origin = Origin(
        digest=book.digest,
        release=__version__,
        dealt=not all(slot.deal for slot in request.slots),
        by_options=not any(slot.section or slot.title or slot.deal for slot in request.slots),
        passed_over=tuple(name for each in filled for name in each.passed_over),
    )
    return replace(book, origin=origin)


def _in_its_place(puzzle: Puzzle, slot: Slot, number: int) -> Puzzle:
    return replace(puzzle.numbered(number), course=slot.course, chapter=slot.chapter)


def _easiest_first(filled: list[_Filled]) -> list[_Filled]:
    """Dealt puzzles grow harder within their level. Given ones stay in their order.

    So do studies, whose themes take turns.
    """

    def level(each: _Filled) -> object:
        return each.slot.section, each.slot.game, each.slot.level

    def hardness(each: _Filled) -> tuple[float, ...]:
        puzzle = each.puzzle
        if each.slot.deal or puzzle.study or puzzle.grade is None:
            return ()
        return (get_solver(each.slot.game).harder * puzzle.grade,)

    return [each for _, run in groupby(filled, level) for each in sorted(run, key=hardness)]


def _identities(puzzle: Puzzle) -> set[object]:
    """Its own, and its twin's."""
    both = [puzzle, *puzzle.nested.values()]
    return {identity(each.game, each.deal, is_study=each.study is not None) for each in both}


def _screen(slot: Slot, request: Request, taken: Set[object]) -> _Filled:
    """The first puzzle of the slot's stream that is not excluded, nor in the book already."""
    passed_over: list[str] = []
    seed = request.empty_book.seed
    stream = composing.composed(slot, seed) if slot.is_study else _dealt(slot, seed, request.quick)
    for puzzle in stream:
        assert puzzle.id
        identities = _identities(puzzle)
        if identities & request.excluded:
            passed_over.append(puzzle.id)
        elif identities.isdisjoint(taken):
            return _Filled(slot, puzzle, tuple(passed_over))
    if slot.course == DRILL:
        raise FortunebookError(
            f"The search found no new drill of {slot.game.title} ({slot.theme}): there are only so "
            "many. Exclude fewer books, or leave out --course."
        )
    if slot.is_study:
        raise FortunebookError(
            f"{composing.MOST_ATTEMPTS:,} attempts gave no new study of {slot.game.title} "
            f"({slot.level}, {slot.theme}). Try a lower --count, or another --difficulty."
        )
    game = slot.game
    cure = "Try another --difficulty, --fortune or --seed."
    if game.has_other_cells:
        cure = "Try more --cells, a lower --count, or another --difficulty or --seed."
    raise FortunebookError(
        f"None of {get_solver(game).screening_limit:,} deals would do for a puzzle of "
        f"{game.label if game.has_other_cells else game.title} ({slot.level}). {cure}"
    )


def _dealt(slot: Slot, seed: str, quick: bool) -> Iterator[Puzzle]:
    """The deals of a slot's stream that have its level."""
    game = slot.game
    solver = get_solver(game)
    numbers = solver.stream(first_number(seed, slot.name))
    screen = solver.screen if quick else solver.screen_proven
    while find := screen(slot.level, numbers):
        puzzle_id = PuzzleId(game.name, game.rules, find.number)
        yield _puzzle(solver, str(puzzle_id), game.deal(find.number), find)
        numbers = range(find.number + 1, numbers.stop)


def _assess(slot: Slot, quick: bool) -> _Filled | _Unsolved:
    assert slot.deal
    if slot.is_study:
        try:
            return _Filled(slot, composing.own(slot))
        except NotAStudy as error:
            return _Unsolved(f"{slot.name} {error}")
    solver = get_solver(slot.game)
    position = slot.deal.position
    number = parse_id(slot.deal.id).number if slot.deal.id else None
    find = solver.assess(position, number)
    if find is None:
        return _Unsolved(_why_unsolved(slot, solver.verdict(position, limits.DEFAULT_BUDGET)))
    if slot.game.par_can_be_proven and not quick:
        shortest = solver.prove_par(position, solver.par_budget)
        find = find._replace(solution=shortest or find.solution, par_proven=shortest is not None)
    return _Filled(slot, _puzzle(solver, slot.deal.id, position, find))


def _why_unsolved(slot: Slot, verdict: Verdict) -> str:
    goal = "" if slot.game.fortune is None else f" with fortune {slot.game.fortune}"
    if verdict == Verdict.UNWINNABLE:
        return f"{slot.name} cannot be won{goal} ({slot.game.label})"
    return f"{slot.name} may be winnable{goal}, but the search gave up before it found a solution"


def _puzzle(solver: Solver, puzzle_id: str | None, deal: Position, find: Find) -> Puzzle:
    game = solver.game
    par_proven = game.par_is_proven or find.par_proven
    answer = Answer(game, deal, find.solution, find.open_stock, is_shortest=bool(par_proven))
    annotations = annotate(solver, answer)
    return Puzzle(
        number=0,  # until the puzzles are in order
        id=puzzle_id,
        game=game,
        difficulty=find.level,
        deal=deal,
        solution=find.solution,
        par=game.par(find.solution),
        fortune=game.fortune_won(game.replay(deal, find.solution)),
        open_stock=find.open_stock,
        grade=find.grade,
        hints=annotations.hints,
        only_moves=annotations.only_moves,
        notes=annotations.notes,
        par_proven=par_proven,
        least_cells=solver.least_cells(deal, quick=find.par_proven is None),
    )
