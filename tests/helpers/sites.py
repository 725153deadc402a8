"""Sites of the frozen books, each written once in a process, and ways to read their pages."""

import functools
import tempfile
from pathlib import Path

from bs4 import BeautifulSoup

import fortunebook
from fortunebook.book.addresses import address
from tests.helpers.support import DATA, with_puzzles

_FOLDER = tempfile.TemporaryDirectory(prefix="sites-")  # is removed on exit
MOST_BYTES = 160_000  # of the 200 kB that a page may have in a wordier language
# Between them: each game and rule set, a hidden stock, positions, studies, a twin and a course.
BOOKS = {
    "format1/favor": (1, 4),
    "format2/book": (51, 53),
    "format2/relatives": (1, 2, 3, 4, 5),
    "format3/book": (1, 2, 3, 4, 7, 8),
    "format4/book": (1, 2, 4, 8, 11),
    "format4/freecell": (1, 2, 3, 4, 5, 6),
}


@functools.cache
def frozen(name):
    """A book, cut down to a few puzzles."""
    book = fortunebook.load_book(DATA / f"{name}.json")
    return with_puzzles(book, [each for each in book.puzzles if each.number in BOOKS[name]])


@functools.cache
def site_of(name):
    """Its folder, which tests share and must not change."""
    folder = Path(_FOLDER.name, name)
    fortunebook.write_site(frozen(name), folder)
    return folder


def page_of(folder, puzzle):
    return folder / address(puzzle) / "index.html"


def every_page():
    """Each puzzle and twin, with the path of its page."""
    for name in BOOKS:
        for puzzle in frozen(name).puzzles:
            for each in [puzzle, puzzle.twin.puzzle] if puzzle.twin else [puzzle]:
                yield each, page_of(site_of(name), each)


def one_page(name, at=0):
    puzzle = frozen(name).puzzles[at]
    return puzzle, page_of(site_of(name), puzzle)


def parsed(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def contents_of(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
