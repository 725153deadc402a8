"""The page of rules that goes with loose sheets."""

from fortunebook.book.model import Book
from fortunebook.games import get_guide
from fortunebook.games.content import Appendix
from fortunebook.games.referee import Game
from fortunebook.typeset.chapters import fortunes
from fortunebook.typeset.engine.boxes import DoesNotFit
from fortunebook.typeset.engine.flow import Item
from fortunebook.typeset.engine.theme import SCALES, Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, Page, flowed


def chapter(theme: Theme, book: Book) -> Chapter:
    """The rules and the set-up on one page, for sheets; on one for each game, if it must be."""
    games = list({game.name: game for game in book.games}.values())
    for groups in ([games], [[game] for game in games]):
        pages = [_on_one_page(theme, book, group) for group in groups]
        if all(pages):
            return [page for page in pages if page]
    raise DoesNotFit("the brief rules need more than a page")


def _on_one_page(whole: Theme, book: Book, games: list[Game]) -> Page | None:
    for theme in map(whole.scaled, SCALES[:6]):
        items: list[Item] = []
        for game in games:
            words = get_guide(game).in_brief(book.variants(game), theme.french)
            heading = prose.chapter_heading(
                theme, f"guide/{game.name}", game.title.replace("'", "’")
            )
            items += [
                heading._replace(room=0, before=2 * theme.space),
                *prose.blocks(theme.of(game), words),
            ]
        has_fortunes = any(Appendix.FORTUNES in get_guide(game).APPENDICES for game in games)
        for extra in (fortunes.in_brief(theme) * has_fortunes, []):
            page, *more = flowed(theme, [*items, *extra])
            if not more:
                return page._replace(head="The rules in brief")
    return None
