"""Chooses a book's puzzles.

Each puzzle screens its own stream of consecutive deals, named by the seed and by its place in
its level. So no puzzle waits for another, and the book does not depend on the number of workers.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from fortunebook.book.hints import annotate
from fortunebook.book.model import ALL_FORTUNES, MIXED, Book, Hint, Puzzle, gather
from fortunebook.dealer import first_number
from fortunebook.errors import FortunebookError, InputError
from fortunebook.fortunes import FORTUNES
from fortunebook.games import get_game, get_guide, get_solver
from fortunebook.games.ids import DEAL_NUMBERS, PuzzleId
from fortunebook.games.referee import Game
from fortunebook.games.solving import LEVELS
from fortunebook.lexicon.names import read_fortune
from fortunebook.native.workers import in_order
from fortunebook.plumbing import limits

DEFAULT_COUNT = 50


def read_goal(fortune: str | int | None) -> int | Literal["all"] | None:
    """What --fortune asks of a book."""
    if fortune is None:
        return None
    return ALL_FORTUNES if str(fortune).lower() == ALL_FORTUNES else read_fortune(fortune)


class Slot(NamedTuple):
    number: int
    level: str
    game: Game  # with the fortune to play for
    stream: str


@dataclass(frozen=True)
class Request:
    """The book that a user asks for. Making one checks it."""

    game: str
    count: int | None
    seed: str
    difficulty: str = MIXED
    rules: str | None = None
    fortune: int | Literal["all"] | None = None
    title: str | None = None
    author: str | None = None

    def __post_init__(self) -> None:
        if self.count is not None:
            limits.require_range("--count", self.count, limits.MAX_COUNT)
        limits.require_text("--seed", self.seed, limits.MAX_SEED_LENGTH)
        if self.difficulty not in (*LEVELS, MIXED):
            choices = f"{', '.join(LEVELS)} or {MIXED}"
            raise InputError(f"There is no difficulty {self.difficulty!r}. Choose {choices}.")
        self.slots()

    def slots(self) -> list[Slot]:
        count = self.count or (len(FORTUNES) if self.fortune == ALL_FORTUNES else DEFAULT_COUNT)
        choices = LEVELS if self.difficulty == MIXED else (self.difficulty,)
        levels = sorted((choices[at % len(choices)] for at in range(count)), key=LEVELS.index)
        slots = []
        taken: Counter[str] = Counter()
        for at, level in enumerate(levels):
            goal = at % len(FORTUNES) if self.fortune == "all" else self.fortune
            game = get_game(self.game, self.rules, goal)
            kind = f"{game.name}/{game.rules}/{'any' if goal is None else goal}/{level}"
            taken[kind] += 1
            slots.append(Slot(at + 1, level, game, f"{kind}/{taken[kind]}"))
        return slots

    def book(self, puzzles: Iterable[Puzzle]) -> Book:
        sections = gather((None, puzzle) for puzzle in puzzles)
        return Book(sections, self.seed, self.difficulty, self.fortune, self.title, self.author)

    def sample(self) -> Book:
        """With no search, a stand-in for the book that makes the fullest pages."""
        slot = self.slots()[-1]
        game, guide = slot.game, get_guide(slot.game)
        deal, moves = game.deal(guide.EXAMPLE_DEAL), guide.EXAMPLE_MOVES
        widest = Puzzle(limits.MAX_COUNT, "WWWWW-WWWWW", game, slot.level, deal, moves)
        is_open, par = slot.level == LEVELS[-1], game.par(moves * 10)
        hints = (Hint("nudge", ""),)
        return self.book([replace(widest, par=par, fortune=10, open_stock=is_open, hints=hints)])


def select(
    request: Request, jobs: int | None = None, advance: Callable[[int], None] = lambda _: None
) -> Book:
    """Deal, grade and solve the puzzles of a book. `advance(1)` is called as each is done."""
    slots = request.slots()
    found = []
    # The hardest take longest, so they go first: then no worker is left alone at the end.
    for puzzle in in_order(lambda slot: _fill(slot, request.seed), reversed(slots), jobs):
        found.append(puzzle)
        advance(1)
    puzzles: dict[str | None, Puzzle] = {}
    for slot, puzzle in zip(slots, reversed(found), strict=True):
        while puzzle.id in puzzles:  # two streams have met
            slot = slot._replace(stream=slot.stream + "+")
            (puzzle,) = in_order(lambda slot: _fill(slot, request.seed), [slot], jobs)
        puzzles[puzzle.id] = puzzle
    return request.book(puzzles.values())


def _fill(slot: Slot, seed: str) -> Puzzle:
    game, solver = slot.game, get_solver(slot.game)
    first = first_number(seed, slot.stream) % (DEAL_NUMBERS - solver.screening_limit)
    find = solver.screen(slot.level, range(first, first + solver.screening_limit))
    if find is None:
        raise FortunebookError(
            f"None of {solver.screening_limit:,} deals would do for puzzle {slot.number} "
            f"({slot.level}). Try another --difficulty, --fortune or --seed."
        )
    deal = game.deal(find.number)
    won = game.replay(deal, find.solution)
    hints, only_moves = annotate(solver, deal, find.solution)
    return Puzzle(
        number=slot.number,
        id=str(PuzzleId(game.name, game.rules, find.number)),
        game=game,
        difficulty=slot.level,
        deal=deal,
        solution=find.solution,
        par=game.par(find.solution),
        fortune=game.fortune_won(won),
        open_stock=find.open_stock,
        grade=find.grade,
        hints=hints,
        only_moves=only_moves,
    )
