"""What to change when a book cannot be printed as asked. Each cure is tried before it is named."""

import contextlib
import math
from collections.abc import Iterator
from dataclasses import replace

from fortunebook.book.model import Book
from fortunebook.english import listed
from fortunebook.errors import InputError, listing
from fortunebook.publish import long_texts
from fortunebook.typeset import thickness
from fortunebook.typeset.edition import Edition, NoRoom, Objected
from fortunebook.typeset.engine import layout as layouts
from fortunebook.typeset.engine.layout import INCH, Layout, Settings
from fortunebook.typeset.objections import Objection, Thickness, trim_of

_WAY_BACK = (0.125, 0.25, 0.5, 1)  # shares of the way from a user's layout to the one it extends
_TO_SPARE = 0.97  # other puzzles may have longer answers


@contextlib.contextmanager
def added(edition: Edition, book: Book, pages: Thickness | None = None) -> Iterator[None]:
    """Adds the cure to a refusal. `pages` is given if the book is a dummy."""
    try:
        yield
    except NoRoom as error:
        raise InputError(_on_room(error, edition, book, pages)) from None
    except Objected as error:
        raise InputError(_on_objections(error, edition, book, pages)) from None


def _built_in_layouts(edition: Edition) -> list[str]:
    """The others that might serve this edition, the nearest in size first."""
    names = edition.printer.layouts if edition.printer else layouts.built_in()
    own = edition.loaded_layout().page

    def distance(name: str) -> float:
        page = layouts.load(name).page
        return abs(page.width - own.width) + abs(page.height - own.height)

    return sorted((name for name in names if name != edition.layout), key=distance)


def _with_a_built_in_layout(edition: Edition, book: Book, pages: Thickness | None) -> str | None:
    """The cure, if any. It names the cover, since `render --layout` sets a recipe's aside."""
    cover = f" with --cover {edition.cover}" if edition.cover else ""
    for strict, proviso in ((True, ""), (False, ", if the book is not too thick for that")):
        for name in _built_in_layouts(edition):
            if replace(edition, layout=name).works(book, pages, strict):
                return f"use --layout {name}{cover}{proviso}"
        if pages is None:  # the number of pages was known, so there is no proviso to make
            break
    return None


def _with_settings(edition: Edition, settings: Settings) -> Edition:
    return replace(edition, layout=layouts.changed(edition.loaded_layout(), settings))


def _in_words(settings: Settings) -> str:
    return "set " + listed(f"{key} to {value}" for key, value in settings.items())


def _where_to_set(edition: Edition) -> str:
    if not isinstance(edition.layout, str):
        return "in the layout's file, given with --layout"
    if layouts.is_built_in(edition.layout):
        return f"in a file for --layout that says `extends: {edition.layout}`"
    return f"in {edition.layout}"


# A printer's objections


def _on_objections(error: Objected, edition: Edition, book: Book, pages: Thickness | None) -> str:
    settings = {key: value for fault in error.faults for key, value in fault.settings.items()}
    mended = _with_settings(edition, settings)
    if not mended.has_room(long_texts.without_texts(book), error.pages.most):
        cure = _with_a_built_in_layout(edition, book, pages) or "use --cover none"
        return f"{error}\nMending that could leave no room for the puzzles, so {cure}."

    faults = [_with_its_settings(fault) for fault in error.faults]
    too_long = long_texts.faults(mended, book, error.pages.most)
    lines = [listing(error.heading, faults + too_long)]
    if settings:
        lines.append(f"Change the settings {_where_to_set(edition)}.")
    is_too_thick = any(fault.is_sure and not fault.settings for fault in error.faults)
    if is_too_thick and not too_long:
        count = _how_many_fit(mended, book, error.pages)
        lines.append(f"A book of up to {count} such puzzles would fit.")
    elif other_layout := _with_a_built_in_layout(edition, book, pages):
        lines.append(f"Or {other_layout}.")
    return "\n".join(lines)


def _with_its_settings(fault: Objection) -> str:
    return f"{fault.why}; {_in_words(fault.settings)}" if fault.settings else fault.why


def _how_many_fit(edition: Edition, book: Book, pages: Thickness) -> int:
    """Within the printer's limit. The pages that a book has anyway do not shrink with it."""
    assert edition.printer
    limit = edition.printer.most_pages_at(trim_of(edition.loaded_layout()))
    sections = tuple(replace(each, puzzles=each.puzzles[:1]) for each in book.sections)
    fixed = thickness.exact(edition, replace(book, sections=sections))
    share = (limit - fixed) / max(pages.most - fixed, 1)
    return max(1, math.floor(_TO_SPARE * share * len(book.puzzles)))


# No room


def _on_room(error: NoRoom, edition: Edition, book: Book, pages: Thickness | None) -> str:
    """A text is cut for the widest gutter that the book may get, if the puzzles fit beside that."""
    least, most = pages or thickness.rough(edition, book)
    if faults := long_texts.faults(edition, book, most) or long_texts.faults(edition, book, least):
        return listing(f"The {edition.layout_name} cannot fit this book:", faults)
    for each in (book, long_texts.without_texts(book)):
        if cures := _for_more_room(edition, each, pages):
            return listing(f"{error} Any one of these makes room:", cures)
    return f"{error} No built-in layout has room for it either."


def _for_more_room(edition: Edition, book: Book, pages: Thickness | None) -> list[str]:
    cures = []
    for per_page in (2, 1):
        is_fewer = per_page < edition.puzzles_to_a_page
        if is_fewer and replace(edition, per_page=per_page).works(book, pages):
            cures.append(f"use --per-page {per_page}")
            break
    if edition.cutouts and replace(edition, cutouts=False).works(book, pages):
        cures.append("leave out --cutouts")
    for settings in _ways_back(edition):
        mended = _with_settings(edition, settings)
        if mended.works(book, pages) and (pages is None or mended.has_room(book, pages.most)):
            cures.append(f"{_where_to_set(edition)}, {_in_words(settings)}")
            break
    if other_layout := _with_a_built_in_layout(edition, book, pages):
        cures.append(other_layout)
    return cures


def _ways_back(edition: Edition) -> Iterator[Settings]:
    """Changes to a user's layout that bring it nearer to the one it extends, the least first."""
    if layouts.is_built_in(edition.layout):
        return
    own = edition.loaded_layout()
    base = layouts.load(own.extends or layouts.DEFAULT)
    for share in _WAY_BACK:
        page, margins, sizes = _nearer(own, base, share)
        changes = [each for each in (page, margins, sizes) if each]
        yield from changes
        if len(changes) > 1:
            yield page | margins | sizes


def _nearer(own: Layout, base: Layout, share: float) -> tuple[Settings, Settings, Settings]:
    """A larger page, other margins, and smaller type: each a share of the way to the base's."""

    def moved(group: str, key: str) -> tuple[float, float]:
        old = getattr(getattr(own, group), key)
        return old, old + share * (getattr(getattr(base, group), key) - old)

    page, margins, sizes = {}, {}, {}
    for key in ("width", "height"):
        old, new = moved("page", key)
        if new > old:
            page[f"page.{key}"] = f"{round(new / INCH, 2):g}in"
    for key in ("top", "bottom", "inside", "outside"):
        old, new = moved("margins", key)
        if new != old:
            margins[f"margins.{key}"] = f"{round(new / INCH, 2):g}in"
    for key, value in own.type:
        if isinstance(value, float):
            old, new = moved("type", key)
            if new < old:
                sizes[f"type.{key}"] = f"{round(new, 2):g}"
    return page, margins, sizes
