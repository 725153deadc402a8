"""Loose sheets: the pages of rules, and the puzzles under a line for the name and the time."""

from collections.abc import Callable

from fortunebook.book.model import Book, Puzzle, Section
from fortunebook.english import curled
from fortunebook.games.content import Prose
from fortunebook.typeset.chapters import brief_rules, puzzles, scoring, studies, study_guide, titles
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Box, DoesNotFit, Role, stack
from fortunebook.typeset.engine.flow import Block
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import running_heads
from fortunebook.typeset.pages.binding import Chapter, Page, flowed

_TALLEST_MASTHEAD = 0.15  # of a page. A taller one follows on a page of its own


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


def under_a_masthead(theme: Theme, book: Book, make: Callable[[Theme], Chapter]) -> Chapter:
    """The first pages, under the subtitle and the copyright notice, which margins may cut short."""
    matter = book.matter
    rows: list[Box] = []
    if matter.subtitle:
        both = f"{titles.title(book)} · {matter.subtitle}"
        style = theme.style("bold", "text", "accent")
        rows += user_text.rows(theme, both, style, "The title", theme.width)
    if matter.copyright and not running_heads.copyright_line(theme, matter.copyright):
        style = theme.style("label", "tiny", "muted")
        rows += user_text.rows(theme, matter.copyright, style, "The copyright notice", theme.width)
    if not rows:
        return make(theme)
    masthead = stack([*rows, theme.space])
    if masthead.height > _TALLEST_MASTHEAD * theme.height:
        return make(theme) + flowed(theme, map(Block, rows))
    first, *others = make(_below(theme, masthead))
    content = stack([masthead, first.content])
    return [first._replace(content=content, has_masthead=bool(matter.subtitle)), *others]


def _below(theme: Theme, box: Box) -> Theme:
    return theme.scaled(1, area=(theme.width, theme.height - box.height))


def to_solve(theme: Theme, book: Book, per_page: int | None) -> Chapter:
    """With no `per_page`, a puzzle has a page to itself, and studies go as many as fit.

    A section's title stands on each of its sheets or, if they have no room, in their running head.
    """
    found = []
    for section in book.sections:
        label = curled(section.game.label)
        try:
            found += _sheets(theme, section, per_page, title=section.title, head=label)
        except DoesNotFit:
            if not section.title:
                raise
            head = f"{section.title} · {label}"
            found += _sheets(theme, section, per_page, title=None, head=head)
    return found


def _sheets(
    theme: Theme, section: Section, per_page: int | None, title: str | None, head: str
) -> Chapter:
    top = _top_of_a_sheet(theme, title)
    pages = _pages(_below(theme, top), list(section.puzzles), per_page)
    return [Page(stack([top, page.content]), head=head) for page in pages]


def _top_of_a_sheet(theme: Theme, section_title: str | None) -> Box:
    above, below = (0, 0.2 * theme.space) if theme.tight else (0.5 * theme.space, theme.space)
    parts: list[Box | float] = [above, scoring.name_and_time(theme), below]
    if section_title:
        style = theme.style("bold", "text", "accent")
        title = user_text.rows(theme, section_title, style, "A section's title", theme.width)
        parts.insert(0, stack(title).cast(Role.HEADING))
    return stack(parts)


def _pages(theme: Theme, run: list[Puzzle], per_page: int | None) -> Chapter:
    if run[0].study:
        return studies.pages(theme, run, most=per_page or studies.MOST_TO_A_PAGE, on_sheets=True)
    return puzzles.pages(theme, run, per_page or 1, on_sheets=True)
