"""What to change when a book cannot be printed as asked. Each cure is tried before it is named."""

import bisect
import contextlib
import math
import re
from collections.abc import Iterator
from dataclasses import replace

from fortunebook.book.model import Book
from fortunebook.english import listed
from fortunebook.errors import InputError, listing
from fortunebook.typeset import thickness
from fortunebook.typeset.edition import Edition, NoRoom, Objected
from fortunebook.typeset.engine import layout as layouts
from fortunebook.typeset.engine.layout import INCH, Layout, Settings
from fortunebook.typeset.objections import Thickness, trim_of

# The publisher's words that cannot run on to another page, and where each stands.
_TEXTS = {
    "title": "the title page or the cover",
    "author": "the title page or the cover",
    "subtitle": "the title page or the cover",
    "copyright": "its page",
    "dedication": "its page",
    "blurb": "the back of the cover",
}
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


def works(
    edition: Edition, book: Book, pages: Thickness | None = None, strict: bool = False
) -> bool:
    try:
        edition.check(book, pages, strict)
    except InputError:
        return False
    return True


def _has_room(edition: Edition, book: Book, pages: int) -> bool:
    try:
        edition.check_room(book, pages)
    except InputError:
        return False
    return True


def _built_in_layouts(edition: Edition) -> list[str]:
    """The others that might serve this edition, the nearest in size first."""
    names = edition.printer.layouts if edition.printer else layouts.built_in()
    own = layouts.load(edition.layout).page

    def distance(name: str) -> float:
        page = layouts.load(name).page
        return abs(page.width - own.width) + abs(page.height - own.height)

    return sorted((name for name in names if name != edition.layout), key=distance)


def _with_a_built_in_layout(edition: Edition, book: Book, pages: Thickness | None) -> list[str]:
    """The cure, if any. It names the cover, since `render --layout` sets a recipe's aside."""
    cover = f" with --cover {edition.cover}" if edition.cover else ""
    for name in _built_in_layouts(edition):
        if works(replace(edition, layout=name), book, pages):
            return [f"use --layout {name}{cover}"]
    return []


def _with_settings(edition: Edition, settings: Settings) -> Edition:
    return replace(edition, layout=layouts.changed(layouts.load(edition.layout), settings))


def _in_words(settings: Settings) -> str:
    return "set " + listed(f"{key} to {value}" for key, value in settings.items())


def _where_to_set(edition: Edition) -> str:
    if not isinstance(edition.layout, str):
        return "in the layout's file, given with --layout"
    if _is_built_in(edition):
        return f"in a file for --layout that says `extends: {edition.layout}`"
    return f"in {edition.layout}"


def _is_built_in(edition: Edition) -> bool:
    return isinstance(edition.layout, str) and edition.layout.lower() in layouts.built_in()


# A printer's objections


def _on_objections(error: Objected, edition: Edition, book: Book, pages: Thickness | None) -> str:
    settings = {key: value for fault in error.faults for key, value in fault.settings.items()}
    mended = _with_settings(edition, settings)
    can_be_mended = _has_room(mended, book, error.pages.least)
    is_too_thick = any(fault.is_sure and not fault.settings for fault in error.faults)

    faults = []
    for fault in error.faults:
        if fault.settings and can_be_mended:
            faults.append(f"{fault.why}; {_in_words(fault.settings)}")
        else:
            faults.append(fault.why)
    lines = [listing(error.heading, faults)]
    if settings and can_be_mended:
        lines.append(f"Make the changes {_where_to_set(edition)}.")
    if is_too_thick and can_be_mended:
        count = _how_many_fit(mended, book, error.pages)
        lines.append(f"A book of up to {count} such puzzles would fit.")
    elif cures := _with_a_built_in_layout(edition, book, pages):
        lead = "Or" if can_be_mended else "Mending that would leave no room for the puzzles, so"
        lines.append(f"{lead} {cures[0]}.")
    elif not can_be_mended:
        lines.append("Mending that would leave no room for the book, so use --cover none.")
    return "\n".join(lines)


def _how_many_fit(edition: Edition, book: Book, pages: Thickness) -> int:
    """Within the printer's limit. The pages that a book has anyway do not shrink with it."""
    assert edition.printer
    limit = edition.printer.most_pages_at(trim_of(layouts.load(edition.layout)))
    sections = tuple(replace(each, puzzles=each.puzzles[:1]) for each in book.sections)
    fixed = thickness.exact(edition, replace(book, sections=sections))
    share = (limit - fixed) / max(pages.most - fixed, 1)
    return max(1, math.floor(_TO_SPARE * share * len(book.puzzles)))


# No room


def _on_room(error: NoRoom, edition: Edition, book: Book, pages: Thickness | None) -> str:
    most_pages = (pages or thickness.rough(edition, len(book.puzzles))).most
    bare = _with_texts(book, dict.fromkeys(_TEXTS))
    if _has_room(edition, bare, most_pages) and (faults := _long_texts(edition, book, most_pages)):
        return listing(f"The {edition.layout_name} cannot fit this book:", faults)
    cures = _for_more_room(edition, book, pages) or _for_more_room(edition, bare, pages)
    if not cures:
        return f"{error} Give it a larger page."
    return listing(f"{error} Any one of these makes room:", cures)


def _with_texts(book: Book, texts: dict[str, str | None]) -> Book:
    return replace(book, matter=book.matter.model_copy(update=texts))


def _long_texts(edition: Edition, book: Book, pages: int) -> list[str]:
    """The texts are put back one by one, and each that does not fit is cut until it does."""
    kept: dict[str, str | None] = dict.fromkeys(_TEXTS)
    faults = []
    for key, place in _TEXTS.items():
        text = getattr(book.matter, key)
        if not text:
            continue
        beginnings = [None, *(text[: word.end()] for word in re.finditer(r"\S+", text))]

        def overflows(beginning: str | None, key: str = key) -> bool:
            return not _has_room(edition, _with_texts(book, kept | {key: beginning}), pages)

        if not overflows(text):
            kept[key] = text
            continue
        fitting = bisect.bisect_left(beginnings, True, lo=1, key=overflows) - 1
        kept[key] = beginnings[fitting]
        fault = f"the {key} is too long for {place}; shorten it"
        if fitting > 1:
            fault += f" (its first {fitting} words fit)"
        faults.append(fault)
    return faults


def _for_more_room(edition: Edition, book: Book, pages: Thickness | None) -> list[str]:
    cures = []
    for per_page in (2, 1):
        if per_page < edition.per_page and works(replace(edition, per_page=per_page), book, pages):
            cures.append(f"use --per-page {per_page}")
            break
    if edition.cutouts and works(replace(edition, cutouts=False), book, pages):
        cures.append("leave out --cutouts")
    for settings in _ways_back(edition):
        if works(_with_settings(edition, settings), book, pages):
            cures.append(f"{_where_to_set(edition)}, {_in_words(settings)}")
            break
    return cures + _with_a_built_in_layout(edition, book, pages)


def _ways_back(edition: Edition) -> Iterator[Settings]:
    """Changes to a user's layout that bring it nearer to the one it extends, the least first."""
    if _is_built_in(edition):
        return
    own = layouts.load(edition.layout)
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
