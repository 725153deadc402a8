"""The page of rules that goes with loose sheets."""

from fortunebook.book.model import Book
from fortunebook.english import curled
from fortunebook.games import get_guide
from fortunebook.games.content import Appendix
from fortunebook.games.referee import Game
from fortunebook.typeset.chapters import explanations, fortunes, guide, titles
from fortunebook.typeset.engine.flow import Item
from fortunebook.typeset.engine.theme import SCALES, Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, flowed

_LEAST_SCALE = 0.75  # of the type


def chapter(theme: Theme, book: Book, has_cut_outs: bool) -> Chapter:
    """The rules and the set-up of all games on one page or, failing that, each game's apart."""
    games = titles.each_game(book)
    pages = _fitted(theme, book, games, has_cut_outs)
    if len(pages) > 1 and len(games) > 1:
        pages = [page for game in games for page in _fitted(theme, book, [game], has_cut_outs)]
    return [page._replace(head="The rules in brief") for page in pages]


def _fitted(full_size: Theme, book: Book, games: list[Game], has_cut_outs: bool) -> Chapter:
    """One page, in the largest type that fits; or else more pages, at full size.

    The fortunes are added if there is room for them at that size.
    """
    has_fortunes = any(Appendix.FORTUNES in get_guide(game).APPENDICES for game in games)
    for scale in SCALES:
        if scale < _LEAST_SCALE:
            break
        theme = full_size.scaled(scale)
        rules = _rules(theme, book, games, has_cut_outs)
        attempts = [[*rules, fortunes.in_brief(theme)], rules] if has_fortunes else [rules]
        for items in attempts:
            pages = flowed(theme, items)
            if len(pages) == 1:
                return pages
    return flowed(full_size, _rules(full_size, book, games, has_cut_outs))


def _rules(theme: Theme, book: Book, games: list[Game], has_cut_outs: bool) -> list[Item]:
    items: list[Item] = []
    for game in games:
        own_theme = theme.of(game)
        heading = prose.chapter_heading(theme, f"guide/{game.name}", curled(game.title), room=0)
        scope = guide.scope_of(own_theme, book, has_cut_outs)
        items.append(heading._replace(before=2 * theme.space))
        items += prose.blocks(own_theme, get_guide(game).in_brief(scope, theme.french))
    return [*items, *prose.blocks(theme, [explanations.for_sheets(book)])]
