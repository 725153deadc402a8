"""What a book says of itself. All of it follows from the puzzles at hand."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from fortunebook.book.model import ALL_FORTUNES, Book, Puzzle
from fortunebook.english import curled, listed, plural
from fortunebook.fortunes import FORTUNES, JOURNEY
from fortunebook.games import get_guide
from fortunebook.games.referee import LEVELS, Game
from fortunebook.typeset.engine.theme import Theme

LARGE_PRINT = "Large print"
_MOST_GAMES_IN_A_TITLE = 2
_MOST_NUMBERS_LISTED = 4


def each_game(book: Book) -> list[Game]:
    """Each game once, however many of its rule sets the book has."""
    return list({game.name: game for game in book.games}.values())


def games(book: Book) -> str:
    """Such as "Ali Baba and Corona"."""
    return curled(listed(game.title for game in each_game(book)))


def title(book: Book) -> str:
    """The publisher's title, or else one of ours."""
    given = (book.matter.title or "").strip()
    if given:
        return given
    if book.goal == ALL_FORTUNES:
        return curled(JOURNEY)
    if len(each_game(book)) > _MOST_GAMES_IN_A_TITLE:
        return "Games of Patience"
    return games(book)


def tagline(theme: Theme, book: Book) -> str:
    decks = list(_games_by_deck(theme, book))
    cards = decks[0] if len(decks) == 1 else "real cards"
    count = len(book.puzzles)
    if len(book.studies) == count:
        studies = plural(count, "A solitaire study", f"{count} solitaire studies")
        return f"{studies} to solve by eye"
    return plural(
        count, f"A solitaire puzzle for {cards}", f"{count} solitaire puzzles for {cards}"
    )


def levels(puzzles: Sequence[Puzzle]) -> str:
    """Such as "Hard", "Easy and hard" or, if they rise level by level, "Easy to expert"."""
    ranks = [LEVELS.index(puzzle.difficulty) for puzzle in puzzles]
    names = [LEVELS[rank] for rank in sorted(set(ranks))]
    rises = all(after - before in (0, 1) for before, after in pairwise(ranks))
    if rises and len(names) > 1:
        return f"{names[0]} to {names[-1]}".capitalize()
    return listed(names).capitalize()


def facts(theme: Theme, book: Book) -> list[str]:
    """Lines for the title page and the cover."""
    lines = []
    by_deck = _games_by_deck(theme, book)
    if len(by_deck) > 1:
        lines += [f"{listed(names)}, for {deck}" for deck, names in by_deck.items()]
    elif title(book) != games(book):
        lines.append(games(book))
    if isinstance(book.goal, int):
        lines.append(f"Playing for {FORTUNES[book.goal].name}")
    lines.append(_levels_and_help(theme, book))
    return lines


def _levels_and_help(theme: Theme, book: Book) -> str:
    offered = []
    if all(puzzle.hints for puzzle in book.puzzles):
        hints = sum(len(puzzle.hints) for puzzle in book.puzzles)
        offered.append(plural(hints, "a hint", "hints"))
    if theme.answers:
        offered.append(plural(len(book.puzzles), "a full answer", "full answers"))
    if not offered:
        return levels(book.puzzles)
    return f"{levels(book.puzzles)}, with {listed(offered)}"


def _games_by_deck(theme: Theme, book: Book) -> dict[str, list[str]]:
    """The titles of the games, under the name of the deck that each needs."""
    found = defaultdict(list)
    for game in each_game(book):
        found[get_guide(game).deck_name(game, theme.french)].append(game.title)
    return found


def numbers(puzzles: Sequence[Puzzle]) -> str:
    """Such as "no. 3", "nos. 3–9", "nos. 9, 3" or, for many out of order, "12 puzzles"."""
    found = [puzzle.number for puzzle in puzzles]
    if len(found) == 1:
        return f"no. {found[0]}"
    if are_consecutive(puzzles):
        return f"nos. {found[0]}–{found[-1]}"
    if len(found) <= _MOST_NUMBERS_LISTED:
        return f"nos. {', '.join(map(str, found))}"
    return f"{len(found)} puzzles"


def are_consecutive(puzzles: Sequence[Puzzle]) -> bool:
    return all(after.number == before.number + 1 for before, after in pairwise(puzzles))
