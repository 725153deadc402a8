"""The page of rules that goes with loose sheets."""

from fortunebook.book.model import Book
from fortunebook.english import curled
from fortunebook.games import get_guide
from fortunebook.games.content import Appendix
from fortunebook.games.referee import Game
from fortunebook.typeset.chapters import fortunes, guide, titles
from fortunebook.typeset.engine.boxes import DoesNotFit
from fortunebook.typeset.engine.flow import Item
from fortunebook.typeset.engine.theme import SCALES, Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, Page, flowed

_LEAST_SCALE = 0.75  # of the type


def chapter(theme: Theme, book: Book) -> Chapter:
    """The rules and the set-up of all games on one page or, failing that, on a page for each."""
    games = titles.each_game(book)
    try:
        return [_on_one_page(theme, book, games)]
    except DoesNotFit:
        return [_on_one_page(theme, book, [game]) for game in games]


def _on_one_page(full_size: Theme, book: Book, games: list[Game]) -> Page:
    """In the largest type that fits. The fortunes are added if there is room at that size."""
    has_fortunes = any(Appendix.FORTUNES in get_guide(game).APPENDICES for game in games)
    for scale in SCALES:
        if scale < _LEAST_SCALE:
            break
        theme = full_size.scaled(scale)
        rules = [item for game in games for item in _rules(theme, book, game)]
        attempts = [[*rules, fortunes.in_brief(theme)], rules] if has_fortunes else [rules]
        for items in attempts:
            pages = flowed(theme, items)
            if len(pages) == 1:
                return pages[0]._replace(head="The rules in brief")
    raise DoesNotFit("the brief rules need more than a page")


def _rules(theme: Theme, book: Book, game: Game) -> list[Item]:
    heading = prose.chapter_heading(theme, f"guide/{game.name}", curled(game.title), room=0)
    words = get_guide(game).in_brief(guide.scope_of(book, game), theme.french)
    return [heading._replace(before=2 * theme.space), *prose.blocks(theme.of(game), words)]
