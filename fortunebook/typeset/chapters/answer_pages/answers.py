"""The answers."""

import functools
from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

from fortunebook.book.model import Book, Puzzle
from fortunebook.fortunes import FORTUNES
from fortunebook.games.answers import answer_words as words
from fortunebook.games.answers.notation import Step
from fortunebook.language import say
from fortunebook.teaching import headings
from fortunebook.teaching.facts import DigOut, Finish, Goal
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.chapters import anchor, explanations, printed_steps
from fortunebook.typeset.chapters.answer_pages import study_answers
from fortunebook.typeset.engine.boxes import Anchor, Box, Role, beside, panel, stack, stamp
from fortunebook.typeset.engine.flow import Block, ColumnRun, Frame, Item
from fortunebook.typeset.engine.packing import packed
from fortunebook.typeset.engine.text import lines, marked_up, paragraph, unbroken
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose, steps
from fortunebook.typeset.pages.binding import Chapter, Sided, as_pages, flowed
from fortunebook.typeset.pages.crux import crux_boxes

_MOST_COLUMNS = 6
_LEAST_UNDER_A_HEADING = 2  # lines, at the foot of a column
_CLOSEST_LEADING = 1.08  # only for a deck without majors
_COMPACT_SCALES = (1, 0.92, 0.84)  # of the type, to try in turn


class _Setting(NamedTuple):
    leading: float  # at most
    has_small_heading: bool = False
    between_checkpoints: float = 1  # as a multiple of the layout's number of steps


# For a book's answers, the usual one first. The steps keep their size.
_SETTINGS = (
    _Setting(steps.LEADING),
    _Setting(steps.CLOSER_LEADING),
    _Setting(_CLOSEST_LEADING),
    _Setting(_CLOSEST_LEADING, has_small_heading=True, between_checkpoints=1.5),
)


def for_sheets(whole: Theme, book: Book) -> Sided:
    """They have no phases, and shrink to go two to a page. A legend does the work of a guide."""
    for theme in map(whole.scaled, _COMPACT_SCALES):
        heading = prose.chapter_heading(theme, "answers", say(words.ANSWERS))
        style = theme.style("label", "small")
        legend = paragraph(theme, explanations.legend(book.puzzles), style, theme.width)
        items: list[Item] = [heading, Block(legend)]
        for puzzle in book.puzzles:
            items += items_of(theme, puzzle, compact=True)
        if 2 * (len(flowed(theme, items)) - 1) < len(book.puzzles):
            break
    pages = functools.cache(functools.partial(flowed, theme, items))
    return Sided(pages, heading=heading.box.anchors[0])


def for_a_book(theme: Theme, book: Book) -> Sided:
    """Only a bound book, whose pages cost money, is worth the time that closer settings take.

    Large print is never set closer, and studies are too short to gain by it.
    """
    heading = prose.chapter_heading(theme, "answers", say(words.ANSWERS))
    is_packed = (
        theme.layout.page.mirrored and not theme.is_large_print and book.without_studies().puzzles
    )

    @functools.cache
    def items_in(at: int, setting: int) -> list[Item]:
        puzzle = book.puzzles[at]
        if puzzle.study and setting > 0:
            return items_in(at, 0)
        items = items_of(_set_closer(theme.of(puzzle.game), _SETTINGS[setting]), puzzle)
        return [heading, *items] if at == 0 else items

    @functools.cache
    def pages(starts_left: bool) -> Chapter:
        every = range(len(book.puzzles))
        if not is_packed:
            return flowed(theme, [item for at in every for item in items_in(at, 0)], starts_left)
        entries = [functools.partial(items_in, at) for at in every]
        frame = Frame(theme.width, theme.height, starts_left, bound=True)
        return as_pages(theme, packed(entries, len(_SETTINGS), frame))

    return Sided(pages, heading=heading.box.anchors[0])


@functools.lru_cache(maxsize=64)
def _set_closer(theme: Theme, setting: _Setting) -> Theme:
    if setting == _SETTINGS[0]:
        return theme
    leading = setting.leading
    if any(card.is_major for card in theme.game.deck):
        leading = max(leading, steps.CLOSER_LEADING)
    if setting.has_small_heading:
        theme = theme.changed(type={"subheading": theme.layout.type.text})
    every = round(setting.between_checkpoints * theme.layout.answers.checkpoint_every)
    return steps.close_set(theme, leading).changed(answers={"checkpoint_every": every})


def items_of(any_games: Theme, puzzle: Puzzle, compact: bool = False) -> list[Item]:
    """One answer, under its heading; and then that of its twin."""
    theme = any_games.of(puzzle.game)
    bookmark = say(words.ANSWER, number=puzzle.number)
    mark = Anchor(anchor("answer", puzzle), bookmark, level=1, spoils=anchor("puzzle", puzzle))
    heading = _heading(theme, puzzle, words.ANSWER).put(0, 0, mark)
    again = _heading(theme, puzzle, words.ANSWER_CONTINUED).cast(Role.ORNAMENT)
    if not puzzle.study:
        return [_answer(theme, puzzle, heading, again, compact)]
    items = study_answers.items(theme, puzzle, heading, again)
    if puzzle.twin:
        twin = puzzle.twin.puzzle
        heading = _heading(theme, twin, words.ANSWER_OF_TWIN)
        again = _heading(theme, twin, words.ANSWER_OF_TWIN_CONTINUED).cast(Role.ORNAMENT)
        items += study_answers.items(theme, twin, heading, again)
    return items


def _answer(theme: Theme, puzzle: Puzzle, heading: Box, again: Box, compact: bool) -> ColumnRun:
    count, width = steps.columns(theme, _MOST_COLUMNS if compact else theme.layout.answers.columns)
    close = steps.close_set(theme)
    if compact:
        printed = printed_steps.of_answer(puzzle)
        boxes = [box for step in printed for box in _step(close, puzzle, step, width)]
    else:
        boxes = list(_in_phases(close, puzzle, width))
    ending = _ending(close, puzzle, width)
    if theme.is_large_print and boxes and boxes[-1].height + ending.height < theme.height / 2:
        ending = stack([boxes.pop(), ending])  # or it could have a page to itself
    return ColumnRun(
        heading,
        again,
        boxes=[*boxes, ending],
        columns=count,
        gap=steps.column_gap(theme),
        before=1.2 * theme.space,
        whole=not compact,
    )


def _step(theme: Theme, puzzle: Puzzle, step: Step, width: float) -> list[Box]:
    if any(action.cruxes for action in step.actions):
        return crux_boxes(theme, step, printed_steps.notes_on(puzzle, step), width)
    return steps.step_boxes(theme, step, width)


def _in_phases(theme: Theme, puzzle: Puzzle, width: float) -> Iterator[Box]:
    """The steps, with a heading over each phase, and a checkpoint now and then."""
    style = theme.style("label", "key")
    printed = printed_steps.of_answer(puzzle)
    divided = printed_steps.phases_of(puzzle)
    for letter, phase in zip(ascii_uppercase, divided, strict=False):
        boxes = []
        for step in printed[phase.steps[0].number - 1 : phase.steps[-1].number]:
            boxes += _step(theme, puzzle, step, width)
            if steps.has_checkpoint(theme, step, len(printed)):
                boxes.append(steps.checkpoint(theme, step, width))

        under = boxes.pop(0)
        if boxes and under.height < _LEAST_UNDER_A_HEADING * theme.line_height(style):
            under = stack([under, boxes.pop(0)])
        above = 0 if phase is divided[0] else 0.25 * style.size
        yield stack([above, phase_heading(theme, letter, phase.goal, width), 1, under])
        yield from boxes


def phase_heading(theme: Theme, letter: str, goal: Goal, width: float) -> Box:
    """One that is too long for a line tells less. If it still is, its last word has company."""
    style = theme.style("label_bold", "key", "accent")
    for told in (goal, _in_short(goal)):
        text = f"{letter}\xa0{words.PHASE_MARK}\xa0{headings.heading(theme.game, told)}"
        line = paragraph(theme, text, style)
        if line.width <= width:
            return line.cast(Role.SUBHEADING)
    found = list(marked_up(theme, text, style))
    rows = lines(theme, found[:-2] + unbroken(found[-2:], style, width), style, width)
    return stamp(stack(rows)).cast(Role.SUBHEADING)


def _in_short(goal: Goal) -> Goal:
    """The steps show how far the banking goes, and that the last phase wins."""
    if isinstance(goal, DigOut):
        return replace(goal, as_far_as=None)
    if isinstance(goal, Finish) and goal.dug_out:
        return DigOut(goal.dug_out, as_far_as=None)
    return goal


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


def _ending(theme: Theme, puzzle: Puzzle, width: float) -> Box:
    padding = 0.35 * theme.layout.type.small
    inner = width - 2 * padding
    if puzzle.fortune is None:
        style = theme.style("label", "small")
        sentences = [f"*{say(words.ALL_BANKED)}*", say("You have won.")]
        content = [paragraph(theme, " ".join(sentences), style, inner)]
    else:
        content = _fortune(theme, puzzle.fortune, inner, gap=padding)
    return stack([padding, panel(stack(content, inner), padding, fill=theme.color("tint"))])


def _fortune(theme: Theme, number: int, width: float, gap: float) -> list[Box]:
    """Its emblem beside its name, and its saying."""
    fortune = FORTUNES[number]
    style = theme.style("label", "small")
    side = max(2.6 * style.size, 22)
    emblem = ornaments.emblem(theme, number, side, theme.color("tint"))
    room = width - side - gap
    name = paragraph(theme, say(words.YOUR_FORTUNE, fortune=fortune.printed_name), style, room)
    saying = paragraph(theme, f"_{say(fortune.saying)}_", style, width)
    return [beside([emblem, gap, stack([name], room)], align=0.5), saying]
