"""All the files of a book's site.

index.html             the contents of this book, and links to the other books in the folder
books/NAME/index.html  the contents of one book
books/NAME/about.json  what another book's index.html says of it
ADDRESS/index.html     a puzzle's page
shared/                styles, scripts, rules and pictures, named by their content
"""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from jinja2.utils import htmlsafe_json_dumps
from pydantic import BaseModel

from fortunebook.book.model import Book, Puzzle
from fortunebook.language import long_date, say
from fortunebook.site import puzzle_page, rules_page
from fortunebook.site.puzzle_page import PageLink, Surroundings, path_of
from fortunebook.site.rendering import PAGE, Files, digest
from fortunebook.typeset import svg
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.chapters import levels, titles
from fortunebook.typeset.chapters.puzzle_pages import openers
from fortunebook.typeset.engine.boxes import LINE, panel
from fortunebook.typeset.engine.punctuation import for_print
from fortunebook.typeset.engine.theme import Theme

BOOKS = "books"  # the folder
ABOUT = "about.json"
_WHEEL = 160  # points


class About(BaseModel):
    """A book, in a list of books. Every release must read what any other wrote."""

    title: str
    details: list[str]


class _Entry(NamedTuple):
    """A puzzle in the contents."""

    title: str
    details: list[str]
    path: str


def files_of(
    theme: Theme,
    book: Book,
    chosen: Sequence[Puzzle],
    earlier: Collection[int],
    shelf: Mapping[str, About],
    has_hints: bool,
) -> dict[str, bytes]:
    """With a page for each `chosen` puzzle.

    The contents also list the `earlier` ones, whose pages are in the folder already. The `shelf`
    has the books that are there, by their folders.
    """
    files = Files()
    folder = _folder(book)
    numbers = {puzzle.number for puzzle in chosen}
    listed = [each for each in book.puzzles if each.number in numbers or each.number in earlier]
    home = PageLink(for_print(titles.title(book)), f"{folder}/{PAGE}")
    rules = _rules(files, theme, book, chosen)
    links = [None, *(PageLink(titles.of_a_puzzle(each), path_of(each)) for each in listed), None]
    for before, puzzle, after in zip(links, listed, links[2:], strict=False):
        if puzzle.number in numbers:
            around = Surroundings(titles.of_a_puzzle(puzzle), home, rules[puzzle], before, after)
            for each, its_own in _with_its_twin(puzzle, around):
                path = path_of(each)
                if each is puzzle or path not in files.contents:  # a twin may be a study here too
                    own_theme = theme.of(each.game)
                    files.contents[path] = puzzle_page.page(
                        files, own_theme, each, its_own, has_hints
                    )

    subtitle = for_print((book.matter.subtitle or "").strip())
    about = About(title=home.text, details=[*filter(None, [subtitle]), titles.numbers(listed)])
    others = [(f"{name}/{PAGE}", each) for name, each in shelf.items() if name != folder]
    others.sort(key=lambda other: (other[1].title, other[1].details, other[0]))
    files.contents[f"{folder}/{ABOUT}"] = htmlsafe_json_dumps(about.model_dump()).encode()
    files.contents[home.path] = _contents(files, theme, book, listed, root="../../", others=[])
    files.contents[PAGE] = _contents(files, theme, book, listed, root="", others=others)
    return files.contents


def _folder(book: Book) -> str:
    """Correcting a book's puzzles leaves it the same, and another volume has another."""
    games = sorted({f"{each.game.label} {each.has_studies}" for each in book.sections})
    matter = book.matter
    facts = [matter.title, matter.subtitle, book.seed, book.puzzles[0].number, games]
    return f"{BOOKS}/{digest(json.dumps(facts).encode())}"


def _rules(files: Files, theme: Theme, book: Book, chosen: Sequence[Puzzle]) -> dict[Puzzle, str]:
    """The path of each puzzle's rules, which speak only of its own kind of puzzle."""
    kinds = defaultdict(list)
    for puzzle in chosen:
        game = puzzle.game
        cells = None if puzzle.study else game.cells
        kinds[game.name, game.rules, cells, puzzle.is_position].append(puzzle)
    paths: dict[Puzzle, str] = {}
    for puzzles in kinds.values():
        own_theme = theme.of(puzzles[0].game.with_width(None))
        paths |= dict.fromkeys(puzzles, rules_page.path_for(files, own_theme, book, puzzles))
    return paths


def _with_its_twin(puzzle: Puzzle, around: Surroundings) -> Iterator[tuple[Puzzle, Surroundings]]:
    yield puzzle, around
    if puzzle.twin:
        # Translators: the title of a twin's web page, as in "Study 3 (b)".
        title = say("{Study} (b)", study=around.title)
        study = PageLink(around.title, path_of(puzzle))
        yield puzzle.twin.puzzle, around._replace(title=title, before=study)


def _contents(
    files: Files,
    theme: Theme,
    book: Book,
    listed: Sequence[Puzzle],
    root: str,
    others: Sequence[tuple[str, About]],
) -> bytes:
    numbers = {puzzle.number for puzzle in listed}
    chapters = []
    for section, its_openers in zip(book.sections, openers.of_each_section(book), strict=True):
        game = section.game.printed_label if len(book.games) > 1 else ""
        for opener in its_openers:
            if own := [_entry(theme, each) for each in opener.puzzles if each.number in numbers]:
                chapters.append((for_print(opener.heading), game, own))
    wheel = panel(ornaments.wheel(theme, _WHEEL), LINE, fill=None)
    return files.rendered(
        "contents.html",
        theme,
        root=root,
        words={"others": say("Other books"), "all": say("All books")},
        title=for_print(titles.title(book)),
        lines=[for_print(text) for text in (book.matter.subtitle, book.matter.author) if text],
        wheel=files.share("wheel.svg", svg.document(wheel, title="", description="")),
        chapters=chapters,
        others=others,
    )


def _entry(theme: Theme, puzzle: Puzzle) -> _Entry:
    details = [] if puzzle.is_drill else [levels.label([puzzle])]
    if puzzle.number in theme.dates:
        details.append(long_date(theme.dates[puzzle.number]))
    return _Entry(titles.of_a_puzzle(puzzle), details, path_of(puzzle))
