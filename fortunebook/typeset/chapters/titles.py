"""What a book says of itself. All of it follows from the puzzles at hand."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from fortunebook.book import extracts
from fortunebook.book.model import ALL_FORTUNES, Book, Puzzle, Section
from fortunebook.fortunes import FORTUNES, JOURNEY
from fortunebook.games import get_guide
from fortunebook.games.definition import LEVELS
from fortunebook.games.referee import Game
from fortunebook.language import listed, message, number_word, say, say_plural
from fortunebook.teaching.studies.themes import theme_named
from fortunebook.typeset.chapters import levels
from fortunebook.typeset.engine.punctuation import curled
from fortunebook.typeset.engine.theme import Theme

PUZZLE = message("Puzzle {number}")
STUDY = message("Study {number}")
DRILL = message("Drill {number}")
CONTINUED = message("Puzzle {number}, continued")  # at the top of a page, for a study too
LARGE_PRINT = message("Large print")
_MOST_GAMES_IN_A_TITLE = 2
_MOST_NUMBERS_LISTED = 4


def each_game(book: Book) -> list[Game]:
    """Each game once, however many of its rule sets the book has."""
    return list({game.name: game for game in book.games}.values())


def games_with_studies(book: Book) -> list[Game]:
    return list(dict.fromkeys(each.game for each in book.sections if each.has_studies))


def message_for(puzzle: Puzzle) -> str:
    """Its title, which takes its {number}."""
    if puzzle.is_drill:
        return DRILL
    return STUDY if puzzle.study else PUZZLE


def of_a_puzzle(puzzle: Puzzle) -> str:
    title = message_for(puzzle)
    return say(title, number=puzzle.number)


def deal_number(puzzle_id: str | None) -> str:
    """The number by which apps know a deal, such as 617 for freecell:617. Empty for other IDs."""
    return (puzzle_id or "").partition(":")[2]


def of_a_deal(puzzle_id: str) -> str:
    if number := deal_number(puzzle_id):
        return say("Deal {number}", number=number)
    return say("ID {id}", id=puzzle_id)


def cells(count: int) -> str:
    """Such as "two cells"."""
    if not count:
        return say("no cells")
    return say_plural("{number} cell", "{number} cells", count, number=number_word(count))


def _in_a_course(section: Section) -> str:
    """The title of a chapter or of the test, after the publisher's title of the course."""
    own = say("A mixed test")
    if section.chapter:
        own = say(theme_named(section.game, section.chapter).title)
    if section.title:
        return say("{title}: {chapter}", title=section.title, chapter=own)
    return own


def of_a_section(section: Section) -> str | None:
    return _in_a_course(section) if section.is_of_a_course else section.title


def _games(book: Book) -> str:
    """Such as "Ali Baba and Corona"."""
    return listed(game.printed_title for game in each_game(book))


def title(book: Book) -> str:
    """The publisher's title, or else ours. A file's properties have it too, so ours is curled."""
    return (book.matter.title or "").strip() or curled(_default_title(extracts.whole(book)))


def _default_title(book: Book) -> str:
    if book.goal == ALL_FORTUNES:
        return say(JOURNEY)
    if len(each_game(book)) > _MOST_GAMES_IN_A_TITLE:
        return say("Games of Patience")
    return _games(book)


def properties(book: Book, is_an_extract: bool) -> dict[str, str]:
    """The title, author and subject in a PDF's metadata."""
    name = title(book)
    if is_an_extract:
        name = say("{title} (an extract)", title=name)
    subject = curled(say("{games} puzzles", games=_games(book)))
    return {"title": name, "author": book.matter.author or "", "subject": subject}


def of_an_extract(book: Book) -> str:
    """The line by which it says that it is one. A whole book has none."""
    if not isinstance(book, extracts.Extract):
        return ""
    # Translators: {puzzles} is "no. 3", "nos. 3–9" or "12 puzzles".
    return say(
        "An extract: {puzzles} from a book of {number}",
        puzzles=numbers(book.puzzles),
        number=len(book.whole.puzzles),
    )


def tagline(theme: Theme, book: Book) -> str:
    count = len(book.puzzles)
    is_a_course = all(section.is_of_a_course for section in book.sections)
    if count > 1 and is_a_course and not isinstance(book, extracts.Extract):
        return say_plural(
            "A course of {number} solitaire study", "A course of {number} solitaire studies", count
        )
    if len(book.studies) == count:
        return say_plural(
            "A solitaire study to solve by eye", "{number} solitaire studies to solve by eye", count
        )
    decks = list(_games_by_deck(theme, book))
    return say_plural(
        "A solitaire puzzle for {deck}",
        "{number} solitaire puzzles for {deck}",
        count,
        deck=decks[0] if len(decks) == 1 else say("real cards"),
    )


def facts(theme: Theme, book: Book) -> list[str]:
    """Lines for the title page and the cover. They do not repeat the title."""
    lines = []
    by_deck = _games_by_deck(theme, book)
    if len(by_deck) > 1:
        for deck, names in by_deck.items():
            lines.append(say("{games}, for {deck}", games=listed(names), deck=deck))
    elif title(book) != curled(_games(book)):
        lines.append(_games(book))
    if isinstance(book.goal, int):
        lines.append(say("Playing for {fortune}", fortune=FORTUNES[book.goal].printed_name))
    game, *others = book.games
    if game.has_other_cells and not others and not book.studies:
        lines.append(say("Played with {cells}", cells=cells(game.cells)))
    lines.append(_levels_and_help(theme, book))
    return lines


def _levels_and_help(theme: Theme, book: Book) -> str:
    offered = []
    if all(puzzle.hints for puzzle in book.puzzles):
        hints = sum(len(puzzle.hints) for puzzle in book.puzzles)
        offered.append(say_plural("a hint", "hints", hints))
    if theme.answers:
        offered.append(say_plural("a full answer", "full answers", len(book.puzzles)))
    graded = list(book.puzzles)
    if any(section.is_of_a_course for section in book.sections):  # each chapter starts low again
        without_drills = [puzzle for puzzle in graded if not puzzle.is_drill] or graded
        graded = sorted(without_drills, key=lambda puzzle: LEVELS.index(puzzle.difficulty))
    if not offered:
        return levels.label(graded)
    # Translators: such as "Easy to expert, with hints and full answers".
    return say("{Levels}, with {help}", levels=levels.names(graded), help=listed(offered))


def _games_by_deck(theme: Theme, book: Book) -> dict[str, list[str]]:
    """The titles of the games, under the name of the deck that each needs."""
    found = defaultdict(list)
    for game in each_game(book):
        found[get_guide(game).deck_name(game, theme.french)].append(game.printed_title)
    return found


def numbers(puzzles: Sequence[Puzzle]) -> str:
    """Such as "no. 3", "nos. 3–9", "nos. 9, 3" or, for many out of order, "12 puzzles"."""
    found = [puzzle.number for puzzle in puzzles]
    if len(found) == 1:
        return say("no. {number}", number=found[0])
    if are_consecutive(puzzles):
        return say("nos. {first}–{last}", first=found[0], last=found[-1])
    if len(found) <= _MOST_NUMBERS_LISTED:
        return say("nos. {numbers}", numbers=", ".join(map(str, found)))
    return say_plural("{number} puzzle", "{number} puzzles", len(found))


def are_consecutive(puzzles: Sequence[Puzzle]) -> bool:
    return all(after.number == before.number + 1 for before, after in pairwise(puzzles))
