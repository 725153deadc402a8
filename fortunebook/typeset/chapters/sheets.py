"""Loose sheets: the pages of rules, and the puzzles under a line for the name and the time."""

from itertools import groupby

from fortunebook.book.model import Book, Puzzle
from fortunebook.english import curled
from fortunebook.games.content import Prose
from fortunebook.typeset.chapters import brief_rules, puzzles, scoring, studies, study_guide
from fortunebook.typeset.engine.boxes import stack
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages.binding import Chapter, Page


def rules(theme: Theme, book: Book, has_cut_outs: bool, closing: Prose = ()) -> Chapter:
    """Those of each game's studies, and then those of the other puzzles. `closing` ends them."""
    to_lay_out = book.without_studies()
    games = list(dict.fromkeys(each.game for each in book.sections if each.has_studies))
    pages: Chapter = []
    for game in games:
        is_last = game == games[-1] and not to_lay_out.puzzles
        ending = closing if is_last else ()
        pages += study_guide.page_of_rules(theme.of(game), book, on_sheets=True, closing=ending)
    if to_lay_out.puzzles:
        pages += brief_rules.chapter(theme, to_lay_out, has_cut_outs, closing)
    return pages


def to_solve(theme: Theme, book: Book, per_page: int | None) -> Chapter:
    """With no `per_page`, a puzzle has a page to itself, and studies go as many as fit."""
    above, below = (0, 0.2 * theme.space) if theme.tight else (0.5 * theme.space, theme.space)
    line = stack([above, scoring.name_and_time(theme), below])
    under_it = theme.scaled(1, area=(theme.width, theme.height - line.height))
    found = []
    kinds = groupby(book.puzzles, lambda puzzle: (puzzle.game.label, puzzle.study is not None))
    for (label, _), run in kinds:
        for page in _pages(under_it, list(run), per_page):
            found.append(Page(stack([line, page.content]), head=curled(label)))
    return found


def _pages(theme: Theme, run: list[Puzzle], per_page: int | None) -> Chapter:
    if run[0].study:
        return studies.pages(theme, run, most=per_page or studies.MOST_TO_A_PAGE, on_sheets=True)
    return puzzles.pages(theme, run, per_page or 1, on_sheets=True)
