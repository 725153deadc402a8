"""A user's Markdown and other words, as they stand on the page."""

import re
from dataclasses import replace

import pytest

from fortunebook import publish
from fortunebook.book.front_matter import Matter
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout
from fortunebook.typeset.engine.boxes import Symbol, Text, flattened
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import markdown
from fortunebook.typeset.pdf.document import paint
from tests.helpers import preflight
from tests.helpers.support import DATA, FAVOR, marks, text_of, with_puzzles

LAYOUTS = ["letter", "6x9", "large-print"]


def boxes(text, name="letter"):
    theme = Theme(layout.load(name), FAVOR, french=False)
    blocks = markdown.blocks(theme, markdown.parse(text, "It"), "It", theme.width)
    return [block.box for block in blocks]


def lines(text, name="letter"):
    """A break is given as a star."""
    return [
        "".join(
            mark.text if isinstance(mark, Text) else "*"
            for *_, mark in flattened(box, {})
            if isinstance(mark, Text | Symbol)
        )
        for box in boxes(text, name)
    ]


def introduction_of(recipe):
    plan = publish.plan(DATA / "faults" / recipe, {})
    return plan.request.empty_book.matter.introduction


def test_a_file_from_an_editor_of_notes(told):
    assert lines(introduction_of("recipe-front-matter.yaml")) == [
        "Before You Deal",
        "Put the kettle on.",
        "*",
        "Tea & toast. See https://example.org/_cards_/ too.",
        "*",
        "Now shuffle.",
    ]
    assert told() == ["It has a header of settings, up to line 4. It is not printed."]


@pytest.mark.parametrize("name", LAYOUTS)
def test_no_break_spaces_are_neither_split_nor_made_plain(name):
    printed = lines(introduction_of("recipe-no-break.yaml"), name)
    assert re.findall(r"puzzle\xa0(\d+)", "\n".join(printed)) == [str(n) for n in range(1, 41)]


def test_words_that_are_bound_past_a_whole_line_part_between_words():
    words = [f"word{n}" for n in range(60)]
    assert "\xa0".join(lines("\xa0".join(words))).split("\xa0") == words


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("+++\r\ndate = 1\r\n+++\r\nHi", ["Hi"]),
        ("---\ndate made: 1\ntags:\n- a\n...\nHi", ["Hi"]),
        ("---\n\nHi\n\n---\n\nBye", ["*", "Hi", "*", "Bye"]),
        ("##\xa0Part\xa01", ["Part\xa01"]),
        ("Yours,\n\n________", ["Yours,", "________"]),
        ('"*Really*?" **Ann**\'s -- "a\nb"', ["“Really?” Ann’s – “a b”"]),
        (r"\"a\" b\--c &quot;d&quot;", ['"a" b--c "d"']),
        ("&copy; p.&nbsp;4 &#8212; R&D;", ["© p.\xa04 — R&D;"]),
        ("_www.x.org/_a_/b_, <https://x.org/a--b>", ["www.x.org/_a_/b, https://x.org/a--b"]),
        (r"https://x.org/\_a\_/ @_me_ a._b_.c@x.de", ["https://x.org/_a_/ @_me_ a._b_.c@x.de"]),
        ("It`s *one*\n\nIt`s two", ["It`s one", "It`s two"]),
    ],
)
def test_what_is_set(told, typed, printed):
    assert lines(typed) == printed
    assert [each for each in told() if each.startswith("Warning")] == []


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("| a | b |\n|---|---|\n| 1 | 2 |", "a table"),
        ("![cat](cat.png)", "an image"),
        ("[here](https://x.org/_a_/)", "a link"),
        ("[here](https://x.org/Patience_(game))", "a link"),
        ("[here]: https://x.org", "a link"),
        ("[[Another note]]", "a link"),
        ("> Said so", "a block quote"),
        ("`a*b*c 'd'`", "code"),
        ("```\nx --- y\n```", "code"),
        ("    x = 1", "indented code"),
        ('a <b class="c">d</b>', "HTML"),
        ("<!-- mine -->", "HTML"),
        ("So[^1]", "a footnote"),
        ("~~gone~~", "strikethrough"),
        ("==bright==", "highlighting"),
        ("$$x^2$$", "a formula"),
    ],
)
def test_what_is_not_set_is_printed_whole_and_named_once(told, typed, kind):
    for name in LAYOUTS:
        assert " ".join(lines(f"Hi\n\n{typed}", name)).split() == ["Hi", *typed.split()]
    (warning,) = told()
    assert warning.splitlines()[1:] == [f"  - {kind}, line 3"]


def test_an_entity_that_the_fonts_lack_is_printed_as_typed(told):
    assert lines("a &#9731;") == ["a &#9731;"]
    assert "fonts lack" in told()[0]


def test_a_break_is_no_part_of_the_reading():
    theme = Theme(layout.load("letter"), FAVOR, french=False)
    pages = list(boxes('One &amp; "*all*"\n\n***\n\nTwo'))
    data = paint(theme, pages, {}, {"title": "", "author": "", "subject": ""})
    document = preflight.opened(data).root_object["/StructTreeRoot"]["/K"]
    assert [element.get_object()["/S"] for element in document["/K"]] == ["/P", "/P"]


def test_the_warning_comes_before_the_search(planned, told):
    publish.prepare(planned("{afterword: ~~a~~, sections: [{game: favor, count: 1}]}"))
    assert "The afterword has Markdown that is not set" in told()[0]


def test_every_text_gets_the_quotes_of_print_but_the_seed_stays_as_typed(books):
    typed = 'Ann\'s -- "best"\xa0yet'
    keys = ("title", "subtitle", "author", "copyright", "dedication", "afterword")
    book = with_puzzles(books["favor"], books["favor"].puzzles[:1])
    book = replace(book, seed='it\'s--"x"!', matter=Matter(**dict.fromkeys(keys, typed)))
    book = replace(book, origin=replace(book.origin, digest=book.digest))
    *pages, colophon = map(text_of, marks(Edition(), book)[1])
    assert [page.count("Ann’s – “best” yet") for page in pages[:4]] == [3, 3, 1, 1]
    assert not re.search("['\"]|--", " ".join(pages).replace("--moves", ""))
    assert book.seed in colophon
