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
from fortunebook.typeset.cover import cover
from fortunebook.typeset.engine import layout as layouts
from fortunebook.typeset.engine.boxes import Box, DoesNotFit, page_numbers
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import running_heads
from fortunebook.typeset.pages.binding import Chapter, Sided, bind, imposed
from fortunebook.typeset.pdf import painter
from fortunebook.typeset.printers import INCH, PRINTERS

_BOOKLET_LAYOUT = "half-letter"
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
        is_french(self.suits)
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
            about = {"title": titles.title(book), "author": book.matter.author or ""}
            about["subject"] = f"{titles.games(book)} puzzles"
            sides = imposed(pages) if self.booklet else pages
            printed = Printed(painter.paint(theme, sides, page_numbers(pages), about), len(sides))
            if self.booklet:
                return printed._replace(advice=(_how_to_fold(sides),))
            if not self.cover:
                return printed
            self._satisfy_printer(theme, len(pages))
            printer = PRINTERS[self.cover]
            colored, page, has_text = cover(theme, book, printer, len(pages))
            advice = (
                f"The cover is {page.width / INCH:.3f} by {page.height / INCH:.3f} in, with a "
                f"spine of {printer.spine(len(pages)) / INCH:.3f} in for {printer.name}"
            ) + ("." if has_text else ", which is too thin for a title.")
            return printed._replace(
                cover=painter.paint(colored, [page], {}, about), advice=(advice,)
            )

    def check_fit(self, stand_in: Book, count: int) -> None:
        """Raise now what a book of so many puzzles like the stand-in's would raise later."""
        with forks.LOCK:
            theme, _ = self.pages(stand_in, more=2 * (count - len(stand_in.puzzles)))
            if self.cover:
                printer = PRINTERS[self.cover]
                fewest = count + count // 5 * theme.answers  # pages that it can have
                self._satisfy_printer(theme, max(fewest, printer.pages.start))
                cover(theme, stand_in, printer, printer.pages.start + count)

    def _satisfy_printer(self, theme: Theme, pages: int) -> None:
        printer = PRINTERS[self.cover or ""]
        if faults := list(printers.objections(printer, theme, pages)):
            heading = f"{printer.name} would not take this book in the {self._name}:"
            cure = f"The layout {printer.layout} passes: start from that."
            raise InputError(f"{listing(heading, faults)}\n{cure}")

    @property
    def _name(self) -> str:
        return f"layout {self.layout}" if isinstance(self.layout, str) else "saved layout"

    def pages(self, book: Book, more: int = 0) -> tuple[Theme, list[Box]]:
        """Whole pages. A thicker book needs a wider gutter, which can make it thicker still.

        The gutter allows for `more` pages than there are.
        """
        layout = layouts.load(self.layout)
        if self.booklet:
            folded = layout.page.model_copy(update={"mirrored": True, "links": False})
            layout = layout.model_copy(update={"page": folded})
        multiple = 4 if self.booklet else 2 if layout.page.mirrored and not self.sheets else 1
        by = (book.matter.author or "") * self.sheets
        count = len(book.puzzles) + more
        try:
            while True:
                gutter = layout.margins.gutter_for(count)
                theme = Theme(
                    layout, book.games[0], is_french(self.suits), gutter, not self.no_answers
                )
                running_heads.check(theme)
                chapters = self._chapters(theme, book)
                pages = bind(theme, chapters, self.sheets, multiple)
                count = len(pages) + more
                if layout.margins.gutter_for(count) <= gutter:
                    names = titles.title(book), book.matter.subtitle or ""
                    return theme, list(running_heads.dressed(theme, pages, *names, by))
        except DoesNotFit as error:
            fewer = "Lower --per-page, or give" if self.per_page > 1 else "Give"
            raise InputError(
                f"The {self._name} cannot fit this book: {error}. {fewer} it a larger "
                "page, or smaller margins, type or answers.columns."
            ) from None

    def _chapters(self, theme: Theme, book: Book) -> list[Chapter | Sided]:
        if self.sheets:
            return order.of_sheets(theme, book, self.per_page, self.cutouts)
        named = self.layout if isinstance(self.layout, str) else None
        suits = self.suits if theme.french else None
        return order.of_a_book(theme, book, [("layout", named), ("suits", suits)], self.cutouts)


def _how_to_fold(sides: list[Box]) -> str:
    width, height = sides[0].width, sides[0].height
    paper = _PAPERS.get(
        (round(width), round(height)), f"{width / INCH:.2f} by {height / INCH:.2f} in"
    )
    return (
        f"Print it at actual size on {paper} paper, on both sides, flipping on the short edge. "
        f"Keep the {len(sides) // 2} sheets in order, fold them together, and staple the fold."
    )
