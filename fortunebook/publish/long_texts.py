"""Finds which of the publisher's texts have no room, and how much of each would."""

import bisect
import re
from collections.abc import Mapping
from dataclasses import replace

from fortunebook.book.front_matter import Matter
from fortunebook.book.model import Book
from fortunebook.typeset.edition import Edition

# What cannot run on to another page. Where two share a page, the later one has to give.
_FAULTS = {
    "title": "the title is too long for the title page or the cover",
    "author": "the author's name is too long for the title page or the cover",
    "subtitle": "the subtitle is too long for the title page or the cover",
    "tagline": "the tagline is too long for the title page or the cover",
    "copyright": "the copyright notice is too long for its page",
    "dedication": "the dedication is too long for its page",
    "blurb": "the blurb is too long for the back of the cover",
    "introduction": "the introduction has a heading that is too long for a page",
    "afterword": "the afterword has a heading that is too long for a page",
}


def without_texts(book: Book) -> Book:
    return _with_texts(book, dict.fromkeys(_FAULTS))


def _with_texts(book: Book, texts: Mapping[str, str | None]) -> Book:
    matter = {key: text for key, text in texts.items() if key in Matter.model_fields}
    design = {key: text for key, text in texts.items() if key not in matter}
    return replace(
        book,
        matter=book.matter.model_copy(update=matter),
        design=book.design.model_copy(update=design),
    )


def faults(edition: Edition, book: Book, pages: int) -> list[str]:
    """The texts are put back one by one, and each that does not fit is cut until it does.

    None is to blame if the book has no room even without them.
    """
    kept = without_texts(book)
    if not edition.has_room(kept, pages):
        return []
    found = []
    for key, fault in _FAULTS.items():
        text = getattr(book.matter if key in Matter.model_fields else book.design, key)
        if not text:
            continue
        fitting = _beginning_that_fits(edition, kept, key, text, pages)
        kept = _with_texts(kept, {key: fitting})
        if fitting != text:
            count = len(fitting.split())
            how_far = f" (its first {count} words fit)" if count > 1 else ""
            found.append(f"{fault}; shorten it{how_far}")
    return found


def _beginning_that_fits(edition: Edition, book: Book, key: str, text: str, pages: int) -> str:
    def overflows(length: int) -> bool:
        return not edition.has_room(_with_texts(book, {key: text[:length]}), pages)

    if not overflows(len(text)):
        return text
    word_ends = [word.end() for word in re.finditer(r"\S+", text)]
    count = bisect.bisect_left(word_ends, True, key=overflows)
    return text[: word_ends[count - 1]] if count else ""
