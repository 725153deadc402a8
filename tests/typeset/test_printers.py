"""What KDP and Lulu publish, held against finished PDFs. The figures here are theirs."""

from dataclasses import replace

import pytest

from fortunebook import InputError
from fortunebook.book.front_matter import Matter
from fortunebook.book.printers import PRINTERS
from fortunebook.typeset.cover import cover
from fortunebook.typeset.cover.measures import BLEED
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout as layouts
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.objections import objections
from fortunebook.typeset.pdf.document import paint
from tests.helpers import preflight
from tests.helpers.fullest import fullest_book
from tests.helpers.ink import cut, rasterized
from tests.helpers.support import FAVOR, marks, request, with_puzzles


def sized(printer, width, height):
    return {"extends": PRINTERS[printer].layouts[0], "page": {"width": width, "height": height}}


def theme_of(layout):
    return Theme(layouts.load(layout), FAVOR, french=False)


def complaints(printer, layout, pages):
    found = objections(PRINTERS[printer], theme_of(layout), pages)
    return [each.why for each in found]


def settings_asked_for(printer, theme):
    """At the thicknesses on both sides of each step in the printer's inside margin."""
    counts = [1, *(step + by for step in PRINTERS[printer].inside if step > 1 for by in (-1, 0))]
    found = [each for pages in counts for each in objections(PRINTERS[printer], theme, pages)]
    return [each.settings for each in found if each.settings]


def one(book):
    return book.puzzles[:1]


@pytest.mark.parametrize(
    ("printer", "width", "height", "nearest"),
    [
        ("kdp", "5.25in", "8in", None),
        ("kdp", "6.3in", "9.4in", None),
        ("kdp", "8.5in", "11.69in", None),
        ("kdp", "210mm", "297mm", None),
        ("kdp", "11in", "8.5in", "8.5 by 8.5 in"),
        ("kdp-cream", "8.5in", "14in", "8.5 by 11.69 in"),
        ("lulu", "148mm", "210mm", None),
        ("lulu", "148.5mm", "210mm", None),
        ("lulu", "152mm", "229mm", None),
        ("lulu", "11in", "8.5in", None),
        ("lulu", "8in", "10in", "8.5 by 11 in"),
        ("lulu", "9in", "12in", "8.27 by 11.69 in"),
    ],
)
def test_trims(printer, width, height, nearest):
    found = complaints(printer, sized(printer, width, height), pages=100)
    assert [why.partition("its nearest is ")[2] for why in found] == ([nearest] if nearest else [])


@pytest.mark.parametrize(
    ("printer", "width", "height", "most"),
    [
        ("kdp", "6in", "9in", 828),
        ("kdp", "8.25in", "8.25in", 800),
        ("kdp", "210mm", "297mm", 780),
        ("kdp", "8.5in", "11in", 590),
        ("kdp-cream", "8in", "10in", 776),
        ("kdp-cream", "8.25in", "8.25in", 750),
        ("kdp-cream", "8.27in", "11.69in", 730),
        ("kdp-cream", "8.5in", "8.5in", 550),
        ("lulu", "8.5in", "11in", 800),
    ],
)
def test_the_most_pages_at_each_trim(printer, width, height, most):
    layout = sized(printer, width, height)
    assert complaints(printer, layout, most) == []
    (why,) = complaints(printer, layout, most + 2)
    assert f"at most {most} pages" in why


@pytest.mark.parametrize(
    ("printer", "pages", "inches"),
    [
        *[("kdp", *row) for row in [(150, 0.375), (152, 0.5), (302, 0.625), (502, 0.75)]],
        *[("kdp-cream", *row) for row in [(700, 0.75), (702, 0.875)]],
        *[
            ("lulu", *row)
            for row in [(150, 0.7), (400, 1), (402, 1.125), (600, 1.125), (602, 1.25)]
        ],
    ],
)
def test_the_inside_margin_grows_with_the_book(printer, pages, inches):
    def with_inside(width):
        margins = {"inside": f"{width}in", "gutter": {}}
        return complaints(printer, sized(printer, "6in", "9in") | {"margins": margins}, pages)

    assert with_inside(inches) == []
    (why,) = with_inside(inches - 0.01)
    assert f"inside margin of {inches:g} in" in why


@pytest.mark.parametrize("printer", PRINTERS)
def test_the_shipped_layouts_pass_at_every_thickness(printer):
    for layout in PRINTERS[printer].layouts:
        assert settings_asked_for(printer, theme_of(layout)) == []


@pytest.mark.parametrize("printer", PRINTERS)
@pytest.mark.parametrize("name", layouts.built_in())
def test_every_built_in_layout_is_made_fit_and_keeps_its_trim_and_type(name, printer):
    plain = layouts.load(name)
    fit = Edition(name, cover=printer).loaded_layout()
    assert settings_asked_for(printer, Theme(fit, FAVOR, french=False)) == []
    assert (fit.page.width, fit.page.height) == (plain.page.width, plain.page.height)
    assert fit.type == plain.type
    assert fit.page.grayscale


@pytest.fixture(scope="module")
def varied(books, relatives):
    """Both kinds of deck, with emblems, tables, checkpoints and pages that stand alone."""
    puzzles = [*one(books["challenge"]), *one(relatives("corona"))]
    book = with_puzzles(
        books["challenge"], [replace(p, number=n) for n, p in enumerate(puzzles, 1)]
    )
    return replace(book, matter=Matter(title="Évenings (jq)", author="Åsa", dedication="For Zoë"))


@pytest.mark.sweep(most=1)
@pytest.mark.parametrize(
    ("edition", "inside", "outside", "gray"),
    [
        (Edition("6x9", cover="kdp", cutouts=True), 0.375, 0.25, 0.1),
        (Edition(sized("lulu", "5.5in", "8.5in"), cover="lulu"), 0.7, 0.5, 0.2),
        (Edition("large-print", cover="kdp"), 0.375, 0.25, 0.1),
        (Edition("large-print-a4", cover="lulu"), 0.7, 0.5, 0.2),
        (Edition("a5", cover="kdp"), 0.375, 0.25, 0.1),
    ],
    ids=["kdp", "lulu", "large print", "large print on A4", "A5"],
)
def test_a_finished_interior(varied, edition, inside, outside, gray):
    printed = edition.typeset(varied)
    found = preflight.findings(printed.pdf)
    assert printed.pages % 2 == 0
    assert min(found.type_sizes) >= 7
    assert min(found.line_widths) >= 0.75
    assert min(found.grays - {0}) >= gray
    assert not found.operators & {"Tr", "gs", "rg", "RG"}  # unseen text, transparency, color
    assert not found.keys & {"/Annots", "/Outlines", "/ExtGState", "/Group"}
    assert not found.fonts_not_embedded
    assert "___" not in found.blanks
    for number, mark in enumerate(found.blanks, 1):
        if mark == "_":
            continue
        ink = rasterized(printed.pdf, number, scale=1)
        left, top, right, bottom = preflight.extent(ink > 0.05, scale=1)
        height, width = ink.shape
        inner, outer = (left, width - right) if number % 2 else (width - right, left)
        assert inner >= 72 * inside - 2, number  # a line's own width, and a pixel
        assert min(outer, top, height - bottom) >= 72 * outside - 2, number


def cover_of(book, printer, pages, width="6in", height="9in"):
    theme = theme_of(sized(printer, width, height)).of(book.games[0])
    design = cover(theme, book, PRINTERS[printer], pages)
    about = dict.fromkeys(["title", "author", "subject"], "")
    return design, paint(design.theme, [design.page], {}, about, bleed=BLEED)


@pytest.mark.parametrize(
    ("printer", "width", "height"), [("kdp", 4, 6), ("lulu", 11, 8.5), ("kdp", 8.25, 6)]
)
def test_a_cover_of_any_trim(varied, printer, width, height):
    design, data = cover_of(varied, printer, 200, f"{width}in", f"{height}in")
    found = preflight.findings(data)
    assert min(found.type_sizes) >= 7
    assert min(found.line_widths) >= 0.75
    assert not found.operators & {"Tr", "gs"}
    assert not found.fonts_not_embedded
    corner = BLEED + 72 * (width - 2.25), BLEED + 72 * (height - 1.45)
    barcode = cut(rasterized(data, 1, scale=1), *corner, 72 * 2, 72 * 1.2, scale=1)
    assert barcode.max() == barcode.min()
    assert design.has_spine_text


def test_a_cover_has_a_trim_box_and_a_bleed_box(books):
    printed = Edition("6x9", cover="kdp").typeset(books["favor"])
    width = 72 * (12.25 + 0.002252 * printed.pages)
    (page,) = preflight.opened(printed.cover).pages
    assert page["/BleedBox"] == pytest.approx([0, 0, width, 666], abs=0.01)
    assert page["/TrimBox"] == pytest.approx([9, 9, width - 9, 657], abs=0.01)
    assert "too thin for a title in 7 pt type" in printed.advice[0]


@pytest.mark.parametrize(
    ("printer", "pages", "spine", "clear", "title", "has_text"),
    [
        ("kdp", 100, 0.2252, 0.0625, "Evenings", False),
        ("kdp", 102, 0.229704, 0.0625, "Evenings", True),
        ("kdp", 130, 0.29276, 0.0625, "Ångström’s Ệ (jq)", True),
        ("kdp-cream", 90, 0.225, 0.0625, "Evenings", False),
        ("kdp-cream", 92, 0.23, 0.0625, "Evenings", True),
        ("lulu", 128, 0.348288, 0.125, "Evenings", False),
        ("lulu", 130, 0.352793, 0.125, "Evenings", True),
        ("lulu", 800, 1.861802, 0.125, "Ångström’s Ệ (jq)", True),
    ],
)
def test_words_on_the_spine_are_large_enough_and_clear_of_the_folds(
    books, printer, pages, spine, clear, title, has_text
):
    design, data = cover_of(books["favor"].retitled(title=title, author="Ann"), printer, pages)
    assert design.page.width / 72 == pytest.approx(12.25 + spine)
    assert design.has_spine_text == has_text
    assert min(preflight.findings(data).type_sizes) >= 7
    strip = cut(rasterized(data, 1), BLEED + 72 * 6, 0, 72 * spine - 1, 660)
    inked = abs(strip - strip[0, 0]) > 0.3
    assert inked.any() == has_text
    if has_text:
        left, _, right, _ = preflight.extent(inked, scale=3)
        assert min(left, 72 * spine - right) >= 72 * clear - 0.5


@pytest.mark.parametrize("game", ["foundation", "favor", "ali-baba", "limited"])
def test_lulus_widest_margin_leaves_room_for_the_puzzles(books, relatives, game):
    book = books.get(game) or relatives(game)
    Edition("6x9-lulu", cover="lulu").check(book, least=800)
    with pytest.raises(InputError, match="at most 800 pages"):
        Edition("6x9-lulu", cover="lulu").check(book, least=802)


def test_the_smallest_trim_holds_a_book_of_ali_baba(relatives):
    assert Edition(sized("kdp", "4in", "6in"), cover="kdp").typeset(relatives("ali-baba")).cover


@pytest.mark.sweep
@pytest.mark.parametrize("printer", PRINTERS)
@pytest.mark.parametrize(("count", "has_studies"), [(1, False), (2, False), (1, True), (5, True)])
def test_a_small_book_is_padded_to_the_least_pages_with_few_blanks(printer, count, has_studies):
    book = fullest_book(request(count=count, studies=has_studies))
    book = with_puzzles(book, [replace(each, hints=each.hints[:2]) for each in book.puzzles])
    book = replace(book, matter=Matter(dedication="For Zoë"))
    edition = Edition(PRINTERS[printer].layouts[0], cover=printer, no_answers=True)
    printed = edition.typeset(book)
    assert printed.pages == (32 if printer == "lulu" else 24)
    assert printed.cover
    assert "___" not in "".join("x" if page else "_" for page in marks(edition, book)[1])
