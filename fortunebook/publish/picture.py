"""One deal, study, answer or front cover as an SVG or a PNG file."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from fortunebook.book.front_matter import Printing
from fortunebook.book.model import Book, Puzzle, gather
from fortunebook.book.print_options import NONE
from fortunebook.book.proofs.proof import prove
from fortunebook.errors import InputError
from fortunebook.plumbing import files, limits, notices
from fortunebook.publish import settings, suits, unused
from fortunebook.reading.deal import Deal
from fortunebook.typeset import excerpts, svg
from fortunebook.typeset.art.bitmaps import PRINT_DPI
from fortunebook.typeset.chapters import titles
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import DoesNotFit
from fortunebook.typeset.engine.layout import INCH
from fortunebook.typeset.excerpts import Excerpt
from fortunebook.typeset.pdf import raster
from fortunebook.typeset.pdf.document import on_one_line

_ROOM_FOR_ROUNDING = 0.99  # of the highest dpi, since each side is a whole number of pixels


class Target(NamedTuple):
    """The file to write."""

    path: Path
    dpi: int | None
    force: bool

    @property
    def is_svg(self) -> bool:
        return self.path.suffix.lower() == ".svg"

    def check(self) -> None:
        if self.path.suffix.lower() not in (".png", ".svg"):
            raise InputError(f"--out must end in .png or .svg, and {self.path} does not.")
        if self.dpi is not None:
            limits.require_range("--dpi", self.dpi, limits.MAX_DPI)
            if self.is_svg:
                notices.changes_nothing("--dpi", "An SVG is sharp at any size")
        files.check_writable(self.path, self.force)


def of_a_deal(deal: Deal, options: Mapping[str, Any], target: Target) -> str:
    """Each of these writes its file, and gives its size in words."""
    printing = settings.overlaid(Printing(), options)
    unused.name_suits(options, [deal.game])
    edition = Edition.from_printing(suits.as_typed(printing, [deal]))
    return _write(lambda: excerpts.of_a_deal(edition.theme_for(deal.game), deal), edition, target)


def of_a_puzzle(
    book: Book, number: int | None, is_answer: bool, options: Mapping[str, Any], target: Target
) -> str:
    """The referee replays its answer first. No printer has a say in a layout that is asked for."""
    puzzle = _numbered(book, number)
    prove(replace(book, sections=gather([(None, puzzle)])))
    unused.name_suits(options, [puzzle.game])
    if options.get("layout"):
        options = {**options, "cover": NONE}
    edition = settings.edition_for(book, options)
    make = excerpts.of_an_answer if is_answer else excerpts.of_a_puzzle
    return _write(lambda: make(edition.theme_for(puzzle.game, book), puzzle), edition, target)


def of_the_front(book: Book, options: Mapping[str, Any], target: Target) -> str:
    unused.name_suits(options, book.games)
    edition = settings.edition_for(book, options)
    inside = edition.theme_for(book.games[0])
    return _write(lambda: excerpts.of_the_front(inside, book), edition, target)


def _numbered(book: Book, number: int | None) -> Puzzle:
    if number is None and len(book.puzzles) == 1:
        return book.puzzles[0]
    for puzzle in book.puzzles:
        if puzzle.number == number:
            return puzzle
    in_order = sorted(book.puzzles, key=lambda puzzle: puzzle.number)
    numbers = titles.numbers(in_order)
    if not titles.are_consecutive(in_order):
        numbers = f"some of nos. {in_order[0].number}–{in_order[-1].number}"
    if number is None:
        raise InputError(f"Choose one with --puzzle N (the book has {numbers}), or use --cover.")
    raise InputError(f"The book has no puzzle {number}. It has {numbers}: choose one of those.")


def _write(make: Callable[[], Excerpt], edition: Edition, target: Target) -> str:
    target.check()
    try:
        excerpt = make()
    except DoesNotFit as error:
        raise InputError(
            f"The {edition.layout_name} cannot fit this picture: {error}. Use a larger --layout."
        ) from None
    box = excerpt.box
    title = on_one_line(excerpt.title)
    description = on_one_line(excerpt.description)
    if target.is_svg:
        data = svg.document(box, title, description)
        size = f"{box.width / INCH:.1f} by {box.height / INCH:.1f} in"
    else:
        dpi = target.dpi or PRINT_DPI
        size = _size_in_pixels(excerpt, dpi)
        data = raster.png(excerpt.theme, box, dpi, title, description)
    files.write(target.path, data, target.force)
    return size


def _size_in_pixels(excerpt: Excerpt, dpi: int) -> str:
    """More than a picture may have is refused."""
    width, height = raster.size_in_pixels(excerpt.box, dpi)
    if width * height > limits.MAX_PICTURE_PIXELS:
        scale = math.sqrt(limits.MAX_PICTURE_PIXELS / (width * height))
        most = math.floor(_ROOM_FOR_ROUNDING * dpi * scale)
        raise InputError(
            f"At {dpi} dpi this picture would have {width:,} by {height:,} pixels, which is past "
            f"the limit. Use --dpi {most} or less, or write an SVG."
        )
    return f"{width} by {height} pixels"
