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
    with_kept_cards,
    with_short_ending,
)
from fortunebook.games.answers.ranges import has_a_row_of_cells, with_ranges
from fortunebook.games.content import LeadIn
from fortunebook.language import number_word, say
from fortunebook.table import Place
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


class Annotation(NamedTuple):
    printed: Box
    meaning: str


def rows(any_games: Theme, puzzles: Sequence[Puzzle]) -> list[Annotation]:
    """The puzzles are all of the theme's game. None, if the book prints no step of them."""
    has_answers = any_games.answers
    if not has_answers and not any(hint.moves for each in puzzles for hint in each.hints):
        return []
    game, start, solution = get_sample_answer(any_games.game).played(any_games.game)
    theme = close_set(any_games.of(game)).within(_left_width(any_games))
    has_phases = has_answers and not all(puzzle.study for puzzle in puzzles)
    found = with_short_ending(game, start, steps(game, start, solution), for_fortune=has_phases)
    printed = with_kept_cards(game, with_ranges(game, start, found))
    *earlier, last = (_step(theme, printed, step) for step in printed)
    if not has_answers:
        return earlier
    if has_phases:
        earlier = [_heading(theme, printed), *earlier, _checkpoint(theme, printed[-2])]
    return [*earlier, last, *_signs(theme, puzzles, printed[-1])]


def blocks(theme: Theme, found: Sequence[Annotation]) -> list[Block]:
    """A table of two columns, which stays on one page if it is not very tall."""
    style = theme.style("label", "entry")
    space = _AROUND_A_RULE * style.size
    indent = _left_width(theme) + style.size
    line = rule(theme.width, theme.color("rule"))
    lead_in = say("This example is the end of a small game. It is here only to show the notation.")
    boxes = []
    for printed, meaning in found:
        words_beside = paragraph(close_set(theme), meaning, style, theme.width - indent)
        both = beside([stack([printed], indent), words_beside])
        boxes.append(stack([line, space, both, space]))
    boxes[-1] = stack([boxes[-1], line])
    if stack(boxes).height <= theme.height / 2:
        boxes = [stack(boxes)]
    first, *others = boxes
    return [
        *prose.blocks(theme, [LeadIn(lead_in)]),
        Block(first, before=theme.space),
        *map(Block, others),
    ]


def for_sheets(theme: Theme, book: Book) -> list[Block]:
    """Sheets have no guide, so each game gets its example, unless an earlier one says the same."""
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


def _banks(step: Step) -> bool:
    return any(action.verb == Verb.BANK for action in step.actions)


def _heading(theme: Theme, printed: list[Step]) -> Annotation:
    banking = next(each for step in printed for each in step.actions if each.verb == Verb.BANK)
    aim = say(words.BANK_AS_FAR_AS, card=banking.cards[-1])
    return Annotation(
        phases.heading(theme, "A", aim, theme.width),
        say(
            "An answer is divided into phases, each headed by its aim. For a little help, read "
            "only the headings."
        ),
    )


def _checkpoint(theme: Theme, step: Step) -> Annotation:
    sentences = [
        say(
            "A diagram shows the table as it should now be. Top cards are bold, and “banked” gives "
            "the top card of each foundation."
        )
    ]
    if theme.game.cells > 1:
        sentences.append(say("The order of the cells does not matter."))
    sentences.append(
        say(
            "Compare every card. If one differs, or a step cannot be played, lay the cards out "
            "again, banked ones too, as the last diagram or the deal shows."
        )
    )
    return Annotation(checkpoints.checkpoint(theme, step), " ".join(sentences))


def _signs(theme: Theme, puzzles: Sequence[Puzzle], sample: Step) -> Iterator[Annotation]:
    """The signs that these answers have, and the sample lacks."""
    style = theme.style("label", "key")
    printed = (step for puzzle in puzzles for step in printed_steps.of_answer(puzzle))
    banking = (action for step in printed for action in step.actions if action.verb == Verb.BANK)
    if places := [action.source for action in banking if action.source]:
        yield _parentheses(theme, places)
    mark = paragraph(theme, f"*{ONLY_MOVE_MARK}*", style)
    if any(puzzle.only_moves for puzzle in puzzles if not puzzle.study):
        yield Annotation(mark, say("This is the only move that does not lose."))
    if any(puzzle.study for puzzle in puzzles):
        yield Annotation(
            mark, say("In a study, only this card will do at this step. Moving any other loses.")
        )
    if any(puzzle.notes for puzzle in puzzles):
        yield _crux(theme, puzzles, sample)


def _parentheses(theme: Theme, places: Sequence[Place]) -> Annotation:
    pile = say(theme.game.tableau_word)
    sentences = [
        say(
            "Parentheses say where to find the cards before them, back to the last comma. Any "
            "other card to bank is the top card of a {pile}.",
            pile=pile,
        )
    ]
    if any(place.isdigit() for place in places):
        sentences.append(say("A number in parentheses stands for a {pile}.", pile=pile))
    muted = theme.style("label", "key", "muted")
    sample = paragraph(theme, f"({words.short_name(places[0])})", muted)
    return Annotation(sample, " ".join(sentences))


def _crux(theme: Theme, puzzles: Sequence[Puzzle], sample: Step) -> Annotation:
    sentences = [
        say(
            "Here it is easy to go wrong, at the underlined card. Play the step as printed. "
            "The note explains what is wrong with a tempting alternative."
        )
    ]
    if any(note.result == "risky" for puzzle in puzzles for note in puzzle.notes):
        sentences.append(
            say(
                "After a *risky* move, a simulated player who banks or builds whenever possible "
                "often loses, but careful play may still win."
            )
        )
    noted = sample._replace(actions=(sample.actions[0]._replace(cruxes=(0,)),))
    boxes = crux.crux_boxes(theme, noted, [say("A note stands here.")], theme.width)
    return Annotation(stack(boxes), " ".join(sentences))


def _step(theme: Theme, printed: list[Step], step: Step) -> Annotation:
    game, earlier = theme.game, printed[: step.number - 1]
    sentences = [step_in_words(game, step)]
    if not earlier and step.actions[0].cards[0].is_major:
        sentences.append(
            say("A number on a badge, solid or outlined, is a major. A plain number is a column.")
        )
    first = step.actions[0]
    if game.supermoves and first.top:
        sentences.append(
            say(
                "Those cards are parked on the way and then built again, so this step takes "
                "{number} moves.",
                number=number_word(step.end - step.first_move),
            )
        )
    if game.supermoves and first.cards[1:] and first.target in game.tableau:
        sentences.append(say("With no dash, the cards do not move as a run."))
    if _has_a_range(step) and not any(map(_has_a_range, earlier)):
        sentences.append(say("A dash joins the first card of a series to the last."))
    if _banks(step) and not any(map(_banks, earlier)):
        sentences.append(say("Bank only what a step names."))
    if any(action.verb == Verb.KEEP for action in step.actions):
        sentences.append(say("A later step builds on a card that is kept."))
    if _banks(step) and game.cells and has_a_row_of_cells(game):
        sentences.append(say("A card to bank may be in a cell."))
    return Annotation(stack(step_boxes(theme, step, theme.width)), " ".join(sentences))
