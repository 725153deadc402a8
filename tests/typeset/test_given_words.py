"""Whatever a publisher gives is printed whole, or is named as left out, in every form."""

import re
from dataclasses import replace

import pypdfium2
import pytest

from fortunebook.book.design import DesignKeys
from fortunebook.book.front_matter import Matter
from fortunebook.book.printers import PRINTERS
from fortunebook.typeset.cover import cover
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import Turned, flattened
from tests.helpers.pictures import embedded, picture
from tests.helpers.preflight import dictionaries
from tests.helpers.support import marks, text_of, with_puzzles

ISBN = "978-0-306-40615-7"
TEXTS = {*Matter.model_fields, "tagline"} - {"isbn", "colophon"}
FOR_THE_COVER = {"blurb", "cover_art", "cover_title", "cover_colors"}
FOR_A_BOOK = {*FOR_THE_COVER, "dedication", "isbn"}
FORMS = {  # and what each leaves out
    "book": ({}, FOR_THE_COVER),
    "no openers": ({"no_openers": True}, FOR_THE_COVER),
    "booklet": ({"booklet": True}, FOR_THE_COVER),
    "cover": ({"cover": "lulu"}, set()),
    "sheets": ({"sheets": True, "no_answers": True}, FOR_A_BOOK),
    "extract": ({"cover": "lulu", "only": "1"}, {"isbn"}),
    "serial": ({"serial": True}, {*FOR_A_BOOK, "introduction", "afterword"}),
    "organizer": ({"answers_only": True}, {*FOR_A_BOOK, "introduction", "afterword"}),
}


def marked(key, words):
    """So many words, which no other text has."""
    return " ".join(f"{key[:5]}z{letter}" for letter in "abcdefghijklmnop"[:words])


def copied(*pdfs):
    pages = [page for pdf in pdfs if pdf for page in pypdfium2.PdfDocument(pdf)]
    return " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())


def named(notices):
    lists = re.findall(r"leaves out your (.*?), since", " ".join(notices))
    return {key for each in lists for key in re.split(", | and ", each)}


@pytest.fixture
def given(planned, books):
    """Gives a book of one puzzle, with the keys of a recipe."""

    def make(section_title=None, **keys):
        lines = "".join(f"{key}: {value}\n" for key, value in keys.items())
        empty = planned(f"{lines}sections: [{{}}]").request.empty_book
        (section,) = with_puzzles(empty, books["foundation"].puzzles[:1]).sections
        return replace(empty, sections=(replace(section, title=section_title),))

    return make


@pytest.mark.sweep
@pytest.mark.parametrize(("layout", "words"), [("letter", 1), ("a5", 16), ("large-print", 12)])
@pytest.mark.parametrize("form", FORMS)
def test_each_key_is_printed_whole_or_else_named(given, told, tmp_path, form, layout, words):
    options, left_out = FORMS[form]
    texts = {key: marked(key, words) for key in TEXTS} | {"isbn": ISBN}
    design = {
        "logo": picture(tmp_path / "logo.png", size=(600, 300)).name,
        "cover_art": picture(tmp_path / "art.png", size=(200, 300)).name,
        "cover_title": "true",
        "cover_colors": '{ground: "#102a43"}',
    }
    assert {*design, "tagline"} == DesignKeys.model_fields.keys()
    book = given(marked("section", words), **texts, **design)

    printed = Edition(layout, **options).typeset(book)
    text = copied(printed.pdf, printed.cover)
    assert named(told()) == left_out
    assert {key for key in texts if texts[key] not in text} == left_out & texts.keys()
    assert marked("section", words) in text
    assert len(embedded(printed.pdf)) == 1


@pytest.mark.sweep
@pytest.mark.parametrize("form", ["sheets", "organizer"])
@pytest.mark.parametrize("layout", ["letter", "a5", "large-print"])
@pytest.mark.parametrize("words", [1, 3, 6, 16])
@pytest.mark.parametrize("key", ["title", "author"])
def test_a_title_or_an_author_alone_is_whole_on_the_first_page(given, key, words, layout, form):
    _, pages, _ = marks(Edition(layout, **FORMS[form][0]), given(**{key: marked(key, words)}))
    assert text_of(pages[0]).count(marked(key, words)) == 1


@pytest.mark.parametrize("words", [1, 4, 5, 6, 16])
def test_a_sections_title_is_whole_on_sheets_that_have_no_room_for_it(given, words):
    title = marked("section", words)
    _, pages, numbers = marks(Edition("large-print", sheets=True), given(title))
    assert title in " ".join(map(text_of, pages[: numbers["puzzle/1"]]))


@pytest.mark.parametrize("form", FORMS)
def test_nothing_is_named_that_was_not_given(given, told, form):
    Edition("6x9-lulu", **FORMS[form][0]).pages(given(tagline='""', cover_title="false"))
    assert not told()


def test_a_clubs_few_words_stand_over_the_rules_and_take_no_page(given, told):
    book = given(isbn=ISBN, tagline="No luck needed", introduction="Tea is at eight.")
    _, pages, numbers = marks(Edition(sheets=True), book)
    assert "Foundation No luck needed Tea is at eight. Fortune’s Foundation" in text_of(pages[0])
    assert numbers["puzzle/1"] == 2
    assert told() == ["This edition leaves out your isbn, since it is not a book."]


def test_the_title_is_tagged_as_a_heading_above_those_of_an_introduction(given):
    book = given(introduction='"## Welcome"')
    tags = [
        each["/S"] for each in dictionaries(Edition(sheets=True).typeset(book).pdf) if "/S" in each
    ]
    assert [tag for tag in tags if tag in ("/H1", "/H2")][:2] == ["/H1", "/H2"]


def test_a_name_that_is_too_long_for_the_foot_is_printed_whole_and_once(given):
    book = given(author="Much Wenlock Patience Club")
    text = " ".join(map(text_of, marks(Edition("large-print", sheets=True), book)[1]))
    assert text.count("Much Wenlock Patience Club") == text.count("Much") == 1


@pytest.mark.parametrize(
    ("title", "author", "left_out"),
    [
        ("Evenings", "The Much Wenlock and District Patience Club", ()),
        ("Evenings, Book 2: the ones that nobody could win", "A. Reader", ()),
        ("Evenings", "Much Wenlock, " * 14, ("the author",)),
        ("Many Evenings " * 14, "A. Reader", ("the author", "the whole title")),
    ],
)
def test_a_spine_has_the_whole_title_and_author_or_names_them(books, title, author, left_out):
    book = books["favor"].retitled(title=title, author=author)
    theme = Edition("6x9").theme_for(book.games[0])
    design = cover(theme, book, PRINTERS["kdp"], pages=300)
    (spine,) = (
        mark.box
        for *_, mark in flattened(design.page, {})
        if isinstance(mark, Turned) and mark.degrees == 90
    )
    text = text_of(flattened(spine, {}))
    assert design.not_on_the_spine == left_out
    assert (title.strip() in text) == ("the whole title" not in left_out)
    assert (author in text) == (author[:4] in text) == ("the author" not in left_out)
    assert all(x + mark.width <= 8 * 72 + 0.01 for x, _, mark in flattened(spine, {}))
    assert min(mark.style.size for *_, mark in flattened(spine, {})) >= 7
