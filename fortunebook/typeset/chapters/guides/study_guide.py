"""What comes before a game's studies: one page of rules; then themes, hints and answers."""

from collections.abc import Callable, Sequence

from fortunebook.book.extracts import Extract
from fortunebook.book.model import Book, Puzzle, Section
from fortunebook.games import get_drawing, get_study_guide
from fortunebook.games.answers.answer_words import HOW_TO_READ
from fortunebook.games.content import Figure, Heading, LeadIn, Prose, Sample
from fortunebook.games.referee import Game
from fortunebook.games.studies.definition import with_the_rest_banked
from fortunebook.language import say
from fortunebook.table import Position, parse_moves, parse_piles
from fortunebook.teaching.studies import wording
from fortunebook.teaching.studies.facts import Key, Point, Problem
from fortunebook.teaching.studies.themes import themes_of
from fortunebook.typeset.art import diagrams
from fortunebook.typeset.chapters import explanations, tasks
from fortunebook.typeset.chapters.guides import annotated_answer
from fortunebook.typeset.engine.flow import Block, Item
from fortunebook.typeset.engine.theme import Theme, scales
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, flowed

_LEAST_SCALE = 0.75  # of the type
_MARGIN = 2  # beside the sample, in cards
_OLDER_HINTS = ("theme", "trap", Key.topic)  # their topics, in a book of format 3


def chapter(theme: Theme, book: Book, is_first: bool) -> Chapter:
    """Only the first of a book tells of what all games share. A course has lessons on its themes.

    Each explains the steps of its own answers, so that it names nothing of another game.
    """
    game = theme.game
    own = [each for each in book.sections if each.has_studies and each.game == game]
    text: list[str | list[str]] = [_ideas(_studies_of(book, game))]
    if not all(section.is_of_a_course for section in own):
        text += themes(game)
    if course := [section for section in own if section.is_of_a_course]:
        text.append(_course(course, is_an_extract=isinstance(book, Extract)))
    title = say("Themes")
    if is_first:
        title = say("Themes, hints and answers") if theme.answers else say("Themes and hints")

    def items(scaled: Theme, is_brief: bool) -> list[Item]:
        heading = prose.chapter_heading(scaled, f"studies/{game.name}/themes", title)
        shared = _help(scaled, book, is_brief) if is_first else []
        return [heading, *prose.blocks(scaled, [*text, *shared]), *_notation(scaled, book)]

    return page_of_rules(theme, book, on_sheets=False) + _on_one_page(theme, items)


def _notation(theme: Theme, book: Book) -> list[Block]:
    rows = annotated_answer.rows(theme, _studies_of(book, theme.game))
    if not rows:
        return []
    return [prose.subheading(theme, say(HOW_TO_READ)), *annotated_answer.blocks(theme, rows)]


def _studies_of(book: Book, game: Game) -> list[Puzzle]:
    return [puzzle for puzzle in book.studies if puzzle.game.name == game.name]


def page_of_rules(theme: Theme, book: Book, on_sheets: bool, closing: Prose = ()) -> Chapter:
    """On sheets, the first such page tells of the codes."""

    def items(scaled: Theme, is_brief: bool) -> list[Item]:
        codes = []
        if on_sheets and theme.game.name == book.studies[0].game.name:
            codes = explanations.codes(scaled, book.studies, is_brief, on_sheets)
        return _rules(scaled, book, on_sheets, closing=[*codes, *closing])

    return _on_one_page(theme, items)


def _on_one_page(theme: Theme, items: Callable[[Theme, bool], list[Item]]) -> Chapter:
    """One page, in the largest type that fits; or else more pages, at full size."""

    def fitted(full_size: Theme, is_brief: bool) -> Chapter:
        for scale in scales(_LEAST_SCALE):
            pages = flowed(full_size, items(full_size.scaled(scale), is_brief))
            if len(pages) == 1:
                return pages
        return flowed(full_size, items(full_size, is_brief))

    return explanations.with_codes(theme, fitted)


def _rules(theme: Theme, book: Book, on_sheets: bool, closing: Prose) -> list[Item]:
    game = theme.game
    title = say("How to solve a study")
    if book.game is None or on_sheets:
        title = say("Studies in {game}", game=game.printed_title)
    text = [*rules_in_words(theme, _studies_of(book, game)), *closing]
    heading = prose.chapter_heading(theme, f"studies/{game.name}/rules", title)
    return [heading, *prose.blocks(theme, text)]


def rules_in_words(theme: Theme, studies: Sequence[Puzzle]) -> Prose:
    task = [
        say(
            "A *study* is the ending of a solitaire game, with every card in sight. Solve it by "
            "eye, or lay out just the cards in its diagram."
        ),
        say(tasks.WIN),
        say(tasks.KEY),
        say("Starting with any other card is called a *try*, and every try loses."),
    ]
    return [
        " ".join(task),
        *get_study_guide(theme.game).rules(theme.french),
        _par_and_levels(theme.game, studies),
        *_twins(studies),
        _sample(theme),
    ]


def _par_and_levels(game: Game, puzzles: Sequence[Puzzle]) -> str:
    """The studies of older books have no point, and their levels go by par."""
    if game.forced_fill:
        sentences = [
            say(
                "*Par* is the fewest moves that will win, not counting banking, turning, or "
                "filling a space from the waste or the stock."
            )
        ]
    else:
        sentences = [say("*Par* is the fewest moves that will win, not counting banking.")]
    if all(map(_has_a_point, puzzles)):
        sentences.append(
            say(
                "The *levels* show how hard a solution is to see, not how long it is. They were "
                "set by a computer program, not by people."
            )
        )
    else:
        sentences.append(
            say("The *levels* were set by a computer program, and are only a rough guide.")
        )
    return " ".join(sentences)


def _has_a_point(puzzle: Puzzle) -> bool:
    return puzzle.study is not None and puzzle.study.point is not None


def _twins(puzzles: Sequence[Puzzle]) -> list[str]:
    return [say(tasks.TWIN)] if any(puzzle.twin for puzzle in puzzles) else []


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
    return Figure(diagrams.widened(figure, figure.width + 2 * _MARGIN), caption, share=0.28)


def sample_table(whole: Game, sample: Sample) -> tuple[Game, Position]:
    game = whole.with_width(sample.width).with_cells(sample.cells)
    return game, with_the_rest_banked(game, parse_piles(sample.piles))


def _ideas(puzzles: Sequence[Puzzle]) -> str:
    sentences = [say("Each study is based on one idea, its *theme*.")]
    if any(map(_has_a_point, puzzles)):
        sentences.append(
            say(
                "The move that shows the theme is called the *point*. It looks like a mistake, but "
                "you cannot win without it. It may be the first move, or it may come later."
            )
        )
    return " ".join(sentences)


def themes(game: Game) -> list[str | list[str]]:
    lessons = [prose.run_in(say(each.title), say(each.lesson)) for each in themes_of(game)]
    return [LeadIn(say("These are the themes to look for:")), lessons]


def _course(sections: Sequence[Section], is_an_extract: bool) -> str:
    """An extract may lack the drills or the lessons."""
    sentences = [
        say(
            "Each chapter of the course teaches one theme. Read its lesson and solve its *drills*, "
            "which are studies with only a few cards. Then look for the same theme in the larger "
            "studies that follow."
        )
    ]
    if is_an_extract:
        sentences = [say("In the whole course, each chapter teaches one theme.")]
        if any(puzzle.is_drill for section in sections for puzzle in section.puzzles):
            sentences.append(say("Its *drills* are studies with only a few cards."))
    if any(puzzle.twin for section in sections for puzzle in section.puzzles):
        sentences.append(say("A twin may have a different theme."))
    if not all(section.chapter for section in sections):
        sentences.append(
            say("The course ends with a test, which mixes the themes without naming them.")
        )
    return " ".join(sentences)


def has_a_theme_as_a_hint(puzzle: Puzzle) -> bool:
    return any(hint.topic == _OLDER_HINTS[0] for hint in puzzle.hints)


def _hints(puzzles: Sequence[Puzzle]) -> str:
    ladders = {tuple(hint.topic for hint in puzzle.hints) for puzzle in puzzles}
    if ladders == {(Problem.topic, Point.topic, Key.topic)}:
        sentences = [
            say(
                "Each study has three hints. The first is about the obstacle that defeats the most "
                "tempting try, the second leads you toward the point, and the third gives the key."
            )
        ]
    elif ladders == {_OLDER_HINTS}:
        sentences = [
            say(
                "Each study has three hints. The first names its theme, the second names a "
                "tempting try, and the third gives the key."
            )
        ]
    else:
        sentences = [say("A study has up to three hints, and the last may give the key.")]
    sentences.append(
        say(
            "They are printed on different pages, or facing different ways on one page, so that "
            "you will not read the next by accident."
        )
    )
    if any(puzzle.twin and puzzle.twin.puzzle.hints for puzzle in puzzles):
        sentences.append(
            say("A twin's hints are listed under the study's number, followed by *(b)*.")
        )
    return " ".join(sentences)


def _answers(puzzles: Sequence[Puzzle]) -> str:
    if all(map(_has_a_point, puzzles)):
        sentences = [say("An answer explains the point and gives the key.")]
    elif any(map(_has_a_point, puzzles)):
        sentences = [say("An answer explains the point, if the study has one, and gives the key.")]
    else:
        sentences = [say("An answer gives the key and explains why it works.")]
    sentences.append(
        say(
            "It then shows a win in par, and why each try fails, starting with the most tempting. "
            "A step is not always one move, so the number of steps may differ from par."
        )
    )
    sentences.append(say("The key may have other winning moves than the one shown."))
    if any(puzzle.twin for puzzle in puzzles):
        sentences.append(say("A twin's answer comes right after the answer to its study."))
    return " ".join(sentences)


def _help(theme: Theme, book: Book, is_brief: bool) -> list[str]:
    text: list[str] = []
    if any(puzzle.hints for puzzle in book.studies):
        text += [Heading(say("Hints")), _hints(book.studies)]
    if theme.answers:
        signs = explanations.studies_answers(_studies_of(book, theme.game))
        text += [Heading(say("Answers")), _answers(book.studies), signs]
    text += explanations.codes(theme, book.studies, is_brief)
    first_id = next((puzzle.id for puzzle in book.studies if puzzle.id), None)
    if first_id and not is_brief:
        text.append(
            say(
                "*An ID*, such as {id}, identifies a study to the program that made this book. "
                "You do not need it to play.",
                id=first_id,
            )
        )
    return text
