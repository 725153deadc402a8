"""What a user is told about a cover, an extract, a serial or a booklet that has been made."""

from collections import Counter
from collections.abc import Collection, Iterator

from fortunebook.book import extracts
from fortunebook.book.model import Book
from fortunebook.book.print_options import PrintOptions
from fortunebook.book.printers import LEAST_TYPE, Printer
from fortunebook.english import listed, plural
from fortunebook.typeset.art.bitmaps import PRINT_DPI
from fortunebook.typeset.chapters.matter import own_pictures
from fortunebook.typeset.cover import Cover
from fortunebook.typeset.cover.measures import BLEED
from fortunebook.typeset.engine.boxes import Box
from fortunebook.typeset.engine.layout import INCH
from fortunebook.typeset.engine.picture_files import PictureFile
from fortunebook.typeset.pages.binding import signatures

# By width and height, in points.
_PAPERS = {(792, 612): "US Letter", (842, 595): "A4", (1191, 842): "A3", (1224, 792): "Tabloid"}
_OFFICE_PAPERS = ("US Letter", "A4")
_CUT_WORTH_TELLING = 0.05  # of the art


def for_a_cover(design: Cover, book: Book, printer: Printer, pages: int) -> Iterator[str]:
    yield _size_of_cover(design, printer, pages)
    if design.not_on_the_spine:
        left_out = listed(design.not_on_the_spine)
        yield f"The spine is too short for {left_out}, even in {LEAST_TYPE} pt type."
    if pages <= printer.least_pages:
        yield f"{printer.name} prints at least {pages} pages. Any that are left over are for notes."
    if art := own_pictures.cover_art(book):
        yield from _what_is_cut_off(design, art)
        if not book.design.cover_title:
            yield "The front is your art alone. To print the title on it, add cover_title: true"
    if book.design.cover_colors is None:
        yield f"For a volume in the same colors, add {design.palette}"


def _what_is_cut_off(design: Cover, art: PictureFile) -> Iterator[str]:
    page = design.theme.layout.page
    width = (page.width + BLEED) / INCH
    height = (page.height + 2 * BLEED) / INCH
    ratio = (art.width / art.height) / (width / height)
    lost = 1 - min(ratio, 1 / ratio)
    if lost > _CUT_WORTH_TELLING:
        side = "width" if ratio > 1 else "height"
        yield (
            f"To fill the front, {lost:.0%} of the art's {side} is cut off. Art of "
            f"{PRINT_DPI * width:.0f} by {PRINT_DPI * height:.0f} pixels fits whole."
        )


def _size_of_cover(design: Cover, printer: Printer, pages: int) -> str:
    size = f"{design.page.width / INCH:.3f} by {design.page.height / INCH:.3f} in"
    spine = f"{printer.spine(pages):.3f} in for {printer.name}"
    if not design.has_spine_text:
        spine += f", which is too thin for a title in {LEAST_TYPE} pt type"
    return f"The cover is {size}, with a spine of {spine}."


def for_an_extract(numbers: Collection[int]) -> str:
    printed = f"{plural(len(numbers), 'no.', 'nos.')} {extracts.written(numbers)}"
    return f"The PDF has only {printed}. For the whole book, render it with --only none."


def for_a_serial(
    book: Book, first_pages: dict[int, int], pages: int, options: PrintOptions
) -> Iterator[str]:
    """`first_pages` has the issues that the file holds, by their numbers."""
    each = pages // len(first_pages)

    def place(number: int) -> str:
        first = first_pages[number]
        return plural(each, f"page {first}", f"pages {first}-{first + each - 1}")

    numbers = list(first_pages)
    if len(numbers) > 1:
        shown = [f"no. {number} is {place(number)}" for number in numbers[:2]]
        rest = ", and so on" if numbers[2:] else ""
        size = plural(each, "one page", f"{each} pages")
        yield (
            f"Each issue takes {size}: {', '.join(shown)}{rest}. For one issue in a file of its "
            f"own, add --only {numbers[0]}."
        )
    if all(puzzle.number != numbers[-1] for puzzle in book.puzzles):
        yield f"No. {numbers[-1]}, on {place(numbers[-1])}, has only the last answer."
    if each > 2:
        yield f"In this layout an issue needs {each // 2} leaves, printed on both sides."
    if any(puzzle.hints[1:] for puzzle in book.puzzles):
        yield "An issue has one hint at most. For them all, render the book with --answers-only."
    if any(puzzle.example for puzzle in book.puzzles):
        yield "An issue has its chapter's lesson, but not the worked example."
    if options.site_url:
        yield "An issue's code leads to its answer too, if the site has answers."


def how_to_fold(sides: list[Box]) -> str:
    side = sides[0]
    size = f"{side.width / INCH:.2f} by {side.height / INCH:.2f} in"
    paper = _PAPERS.get((round(side.width), round(side.height)), size)
    edge = "short" if side.width >= side.height else "long"
    advice = (
        f"Print it at actual size on {paper} paper, on both sides, flipping on the {edge} edge. "
        f"{_folding(len(sides) // 2)}"
    )
    if paper not in _OFFICE_PAPERS:
        advice += " For US Letter paper, use --layout half-letter; for A4, --layout a5."
    return advice


def _folding(sheets: int) -> str:
    sizes = signatures(sheets)
    if len(sizes) == 1:
        together = f"Keep the {sheets} sheets in order, fold them together, and staple the fold."
        return plural(sheets, "Fold the sheet.", together)
    heaps = ", then ".join(
        f"{count} {plural(count, 'signature', 'signatures')} of {size} sheets"
        for size, count in Counter(sizes).items()
    )
    return (
        f"The {sheets} sheets are too many for one fold. Keep them in order, and count them off "
        f"from the first: {heaps}. Fold each signature by itself, with its first side outside. "
        "Gather them one behind another, not one inside another, and sew or glue the spine."
    )
