"""A slot for each puzzle that a section asks for, with the stream of deals that fills it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from fortunebook.book.model import ALL_FORTUNES, DRILL, IN_A_CHAPTER, PartOfACourse, Puzzle
from fortunebook.book.recipes import course
from fortunebook.book.recipes.course import Wanted
from fortunebook.book.recipes.difficulty_mix import DEFAULT_COUNT, Mix
from fortunebook.book.recipes.recipe import RecipeSection
from fortunebook.book.recipes.section_options import (
    Part,
    refuse_count_and_difficulty,
    require_fit_for_studies,
)
from fortunebook.dealer import SplitMix64, first_number
from fortunebook.errors import InputError
from fortunebook.fortunes import FORTUNES
from fortunebook.games import get_game
from fortunebook.games.definition import LEVELS
from fortunebook.games.referee import Game
from fortunebook.games.studies import standards
from fortunebook.reading.deal import Deal
from fortunebook.reading.names import read_fortune
from fortunebook.teaching.studies.themes import StudyTheme, theme_named, themes_of

_ROUND = 16  # studies
_TWINS_OF_A_ROUND = (2, 7, 9, 12)  # one in each four, but not always the same one


class Slot(NamedTuple):
    """A puzzle that the book needs. It is kept, made of `deal`, or found in a stream of deals."""

    section: int  # the index of its section in the recipe
    title: str | None  # of that section
    game: Game  # with its cells, the fortune to play for, and the width of a narrow table
    name: str  # of its stream of deals; or, for messages, of its own deal
    level: str = LEVELS[-1]
    deal: Deal | None = None
    is_study: bool = False
    theme: str | None = None  # that a composed study must have
    is_theme_asked_for: bool = False  # or else it is that theme's turn
    key_builds: bool | None = None  # whether its key is to be a build. None if either will do
    has_twin: bool = False  # if one is soon found
    purpose: str | None = None  # a drill or an example, which has no level of its own
    course: PartOfACourse | None = None
    chapter: str | None = None
    example: "Slot | None" = None  # for the lesson of the chapter that it opens
    kept: Puzzle | None = None  # from the book's last edition
    replaces: Puzzle | None = None  # that had its place there


def of_a_section(parts: Sequence[Part], seed: str, streams_used: Counter[str]) -> list[Slot]:
    """Sections with the same title, or with none, count their streams together."""
    first = parts[0]
    if first.deal:
        return list(_slots_for_own_deals(parts))
    if first.is_study:
        return list(_slots_to_compose(first, seed, streams_used))
    return list(_slots_to_deal(first, streams_used))


def can_be_varied(section: RecipeSection) -> bool:
    """A course, a user's own deals and the Fool's Journey each have an order of their own."""
    return not (section.course or section.deals or goal_of(section) == ALL_FORTUNES)


def varied(slots: Sequence[Slot]) -> list[Slot]:
    """Each level is spread evenly from first to last. Those of even shares take turns."""
    counts = Counter(slot.level for slot in slots)
    seen: Counter[str] = Counter()
    how_far = {}
    for slot in slots:
        how_far[slot.name] = (seen[slot.level] + 0.5) / counts[slot.level]
        seen[slot.level] += 1
    return sorted(slots, key=lambda slot: how_far[slot.name])


def theme_of(puzzle: Puzzle) -> str | None:
    """That of a study, if such studies can be composed."""
    if puzzle.study and puzzle.study.theme in [theme.name for theme in themes_of(puzzle.game)]:
        return puzzle.study.theme
    return None


def mix_of(section: RecipeSection) -> Mix:
    return section.difficulty or Mix()


def goal_of(section: RecipeSection) -> int | Literal["all"] | None:
    if section.fortune is None:
        return None
    if section.fortune.lower() == ALL_FORTUNES:
        return ALL_FORTUNES
    return read_fortune(section.fortune)


def _fortune_of_puzzle(section: RecipeSection, nth: int) -> int | None:
    """With "all", a section's puzzles go through the fortunes in turn."""
    goal = goal_of(section)
    if goal == "all":
        return nth % len(FORTUNES)
    return goal


def _slots_to_deal(part: Part, streams_used: Counter[str]) -> Iterator[Slot]:
    section = part.section
    default_count = len(FORTUNES) if goal_of(section) == ALL_FORTUNES else DEFAULT_COUNT
    game = get_game(part.game_name, section.rules, cells=section.cells)
    require_fit_for_studies(part, game, section.theme)
    for nth, level in enumerate(mix_of(section).levels(game, section.count, default_count)):
        fortune = _fortune_of_puzzle(section, nth)
        goal = "any" if fortune is None else fortune
        slot = Slot(part.at, section.title, replace(game, fortune=fortune), name="", level=level)
        yield _with_a_stream(slot, f"{game.name}/{game.rules}/{goal}/{level}", streams_used)


def _slots_to_compose(part: Part, seed: str, streams_used: Counter[str]) -> Iterator[Slot]:
    """The kinds of key take turns among all but the drills, and so do the twins."""
    section = part.section
    game = get_game(
        part.game_name, section.rules, _fortune_of_puzzle(section, nth=0), section.cells
    )
    require_fit_for_studies(part, game, section.theme)
    blank = Slot(part.at, section.title, game, name="", is_study=True)
    blank = blank._replace(is_theme_asked_for=bool(section.theme) and not section.course)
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
                slot = slot._replace(example=_to_compose(_example(blank, theme), streams_used))
            opened = theme
        yield _to_compose(slot._replace(course=in_course), streams_used)


def _wanted(
    section: RecipeSection, game: Game, seed: str, streams_used: Counter[str]
) -> list[Wanted]:
    """Outside a course, the themes take turns. A section's title says which is the first."""
    themes = [theme_named(game, section.theme)] if section.theme else themes_of(game)
    if section.course:
        chance = SplitMix64(first_number(seed, f"{game.name}/studies/test"))
        return course.outline(game, themes, mix_of(section), section.count, chance)
    levels = mix_of(section).levels(game, section.count)
    counted = _titled(game.name, section.title)
    first_turn = first_number(seed, counted) if section.title else 0
    turns = enumerate(levels, first_turn + streams_used[counted])
    streams_used[counted] += len(levels)
    return [Wanted(themes[turn % len(themes)], level) for turn, level in turns]


def _example(blank: Slot, theme: StudyTheme) -> Slot:
    return blank._replace(level=LEVELS[0], theme=theme.name, purpose=standards.EXAMPLE)


def _to_compose(slot: Slot, streams_used: Counter[str]) -> Slot:
    kind = f"{slot.game.name}/studies/{slot.purpose or slot.level}/{slot.theme}"
    return _with_a_stream(slot, kind, streams_used)


def _with_a_stream(slot: Slot, kind: str, streams_used: Counter[str]) -> Slot:
    """One of its own, such as "favor/tabletop/any/easy/3" or "favor/studies/easy/hold/Spring/3".

    The seed and that name decide the puzzle.
    """
    kind = _titled(kind, slot.title)
    streams_used[kind] += 1
    return slot._replace(name=f"{kind}/{streams_used[kind]}")


def _titled(kind: str, title: str | None) -> str:
    return f"{kind}/{title}" if title else kind


def _slots_for_own_deals(parts: Sequence[Part]) -> Iterator[Slot]:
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
