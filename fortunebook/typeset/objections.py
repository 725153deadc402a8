"""Holds the inside of a book to what its printer asks, and finds the settings that would do."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from fortunebook.book.printers import LEAST_TYPE, Printer, Trim
from fortunebook.english import listed
from fortunebook.plumbing.colors import lightness
from fortunebook.typeset.engine.boxes import TOLERANCE
from fortunebook.typeset.engine.layout import INCH, Layout
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import running_heads

_OVERHANG = 1  # points: half of a line's width, or the tail of an italic letter


class Objection(NamedTuple):
    why: str
    settings: dict[str, str]  # that mend it, if any do, as typed: {"margins.top": "0.75in"}

    def __str__(self) -> str:
        changes = [f"{key} to {value}" for key, value in self.settings.items()]
        return f"{self.why}; set {listed(changes)}" if changes else self.why


def objections(
    printer: Printer, theme: Theme, pages: int, or_more: bool = False
) -> list[Objection]:
    """All that the printer would refuse in a book of so many pages.

    With `or_more`, only what it would refuse in any thicker book too.
    """
    layout = theme.layout
    return [
        *_size(printer, layout, pages, or_more),
        *_form(layout),
        *_inside_margin(printer, layout, pages, or_more),
        *_other_margins(printer, theme),
        *_pale_colors(printer, layout),
    ]


def _form(layout: Layout) -> Iterator[Objection]:
    if not layout.page.mirrored:
        yield Objection("a bound book has left and right pages", {"page.mirrored": "true"})
    if layout.page.links:
        yield Objection("links and bookmarks are refused", {"page.links": "false"})
    if layout.type.tiny < LEAST_TYPE:
        yield Objection(f"no type may be under {LEAST_TYPE} pt", {"type.tiny": str(LEAST_TYPE)})


def _size(printer: Printer, layout: Layout, pages: int, or_more: bool) -> Iterator[Objection]:
    """The trim, and the number of pages."""
    wanted = Trim(layout.page.width / INCH, layout.page.height / INCH)
    trim = printer.nearest_trim(wanted)
    if not trim.is_about(wanted):
        settings = {"page.width": f"{trim.width:g}in", "page.height": f"{trim.height:g}in"}
        yield Objection(f"it has no trim of {wanted}, and its nearest is {trim}", settings)
    most = printer.most_pages_at(trim)
    if pages > most:
        found = f"this book has {pages:,}; try --per-page, --no-openers or --no-answers"
        if or_more:
            found = f"the puzzles alone take {pages:,}; try --per-page"
        why = f"it takes at most {most} pages at {trim}, and {found}, or use fewer puzzles"
        yield Objection(why, {})


def _inside_margin(
    printer: Printer, layout: Layout, pages: int, or_more: bool
) -> Iterator[Objection]:
    """The cure holds for any thickness, since a wider margin can make the book thicker."""
    margins = layout.margins

    def needed_gutter(count: int) -> float:
        return INCH * printer.inside_margin(count) - margins.inside

    counts = [pages]
    if or_more:  # a thicker book may get a gutter that is wide enough
        counts += [count for count in margins.gutter if count > pages]
    if any(margins.gutter_for(count) >= needed_gutter(count) - TOLERANCE for count in counts):
        return
    steps = []
    widest = 0.0
    for count in sorted({*printer.inside, *margins.gutter}):
        width = max(margins.gutter_for(count), needed_gutter(max(count, 1)))
        if width > widest + TOLERANCE:
            steps.append(f"{count}: {_as_a_margin(width)}")
            widest = width
    margin = printer.inside_margin(pages)
    first = min(count for count, width in printer.inside.items() if width == margin)
    book = "any book" if first == 1 else f"a book of {first} pages or more"
    yield Objection(
        f"{book} needs an inside margin of {margin:g} in",
        {"margins.gutter": "{" + ", ".join(steps) + "}"},
    )


def _other_margins(printer: Printer, theme: Theme) -> Iterator[Objection]:
    """They allow for the running heads as they will be once no type is too small."""
    layout = theme.layout
    readable = theme.changed(type={"tiny": max(layout.type.tiny, LEAST_TYPE)})
    above, below = running_heads.reach(readable)
    clear = INCH * printer.outside
    demands = [  # each margin, its least width, and what stands nearest to the edge there
        ("outside", clear, "the text"),
        ("top", clear + above, "the running head"),
        ("bottom", clear + below, "the page number"),
    ]
    for name, least, what in demands:
        if getattr(layout.margins, name) < least - TOLERANCE:
            why = f"{what} must stay {printer.outside:g} in from the edge"
            yield Objection(why, {f"margins.{name}": _as_a_margin(least)})


def _pale_colors(printer: Printer, layout: Layout) -> Iterator[Objection]:
    """White is no ink at all, and so is never too pale."""
    level = int(255 * (1 - printer.lightest_gray))
    palest = f'"#{level:02x}{level:02x}{level:02x}"'
    for name, color in layout.colors:
        darkness = round(1 - lightness(color), 3)
        if 0 < darkness < printer.lightest_gray:
            why = f"{color} is paler than a gray of {printer.lightest_gray:.0%}"
            yield Objection(why, {f"colors.{name}": palest})


def _as_a_margin(least: float) -> str:
    """In inches, rounded up, with room for the ink that stands out of the text area."""
    return f"{math.ceil(100 * (least + _OVERHANG) / INCH) / 100:g}in"
