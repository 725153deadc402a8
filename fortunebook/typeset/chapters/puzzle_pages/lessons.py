"""The pages of a course: each chapter's lesson with its worked example, and the mixed test."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from fortunebook.book.model import Puzzle
from fortunebook.games import get_drawing
from fortunebook.games.answers import answer_words as words
from fortunebook.games.content import Heading
from fortunebook.games.diagrams import Diagram
from fortunebook.language import say, say_plural
from fortunebook.table import Position
from fortunebook.teaching.printed import texts_of_tries, why_text
from fortunebook.teaching.studies import wording
from fortunebook.teaching.studies.themes import theme_named
from fortunebook.typeset.art import diagrams
from fortunebook.typeset.chapters import printed_steps
from fortunebook.typeset.chapters.puzzle_pages import studies
from fortunebook.typeset.chapters.puzzle_pages.openers import Opener
from fortunebook.typeset.engine.boxes import Box, Role, beside, rule, stack
from fortunebook.typeset.engine.flow import Block, Item
from fortunebook.typeset.engine.text import escaped, paragraph
from fortunebook.typeset.engine.theme import Theme, scales
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, flowed

_DIAGRAM_SHARE = 0.46  # of the width, where the words stand beside it
_LEAST_WIDTH_FOR_BOTH = 33  # in ems of an answer's type
_WIDEST_DIAGRAM = 24  # in the same ems
_TALLEST_SCENE = 0.85  # of a page: its words may part from a diagram that makes it taller
_LEAST_SCALE = 0.85  # of the type, to keep a lesson on one page
_HEIGHTS = (0.24, 0.21, 0.18, 0.15)  # of a diagram, as shares of the page's, to try in turn
_HEIGHTS_IN_LARGE_PRINT = (0.5, 0.33, 0.25)


class _Scene(NamedTuple):
    """A diagram of a worked example, and what is said of it."""

    heading: str
    text: str
    figure: Diagram | None


def chapter(theme: Theme, opener: Opener, named: bool, most: int | None) -> Chapter:
    """A chapter of a course, or its test. If `named`, each page names the game too."""
    if opener.puzzles[0].chapter:
        found = lesson(theme, opener) + studies.pages(theme, opener.puzzles, most)
    else:
        task = say("In this test the themes are mixed, and you are not told which one to look for.")
        intro = paragraph(theme, task, theme.style("text", "text"), theme.width)
        heading = stack([studies.heading_of(theme, opener).box, intro])
        found = studies.pages(theme, opener.puzzles, most, heading=heading)
    return [page._replace(head=opener.running_head(named)) for page in found]


def lesson(full_size: Theme, opener: Opener) -> Chapter:
    """On as few pages as can be, with the largest type and diagrams that those allow."""
    if full_size.is_large_print:
        ways = [(1.0, share) for share in _HEIGHTS_IN_LARGE_PRINT]
    else:
        ways = [(1.0, share) for share in _HEIGHTS]
        ways += [(scale, _HEIGHTS[-1]) for scale in scales(_LEAST_SCALE)[1:]]
    tried = []
    for scale, share in ways:
        tried.append(flowed(full_size, _items(full_size.scaled(scale), opener, share)))
        if len(tried[-1]) == 1:
            break
    return min(tried, key=len)


def _items(theme: Theme, opener: Opener, share: float) -> list[Item]:
    first = opener.puzzles[0]
    assert first.chapter
    idea = say(theme_named(first.game, first.chapter).lesson)
    items: list[Item] = [studies.heading_of(theme, opener), *prose.blocks(theme, [idea])]
    for puzzle in opener.puzzles:
        if puzzle.example:
            items += prose.blocks(theme, [Heading(say("An example"))])
            items += _set(theme, list(_scenes(puzzle.example)), share * theme.height)
    return [*items, *prose.blocks(theme, [what_follows(opener)])]


def what_follows(opener: Opener) -> str:
    drills = [puzzle for puzzle in opener.puzzles if puzzle.is_drill]
    hidden = [puzzle for puzzle in opener.puzzles if not puzzle.is_drill]
    sentences = []
    if drills and all(each.study and each.study.theme == each.chapter for each in drills):
        sentences.append(
            say_plural(
                "The drill shows the theme with only a few cards.",
                "The drills show the theme with only a few cards.",
                len(drills),
            )
        )
    elif drills:
        sentences.append(
            say_plural(
                "This theme needs more cards than a drill has, so the drill is on a related one.",
                "This theme needs more cards than a drill has, so the drills are on a related one.",
                len(drills),
            )
        )
    if hidden:
        sentences.append(
            say_plural(
                "The study has this chapter's theme: see if you can find it.",
                "The studies have this chapter's theme: see if you can find it in each.",
                len(hidden),
            )
        )
    return prose.run_in(say("Your turn"), " ".join(sentences))


# The worked example


def _scenes(example: Puzzle) -> Iterator[_Scene]:
    """The start, the most tempting try and where it ends, and the point."""
    game, start, study = example.game, example.deal, example.study
    assert study and example.par is not None

    def figure(position: Position) -> Diagram:
        return get_drawing(game).study_diagram(game, position)

    task = say(
        "Which card must move first? Par is {par}. Work it out before you read on.", par=example.par
    )
    yield _Scene(say("The start"), task, figure(start))

    if study.tries:
        lure = study.tries[0]
        (told,) = texts_of_tries(game, start, [lure])
        end = reduce(Position.after, lure.moves, start)
        text = " ".join(
            [escaped(told), say("The diagram shows the table after the last move named.")]
        )
        yield _Scene(say("The tempting try"), text, figure(end))

    played = printed_steps.up_to_the_rest(example)
    at = study.point or 0
    position, move = list(start.through(example.solution))[at]
    key = say(words.KEY, move=wording.move_in_words(game, start, example.solution[0]))
    before = [f"*{key}*"]
    if played[1:at]:
        before.append(say("Play on: {moves}.", moves=wording.in_a_row(game, played[1:at])))
    if at:
        before.append(say("The diagram shows the table now, with the next card to move outlined."))
    text = " ".join([*before, escaped(why_text(game, study))])
    yield _Scene(say("The point"), text, figure(position)._replace(marked=move.card))

    finish = []
    if rest := played[max(at, 1) :]:
        finish.append(say("Play on: {moves}.", moves=wording.in_a_row(game, rest)))
    if len(played) < len(example.solution):
        finish.append(say("Then bank the rest."))
    yield _Scene(say("The win"), " ".join(finish), figure=None)


def _set(theme: Theme, scenes: Sequence[_Scene], most_height: float) -> Iterator[Block]:
    """The words of a scene with no diagram go on from those before them."""
    em = theme.layout.type.key
    figures = [scene.figure for scene in scenes if scene.figure]
    is_beside = theme.width >= _LEAST_WIDTH_FOR_BOTH * em and not any(
        diagrams.is_cramped(theme, figure, _DIAGRAM_SHARE * theme.width) for figure in figures
    )
    width = min(_DIAGRAM_SHARE * theme.width if is_beside else theme.width, _WIDEST_DIAGRAM * em)
    gap = 2.5 * theme.space
    room = theme.width - width - gap if is_beside else theme.width
    pictures = diagrams.of_one_size(
        theme.within(width, most_height),
        figures,
        fits=lambda pictures: stack(pictures).height <= len(pictures) * most_height,
        may_narrow=not theme.is_large_print,
    )
    texts: list[list[Box | float]] = []
    for scene in scenes:
        if scene.figure:
            texts.append([])
        else:
            texts[-1].append(0.6 * theme.space)
        texts[-1].append(_words(theme, scene, room))

    line = rule(theme.width, theme.color("tint"))
    for picture, text in zip(pictures, map(stack, texts), strict=True):
        if is_beside and text.height <= _TALLEST_SCENE * theme.height:
            row = beside([picture, gap, text])
            yield Block(stack([row, 0.7 * theme.space, line]), before=0.7 * theme.space)
        else:
            is_short = picture.height + text.height <= _TALLEST_SCENE * theme.height
            yield Block(text, before=1.5 * theme.space, keep=is_short)
            yield Block(picture, before=theme.space)


def _words(theme: Theme, scene: _Scene, width: float) -> Box:
    heading = paragraph(theme, scene.heading, theme.style("label_bold", "entry", "accent"), width)
    text = paragraph(theme, scene.text, theme.style("label", "entry"), width)
    return stack([heading.cast(Role.SUBHEADING), text])
