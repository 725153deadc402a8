"""An edition: the form in which a book is printed."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from fortunebook.book.front_matter import Printing
from fortunebook.book.model import Book
from fortunebook.book.print_options import PrintOptions
from fortunebook.cards import is_french
from fortunebook.errors import InputError, listing
from fortunebook.plumbing import forks
from fortunebook.typeset import printers
from fortunebook.typeset.chapters import order, titles
from fortunebook.typeset.cover import Cover, cover
from fortunebook.typeset.engine import layout as layouts
from fortunebook.typeset.engine.boxes import Box, DoesNotFit, page_numbers
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import running_heads
from fortunebook.typeset.pages.binding import Chapter, Page, Sided, bind, imposed
from fortunebook.typeset.pdf import painter
from fortunebook.typeset.printers import INCH, PRINTERS, Printer

_BOOKLET_LAYOUT = "half-letter"
_PAGES_TO_A_FOLDED_SHEET = 4
_PAGES_TO_A_PUZZLE = 2  # an estimate, with its share of the hints and the answers
_MOST_ANSWERS_TO_A_PAGE = 5
# By width and height, in points.
_PAPERS = {(792, 612): "US Letter", (842, 595): "A4", (1191, 842): "A3", (1224, 792): "Tabloid"}


class Printed(NamedTuple):
    pdf: bytes
    pages: int
    cover: bytes = b""
    advice: tuple[str, ...] = ()  # on how to print it


@dataclass(frozen=True)
class Edition(PrintOptions):
    """Print options that go together, and the typesetting of a book with them."""

    layout: Any = layouts.DEFAULT  # a name, a path, or the settings that a saved book holds

    @classmethod
    def from_printing(cls, printing: Printing) -> "Edition":
        """With a layout that suits the printer or the booklet, if none is named."""
        given = printing.model_dump(exclude_none=True)
        for key in given.keys() & {"suits", "cover"}:
            given[key] = given[key].lower()
        if given.get("cover") == "none":
            del given["cover"]
        if given.get("cover") in PRINTERS:
            given.setdefault("layout", PRINTERS[given["cover"]].layout)
        if given.get("booklet"):
            given.setdefault("layout", _BOOKLET_LAYOUT)
        return cls(**given)

    def __post_init__(self) -> None:
        is_french(self.suits)  # refuses suits that do not exist
        if self.cover not in (None, *PRINTERS):
            raise InputError(
                f"There is no cover {self.cover!r}. Choose {', '.join(PRINTERS)} or none."
            )
        if self.cover and (self.sheets or self.booklet):
            raise InputError(
                "Sheets and booklets have no cover. Leave them out, or use --cover none."
            )
        if self.per_page not in (1, 2, 4):
            raise InputError(f"--per-page must be 1, 2 or 4, not {self.per_page}.")
        if self.per_page > 1 and not self.sheets:
            raise InputError("--per-page is for loose sheets. Add --sheets.")

    def typeset(self, book: Book) -> Printed:
        with forks.LOCK:  # ReportLab's fonts are shared, and are not safe from threads
            theme, pages = self.pages(book)
            about = _metadata(book)
            if self.booklet:
                sides = imposed(pages)
                pdf = painter.paint(theme, sides, page_numbers(pages), about)
                return Printed(pdf, len(sides), advice=(_how_to_fold(sides),))
            pdf = painter.paint(theme, pages, page_numbers(pages), about)
            if not self.cover:
                return Printed(pdf, len(pages))
            printer = PRINTERS[self.cover]
            self._check_with_printer(printer, theme, len(pages))
            design = cover(theme, book, printer, len(pages))
            return Printed(
                pdf,
                len(pages),
                cover=painter.paint(design.theme, [design.page], numbers={}, about=about),
                advice=(_size_of_cover(design, printer, len(pages)),),
            )

    def check_fit(self, stand_in: Book, count: int) -> None:
        """Raise now what a book of `count` puzzles like the stand-in's would raise later."""
        with forks.LOCK:
            missing_puzzles = count - len(stand_in.puzzles)
            theme, _ = self.pages(stand_in, more=_PAGES_TO_A_PUZZLE * missing_puzzles)
            if not self.cover:
                return
            printer = PRINTERS[self.cover]
            fewest_pages = count
            if not self.no_answers:
                fewest_pages += count // _MOST_ANSWERS_TO_A_PAGE
            # Whether the book is too thin shows only once it is typeset.
            self._check_with_printer(printer, theme, max(fewest_pages, printer.pages.start))
            cover(theme, stand_in, printer, printer.pages.start + count)

    def pages(self, book: Book, more: int = 0) -> tuple[Theme, list[Box]]:
        """The finished pages. Their gutter allows for `more` pages than there are."""
        try:
            theme, pages = self._bound(book, more)
            author = book.matter.author if self.sheets else None
            dressed = running_heads.dressed(
                theme,
                pages,
                title=titles.title(book),
                subtitle=book.matter.subtitle or "",
                by=author or "",
            )
            return theme, list(dressed)
        except DoesNotFit as error:
            raise self._too_small(error) from None

    def _bound(self, book: Book, more: int) -> tuple[Theme, list[Page]]:
        """A thicker book needs a wider gutter, which can make it thicker still. So try again."""
        layout = self._loaded_layout()
        gutter = layout.margins.gutter_for(len(book.puzzles) + more)
        while True:
            theme = Theme(
                layout,
                book.games[0],
                french=is_french(self.suits),
                gutter=gutter,
                answers=not self.no_answers,
            )
            running_heads.check(theme)
            chapters = self._chapters(theme, book)
            pages = bind(theme, chapters, loose=self.sheets, multiple=self._page_multiple(layout))
            needed = layout.margins.gutter_for(len(pages) + more)
            if needed <= gutter:
                return theme, pages
            gutter = needed

    def _loaded_layout(self) -> layouts.Layout:
        layout = layouts.load(self.layout)
        if not self.booklet:
            return layout
        folded = layout.page.model_copy(update={"mirrored": True, "links": False})
        return layout.model_copy(update={"page": folded})

    def _page_multiple(self, layout: layouts.Layout) -> int:
        """The number of pages is padded to a multiple of this."""
        if self.booklet:
            return _PAGES_TO_A_FOLDED_SHEET
        if layout.page.mirrored and not self.sheets:
            return 2
        return 1

    def _chapters(self, theme: Theme, book: Book) -> list[Chapter | Sided]:
        if self.sheets:
            return order.of_sheets(theme, book, per_page=self.per_page, cutouts=self.cutouts)
        for_the_colophon: list[tuple[str, object]] = [
            ("layout", self.layout if isinstance(self.layout, str) else None),
            ("suits", self.suits if theme.french else None),
        ]
        return order.of_a_book(theme, book, for_the_colophon, cutouts=self.cutouts)

    def _check_with_printer(self, printer: Printer, theme: Theme, pages: int) -> None:
        if faults := list(printers.objections(printer, theme, pages)):
            heading = f"{printer.name} would not take this book in the {self._layout_name}:"
            cure = f"The layout {printer.layout} passes: start from that."
            raise InputError(f"{listing(heading, faults)}\n{cure}")

    def _too_small(self, error: DoesNotFit) -> InputError:
        changes = "a larger page, or smaller margins, type or answers.columns"
        if self.per_page > 1:
            cure = f"Lower --per-page, or give it {changes}."
        else:
            cure = f"Give it {changes}."
        return InputError(f"The {self._layout_name} cannot fit this book: {error}. {cure}")

    @property
    def _layout_name(self) -> str:
        return f"layout {self.layout}" if isinstance(self.layout, str) else "saved layout"


def _metadata(book: Book) -> dict[str, str]:
    return {
        "title": titles.title(book),
        "author": book.matter.author or "",
        "subject": f"{titles.games(book)} puzzles",
    }


def _size_of_cover(design: Cover, printer: Printer, pages: int) -> str:
    size = f"{design.page.width / INCH:.3f} by {design.page.height / INCH:.3f} in"
    spine = f"{printer.spine(pages) / INCH:.3f} in for {printer.name}"
    if design.has_spine_text:
        return f"The cover is {size}, with a spine of {spine}."
    return f"The cover is {size}, with a spine of {spine}, which is too thin for a title."


def _how_to_fold(sides: list[Box]) -> str:
    side = sides[0]
    size = f"{side.width / INCH:.2f} by {side.height / INCH:.2f} in"
    paper = _PAPERS.get((round(side.width), round(side.height)), size)
    return (
        f"Print it at actual size on {paper} paper, on both sides, flipping on the short edge. "
        f"Keep the {len(sides) // 2} sheets in order, fold them together, and staple the fold."
    )
