"""Pictures in Markdown: what is printed, what is refused, and how a saved book finds them."""

import json
import os
import shutil
from dataclasses import replace

import pytest
from PIL import Image

import fortunebook
from fortunebook import publish
from fortunebook.book.saved import store
from fortunebook.errors import InputError
from fortunebook.plumbing import limits
from fortunebook.typeset.chapters.matter import own_pictures
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import Bitmap, Text, flattened
from fortunebook.typeset.engine.layout import load
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import markdown
from tests.helpers.pictures import BLUE, RED, embedded, is_near, picture
from tests.helpers.preflight import dictionaries
from tests.helpers.support import DATA, FAVOR, body_text, marks, run

SECTIONS = "sections: [{game: favor, count: 1, difficulty: easy}]\n"


@pytest.fixture
def with_text(planned, books, tmp_path):
    """Gives a book whose introduction is a file in a folder of its own."""
    short = books["favor"].with_puzzles(books["favor"].puzzles[:1])

    def make(text):
        (tmp_path / "text").mkdir(exist_ok=True)
        (tmp_path / "text" / "intro.md").write_text(text, encoding="utf-8")
        empty = planned(f"introduction: text/intro.md\n{SECTIONS}").request.empty_book
        return replace(short, matter=empty.matter, design=empty.design)

    return make


def printed(book, layout="letter"):
    return embedded(Edition(layout=layout).typeset(book).pdf)


def test_a_picture_stands_between_the_words_around_it_with_its_text(with_text, tmp_path, told):
    picture(tmp_path / "text" / "a.png", size=(1500, 600))
    book = with_text("Before\n![A *red* deck](a.png)\nafter.")
    _, pages, numbers = marks(Edition(), book)
    page = [mark for _, _, mark in pages[numbers["introduction"] - 1]]
    order = [getattr(mark, "text", "picture") for mark in page if isinstance(mark, Text | Bitmap)]
    at = order.index("picture")
    assert order[at - 1 : at + 2] == ["Before", "picture", "after."]
    (bitmap,) = (mark for mark in page if isinstance(mark, Bitmap))
    assert (bitmap.width, bitmap.height) == pytest.approx((360, 144))
    alts = [each.get("/Alt") for each in dictionaries(Edition().typeset(book).pdf)]
    assert "A red deck" in alts
    assert not told()


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("my deck.png", "my deck.png"),
        ("my deck.png", "<my deck.png>"),
        ("my deck.png", "my%20deck.png"),
        ("my deck (1).PNG", 'my deck (1).PNG "A title"'),
        ("100%25.png", "100%25.png"),
        ("_a_deck_.png", "_a_deck_.png"),
        ("img/é.png", "img\\é.png"),
        ("../up.png", "../up.png"),
    ],
)
def test_a_name_is_found_however_it_is_typed(with_text, tmp_path, told, name, typed):
    picture(tmp_path / "text" / name)
    book = with_text(f"![A deck]({typed})")
    assert len(printed(book)) == 1
    assert "![" not in body_text(Edition(), book)
    assert not told()


@pytest.mark.parametrize(
    "text",
    ["# ![A](a.png) Hello", "- ![A](a.png)", "**![A](a.png)**", "1. x\n   - y ![A](a.png) z"],
)
def test_a_picture_is_printed_wherever_it_stands(with_text, tmp_path, text):
    picture(tmp_path / "text" / "a.png", size=(300, 3000))
    assert len(printed(with_text(text), "6x9")) == 1


def introduction(book):
    theme = Theme(load("letter"), FAVOR, french=False)
    nodes = own_pictures.text_with_them(book, "introduction")
    blocks = markdown.blocks(theme, nodes, "It", theme.width)
    return [mark for block in blocks for *_, mark in flattened(block.box, {})]


def words_and_pictures(book):
    shown = [mark for mark in introduction(book) if isinstance(mark, Text | Bitmap)]
    return "".join(getattr(mark, "text", "<picture>") for mark in shown)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("![A deck][one]\n\n[one]: a.png", "<picture>"),
        ('![A deck]\n\n[a deck]: my a.png "Ours"', "<picture>Ours"),
        ('![A deck][1]\n\n[1]: a.png {width="2in"\nheight="1in"}', "<picture>"),
        ('![A deck](a.png "Ann\'s table") More', "<picture>Ann’s tableMore"),
        ('![Our\n*table*](a.png){alt="A deck"\nwidth="2in"}', "<picture>Our table"),
        ('<img src="a.png" style="width:2in"\nalt="A deck" />', "<picture>"),
        ("<p align=center><IMG SRC='my a.png' ALT='A deck'></p>", "<picture>"),
        (
            '<figure>\n<img src="a.png" alt="A deck" />\n'
            "<figcaption><p>Our <em>table</em></p></figcaption>\n</figure>",
            "<picture>Our table",
        ),
        ("[![A deck](a.png)](https://x.org)", "<picture>https://x.org"),
        ("> ![A deck](a.png)", "<picture>"),
    ],
)
def test_each_way_to_write_a_picture_and_its_caption(with_text, tmp_path, told, typed, shown):
    picture(tmp_path / "text" / "a.png")
    picture(tmp_path / "text" / "my a.png")
    book = with_text(typed)
    assert words_and_pictures(book) == shown
    assert "A deck" in [each.get("/Alt") for each in dictionaries(Edition().typeset(book).pdf)]
    assert not told()


def test_a_caption_stays_on_the_page_of_its_picture(with_text, tmp_path):
    picture(tmp_path / "text" / "a.png")
    nodes = own_pictures.text_with_them(with_text('![A](a.png "B")'), "introduction")
    theme = Theme(load("letter"), FAVOR, french=False)
    assert [block.keep for block in markdown.blocks(theme, nodes, "It", 300)] == [True, False]


@pytest.mark.parametrize(
    ("typed", "width"),
    [
        ('{width="4.166666666666667in"\nheight="2.0833333333333335in"}', 300),
        ("{width=2.54cm}", 72),
        (" { height=25.4mm }", 144),
        ("{#deck .wide width=96px}", 72),
        ("{width=96}", 72),
        ("{width=100pt height=10pt}", 20),
        ("{width=25%}", 0.25),
        ("{width=99in}", 1.0),
    ],
)
def test_a_given_size_is_used_and_never_printed(with_text, tmp_path, told, typed, width):
    picture(tmp_path / "text" / "a.png")
    if isinstance(width, float):
        width *= Theme(load("letter"), FAVOR, french=False).width
    bitmap, after = introduction(with_text(f"![A](a.png){typed} Enjoy."))
    assert (bitmap.width, bitmap.height) == pytest.approx((width, width / 2))
    assert after.text == "Enjoy." and not told()


@pytest.mark.parametrize("typed", ["wide", "0in", "-2in", "3em"])
def test_a_size_that_is_none_is_named(with_text, tmp_path, told, typed):
    picture(tmp_path / "text" / "a.png")
    bitmap, _ = introduction(with_text(f"![A](a.png){{width={typed}}} Enjoy."))
    assert bitmap.width == pytest.approx(288)
    assert f"a.png has a width of '{typed}', which is not used" in told()[0]


def test_words_that_pandoc_may_have_meant_as_a_caption_are_named(with_text, tmp_path, told):
    picture(tmp_path / "text" / "a.png")
    assert words_and_pictures(with_text('![A deck](a.png){width="2in"}')) == "<picture>"
    (note,) = told()
    assert "the words in a picture's brackets" in note


def test_a_picture_in_the_recipes_own_text_lies_beside_the_recipe(planned, tmp_path):
    design = planned(f'afterword: "![A](img/a.png)"\n{SECTIONS}').request.empty_book.design
    assert design.picture_folders == {"afterword": os.path.realpath(tmp_path)}


@pytest.mark.parametrize(
    ("name", "mode"), [("a.png", "P"), ("a.png", "RGBA"), ("a.jpg", "RGB"), ("a.jpg", "CMYK")]
)
def test_a_picture_keeps_its_colors_but_is_gray_in_a_gray_book(with_text, tmp_path, name, mode):
    picture(tmp_path / "text" / name, mode=mode)
    book = with_text(f"![A]({name})")
    (image,) = printed(book)
    halves = image.resize((4, 1), Image.Resampling.BOX)
    assert is_near(halves.getpixel((0, 0)), RED) and is_near(halves.getpixel((3, 0)), BLUE)
    assert [each.mode for each in printed(book, "6x9")] == ["L"]


def test_what_is_transparent_shows_the_paper(with_text, tmp_path):
    (tmp_path / "text").mkdir()
    Image.new("RGBA", (1200, 600), (0, 0, 0, 0)).save(tmp_path / "text" / "a.png")
    assert printed(with_text("![A](a.png)"))[0].getpixel((5, 5)) == (255, 255, 255)


def test_sixteen_bits_of_gray_keep_their_level(with_text, tmp_path):
    (tmp_path / "text").mkdir()
    Image.new("I;16", (1200, 600), 100 * 257).save(tmp_path / "text" / "a.png")
    assert is_near(printed(with_text("![A](a.png)"))[0].getpixel((5, 5)), (100, 100, 100), 1)


def test_a_photograph_is_turned_upright_and_loses_its_private_data(with_text, tmp_path):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "A private name"})
    picture(tmp_path / "text" / "a.jpg", exif=exif, comment="A private comment")
    pdf = Edition().typeset(with_text("![A](a.jpg)")).pdf
    (image,) = embedded(pdf)
    assert image.height > image.width and is_near(image.getpixel((5, 5)), RED)
    assert b"A private" not in pdf


def test_a_coarse_picture_is_named_with_the_size_that_would_do(with_text, tmp_path, told):
    picture(tmp_path / "text" / "a.png", size=(200, 100))
    printed(with_text("![A](a.png)"))
    (warning,) = told()
    width = int(warning.split("give one of ")[1].split()[0])
    assert "a.png has only" in warning and "300 dpi" in warning
    picture(tmp_path / "text" / "b.png", size=(width, width // 2))
    printed(with_text("![A](b.png)"))
    assert told() == [warning]


def test_a_picture_with_no_text_is_warned_of(with_text, tmp_path, told):
    picture(tmp_path / "text" / "a.png")
    printed(with_text("![](a.png)"))
    assert "a.png has no text" in told()[0]


@pytest.mark.parametrize("typed", ["![A] (a.png)", "![A](a.png", "![A](my deck.gif)", "![A][none]"])
def test_a_mistyped_picture_is_printed_as_typed_and_warned_of(with_text, told, typed):
    assert typed in body_text(Edition(), with_text(f"Hello.\n\n{typed}"))
    (warning,) = told()
    assert "starts no picture, from line 3" in warning


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("`![A](my a.png)`", "`![A](my a.png)`"), ("\\![A](my a.png)", "![A](my a.png)")],
)
def test_a_picture_in_backquotes_or_escaped_is_only_text(with_text, told, typed, shown):
    assert f"Write {shown} there." in body_text(Edition(), with_text(f"Write {typed} there."))
    assert "starts no picture" not in " ".join(told())


def cut_short(path):
    path.write_bytes(picture(path).read_bytes()[:900])


FAULTS = {
    "is missing": lambda path: None,
    "is no PNG or JPEG": lambda path: picture(path, format="GIF"),
    "is damaged": cut_short,
    "million pixels": lambda path: Image.new("1", (8000, 7000)).save(path, format="PNG"),
    "limit of 50 MB": lambda path: os.truncate(picture(path), limits.MAX_PICTURE_BYTES + 1),
}


@pytest.mark.parametrize("suffix", ["png", "jpg"])
@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(
    "key", ["logo: {}", "cover_art: {}", 'introduction: "![A]({})"', 'blurb: "![A]({})"']
)
def test_a_bad_picture_is_refused_by_name_before_the_search(planned, tmp_path, key, fault, suffix):
    FAULTS[fault](tmp_path / f"bad.{suffix}")
    with pytest.raises(InputError, match=rf"bad\.{suffix}, .*{fault}"):
        publish.prepare(planned(f"{key.format(f'bad.{suffix}')}\n{SECTIONS}"))


@pytest.mark.parametrize(
    "address", ["https://example.com/a.png", "//host/a.png", "data:image/png,x"]
)
@pytest.mark.parametrize("key", ['logo: "{}"', 'introduction: "![A]({})"'])
def test_an_address_is_refused(planned, key, address):
    with pytest.raises(InputError, match="nothing is fetched"):
        publish.prepare(planned(f"{key.format(address)}\n{SECTIONS}"))


def test_a_saved_book_finds_its_pictures_after_a_move_or_names_the_one_it_lacks(tmp_path):
    home = tmp_path / "home"
    picture(home / "art" / "a.png")
    picture(home / "logo.jpg")
    (home / "r.yaml").write_text(f'logo: logo.jpg\nafterword: "![A](art/a.png)"\n{SECTIONS}')
    assert run("make", "home/r.yaml", "--out", "home/out/b.pdf", cwd=tmp_path).returncode == 0
    assert str(tmp_path) not in (home / "out" / "b.json").read_text()
    moved = home.rename(tmp_path / "moved")
    assert run("render", "moved/out/b.json", "--out", "c.pdf", cwd=tmp_path).returncode == 0
    assert (tmp_path / "c.pdf").read_bytes() == (moved / "out" / "b.pdf").read_bytes()

    fortunebook.save_book(fortunebook.load_book(moved / "out" / "b.json"), tmp_path / "copy.json")
    assert (
        json.loads((tmp_path / "copy.json").read_text())["own_design"]["logo"] == "moved/logo.jpg"
    )
    shutil.rmtree(moved / "art")
    done = run("render", "copy.json", cwd=tmp_path)
    assert done.returncode == 2 and "a.png, is missing" in done.stderr


def test_an_older_book_prints_its_markup_as_before_and_keeps_its_own_keys_free(tmp_path, told):
    data = json.loads((DATA / "format1" / "favor.json").read_text())
    data |= {"introduction": "![A](gone.png)", "logo": "gone.png", "tagline": 5, "design": "mine"}
    (tmp_path / "old.json").write_text(json.dumps(data))
    assert "![A](gone.png)" in body_text(Edition(), fortunebook.load_book(tmp_path / "old.json"))
    assert "an image, line 1" in told()[-1]


def test_the_frozen_book_with_a_design_of_its_own_opens_whole():
    folder = DATA / "own-design"
    book = fortunebook.load_book(folder / "book.json")
    frozen = json.loads((folder / "book.json").read_bytes())
    assert json.loads(store.dumps(book, folder))["own_design"] == frozen["own_design"]
    result = publish.edition_for(book, {}).typeset(book)
    assert len(embedded(result.pdf)) == len(embedded(result.cover)) == 2
