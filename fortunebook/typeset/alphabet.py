"""Holds a layout's fonts to the letters of a translation, before any of it is printed."""

import unicodedata
from collections.abc import Iterator
from typing import Any

from babel.messages import Catalog

from fortunebook.errors import InputError, listing
from fortunebook.language import ENGLISH, catalogs, po_files
from fortunebook.typeset.engine import fonts
from fortunebook.typeset.engine.layout import Layout
from fortunebook.typeset.engine.punctuation import unmarked

# Hints and answers are in these. The others print only what a trial before the search shows.
_ROLES = ("text", "bold", "label", "label_bold")
_MOST_NAMED = 5  # letters


def check(layout: Layout, language: Any) -> None:
    """`language` is the setting: a code, a path, or what a saved book holds of a file."""
    match catalogs.portable(language):
        case {"file": name, "text": text}:
            catalog = po_files.parsed(text, name)
        case str(code) if code.lower() != ENGLISH.code:
            name, catalog = f"--language {code}", catalogs.shipped_catalog(code.lower())
        case _:
            return
    letters = dict.fromkeys(unmarked("".join(_words(catalog))))

    if marks := [each for each in letters if unicodedata.category(each).startswith("M")]:
        heading = f"{name} has marks that cannot be placed on a letter. Use letters that have them:"
        raise InputError(listing(heading, list(map(fonts.describe, marks)), _MOST_NAMED))
    for role in _ROLES:
        font = fonts.load(getattr(layout.fonts, role))
        if lacking := [each for each in letters if not font.has(each)]:
            heading = (
                f"{name} has characters that the font {font.file} lacks. Replace them, or give a "
                f"--layout whose fonts.{role} has them (see `fortunebook layouts letter`):"
            )
            raise InputError(listing(heading, list(map(fonts.describe, lacking)), _MOST_NAMED))


def _words(catalog: Catalog) -> Iterator[str]:
    for message in catalog:
        if message.id and message.string and not message.fuzzy:
            text = " ".join(message.string) if message.pluralizable else str(message.string)
            yield from text.split()
