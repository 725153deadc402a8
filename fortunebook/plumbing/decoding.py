"""Turns bytes into text, however an editor or a spreadsheet saved them."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE, BOM_UTF32_BE, BOM_UTF32_LE

from fortunebook.errors import InputError
from fortunebook.plumbing import forks, notices

# For a file with no byte order mark, in this order. Latin-1 takes any bytes, even the five that
# Windows-1252 leaves undefined, so Beautiful Soup never asks whichever guesser is installed.
_ENCODINGS = ["utf-8", "windows-1252", "latin-1"]
_ONLY_A_MARK = {BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE, BOM_UTF32_LE, BOM_UTF32_BE}


def decode(data: bytes, name: str) -> str:
    """The text that these bytes hold. `name` says in messages where they came from."""
    text, encoding = _text_and_encoding(data)
    if "\0" in text or text.startswith("%PDF"):
        raise InputError(
            f"{name} is not a text file, or is UTF-16 with no byte order mark. "
            "Give plain text, CSV, JSON or YAML, saved as UTF-8."
        )
    if text.startswith(r"{\rtf"):
        raise InputError(f"{name} is rich text (RTF). Save it as plain text.")
    if not encoding.startswith("utf"):
        # Other code pages, such as the Cyrillic one, pass for these. Only a person can tell.
        notices.warn(
            f"{name} is not Unicode, so it was read as {encoding.title()}. "
            "If letters come out wrong, save it as UTF-8."
        )
    return text


def _text_and_encoding(data: bytes) -> tuple[str, str]:
    if data in _ONLY_A_MARK:  # Beautiful Soup takes an empty text for a failure
        return "", "utf-8"
    if data.isascii():  # importing it would add nearly half to the time that `solve` takes
        return data.decode(), "utf-8"
    with forks.LOCK:  # codecs are imported as they are tried
        reading = forks.late_import("bs4").UnicodeDammit(data, user_encodings=_ENCODINGS)
    return reading.unicode_markup, reading.original_encoding
