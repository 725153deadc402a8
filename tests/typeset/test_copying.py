"""A user's text copies out of a PDF as it was typed, in pypdf and in PDFium."""

import unicodedata

import pypdfium2
import pytest
from fontTools.ttLib import TTFont

from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Anchor, Box, stack
from fortunebook.typeset.pdf.document import paint
from tests.helpers.preflight import opened
from tests.helpers.support import FAVOR

THEME = Edition().theme_for(FAVOR)
CURLED = "\"'"
DROPPED_BY_PDFIUM = "\N{OBJECT REPLACEMENT CHARACTER}"


def painted(page, about=""):
    return paint(THEME, [page], {}, dict.fromkeys(["title", "author", "subject"], about))


def copies(text, role="text"):
    """As pypdf and PDFium give it."""
    rows = user_text.rows(THEME, text, THEME.style(role, "text"), "The text", width=1000)
    pdf = painted(Box(1100, stack(rows).height + 40).put(20, 20, stack(rows)))
    by_pdfium = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    return opened(pdf).pages[0].extract_text(), by_pdfium


@pytest.mark.parametrize("role", ["text", "display", "label"])
def test_every_character_of_a_font_copies_as_itself(role):
    """Some lie beyond U+FFFF, and some share a glyph."""
    codes = TTFont(getattr(THEME.layout.fonts, role)).getBestCmap()
    words = [
        f"a{letter}b"
        for letter in map(chr, codes)
        if letter not in CURLED + DROPPED_BY_PDFIUM
        and letter != "\N{NON-BREAKING HYPHEN}"
        and unicodedata.is_normalized("NFC", letter)
        and unicodedata.category(letter)[0] in "LNPS"
    ]
    by_pypdf, by_pdfium = copies(" ".join(words), role)
    assert by_pypdf.split() == words
    spelled_out = [unicodedata.normalize("NFKC", w) if "ﬀ" <= w[1] <= "ﬄ" else w for w in words]
    assert by_pdfium.split() == spelled_out


@pytest.mark.parametrize(
    ("typed", "copied"),
    [
        ("Zoe\u0308", "Zoë"),
        ("A.\xa0B.\u2009C.\u202fD.", "A. B. C. D."),
        ("Pa\xadtience", "Patience"),
        ("Smith\u2011Jones", "Smith-Jones"),
        ("\u200eAuf\u200clage\u200b ©\ufe0f\u2060", "Auflage ©"),
    ],
)
def test_what_has_no_glyph_of_its_own_copies_as_it_reads(typed, copied):
    assert copies(typed) == (copied, copied)


@pytest.mark.parametrize("typed", ["þÿ Cards", "ï»¿é"])
def test_properties_may_start_like_a_byte_order_mark(typed):
    properties = pypdfium2.PdfDocument(painted(Box(100, 100), about=typed)).get_metadata_dict()
    assert properties["Title"] == properties["Author"] == typed


def test_properties_and_bookmarks_keep_every_character():
    typed = "A. \U00010783 Zoe\u0308 ﬁne\xa0print\u2009(so\xadft) \\ <&>"
    pdf = painted(Box(100, 100).put(0, 0, Anchor("a", bookmark=typed)), about=typed)
    reader = opened(pdf)
    assert reader.metadata.title == reader.metadata.author == reader.outline[0].title == typed
    assert reader.xmp_metadata.dc_title == {"x-default": typed}
    assert pypdfium2.PdfDocument(pdf).get_metadata_value("Title") == typed
