"""One deal, study, answer, page or side of a cover by itself, from the same boxes as a book's.

In one layout, all deals, studies and answers are equally wide.
"""

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from fortunebook.book.model import Book, Puzzle
from fortunebook.book.printers import Printer
from fortunebook.games import get_drawing
from fortunebook.games.diagrams import Diagram
from fortunebook.language import say, say_in
from fortunebook.reading.deal import Deal, has_a_study_id
from fortunebook.typeset import cover
from fortunebook.typeset.art import diagrams
from fortunebook.typeset.chapters import tasks, titles
from fortunebook.typeset.chapters.answer_pages import answers
from fortunebook.typeset.chapters.puzzle_pages import codes, puzzle_parts, studies
from fortunebook.typeset.cover.back import back
from fortunebook.typeset.engine.boxes import (
    Box,
    Late,
    Text,
    Turned,
    apart,
    first_that_fits,
    page_numbers,
    panel,
    require_room,
    spaced,
    stack,
)
from fortunebook.typeset.engine.flow import paginate
from fortunebook.typeset.engine.punctuation import SOFT_HYPHEN
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme, scales
from fortunebook.typeset.pages import prose

_MARGIN = 3  # in units of vertical spacing
_MOST_DIAGRAM_HEIGHT = 0.62  # of the text area
_STUDY_WIDTH = 30  # in ems of an answer's type
_CODE_SCALE = 2  # of that in a book, since a screen has fewer dots than paper
_ENDLESS = 1e6  # points: a page so high holds any answer


class Excerpt(NamedTuple):
    theme: Theme
    box: Box  # with its ground. What reaches beyond it is cut off
    title: str

    @property
    def description(self) -> str:
        """What it shows and says, for those who cannot see it."""
        return " ".join(_in_words(self.box).split()).replace(f"{SOFT_HYPHEN} ", "")


def of_a_deal(theme: Theme, deal: Deal) -> Excerpt:
    """With no search there is no level and no par. A stock that is unknown gets no table."""
    game = deal.game
    title: str = game.printed_label
    if deal.id:
        title = say("{game}, {id}", game=game.printed_label, id=str(deal.id))

    def study(scaled: Theme) -> Box:
        figure = get_drawing(game).study_diagram(game, deal.position)
        task = _task(scaled, tasks.of_a_deal(game, is_study=True), "tiny")
        return _puzzle(scaled, _head(scaled, deal), figure, [task])

    def whole(scaled: Theme) -> Box:
        figure = get_drawing(game).diagram(game, deal.position)
        below = [_task(scaled, tasks.of_a_deal(game, is_study=False), "small")]
        if not deal.unseen:
            below += puzzle_parts.tables(scaled, game, deal.position, open_stock=False)
        return _puzzle(scaled, _head(scaled, deal), figure, below)

    if has_a_study_id(deal):
        return _on_paper(theme, study, title, is_study=True)
    return _on_paper(theme, whole, title)


def of_a_puzzle(any_games: Theme, puzzle: Puzzle) -> Excerpt:
    theme = any_games.of(puzzle.game)

    def study(scaled: Theme) -> Box:
        figure = studies.alone(_changed(scaled, site_url=None), puzzle)
        task = _task_and_code(scaled, puzzle, "tiny")
        return _under_its_game(scaled, stack([figure, scaled.space, task]))

    def whole(scaled: Theme) -> Box:
        head = puzzle_parts.head(scaled, puzzle, is_alone=True, is_terse=False)
        tables = puzzle_parts.tables(scaled, puzzle.game, puzzle.deal, puzzle.open_stock)
        figure = puzzle_parts.diagram(puzzle, is_lean=False)
        box = _puzzle(scaled, head, figure, [_task_and_code(scaled, puzzle, "small"), *tables])
        return _under_its_game(scaled, box)

    game = puzzle.game.printed_label
    if puzzle.study:
        title = say("{game}, study {number}", game=game, number=puzzle.number)
        return _on_paper(theme, study, title, is_study=True)
    return _on_paper(theme, whole, say("{game}, puzzle {number}", game=game, number=puzzle.number))


def of_an_answer(any_games: Theme, puzzle: Puzzle) -> Excerpt:
    """Whole, however long it is, with its puzzle's date, and with no page to refer to."""

    def answer(scaled: Theme) -> Box:
        box = stack(paginate(answers.items_of(scaled, puzzle), scaled.width, _ENDLESS))
        return _under_its_game(scaled, box, puzzle_parts.date(scaled, puzzle))

    title = say("{game}, answer {number}", game=puzzle.game.printed_label, number=puzzle.number)
    return _on_paper(_changed(any_games, puzzle_pages=False).of(puzzle.game), answer, title)


def of_the_front(inside: Theme, book: Book) -> Excerpt:
    """The front of the cover, without its bleed."""
    theme, box, palette, *_ = cover.front(inside, book)
    return Excerpt(theme, _on_a_ground(box, palette.ground), titles.title(book))


def of_the_back(inside: Theme, book: Book, printer: Printer | None) -> Excerpt:
    theme, _, palette, *_ = cover.front(inside, book)
    box = _on_a_ground(back(theme, inside, book, printer), palette.ground)
    return Excerpt(theme, box, say("{title}, back cover", title=titles.title(book)))


def of_a_page(theme: Theme, book: Book, pages: Sequence[Box], number: int) -> Excerpt:
    page = _filled_in(pages[number - 1], page_numbers(pages))
    title = say("{title}, page {page}", title=titles.title(book), page=number)
    return Excerpt(theme, _on_a_ground(page, theme.paper), title)


def _filled_in(box: Box, numbers: Mapping[str, int]) -> Box:
    """With the page of each anchor in its references."""
    filled = replace(box, parts=[])
    for x, y, part in box.parts:
        if isinstance(part, Late):
            part = part.make(numbers)
        if isinstance(part, Box):
            part = _filled_in(part, numbers)
        elif isinstance(part, Turned):
            part = part._replace(box=_filled_in(part.box, numbers))
        filled.parts.append((x, y, part))
    return filled


def _on_a_ground(box: Box, color: str) -> Box:
    return panel(box, padding=0, fill=color, radius=0)


@functools.cache  # what is drawn once for a theme then serves a whole series
def _changed(theme: Theme, **fields: Any) -> Theme:
    return replace(theme, **fields)


@functools.cache
def _for_a_study(theme: Theme) -> Theme:
    """With type so large that a study fills the width."""
    sizes = theme.layout.type
    scale = max(1, theme.width / (_STUDY_WIDTH * sizes.key))
    return theme.scaled(scale).changed(type={"tiny": scale * sizes.tiny})


def _under_its_game(theme: Theme, box: Box, date: Box | None = None) -> Box:
    """In a book, the running head or the title names it."""
    muted = theme.style("label", "small", "muted")
    name = paragraph(theme, theme.game.printed_label, muted, theme.width)
    return stack([apart(name, date, theme.width) if date else name, theme.space / 2, box])


def _task(theme: Theme, sentences: list[str], size: str) -> Box:
    words = prose.run_in(say("Your task"), " ".join(sentences))
    return paragraph(theme, words, theme.style("label", size), theme.width)


def _task_and_code(theme: Theme, puzzle: Puzzle, size: str) -> Box:
    """Beside its code and above its address, if the book has a site."""

    def words(narrow: Theme) -> Box:
        task = _task(narrow, tasks.of_a_puzzle(puzzle), size)
        return stack([task, codes.to_type(narrow, puzzle, size)])

    return codes.on_the_right(theme, words, codes.to_scan(theme, puzzle, _CODE_SCALE))


def _head(theme: Theme, deal: Deal) -> Box:
    game = deal.game
    name = paragraph(theme, game.printed_title, theme.style("display", "subheading", "accent"))
    facts = []
    if len(game.rule_sets) > 1:
        facts.append(say_in("a rule set, standing alone", "{Rules}", rules=game.printed_rules))
    if deal.id:
        facts.append(titles.of_a_deal(deal.id))
    style = puzzle_parts.style_of_a_name(theme, deal.id, "small", is_alone=True)
    beside_it = paragraph(theme, " · ".join(facts), style, theme.width)
    return prose.head_line(theme, name, beside_it)


def _puzzle(theme: Theme, head: Box, figure: Diagram, below: list[Box]) -> Box:
    picture = diagrams.diagram(theme, figure, _MOST_DIAGRAM_HEIGHT * theme.height)
    return stack(spaced([head, picture, *below], 1.5 * theme.space))


def _on_paper(
    theme: Theme, make: Callable[[Theme], Box], title: str, is_study: bool = False
) -> Excerpt:
    """In the largest type that fits the width of the text area, with a margin."""
    largest = _for_a_study(theme) if is_study else theme

    def fitted(scale: float) -> Box:
        content = make(largest.scaled(scale))
        require_room(content, theme.width, _ENDLESS, "the picture")
        return Box(theme.width, content.height).put(0, 0, content)

    content = first_that_fits(fitted, scales())
    return Excerpt(theme, panel(content, _MARGIN * theme.space, theme.paper, radius=0), title)


def _in_words(box: Box) -> str:
    """The pieces of a line run on, and anything else stands apart."""
    if box.alt:
        return f" {box.alt} "
    pieces = []
    for *_, part in box.parts:
        if isinstance(part, Text):
            pieces.append(part.text)
        elif isinstance(part, Box):
            pieces.append(_in_words(part))
        elif isinstance(part, Turned):
            pieces.append(_in_words(part.box))
    words = "".join(pieces)
    return f" {words} " if box.role else words
