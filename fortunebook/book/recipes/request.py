"""What a recipe comes to: a slot for each puzzle. All that needs no search is checked here."""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from fortunebook.book.front_matter import Matter, Printing
from fortunebook.book.model import ALL_FORTUNES, DRILL, IN_A_CHAPTER, Book, PartOfACourse
from fortunebook.book.recipes import course
from fortunebook.book.recipes.course import Wanted
from fortunebook.book.recipes.difficulty_mix import DEFAULT_COUNT, Mix
from fortunebook.book.recipes.recipe import RecipeSection, RecipeWithOptions
from fortunebook.book.recipes.section_options import (
    Part,
    parts_of,
    refuse_count_and_difficulty,
    require_fit_for_studies,
    with_options,
)
from fortunebook.book.saved import store
from fortunebook.dealer import SplitMix64, first_number, fresh_seed
from fortunebook.errors import InputError, listing
from fortunebook.fortunes import FORTUNES
from fortunebook.games import get_game
from fortunebook.games.definition import LEVELS
from fortunebook.games.ids import NUMBER, NUMBERED_GAMES
from fortunebook.games.referee import Game
from fortunebook.games.studies import standards
from fortunebook.games.studies.definition import canonical_form
from fortunebook.plumbing import limits
from fortunebook.reading.deal import Deal
from fortunebook.reading.deal_files import open_deals
from fortunebook.reading.names import read_fortune
from fortunebook.table import Position
from fortunebook.teaching.studies.themes import StudyTheme, theme_named, themes_of

_ROUND = 16  # studies
_TWINS_OF_A_ROUND = (2, 7, 9, 12)  # one in each four, but not always the same one


class Slot(NamedTuple):
    """A puzzle that the book needs. It is made of `deal`, or else found in a stream of deals."""

    section: int  # the index of its section in the recipe
    title: str | None  # of that section
    game: Game  # with its cells, the fortune to play for, and the width of a narrow table
    name: str  # of its stream of deals; or, for messages, of its own deal
    level: str = LEVELS[-1]
    deal: Deal | None = None
    is_study: bool = False
    theme: str | None = None  # that a composed study must have
    key_builds: bool | None = None  # whether its key is to be a build. None if either will do
    has_twin: bool = False  # if one is soon found
    purpose: str | None = None  # a drill or an example, which has no level of its own
    course: PartOfACourse | None = None
    chapter: str | None = None
    example: "Slot | None" = None  # for the lesson of the chapter that it opens


@dataclass(frozen=True)
class Request:
    slots: list[Slot]
    first_number: int
    excluded: frozenset[object]  # as `identity` gives them
    empty_book: Book  # everything but the puzzles
    quick: bool = False  # no search is made to prove a par


def request_of(recipe: RecipeWithOptions, source: str | None = None) -> Request:
    """`source` names the recipe in messages, unless it is only a command's options."""
    seed = fresh_seed() if recipe.seed is None else recipe.seed
    limits.require_text("--seed", seed, limits.MAX_SEED_LENGTH)
    faults = _Faults(source)
    parts = _parts(recipe, faults)
    slots = _slots(parts, seed, faults)
    faults.raise_any()
    limits.require_range("The number of puzzles", len(slots), limits.MAX_COUNT)
    limits.require_range("--first-number", recipe.first_number, limits.MAX_NUMBER + 1 - len(slots))
    excluded = frozenset(each for source in recipe.exclude for each in _identities_in(source))
    _refuse_repeats(slots, excluded)
    empty_book = _empty_book(recipe, parts, seed)
    return Request(slots, recipe.first_number, excluded, empty_book, quick=recipe.quick)


class _Faults:
    """The faults of all the sections of a recipe are reported together."""

    def __init__(self, source: str | None) -> None:
        self.source = source
        self.by_section: dict[int, InputError] = {}

    def add(self, index: int, error: InputError) -> None:
        if self.source is None:
            raise error
        self.by_section[index] = error

    def raise_any(self) -> None:
        lines = [
            f"section {index + 1}: {error}" for index, error in sorted(self.by_section.items())
        ]
        if lines:
            raise InputError(listing(f"{self.source} cannot be used:", lines))


def _parts(recipe: RecipeWithOptions, faults: _Faults) -> list[Part]:
    parts: list[Part] = []
    for index, section in enumerate(recipe.sections):
        try:
            parts += parts_of(index, section, recipe.for_sections.game)
        except InputError as error:
            faults.add(index, error)
    try:
        return with_options(parts, recipe.for_sections)
    except InputError:
        faults.raise_any()  # a section that could not be read might have taken the option
        raise


def _slots(parts: list[Part], seed: str, faults: _Faults) -> list[Slot]:
    slots: list[Slot] = []
    streams_used: Counter[str] = Counter()
    for index, (first, *others) in groupby(parts, lambda part: part.at):
        try:
            if first.deal:
                slots += _slots_for_own_deals([first, *others])
            elif first.is_study:
                slots += _slots_to_compose(first, seed, streams_used)
            else:
                slots += _slots_to_deal(first, streams_used)
        except InputError as error:
            faults.add(index, error)
    return slots


def _empty_book(recipe: RecipeWithOptions, parts: list[Part], seed: str) -> Book:
    """Only a book of one section records the difficulty and the fortune that were asked for."""
    matter = Matter(**recipe.model_dump(include=set(Matter.model_fields)))
    printing = Printing(**recipe.model_dump(include=set(Printing.model_fields)))
    book = Book(sections=(), seed=seed, matter=matter, printing=printing, design=recipe.design)
    section = parts[0].section
    if len(recipe.sections) > 1 or any(part.section.fortune != section.fortune for part in parts):
        return book
    return replace(book, difficulty=_mix(section).summary, fortune=_goal(section))


def _mix(section: RecipeSection) -> Mix:
    return section.difficulty or Mix()


def _goal(section: RecipeSection) -> int | Literal["all"] | None:
    if section.fortune is None:
        return None
    if section.fortune.lower() == ALL_FORTUNES:
        return ALL_FORTUNES
    return read_fortune(section.fortune)


def _fortune_of_puzzle(section: RecipeSection, nth: int) -> int | None:
    """With "all", a section's puzzles go through the fortunes in turn."""
    goal = _goal(section)
    if goal == "all":
        return nth % len(FORTUNES)
    return goal


def _slots_to_deal(part: Part, streams_used: Counter[str]) -> Iterator[Slot]:
    """Each slot gets a stream of its own, such as "favor/tabletop/any/easy/3".

    The seed and that name decide the puzzle, so the name's form must never change.
    """
    section = part.section
    default_count = len(FORTUNES) if _goal(section) == ALL_FORTUNES else DEFAULT_COUNT
    game = get_game(part.game_name, section.rules, cells=section.cells)
    require_fit_for_studies(part, game, section.theme)
    for nth, level in enumerate(_mix(section).levels(game, section.count, default_count)):
        fortune = _fortune_of_puzzle(section, nth)
        goal = "any" if fortune is None else fortune
        kind = f"{game.name}/{game.rules}/{goal}/{level}"
        streams_used[kind] += 1
        yield Slot(
            section=part.at,
            title=section.title,
            game=replace(game, fortune=fortune),
            name=f"{kind}/{streams_used[kind]}",
            level=level,
        )


def _slots_to_compose(part: Part, seed: str, streams_used: Counter[str]) -> Iterator[Slot]:
    """The kinds of key take turns among all but the drills, and so do the twins."""
    section = part.section
    game = get_game(
        part.game_name, section.rules, _fortune_of_puzzle(section, nth=0), section.cells
    )
    require_fit_for_studies(part, game, section.theme)
    blank = Slot(part.at, section.title, game, name="", is_study=True)
    graded = builds = 0
    opened = None
    for theme, level, in_course in _wanted(section, game, seed, streams_used):
        if in_course == DRILL:
            slot = blank._replace(
                level=level, theme=theme.drilled_as or theme.name, purpose=standards.DRILL
            )
        else:
            key_builds = theme.key_may_build and builds < standards.builds_among(
                game, keys=graded + 1
            )
            has_twin = graded % _ROUND in _TWINS_OF_A_ROUND
            slot = blank._replace(
                level=level, theme=theme.name, key_builds=key_builds, has_twin=has_twin
            )
            builds += key_builds
            graded += 1
        if in_course in (DRILL, IN_A_CHAPTER):
            slot = slot._replace(chapter=theme.name)
            if theme != opened:
                slot = slot._replace(example=_with_a_stream(_example(blank, theme), streams_used))
            opened = theme
        yield _with_a_stream(slot._replace(course=in_course), streams_used)


def _wanted(
    section: RecipeSection, game: Game, seed: str, streams_used: Counter[str]
) -> list[Wanted]:
    """Outside a course, the themes take turns, and go on from those of earlier sections."""
    themes = [theme_named(game, section.theme)] if section.theme else themes_of(game)
    if section.course:
        chance = SplitMix64(first_number(seed, f"{game.name}/studies/test"))
        return course.outline(game, themes, _mix(section), section.count, chance)
    levels = _mix(section).levels(game, section.count)
    turns = enumerate(levels, streams_used[game.name])
    streams_used[game.name] += len(levels)
    return [Wanted(themes[turn % len(themes)], level) for turn, level in turns]


def _example(blank: Slot, theme: StudyTheme) -> Slot:
    return blank._replace(level=LEVELS[0], theme=theme.name, purpose=standards.EXAMPLE)


def _with_a_stream(slot: Slot, streams_used: Counter[str]) -> Slot:
    """Each slot of a study gets a stream of its own, such as "favor/studies/easy/hold/3"."""
    kind = f"{slot.game.name}/studies/{slot.purpose or slot.level}/{slot.theme}"
    streams_used[kind] += 1
    return slot._replace(name=f"{kind}/{streams_used[kind]}")


def _slots_for_own_deals(parts: list[Part]) -> Iterator[Slot]:
    challenges = 0
    for part in parts:
        index, section, deal, name = part
        assert deal
        refuse_count_and_difficulty(section)
        deal = deal.seen()
        if deal.game.cards_left(deal.position) == 0:
            raise InputError(
                f"{name} has no card left to play. Give a position from before the win."
            )
        deal = deal.under(section.rules, _fortune_of_puzzle(section, challenges), section.cells)
        require_fit_for_studies(part, deal.game, section.theme)
        if section.fortune is not None:
            challenges += 1
        yield Slot(
            section=index,
            title=section.title,
            game=deal.game,
            name=name,
            deal=deal,
            is_study=part.is_study,
        )


def identity(game: Game, position: Position, is_study: bool) -> object:
    """What no two puzzles of a book may share. Studies are the same if only their suits differ."""
    return canonical_form(game, position) if is_study else position


def _identities_in(source: str) -> Iterator[object]:
    """A position on a narrow table is barred as a study, too."""
    for game, position in _deals_in(source):
        yield position
        if game.width:
            yield canonical_form(game, position)


def _deals_in(source: str) -> list[tuple[Game, Position]]:
    if source.lower().endswith(".json") or os.path.isdir(source):
        puzzles = store.load(Path(source)).puzzles
        nested = [study for puzzle in puzzles for study in puzzle.nested.values()]
        return [(puzzle.game, puzzle.deal) for puzzle in (*puzzles, *nested)]
    if source.lower().endswith(".pdf"):
        raise InputError(f"To exclude the puzzles of {source}, give the .json file beside it.")
    if NUMBER.fullmatch(source) and not os.path.exists(source):  # a puzzle's, or a deal's?
        (game,) = NUMBERED_GAMES
        raise InputError(
            f"To exclude a puzzle, give its ID and not just {source}. That of {game.title}'s "
            f"deal {source} is {game.name}:{source}."
        )
    return [(deal.game, deal.position) for deal in open_deals(source)]


def _refuse_repeats(slots: list[Slot], excluded: frozenset[object]) -> None:
    names: dict[object, str] = {}
    for slot in slots:
        if slot.deal is None:
            continue
        position = slot.deal.position
        alike = identity(slot.game, position, slot.is_study)
        if alike in excluded:
            raise InputError(f"{slot.name} is both asked for and excluded. Drop one of the two.")
        if position in names:
            raise InputError(f"{slot.name} is the same deal as {names[position]}. Give it once.")
        if alike in names:
            raise InputError(f"{slot.name} is {names[alike]} in other suits. Give one of them.")
        names[position] = names[alike] = slot.name
