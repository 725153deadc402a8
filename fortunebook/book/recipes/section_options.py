"""Gives an option such as --fortune to each section, and each own deal, that can take it."""

import contextlib
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from fortunebook.book.recipes.recipe import RecipeSection, is_typed_deal
from fortunebook.english import listed, plural
from fortunebook.errors import InputError, listing
from fortunebook.games import DEFAULT_GAME, get_game
from fortunebook.games.referee import Game
from fortunebook.games.studies.definition import (
    NotAStudy,
    require_studies,
    require_the_form,
    variants_of,
)
from fortunebook.plumbing import files, limits, notices
from fortunebook.reading.deal import Deal, has_a_study_id
from fortunebook.reading.deal_files import open_deals
from fortunebook.teaching.studies.themes import theme_named

# Each may depend on those before it.
_OPTIONS = (
    "game",
    "rules",
    "fortune",
    "studies",
    "course",
    "cells",
    "theme",
    "count",
    "difficulty",
)


class Part(NamedTuple):
    """What an option goes to: a section of new puzzles, or one of a section's own deals."""

    at: int  # the index of the section in the recipe
    section: RecipeSection
    deal: Deal | None = None
    name: str = ""  # what messages call the deal

    @property
    def game_name(self) -> str:
        if self.deal:
            return self.deal.game.name
        return DEFAULT_GAME if self.section.game is None else self.section.game

    @property
    def is_study(self) -> bool:
        """A study's ID needs no option to say so, and nor does a course."""
        if self.section.course:
            return True
        if self.deal and has_a_study_id(self.deal):
            return self.section.studies is not False
        return bool(self.section.studies)


def parts_of(at: int, section: RecipeSection, asked_game: str | None) -> Iterator[Part]:
    """Its deals are read as the game that --game asks for, where their cards allow it."""
    if not section.deals:
        yield Part(at, section)
    for source in section.deals:
        deals = None
        if asked_game not in (None, section.game):
            with contextlib.suppress(InputError):
                deals = _deals(source, asked_game)
        for name, deal in _named(deals or _deals(source, section.game), source):
            yield Part(at, section, deal, name)


def _deals(source: str, game: str | None) -> list[Deal]:
    return list(islice(open_deals(source, game), limits.MAX_COUNT + 1))


def _named(deals: list[Deal], source: str) -> Iterator[tuple[str, Deal]]:
    """The deals of an ID, a file or typed cards, each after what messages call it."""
    where = "the typed deal" if is_typed_deal(source) else files.name_of(source)
    for number, deal in enumerate(deals, 1):
        if deal.id:
            yield deal.id, deal
        elif len(deals) > 1:
            yield f"deal {number} of {where}", deal
        else:
            yield where, deal


def with_options(parts: list[Part], options: RecipeSection) -> list[Part]:
    """An option that no part can take is refused. The sections that one passes over are named."""
    for key in _OPTIONS:
        if getattr(options, key) is not None:
            parts = _with_option(parts, key, options)
    return parts


def _with_option(parts: list[Part], key: str, options: RecipeSection) -> list[Part]:
    result = []
    takers = set()
    refusals = []
    for part in parts:
        section = part.section.model_copy(update=_changes(part.section, key, options))
        changed = part._replace(section=section)
        try:
            _require_fit(changed, key, options)
        except InputError as error:
            refusals.append(str(error))
            result.append(part)
        else:
            takers.add(part.at)
            result.append(changed)
    if not takers:
        raise _taken_by_none(key, list(dict.fromkeys(refusals)))
    if others := sorted({part.at for part in parts} - takers):
        sections = plural(len(others), "Section", "Sections")
        numbers = listed(str(at + 1) for at in others)
        notices.tell(f"{sections} {numbers} cannot take --{key}, so it goes to the rest.")
    return result


def _taken_by_none(key: str, reasons: list[str]) -> InputError:
    if len(reasons) == 1:
        return InputError(reasons[0])
    return InputError(listing(f"Nothing in this book can take --{key}:", reasons))


def _changes(section: RecipeSection, key: str, options: RecipeSection) -> dict[str, Any]:
    """What one option changes in a section. Its count and its mix must still agree.

    Over `{easy: 10, hard: 2}`, --count 2 keeps both levels, and --difficulty hard keeps the 12.
    """
    changes = {key: getattr(options, key)}
    if key == "studies" and not options.studies and section.theme and not options.theme:
        notices.tell(f"--no-studies sets aside the theme {section.theme}: only studies have one.")
        changes["theme"] = None
    if key == "studies" and not options.studies and section.course and not options.course:
        if options.course is None:
            notices.tell("--no-studies sets aside the course, which is made of studies.")
        changes["course"] = None
    if key == "course" and options.studies is None and (options.course or section.course):
        changes["studies"] = True
    is_a_new_count = key == "count" and options.count != section.count
    if is_a_new_count and options.difficulty is None and section.difficulty:
        changes["difficulty"] = section.difficulty.without_counts()
    if key == "difficulty" and options.count is None:
        if changes["difficulty"].has_counts:
            changes["count"] = None
        elif section.count is None and section.difficulty and section.difficulty.total:
            changes["count"] = section.difficulty.total
    return changes


def _require_fit(part: Part, key: str, options: RecipeSection) -> None:
    """Refuse a part to which the option `key` has given a value that it cannot have."""
    section = part.section
    if key in ("count", "difficulty"):
        if part.deal:
            refuse_count_and_difficulty(section)
        return
    if key == "game" and part.deal:
        asked = get_game(section.game or "")
        if part.deal.game.name != asked.name:
            found = f"{part.name} is a deal of {part.deal.game.title}"
            raise InputError(f"{found}, not of {asked.title}. Leave out --game.")

    rules = section.rules or (part.deal.game.rules if part.deal else None)
    has_a_goal = section.fortune is not None
    # A value of the section's own is no obstacle if a later option will replace it.
    if key == "game" and options.rules:
        rules = None
    if key != "fortune" and options.fortune:
        has_a_goal = False
    game = get_game(part.game_name, rules, fortune=0 if has_a_goal else None)  # any will tell
    if key == "cells" or options.cells is None:
        game = game.with_cells(section.cells)
    if key == "cells" and part.deal and has_a_study_id(part.deal):
        raise InputError(f"The ID {part.name} says how many cells it has. Leave out --cells.")
    if part.is_study or key == "theme":
        will_get_a_theme = key != "theme" and options.theme
        require_fit_for_studies(part, game, None if will_get_a_theme else section.theme)


def require_fit_for_studies(part: Part, game: Game, theme: str | None) -> None:
    """Refuse a theme where there are no studies, and studies where there can be none."""
    if not part.is_study:
        if theme is not None:
            raise InputError("Only studies have a theme. Add --studies, or leave out --theme.")
        return
    require_studies(game)
    if part.section.course and part.section.studies is False:
        raise InputError("A course is made of studies. Leave out --no-studies, or --course.")
    if part.section.course and part.deal:
        raise InputError(
            "A course is composed anew, and takes no deals of your own. Leave out --course, or "
            "give them a section of their own in a recipe."
        )
    if part.section.cells == game.cells and game not in variants_of(game):
        raise InputError(
            f"A study has one or two cells, not {game.cells}. Give --cells 1 or 2, or leave it out."
        )
    if theme is not None:
        theme_named(game, theme)
    if part.deal:
        if theme is not None:
            raise InputError("Your own studies keep the themes that they have. Leave out --theme.")
        try:
            require_the_form(part.deal.game, part.deal.position)
        except NotAStudy as error:
            is_misprint = has_a_study_id(part.deal)
            cure = "Compare its ID with the page" if is_misprint else "Leave out --studies"
            raise InputError(f"{part.name} {error}. {cure}.") from None


def refuse_count_and_difficulty(section: RecipeSection) -> None:
    """For a section that has deals of its own."""
    if section.count is not None or section.difficulty is not None:
        raise InputError(
            "Your own deals are all printed, at the levels that they turn out to have. Leave out "
            "--count and --difficulty, or mix them with dealt puzzles in a recipe."
        )
