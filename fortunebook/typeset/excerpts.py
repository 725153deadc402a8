"""One deal, study, answer or front cover by itself, from the same boxes as a book's."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from fortunebook.book.model import Book, Puzzle
from fortunebook.games import get_drawing
from fortunebook.games.content import Diagram
from fortunebook.language import say, say_in
from fortunebook.reading.deal import Deal, has_a_study_id
from fortunebook.typeset import cover
from fortunebook.typeset.art import diagrams
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.chapters.answer_pages import answers
from fortunebook.typeset.chapters.puzzle_pages import puzzle_parts, studies
from fortunebook.typeset.engine.boxes import Box, Rect, Text, first_that_fits, panel, spaced, stack
from fortunebook.typeset.engine.flow import paginate
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme, scales
from fortunebook.typeset.pages import prose

_MARGIN = 3  # in units of vertical spacing
_MOST_DIAGRAM_HEIGHT = 0.62  # of the text area
_STUDY_WIDTH = 30  # in ems of an answer's type
_ENDLESS = 1e6  # points: a page so high holds any answer


class Excerpt(NamedTuple):
    theme: Theme
    box: Box  # with its ground. What reaches beyond it is cut off
    title: str

    @property
    def description(self) -> str:
        """What it shows and says, for those who cannot see it."""
        return " ".join(_in_words(self.box).split())


def of_a_deal(theme: Theme, deal: Deal) -> Excerpt:
    """With no search there is no level and no par. A stock that is unknown gets no table."""
    game = deal.game
    title: str = game.printed_label
    if deal.id:
        title = say("{game}, {id}", game=game.printed_label, id=str(deal.id))

    def study(narrow: Theme) -> Box:
        figure = get_drawing(game).study_diagram(game, deal.position)
        return _puzzle(narrow, _head(narrow, deal), figure, tables=[])

    def whole(scaled: Theme) -> Box:
        figure = get_drawing(game).diagram(game, deal.position)
        tables = []
        if not deal.unseen:
            tables = puzzle_parts.tables(scaled, game, deal.position, open_stock=False)
        return _puzzle(scaled, _head(scaled, deal), figure, tables)

    if has_a_study_id(deal):
        return _on_paper(_for_a_study(theme), study, title)
    return _on_paper(theme, whole, title)


def of_a_puzzle(any_games: Theme, puzzle: Puzzle) -> Excerpt:
    theme = any_games.of(puzzle.game)

    def study(narrow: Theme) -> Box:
        return _under_its_game(narrow, studies.alone(narrow, puzzle))

    def whole(scaled: Theme) -> Box:
        head = puzzle_parts.head(scaled, puzzle, is_alone=True, is_terse=False)
        tables = puzzle_parts.tables(scaled, puzzle.game, puzzle.deal, puzzle.open_stock)
        figure = puzzle_parts.diagram(puzzle, is_lean=False)
        return _under_its_game(scaled, _puzzle(scaled, head, figure, tables))

    game = puzzle.game.printed_label
    if puzzle.study:
        title = say("{game}, study {number}", game=game, number=puzzle.number)
        return _on_paper(_for_a_study(theme), study, title)
    return _on_paper(theme, whole, say("{game}, puzzle {number}", game=game, number=puzzle.number))


def of_an_answer(theme: Theme, puzzle: Puzzle) -> Excerpt:
    """Whole, however long it is, and with no page to refer to."""

    def answer(scaled: Theme) -> Box:
        return stack(paginate(answers.items_of(scaled, puzzle), scaled.width, _ENDLESS))

    title = say("{game}, answer {number}", game=puzzle.game.printed_label, number=puzzle.number)
    return _on_paper(replace(theme, puzzle_pages=False), answer, title)


def of_the_front(inside: Theme, book: Book) -> Excerpt:
    """As it is once the book is cut."""
    theme, box, palette, *_ = cover.front(inside, book)
    page = Box(box.width, box.height).put(0, 0, Rect(box.width, box.height, fill=palette.ground))
    return Excerpt(theme, page.put(0, 0, box), titles.title(book))


def _for_a_study(theme: Theme) -> Theme:
    width = min(theme.width, _STUDY_WIDTH * theme.layout.type.key)
    return theme.scaled(1, area=(width, theme.height))


def _under_its_game(theme: Theme, box: Box) -> Box:
    """In a book, the running head or the title names it."""
    muted = theme.style("label", "small", "muted")
    name = paragraph(theme, theme.game.printed_label, muted, theme.width)
    return stack([name, theme.space / 2, box])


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


def _puzzle(theme: Theme, head: Box, figure: Diagram, tables: list[Box]) -> Box:
    picture = diagrams.diagram(theme, figure, _MOST_DIAGRAM_HEIGHT * theme.height)
    return stack(spaced([head, picture, *tables], 1.5 * theme.space))


def _on_paper(theme: Theme, make: Callable[[Theme], Box], title: str) -> Excerpt:
    """In the largest type that fits the width of the text area, with a margin."""
    content = first_that_fits(lambda scale: make(theme.scaled(scale)), scales())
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
    words = "".join(pieces)
    return f" {words} " if box.role else words
