"""What print-on-demand services ask of a book, as they publish it. Lengths are in inches."""

from collections.abc import Iterator
from typing import NamedTuple

from fortunebook.typeset.engine.boxes import lightness
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import running_heads

INCH = 72
_LEAST_TYPE = 7  # points
_TOLERANCE = 0.01  # points
_ROUND_UP = 0.0004  # inches, so that a margin given to three places is enough


class Printer(NamedTuple):
    name: str
    layout: str  # one that passes
    pages: range
    inside: dict[int, float]  # the least margin, from each page count on
    outside: float  # the least margin at the other three edges
    lightest_gray: float  # as a share of black
    page_thickness: float
    added_to_spine: float
    spine_text_from: int  # pages
    spine_clearance: float  # at each fold

    def spine(self, pages: int) -> float:
        """In points."""
        return INCH * (pages * self.page_thickness + self.added_to_spine)


_KDP = Printer(
    name="KDP",
    layout="6x9",
    pages=range(24, 829),
    inside={1: 0.375, 151: 0.5, 301: 0.625, 501: 0.75, 701: 0.875},
    outside=0.25,
    lightest_gray=0.1,
    page_thickness=0.002252,
    added_to_spine=0,
    spine_text_from=80,
    spine_clearance=0.0625,
)
PRINTERS = {
    "kdp": _KDP,
    "kdp-cream": _KDP._replace(name="KDP on cream", pages=range(24, 777), page_thickness=0.0025),
    "lulu": Printer(
        name="Lulu",
        layout="6x9-lulu",
        pages=range(32, 801),
        inside={1: 0.7, 151: 1},
        outside=0.5,
        lightest_gray=0.2,
        page_thickness=1 / 444,
        added_to_spine=0.06,
        spine_text_from=81,
        spine_clearance=0.125,
    ),
}


def objections(printer: Printer, theme: Theme, pages: int) -> Iterator[str]:
    """What to change before this printer takes an interior of so many pages."""
    layout = theme.layout
    if pages < printer.pages.start:
        yield f"it needs {printer.pages.start} pages; set page.least_pages to that"
    if pages >= printer.pages.stop:
        yield f"it takes {printer.pages[-1]} pages, not {pages} or more; print fewer puzzles"
    if not layout.page.mirrored:
        yield "a bound book has left and right pages; set page.mirrored to true"
    if layout.page.links:
        yield "links and bookmarks are refused; set page.links to false"
    if layout.type.tiny < _LEAST_TYPE:
        yield f"raise type.tiny to {_LEAST_TYPE}"
    yield from _narrow_margins(printer, theme, pages)
    yield from _pale_colors(printer, theme)


def _narrow_margins(printer: Printer, theme: Theme, pages: int) -> Iterator[str]:
    margins = theme.layout.margins
    inside = INCH * max(width for least, width in printer.inside.items() if pages >= least)
    outside = INCH * printer.outside
    above, below = running_heads.reach(theme)
    demands = [  # each margin, its least width in points, and why
        ("inside", inside - margins.gutter_for(pages), f"for {pages} pages"),
        ("outside", outside, "to clear the trim"),
        ("top", outside + above, "to keep the running head clear of the trim"),
        ("bottom", outside + below, "to keep the page number clear of the trim"),
    ]
    for name, least, why in demands:
        if getattr(margins, name) < least - _TOLERANCE:
            yield f"raise margins.{name} to {least / INCH + _ROUND_UP:.3f}in, {why}"


def _pale_colors(printer: Printer, theme: Theme) -> Iterator[str]:
    """White is no ink at all, and so is never too pale."""
    level = int(255 * (1 - printer.lightest_gray))
    palest = f"#{level:02x}{level:02x}{level:02x}"
    for name, color in theme.layout.colors:
        darkness = round(1 - lightness(color), 3)
        if 0 < darkness < printer.lightest_gray:
            yield f'colors.{name} is too pale to print; darken it to "{palest}"'
