"""What comes before a game's studies: one page of rules; then themes, hints and answers."""

from fortunebook.book.model import Book
from fortunebook.cards import CARDS
from fortunebook.games import get_drawing, get_study_guide
from fortunebook.games.content import Diagram, Figure, Heading, Prose, Sample
from fortunebook.games.referee import Game
from fortunebook.games.studies.definition import with_the_rest_banked
from fortunebook.language import message, say
from fortunebook.table import Position, parse_moves
from fortunebook.teaching.studies import wording
from fortunebook.teaching.studies.themes import themes_of
from fortunebook.typeset.chapters import explanations
from fortunebook.typeset.engine.flow import Item
from fortunebook.typeset.engine.theme import Theme, scales
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, flowed

_LEAST_SCALE = 0.75  # of the type
_MARGIN = 2  # beside the sample, in cards
_TASK = message(
    "A *study* is the end of a game of solitaire, with every card in sight. Solve it by eye, or "
    "lay it out. *Win* by banking every card. Several cards can move first, but only one of them, "
    "the *key*, can do so and still win. To start with any other is a *try*, and loses."
)


def chapter(theme: Theme, book: Book, is_first: bool) -> Chapter:
    """Only the first of a book tells of hints and answers."""
    game = theme.game
    title = say("Themes")
    if is_first:
        title = say("Themes, hints and answers") if theme.answers else say("Themes and hints")
    heading = prose.chapter_heading(theme, f"studies/{game.name}/themes", title)
    text = [*themes(game), *(_help(theme, book) if is_first else [])]
    rules = page_of_rules(theme, book, on_sheets=False)
    return rules + flowed(theme, [heading, *prose.blocks(theme, text)])


def page_of_rules(full_size: Theme, book: Book, on_sheets: bool, closing: Prose = ()) -> Chapter:
    """One page, in the largest type that fits; or else more pages, at full size."""
    for scale in scales(_LEAST_SCALE):
        pages = flowed(full_size, _rules(full_size.scaled(scale), book, on_sheets, closing))
        if len(pages) == 1:
            return pages
    return flowed(full_size, _rules(full_size, book, on_sheets, closing))


def _rules(theme: Theme, book: Book, on_sheets: bool, closing: Prose) -> list[Item]:
    game = theme.game
    title = say("How to solve a study")
    if book.game is None or on_sheets:
        title = say("Studies in {game}", game=game.printed_title)
    text = [
        say(_TASK),
        *get_study_guide(game).rules(theme.french),
        _par_and_levels(game),
        _sample(theme),
        *closing,
    ]
    heading = prose.chapter_heading(theme, f"studies/{game.name}/rules", title)
    return [heading, *prose.blocks(theme, text)]


def _par_and_levels(game: Game) -> str:
    if game.forced_fill:
        counted = say("*Par* counts the moves that are not banking, turning or a fill.")
    else:
        counted = say("*Par* counts the moves that are not banking.")
    graded = say(
        "No win takes fewer. The *levels* go by how hard the idea is to see, and not by par. Only "
        "simulated players have rated them."
    )
    return f"{counted} {graded}"


def _sample(theme: Theme) -> Figure:
    sample = get_study_guide(theme.game).SAMPLE
    game, start = sample_table(theme.game, sample)
    line = parse_moves(sample.line)
    (_, key), *later = start.through(line)
    # Translators: {key} is a move, as in "Turn 5S", and {moves} is a list of moves.
    answer = say(
        "*An example, with par {par}.* The key: {Key}. Play on: {moves}. Then bank the rest.",
        par=game.count_moves(start, line),
        key=wording.move_in_words(game, start, key),
        moves=wording.in_a_row(game, later),
    )
    caption = f"{answer} {say(sample.moral)}"
    figure = get_drawing(game).study_diagram(game, start)
    if theme.is_large_print:
        return Figure(figure, caption, share=0.6)
    return Figure(_in_the_middle(figure), caption, share=0.33)


def sample_table(whole: Game, sample: Sample) -> tuple[Game, Position]:
    game = whole.with_width(sample.width)
    piles = {place: [CARDS[name] for name in text.split()] for place, text in sample.piles.items()}
    return game, with_the_rest_banked(game, piles)


def _in_the_middle(figure: Diagram) -> Diagram:
    """With room on either side, so that its cards are not huge."""
    bands = [
        band._replace(spots=[spot._replace(x=spot.x + _MARGIN) for spot in band.spots])
        for band in figure.bands
    ]
    return figure._replace(width=figure.width + 2 * _MARGIN, bands=bands)


def themes(game: Game) -> Prose:
    lessons = [prose.run_in(say(each.title), say(each.lesson)) for each in themes_of(game)]
    return [say("A study turns on an idea, its *theme*. These are the ones to look for:"), lessons]


def _help(theme: Theme, book: Book) -> Prose:
    text: list[str] = []
    if all(len(puzzle.hints) == 3 for puzzle in book.studies):
        text += [
            Heading(say("Hints")),
            say(
                "A study has three hints. The first tells its theme, the second names a tempting "
                "try, and the third gives the key. They stand apart, so you need read only the one "
                "that you want."
            ),
        ]
    if theme.answers:
        parts = say(
            "An answer gives the key and why it works, then a win in par, and then why each try "
            "fails, the most tempting first. The numbers of the steps do not count par."
        )
        text += [Heading(say("Answers")), parts, explanations.legend(book.studies)]
    if first_id := next((puzzle.id for puzzle in book.studies if puzzle.id), None):
        text.append(
            say(
                "*An ID*, such as {id}, names a study, and is the same in any book. You do not "
                "need it to play.",
                id=first_id,
            )
        )
    return text
