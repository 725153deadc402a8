"""The colophon: credits and, where a true one exists, the command that makes the puzzles again."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from fortunebook.book import extracts
from fortunebook.book.model import VARIED, Book, Puzzle, only_theme
from fortunebook.book.print_options import PrintOptions
from fortunebook.book.recipes.difficulty_mix import Mix
from fortunebook.cards import is_french
from fortunebook.games import get_guide
from fortunebook.games.content import LeadIn
from fortunebook.language import catalogs, listed, say, say_plural
from fortunebook.plumbing import shell
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Style, Text, panel, stack
from fortunebook.typeset.engine.flow import Block, Item
from fortunebook.typeset.engine.layout import is_built_in
from fortunebook.typeset.engine.punctuation import SOFT_HYPHEN
from fortunebook.typeset.engine.text import lines, word
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, flowed
from fortunebook.version import __version__

_FLAGS = {"studies", "course", "quick", "no-openers"}
_MOST_IDS = 60  # that anyone would type
_MOST_ROWS = 12  # of the command in one panel, so that a long one can run over a page


class _Option(NamedTuple):
    name: str
    value: str  # a flag is typed without it

    @property
    def typed(self) -> str:
        if self.name in _FLAGS:
            return f"--{self.name}"
        return f"--{self.name} {shell.quoted(self.value)}"


def chapter(theme: Theme, book: Book, looks: PrintOptions) -> Chapter:
    """`looks` are the options of printing. A wheel ends the chapter, if it takes no extra page."""
    items: list[Item] = [prose.chapter_heading(theme, "colophon", say("Colophon"))]
    items += prose.blocks(theme, _credits(theme, book))
    if book.matter.colophon:
        items += _making(theme, book, looks)
    wheel = stack([ornaments.wheel(theme, 0.2 * theme.height)], theme.width, align=0.5)
    with_wheel = flowed(theme, [*items, Block(wheel, before=6 * theme.space)])
    without = flowed(theme, items)
    return with_wheel if len(with_wheel) <= len(without) else without


def _credits(theme: Theme, book: Book) -> list[str]:
    by_credit = defaultdict(list)
    for game in titles.each_game(book):
        by_credit[get_guide(game).credit].append(game)
    games = [credit(alike) for credit, alike in by_credit.items()]
    families = [theme.style(role, "text").font.family for role, _ in theme.layout.fonts]
    made = say(
        "The program fortunebook {version} found the solutions and typeset this book.",
        version=__version__,
    )
    checked = say_plural(
        "Before printing, the solution was checked against the rules, move by move.",
        "Before printing, every solution was checked against the rules, move by move.",
        len(book.puzzles),
    )
    fonts = say("The book is set in {fonts}.", fonts=listed(dict.fromkeys(families)))
    return [" ".join([made, checked, *games]), fonts]


def _making(theme: Theme, book: Book, looks: PrintOptions) -> Iterator[Item]:
    """What the IDs are for, the seed, and the command."""
    if any(puzzle.id for puzzle in book.puzzles):
        about_ids = [
            # Translators: the words in bold are typed, and stay as they are.
            say(
                "If you have the program, you can give it a puzzle's ID: *fortunebook deal* shows "
                "the cards, *fortunebook solve* finds a solution, and *fortunebook check* checks "
                "your own moves."
            )
        ]
        if any(puzzle.challenge and puzzle.id for puzzle in book.puzzles):
            about_ids.append(
                say(
                    "An ID does not include the fortune that a puzzle names, so add that with "
                    "*--fortune*."
                )
            )
        about_ids += _about_numbered_deals(book)
        yield from prose.blocks(theme, [" ".join(about_ids)])

    style = theme.style("label", "entry")
    width = theme.width - 2 * theme.space
    whole = extracts.whole(book)
    options = _command(book, looks, style, width)
    shows_seed = any(option.name == "seed" for option in options)
    is_from_its_seed = whole.origin is not None and whole.origin.dealt and _is_as_made(whole)
    if not shows_seed and is_from_its_seed and style.font.has(book.seed):
        # Translators: it is set exactly as you write it, so use the apostrophe of print.
        sentence = say("The cards were shuffled with the seed “{seed}”.", seed=book.seed)
        text_style = theme.style("text", "text")
        rows = user_text.verbatim_rows(theme, sentence, text_style, "The seed", theme.width)
        yield from prose.breakable(theme, rows)
    if not options:
        return

    lead_in = say_plural(
        "To make this puzzle again, type this as one line:",
        "To make these puzzles again, type this as one line:",
        len(book.puzzles),
    )
    yield from prose.blocks(theme, [LeadIn(lead_in)])
    phrases = ["fortunebook make", *(option.typed for option in options)]
    rows = lines(theme, [word(Text(phrase, style)) for phrase in phrases], style, width)
    for first in range(0, len(rows), _MOST_ROWS):
        part = stack(rows[first : first + _MOST_ROWS], width)
        yield Block(panel(part, theme.space, fill=theme.color("tint")), before=theme.space)


def _about_numbered_deals(book: Book) -> list[str]:
    numbered = [puzzle for puzzle in book.puzzles if titles.deal_number(puzzle.id)]
    if not numbered:
        return []
    first = str(numbered[0].id)
    sentences = [say("Deal {number} has the ID {id}.", number=titles.deal_number(first), id=first)]
    if any(puzzle.has_second_task or puzzle.game.has_other_cells for puzzle in numbered):
        sentences.append(say("For a win with fewer cells, give their number with *--cells*."))
    return sentences


def _command(book: Book, looks: PrintOptions, style: Style, width: float) -> list[_Option]:
    """The options of a command that makes the book again, or none if no true one can be printed.

    Every option that chooses the puzzles must be there. One that only sets the look of the book
    is left out if it cannot be typed from the page. An extract is cut from its whole book.
    """

    def can_be_typed(option: _Option) -> bool:
        return (
            shell.is_plain(option.value)
            and SOFT_HYPHEN not in option.value
            and style.font.has(option.typed)
            and style.width(option.typed) <= width
        )

    optional = [option for option in _for_its_look(book, looks) if can_be_typed(option)]
    whole = extracts.whole(book)
    numbers = extracts.written(puzzle.number for puzzle in book.puzzles)
    only = _given({"only": numbers if looks.only else None})
    for needed in (_by_seed(whole), _by_ids(whole)):
        if needed and all(map(can_be_typed, needed + only)):
            return needed + only + optional
    return []


def _for_its_look(book: Book, looks: PrintOptions) -> list[_Option]:
    return _given(
        {
            "layout": looks.layout if is_built_in(looks.layout) else None,
            "language": looks.language if catalogs.is_built_in(looks.language) else None,
            "suits": looks.suits if is_french(looks.suits) else None,
            "per-page": looks.per_page,
            "no-openers": looks.no_openers or None,
            "first-date": looks.first_date,
            "every": looks.every if looks.first_date and looks.every != "day" else None,
            "site-url": looks.site_url,
            "title": book.matter.title,
            "subtitle": book.matter.subtitle,
            "author": book.matter.author,
        }
    )


def _by_seed(book: Book) -> list[_Option]:
    """The options that would deal just these puzzles, if there are any."""
    origin = book.origin
    if origin is None or not origin.by_options or not _is_as_made(book):
        return []
    if len(origin.passed_over) > _MOST_IDS:
        return []
    levels = [puzzle.difficulty for puzzle in book.puzzles if not puzzle.is_drill]
    has_choice_of_rules = len(book.games[0].rule_sets) > 1
    dealing = {
        "game": book.game,
        "studies": True if book.studies else None,
        "course": True if book.sections[0].is_of_a_course else None,
        "theme": only_theme(book.puzzles),
        "cells": _only_cells(book.puzzles),
        "count": len(book.puzzles),
        "seed": book.seed,
        "difficulty": Mix.simplest_for(book.puzzles[0].game, levels),
        "order": VARIED if origin.order == VARIED else None,
        "rules": book.rules if has_choice_of_rules else None,
    }
    excluded = [_Option("exclude", name) for name in origin.passed_over]
    return _given(dealing) + _for_any_deals(book) + excluded


def _by_ids(book: Book) -> list[_Option]:
    """The options that would print just these puzzles by their IDs, if there are any."""
    puzzles = book.puzzles
    ids = [puzzle.id for puzzle in puzzles if puzzle.id]
    if len(ids) < len(puzzles) or len(ids) > _MOST_IDS or not titles.are_consecutive(puzzles):
        return []
    has_mixed_goals = book.goal is None and any(puzzle.challenge for puzzle in puzzles)
    has_studies_as_positions = any(each.game.width and not each.study for each in puzzles)
    has_more_than_ids = any(each.twin or each.course for each in puzzles)
    with_a_choice = [each for each in book.without_studies().puzzles if each.game.cell_choices]
    has_mixed_cells = len({each.game.cells for each in with_a_choice}) > 1
    if has_mixed_goals or has_mixed_cells or has_studies_as_positions or has_more_than_ids:
        return []
    cells = _given({"cells": _only_cells(with_a_choice)})
    return [_Option("deal", name) for name in ids] + cells + _for_any_deals(book)


def _for_any_deals(book: Book) -> list[_Option]:
    """The options that hold whether the deals are dealt or named."""
    first = book.puzzles[0].number
    return _given(
        {
            "fortune": book.goal,
            "first-number": first if first > 1 else None,
            "quick": any(each.lacks_a_proof_of_par for each in book.puzzles) or None,
        }
    )


def _only_cells(puzzles: Sequence[Puzzle]) -> int | None:
    """Their number, if all these puzzles have the same, and it is not the usual one."""
    counts = {each.game.cells if each.game.has_other_cells else None for each in puzzles}
    return counts.pop() if len(counts) == 1 else None


def _given(values: Mapping[str, object]) -> list[_Option]:
    return [_Option(name, str(value)) for name, value in values.items() if value is not None]


def _is_as_made(book: Book) -> bool:
    """Whether this release made the book, and its puzzles have not been changed since."""
    origin = book.origin
    return origin is not None and origin.digest == book.digest and origin.release == __version__
