"""What an issue of a serial has besides its puzzle: the task, the rules and the previous answer."""

from functools import partial
from typing import NamedTuple

from fortunebook.book.model import Book, Puzzle
from fortunebook.games import get_guide, get_study_guide
from fortunebook.games.answers.notation import ONLY_MOVE_MARK, Verb, is_range
from fortunebook.language import say
from fortunebook.teaching.printed import hint_text
from fortunebook.teaching.studies.facts import Key
from fortunebook.teaching.studies.themes import theme_named
from fortunebook.typeset.chapters import printed_steps, tasks
from fortunebook.typeset.chapters.answer_pages import answers
from fortunebook.typeset.chapters.guides import guide
from fortunebook.typeset.chapters.puzzle_pages import lessons
from fortunebook.typeset.chapters.puzzle_pages.openers import Opener
from fortunebook.typeset.engine.boxes import (
    Box,
    first_that_fits,
    stack,
    upside_down,
)
from fortunebook.typeset.engine.flow import Block, ColumnRun, Item, as_one, kept_together
from fortunebook.typeset.engine.text import escaped, paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose, steps

_WIDE_PAGE = 450  # points of text area, from which a study has its task beside it
_ASIDE = 0.42  # of that width, for the task
_LEAST_COLUMN = 20  # of the rules, in ems


class IssueParts(NamedTuple):
    aside: list[Block]  # the task, if it stands beside the puzzle
    task: list[Item]  # if it stands under it
    rules: list[Item]
    answer: list[Item]


def of_an_issue(
    theme: Theme, book: Book | None, previous: Puzzle | None, is_lean: bool
) -> IssueParts:
    """The `book` holds its puzzle alone. The last issue has none, and the first no `previous`."""
    answer = _answer(theme, previous, is_lean) if previous else []
    if not book:
        return IssueParts(aside=[], task=[], rules=[], answer=answer)
    (puzzle,) = book.puzzles
    own = theme.of(puzzle.game)
    rules = first_that_fits(partial(_rules, own, book), ways=(2, 1))
    if _has_room_beside(theme, puzzle):
        return IssueParts(_task(own, puzzle, _ASIDE * theme.width), [], rules, answer)
    return IssueParts([], [*_task(own, puzzle, theme.width)], rules, answer)


def _has_room_beside(theme: Theme, puzzle: Puzzle) -> bool:
    return puzzle.is_study and theme.width >= _WIDE_PAGE and not theme.is_large_print


def _task(theme: Theme, puzzle: Puzzle, width: float) -> list[Block]:
    """With the lesson of a course's chapter, and the first hint upside down."""
    sentences = [*tasks.of_a_puzzle(puzzle), say("The answer is in the next issue.")]
    if theme.site_url:
        sentences.append(say("Scan the *QR code* for this puzzle's web page."))
    text = [prose.run_in(say("Your task"), " ".join(sentences))]
    if puzzle.chapter:
        idea = theme_named(puzzle.game, puzzle.chapter)
        text.append(prose.run_in(say(idea.title), say(idea.lesson)))
    if puzzle.is_drill:
        text.append(lessons.what_follows(Opener([puzzle], name="")))
    close = steps.close_set(theme)
    style = close.style("label", "key")
    boxes = [paragraph(close, each, style, width) for each in text]
    hinted = [(say("Hint"), puzzle)]
    if puzzle.twin:
        hinted.append((say("Hint for (b)"), puzzle.twin.puzzle))
    for title, each in hinted:
        if hint := _first_hint(each):
            words = prose.run_in(title, hint)
            boxes.append(upside_down(paragraph(close, words, style, width)))
    return [Block(box, before=0.7 * theme.space) for box in boxes]


def _first_hint(puzzle: Puzzle) -> str:
    """Unless it gives part of the answer, as it may if the hints before it have been cut."""
    if not puzzle.hints or puzzle.hints[0].moves or puzzle.hints[0].topic == Key.topic:
        return ""
    return escaped(hint_text(puzzle.game, puzzle.hints[0]))


def _rules(full_size: Theme, book: Book, most_columns: int) -> list[Item]:
    """The rules in brief, in the size of an answer's type."""
    game = full_size.game
    if book.studies:
        text = get_study_guide(game).rules(full_size.french)
    else:
        scope = guide.scope_of(full_size, book, has_cut_outs=False)
        text = get_guide(game).in_brief(scope, full_size.french)
    theme = _in_small_type(full_size)
    count, width = steps.columns(theme, most_columns, least_ems=_LEAST_COLUMN)
    gap = steps.column_gap(theme)
    column = theme.within(width - gap if count > 1 else width)
    groups = kept_together([block for part in text for block in prose.blocks(column, [part])])
    boxes = [stack([group[0].before, as_one(group).box]) for group in groups]
    heading = prose.subheading(theme, say("The rules in brief")).box
    before = 1.2 * full_size.space
    return [ColumnRun(heading, Box(0, 0), boxes, count, gap, before, breaks_freely=True)]


def _in_small_type(theme: Theme) -> Theme:
    sizes = theme.layout.type
    return steps.close_set(theme).changed(type={"text": sizes.key, "subheading": sizes.text})


def _answer(theme: Theme, previous: Puzzle, is_lean: bool) -> list[Item]:
    small = _in_small_type(theme)
    title = say("The previous issue: {game}", game=previous.game.printed_label)
    notation = " ".join(_notation(previous))
    words = paragraph(small, notation, small.style("text", "text"), theme.width)
    heading = prose.subheading(small, title)._replace(before=1.2 * theme.space)
    first, *others = answers.items_of(theme, previous, is_lean)
    return [heading, Block(words, keep=True), first._replace(before=theme.space / 2), *others]


def _notation(puzzle: Puzzle) -> list[str]:
    """Just the signs and the words that its answer has, or that of its twin."""
    answered = [puzzle, puzzle.twin.puzzle] if puzzle.twin else [puzzle]
    printed = [step for each in answered for step in printed_steps.of_answer(each)]
    actions = [action for step in printed for action in step.actions]
    sentences = [say("A numbered step gives a card, where it is, and where it goes.")]
    if any(action.verb == Verb.MOVE and action.cards[1:] for action in actions):
        sentences.append(say("Cards side by side move one at a time, in that order."))
    if any(map(is_range, actions)):
        sentences.append(say("A dash joins the first card of a series to the last."))
    sentences.append(say("Bank only what a step names."))
    if any(step.only_move for step in printed):
        sentences.append(
            say("A *{mark}* marks the only card that can move without losing.", mark=ONLY_MOVE_MARK)
        )
    if puzzle.notes:
        sentences.append(say("At the *crux* it is easy to go wrong."))
    if puzzle.study and puzzle.study.point is not None:
        sentences.append(say("The *point* looks like a mistake, but no win does without it."))
    if puzzle.study:
        sentences.append(say("A *try* is a first move that loses."))
    return sentences
