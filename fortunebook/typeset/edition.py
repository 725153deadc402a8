"""An edition: the form in which a book is printed."""

import contextlib
import gc
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from fortunebook.book import dates
from fortunebook.book.front_matter import Printing
from fortunebook.book.model import Book
from fortunebook.book.print_options import PrintOptions
from fortunebook.book.printers import PRINTERS, Printer
from fortunebook.cards import is_french
from fortunebook.errors import InputError, listing
from fortunebook.games.referee import Game
from fortunebook.plumbing import forks
from fortunebook.typeset import instructions, press_layout
from fortunebook.typeset.chapters import order, studies, titles
from fortunebook.typeset.cover import Cover, cover
from fortunebook.typeset.cover.measures import BLEED
from fortunebook.typeset.engine import layout as layouts
from fortunebook.typeset.engine.boxes import Box, DoesNotFit, page_numbers
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.objections import Objection, Thickness, objections
from fortunebook.typeset.pages import running_heads
from fortunebook.typeset.pages.binding import Chapter, Page, Sided, bind, imposed
from fortunebook.typeset.pdf.document import paint

_BOOKLET_LAYOUT = "half-letter"
_PAGES_TO_A_FOLDED_SHEET = 4


class Printed(NamedTuple):
    pdf: bytes
    pages: int
    cover: bytes = b""
    advice: tuple[str, ...] = ()  # on how to print it


class NoRoom(InputError):
    """The layout cannot fit the book. publish/advice.py finds the cure."""


class Objected(InputError):
    """The printer would not take the book. publish/advice.py words the cure."""

    def __init__(self, heading: str, faults: list[Objection], pages: Thickness) -> None:
        super().__init__(listing(heading, [fault.why for fault in faults]))
        self.heading = heading
        self.faults = faults
        self.pages = pages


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
        for key in given.keys() & {"cover", "first_date"}:
            if given[key].lower() == "none":
                del given[key]
        if given.get("cover") in PRINTERS:
            given.setdefault("layout", PRINTERS[given["cover"]].layouts[0])
        if given.get("booklet"):
            given.setdefault("layout", _BOOKLET_LAYOUT)
        return cls(**given)

    def __post_init__(self) -> None:
        is_french(self.suits)  # refuses suits that do not exist
        if self.first_date is not None:
            dates.first_day(self.first_date)  # refuses what is no date
        if self.cover not in (None, *PRINTERS):
            raise InputError(
                f"There is no cover {self.cover!r}. Choose {', '.join(PRINTERS)} or none."
            )
        if self.answers_only and self.no_answers:
            raise InputError(
                "--answers-only and --no-answers make two different files. Run once with "
                "--no-answers for the players, and once with --answers-only for the organizer."
            )
        if self.answers_only and self.cover:
            raise InputError(
                "The organizer's copy has no cover. Leave out --answers-only, or use --cover none."
            )
        if self.cover and (self.sheets or self.booklet):
            raise InputError(
                "Sheets and booklets have no cover. Leave them out, or use --cover none."
            )
        if self.puzzles_to_a_page not in (1, 2, 4):
            raise InputError(f"--per-page must be 1, 2 or 4, not {self.per_page}.")

    @property
    def is_loose(self) -> bool:
        """Whether it is pages with no front matter, and not a book."""
        return self.sheets or self.answers_only

    @property
    def puzzles_to_a_page(self) -> int:
        """Studies go as many as fit, unless a number is given."""
        return 1 if self.per_page is None else self.per_page

    @property
    def printer(self) -> Printer | None:
        return PRINTERS[self.cover] if self.cover else None

    @property
    def layout_name(self) -> str:
        return f"layout {self.layout}" if isinstance(self.layout, str) else "saved layout"

    def least_pages(self, book: Book) -> int:
        """Those that its puzzles take in any case."""
        to_lay_out = len(book.without_studies().puzzles) // self.puzzles_to_a_page
        return to_lay_out + len(book.studies) // studies.MOST_TO_A_PAGE

    def typeset(self, book: Book) -> Printed:
        # ReportLab's fonts are shared, and are not safe from threads.
        with forks.LOCK, _collector_paused():
            return self._printed(book)

    def _printed(self, book: Book) -> Printed:
        theme, pages = self.pages(book)
        about = _metadata(book)
        if self.booklet:
            sides = imposed(pages)
            pdf = paint(theme, sides, page_numbers(pages), about, is_folded=True)
            return Printed(pdf, len(sides), advice=(instructions.how_to_fold(sides),))
        if not self.printer:
            return Printed(paint(theme, pages, page_numbers(pages), about), len(pages))
        self._ask_printer(theme, Thickness(len(pages), len(pages)), strict=True)
        design = self._cover(self.printer, theme, book, len(pages))
        return Printed(
            paint(theme, pages, page_numbers(pages), about),
            len(pages),
            cover=paint(design.theme, [design.page], {}, about, bleed=BLEED),
            advice=tuple(instructions.for_a_cover(design, book, self.printer, len(pages))),
        )

    def check(self, book: Book, thickness: Thickness | None = None, strict: bool = False) -> None:
        """Raise what typesetting would raise, but draw nothing.

        Given the book's `thickness`, only one puzzle of each kind is set. Then what is raised is
        sure to happen or, if `strict`, may happen.
        """
        with forks.LOCK:
            if thickness is None:
                theme, pages = self.pages(book)
                thickness = Thickness(len(pages), len(pages))
            else:
                theme = self._set_specimens(book, thickness.most if strict else thickness.least)
            if self.printer:
                self._ask_printer(theme, thickness, strict)
                self._cover(self.printer, theme, book, thickness.least)

    def works(self, book: Book, thickness: Thickness | None = None, strict: bool = False) -> bool:
        """Whether `check` passes."""
        try:
            self.check(book, thickness, strict)
        except InputError:
            return False
        return True

    def has_room(self, book: Book, pages: int) -> bool:
        """Like `works` for a book of so many pages, but without asking the printer."""
        try:
            with forks.LOCK:
                theme = self._set_specimens(book, pages)
                if self.printer:
                    self._cover(self.printer, theme, book, pages)
        except InputError:
            return False
        return True

    def _set_specimens(self, book: Book, pages: int) -> Theme:
        from fortunebook.book.dummy_book import specimens  # it loads the readers of recipes

        few = specimens(book)
        theme, _ = self.pages(few, more=pages - self.least_pages(few))
        return theme

    def pages(self, book: Book, more: int = 0) -> tuple[Theme, list[Box]]:
        """The finished pages. Their gutter allows for `least_pages`, and `more`."""
        try:
            theme, pages = self._bound(book, least=self.least_pages(book) + more)
            imprint = running_heads.Imprint(
                title=titles.title(book),
                subtitle=book.matter.subtitle or "",
                author=book.matter.author or "",
                copyright=book.matter.copyright or "",
                is_loose=self.is_loose,
            )
            return theme, list(running_heads.dressed(theme, pages, imprint))
        except DoesNotFit as error:
            raise self._no_room(error) from None

    def _bound(self, book: Book, least: int) -> tuple[Theme, list[Page]]:
        """A thicker book needs a wider gutter, which can make it thicker still. So try again."""
        layout = self.loaded_layout()
        gutter = layout.margins.gutter_for(least)
        while True:
            theme = self._theme(layout, book.games[0], gutter, self._dates(book))
            running_heads.check(theme)
            chapters = self._chapters(theme, book)
            pages = bind(theme, chapters, loose=self.is_loose, multiple=self._page_multiple(layout))
            needed = layout.margins.gutter_for(len(pages))
            if needed <= gutter:
                return theme, pages
            gutter = needed

    def theme_for(self, game: Game, book: Book | None = None) -> Theme:
        """For what is set by itself, and so has no gutter."""
        dates = self._dates(book) if book else {}
        return self._theme(self.loaded_layout(), game, gutter=0, dates=dates)

    def _theme(
        self, layout: layouts.Layout, game: Game, gutter: float, dates: dict[int, str]
    ) -> Theme:
        return Theme(
            layout,
            game,
            french=is_french(self.suits),
            gutter=gutter,
            answers=not self.no_answers,
            puzzle_pages=not self.answers_only,
            dates=dates,
        )

    def _dates(self, book: Book) -> dict[int, str]:
        if self.first_date is None:
            return {}
        return dates.by_number([puzzle.number for puzzle in book.puzzles], self.first_date)

    def loaded_layout(self) -> layouts.Layout:
        """As this edition uses it."""
        if self.cover and layouts.is_built_in(self.layout):
            return press_layout.for_printer(self.layout.lower(), self.cover)
        layout = layouts.load(self.layout)
        if not self.booklet:
            return layout
        folded = layout.page.model_copy(update={"mirrored": True, "links": False})
        return layout.model_copy(update={"page": folded})

    def _page_multiple(self, layout: layouts.Layout) -> int:
        """The number of pages is padded to a multiple of this."""
        if self.booklet:
            return _PAGES_TO_A_FOLDED_SHEET
        if layout.page.mirrored and not self.is_loose:
            return 2
        return 1

    def _chapters(self, theme: Theme, book: Book) -> list[Chapter | Sided]:
        if self.answers_only:
            return order.of_the_organizers_copy(theme, book, cutouts=self.cutouts)
        if self.sheets:
            return order.of_sheets(theme, book, per_page=self.per_page, cutouts=self.cutouts)
        return order.of_a_book(theme, book, options=self)

    def _ask_printer(self, theme: Theme, pages: Thickness, strict: bool) -> None:
        """With a sure objection come the possible ones, so that one round of changes will do."""
        assert self.printer
        faults = list(objections(self.printer, theme, pages))
        is_sure = any(fault.is_sure for fault in faults)
        if is_sure or (strict and faults):
            verb = "would not take" if is_sure else "might not take"
            heading = f"{self.printer.name} {verb} this book in the {self.layout_name}:"
            raise Objected(heading, faults, pages)

    def _cover(self, printer: Printer, theme: Theme, book: Book, pages: int) -> Cover:
        try:
            return cover(theme, book, printer, pages)
        except DoesNotFit as error:
            raise self._no_room(error) from None

    def _no_room(self, error: DoesNotFit) -> NoRoom:
        return NoRoom(f"The {self.layout_name} cannot fit this book: {error}.")


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """Pages are hundreds of thousands of objects, which it would search for cycles in vain."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _metadata(book: Book) -> dict[str, str]:
    return {
        "title": titles.title(book),
        "author": book.matter.author or "",
        "subject": f"{titles.games(book)} puzzles",
    }
