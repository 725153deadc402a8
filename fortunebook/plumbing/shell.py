"""Words of a command line that a person has to read and type."""

import os
import re
import shlex
from pathlib import Path


def quoted(text: str) -> str:
    """A text as one word for a shell.

    With an apostrophe it reads better in double quotes, but a shell replaces a "!" even in those.
    """
    if "'" not in text or "!" in text:
        return shlex.quote(text)
    return '"' + re.sub(r'(["$`\\])', r"\\\1", text) + '"'


def file_name(path: Path | str) -> str:
    """A path as one word for a shell. It passes for no option, and any terminal can show it."""
    name = os.fspath(path)
    if name.startswith("-"):
        name = os.path.join(os.curdir, name)
    if name.isprintable():
        return quoted(name)
    return "$'" + "".join(map(_escaped, os.fsencode(name))) + "'"


def _escaped(byte: int) -> str:
    """For the quotes $'...', in which a byte may be given by its number."""
    character = chr(byte)
    if character.isascii() and (character.isalnum() or character in "./-_ "):
        return character
    return f"\\{byte:03o}"


def is_plain(text: str) -> bool:
    """Whether one pair of quotes will do, and no space could be miscounted."""
    has_single_spaces = text == " ".join(text.split())
    needs_escapes = "'" in text and re.search(r'["$`\\!]', text) is not None
    return has_single_spaces and not needs_escapes
