"""The answers."""

from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase

from fortunebook.book.model import Book, Puzzle
from fortunebook.fortunes import FORTUNES
from fortunebook.games.notation import Step
from fortunebook.lexicon import answer_words as words
from fortunebook.teaching import sentences
from fortunebook.teaching.facts import DigOut, Finish, Goal
from fortunebook.teaching.phases import phases
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.chapters import anchor, explanations, printed_steps, study_answers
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
from fortunebook.typeset.pages.binding import Sided, flowed
from fortunebook.typeset.pages.crux import crux_boxes
from fortunebook.typeset.pages.steps import (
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


def chapter(whole: Theme, book: Book, compact: bool) -> Sided:
    """Compact answers are for loose sheets. They have no phases, and shrink to go two to a page."""
    for scale in _COMPACT_SCALES if compact else (1,):
        theme = whole.scaled(scale)
        items = _items(theme, book, compact)
        starting_right = flowed(theme, items)
        if 2 * (len(starting_right) - 1) < len(book.puzzles):
            break
    return Sided(left=flowed(theme, items, starts_left=True), right=starting_right)


def _items(theme: Theme, book: Book, compact: bool) -> list[Item]:
    items: list[Item] = [prose.chapter_heading(theme, "answers", words.ANSWERS)]
    if compact:  # sheets have no guide to explain the steps
        style = theme.style("label", "small")
        legend = paragraph(theme, explanations.legend(book.puzzles), style, theme.width)
        items.append(Block(legend, keep=True))
    for puzzle in book.puzzles:
        own_theme = theme.of(puzzle.game)
        if puzzle.study:
            heading = _marked_heading(own_theme, puzzle)
            items += study_answers.items(own_theme, puzzle, heading, _again(own_theme, puzzle))
        else:
            items.append(_answer(own_theme, puzzle, compact))
    return items


def _answer(theme: Theme, puzzle: Puzzle, compact: bool) -> ColumnRun:
    count, width = columns(theme, _MOST_COLUMNS if compact else theme.layout.answers.columns)
    close = close_set(theme)
    if compact:
        printed = printed_steps.of_answer(puzzle)
        boxes = [box for step in printed for box in _step(close, puzzle, step, width)]
    else:
        boxes = list(_in_phases(close, puzzle, width))
    return ColumnRun(
        heading=_marked_heading(theme, puzzle),
        again=_again(theme, puzzle),
        boxes=[*boxes, _ending(close, puzzle, width)],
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
    divided = phases(theme.game, puzzle.deal, printed_steps.in_full(puzzle))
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
        text = f"{letter}\xa0{words.PHASE_MARK}\xa0{sentences.heading(theme.game, told)}"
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
        bookmark=f"{words.ANSWER} {puzzle.number}",
        level=1,
        spoils=anchor("puzzle", puzzle),
    )
    return _heading(theme, puzzle).put(0, 0, mark)


def _again(theme: Theme, puzzle: Puzzle) -> Box:
    return _heading(theme, puzzle, after=", continued").cast(Role.ORNAMENT)


def _heading(theme: Theme, puzzle: Puzzle, after: str = "") -> Box:
    """The ID and the par give way where the line is too short."""
    facts = []
    if puzzle.id:
        facts.append(f"{puzzle.id} · ")
    if puzzle.par is not None:
        facts.append(f"par {puzzle.par} · ")
    back = prose.Reference(anchor("puzzle", puzzle), before=words.PUZZLE_ON_PAGE)
    muted = theme.style("label", "small", "muted")
    right = prose.references(theme, ["".join(facts), back], muted, align=1)
    if right.width > theme.width:
        right = prose.references(theme, [back], muted, align=1)
    if not theme.puzzle_pages:
        right = paragraph(theme, "".join(facts).removesuffix(" · "), muted)
    size = "text" if puzzle.study else "subheading"
    left = prose.numbered(theme, words.ANSWER, puzzle.number, size, after)
    line = apart(left, right, theme.width, align=0.7)
    below = (0.3 if puzzle.study else 0.5) * theme.space
    return stack([line, rule(theme.width, theme.color("accent")), below])


def _ending(theme: Theme, puzzle: Puzzle, width: float) -> Box:
    padding = 0.35 * theme.layout.type.small
    inner = width - 2 * padding
    if puzzle.fortune is None:
        style = theme.style("label", "small")
        content = [paragraph(theme, f"*{words.ALL_BANKED}.* You have won.", style, inner)]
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
    name = paragraph(theme, f"{words.YOUR_FORTUNE}: *{fortune.name}*", style, room)
    saying = paragraph(theme, f"_{fortune.saying}_", style, width)
    return [beside([emblem, gap, stack([name], room)], align=0.5), saying]
