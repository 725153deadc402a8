"""Turns bytes into text, however an editor or a spreadsheet saved them."""

import math
from typing import TYPE_CHECKING

from fortunebook.errors import InputError
from fortunebook.plumbing import forks, notices

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# Text with a null byte in it has wide characters. "utf_16" and "utf_32" need a byte order mark.
_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]
# Latin-1 is for a file that has one of the five bytes which Windows-1252 leaves undefined.
_OTHERS = ["ascii", "utf_8", "utf_16", "cp1252", "latin_1"]
_NOT_UNICODE = {"cp1252": "Windows-1252", "latin_1": "Latin-1"}


def decode(data: bytes, name: str) -> str:
    """The text that these bytes hold. `name` says in messages where they came from."""
    with forks.LOCK:  # the library imports more as it goes
        from charset_normalizer import from_bytes

        readings = from_bytes(
            data,
            cp_isolation=_WIDE if b"\0" in data else _OTHERS,
            threshold=math.inf,  # judged as prose, a list of cards is too messy to be text
            preemptive_behaviour=False,  # a comment that names an encoding decides nothing
        )
    reading = max(readings, key=_likelihood, default=None)
    if reading is None or "\0" in str(reading) or data.startswith(b"%PDF"):
        raise InputError(f"{name} is not a text file. Give plain text, CSV, JSON or YAML.")
    if data.startswith(rb"{\rtf"):
        raise InputError(f"{name} is rich text (RTF). Save it as plain text.")
    if reading.encoding in _NOT_UNICODE:
        # Other code pages, such as the Cyrillic one, pass for these. Only a person can tell.
        notices.warn(
            f"{name} is not Unicode, so it was read as {_NOT_UNICODE[reading.encoding]}. "
            "If letters come out wrong, save it as UTF-8."
        )
    return str(reading)


def _likelihood(reading: "CharsetMatch") -> tuple[int, bool, bool]:
    """Ranks, places and keys are in ASCII, so the reading with the most of it is the right one.

    Among equals, UTF-8 comes first and then Windows-1252. The library's own ranking is made for
    prose: it takes "6♠" in UTF-8 for "6â™ " in Windows-1252.
    """
    ascii_characters = len(str(reading).encode("ascii", "ignore"))
    return ascii_characters, reading.encoding == "utf_8", reading.encoding == "cp1252"
