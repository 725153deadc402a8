"""What leads from a puzzle to its page on the web: a code to scan, and an address to type.

Where the book has no site, each is an empty box.
"""

import re

from fortunebook.book import site_url
from fortunebook.book.addresses import address
from fortunebook.book.model import Puzzle
from fortunebook.language import say
from fortunebook.typeset.art import qr_codes, web_links
from fortunebook.typeset.engine.boxes import Box, Role, Style, Text, beside, stack
from fortunebook.typeset.engine.text import lines, word
from fortunebook.typeset.engine.theme import Theme


def to_scan(theme: Theme, puzzle: Puzzle) -> Box:
    if not theme.site_url:
        return Box(0, 0)
    url = f"{site_url.parse(theme.site_url).whole}{address(puzzle)}/"
    return qr_codes.at_a_right_margin(url, say("A QR code that leads to {url}", url=url))


def after(narrow: Theme, box: Box, code: Box) -> Box:
    """A box that was set in the room that a code leaves, and the code at its lower right."""
    return beside([stack([box], narrow.width), code], align=1)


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


def _broken(text: str, style: Style, width: float) -> list[str]:
    """After a slash or, in a part that is too long for a line, anywhere. No hyphen is added."""
    found = [""]
    for part in re.findall("[^/]*/+", text):
        for piece in [part] if style.width(part) <= width else part:
            if style.width(found[-1] + piece) > width:
                found.append("")
            found[-1] += piece
    return found
