"""Layout files."""

import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fortunebook import InputError, resources
from fortunebook.book.selection import Request
from fortunebook.typeset import layout
from fortunebook.typeset.edition import Edition


@pytest.fixture
def written(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "mine.yaml").write_bytes(text.encode(encoding))
        return str(tmp_path / "mine.yaml")

    return write


@pytest.mark.parametrize("name", layout.built_in())
def test_a_copy_of_a_built_in_layout_is_the_same_layout(name, written):
    assert layout.load(written(layout.find(name).read_text())) == layout.load(name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_extends_a_built_in_and_names_its_own_font(written, tmp_path, encoding):
    shutil.copy(resources.FONTS / "clear-sans" / "ClearSans-Bold.ttf", tmp_path / "Mine.ttf")
    text = "# Zoë’s\r\nextends: a4\r\nmargins:\r\n\ttop: 3 cm\r\nfonts: {display: .\\Mine.ttf}\r\n"
    mine = layout.load(written(text, encoding))
    assert mine.margins.top == pytest.approx(85.04, abs=0.01)
    assert mine.page == layout.load("a4").page
    assert mine.fonts.display == str((tmp_path / "Mine.ttf").resolve())


BOMB = "a: &a [x]\n" + "".join(
    f"{b}: &{b} [{f'*{a},' * 9}]\n" for a, b in zip("abcdef", "bcdefg", strict=True)
)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("margin: {top: 1in}", "margin is not a known key. Did you mean margins"),
        ("page: {widht: 5in}", r"page.widht .* Did you mean width\? Allowed here: width, height"),
        ("page: {width: wide}", "page.width: 'wide' is not a length; write it like"),
        ("page: {links: sometimes}", "page.links is 'sometimes', but should be a valid boolean"),
        ("page: 5", "page is 5, but should hold keys and values"),
        ("type: {text: 0}", "type.text .* greater than or equal to 4"),
        ("colors:\n  ink: #123456", "colors.ink: None is not a color; .* with the quotes"),
        ("extends: a5", "extends is 'a5'; choose letter"),
        ("fonts: {text: gone.ttf}", "fonts.text is 'gone.ttf', but there is no such file"),
        ("page: {}\npage: {}", "line 2 .* page is given twice"),
        ("page: [", "not valid YAML"),
        ("page: !!python/object/apply:os.getcwd []", "not valid YAML"),
        ("description: 2026-13-45", "not valid YAML"),
        ("", "should hold keys and values"),
        (BOMB, "more than 20 aliases"),
        ("[" * 5000, "nested more than 20 deep"),
        ("#" * 70_000, "larger than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_layout_is_refused_by_file_and_key(written, text, words):
    with pytest.raises(InputError, match=f"(?s)mine.yaml.*{words}"):
        layout.load(written(text))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("page: {height: 7in}", "cannot fit this book: a puzzle page needs"),
        ("type: {index: 40}", "no room for an index of 40 pt"),
        ("margins: {inside: 4in, outside: 4in}", "almost no room"),
        ("margins: {top: 0}", "running heads"),
        ("answers: {columns: 6}\ntype: {key: 13}", "a column of .* has no room"),
        ("fonts: {text: mine.yaml}", "cannot be used .* TrueType"),
    ],
)
def test_a_layout_that_cannot_work_is_refused_before_any_search(written, books, text, words):
    with pytest.raises(InputError, match=words):
        Edition(written(text)).pages(Request("foundation", 4, "x").sample())


LINES = layout.find("letter").read_text().splitlines()
VALUES = st.integers(-1, 3000) | st.sampled_from(
    [".nan", "true", "[]", "{1: 2}", "x", "'", "*a", "~"]
)


@settings(max_examples=60)
@given(at=st.sampled_from([at for at, line in enumerate(LINES) if ":" in line]), value=VALUES)
def test_any_layout_gives_pages_or_an_error_that_names_it(written, at, value):
    path = written(
        "\n".join([*LINES[:at], f"{LINES[at].partition(':')[0]}: {value}", *LINES[at + 1 :]])
    )
    try:
        assert len(Edition(path).pages(Request("favor", 4, "x").sample())[1]) > 5
    except InputError as error:
        assert "mine.yaml" in str(error)
