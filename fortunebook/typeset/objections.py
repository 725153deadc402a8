"""Holds the inside of a book to what its printer asks, and finds the settings that would do."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from fortunebook.book.printers import LEAST_TYPE, Printer, Trim
from fortunebook.plumbing.colors import lightness
from fortunebook.typeset.engine.boxes import TOLERANCE
from fortunebook.typeset.engine.layout import INCH, Layout, Settings
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import running_heads

_OVERHANG = 1  # points: half of a line's width, or the tail of an italic letter


class Thickness(NamedTuple):
    """What is known of a book's number of pages."""

    least: int
    most: int


class Objection(NamedTuple):
    why: str
    settings: Settings  # that mend it. No setting mends a book that has too many pages
    is_sure: bool = True  # or else it holds only for some of the page counts that the book may have


def trim_of(layout: Layout) -> Trim:
    return Trim(layout.page.width / INCH, layout.page.height / INCH)


def objections(printer: Printer, theme: Theme, pages: Thickness) -> Iterator[Objection]:
    layout = theme.layout
    yield from _trim(printer, layout)
    yield from _too_few_pages(printer, layout, pages)
    yield from _too_many_pages(printer, layout, pages)
    if not layout.page.mirrored:
        yield Objection("a bound book has left and right pages", {"page.mirrored": "true"})
    if layout.page.links:
        yield Objection("links and bookmarks are refused", {"page.links": "false"})
    if layout.type.tiny < LEAST_TYPE:
        yield Objection(f"no type may be under {LEAST_TYPE} pt", {"type.tiny": str(LEAST_TYPE)})
    yield from _inside_margin(printer, layout, pages)
    yield from _other_margins(printer, theme)
    yield from _pale_colors(printer, layout)


def _trim(printer: Printer, layout: Layout) -> Iterator[Objection]:
    wanted = trim_of(layout)
    nearest = printer.nearest_trim(wanted)
    if not nearest.is_about(wanted):
        settings = {"page.width": f"{nearest.width:g}in", "page.height": f"{nearest.height:g}in"}
        yield Objection(f"it has no trim of {wanted}, and its nearest is {nearest}", settings)


def _too_few_pages(printer: Printer, layout: Layout, pages: Thickness) -> Iterator[Objection]:
    needed = printer.least_pages
    if max(pages.least, layout.page.least_pages) >= needed:
        return
    is_sure = pages.most < needed
    this_book = "has" if is_sure else "may have"
    why = f"it needs at least {needed} pages, and this book {this_book} fewer"
    yield Objection(why, {"page.least_pages": str(needed)}, is_sure)


def _too_many_pages(printer: Printer, layout: Layout, pages: Thickness) -> Iterator[Objection]:
    trim = printer.nearest_trim(trim_of(layout))
    limit = printer.most_pages_at(trim)
    if pages.most <= limit:
        return
    if pages.least == pages.most:
        this_book = f"has {pages.least:,}"
    elif pages.least > limit:
        this_book = f"would have {pages.least:,} or more"
    else:
        this_book = "may have more"
    why = f"it takes at most {limit} pages at {trim}, and this book {this_book}"
    yield Objection(why, {}, is_sure=pages.least > limit)


def _inside_margin(printer: Printer, layout: Layout, pages: Thickness) -> Iterator[Objection]:
    """The cure holds for any thickness, since a wider margin can make the book thicker."""
    margins = layout.margins

    def needed_gutter(count: int) -> float:
        return INCH * printer.inside_margin(count) - margins.inside

    counts = range(pages.least, pages.most + 1)
    too_narrow = [n for n in counts if margins.gutter_for(n) < needed_gutter(n) - TOLERANCE]
    if not too_narrow:
        return
    steps = []
    widest = 0.0
    for count in sorted({*printer.inside, *margins.gutter}):
        width = max(margins.gutter_for(count), needed_gutter(max(count, 1)))
        if width > widest + TOLERANCE:
            steps.append(f"{count}: {_as_a_margin(width)}")
            widest = width
    margin = printer.inside_margin(too_narrow[0])
    first = min(count for count, width in printer.inside.items() if width == margin)
    book = "any book" if first == 1 else f"a book of {first} pages or more"
    yield Objection(
        f"{book} needs an inside margin of {margin:g} in",
        {"margins.gutter": "{" + ", ".join(steps) + "}"},
        is_sure=len(too_narrow) == len(counts),
    )


def _other_margins(printer: Printer, theme: Theme) -> Iterator[Objection]:
    """They allow for the running heads as they will be once no type is too small."""
    layout = theme.layout
    sizes = layout.type.model_copy(update={"tiny": max(layout.type.tiny, LEAST_TYPE)})
    readable = Theme(layout.model_copy(update={"type": sizes}), theme.game, theme.french)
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
