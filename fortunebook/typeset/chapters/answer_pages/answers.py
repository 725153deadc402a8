"""The answers."""

import functools
from collections.abc import Sequence

from fortunebook.book.model import Book, Puzzle
from fortunebook.fortunes import FORTUNES
from fortunebook.games.answers import answer_words as words
from fortunebook.language import say
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.chapters import anchor
from fortunebook.typeset.chapters.answer_pages import phases, study_answers
from fortunebook.typeset.engine.boxes import Anchor, Box, Role, beside, panel, stack
from fortunebook.typeset.engine.flow import ColumnRun, Frame, Item
from fortunebook.typeset.engine.text import in_italics, paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import checkpoints, prose, steps
from fortunebook.typeset.pages.binding import Chapter, Sided, as_pages
from fortunebook.typeset.pages.packing import packed

_BETWEEN_ANSWERS = 1.4  # in units of vertical spacing
_EMBLEM_IN_EMS = 2.6
_LEAST_EMBLEM = 22  # points


def chapter(theme: Theme, book: Book, opening: Sequence[Item] = ()) -> Sided:
    """The `opening` stands between its heading and the first answer."""
    heading = prose.chapter_heading(theme, "answers", say(words.ANSWERS))
    first, *others = (items_of(theme, puzzle) for puzzle in book.puzzles)
    entries = [[heading, *opening], first] if opening else [[heading, *first]]
    is_bound = theme.layout.page.mirrored

    @functools.cache
    def pages(starts_left: bool) -> Chapter:
        frame = Frame(theme.width, theme.height, is_bound and starts_left, is_bound)
        return as_pages(theme, packed([*entries, *others], frame))

    return Sided(pages, heading=heading.box.anchors[0])


def items_of(any_games: Theme, puzzle: Puzzle, is_lean: bool = False) -> list[Item]:
    """One answer, under its heading; and then that of its twin. A lean one has no checkpoints."""
    theme = any_games.of(puzzle.game)
    bookmark = say(words.ANSWER, number=puzzle.number)
    mark = Anchor(anchor("answer", puzzle), bookmark, level=1, spoils=anchor("puzzle", puzzle))
    heading = _heading(theme, puzzle, words.ANSWER).put(0, 0, mark)
    again = _heading(theme, puzzle, words.ANSWER_CONTINUED).cast(Role.ORNAMENT)
    if not puzzle.study:
        return [_answer(theme, puzzle, heading, again, is_lean)]
    items = study_answers.items(theme, puzzle, heading, again)
    if puzzle.twin:
        twin = puzzle.twin.puzzle
        heading = _heading(theme, twin, words.ANSWER_OF_TWIN)
        again = _heading(theme, twin, words.ANSWER_OF_TWIN_CONTINUED).cast(Role.ORNAMENT)
        items += study_answers.items(theme, twin, heading, again)
    return items


def _answer(theme: Theme, puzzle: Puzzle, heading: Box, again: Box, is_lean: bool) -> ColumnRun:
    bands = phases.lean_bands if is_lean else phases.bands
    ending = _ending(steps.close_set(theme), puzzle, checkpoints.width(theme))
    goes_on = paragraph(theme, say(words.GOES_ON), theme.style("italic", "small"), theme.width)
    return ColumnRun(
        heading,
        again,
        bands(theme, puzzle, ending),
        before=_BETWEEN_ANSWERS * theme.space,
        breaks_freely=True,
        at_a_break=stack([goes_on], theme.width, align=1),
    )


def _heading(theme: Theme, puzzle: Puzzle, title: str) -> Box:
    """`title` is a message. The ID and the par give way where the line is too short.

    A study's take a line of their own instead, since no other page has the ID of a twin.
    """
    facts = []
    if puzzle.id:
        facts.append(puzzle.id)
    if puzzle.par is not None:
        facts.append(say("par {par}", par=puzzle.par))
    muted = theme.style("label", "small", "muted")

    def with_its_page(labels: list[str]) -> Box:
        def line(page: int) -> str:
            return " · ".join([*labels, say(words.PUZZLE_ON_PAGE, page=page)])

        return prose.page_reference(theme, anchor("puzzle", puzzle), line, muted, align=1)

    right = paragraph(theme, " · ".join(facts), muted, theme.width)
    if theme.puzzle_pages:
        on_one_line = with_its_page(facts)
        if on_one_line.width <= theme.width:
            right = on_one_line
        else:
            right = stack([right, with_its_page([])] if puzzle.study else [with_its_page([])])
    size = "text" if puzzle.study else "subheading"
    left = prose.numbered_heading(theme, title, puzzle.number, size)
    below = (0.3 if puzzle.study else 0.5) * theme.space
    return stack([prose.head_line(theme, left, right), below])


def ending_in_words(fortune: int | None) -> list[str]:
    """Two lines, marked up: a fortune's name and its saying, or else that the game is won."""
    if fortune is None:
        return [f"*{say(words.ALL_BANKED)}*", say("You have won.")]
    won = FORTUNES[fortune]
    return [say(words.YOUR_FORTUNE, fortune=won.printed_name), in_italics(say(won.saying))]


def _ending(theme: Theme, puzzle: Puzzle, width: float) -> Box:
    padding = 0.35 * theme.layout.type.small
    inner = width - 2 * padding
    if puzzle.fortune is None:
        style = theme.style("label", "small")
        content = paragraph(theme, " ".join(ending_in_words(None)), style, inner)
    else:
        content = _fortune(theme, puzzle.fortune, inner, gap=padding)
    return stack([padding, panel(stack([content], inner), padding, fill=theme.color("tint"))])


def _fortune(theme: Theme, number: int, width: float, gap: float) -> Box:
    """Its emblem, beside its name and its saying."""
    style = theme.style("label", "small")
    side = max(_EMBLEM_IN_EMS * style.size, _LEAST_EMBLEM)
    emblem = ornaments.emblem(theme, number, side, theme.color("tint"))
    room = width - side - gap
    lines = [paragraph(theme, line, style, room) for line in ending_in_words(number)]
    return beside([emblem, gap, stack(lines, room)], align=0.5)
