"""Under the pseudo-language, no kind of book or picture has any English left."""

import io
import re
from dataclasses import replace
from xml.etree import ElementTree

import pypdf
import pypdfium2
import pytest

import fortunebook
from fortunebook import language
from fortunebook.book.front_matter import Printing
from fortunebook.cards import Card
from fortunebook.games import GAMES
from fortunebook.publish import picture
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout
from tests.helpers import preflight
from tests.helpers.pseudo_language import pseudo_setting
from tests.helpers.support import DATA, with_puzzles

IN_ANY_LANGUAGE = re.compile(
    r"""
      fortunebook\smake(\s+--[a-z-]+(\s+\w[\w-]*)?)+  # the command in the colophon
    | fortunebook | Gentium\sBook\sPlus | Vollkorn | Clear\sSans
    | \b[0-9A-Z]{5}\W[0-9A-Z]{5}(?:[-‐][0-9A-Z]{1,5})*\b  # an ID
    | freecell:[0-9]+ | --cells
    | \b[IVX]+\b  # a major's numeral
    | \b[CDHSWP]?((10|[2-9AJQK])[CDHSWP]?)+\b  # cards, which a viewer may run together
    """,
    re.VERBOSE,
)
POSITIONS = [str(path) for path in sorted((DATA / "format3").glob("[mn]*-*.txt"))]
SECTIONS = {
    "deals": [
        *({"game": game, "count": 1} for game in GAMES),
        {"deals": ["freecell:164"], "cells": 1},
        {"deals": ["freecell:892"], "cells": 0},
        {"game": "foundation", "rules": "zachtronics", "count": 1},
        {"game": "foundation", "fortune": "star", "count": 1},
        {"game": "ali-baba", "difficulty": {"easy": 1, "expert": 1}},
    ],
    "studies": [
        {"game": game, "studies": True, "count": 4}
        for game in ("foundation", "favor", "ali-baba", "freecell")
    ],
    "course": [
        {"game": "ali-baba", "course": True, "count": 8},
        {"course": True, "theme": "hold", "count": 2},
    ],
    "positions": [{"deals": POSITIONS}],
    "journey": [{"game": "foundation", "fortune": "all", "count": 2, "difficulty": "easy"}],
}
FORMS = [
    {"cover": "lulu", "first_date": "2027-01-01", "cutouts": True},
    {"suits": "french", "no_answers": True},
    {"booklet": True, "no_openers": True},
    {"sheets": True, "cutouts": True},
    {"sheets": True, "no_answers": True},
    {"answers_only": True},
]


@pytest.fixture(scope="module")
def made():
    return {
        kind: fortunebook.make_book(recipe={"sections": sections, "seed": "1", "quick": True})
        for kind, sections in SECTIONS.items()
    }


def english_in(texts):
    text = IN_ANY_LANGUAGE.sub(" ", "\n".join(texts))
    assert re.search("[а-я]", text)
    return sorted(set(re.findall("[A-Za-z]{2,}", text)))


def texts_of(pdf):
    """Those on its pages, and those for bookmarks, screen readers and catalogs."""
    for page in pypdfium2.PdfDocument(pdf):
        yield page.get_textpage().get_text_range()
    about = pypdf.PdfReader(io.BytesIO(pdf)).metadata
    yield from (about.title, about.subject)
    for each in preflight.dictionaries(pdf):
        words = (each.get(key) for key in ("/Alt", "/Title", "/Contents"))
        yield from (text for text in words if isinstance(text, str))


def english_left(book, **options):
    printed = Edition.from_printing(Printing(**options, language=pseudo_setting())).typeset(book)
    pdfs = filter(None, (printed.pdf, printed.cover))
    return english_in(text for pdf in pdfs for text in texts_of(pdf))


@pytest.mark.sweep
@pytest.mark.parametrize("options", FORMS, ids=" ".join)
@pytest.mark.parametrize("kind", ["deals", "studies", "course", "positions"])
def test_every_kind_of_book_in_every_form(made, kind, options):
    assert english_left(made[kind], **options) == []


@pytest.mark.parametrize("serial", [False, True])
def test_an_extract_and_a_serial(made, serial):
    options = {"only": "2-10", "first_date": "2027-01-01", "serial": serial}
    assert english_left(made["course"], **options) == []


@pytest.mark.sweep(most=2)
@pytest.mark.parametrize("name", layout.built_in())
def test_every_layout(made, name):
    assert english_left(made["journey"], layout=name) == []


@pytest.mark.sweep(most=2)
def test_books_of_one_game_and_of_one_puzzle(book):
    book = replace(book, seed="1")
    assert english_left(book, per_page=2) == []
    assert english_left(with_puzzles(book, book.puzzles[:1])) == []


def test_a_large_print_cover_with_an_isbn(made):
    book = made["deals"].retitled(isbn="9780306406157")
    assert english_left(book, layout="large-print", cover="kdp") == []


@pytest.mark.parametrize("kind", SECTIONS)
def test_pictures(made, kind, tmp_path):
    book = made[kind]
    targets = [picture.Target(tmp_path / f"{at}.svg", dpi=None, force=False) for at in range(5)]
    options = {"language": pseudo_setting()}
    picture.of_a_puzzle(book, 1, False, options, targets[0])
    picture.of_a_puzzle(book, 1, True, options, targets[1])
    picture.of_the_cover(book, False, options, targets[2])
    picture.of_the_cover(book, True, options, targets[3])
    picture.of_a_page(book, 1, options | {"only": "1", "sheets": True}, targets[4])
    for target in targets:
        assert english_in(ElementTree.parse(target.path).getroot().itertext()) == []


@pytest.mark.sweep(most=2)
@pytest.mark.parametrize("options", [{}, *FORMS], ids=" ".join)
@pytest.mark.parametrize("kind", SECTIONS)
@pytest.mark.parametrize("code", language.BUILT_IN[1:])
def test_every_noun_has_each_form_that_is_asked_of_it(made, code, kind, options, monkeypatch):
    """A missing one would be printed plain, in the wrong case or with no article."""
    asked = {}
    filled = language._filled

    def checked(translation, parts):
        for found in language.PART.finditer(translation):
            noun = parts[found["name"].lower()]
            if isinstance(noun, Card):
                noun = language._card_name(noun, language.spoken())
            if found["form"]:
                asked[translation, found[0], noun] = found["form"] in getattr(noun, "forms", ())
        return filled(translation, parts)

    monkeypatch.setattr(language, "_filled", checked)
    Edition.from_printing(Printing(**options, language=code)).pages(made[kind])
    assert asked
    assert [each for each, is_there in asked.items() if not is_there] == []


def test_english_is_noticed(made):
    assert english_left(made["journey"].retitled(author="Ann Other"), sheets=True) == [
        "Ann",
        "Other",
    ]
