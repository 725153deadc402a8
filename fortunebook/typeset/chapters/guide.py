"""The chapters before the puzzles: rules, decks, setting up, and how to read the answers."""

from fortunebook.book.model import Book
from fortunebook.games import get_guide
from fortunebook.games.content import Heading
from fortunebook.typeset import prose
from fortunebook.typeset.binding import Chapter, flowed
from fortunebook.typeset.chapters import answers
from fortunebook.typeset.theme import Theme

_TITLES = ("How to play", "Your deck", "Setting up", "Using the hints and answers")
_HELP = (
    "The levels come from simulated players: computer programs that play each deal many times and "
    "make mistakes. A level means the same in every book, but your own sense of a puzzle may "
    "differ.",
    "Each puzzle has three hints. The first is a nudge, the second tells more or warns of a trap, "
    "and the third shows the opening. They stand in three separate lists, so you see only the one "
    "that you ask for. The puzzle's page says where to find them.",
    Heading("Reading an answer"),
    "Hints and answers start from the deal as it is printed. The deal shown under _How to play_ "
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
    challenges = any(each.challenge for each in book.puzzles if each.game.name == game.name)
    note = "" if book.game else f"({game.title})"
    play, deck, setting_up, help_ = (
        prose.chapter_heading(theme, f"guide/{game.name}/{at}", title, note)
        for at, title in enumerate(_TITLES)
    )
    items = [
        play,
        *prose.blocks(theme, guide.how_to_play(game, example, challenges)),
        deck._replace(room=0.4),
        *prose.blocks(theme, guide.decks(theme.french)),
        setting_up._replace(room=1),  # the steps and their picture share a page
        *prose.blocks(theme, guide.setting_up(game, example)),
        help_,
        *prose.blocks(theme, _HELP),
        answers.example(theme, example, guide.EXAMPLE_MOVES),
        *prose.blocks(theme, [guide.EXAMPLE_READING, guide.notation(game) + _MARKS]),
    ]
    return flowed(theme, items)
