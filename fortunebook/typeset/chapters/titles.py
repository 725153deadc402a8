"""What a book says of itself. All of it follows from the puzzles at hand."""

from collections.abc import Iterable, Sequence

from fortunebook.book.model import ALL_FORTUNES, Book, Puzzle
from fortunebook.fortunes import FORTUNES, JOURNEY
from fortunebook.games import get_guide
from fortunebook.games.solving import LEVELS
from fortunebook.typeset.engine.theme import Theme


def joined(words: Iterable[str]) -> str:
    *rest, last = dict.fromkeys(words)
    return f"{', '.join(rest)} and {last}" if rest else last


def games(book: Book) -> str:
    return joined(game.title for game in book.games).replace("'", "’")


def title(book: Book) -> str:
    if (book.matter.title or "").strip():
        return (book.matter.title or "").strip()
    if book.goal == ALL_FORTUNES:
        return JOURNEY.replace("'", "’")
    return games(book) if len({game.name for game in book.games}) < 3 else "Games of Patience"


def tagline(theme: Theme, book: Book) -> str:
    count = len(book.puzzles)
    decks = dict.fromkeys(get_guide(game).deck_name(game, theme.french) for game in book.games)
    what = f"{count} solitaire puzzles" if count > 1 else "A solitaire puzzle"
    return f"{what} for {'real cards' if len(decks) > 1 else next(iter(decks))}"


def levels(puzzles: Sequence[Puzzle]) -> str:
    found = sorted({puzzle.difficulty for puzzle in puzzles}, key=LEVELS.index)
    return " to ".join(dict.fromkeys((found[0], found[-1]))).capitalize()


def facts(theme: Theme, book: Book) -> list[str]:
    """Lines for the title page and the cover."""
    decks = {game.title: get_guide(game).deck_name(game, theme.french) for game in book.games}
    lines = [games(book)] if title(book) != games(book) else []
    if len(set(decks.values())) > 1:
        lines = [
            f"{joined(n for n in decks if decks[n] == deck)}, for {deck}"
            for deck in dict.fromkeys(decks.values())
        ]
    if isinstance(book.goal, int):
        lines.append(f"Playing for {FORTUNES[book.goal].name}")
    helps = ["hints"] * all(puzzle.hints for puzzle in book.puzzles) + [
        "full answers"
    ] * theme.answers
    return [*lines, levels(book.puzzles) + (f", with {joined(helps)}" if helps else "")]


def numbers(puzzles: Sequence[Puzzle]) -> str:
    """ "no. 3", "nos. 3–9" or "nos. 9, 3"."""
    first, *rest = found = [puzzle.number for puzzle in puzzles]
    if not rest:
        return f"no. {first}"
    if found == list(range(first, first + len(found))):
        return f"nos. {first}–{rest[-1]}"
    return f"nos. {', '.join(map(str, found))}" if len(found) < 5 else f"{len(found)} puzzles"
