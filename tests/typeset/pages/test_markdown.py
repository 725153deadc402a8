"""A user's Markdown and other words, as they stand on the page."""

import random
import re
from dataclasses import replace

import pytest

from fortunebook import publish
from fortunebook.book.front_matter import Matter
from fortunebook.errors import InputError
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout
from fortunebook.typeset.engine.boxes import Rect, Symbol, Text, flattened, stack
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import markdown
from fortunebook.typeset.pdf.document import paint
from tests.helpers import preflight
from tests.helpers.support import DATA, FAVOR, marks, text_of, with_puzzles

LAYOUTS = ["letter", "6x9", "large-print"]
MISTYPED_LINK = "a link that is mistyped, or has no address"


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
        ("[here](https://x.org/_a_/--b'c).", ["here (https://x.org/_a_/--b'c)."]),
        ("[here](https://x.org/Patience_(game))", ["here (https://x.org/Patience_(game))"]),
        ("[a][1], [b]\n\n[1]: http://x.org/_a_\n[B]: b.md", ["a (http://x.org/_a_), b (b.md)"]),
        ("[_www.x.org_](https://x.org/) <www.x.org/_a_>", ["www.x.org www.x.org/_a_"]),
        ("[Ann](mailto:a@x.org) <_a_@x.org>", ["Ann (a@x.org) _a_@x.org"]),
        ("<https://x.org/_a_/%20*b*>", ["https://x.org/_a_/%20*b*"]),
        ("[above](#top) [it]() [](http://x.org)", ["above it http://x.org"]),
        ("[sic] {7C} {#1} $5 or $6 ^_^ ~5", ["[sic] {7C} {#1} $5 or $6 ^_^ ~5"]),
        ("> Said\nso\n>\n> - a\n> > b", ["Said so", "*a", "b"]),
        ("## Part {#part .unnumbered}\n\n## \n\nA {-}\n---", ["Part", "A"]),
        ('[]{#_Ref1 .anchor}[[a]{.underline}](x.md) [b]{dir="rtl"}', ["a (x.md) b"]),
        ('<span id="a"></span><u>a</u> <a href="x?a&amp;b">b</a><br />c', ["a b (x?a&b)", "c"]),
        ("a\\\nb  \nc", ["a", "b", "c"]),
        ("**Head\\**\nbody**\\**\nx^2\\ nd^", ["Head", "body", "x2\xa0nd"]),
        ("1^st^ H~2~O x<sup>2</sup> www.x.org/~a~/", ["1st H2O x2 www.x.org/~a~/"]),
        ("- a\n\n<!-- -->\n\n- b", ["*a", "*b"]),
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
        ("  ---- ----\n  a    b", "a table"),
        ("  ----------\n  a", "a table"),
        ("+-----+\n| a |", "a table"),
        ("[here](a b)", MISTYPED_LINK),
        ("[here][nowhere]", MISTYPED_LINK),
        ("[[Another note]]", MISTYPED_LINK),
        ("`[a](b) <u>c</u> x^2^`", "code"),
        ("`a*b*c 'd'`", "code"),
        ("```\nx --- y\n```", "code"),
        ("    x = 1", "indented code"),
        ('a <font class="c">d</font>', "HTML"),
        ("a <u>b", "HTML"),
        ('<img src="a_b_c.png">', "HTML"),
        ("[^1]: Note.", "a footnote"),
        ("a.  one\nb.  two", "a list with letters"),
        ("(i) one", "a list with letters"),
        (": meaning", "a definition"),
        ("::: note", "a division"),
        ("*{.big}", "attributes in braces"),
        ("x^(a)^", "a superscript or subscript"),
        ("$x+y$", "a formula"),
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


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("a <!-- mine\n\n# *too* -->", "a comment"),
        ('[a](#b "Tip")', "a link's title"),
        ("[a]{.smallcaps}", "the small capitals of words"),
        ('<span class="mark">a</span>', "the highlighting of words"),
        ("[b]: https://x.org\n\na", "a [name]: whose address no link or picture uses"),
    ],
)
def test_what_is_left_out_is_named(told, typed, kind):
    assert lines(f"Hi\n\n{typed}") == ["Hi", "a"]
    assert told() == [f"It is printed without:\n  - {kind}, line 3"]


def texts(typed, name="letter"):
    """Each text by its words: how far right and down it stands, and its style."""
    placed = flattened(stack(boxes(typed, name)), {})
    return {mark.text.strip(): (x, y, mark.style) for x, y, mark in placed if type(mark) is Text}


@pytest.mark.parametrize("typed", ["*b*", "[b]{.underline}", "<u>b</u>"])
@pytest.mark.parametrize(("name", "font"), [("letter", "Italic"), ("large-print", "Bold")])
def test_emphasis_is_italic_but_bold_in_large_print(typed, name, font):
    assert font in texts(f"a {typed}", name)["b"][2].font.file


@pytest.mark.parametrize("name", LAYOUTS)
def test_scripts_are_raised_and_lowered_in_type_that_the_layout_allows(name):
    found = texts("a^b^~c~", name)
    assert found["b"][1] < found["a"][1] < found["c"][1]
    assert layout.load(name).type.tiny <= found["b"][2].size <= found["a"][2].size


def test_a_quote_is_indented_beside_one_unbroken_bar():
    assert texts("a\n\n> b")["b"][0] > 10
    quote = stack(boxes("> a\n>\n> b"))
    (_, top, first), (_, below, _) = (e for e in flattened(quote, {}) if isinstance(e[2], Rect))
    assert top + first.height == pytest.approx(below)


def test_quotes_past_the_limit_are_refused():
    assert lines(">" * 30 + " a") == ["a"]
    for typed in (">" * 5000 + " a", "<u>" * 3000 + "a" + "</u>" * 3000):
        with pytest.raises(InputError, match="more than 20 deep"):
            lines(typed)


def addresses(book, typed, name):
    """Those that can be clicked."""
    book = replace(book, matter=Matter(introduction=typed))
    found = preflight.dictionaries(Edition(layout=name).typeset(book).pdf)
    return [
        each["/A"]["/URI"] for each in found if each.get("/Subtype") == "/Link" and "/A" in each
    ]


def test_only_a_safe_address_can_be_clicked_and_only_in_a_layout_for_the_screen(books):
    typed = "[a](<https://x.org/é )>) <a@x.org> [b](javascript:c) [d](file:///e) [f](g.exe)"
    assert lines(typed) == [
        "a (https://x.org/é )) a@x.org b (javascript:c) d (file:///e) f (g.exe)"
    ]
    assert set(addresses(books["favor"], typed, "letter")) == {
        "https://x.org/%C3%A9%20)",
        "mailto:a@x.org",
    }
    assert addresses(books["favor"], typed, "6x9") == []


def test_an_address_that_is_longer_than_a_line_is_whole_and_each_part_leads_there(books):
    address = "https://x.org/" + "a-b_" * 60 + "c"
    printed = lines(f"<{address}>")
    assert "".join(printed) == address
    assert addresses(books["favor"], f"<{address}>", "letter") == [address] * len(printed)


def test_a_link_in_the_title_keeps_its_address():
    (title,) = markdown.parse("<!-- -->\n\n# [Our club](https://x.org) {#club}", "It")
    assert markdown.plain(title) == "Our club (https://x.org)"


def test_any_mix_of_marks_is_set_and_loses_no_word():
    marks = "[ ] ( ) ![ ]( * _ ` > < <u> </u> <p> </p> <a> </a> <figcaption> </figcaption> ^ ~ \\"
    pieces = [*marks.split(), "{.underline}", "<br>", " ", "\n", "\n\n", "- ", "# ", " word "]
    chance = random.Random(1)
    for _ in range(400):
        typed = "".join(chance.choices(pieces, k=14))
        if not re.search(r"\]\(\s*#|word\s*\]\(", typed):  # such an address is not printed again
            assert "".join(lines(typed)).count("word") == typed.count("word"), typed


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
