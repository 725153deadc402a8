"""Fonts, stamps and bookmarks in a finished PDF, read back by libraries that did not write it."""

import gc

import pypdfium2
import pytest

from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout
from fortunebook.typeset.engine.boxes import Anchor, Box, Rect, Symbol, Text, stamp
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pdf.document import paint
from tests.helpers import paper
from tests.helpers.ink import cut, rasterized
from tests.helpers.support import FAVOR

ABOUT = {"title": "A page", "author": "", "subject": ""}
THEME = Theme(layout.load("letter"), FAVOR, french=False)
STYLE = THEME.style("text", "text")


def test_more_characters_than_one_subset_holds_are_each_drawn_and_read_back():
    letters = "".join(each for each in map(chr, range(0xC0, 0x500)) if each.isalpha())
    typed = "50% (a\\b) " + "".join(filter(STYLE.font.has, letters))[:400]
    assert len(typed) > 400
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
