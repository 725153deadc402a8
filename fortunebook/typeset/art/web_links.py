"""Addresses that a reader of the PDF can click."""

import re
from urllib.parse import quote

from fortunebook.typeset.engine.boxes import Box, Link, Role, Text

_SAFE = re.compile(r"(https?://|mailto:)[^\s/]", re.IGNORECASE)
_MARKS_OF_AN_ADDRESS = "%/:?#[]@!$&'()*+,;="
_ASCENT = 0.85  # of the type's size; the rest is below the baseline


class WebLink(Link):
    """Its `anchor` is an address on the web or for mail, in ASCII."""


def clickable(text: Text, address: str) -> Text | Box:
    """A piece of a word. Any other kind of address might open a file or run a script."""
    if not _SAFE.match(address):
        return text
    size = text.style.size
    link = WebLink(text.width, size, quote(address, safe=_MARKS_OF_AN_ADDRESS))
    return Box(text.width, 0, role=Role.LINK).put(0, 0, text).put(0, -_ASCENT * size, link)


def linked(box: Box, address: str) -> Box:
    """The address is one of our own, in ASCII."""
    return box.cast(Role.LINK).put(0, 0, WebLink(box.width, box.height, address))
