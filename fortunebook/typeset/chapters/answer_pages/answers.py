"""The answers."""

import functools
from collections.abc import Callable, Iterator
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
from fortunebook.typeset.engine.boxes import (
    Anchor,
    Box,
    Role,
    apart,
    beside,
    panel,
    rule,
    stack,
    stamp,
)
from fortunebook.typeset.engine.flow import Block, ColumnRun, Item
from fortunebook.typeset.engine.text import lines, marked_up, paragraph, unbroken
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import LEFT, Chapter, Sided, closely_packed, flowed
from fortunebook.typeset.pages.crux import crux_boxes
from fortunebook.typeset.pages.steps import (
    CLOSER_LEADING,
    LEADING,
    checkpoint,
    close_set,
    column_gap,
    columns,
    has_checkpoint,
    step_boxes,
)

_MOST_COLUMNS = 6
_LEAST_UNDER_A_HEADING = 2  # lines, at the foot of a column
_COMPACT_SCALES = (1, 0.92, 0.84)  # of the type, to try in turn


class _Setting(NamedTuple):
    leading: float  # at most
    has_small_heading: bool = False
    between_checkpoints: float = 1  # as a multiple of the layout's number of steps


# For a book's answers, the usual one first. The steps keep their size.
_SETTINGS = (
    _Setting(LEADING),
    _Setting(CLOSER_LEADING),
    _Setting(1.08),
    _Setting(1.08, has_small_heading=True, between_checkpoints=1.5),
)


def chapter(theme: Theme, book: Book, compact: bool) -> Sided:
    """Compact answers are for loose sheets. They have no phases, and shrink to go two to a page."""
    heading = prose.chapter_heading(theme, "answers", say(words.ANSWERS))
    starting_on = _for_sheets(theme, book) if compact else _for_a_book(theme, book, heading)
    return Sided(functools.cache(starting_on), heading=heading.box.anchors[0])


def _for_sheets(whole: Theme, book: Book) -> Callable[[int], Chapter]:
    """They open with a legend, since sheets have no guide to explain the steps."""
    for theme in map(whole.scaled, _COMPACT_SCALES):
        style = theme.style("label", "small")
        legend = paragraph(theme, explanations.legend(book.puzzles), style, theme.width)
        items: list[Item] = [prose.chapter_heading(theme, "answers", say(words.ANSWERS))]
        items.append(Block(legend, keep=True))
        for puzzle in book.puzzles:
            items += items_of(theme, puzzle, compact=True)
        if 2 * (len(flowed(theme, items)) - 1) < len(book.puzzles):
            break
    return lambda side: flowed(theme, items, starts_left=side == LEFT)


def _for_a_book(theme: Theme, book: Book, heading: Block) -> Callable[[int], Chapter]:
    """Only a bound book, whose pages cost money, is worth the time that closer settings take.

    Large print is never set closer, and studies are too short to gain by it.
    """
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

    def starting_on(side: int) -> Chapter:
        every = range(len(book.puzzles))
        if not is_packed:
            items = [item for at in every for item in items_in(at, 0)]
            return flowed(theme, items, starts_left=side == LEFT)
        entries = [functools.partial(items_in, at) for at in every]
        return closely_packed(theme, entries, len(_SETTINGS), starts_left=side == LEFT)

    return starting_on


@functools.lru_cache(maxsize=64)
def _set_closer(theme: Theme, setting: _Setting) -> Theme:
    if setting == _SETTINGS[0]:
        return theme
    leading = setting.leading
    if any(card.is_major for card in theme.game.deck):
        leading = max(leading, CLOSER_LEADING)
    layout = close_set(theme, leading).layout
    every = round(setting.between_checkpoints * layout.answers.checkpoint_every)
    changes: dict[str, object] = {
        "answers": layout.answers.model_copy(update={"checkpoint_every": every})
    }
    if setting.has_small_heading:
        changes["type"] = layout.type.model_copy(update={"subheading": layout.type.text})
    return replace(theme, layout=layout.model_copy(update=changes))


def items_of(any_games: Theme, puzzle: Puzzle, compact: bool = False) -> list[Item]:
    """One answer, under its heading."""
    theme = any_games.of(puzzle.game)
    if puzzle.study:
        heading = _marked_heading(theme, puzzle)
        return study_answers.items(theme, puzzle, heading, _again(theme, puzzle))
    return [_answer(theme, puzzle, compact)]


def _answer(theme: Theme, puzzle: Puzzle, compact: bool) -> ColumnRun:
    count, width = columns(theme, _MOST_COLUMNS if compact else theme.layout.answers.columns)
    close = close_set(theme)
    if compact:
        printed = printed_steps.of_answer(puzzle)
        boxes = [box for step in printed for box in _step(close, puzzle, step, width)]
    else:
        boxes = list(_in_phases(close, puzzle, width))
    ending = _ending(close, puzzle, width)
    if theme.is_large_print and boxes and boxes[-1].height + ending.height < theme.height / 2:
        ending = stack([boxes.pop(), ending])  # or it could have a page to itself
    return ColumnRun(
        heading=_marked_heading(theme, puzzle),
        again=_again(theme, puzzle),
        boxes=[*boxes, ending],
        columns=count,
        gap=column_gap(theme),
        before=1.2 * theme.space,
        whole=not compact,
    )


def _step(theme: Theme, puzzle: Puzzle, step: Step, width: float) -> list[Box]:
    if any(action.cruxes for action in step.actions):
        return crux_boxes(theme, step, printed_steps.notes_on(puzzle, step), width)
    return step_boxes(theme, step, width)


def _in_phases(theme: Theme, puzzle: Puzzle, width: float) -> Iterator[Box]:
    """The steps, with a heading over each phase, and a checkpoint now and then."""
    style = theme.style("label", "key")
    printed = printed_steps.of_answer(puzzle)
    divided = printed_steps.phases_of(puzzle)
    for letter, phase in zip(ascii_uppercase, divided, strict=False):
        boxes = []
        for step in printed[phase.steps[0].number - 1 : phase.steps[-1].number]:
            boxes += _step(theme, puzzle, step, width)
            if has_checkpoint(theme, step, len(printed)):
                boxes.append(checkpoint(theme, step, width))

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


def _marked_heading(theme: Theme, puzzle: Puzzle) -> Box:
    mark = Anchor(
        anchor("answer", puzzle),
        bookmark=say(words.ANSWER, number=puzzle.number),
        level=1,
        spoils=anchor("puzzle", puzzle),
    )
    return _heading(theme, puzzle, words.ANSWER).put(0, 0, mark)


def _again(theme: Theme, puzzle: Puzzle) -> Box:
    return _heading(theme, puzzle, words.ANSWER_CONTINUED).cast(Role.ORNAMENT)


def _heading(theme: Theme, puzzle: Puzzle, title: str) -> Box:
    """`title` is a message. The ID and the par give way where the line is too short."""
    facts = []
    if puzzle.id:
        facts.append(puzzle.id)
    if puzzle.par is not None:
        facts.append(say("par {par}", par=puzzle.par))
    muted = theme.style("label", "small", "muted")

    def with_its_page(labels: list[str]) -> Box:
        return prose.page_reference(
            theme,
            anchor("puzzle", puzzle),
            lambda page: " · ".join([*labels, say(words.PUZZLE_ON_PAGE, page=page)]),
            muted,
            align=1,
        )

    if theme.puzzle_pages:
        right = with_its_page(facts)
        if right.width > theme.width:
            right = with_its_page([])
    else:
        right = paragraph(theme, " · ".join(facts), muted)
    size = "text" if puzzle.study else "subheading"
    left = prose.numbered_heading(theme, title, puzzle.number, size)
    line = apart(left, right, theme.width, align=0.7)
    below = (0.3 if puzzle.study else 0.5) * theme.space
    return stack([line, rule(theme.width, theme.color("accent")), below])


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
