"""Explains the notation: a small answer as a book prints it, with each line in words beside it.

It shows only what the puzzles at hand have in their answers or, with no answers, in their hints.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fortunebook.book.model import Book, Puzzle
from fortunebook.games import get_sample_answer
from fortunebook.games.answers import answer_words as words
from fortunebook.games.answers.in_words import step_in_words
from fortunebook.games.answers.notation import (
    ONLY_MOVE_MARK,
    Step,
    Verb,
    is_range,
    steps,
    with_short_ending,
)
from fortunebook.games.answers.ranges import with_ranges
from fortunebook.language import say
from fortunebook.table import Position
from fortunebook.teaching.facts import Empty
from fortunebook.typeset.chapters import explanations, printed_steps, titles
from fortunebook.typeset.chapters.answer_pages import phases
from fortunebook.typeset.engine.boxes import Box, beside, rule, stack
from fortunebook.typeset.engine.flow import Block
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import checkpoints, crux, prose
from fortunebook.typeset.pages.steps import close_set, step_boxes

_LEFT_SHARE = 0.42  # of the page's width, at most
# In ems
_LEFT_WIDTH = 16
_AROUND_A_RULE = 0.3


class Row(NamedTuple):
    printed: Box
    meaning: str


def rows(any_games: Theme, puzzles: Sequence[Puzzle]) -> list[Row]:
    """The puzzles are all of the theme's game. None, if the book prints no step of them."""
    has_answers = any_games.answers
    if not has_answers and not any(hint.moves for each in puzzles for hint in each.hints):
        return []
    game, start, solution = get_sample_answer(any_games.game).played(any_games.game)
    theme = close_set(any_games.of(game)).scaled(1, (_left_width(any_games), any_games.height))
    has_phases = has_answers and not all(puzzle.study for puzzle in puzzles)
    found = with_short_ending(game, start, steps(game, start, solution), for_fortune=has_phases)
    printed = with_ranges(game, start, found)
    *earlier, last = (_step(theme, start, printed, step) for step in printed)
    if not has_answers:
        return earlier
    if has_phases:
        earlier = [_heading(theme), *earlier, _checkpoint(theme, printed[-2])]
    return [*earlier, last, *_signs(theme, puzzles)]


def blocks(theme: Theme, found: Sequence[Row]) -> list[Block]:
    """A table of two columns, which stays on one page if it is not very tall."""
    style = theme.style("label", "entry")
    space = _AROUND_A_RULE * style.size
    indent = _left_width(theme) + style.size
    line = rule(theme.width, theme.color("rule"))
    boxes = []
    for printed, meaning in found:
        words_beside = paragraph(close_set(theme), meaning, style, theme.width - indent)
        both = beside([stack([printed], indent), words_beside])
        boxes.append(stack([line, space, both, space]))
    boxes[-1] = stack([boxes[-1], line])
    if stack(boxes).height <= theme.height / 2:
        boxes = [stack(boxes)]
    return [Block(boxes[0], before=theme.space), *map(Block, boxes[1:])]


def for_sheets(theme: Theme, book: Book) -> list[Block]:
    """They have no guide. Each game has its example, unless an earlier one says the same."""
    games = titles.each_game(book)
    items = []
    said: set[str] = set()
    for game in games:
        own = [puzzle for puzzle in book.puzzles if puzzle.game.name == game.name]
        found = rows(theme.of(game), own)
        meanings = {row.meaning for row in found}
        if not meanings <= said:
            said |= meanings
            title = say(words.HOW_TO_READ)
            if len(games) > 1:
                title = say(words.HOW_TO_READ_A_GAME, game=game.printed_title)
            items += [prose.subheading(theme, title), *blocks(theme.of(game), found)]
    if book.studies:
        items += prose.blocks(theme, [explanations.studies_answers(book.studies)])
    return items


def _left_width(theme: Theme) -> float:
    return min(_LEFT_WIDTH * theme.layout.type.key, _LEFT_SHARE * theme.width)


def _has_a_range(step: Step) -> bool:
    return any(map(is_range, step.actions))


def _heading(theme: Theme) -> Row:
    return Row(
        phases.heading(theme, "A", Empty(theme.game.tableau[0]), theme.width),
        say(
            "An answer is divided into phases, each headed by its aim. For a little help, read "
            "only the headings."
        ),
    )


def _checkpoint(theme: Theme, step: Step) -> Row:
    sentences = [
        say(
            "Each phase but the last ends with the table as it should be. Top cards are bold, and "
            "lowest on the page. “Banked” gives the top card of each foundation."
        ),
        say("If your table differs, lay the cards out as shown, and go on from there."),
    ]
    if theme.game.face_down:
        sentences.append(say("Any card that is neither shown nor banked is in the stock."))
    return Row(checkpoints.checkpoint(theme, step), " ".join(sentences))


def _signs(theme: Theme, puzzles: Sequence[Puzzle]) -> Iterator[Row]:
    """Those that the sample lacks."""
    style = theme.style("label", "key")
    actions = (
        action
        for puzzle in puzzles
        for step in printed_steps.of_answer(puzzle)
        for action in step.actions
    )
    if any(action.verb == Verb.BANK and action.source for action in actions):
        place = theme.game.tableau[-1]
        yield Row(
            paragraph(theme, f"({place})", theme.style("label", "key", "muted")),
            say("The card to bank is the one in {place}.", place=theme.game.place_name(place)),
        )
    mark = paragraph(theme, f"*{ONLY_MOVE_MARK}*", style)
    if any(puzzle.only_moves for puzzle in puzzles if not puzzle.study):
        yield Row(mark, say("This is the only move that does not lose."))
    if any(puzzle.study for puzzle in puzzles):
        yield Row(
            mark,
            say(
                "In a study, only this card will do: moving any other either loses or has to be "
                "undone at once."
            ),
        )
    if any(puzzle.notes for puzzle in puzzles):
        yield _crux(theme, puzzles)


def _crux(theme: Theme, puzzles: Sequence[Puzzle]) -> Row:
    sentences = [
        say(
            "Here it is easy to go wrong. Play the step as printed: the right card is underlined. "
            "The note explains what is wrong with a tempting alternative."
        )
    ]
    if any(note.result == "risky" for puzzle in puzzles for note in puzzle.notes):
        sentences.append(
            say(
                "In a note, *natural play* is that of a simulated player who banks or builds "
                "whenever it can; careful play may still win."
            )
        )
    label = paragraph(theme, f"*{say(words.CRUX)}*", theme.style("label", "key"))
    return Row(crux.on_a_tint(theme, label, theme.width), " ".join(sentences))


def _step(theme: Theme, start: Position, printed: list[Step], step: Step) -> Row:
    earlier = printed[: step.number - 1]
    sentences = [step_in_words(theme.game, earlier[-1].position if earlier else start, step)]
    if not earlier and step.actions[0].cards[0].is_major:
        sentences.append(say("A number on a badge is a major, and a plain number is a column."))
    if _has_a_range(step) and not any(map(_has_a_range, earlier)):
        sentences.append(say("A dash stands for the cards between. Bank only what a step names."))
    return Row(stack(step_boxes(theme, step, theme.width)), " ".join(sentences))
