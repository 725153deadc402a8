"""An edition: the form in which a book is printed."""

import contextlib
import functools
import gc
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from fortunebook.book import dates, edited_texts, extracts, site_url
from fortunebook.book.front_matter import Printing
from fortunebook.book.model import Book
from fortunebook.book.print_options import PERIODS, PrintOptions
from fortunebook.book.printers import PRINTERS, Printer
from fortunebook.book.saved import former_texts
from fortunebook.cards import is_french
from fortunebook.english import listed
from fortunebook.errors import InputError, listing
from fortunebook.games.referee import Game
from fortunebook.language import Language, catalogs, speaking
from fortunebook.plumbing import forks
from fortunebook.typeset import alphabet, instructions, press_layout
from fortunebook.typeset.chapters import left_out, order, titles
from fortunebook.typeset.chapters.puzzle_pages import serial, studies
from fortunebook.typeset.cover import Cover, cover
from fortunebook.typeset.cover.measures import BLEED
from fortunebook.typeset.engine import layout as layouts
from fortunebook.typeset.engine.boxes import Box, DoesNotFit, page_numbers
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.objections import objections
from fortunebook.typeset.pages import running_heads
from fortunebook.typeset.pages.binding import PAGES_TO_A_SHEET, Chapter, Page, Sided, bind, imposed
from fortunebook.typeset.pdf.document import paint


class UnfitLayout(InputError):
    """It has no room for the book, or the printer would not take it."""


class Printed(NamedTuple):
    pdf: bytes
    pages: int
    cover: bytes = b""
    advice: tuple[str, ...] = ()  # on how to print it


@dataclass(frozen=True)
class Edition(PrintOptions):
    """Settings of printing, and the typesetting of a book with them."""

    layout: Any = layouts.DEFAULT  # a name, a path, or the settings that a saved book holds
    language: Any = None  # likewise

    @classmethod
    def from_printing(cls, printing: Printing) -> "Edition":
        given = printing.model_dump(exclude_none=True)
        return cls(**given | {"layout": cls.layout_for(printing)})

    @staticmethod
    def layout_for(printing: Printing) -> Any:
        """One that suits the language, and the printer or the booklet, if none is named."""
        if printing.layout is not None:
            return printing.layout
        if catalogs.load(printing.language).uses_a4:
            return "a5" if printing.cover or printing.booklet else "a4"
        if printing.cover in PRINTERS:
            return PRINTERS[printing.cover].layouts[0]
        return "half-letter" if printing.booklet else layouts.DEFAULT

    def __post_init__(self) -> None:
        is_french(self.suits)  # refuses suits that do not exist
        if self.every not in PERIODS:
            raise InputError(f"--every must be {listed(PERIODS, 'or')}, not {self.every!r:.40}.")
        if self.first_date is not None:
            dates.first_day(self.first_date, self.every)  # refuses what is no date
        if self.only is not None:
            extracts.spans(self.only)  # refuses what names no numbers
        if self.site_url is not None:
            site_url.parse(self.site_url)  # refuses what no puzzle's address can follow
        if self.cover not in (None, *PRINTERS):
            raise InputError(
                f"There is no cover {self.cover!r}. Choose {', '.join(PRINTERS)} or none."
            )
        if self.puzzles_to_a_page not in (1, 2, 4):
            raise InputError(f"--per-page must be 1, 2 or 4, not {self.per_page}.")

    @functools.cached_property
    def spoken(self) -> Language:
        """Its themes, pages and pictures are made while `speaking` this."""
        return catalogs.load(self.language)

    @property
    def is_loose(self) -> bool:
        """Whether it is pages with no front matter, and not a book."""
        return self.sheets or self.serial or self.answers_only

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

    def least_pages(self, puzzle_count: int, study_count: int) -> int:
        """The pages that the puzzles alone are sure to take. Studies count as puzzles too."""
        to_lay_out = puzzle_count - study_count
        pages = math.ceil(to_lay_out / self.puzzles_to_a_page)
        return pages + math.ceil(study_count / studies.MOST_TO_A_PAGE)

    def typeset(self, book: Book) -> Printed:
        # ReportLab's fonts are shared, and are not safe from threads.
        with forks.LOCK, _collector_paused(), speaking(self.spoken):
            printed = self._printed(book)
        if self.only is None:
            return printed
        numbers = self.numbers_among([puzzle.number for puzzle in book.puzzles])
        return printed._replace(advice=(instructions.for_an_extract(numbers), *printed.advice))

    def numbers_among(self, numbers: Sequence[int]) -> set[int]:
        """Those of a book's puzzles that it prints. A serial has one more, for its last sheet."""
        return extracts.named(self.only, self._with_a_last_sheet(numbers))

    def _with_a_last_sheet(self, numbers: Sequence[int]) -> Sequence[int]:
        return [*numbers, max(numbers) + 1] if self.serial and numbers else numbers

    def part_of(self, book: Book) -> Book:
        """What this edition is set from. An issue of a serial needs the whole book."""
        return book if self.serial else extracts.cut(book, self.only)

    def _printed(self, whole: Book) -> Printed:
        theme, pages = self.pages(whole)
        numbers = page_numbers(pages)
        book = self.part_of(whole)
        about = titles.properties(book, is_an_extract=bool(self.only))
        if self.booklet:
            sides = imposed(pages)
            pdf = paint(theme, sides, numbers, about, is_folded=True)
            return Printed(pdf, len(sides), advice=(instructions.how_to_fold(sides),))
        if self.serial:
            advice = instructions.for_a_serial(book, serial.first_pages(numbers), len(pages), self)
            return Printed(paint(theme, pages, numbers, about), len(pages), advice=tuple(advice))
        if not self.printer:
            return Printed(paint(theme, pages, numbers, about), len(pages))
        design = self._cover(self.printer, theme, book, len(pages))
        return Printed(
            paint(theme, pages, numbers, about),
            len(pages),
            cover=paint(design.theme, [design.page], {}, about, bleed=BLEED),
            advice=tuple(instructions.for_a_cover(design, book, self.printer, len(pages))),
        )

    def check(self, stand_in: Book, least: int) -> None:
        """Raise what `typeset` would raise for any book like this one, of `least` pages or more."""
        with forks.LOCK, speaking(self.spoken):
            theme, _ = self.pages(stand_in, least)
            if self.printer:
                self._cover(self.printer, theme, self.part_of(stand_in), least, or_more=True)

    def pages(self, book: Book, least: int = 0) -> tuple[Theme, list[Box]]:
        """The finished pages. Their gutter is wide enough for a book of `least` pages, too."""
        with speaking(self.spoken):
            return self._pages(former_texts.retold(book), least)

    def _pages(self, book: Book, least: int) -> tuple[Theme, list[Box]]:
        alphabet.check(self.loaded_layout(), self.language)
        part = self.part_of(book)
        least = max(least, self.least_pages(len(part.puzzles), len(part.studies)))
        try:
            theme, pages = self._bound(book, least)
            imprint = running_heads.Imprint(titles.title(book), book.matter, self.is_loose)
            return theme, list(running_heads.dressed(theme, pages, imprint))
        except DoesNotFit as error:
            if text := edited_texts.too_long(book, lambda other: self._fits(other, least)):
                raise InputError(
                    f"The {self.layout_name} has no room for {text}. Shorten that text, or its "
                    "longest word, in the saved book."
                ) from None
            raise self._no_room(error) from None

    def _fits(self, book: Book, least: int) -> bool:
        try:
            self._bound(book, least)
        except DoesNotFit:
            return False
        return True

    def _bound(self, whole: Book, least: int) -> tuple[Theme, list[Page]]:
        """A thicker book needs a wider gutter, which can make it thicker still. So try again."""
        book = self.part_of(whole)
        without_gutter = self.theme_for(book.games[0], whole)
        layout = without_gutter.layout
        gutter = layout.margins.gutter_for(least)
        while True:
            theme = replace(without_gutter, gutter=gutter)
            running_heads.check(theme)
            chapters = self._chapters(theme, book)
            pages = bind(theme, chapters, loose=self.is_loose, multiple=self._page_multiple(layout))
            needed = layout.margins.gutter_for(len(pages))
            if needed <= gutter:
                return theme, pages
            gutter = needed

    def _chapters(self, theme: Theme, book: Book) -> Sequence[Chapter | Sided]:
        """What they leave out of the publisher's own words and pictures is told."""
        left_out.tell(extracts.whole(book), self)
        if self.serial:
            numbers = self.numbers_among([puzzle.number for puzzle in book.puzzles])
            return serial.chapters(theme, book, numbers)
        return order.chapters(theme, book, options=self)

    def theme_for(self, game: Game, book: Book | None = None) -> Theme:
        """A theme with no gutter, as for what is set by itself. A whole book gives it its dates."""
        numbers = self._with_a_last_sheet([each.number for each in book.puzzles] if book else [])
        return Theme(
            self.loaded_layout(),
            game,
            french=is_french(self.suits),
            answers=not self.no_answers,
            puzzle_pages=not self.answers_only,
            dates=dates.by_number(numbers, self.first_date, self.every) if self.first_date else {},
            site_url=self.site_url,
        )

    def loaded_layout(self) -> layouts.Layout:
        """The layout, changed to suit this edition's printer, or how its pages are put together."""
        if self.cover and layouts.is_built_in(self.layout):
            return press_layout.for_printer(self.layout.lower(), self.cover)
        layout = layouts.load(self.layout)
        if self.cover:
            return press_layout.padded(layout, self.cover)
        if self.serial:  # its pages are not bound
            margin = (layout.margins.inside + layout.margins.outside) / 2
            margins = {"inside": margin, "outside": margin, "gutter": {}}
            return layout.changed(page={"mirrored": False}, margins=margins)
        return layout.changed(page={"mirrored": True, "links": False}) if self.booklet else layout

    def _page_multiple(self, layout: layouts.Layout) -> int:
        """The number of pages is padded to a multiple of this."""
        if self.booklet:
            return PAGES_TO_A_SHEET
        return 2 if layout.page.mirrored and not self.is_loose else 1

    def _cover(
        self, printer: Printer, theme: Theme, book: Book, pages: int, or_more: bool = False
    ) -> Cover:
        """The cover, unless the printer has objections to the inside."""
        if found := objections(printer, theme, pages, or_more):
            heading = f"{printer.name} would not take this book in the {self.layout_name}:"
            message = listing(heading, [str(objection) for objection in found])
            if any(objection.settings for objection in found):
                message += (
                    f"\nChange the settings in {self._layout_file}, or use a layout that is made "
                    f"for this printer: --layout {printer.layouts[0]} --cover {self.cover}"
                )
            raise UnfitLayout(message)
        try:
            return cover(theme, book, printer, pages)
        except DoesNotFit as error:
            raise self._no_room(error) from None

    def _no_room(self, error: DoesNotFit) -> UnfitLayout:
        cure = f"change the page, the margins or the type in {self._layout_file}"
        if layouts.is_built_in(self.layout):
            cure = "choose a --layout with a larger page or smaller type (`fortunebook layouts`)"
        if catalogs.is_a_users(self.language):
            cure += ", or shorten the translations in the .po file"
        return UnfitLayout(
            f"The {self.layout_name} cannot fit this book: {error}. For more room, {cure}."
        )

    @property
    def _layout_file(self) -> str:
        """Where a user's layout is changed. A saved book holds no name of a file."""
        return self.layout if isinstance(self.layout, str) else "a file given with --layout"


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """The garbage collector would search the pages' many objects for cycles in vain."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
