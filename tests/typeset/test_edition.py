"""Sheets, booklets and covers."""

import re
from dataclasses import replace
from itertools import islice

import pypdfium2
import pytest

import fortunebook
from fortunebook import InputError
from fortunebook.book.front_matter import Matter
from fortunebook.book.printers import PRINTERS
from fortunebook.typeset.cover import cover
from fortunebook.typeset.cover.measures import BLEED
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import Rect
from tests.helpers import paper, preflight
from tests.helpers.ink import cut, rasterized
from tests.helpers.support import marks, rehearse, text_of, with_puzzles


@pytest.mark.parametrize(
    ("layout", "count"), [("letter", 1), ("a4", 1), ("half-letter", 1), ("large-print", 2)]
)
def test_sheets_name_the_game_its_rules_and_the_author_after_the_rules(books, layout, count):
    book = books["zachtronics"].retitled(title="Club night", author="Ann")
    _, pages, numbers = marks(Edition(layout, sheets=True), book)
    assert [numbers[f"puzzle/{n}"] - count for n in (1, 2, 3, 4)] == [1, 2, 3, 4]
    rules = " ".join(map(text_of, pages[:count]))
    assert all(word in rules for word in ("Set up", "an extra column", "You win"))
    assert "Fortune’s Foundation, zachtronics rules" in text_of(pages[count])
    assert all(text_of(page).endswith("Ann") for page in pages)


@pytest.mark.parametrize("layout", ["letter", "a4"])
def test_four_puzzles_with_rules_and_hints_take_four_pages(books, layout):
    book = books["foundation"]
    longest = max(book.puzzles, key=lambda puzzle: puzzle.par)
    book = with_puzzles(book, [replace(longest, number=n) for n in (1, 2, 3, 4)])
    assert marks(Edition(layout, sheets=True, per_page=2), book)[2]["answers"] == 5
    assert len(Edition(layout, sheets=True, per_page=4, no_answers=True).pages(book)[1]) == 2


def test_four_to_a_page_is_refused_where_it_could_not_be_read():
    with pytest.raises(InputError, match="use a lower --per-page"):
        rehearse(Edition("large-print", sheets=True, per_page=4), count=4)


@pytest.mark.parametrize("sheets", [False, True])
def test_with_no_answers_nothing_refers_to_them(books, sheets):
    _, pages, _ = marks(Edition(sheets=sheets, no_answers=True), books["foundation"])
    assert not re.search("Answer|full answers|888", " ".join(map(text_of, pages)))


def test_sheets_have_cut_outs_when_asked(books):
    _, pages, _ = marks(Edition(sheets=True, cutouts=True), books["foundation"])
    rectangles = [mark for page in pages for _, _, mark in page if isinstance(mark, Rect)]
    assert sum((each.width, each.height) == (180, 252) for each in rectangles) == 22
    with pytest.raises(InputError, match="no majors to cut out"):
        rehearse(Edition(sheets=True, cutouts=True), game="favor")


def folded(sides):
    """The page numbers at the feet of these sides' halves, as one reads the folded stack."""

    def number(side, half):
        width = side.get_width()
        return side.get_textpage().get_text_bounded(half * width / 2, 0, (half + 1) * width / 2, 50)

    # Going in, a reader sees the right of each front and the left of each back; then out again.
    inward = [number(side, 1 - at % 2) for at, side in enumerate(sides)]
    outward = [number(side, at % 2) for at, side in enumerate(sides)][::-1]
    return inward + outward


@pytest.mark.parametrize(("layout", "name"), [("half-letter", "US Letter"), ("a5", "A4")])
def test_a_folded_booklet_reads_in_order(books, layout, name):
    printed = Edition(layout, booklet=True).typeset(books["favor"])
    assert f"on {name} paper" in printed.advice[0]
    sides = list(pypdfium2.PdfDocument(printed.pdf))
    assert len(sides) % 2 == 0
    assert folded(sides) == ["", "", *map(str, range(3, 2 * len(sides) + 1))]


@pytest.mark.parametrize(("pages", "sheets"), [(64, [16]), (65, [6, 6, 5]), (96, [8, 8, 8])])
def test_a_thick_booklet_reads_in_order_when_it_is_gathered_as_told(books, pages, sheets):
    layout = {"extends": "a5", "page": {"least_pages": pages}}
    printed = Edition(layout, booklet=True).typeset(books["favor"])
    heaps = re.findall(r"(\d+) signatures? of (\d+) sheets", printed.advice[0])
    told = [int(size) for count, size in heaps for _ in range(int(count))]
    assert told == sheets or f"Keep the {sheets[0]} sheets in order, fold them" in printed.advice[0]
    sides = iter(pypdfium2.PdfDocument(printed.pdf))
    read = [number for size in sheets for number in folded(list(islice(sides, 2 * size)))]
    assert read == ["", "", *map(str, range(3, 2 * printed.pages + 1))]


def test_the_ink_saver_takes_far_less_ink(books):
    usual, saving = (
        rasterized(Edition(name, sheets=True).typeset(books["foundation"]).pdf, 2, 1).mean()
        for name in ("letter", "ink-saver")
    )
    assert saving < 0.8 * usual


def test_a_cover_is_in_color_bleeds_and_keeps_the_barcode_free(books):
    book = replace(books["foundation"], matter=Matter(title="T", author="A", blurb="Words. " * 150))
    printed = Edition("6x9", cover="kdp").typeset(book)
    (page,) = paper.open_pdf(printed.cover).pages
    assert page.width == pytest.approx(72 * (12.25 + 0.002252 * printed.pages), abs=0.01)
    assert page.extract_text().count("Words.") == 150
    assert len(set(page.rects[0]["non_stroking_color"])) > 1
    ink = rasterized(printed.cover, 1)[:-1, :-1]
    assert min(edge.min() for edge in (ink[0], ink[-1], ink[:, 0], ink[:, -1])) > 0.5
    barcode = cut(ink, BLEED + 72 * 3.75, BLEED + 72 * 7.55, 72 * 2, 72 * 1.2)
    assert barcode.max() == barcode.min()


def test_seeds_give_different_covers(books):
    theme, _ = Edition("6x9").pages(books["favor"])
    covers = [
        cover(theme, replace(books["favor"], seed=s), PRINTERS["kdp"], 99) for s in "abcdefgh"
    ]
    assert len({each.theme.paper for each in covers}) > 3


ISBN = "978-0-306-40615-7"
OTHER_ISBN = "978-1-4028-9462-6"


@pytest.mark.parametrize(
    ("option", "printed"), [(None, [ISBN]), (OTHER_ISBN, [OTHER_ISBN]), ("None", [])]
)
def test_each_edition_has_its_own_isbn_or_none(books, planned, tmp_path, told, option, printed):
    recipe = f"isbn: {ISBN}\ncover: kdp\nsections: [{{}}]"
    assert planned(recipe, isbn=option).request.empty_book.matter.isbn == (printed or [None])[0]

    book = replace(planned(recipe).request.empty_book, sections=books["favor"].sections)
    fortunebook.render(book, tmp_path / "b.pdf", layout="8.5x11", cover="kdp", isbn=option)
    second = paper.open_pdf((tmp_path / "b.pdf").read_bytes()).pages[1]
    assert re.findall(r"ISBN (\S+)", second.extract_text()) == printed
    assert any("the same ISBN" in line for line in told()) == (option is None)


@pytest.mark.parametrize(
    ("isbn", "words"),
    [("978-0-306-40615-8", "check digit"), ("979-0-2600-0043-8", "sheet music"), ("", "no ISBN")],
)
def test_a_faulty_isbn_is_refused_as_an_option(books, planned, tmp_path, isbn, words):
    with pytest.raises(InputError, match=words):
        fortunebook.render(books["favor"], tmp_path / "b.pdf", isbn=isbn)
    with pytest.raises(InputError, match=words):
        planned("sections: [{}]", isbn=isbn)


@pytest.mark.parametrize(
    ("layout", "edge"),
    [("a5", "Short"), ({"extends": "a5", "page": {"width": "5.5in", "height": "12in"}}, "Long")],
)
def test_a_booklet_tells_the_print_dialog_its_edge_and_its_true_size(books, layout, edge):
    printed = Edition(layout, booklet=True).typeset(books["favor"])
    assert f"on the {edge.lower()} edge" in printed.advice[0]
    pdf = preflight.opened(printed.pdf)
    wishes = pdf.root_object["/ViewerPreferences"]
    assert (wishes["/Duplex"], wishes["/PrintScaling"]) == (f"/DuplexFlip{edge}Edge", "/None")
    assert pdf.pdf_header == "%PDF-1.7"


@pytest.mark.sweep
@pytest.mark.parametrize("layout", ["letter", "a5", "large-print"])
@pytest.mark.parametrize("answers_only", [False, True])
@pytest.mark.parametrize("times", [1, 4, 90])
def test_loose_pages_keep_the_subtitle_the_copyright_and_section_titles(
    books, layout, answers_only, times
):
    notice = " ".join(["© 2027 A. Reader"] * times)[:1500]
    subtitle = " ".join(["For rainy days"] * min(times, 4))
    section = replace(books["favor"].sections[0], title="An *interlude*")
    matter = Matter(title="Club", subtitle=subtitle, author="Ann", copyright=notice)
    book = replace(books["favor"], sections=(section,), matter=matter)
    edition = Edition(layout, sheets=True, answers_only=answers_only)
    _, pages, numbers = marks(edition, book)
    texts = list(map(text_of, pages))
    titled = [1] if answers_only else [1, 2, 3, 4]
    assert subtitle in " ".join(texts)
    assert " ".join(texts).count("©") >= notice.count("©")
    assert all("An *interlude*" in texts[numbers[f"puzzle/{n}"] - 1] for n in titled)
    if times == 1 and layout != "large-print":
        assert all(notice in text and subtitle in text for text in texts)


def test_a_theme_is_scaled_once_since_cards_and_cells_are_cached_by_their_theme(books):
    theme = Edition().theme_for(books["favor"].games[0])
    assert theme.scaled(0.9) is theme.scaled(0.9)
