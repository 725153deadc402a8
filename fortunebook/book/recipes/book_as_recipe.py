"""With no recipe, a kept book stands for its own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from fortunebook.book.model import ALL_FORTUNES, Book, Puzzle, only_theme
from fortunebook.book.recipes.difficulty_mix import Mix
from fortunebook.book.recipes.recipe import RecipeSection
from fortunebook.book.recipes.section_options import Part
from fortunebook.book.recipes.slots import Slot, theme_of
from fortunebook.games.referee import Game
from fortunebook.games.studies import standards
from fortunebook.reading import names
from fortunebook.reading.deal import Deal
from fortunebook.teaching.studies.themes import themes_of


def slots(book: Book) -> list[Slot]:
    """Just those that its puzzles fill, however it was cut or merged."""
    found: list[Slot] = []
    for index, section in enumerate(book.sections):
        for puzzle in section.puzzles:
            blank = Slot(index, section.title, section.game, name=f"{len(found)}")
            slot = _holding(puzzle, blank, purpose=standards.DRILL if puzzle.is_drill else None)
            if puzzle.example:
                blank = blank._replace(name=f"{blank.name}/example")
                slot = slot._replace(example=_holding(puzzle.example, blank, standards.EXAMPLE))
            found.append(slot)
    return found


def _holding(puzzle: Puzzle, blank: Slot, purpose: str | None) -> Slot:
    game = puzzle.game.with_width(None)
    return blank._replace(
        game=game,
        level=puzzle.difficulty if puzzle.difficulty in game.levels else game.levels[-1],
        is_study=puzzle.is_study,
        theme=themes_of(game)[0].name if puzzle.study else None,
        purpose=purpose,
        course=puzzle.course,
        chapter=puzzle.chapter,
        kept=puzzle,
    )


def parts(book: Book, count: int | None) -> Iterator[Part]:
    """Its sections as a recipe would have them, for options to change. `count` is one of those."""
    in_turn = book.goal == ALL_FORTUNES
    described = [
        (_section_for(puzzle, section.title, book.is_given(puzzle), in_turn), puzzle)
        for section in book.sections
        for puzzle in section.puzzles
    ]
    for at, (section, run) in enumerate(groupby(described, lambda pair: pair[0])):
        puzzles = [puzzle for _, puzzle in run]
        if not section.deals:
            yield Part(at, _with_its_levels(section, puzzles, count))
            continue
        for puzzle in puzzles:
            deal = Deal(puzzle.game, puzzle.deal, names.suits_of(puzzle.game.suits), puzzle.id)
            yield Part(at, section, deal, name=puzzle.id or f"puzzle {puzzle.number}")


def _section_for(puzzle: Puzzle, title: str | None, is_given: bool, in_turn: bool) -> RecipeSection:
    game = puzzle.game
    goal = ALL_FORTUNES if in_turn and not is_given else game.fortune
    return RecipeSection(
        title=title,
        game=game.name,
        rules=game.rules,
        cells=game.cells if game.has_other_cells and not puzzle.study else None,
        fortune=None if goal is None else str(goal),
        studies=puzzle.is_study or None,
        course=puzzle.course is not None or None,
        deals=["kept"] if is_given else [],
    )


def _with_its_levels(
    section: RecipeSection, puzzles: Sequence[Puzzle], count: int | None
) -> RecipeSection:
    """And with its theme, if several studies have just one."""
    game = puzzles[0].game
    levels = [puzzle.difficulty for puzzle in puzzles if not puzzle.is_drill]
    if count is None or section.course:
        count = len(puzzles)
    else:
        levels = _resized(game, levels, count)
    has_a_theme = len(puzzles) > 1 and (section.course or theme_of(puzzles[0]))
    changes = {
        "count": count,
        "difficulty": Mix.simplest_for(game, levels),
        "theme": only_theme(puzzles) if has_a_theme else None,
    }
    return section.model_copy(update=changes)


def _resized(game: Game, levels: Sequence[str], count: int) -> list[str]:
    """Toward even shares, but no level gains while another loses."""
    held = Counter(levels)
    even = Counter(Mix.simplest_for(game, levels).without_counts().levels(game, count))
    by_preference = (held & even, held - even, even - held)
    return [level for each in by_preference for level in each.elements()][:count]
