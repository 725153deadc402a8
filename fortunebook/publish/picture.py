"""A deal, or a book's puzzles, answers, cover or page, as SVG or PNG files.

Each public function writes its files, all or none, and says which they are and how large.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from fortunebook.book import extracts
from fortunebook.book.front_matter import Printing
from fortunebook.book.model import Book, Puzzle
from fortunebook.book.print_options import NONE, spelled
from fortunebook.book.proofs.proof import prove
from fortunebook.book.saved import former_texts
from fortunebook.errors import InputError
from fortunebook.language import speaking
from fortunebook.native.workers import in_order
from fortunebook.plumbing import files, forks, limits, notices
from fortunebook.publish import settings, suits, unused
from fortunebook.reading.deal import Deal
from fortunebook.typeset import excerpts, svg
from fortunebook.typeset.art.bitmaps import PRINT_DPI
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import DoesNotFit
from fortunebook.typeset.engine.layout import INCH
from fortunebook.typeset.excerpts import Excerpt
from fortunebook.typeset.pdf import raster
from fortunebook.typeset.pdf.document import on_one_line

_ROOM_FOR_ROUNDING = 0.99  # of the highest dpi, since each side is a whole number of pixels


class Target(NamedTuple):
    """The file to write. Those of a series add their numbers to its name."""

    path: Path
    dpi: int | None
    force: bool

    @property
    def is_svg(self) -> bool:
        return self.path.suffix.lower() == ".svg"

    def check(self) -> None:
        if self.path.suffix.lower() not in (".png", ".svg"):
            raise InputError(
                f"--out must end in .png or .svg, or be a folder; {self.path} is neither."
            )
        if self.dpi is not None:
            limits.require_range("--dpi", self.dpi, limits.MAX_DPI)
            if self.is_svg:
                notices.changes_nothing("--dpi", "An SVG is sharp at any size")


class _Picture(NamedTuple):
    data: bytes
    size: tuple[float, float]  # in pixels, or in inches for an SVG


def of_a_deal(deal: Deal, options: Mapping[str, Any], target: Target) -> str:
    printing = settings.overlaid(Printing(), options)
    unused.name_suits(options, [deal.game])
    edition = Edition.from_printing(suits.as_typed(printing, [deal]))
    make = partial(excerpts.of_a_deal, edition.theme_for(deal.game), deal)
    return _write({target.path: make}, edition, target)


def of_a_puzzle(
    book: Book, number: int | None, is_answer: bool, options: Mapping[str, Any], target: Target
) -> str:
    return _of_puzzles(book, {target.path: _numbered(book, number)}, is_answer, options, target)


def of_a_series(
    book: Book,
    puzzles: Sequence[Puzzle],
    is_answer: bool,
    options: Mapping[str, Any],
    target: Target,
    advance: Callable[[int], None],
) -> str:
    """Numbers have as many digits as the book's highest, so that the names of any calls sort."""
    digits = len(str(max(puzzle.number for puzzle in book.puzzles)))
    stem = target.path.stem
    named = {target.path.with_stem(f"{stem}-{each.number:0{digits}}"): each for each in puzzles}
    return _of_puzzles(book, named, is_answer, options, target, advance)


def _of_puzzles(
    book: Book,
    puzzles: Mapping[Path, Puzzle],
    is_answer: bool,
    options: Mapping[str, Any],
    target: Target,
    advance: Callable[[int], None] = lambda _: None,
) -> str:
    """The referee replays them first. No printer has a say in a layout that is asked for."""
    shown = book.with_puzzles(puzzles.values())
    prove(shown)
    unused.name_suits(options, shown.games)
    if options.get("layout"):
        options = {**options, "cover": NONE}
    edition = settings.edition_for(book, options)
    _name_unused(options, ["isbn"], "A puzzle shows no ISBN")
    if is_answer:
        _name_unused(options, ["site_url"], "An answer has no code")
    if not edition.first_date:
        _name_unused(options, ["every"], "With no --first-date the puzzles have no dates")
    theme = edition.theme_for(shown.games[0], book)
    make = excerpts.of_an_answer if is_answer else excerpts.of_a_puzzle
    if is_answer:
        with speaking(edition.spoken):
            shown = former_texts.retold(shown)
    pairs = zip(puzzles, shown.puzzles, strict=True)
    makers = {path: partial(make, theme, puzzle) for path, puzzle in pairs}
    return _write(makers, edition, target, advance)


def of_the_cover(book: Book, is_back: bool, options: Mapping[str, Any], target: Target) -> str:
    """One side of it."""
    unused.name_suits(options, book.games)
    _name_unused(options, ["first_date", "every", "site_url"], "A cover has no dates and no codes")
    edition = settings.edition_for(book, options)
    part = edition.part_of(book)
    inside = edition.theme_for(part.games[0])
    if is_back:
        settings.warn_of_a_shared_isbn(book, edition, options)
        make = partial(excerpts.of_the_back, inside, part, edition.printer)
    else:
        _name_unused(options, ["isbn"], "The front shows no ISBN")
        make = partial(excerpts.of_the_front, inside, part)
    return _write({target.path: make}, edition, target)


def of_a_page(book: Book, number: int, options: Mapping[str, Any], target: Target) -> str:
    """Of the edition that `render` prints with these options."""
    target.check()
    printing = settings.overlaid(book.printing, options)
    prove(book)
    if settings.may_give_way(printing, options):
        printing, _ = settings.first_that_prints(printing, options, lambda each: each.typeset(book))
    edition = Edition.from_printing(printing)
    unused.name_settings(settings.given_in(options), edition, book)
    theme, pages = edition.pages(book)
    if not 1 <= number <= len(pages):
        raise InputError(f"The book has no page {number}. Choose from 1 to {len(pages)}.")
    make = partial(excerpts.of_a_page, theme, edition.part_of(book), pages, number)
    return _write({target.path: make}, edition, target)


def _name_unused(options: Mapping[str, Any], keys: list[str], why: str) -> None:
    for key in keys:
        if options.get(key) is not None:
            notices.changes_nothing(spelled(key), why)


def _numbered(book: Book, number: int | None) -> Puzzle:
    if number is None and len(book.puzzles) == 1:
        return book.puzzles[0]
    for puzzle in book.puzzles:
        if puzzle.number == number:
            return puzzle
    numbers = f"{extracts.written(puzzle.number for puzzle in book.puzzles):.200}"
    if number is None:
        raise InputError(
            f"Say what to show: --puzzle N (the book has {numbers}), --puzzle all, --only, --page "
            "N, --cover or --back."
        )
    raise InputError(f"The book has no puzzle {number}. Choose from {numbers}.")


def _write(
    makers: Mapping[Path, Callable[[], Excerpt]],
    edition: Edition,
    target: Target,
    advance: Callable[[int], None] = lambda _: None,
) -> str:
    """Each is drawn on a worker, since most of a PNG's time goes to compressing it."""
    target.check()
    sizes = []

    def draw(path: Path) -> _Picture:
        try:
            with speaking(edition.spoken):
                return _picture(makers[path], target)
        except DoesNotFit as error:
            raise InputError(
                f"The {edition.layout_name} cannot fit {path.name}: {error}. Use a larger --layout."
            ) from None

    def contents() -> Iterator[bytes]:
        for data, size in in_order(draw, makers):
            sizes.append(size)
            advance(1)
            yield data

    files.write_as_made(list(makers), contents(), target.force)
    first, *others = makers
    width, height = sizes[0]
    unit = "in" if target.is_svg else "pixels"
    if others:
        return f"{len(makers):,} pictures, {first} to {others[-1]} ({width} {unit} wide)"
    return f"{first} ({width} by {height} {unit})"


def _picture(make: Callable[[], Excerpt], target: Target) -> _Picture:
    with forks.LOCK:  # fonts are shared, and are not safe from threads
        excerpt = make()
        box = excerpt.box
        title = on_one_line(excerpt.title)
        description = on_one_line(excerpt.description)
        if target.is_svg:
            inches = round(box.width / INCH, 1), round(box.height / INCH, 1)
            return _Picture(svg.document(box, title, description), inches)
    dpi = target.dpi or PRINT_DPI
    pixels = _size_in_pixels(excerpt, dpi)
    return _Picture(raster.png(excerpt.theme, box, dpi, title, description), pixels)


def _size_in_pixels(excerpt: Excerpt, dpi: int) -> tuple[int, int]:
    """More than a picture may have is refused."""
    width, height = raster.size_in_pixels(excerpt.box, dpi)
    if width * height > limits.MAX_PICTURE_PIXELS:
        scale = math.sqrt(limits.MAX_PICTURE_PIXELS / (width * height))
        most = math.floor(_ROOM_FOR_ROUNDING * dpi * scale)
        raise InputError(
            f"At {dpi} dpi this picture would have {width:,} by {height:,} pixels, which is past "
            f"the limit. Use --dpi {most} or less, or write an SVG."
        )
    return width, height
