"""Finds words that overlap, cross the edge of a shape, pass a margin or are set too small."""

from collections import defaultdict
from operator import attrgetter
from typing import NamedTuple

from fortunebook.language import speaking
from fortunebook.typeset.engine.boxes import Rect, Text, Turned, flattened, page_numbers

_SLACK = 0.6  # points
_INK_HEIGHT = 0.66  # of the type's size
_BAND = 24  # points: only what shares one is compared


class _Area(NamedTuple):
    left: float
    right: float
    top: float
    bottom: float
    order: int  # of drawing
    text: str = ""  # a shape has none


def faults_of(edition, book):
    with speaking(edition.spoken):  # references to pages are worded late
        return faults(*edition.pages(book))


def faults(theme, pages):
    """Those of an edition's finished pages, in words."""
    numbers = page_numbers(pages)
    margins = theme.layout.margins
    found = []
    for number, page in enumerate(pages, 1):
        is_left = theme.layout.page.mirrored and number % 2 == 0
        left = margins.outside if is_left else margins.inside + theme.gutter
        own = faults_in(page, numbers, left, left + theme.width, theme.layout.type.tiny)
        found += [f"page {number}: {fault}" for fault in own]
    return found


def faults_in(box, numbers, left, right, least_size):
    found = []
    bands = defaultdict(list)
    for order, (x, y, mark) in enumerate(flattened(box, numbers)):
        if isinstance(mark, Turned):
            found += faults_in(mark.box, numbers, -1e6, 1e6, least_size)
            continue
        if isinstance(mark, Rect) and mark.height > least_size:
            area = _Area(x, x + mark.width, y, y + mark.height, order)
        elif isinstance(mark, Text) and mark.text.strip(" []"):
            style, words = mark.style, mark.text.strip()
            end = x + style.width(mark.text.rstrip())
            top = y - _INK_HEIGHT * style.size
            area = _Area(end - style.width(words), end, top, y, order, words)
            if style.size < least_size - 0.01:
                found.append(f"{words!r} is too small")
            if area.left < left - _SLACK or area.right > right + _SLACK:
                found.append(f"{words!r} passes a margin")
        else:
            continue
        for band in range(int(area.top // _BAND), int(area.bottom // _BAND) + 1):
            bands[band].append(area)
    grounds = {}  # of each text: the last shape that is drawn under it
    for areas in bands.values():
        for one, other in _neighbors(sorted(areas)):
            if one.text and other.text:
                found.append(f"{one.text!r} overlaps {other.text!r}")
            elif one.text or other.text:
                words, shape = (one, other) if one.text else (other, one)
                if shape.order < words.order:
                    grounds[words] = max(shape, grounds.get(words, shape), key=attrgetter("order"))
    for words, shape in grounds.items():
        if max(shape.left - words.left, words.right - shape.right) > _SLACK or (
            max(shape.top - words.top, words.bottom - shape.bottom) > _SLACK
        ):
            found.append(f"{words.text!r} crosses the edge of a shape")
    return list(dict.fromkeys(found))


def _neighbors(areas):
    for at, one in enumerate(areas):
        for other in areas[at + 1 :]:
            if other.left > one.right - _SLACK:
                break
            if min(one.bottom, other.bottom) - max(one.top, other.top) > 1:
                yield one, other
