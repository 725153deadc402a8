"""Fonts, stamps and bookmarks in a finished PDF, read back by libraries that did not write it."""

import gc
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from gettext import NullTranslations
from itertools import islice

import pypdf
import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from reportlab import rl_config

from fortunebook.errors import InputError
from fortunebook.language import Language, speaking
from fortunebook.resources import PACKAGE
from fortunebook.typeset.art import bitmaps
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import fonts, layout, picture_files, suit_font
from fortunebook.typeset.engine.boxes import Anchor, Box, Rect, Style, Symbol, Text, stamp
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pdf.document import paint
from tests.helpers import page_text, paper, preflight
from tests.helpers.ink import cut, rasterized
from tests.helpers.pictures import picture
from tests.helpers.support import FAVOR

ABOUT = {"title": "A page", "author": "", "subject": ""}
THEME = Theme(layout.load("letter"), FAVOR, french=False)
STYLE = THEME.style("text", "text")
GRAY_THEME = Theme(layout.load("6x9"), FAVOR, french=False)


def line(text, style=STYLE):
    return Box(300, 40).put(5, 25, Text(text, style))


def pictured(theme, path):
    file = picture_files.checked(str(picture(path)), "The picture")
    return line("Café").put(150, 0, bitmaps.filling(theme, file, 80, 40, alt="Red and blue"))


def test_more_characters_than_one_subset_holds_are_each_drawn_and_read_back():
    letters = "".join(each for each in map(chr, range(0xC0, 0x500)) if each.isalpha())
    typed = "50% (a\\b) " + "".join(filter(STYLE.font.has, letters))[:600]
    assert len(typed) > 600
    page = Box(STYLE.width(typed), 20).put(0, 15, Text(typed, STYLE))
    data = paint(THEME, [page], {}, ABOUT)
    chars = paper.open_pdf(data).pages[0].chars
    assert "".join(char["text"] for char in chars) == typed
    assert chars[-1]["x1"] == pytest.approx(page.width, abs=0.1)
    assert len({char["fontname"] for char in chars}) > 2

    last = Text(typed[-1], STYLE)
    after_many = Box(300, 40).put(0, 35, Text(typed, STYLE)).put(0, 15, last)
    alone = Box(300, 40).put(0, 15, last)
    inks = [rasterized(paint(THEME, [each], {}, ABOUT), 1) for each in (after_many, alone)]
    first, second = (cut(ink, 0, 0, 20, 20) for ink in inks)
    assert first.any()
    assert (first == second).all()


def test_a_character_beyond_16_bits_is_copied_as_typed():
    typed = "A. \U00010783 Tester"
    assert paper.open_pdf(paint(THEME, [line(typed)], {}, ABOUT)).pages[0].extract_text() == typed


def test_two_fonts_of_one_name_stay_apart(tmp_path):
    originals = [suit_font.path("french"), suit_font.path("tarot")]
    renamed = TTFont(originals[1])
    renamed["name"] = TTFont(originals[0])["name"]
    renamed.save(tmp_path / "renamed.ttf")

    def ink(paths):
        signs = [Text("C", Style(fonts.load(str(path)), 20, "#000000")) for path in paths]
        page = Box(60, 30).put(0, 25, signs[0]).put(30, 25, signs[1])
        return rasterized(paint(THEME, [page], {}, ABOUT), 1)

    assert (ink([originals[0], tmp_path / "renamed.ttf"]) == ink(originals)).all()


@pytest.mark.parametrize("theme", [THEME, GRAY_THEME], ids=["screen", "press"])
@pytest.mark.parametrize("words", ["Évenings (jq) \\ :)", "Łódź, Жук and 🂡", "Zoë’s – “best”"])
def test_the_title_reads_back_and_no_date_is_kept(theme, words):
    data = paint(theme, [line("A")], {}, ABOUT | {"title": words})
    about = pypdfium2.PdfDocument(data).get_metadata_dict()
    assert (about["Title"], about["CreationDate"], about["ModDate"]) == (words, "", "")


def test_the_file_names_its_language():
    def language():
        return preflight.opened(paint(THEME, [line("A")], {}, ABOUT)).root_object["/Lang"]

    assert language() == "en"
    with speaking(Language(NullTranslations(), "de_DE")):
        assert language() == "de"


@pytest.mark.parametrize(("name", "coding"), [("a.png", "/FlateDecode"), ("a.jpg", "/DCTDecode")])
def test_a_gray_picture_has_one_channel_and_is_stored_once(tmp_path, name, coding):
    page = pictured(GRAY_THEME, tmp_path / name)
    objects = preflight.dictionaries(paint(GRAY_THEME, [page, page], {}, ABOUT))
    (image,) = (each for each in objects if each.get("/Subtype") == "/Image")
    assert (image["/ColorSpace"], image["/Filter"]) == ("/DeviceGray", coding)


def test_the_bytes_depend_on_the_pages_alone(tmp_path, monkeypatch):
    page = pictured(THEME, tmp_path / "a.png")
    first = paint(THEME, [page], {}, ABOUT)
    other = paint(THEME, [line("Other letters")], {}, ABOUT)
    assert preflight.opened(first).trailer["/ID"] != preflight.opened(other).trailer["/ID"]

    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1234567890")
    monkeypatch.setattr(rl_config, "useA85", 0)
    with pypdf.apply_configuration(maximum_declared_stream_length=10):
        assert paint(THEME, [page], {}, ABOUT) == first
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(lambda _: paint(THEME, [page], {}, ABOUT), range(8))) == {first}


def test_a_source_date_that_is_no_date_is_named(monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "yesterday")
    with pytest.raises(InputError, match="SOURCE_DATE_EPOCH is 'yesterday'"):
        paint(THEME, [line("A")], {}, ABOUT)


def test_painting_leaves_the_settings_of_reportlab_as_they_were():
    script = """
from reportlab import rl_config
before = dict(vars(rl_config))
from tests.typeset.pdf.test_document import ABOUT, THEME, line, paint
paint(THEME, [line("A")], {}, ABOUT)
assert vars(rl_config) == before
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=PACKAGE.parent).returncode == 0


def test_a_stamp_looks_like_the_box_that_it_was():
    def card():
        box = Box(30, 40).put(0, 0, Rect(30, 40, stroke="#000000", radius=3, dashed=True))
        return box.put(2, 14, Text("10", STYLE)).put(5, 18, Symbol("cups", 20, "#b0182b"))

    def ink(box):
        page = Box(100, 60).put(5, 5, box).put(50, 15, box)
        return rasterized(paint(THEME, [page], {}, ABOUT), 1)

    assert ink(card()).any()
    assert abs(ink(stamp(card())) - ink(card())).max() < 0.05


def test_bookmarks_stand_under_their_chapter_and_lead_to_their_page():
    levels = {"Early": 1, "Also early": 1, "Chapter": 0, "Puzzle": 1}
    pages = [Box(99, 99).put(0, 0, Anchor(name, name, level)) for name, level in levels.items()]
    outline = pypdfium2.PdfDocument(paint(THEME, pages, {}, ABOUT)).get_toc()
    found = [(each.get_title(), each.level, each.get_dest().get_index()) for each in outline]
    assert found == [("Early", 0, 0), ("Also early", 0, 1), ("Chapter", 0, 2), ("Puzzle", 1, 3)]


@pytest.mark.parametrize("switch", [gc.disable, gc.enable])
def test_typesetting_leaves_the_garbage_collector_as_it_was(books, switch):
    switch()
    try:
        Edition(sheets=True, no_answers=True).typeset(books["favor"])
        assert gc.isenabled() == (switch is gc.enable)
    finally:
        gc.enable()


def test_the_tests_quick_reader_finds_the_text_that_pdfplumber_does_and_in_its_place(books):
    book = books["foundation"].with_puzzles(books["foundation"].puzzles[:1])
    edition = Edition(sheets=True)
    for page in paper.open_pdf(edition.typeset(book.retitled(title=r"(a) \\( Жук")).pdf).pages[:2]:
        chars = iter(page.chars)
        for run in page_text.runs_on(page):
            own = list(islice(chars, len(run.text)))
            assert "".join(char["text"] for char in own) == run.text
            placed = own[0]["size"], own[0]["matrix"][5], own[0]["x0"], own[-1]["x0"], own[-1]["x1"]
            assert placed == pytest.approx(run[1:])
        assert list(chars) == []
