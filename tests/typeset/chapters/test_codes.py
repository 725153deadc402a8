"""The codes and addresses of --site-url."""

import functools
from dataclasses import replace

import pypdfium2
import pytest
import zxingcpp

from fortunebook.book import site_url
from fortunebook.book.addresses import address
from fortunebook.book.front_matter import Printing
from fortunebook.book.saved import store
from fortunebook.errors import InputError
from fortunebook.typeset.chapters.puzzle_pages import codes
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import Squares, Text, flattened
from tests.helpers import ink, preflight
from tests.helpers.commands import command
from tests.helpers.support import DATA, body_text, marks, text_of, with_puzzles

URL = "https://example.org/fb"
LONGEST_URL = "https://example.org/".ljust(site_url.LONGEST, "w")
DATE = "2027-09-22"  # a Wednesday
PUZZLES = {
    "foundation": ("format4/book", [0]),
    "favor": ("format4/book", [1]),
    "challenge": ("format2/book", [2]),
    "busy aces": ("format2/relatives", [1]),
    "forty thieves": ("format2/relatives", [4]),
    "freecell": ("format4/freecell", [0, 1, 2]),
    "position": ("format3/book", [7]),
    "studies": ("format4/freecell", [3, 4, 5]),
    "six studies": ("format3/studies", range(6)),
}
CLUB = {"sheets": True, "no_answers": True}
# Those with the least room, and each place for a code
CASES = [
    ("foundation", {"cover": "kdp"}),
    ("challenge", {"booklet": True, "per_page": 2}),
    ("busy aces", {"layout": "half-letter", "per_page": 2, **CLUB}),
    ("forty thieves", {"layout": "large-print", "first_date": DATE, **CLUB}),
    ("forty thieves", {"per_page": 4, "first_date": DATE, **CLUB}),
    ("freecell", {"layout": "a4", "per_page": 4, "sheets": True}),
    ("position", {"layout": "ink-saver", "sheets": True}),
    ("studies", {"layout": "large-print", "first_date": DATE, **CLUB}),
    ("six studies", {"layout": "6x9-lulu"}),
]


@functools.cache
def book_of(kind):
    name, chosen = PUZZLES[kind]
    book = store.load(DATA / f"{name}.json")
    return with_puzzles(book, [book.puzzles[at] for at in chosen])


def edition(**options):
    return Edition.from_printing(Printing(**options))


def urls(book, base=URL):
    return sorted(f"{base}/{address(puzzle)}/" for puzzle in book.puzzles)


def scanned(pdf, pages):
    """In gray, at 150 dpi."""
    document = pypdfium2.PdfDocument(pdf)
    images = [document[at].render(150 / 72, grayscale=True).to_pil() for at in pages]
    return sorted(code.text for image in images for code in zxingcpp.read_barcodes(image))


def codes_in(placed):
    return [
        (at, x, y, mark)
        for at, page in enumerate(placed)
        for x, y, mark in page
        if isinstance(mark, Squares)
    ]


@pytest.mark.parametrize(("kind", "options"), CASES)
def test_codes_scan_and_cost_no_page(kind, options):
    book = book_of(kind)
    with_codes = edition(site_url=URL, **options)
    _, placed, _ = marks(with_codes, book)
    assert len(placed) == len(edition(**options).pages(book)[1])

    printed = with_codes.typeset(book)
    pages = {at for at, *_ in codes_in(placed)}
    if not with_codes.booklet:
        for at, x, y, mark in codes_in(placed):
            assert_is_crisp_and_clear(ink.rasterized(printed.pdf, at + 1), x, y, mark)
    words = "".join(text_of(placed[at]) for at in sorted(pages)).replace(" ", "")
    assert all(url.removeprefix("https://") in words for url in urls(book))
    assert scanned(printed.pdf, range(printed.pages) if with_codes.booklet else pages) == urls(book)


def assert_is_crisp_and_clear(page, x, y, mark):
    """No seam crosses the solid middle of a corner's square, and four modules around are blank."""
    module = mark.side
    side = len(mark.rows) * module
    assert ink.cut(page, x + 2.5 * module, y + 2.5 * module, 2 * module, 2 * module).min() == 1
    blur = 0.5
    quiet = 4 * module - blur
    around = ink.cut(page, x - quiet, y - quiet, side + 2 * quiet, side + 2 * quiet)
    within = ink.cut(page, x - blur, y - blur, side + 2 * blur, side + 2 * blur)
    assert (around > 0).sum() == (within > 0).sum()


def test_the_longest_url_scans_and_is_printed_whole():
    book = book_of("studies")
    narrow = edition(site_url=LONGEST_URL, layout="half-letter", **CLUB)
    printed = narrow.typeset(book)
    assert scanned(printed.pdf, range(printed.pages)) == urls(book, LONGEST_URL)
    words = body_text(narrow, book).replace(" ", "")
    assert all(url.removeprefix("https://") in words for url in urls(book, LONGEST_URL))


def test_a_long_address_takes_the_line_of_the_date_and_the_date_the_place_of_the_id():
    book = book_of("forty thieves")
    base = "https://someone.example.org/fortunebook"
    options = {"layout": "large-print", "first_date": DATE, **CLUB}
    _, placed, _ = marks(edition(site_url=base, **options), book)
    assert len(placed) == len(edition(**options).pages(book)[1])
    ((at, *_),) = codes_in(placed)
    (url,) = urls(book, base)
    assert f"September 22, 2027 {url.removeprefix('https://')}" in text_of(placed[at])


def test_a_page_with_no_room_blames_the_url():
    crowded = edition(
        site_url=LONGEST_URL, layout="large-print", per_page=2, first_date=DATE, **CLUB
    )
    with pytest.raises(InputError, match=r"shorter --site-url.*lower --per-page"):
        crowded.pages(book_of("favor"))


def test_a_bad_url_is_refused_before_the_search(tmp_path):
    with pytest.raises(InputError, match="too long for a code"):
        command("make", "--site-url", LONGEST_URL + "w", "--out", tmp_path / "book.pdf")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("example.org/*a*_b_{7C}--'c'", "example.org/*a*_b_{7C}--'c'"),
        ("Bücher.example/Rätsel", "bücher.example/Rätsel"),
        ("example.org/本", "example.org/%E6%9C%AC"),  # which the font lacks
    ],
)
def test_an_address_stays_text(typed, printed):
    (puzzle,) = book_of("foundation").puzzles
    box = codes.to_type(edition(site_url=typed).theme_for(puzzle.game), puzzle, "small")
    texts = [mark.text for *_, mark in flattened(box, {}) if isinstance(mark, Text)]
    assert texts == [f"{printed}/{address(puzzle)}/"]


def test_only_a_layout_with_links_has_a_link_and_a_text_for_the_code():
    book = book_of("foundation")
    (url,) = urls(book)
    objects = preflight.dictionaries(edition(site_url=URL, **CLUB).typeset(book).pdf)
    assert [each["/A"]["/URI"] for each in objects if "/URI" in each.get("/A", ())] == [url]
    assert f"A QR code that leads to {url}" in [each.get("/Alt") for each in objects]

    found = preflight.findings(edition(site_url=URL, layout="6x9", **CLUB).typeset(book).pdf)
    assert "/Annots" not in found.keys
    assert min(found.type_sizes) >= 7


@pytest.mark.parametrize(
    ("kind", "options", "promised"),
    [
        ("foundation", {}, ["card by card", "one at a time", "step by step"]),
        ("foundation", {"no_answers": True}, ["card by card", "one at a time"]),
        ("foundation", {"sheets": True}, ["card by card", "one at a time", "step by step"]),
        ("foundation", CLUB, ["card by card"]),
        ("position", {}, ["one at a time", "step by step"]),
        ("studies", {}, ["tapping", "one at a time", "step by step"]),
        ("studies", {"no_answers": True}, ["one at a time"]),
        ("studies", CLUB, []),
    ],
)
def test_the_guide_promises_only_what_the_site_has(kind, options, promised):
    _, said = body_text(edition(site_url=URL, **options), book_of(kind)).split("The QR code")
    promises = ["card by card", "tapping", "one at a time", "step by step"]
    assert [each for each in promises if each in said[:220]] == promised


def test_full_rules_tell_of_the_codes_in_their_running_head():
    book = book_of("studies")
    options = {"layout": "half-letter", **CLUB}
    _, placed, _ = marks(edition(site_url=URL, **options), book)
    assert len(placed) == len(edition(**options).pages(book)[1])
    assert sum("Each QR code leads" in text_of(page) for page in placed) == 1
    assert "QR" not in body_text(edition(site_url=URL, **options), book)


def test_with_no_codes_nothing_speaks_of_them():
    book = book_of("foundation")
    organizer = edition(site_url=URL, answers_only=True)
    for plain in (organizer, replace(organizer, site_url=None, answers_only=False)):
        assert "QR" not in body_text(plain, book)
