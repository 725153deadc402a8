"""The publisher's words, and what a book says of itself."""

import re
import shlex
from dataclasses import replace

import pytest

import fortunebook
from fortunebook import InputError, publish
from fortunebook.book.front_matter import Matter
from fortunebook.book.selection import select
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import Text
from tests.helpers import preflight
from tests.helpers.support import marks, text_of, with_puzzles


@pytest.fixture
def small(books):
    return with_puzzles(books["favor"], books["favor"].puzzles[:1])


def texts(book, edition=Edition(), **matter):  # noqa: B008
    return [text_of(page) for page in marks(edition, replace(book, matter=Matter(**matter)))[1]]


def test_the_front_matter_of_a_bound_book(small):
    matter = {"subtitle": "Volume 2", "copyright": "© Me", "isbn": "ISBN 978-0-306-40615-7"}
    pages = texts(small, Edition("6x9"), dedication="For Zoë", afterword="Bye", **matter)
    assert "Volume 2" in pages[0]
    assert pages[1].endswith("© Me ISBN 978-0-306-40615-7")
    assert pages[2:4] == ["For Zoë", ""]
    assert re.search(r"Contents .* Afterword \d+ Colophon", pages[4])


def test_markdown_is_set_and_anything_else_stays_text(small):
    essay = "# Hello\n\nA **b** *c* `d` <q>e</q> [f](g) {7C} 2\\*3\n\n## Sub\n\n3. x\n4. y\n   - z"
    _, pages, numbers = marks(Edition(), replace(small, matter=Matter(introduction=essay)))
    page = pages[numbers["introduction"] - 1]
    assert "Hello A b c `d` <q>e</q> f (g) {7C} 2*3 Sub 3. x 4. y z" in text_of(page)
    font = {m.text.strip(): m.style.font.file for *_, m in page if isinstance(m, Text)}
    assert "Bold" in font["b"]
    assert "Italic" in font["c"]
    assert "Regular" in font["A"]


def test_a_long_essay_loses_no_word(small):
    words = [f"word{n}" for n in range(3000)]
    pages = " ".join(texts(small, afterword=" ".join(words) + "\n\n" + "W" * 300))
    assert re.findall(r"word\d+", pages) == words
    assert "W" * 300 in pages.replace(" ", "")


def command(book, **matter):
    """The options of the colophon's command, or None if it has none."""
    without_page_number = texts(book, **matter)[-1].rpartition(" ")[0]
    _, found, options = without_page_number.partition("fortunebook make")
    return shlex.split(options) if found else None


def remade(words):
    options = {}
    for name, value in zip(words[::2], words[1::2], strict=True):
        key = name[2:].replace("-", "_").replace("deal", "deals")
        if key in ("deals", "exclude"):
            options.setdefault(key, []).append(value)
        else:
            options[key] = value
    return select(publish.plan(None, options).request)


def test_the_colophons_command_makes_the_puzzles_at_hand_or_there_is_none(books):
    book = books["favor"]
    section = {"game": "favor", "difficulty": "easy=2,hard=1"}
    recipe = {
        "seed": "tests",
        "exclude": book.puzzles[0].id,
        "first_number": 7,
        "sections": [section],
    }
    swapped = fortunebook.make_book(recipe=recipe)
    cut = with_puzzles(book, book.puzzles[1:3])
    for each, option in ((book, "--seed"), (swapped, "--exclude"), (cut, "--deal")):
        assert option in command(each)
        assert remade(command(each)).puzzles == each.puzzles
    assert command(with_puzzles(book, book.puzzles[::-1])) is None
    assert "tests" not in texts(cut)[-1]


def test_with_no_colophon_the_credits_stay(books):
    last = texts(books["foundation"], colophon=False)[-1]
    assert "Zachtronics" in last
    assert not re.search("tests|fortunebook make", last)


@pytest.mark.parametrize(
    "text", ["../x", "it's", "-5", "$(x) `y`", 'it\'s "$5"', "a  b", "x" * 200]
)
def test_the_command_never_has_an_escape(books, text):
    book = replace(books["favor"], seed=text)
    book = replace(book, origin=replace(book.origin, digest=book.digest))
    assert not re.search(r"""'"'|\\|\$'""", texts(book, title=text)[-1])
    words = command(book, title=text)
    if "--seed" in words:
        assert words[words.index("--seed") + 1] == text
    else:
        assert "--deal" in words


def test_the_title_page_and_the_contents_follow_the_puzzles(books):
    favor = books["favor"]
    challenge = books["challenge"]
    title, contents, *_ = texts(with_puzzles(favor, favor.puzzles[1::-1]))
    assert "2 solitaire puzzles" in title
    assert "Easy and medium" in title
    assert "(nos. 2, 1)" in contents
    merged = with_puzzles(challenge, [challenge.puzzles[0], books["foundation"].puzzles[1]])
    assert "Playing for" in texts(challenge)[0]
    assert "Playing for" not in texts(merged)[0]


def title_lines(book, title):
    page = marks(Edition("6x9"), book.retitled(title=title))[1][0]
    return [m.text for *_, m in page if isinstance(m, Text) and m.style.size > 14]


def test_titles_honor_no_break_spaces_and_soft_hyphens(small):
    assert title_lines(small, "Evenings of\xa0Patience") == ["Evenings", "of\xa0Patience"]
    assert title_lines(small, "Patience\xadkarten\xadrätsel") == ["Patiencekarten-", "rätsel"]


@pytest.mark.parametrize(
    ("matter", "end"),
    [
        ({"title": "Evenings of Patience " * 6 + "Volume 12"}, "… Volume 12"),
        ({"title": "Evenings of Patience " * 6 + "III"}, "… III"),
        ({"title": "Evenings", "subtitle": "Book 2: the hard ones"}, "Evenings · Book 2"),
    ],
)
def test_running_heads_keep_the_number_of_the_volume(small, matter, end):
    assert f"{end} Contents" in texts(small, **matter)[1]


def test_a_mark_that_cannot_be_placed_is_refused_by_name(small):
    assert "Zoé" in texts(small, title="Zoe\u0301")[0]
    with pytest.raises(InputError, match=r"COMBINING ACUTE ACCENT.* on 'Q'"):
        texts(small, author="Q\u0301")


def test_each_pdf_has_its_own_file_id(books, small):
    files = [Edition(sheets=True).typeset(each).pdf for each in (small, books["favor"], small)]
    first, other, again = (preflight.opened(data).trailer["/ID"][0] for data in files)
    assert first == again != other
