"""What leads from a puzzle to its page on the web: a code to scan, and an address to type.

Where the book has no site, each is an empty box.
"""

import re
from collections.abc import Callable, Iterator, Sequence

from fortunebook.book import site_url
from fortunebook.book.addresses import address
from fortunebook.book.model import Puzzle
from fortunebook.language import say
from fortunebook.typeset.art import qr_codes, web_links
from fortunebook.typeset.engine.boxes import Box, Role, Style, Text, beside, stack
from fortunebook.typeset.engine.text import lines, word
from fortunebook.typeset.engine.theme import Theme

_COLUMN = 8  # ems across
_BESIDE_A_COLUMN = 0.3  # ems
_BREAKS = ("(?<=/)", "(?<=[-.])", "")  # after a slash if that will do, or a mark, or anywhere


def to_scan(theme: Theme, puzzle: Puzzle, scale: float = 1) -> Box:
    if not theme.site_url:
        return Box(0, 0)
    url = f"{site_url.parse(theme.site_url).whole}{address(puzzle)}/"
    return qr_codes.at_a_right_margin(url, say("A QR code that leads to {url}", url=url), scale)


def on_the_right(theme: Theme, make: Callable[[Theme], Box], code: Box) -> Box:
    """A code at the lower right of what is made in the width that it leaves."""
    narrow = theme.within(theme.width - code.width)
    return beside([stack([make(narrow)], narrow.width), code], align=1)


def to_type(theme: Theme, puzzle: Puzzle, size: str) -> Box:
    """On as many lines as it needs. It is in ASCII if the font lacks one of its own letters."""
    if not theme.site_url:
        return Box(0, 0)
    site = site_url.parse(theme.site_url)
    style = theme.style("label", size)
    base = site.to_type if style.font.has(site.to_type) else site.to_type_in_ascii
    folder = f"{address(puzzle)}/"
    words = [word(Text(line, style)) for line in _broken(base + folder, style, theme.width)]
    box = stack([lines(theme, [each], style)[0] for each in words], align=1)
    return web_links.linked(box, site.whole + folder).cast(Role.PARAGRAPH)


def over_its_address(theme: Theme, puzzle: Puzzle) -> Box:
    """A code, and its address in a narrow column."""
    em = theme.layout.type.tiny
    column = theme.within(_COLUMN * em)
    both = stack([to_scan(theme, puzzle), to_type(column, puzzle, "tiny")], align=1)
    return beside([_BESIDE_A_COLUMN * em, both])


def _broken(text: str, style: Style, width: float) -> list[str]:
    """No hyphen is added."""
    found = [""]
    for piece in _pieces(text, style, width, _BREAKS):
        if style.width(found[-1] + piece) > width:
            found.append("")
        found[-1] += piece
    return found


def _pieces(text: str, style: Style, width: float, breaks: Sequence[str]) -> Iterator[str]:
    if style.width(text) <= width or not breaks:
        yield text
        return
    for part in re.split(breaks[0], text):
        yield from _pieces(part, style, width, breaks[1:])
