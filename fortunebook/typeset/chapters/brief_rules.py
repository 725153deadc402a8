"""The page of rules that goes with loose sheets."""

from fortunebook.book.model import Book
from fortunebook.english import curled
from fortunebook.games import get_guide
from fortunebook.games.content import Appendix, Prose
from fortunebook.games.referee import Game
from fortunebook.typeset.chapters import explanations, fortunes, guide, titles
from fortunebook.typeset.engine.flow import Item
from fortunebook.typeset.engine.theme import SCALES, Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, flowed

_LEAST_SCALE = 0.75  # of the type
_LEAST_SCALE_WITH_FORTUNES = 0.9


def chapter(theme: Theme, book: Book, has_cut_outs: bool, closing: Prose) -> Chapter:
    """The rules and the set-up of all games on one page or, failing that, each game's apart."""
    games = titles.each_game(book)
    pages = _fitted(theme, book, games, has_cut_outs, closing)
    if len(pages) > 1 and len(games) > 1:
        *others, last = games
        pages = [page for game in others for page in _fitted(theme, book, [game], has_cut_outs)]
        pages += _fitted(theme, book, [last], has_cut_outs, closing)
    return [page._replace(head="The rules in brief") for page in pages]


def _fitted(
    full_size: Theme, book: Book, games: list[Game], has_cut_outs: bool, closing: Prose = ()
) -> Chapter:
    """One page, in the largest type that fits; or else more pages, at full size.

    The fortunes are added if there is room for them in type that is hardly smaller.
    """

    def set_at(scale: float, with_fortunes: bool) -> Chapter:
        theme = full_size.scaled(scale)
        items = [*_rules(theme, book, games, has_cut_outs), *prose.blocks(theme, closing)]
        return flowed(theme, [*items, fortunes.in_brief(theme)] if with_fortunes else items)

    attempts = []
    if any(Appendix.FORTUNES in get_guide(game).APPENDICES for game in games):
        attempts += [(scale, True) for scale in SCALES if scale >= _LEAST_SCALE_WITH_FORTUNES]
    attempts += [(scale, False) for scale in SCALES if scale >= _LEAST_SCALE]
    for scale, with_fortunes in attempts:
        pages = set_at(scale, with_fortunes)
        if len(pages) == 1:
            return pages
    return set_at(1, with_fortunes=False)


def _rules(theme: Theme, book: Book, games: list[Game], has_cut_outs: bool) -> list[Item]:
    items: list[Item] = []
    for game in games:
        own_theme = theme.of(game)
        heading = prose.chapter_heading(theme, f"guide/{game.name}", curled(game.title), room=0)
        scope = guide.scope_of(own_theme, book, has_cut_outs)
        items.append(heading._replace(before=2 * theme.space))
        items += prose.blocks(own_theme, get_guide(game).in_brief(scope, theme.french))
    return [*items, *prose.blocks(theme, [explanations.for_sheets(book)])]
