"""Loose sheets: the pages of rules, and the puzzles. A club's have blanks for a score."""

from functools import partial

from fortunebook.book.model import Book, Section
from fortunebook.games import get_guide
from fortunebook.games.content import Appendix, Prose
from fortunebook.games.referee import Game
from fortunebook.language import say
from fortunebook.typeset.chapters import anchor, explanations, titles
from fortunebook.typeset.chapters.guides import guide, study_guide
from fortunebook.typeset.chapters.matter import fortunes
from fortunebook.typeset.chapters.puzzle_pages import lessons, openers, puzzles, scoring, studies
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import DoesNotFit, Role, stack
from fortunebook.typeset.engine.flow import Item
from fortunebook.typeset.engine.theme import Theme, scales
from fortunebook.typeset.pages import prose, running_heads
from fortunebook.typeset.pages.binding import Chapter, Page, flowed

_LEAST_SCALE = 0.75  # of the type of the rules
_LEAST_SCALE_WITH_FORTUNES = 0.9


def rules(theme: Theme, book: Book, has_cut_outs: bool, closing: Prose = ()) -> Chapter:
    """The rules of each game's studies, and then of the other puzzles. `closing` ends them."""
    to_lay_out = book.without_studies()
    games = titles.games_with_studies(book)
    pages: Chapter = []
    for game in games:
        is_last = game == games[-1] and not to_lay_out.puzzles
        ending = closing if is_last else ()
        pages += study_guide.page_of_rules(theme.of(game), book, on_sheets=True, closing=ending)
    if to_lay_out.puzzles:
        make = partial(_rules_in_brief, book=to_lay_out, has_cut_outs=has_cut_outs, closing=closing)
        pages += explanations.with_codes(theme, make)
    return pages


def _rules_in_brief(
    theme: Theme, is_brief: bool, book: Book, has_cut_outs: bool, closing: Prose
) -> Chapter:
    """The rules and the set-up of all games on one page or, failing that, each game's apart."""
    games = titles.each_game(book)
    notes = explanations.for_sheets(theme, book, is_brief)
    pages = _fitted(theme, book, games, has_cut_outs, [notes, *closing])
    if len(pages) > 1 and len(games) > 1:
        *others, last = games
        pages = [
            page for game in others for page in _fitted(theme, book, [game], has_cut_outs, [notes])
        ]
        pages += _fitted(theme, book, [last], has_cut_outs, [notes, *closing])
    return [page._replace(head=say("The rules in brief")) for page in pages]


def _fitted(
    full_size: Theme, book: Book, games: list[Game], has_cut_outs: bool, closing: Prose
) -> Chapter:
    """One page, in the largest type that fits; or else more pages, at full size.

    The fortunes are added if there is room for them in type that is hardly smaller.
    """

    def set_at(scale: float, with_fortunes: bool) -> Chapter:
        theme = full_size.scaled(scale)
        items = [*_rule_items(theme, book, games, has_cut_outs), *prose.blocks(theme, closing)]
        return flowed(theme, [*items, fortunes.in_brief(theme)] if with_fortunes else items)

    attempts = []
    if any(Appendix.FORTUNES in get_guide(game).APPENDICES for game in games):
        attempts += [(scale, True) for scale in scales(_LEAST_SCALE_WITH_FORTUNES)]
    attempts += [(scale, False) for scale in scales(_LEAST_SCALE)]
    for scale, with_fortunes in attempts:
        pages = set_at(scale, with_fortunes)
        if len(pages) == 1:
            return pages
    return set_at(1, with_fortunes=False)


def _rule_items(theme: Theme, book: Book, games: list[Game], has_cut_outs: bool) -> list[Item]:
    items: list[Item] = []
    for game in games:
        own_theme = theme.of(game)
        heading = prose.chapter_heading(theme, f"guide/{game.name}", game.printed_title, room=0)
        scope = guide.scope_of(own_theme, book, has_cut_outs)
        items.append(heading._replace(before=2 * theme.space))
        items += prose.blocks(own_theme, get_guide(game).in_brief(scope, theme.french))
    return items


def about_hints(book: Book) -> list[str]:
    """A paragraph to end the rules of one player's sheets, if they have hints."""
    hints = [hint for puzzle in book.puzzles for hint in puzzle.hints]
    if not hints:
        return []
    sentences = [
        say("If you are stuck, read them in order. The puzzle's page says where they are.")
    ]
    if any(hint.moves for hint in hints):
        sentences.append(say("A numbered step gives a card, where it is, and where it goes."))
    if any(puzzle.twin and puzzle.twin.puzzle.hints for puzzle in book.puzzles):
        sentences.append(say("A twin's hints have its study's number, followed by *(b)*."))
    sentences += explanations.words_in_hints(book.puzzles)
    return [prose.run_in(say("Hints"), " ".join(sentences))]


def to_solve(theme: Theme, book: Book, per_page: int | None, for_a_club: bool) -> Chapter:
    """With no `per_page`, a puzzle has a page to itself, and studies go as many as fit.

    A section's title stands on each of its sheets or, if they have no room, in their running head.
    One that is too long for that opens the section, on a page of its own. So does a lesson.
    """
    found = []
    for section, (opener, *_) in zip(book.sections, openers.of_each_section(book), strict=True):
        label = section.game.printed_label
        title = titles.of_a_section(section)
        if section.chapter:
            lesson = lessons.lesson(theme.of(section.game), opener)
            found += [page._replace(head=label) for page in lesson]
        try:
            found += _sheets(theme, section, per_page, for_a_club, title=title, head=label)
        except DoesNotFit:
            if not title:
                raise
            if not section.chapter and not running_heads.holds_whole(theme, f"{title} …"):
                name = anchor("opener", section.puzzles[0])
                found += flowed(theme, [prose.chapter_heading(theme, name, title)])
            head = f"{title} · {label}"
            found += _sheets(theme, section, per_page, for_a_club, title=None, head=head)
    return found


def _sheets(
    theme: Theme,
    section: Section,
    per_page: int | None,
    for_a_club: bool,
    title: str | None,
    head: str,
) -> Chapter:
    above, below = (0, 0.2 * theme.space) if theme.tight else (0.5 * theme.space, theme.space)
    top = stack([above, scoring.name_and_time(theme), below] if for_a_club else [])
    if title:
        style = theme.style("bold", "text", "accent")
        rows = user_text.rows(theme, title, style, "A section's title", theme.width)
        top = stack([stack(rows).cast(Role.HEADING), top])
    below_top = theme.within(height=theme.height - top.height)
    if section.has_studies:
        pages = studies.pages(below_top.of(section.game), section.puzzles, per_page, for_a_club)
    else:
        pages = puzzles.pages(below_top, section.puzzles, per_page or 1, for_a_club)
    return [Page(stack([top, page.content]), head=head) for page in pages]
