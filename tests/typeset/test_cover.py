"""A publisher's own cover: art, colors, logo, tagline and barcode."""

import json
import re
from dataclasses import replace

import pytest
from PIL import Image

from fortunebook import publish
from fortunebook.book.printers import PRINTERS
from fortunebook.book.saved import store
from fortunebook.errors import InputError
from fortunebook.plumbing.colors import is_gray, lightness
from fortunebook.typeset.chapters.matter import own_pictures
from fortunebook.typeset.cover import cover
from fortunebook.typeset.cover.measures import BLEED
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import Bitmap, Rect, Symbol, Text, flattened
from fortunebook.typeset.pages import volumes
from tests.helpers.pictures import BLUE, RED, embedded, is_near, picture, rendered
from tests.helpers.support import marks, text_of

KDP = Edition(layout="6x9", cover="kdp")
LULU = Edition(layout="6x9-lulu", cover="lulu")
EAN_LEFT_ODD = "0001101 0011001 0010011 0111101 0100011 0110001 0101111 0111011 0110111 0001011"


@pytest.fixture
def designed(planned, books):
    def make(keys):
        empty = planned(f"{keys}\nsections: [{{game: favor}}]").request.empty_book
        return replace(books["favor"], matter=empty.matter, design=empty.design)

    return make


def design_of(book, edition=KDP):
    theme = edition.theme_for(book.games[0], book)
    return cover(theme, book, PRINTERS[edition.cover], pages=100)


def on_the_cover(book, edition=KDP):
    return flattened(design_of(book, edition).page, {})


def on_the_front(book):
    middle = design_of(book).page.width / 2
    return [placed for placed in on_the_cover(book) if placed[0] > middle]


def test_art_fills_the_front_and_its_bleed_in_color_and_is_not_stretched(designed, tmp_path):
    picture(tmp_path / "a.png", size=(4000, 2800))
    printed = KDP.typeset(designed("cover_art: a.png"))
    page = rendered(printed.cover)
    left = round(page.width - 6 * 72 - BLEED)
    for y in (0, page.height // 2, page.height - 1):
        assert is_near(page.getpixel((left + 2, y)), RED)
        assert is_near(page.getpixel((page.width - 2, y)), BLUE)
        assert not is_near(page.getpixel((left - 3, y)), RED)
    (art,) = embedded(printed.cover)
    assert art.width / art.height == pytest.approx(6.125 / 9.25, abs=0.001)
    assert "54% of the art's width is cut off" in " ".join(printed.advice)


def test_the_title_is_printed_over_art_only_if_asked_for(designed, tmp_path):
    picture(tmp_path / "a.png")
    keys = "title: Evenings\nauthor: A. Reader\ncover_art: a.png"
    assert text_of(on_the_front(designed(keys))) == ""
    words = text_of(on_the_front(designed(f"{keys}\ncover_title: true")))
    assert "Evenings" in words and "A. Reader" in words


def test_the_publishers_colors_are_those_of_the_ground_and_the_words(designed):
    book = designed('title: Evenings\ncover_colors: {ground: "#102A43", ink: "#f0d9a0"}')
    placed = on_the_cover(book)
    assert placed[0][2].fill == "#102a43"
    titles = [mark for *_, mark in placed if isinstance(mark, Text) and mark.text == "Evenings"]
    assert len(titles) == 2 and {title.style.color for title in titles} == {"#f0d9a0"}


@pytest.mark.sweep
@pytest.mark.parametrize("key", ["ground", "ink"])
@pytest.mark.parametrize("color", ["#000", "#fff", "#808080", "#c33", "#fe9"])
def test_a_color_that_is_left_out_goes_with_the_other(designed, told, key, color):
    ground, ink = design_of(designed(f'cover_colors: {{{key}: "{color}"}}')).palette
    assert abs(lightness(ground) - lightness(ink)) > 0.3
    assert not [line for line in told() if "Warning" in line]


def test_colors_too_alike_are_warned_of(designed, told):
    design_of(designed('cover_colors: {ground: "#102a43", ink: "#333"}'))
    assert "hard to read" in told()[-1]


@pytest.mark.parametrize("typed", ["\n  ground: #102a43", " {ground: navy}", ' {inc: "#fff"}'])
def test_a_color_that_is_none_is_refused(designed, typed):
    with pytest.raises(InputError, match=r"cover_colors\.(ground.*with the quotes|inc.*mean ink)"):
        designed(f"cover_colors:{typed}")


def test_the_advice_makes_another_volume_match(designed):
    first = designed("title: Evenings 1")
    advice = KDP.typeset(first).advice[-1].partition(", add ")[2]
    second = replace(designed(f"title: Evenings 2\n{advice}"), seed="another")
    assert design_of(first).theme.layout.colors == design_of(second).theme.layout.colors
    assert design_of(first).palette == design_of(second).palette


@pytest.mark.parametrize("named", ["title: Evenings {}", "title: Evenings\nsubtitle: Volume {}"])
def test_nine_volumes_of_a_series_differ_whatever_their_seeds(designed, named):
    assert len({design_of(designed(named.format(n))).palette for n in range(1, 10)}) == 9


def test_a_book_of_an_earlier_release_keeps_the_colors_of_its_seed(designed, tmp_path):
    def palette(number, release):
        saved = json.loads(store.dumps(designed(f"title: Evenings {number}")))
        saved["origin"]["release"] = release
        (tmp_path / "old.json").write_text(json.dumps(saved | {"format": 2}))
        return design_of(store.load(tmp_path / "old.json")).palette

    by_seed = design_of(designed("title: Evenings")).palette
    assert palette(1, "1.1.0") == palette(2, "1.1.0") == by_seed
    assert palette(1, "1.2.0") != palette(2, "1.2.0")


@pytest.mark.parametrize(
    ("title", "number"),
    [("Rain XIV", 14), ("Rain, Book Two", 2), ("Rain #7", 7), ("Rain, Vol. ix", 9), ("Rain", None)],
)
def test_the_number_of_a_volume_is_read(title, number):
    assert volumes.number_in(volumes.split_off(title, "")[1]) == number


@pytest.mark.parametrize(("title", "number"), [("Part ıı", 2), ("Part İV", 4), ("Book ſix", 6)])
def test_any_letter_that_passes_for_a_numerals_is_read(title, number):
    assert volumes.number_in(volumes.split_off(title, "")[1]) == number


def test_a_tagline_is_the_users_text_in_all_three_places_and_may_be_empty(designed):
    def places(keys):
        book = designed(keys)
        return f"{text_of(marks(KDP, book)[1][0])} {text_of(on_the_cover(book))}"

    assert places("title: T").count("4 solitaire puzzles") == 3
    assert places("tagline: No *luck* {7C}").count("No *luck* {7C}") == 3
    assert "solitaire puzzles" not in places('tagline: ""')


def test_a_tagline_that_the_fonts_cannot_set_is_refused_before_the_search(planned):
    with pytest.raises(InputError, match="The tagline has characters"):
        publish.prepare(planned("tagline: 忍耐\nsections: [{game: favor}]"))


def test_the_logo_is_on_the_title_page_in_gray_and_on_the_back_clear_of_the_barcode(
    designed, tmp_path
):
    picture(tmp_path / "logo.png", size=(3000, 500))
    book = designed("logo: logo.png")
    (inside,) = (mark for *_, mark in marks(KDP, book)[1][0] if isinstance(mark, Bitmap))
    ((x, _, outside),) = (each for each in on_the_cover(book) if isinstance(each[2], Bitmap))
    assert inside.is_gray and not outside.is_gray
    assert outside.width / outside.height == pytest.approx(6)
    assert x + outside.width < BLEED + (6 - 2.25) * 72


@pytest.mark.parametrize("level", [0, 255])
def test_a_transparent_logo_shows_on_any_ground(designed, tmp_path, level):
    logo = Image.new("RGBA", (600, 600))
    logo.paste((level, level, level, 255), (100, 100, 500, 500))
    logo.save(tmp_path / "logo.png")
    book = designed("logo: logo.png")
    assert own_pictures.logo(book).ink_lightness == level / 255
    placed = [*marks(KDP, book)[1][0], *on_the_cover(book)]
    papers = [mark.paper for *_, mark in placed if isinstance(mark, Bitmap)]
    assert len(papers) == 2 and all(abs(lightness(each) - level / 255) > 0.5 for each in papers)


def test_the_sample_on_the_back_has_the_insides_suits_and_no_color(books):
    book = books["favor"]
    middle = design_of(book).page.width / 2
    back = [mark for x, _, mark in on_the_cover(book) if x < middle - 20]
    suits = [each for each in back if isinstance(each, Symbol) and each.name != "spark"]
    assert {each.name for each in suits} & {"hearts-hollow", "diamonds-hollow"}
    assert all(is_gray(each.color) for each in suits)


@pytest.mark.parametrize("layout", ["6x9", "a5", "large-print", "large-print-a4"])
def test_the_back_has_a_sample_in_large_print_too(books, layout):
    placed = on_the_cover(books["foundation"], Edition(layout, cover="lulu"))
    assert "center" in text_of(placed)


def is_a_bar(mark):
    return isinstance(mark, Rect) and mark.fill == "#000000" and mark.height > 60


def scanned(page):
    """The last twelve digits of the barcode, read from its black rectangles."""
    bars = [(x, mark.width) for x, _, mark in page if is_a_bar(mark)]
    if not bars:
        return None
    left = min(bars)[0]
    module = (sum(max(bars)) - left) / 95
    middles = [left + (at + 0.5) * module for at in range(95)]
    bits = "".join("01"[any(x < at < x + width for x, width in bars)] for at in middles)
    codes = {}
    for digit, odd in enumerate(EAN_LEFT_ODD.split()):
        right = odd.translate(str.maketrans("01", "10"))
        codes |= dict.fromkeys([odd, right, right[::-1]], str(digit))
    starts = [*range(3, 45, 7), *range(50, 92, 7)]
    return "".join(codes[bits[at : at + 7]] for at in starts)


@pytest.mark.parametrize(
    ("isbn", "above"),
    [
        ("978-0-306-40615-7", "978-0-306-40615-7"),
        ("979-8-6024-0545-3", "979-8-6024-0545-3"),
        ("0-8044-2957-X", "978-0-8044-2957-3"),
        ("0 306 40615 2", "978 0 306 40615 7"),
        ("080442957x", "9780804429573"),
    ],
)
def test_only_a_lulu_cover_with_an_isbn_gets_its_barcode_under_the_isbn_13(designed, isbn, above):
    book = designed(f"isbn: '{isbn}'")
    digits = re.sub("[- ]", "", above)
    assert scanned(on_the_cover(book, LULU)) == digits[1:]
    assert f"ISBN {above} {' '.join(digits)}" in text_of(on_the_cover(book, LULU))
    assert scanned(on_the_cover(book, KDP)) is None
    assert scanned(on_the_cover(designed("title: T"), LULU)) is None


@pytest.mark.parametrize("layout", ["6x9-lulu", "a5", "large-print"])
def test_the_barcode_is_an_ean_13_at_full_size_with_its_quiet_zones(designed, layout):
    edition = Edition(layout, cover="lulu")
    book = designed("isbn: 978-0-306-40615-7\nblurb: " + "Words. " * 200)
    placed = on_the_cover(book, edition)
    mm = 72 / 25.4
    module = 0.33 * mm
    bars = [each for each in placed if is_a_bar(each[2])]
    left, top, _ = bars[0]
    right = bars[-1][0] + bars[-1][2].width
    assert right - left == pytest.approx(95 * module)
    heights = sorted(bar.height / mm for *_, bar in bars)
    assert heights == pytest.approx([22.85] * 24 + [24.5] * 6)

    (ground_left, ground_top, ground), (_, baseline, isbn) = placed[placed.index(bars[0]) - 2 :][:2]
    assert ground.fill == "#ffffff"
    assert left - ground_left >= 11 * module
    assert ground_left + ground.width - right >= 7 * module
    assert isbn.text.startswith("ISBN 978") and isbn.style.size >= 9 and baseline < top

    page = edition.loaded_layout().page
    on_the_back = [each for each in placed if isinstance(each[2], Text) and each[0] < page.width]
    assert all(y < ground_top or mark.style == isbn.style for _, y, mark in on_the_back)
    assert max(y for _, y, _ in on_the_back) <= BLEED + page.height - 36 + 0.01
    assert right <= BLEED + page.width - 36


def test_only_a_large_print_edition_says_so(books):
    large = Edition(layout="large-print", cover="kdp")
    assert text_of(on_the_cover(books["favor"], large)).count("Large print") == 2
    assert "Large print" not in text_of(on_the_cover(books["favor"]))


def test_a_book_that_is_padded_for_its_printer_is_told_of(books):
    printed = LULU.typeset(books["favor"])
    assert printed.pages == 32 and "Lulu prints at least 32 pages" in " ".join(printed.advice)
