"""The chapters before the puzzles: rules, decks, setting up, and how to read the answers."""

from fortunebook.book.model import Book
from fortunebook.games import get_guide
from fortunebook.games.content import Appendix, Heading
from fortunebook.games.referee import Game
from fortunebook.typeset import prose
from fortunebook.typeset.binding import Chapter, Page, flowed
from fortunebook.typeset.boxes import DoesNotFit
from fortunebook.typeset.chapters import answers, fortunes
from fortunebook.typeset.flow import Item
from fortunebook.typeset.theme import SCALES, Theme

_TITLES = ("How to play", "Your deck", "Setting up", "Using the hints")
_HELP = (
    "The levels come from simulated players: computer programs that play each deal many times and "
    "make mistakes. A level means the same in every book, but your own sense of a puzzle may "
    "differ.",
    "Each puzzle has three hints. The first is a nudge, the second tells more or warns of a trap, "
    "and the third shows the opening. They stand in three separate lists, so you see only the one "
    "that you ask for. The puzzle's page says where to find them.",
    Heading("Reading the steps"),
    "Steps start from the deal as it is printed. The deal shown under _How to play_ "
    "might begin like this:",
)
_MARKS = [
    "A *!* marks the only move that still wins: every other is proven to lose.",
    "Now and then, a box shows the exposed card under the number of each place (a dash if it is "
    "empty), and the top card of each foundation. If your table differs, you slipped since the "
    "last box.",
]


def chapter(theme: Theme, book: Book) -> Chapter:
    """Its examples come from a deal that is not in the book, so they give nothing away."""
    game, guide = theme.game, get_guide(theme.game)
    example = game.deal(guide.EXAMPLE_DEAL)
    variants = book.variants(game)
    note = "" if book.game else game.title.replace("'", "’")
    play, deck, setting_up, help_ = (
        prose.chapter_heading(theme, f"guide/{game.name}/{at}", title, note)
        for at, title in enumerate((*_TITLES[:-1], _TITLES[-1] + " and answers" * theme.answers))
    )
    items = [
        play,
        *prose.blocks(theme, guide.how_to_play(variants, example)),
        deck._replace(room=0.4),
        *prose.blocks(theme, guide.decks(theme.french)),
        setting_up._replace(room=1),  # the steps and their picture share a page
        *prose.blocks(theme, guide.setting_up(game, example)),
        help_,
        *prose.blocks(theme, _HELP),
        answers.example(theme, example, guide.EXAMPLE_MOVES),
        *prose.blocks(
            theme, [guide.EXAMPLE_READING, guide.notation(variants) + _MARKS * theme.answers]
        ),
    ]
    return flowed(theme, items)


def brief(theme: Theme, book: Book) -> Chapter:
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
