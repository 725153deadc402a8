"""What comes before a game's studies: one page of rules; then themes, hints and answers."""

from fortunebook.book.model import Book, Puzzle
from fortunebook.cards import CARDS
from fortunebook.english import curled, listed
from fortunebook.games import get_drawing, get_study_guide
from fortunebook.games.content import Diagram, Figure, Heading, Prose, Sample
from fortunebook.games.referee import Game
from fortunebook.games.studies.definition import par
from fortunebook.games.studies.levels import STANDARDS
from fortunebook.games.studies.shapes import with_the_rest_banked
from fortunebook.table import Position, parse_moves
from fortunebook.teaching.studies import wording
from fortunebook.teaching.studies.themes import themes_of
from fortunebook.typeset.chapters import explanations
from fortunebook.typeset.engine.flow import Item
from fortunebook.typeset.engine.theme import SCALES, Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, flowed

_LEAST_SCALE = 0.75  # of the type
_MARGIN = 2  # beside the sample, in cards
_TASK = (
    "A *study* is the end of a game of solitaire, with every card in sight. Solve it by eye, or "
    "lay it out. *Win* by banking every card. Several cards can move first, but only one of them, "
    "the *key*, can do so and still win. To start with any other is a *try*, and loses."
)


def chapter(theme: Theme, book: Book, is_first: bool) -> Chapter:
    """Only the first of a book tells of hints and answers."""
    game = theme.game
    title = "Themes"
    if is_first:
        title = "Themes, hints and answers" if theme.answers else "Themes and hints"
    heading = prose.chapter_heading(theme, f"studies/{game.name}/themes", title)
    text = [*themes(game), *(_help(theme, book) if is_first else [])]
    rules = page_of_rules(theme, book, on_sheets=False)
    return rules + flowed(theme, [heading, *prose.blocks(theme, text)])


def page_of_rules(full_size: Theme, book: Book, on_sheets: bool, closing: Prose = ()) -> Chapter:
    """One page, in the largest type that fits; or else more pages, at full size."""
    for scale in SCALES:
        if scale < _LEAST_SCALE:
            break
        pages = flowed(full_size, _rules(full_size.scaled(scale), book, on_sheets, closing))
        if len(pages) == 1:
            return pages
    return flowed(full_size, _rules(full_size, book, on_sheets, closing))


def _rules(theme: Theme, book: Book, on_sheets: bool, closing: Prose) -> list[Item]:
    game = theme.game
    title = "How to solve a study"
    if book.game is None or on_sheets:
        title = f"Studies in {curled(game.title)}"
    text = [
        _TASK,
        *get_study_guide(game).rules(theme.french),
        _par_and_levels(game),
        _sample(theme),
        *closing,
    ]
    heading = prose.chapter_heading(theme, f"studies/{game.name}/rules", title)
    return [heading, *prose.blocks(theme, text)]


def _par_and_levels(game: Game) -> str:
    free = "banking, turning or a fill" if game.forced_fill else "banking"
    *bounded, (hardest, _) = STANDARDS[game.name].items()
    bounds = [f"{level} up to {standard.most_par}" for level, standard in bounded]
    return (
        f"*Par* counts the moves that are not {free}. No win takes fewer. The *levels* go by par: "
        f"{listed([*bounds, f'{hardest} beyond'])}. Only simulated players have rated them."
    )


def _sample(theme: Theme) -> Figure:
    sample = get_study_guide(theme.game).SAMPLE
    game, start = sample_table(theme.game, sample)
    line = parse_moves(sample.line)
    (_, key), *later = start.through(line)
    caption = (
        f"*An example, with par {par(game, start, line)}.* The key is "
        f"{wording.move_in_words(game, start, key)}. Then {wording.in_a_row(game, later)}; and "
        f"bank the rest. {sample.moral}"
    )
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
    lessons = [f"*{each.title}.* {each.lesson}" for each in themes_of(game)]
    return ["A study turns on an idea, its *theme*. These are the ones to look for:", lessons]


def _help(theme: Theme, book: Book) -> Prose:
    text: list[str] = []
    if all(len(puzzle.hints) == 3 for puzzle in book.studies):
        text += [
            Heading("Hints"),
            "A study has three hints. The first tells its theme, the second names a tempting try, "
            "and the third gives the key. They stand apart, so you need read only the one that "
            "you want.",
        ]
    if theme.answers:
        text += [Heading("Answers"), *_answers(book.studies)]
    if first_id := next((puzzle.id for puzzle in book.studies if puzzle.id), None):
        text.append(
            f"*An ID*, such as {first_id}, names a study, and is the same in any book. You do not "
            "need it to play."
        )
    return text


def _answers(studies: tuple[Puzzle, ...]) -> list[str]:
    return [
        "An answer gives the key and why it works, then a win in par, and then why each try "
        "fails, the most tempting first. The numbers of the steps do not count par.",
        explanations.legend(studies),
    ]
