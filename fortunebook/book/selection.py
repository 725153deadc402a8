"""Chooses a book's puzzles.

Each puzzle screens its own stream of consecutive deals, named by the seed, its section's title and
its place in its level. So no puzzle waits for another, and the book does not depend on the number
of workers. The book is put in order as if nothing were excluded, so an exclusion moves no others.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Set
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from fortunebook.book import composing
from fortunebook.book.model import DRILL, Book, Origin, Puzzle, gather
from fortunebook.book.recipes.exclusions import identities
from fortunebook.book.recipes.request import Request
from fortunebook.book.recipes.slots import Slot
from fortunebook.dealer import first_number
from fortunebook.errors import FortunebookError, listing
from fortunebook.games import get_solver, jobs_for_proofs
from fortunebook.games.definition import LEVELS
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
    puzzle: Puzzle
    passed_over: tuple[str, ...] = ()  # the IDs of the excluded deals that came up first


class _Unsolved(NamedTuple):
    why: str


def select(request: Request, jobs: int | None = None, advance: Advance = lambda _: None) -> Book:
    """Deal, grade and solve the puzzles of a book. Slots and puzzles go by their index.

    `advance(1)` is called as each that is not kept is done, be it a course's example.
    """
    slots = dict(enumerate(request.with_examples))
    if not request.quick:
        games = {slot.game for slot in slots.values() if not (slot.is_study or slot.kept)}
        jobs = jobs_for_proofs(games, jobs)
    filled = {at: _Filled(slot.kept) for at, slot in slots.items() if slot.kept}
    filled |= _given_puzzles(request, jobs, advance)
    taken = {alike for each in filled.values() for alike in identities(each.puzzle)}
    taken |= {each.puzzle.deal for each in filled.values()}
    draw = partial(_all_different, request=request, taken=taken, jobs=jobs, advance=advance)

    to_deal = {at: slot for at, slot in slots.items() if at not in filled}
    filled |= draw(to_deal, barred=frozenset())
    levels = _places_of_each_level(to_deal)
    for places in levels:
        filled |= _easiest_first(filled, places)

    to_replace = {
        at: slot._replace(name=f"{slot.name}/instead")
        for at, slot in to_deal.items()
        if identities(filled[at].puzzle) & request.excluded
    }
    for at, (puzzle, passed_over) in draw(to_replace, barred=request.excluded).items():
        filled[at] = _Filled(puzzle, passed_over=(str(filled[at].puzzle.id), *passed_over))
    for places in levels:
        if request.is_a_sequel and all(at in to_replace for at in places):  # no others are left
            filled |= _easiest_first(filled, places)
    return _book(request, [filled[at] for at in slots])


def _given_puzzles(request: Request, jobs: int | None, advance: Advance) -> dict[int, _Filled]:
    """The user's own deals and positions."""
    slots = {at: slot for at, slot in enumerate(request.slots) if slot.deal and not slot.kept}
    filled = {}
    refusals = []
    results = in_order(lambda slot: _assess(slot, request.quick), slots.values(), jobs)
    for at, result in zip(slots, results, strict=True):
        if isinstance(result, _Unsolved):
            refusals.append(result.why)
        else:
            filled[at] = _Filled(result)
        advance(1)
    if refusals:
        raise FortunebookError(listing("These cannot be printed. Leave them out:", refusals))
    return filled


def _all_different(
    slots: dict[int, Slot],
    barred: Set[object],
    request: Request,
    taken: set[object],
    jobs: int | None,
    advance: Advance,
) -> dict[int, _Filled]:
    """None of them is `taken` already, and all are afterwards."""

    def screen(at: int) -> _Filled:
        return _screen(slots[at], request, barred, taken)

    # The hardest take longest, so they go first: then no worker is left alone at the end.
    hardest_first = sorted(slots, key=lambda at: LEVELS.index(slots[at].level), reverse=True)
    filled = {}
    for at, found in zip(hardest_first, in_order(screen, hardest_first, jobs), strict=True):
        filled[at] = found
        if identities(found.puzzle).isdisjoint(request.excluded):
            advance(1)
    for at in sorted(slots, key=lambda at: slots[at].name):
        if identities(filled[at].puzzle) & taken:  # two streams have met
            (filled[at],) = in_order(screen, [at], jobs=1)
        taken |= identities(filled[at].puzzle)
    return filled


def _places_of_each_level(slots: dict[int, Slot]) -> list[list[int]]:
    """Studies are left out: their themes take turns. A replacement has its place already."""
    places = defaultdict(list)
    for at, slot in slots.items():
        if not (slot.is_study or slot.replaces):
            places[slot.section, slot.game, slot.level].append(at)
    return list(places.values())


def _easiest_first(filled: dict[int, _Filled], places: list[int]) -> dict[int, _Filled]:
    def hardness(each: _Filled) -> float:
        return get_solver(each.puzzle.game).harder * (each.puzzle.grade or 0)

    return dict(zip(places, sorted((filled[at] for at in places), key=hardness), strict=True))


def _book(request: Request, filled: list[_Filled]) -> Book:
    """`filled` ends with the examples."""
    examples = (each.puzzle for each in filled[len(request.slots) :])
    titled = []
    for at, slot in enumerate(request.slots):
        example = next(examples) if slot.example else None
        puzzle = replace(
            filled[at].puzzle, course=slot.course, chapter=slot.chapter, example=example
        )
        titled.append((slot.title, puzzle.numbered(request.first_number + at)))
    book = replace(request.empty_book, sections=gather(titled))
    passed_over = tuple(name for each in filled for name in each.passed_over)
    origin = _origin(request, book, passed_over)
    if request.kept is None:
        return replace(book, origin=origin)
    if (book.digest, request.order) == (request.kept.digest, request.kept.order):
        return replace(book, origin=request.kept.origin)
    return replace(book, origin=_revised(origin, request, request.kept))


def _origin(request: Request, book: Book, passed_over: tuple[str, ...]) -> Origin:
    needs_a_recipe = any(slot.section or slot.title or slot.deal for slot in request.slots)
    needs_the_last_volume = request.is_a_sequel and bool(passed_over)
    return Origin(
        digest=book.digest,
        release=__version__,
        dealt=not all(slot.deal for slot in request.slots),
        by_options=not (needs_a_recipe or needs_the_last_volume),
        passed_over=passed_over,
        order=request.order,
        given=tuple(slot.deal.id for slot in request.slots if slot.deal and slot.deal.id),
    )


def _revised(origin: Origin, request: Request, kept: Book) -> Origin:
    """No seed makes a book again once its puzzles have changed."""
    former = kept.origin or Origin(digest="", release="", dealt=False, by_options=False)
    replaced = [slot.replaces.id for slot in request.with_examples if slot.replaces]
    is_of_one_seed = former.digest == kept.digest and kept.seed == request.empty_book.seed
    still_given = [slot.kept.id for slot in request.slots if slot.kept and kept.is_given(slot.kept)]
    return replace(
        origin,
        dealt=former.dealt and is_of_one_seed and former.release == origin.release,
        by_options=False,
        passed_over=_each_once(*former.passed_over, *replaced, *origin.passed_over),
        given=_each_once(*still_given, *origin.given),
    )


def _each_once(*ids: str | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, ids)))


def _screen(slot: Slot, request: Request, barred: Set[object], taken: Set[object]) -> _Filled:
    """The first puzzle of the slot's stream that is not barred, nor in the book already."""
    passed_over: list[str] = []
    seed = request.empty_book.seed
    stream = composing.composed(slot, seed) if slot.is_study else _dealt(slot, seed, request.quick)
    for puzzle in stream:
        assert puzzle.id
        alike = identities(puzzle)
        if alike & barred:
            passed_over.append(puzzle.id)
        elif alike.isdisjoint(taken):
            return _Filled(puzzle, tuple(passed_over))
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


def _assess(slot: Slot, quick: bool) -> Puzzle | _Unsolved:
    assert slot.deal
    if slot.is_study:
        try:
            return composing.own(slot)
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
    return _puzzle(solver, slot.deal.id, position, find)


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
