"""A book as plain data: all that the pages need, with no search left to do."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any, Final, Literal

from fortunebook.book.design import Design
from fortunebook.book.front_matter import Matter, Printing, music_number_fault
from fortunebook.cards import Card
from fortunebook.errors import InputError
from fortunebook.fortunes import FORTUNES
from fortunebook.games.referee import Game
from fortunebook.plumbing import limits
from fortunebook.plumbing.validation import validate
from fortunebook.table import Moves, Position
from fortunebook.teaching.hints import Hint
from fortunebook.teaching.notes import Note
from fortunebook.teaching.studies.study import Study

MIXED: Final = "mixed"
ALL_FORTUNES: Final = "all"

Order = Literal["rising", "varied"]  # of a section's levels
RISING: Final = "rising"
VARIED: Final = "varied"

PartOfACourse = Literal["drill", "study", "test"]
DRILL: Final = "drill"
IN_A_CHAPTER: Final = "study"
IN_THE_TEST: Final = "test"

OwnKey = tuple[tuple[str | int, ...], Any]  # that a user added to the JSON: its path, and its value


@dataclass(frozen=True)
class Puzzle:
    number: int
    id: str | None  # a typed deal has none
    game: Game  # with its rules, cells and width, and the fortune to play for if it is a challenge
    difficulty: str
    deal: Position  # where it starts: a whole deal, or any other position
    solution: Moves
    par: int | None = None
    fortune: int | None = None  # the fortune that the solution wins
    open_stock: bool = False  # the page shows the stock
    grade: float | None = None
    hints: tuple[Hint, ...] = ()
    only_moves: tuple[int, ...] = ()  # indices of moves to which every alternative loses
    study: Study | None = None
    par_proven: bool | None = None  # False if the proof ran out of states, None if none was tried
    least_cells: int | None = None  # the fewest that win, if there is a choice and it is proven
    notes: tuple[Note, ...] = ()
    twin: "Twin | None" = None  # of a study
    course: PartOfACourse | None = None
    chapter: str | None = None  # of a course: the name of the theme that it teaches
    example: "Puzzle | None" = None  # that its chapter's lesson works through
    own_keys: tuple[OwnKey, ...] = field(default=(), compare=False)

    @property
    def nested(self) -> dict[str, "Puzzle"]:
        """The studies that it holds, by their keys in a saved book. They share its number."""
        held = {"twin": self.twin.puzzle if self.twin else None, "example": self.example}
        return {key: study for key, study in held.items() if study}

    def with_each(self, change: Callable[["Puzzle"], "Puzzle"]) -> "Puzzle":
        """With a change made to it, and to the studies that it holds."""
        twin = replace(self.twin, puzzle=change(self.twin.puzzle)) if self.twin else None
        example = change(self.example) if self.example else None
        return replace(change(self), twin=twin, example=example)

    def numbered(self, number: int) -> "Puzzle":
        return self.with_each(lambda each: replace(each, number=number))

    @property
    def is_study(self) -> bool:
        return self.study is not None

    @property
    def is_drill(self) -> bool:
        return self.course == DRILL

    @property
    def challenge(self) -> bool:
        return self.game.fortune is not None

    @property
    def has_second_task(self) -> bool:
        """Whether its page also asks for a win with `least_cells`."""
        return self.least_cells is not None and self.least_cells < self.game.cells

    @property
    def has_best_par(self) -> bool:
        """Whether the book says that no win beats it."""
        return bool(self.par_proven)

    @property
    def lacks_a_proof_of_par(self) -> bool:
        """Whether one could have been tried and was not, as in a draft."""
        return self.game.par_can_be_proven and self.par_proven is None

    @property
    def is_position(self) -> bool:
        """Whether it starts in mid-game or on a narrow table, and not from a whole deal."""
        return not self.game.is_deal(self.deal)


@dataclass(frozen=True)
class Twin:
    """A study's position with two cards swapped, which makes a study with another key."""

    swap: tuple[Card, Card]
    puzzle: Puzzle


@dataclass(frozen=True)
class Section:
    game: Game  # with its rules and cells, on the whole table
    title: str | None
    puzzles: tuple[Puzzle, ...]  # all of them are studies, or none is

    @property
    def has_studies(self) -> bool:
        return self.puzzles[0].is_study

    @property
    def is_of_a_course(self) -> bool:
        return self.puzzles[0].course is not None

    @property
    def chapter(self) -> str | None:
        """The name of the theme that it teaches. The test of a course has none."""
        return self.puzzles[0].chapter


def gather(titled: Iterable[tuple[str | None, Puzzle]]) -> tuple[Section, ...]:
    """Puzzles in a row make a section if they share a title, a game, its rules, cells and a kind.

    Each chapter of a course is a section, and so is its test.
    """

    def shared(entry: tuple[str | None, Puzzle]) -> tuple[Game, str | None, object]:
        title, puzzle = entry
        kind = puzzle.is_study, puzzle.course is None, puzzle.chapter
        game = replace(puzzle.game, fortune=None, width=None)
        if puzzle.study and game.has_other_cells:  # they are part of its table, as its width is
            game = game.with_cells(type(game).cells)
        return game, title, kind

    return tuple(
        Section(game, title, puzzles=tuple(puzzle for _, puzzle in run))
        for (game, title, _), run in groupby(titled, shared)
    )


@dataclass(frozen=True)
class Origin:
    """How the puzzles were chosen. The first four hold only while `digest` is the book's own."""

    digest: str
    release: str
    dealt: bool  # the seed chose some of them
    by_options: bool  # the options of `make` alone would choose them
    passed_over: tuple[str, ...] = ()  # the IDs of the excluded deals that came up
    order: Order | None = None  # earlier books do not say
    given: tuple[str, ...] = ()  # the IDs of the user's own deals


@dataclass(frozen=True)
class Book:
    sections: tuple[Section, ...]
    seed: str
    difficulty: str = MIXED  # as requested, where one word says it
    fortune: int | Literal["all"] | None = None  # as requested
    matter: Matter = field(default_factory=Matter)
    printing: Printing = field(default_factory=Printing)
    origin: Origin | None = None
    design: Design = field(default_factory=Design)
    own_keys: tuple[OwnKey, ...] = field(default=(), compare=False)

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(puzzle for section in self.sections for puzzle in section.puzzles)

    @property
    def studies(self) -> tuple[Puzzle, ...]:
        return tuple(puzzle for puzzle in self.puzzles if puzzle.study)

    @property
    def order(self) -> Order:
        return (self.origin.order if self.origin else None) or RISING

    def is_given(self, puzzle: Puzzle) -> bool:
        """Whether it is known to be one of the user's own deals."""
        return puzzle.id is None or (self.origin is not None and puzzle.id in self.origin.given)

    def with_puzzles(self, puzzles: Iterable[Puzzle]) -> "Book":
        """With just these, in sections that have no titles."""
        return replace(self, sections=gather((None, puzzle) for puzzle in puzzles))

    def with_each(self, change: Callable[[Puzzle], Puzzle]) -> "Book":
        """With a change made to each puzzle, and to the studies that it holds."""
        sections = (
            replace(section, puzzles=tuple(each.with_each(change) for each in section.puzzles))
            for section in self.sections
        )
        return replace(self, sections=tuple(sections))

    def without_studies(self) -> "Book":
        """It may have no puzzles left."""
        return replace(self, sections=tuple(each for each in self.sections if not each.has_studies))

    @property
    def games(self) -> list[Game]:
        """Each game once for each of its rule sets here, and for each number of cells."""
        return list(dict.fromkeys(section.game for section in self.sections))

    def variants(self, game: Game) -> list[Game]:
        """A game with each rule set, number of cells and goal that it has here, at full width."""
        found = dict.fromkeys(each.game for each in self.puzzles if each.game.name == game.name)
        return list(dict.fromkeys(variant.with_width(None) for variant in found))

    @property
    def game(self) -> str | None:
        return _shared(game.name for game in self.games)

    @property
    def rules(self) -> str | None:
        return _shared(game.rules for game in self.games)

    @property
    def goal(self) -> int | Literal["all"] | None:
        """The fortune that every puzzle is played for, or "all" for each of them in turn."""
        goals = [puzzle.game.fortune for puzzle in self.puzzles]
        if len(set(goals)) == 1:
            return goals[0]
        in_turn = [at % len(FORTUNES) for at in range(len(goals))]
        return ALL_FORTUNES if goals == in_turn else None

    @property
    def digest(self) -> str:
        """It changes if puzzles are cut, added, reordered or renumbered."""
        facts: list[object] = [(p.number, p.id, p.difficulty, p.game.fortune) for p in self.puzzles]
        facts += [(p.course, p.chapter) for p in self.puzzles if p.course]
        facts += [(p.number, p.game.cells) for p in self.puzzles if p.game.has_other_cells]
        return hashlib.sha256(ascii([self.seed, facts]).encode()).hexdigest()[:16]

    def retitled(self, **titles: str | None) -> "Book":
        """With this title, subtitle, author and ISBN, where they are given."""
        given = {name: text for name, text in titles.items() if text is not None}
        for name, text in given.items():
            limits.require_text(f"--{name}", text, limits.MAX_TITLE_LENGTH)
        matter = validate(Matter, dict(self.matter) | given, "The options")
        if "isbn" in given and (fault := music_number_fault(matter.isbn)):
            raise InputError(f"{fault}.")
        return replace(self, matter=matter)


def only_theme(puzzles: Iterable[Puzzle]) -> str | None:
    """The theme, if all are studies that have the same, or are in its chapter."""
    return _shared(each.chapter or each.study.theme if each.study else None for each in puzzles)


def _shared(names: Iterable[str | None]) -> str | None:
    """The one name that all are, if they are."""
    first, *others = set(names)
    return None if others else first
