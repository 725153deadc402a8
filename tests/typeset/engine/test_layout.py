"""Layout files."""

import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fortunebook import InputError, resources
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout
from tests.helpers.sampling import size
from tests.helpers.support import rehearse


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
        ("extends: a6", "extends is 'a6'; choose letter"),
        ("fonts: {text: gone.ttf}", "fonts.text is 'gone.ttf', but there is no such file"),
        ("page: {}\npage: {}", "line 2: page is given twice"),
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
        ("page: {height: 4.5in}", "cannot fit this book"),
        ("type: {tiny: 30}", "cannot fit this book"),
        ("margins: {inside: 4in, outside: 4in}", "almost no room"),
        ("margins: {top: 0}", "running heads"),
        ("fonts: {text: mine.yaml}", "cannot be used .* TrueType"),
    ],
)
def test_a_layout_that_cannot_work_is_refused_before_any_search(written, text, words):
    with pytest.raises(InputError, match=words):
        rehearse(Edition(written(text)), count=4)


LINES = layout.find("letter").read_text().splitlines()
VALUES = st.integers(-1, 3000) | st.sampled_from(
    [".nan", "true", "[]", "{1: 2}", "x", "'", "*a", "~"]
)


@settings(max_examples=size(20, 60))
@given(at=st.sampled_from([at for at, line in enumerate(LINES) if ":" in line]), value=VALUES)
def test_any_layout_gives_pages_or_an_error_that_names_it(written, at, value):
    path = written(
        "\n".join([*LINES[:at], f"{LINES[at].partition(':')[0]}: {value}", *LINES[at + 1 :]])
    )
    try:
        rehearse(Edition(path), game="favor", count=1)
    except InputError as error:
        assert "mine.yaml" in str(error)


@pytest.mark.sweep
@pytest.mark.parametrize(
    "text",
    [
        "extends: 6x9\npage: {width: 5in, height: 8in}",
        "extends: 6x9\npage:\n  width: 5.5in\n  height: 8.5in",
        "extends: a4\npage: {width: 148mm, height: 210mm}",
        "answers: {columns: 4}",
        "answers: {columns: 6}\ntype: {key: 14}",
        "type: {index: 40}",
    ],
)
@pytest.mark.parametrize("game", ["foundation", "favor"])
def test_cards_and_steps_scale_to_the_page(written, books, text, game):
    edition = Edition(written(text))
    rehearse(edition, game=game, count=4)
    assert len(edition.pages(books[game])[1]) > 15


@settings(max_examples=size(5, 25))
@given(
    base=st.sampled_from(["letter", "6x9", "large-print"]),
    width=st.integers(320, 800),
    height=st.integers(430, 800),
    columns=st.integers(1, 5),
    key=st.integers(7, 20),
    game=st.sampled_from(["foundation", "favor"]),
    per_page=st.sampled_from([0, 0, 1, 2, 4]),
)
def test_a_layout_that_passes_before_the_search_passes_after_it(
    written, books, base, width, height, columns, key, game, per_page
):
    text = f"extends: {base}\npage: {{width: {width}, height: {height}}}\ntype: {{key: {key}}}\n"
    edition = Edition(
        written(f"{text}answers: {{columns: {columns}}}"),
        sheets=per_page > 0,
        per_page=per_page or 1,
    )
    try:
        rehearse(edition, game=game, count=4)
    except InputError as error:
        assert "cannot fit" in str(error)
    else:
        assert edition.pages(books[game])[1]
