"""A language for tests: each message of the template, with Cyrillic letters for its Latin ones.

Whatever is printed in Latin letters under it did not come from the catalog.
"""

import functools
import io
import re
import string

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.support import Translations

from fortunebook.language import Language, catalogs, template

_LOWER = "абсдефгчіјклмнорэпѕтивьхуз"
_LETTERS = str.maketrans(string.ascii_letters, _LOWER + _LOWER.upper())


def respelt(text):
    """Parts and tags stay as they are."""
    pieces = re.split(r"(\{\w+\})", text)
    return "".join(
        piece if at % 2 else piece.translate(_LETTERS) for at, piece in enumerate(pieces)
    )


def language_of(translations, locale):
    """From pairs of a message of Babel's and its translation."""
    catalog = Catalog(locale="en")  # for its two plural forms
    for message, translation in translations:
        catalog.add(message.id, translation, context=message.context)
    compiled = io.BytesIO()
    write_mo(compiled, catalog)
    compiled.seek(0)
    return Language(Translations(compiled), locale)


@functools.cache
def pseudo_text():
    """As a .po file has it."""
    catalog = Catalog(locale="ru")
    catalog.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    for each in template.saved():
        if each.id:
            respelling = tuple(map(respelt, each.id)) if each.pluralizable else respelt(each.id)
            catalog.add(each.id, respelling, context=each.context)
    return template.written(catalog)


def pseudo_setting():
    """For the `language` of an edition, as a saved book holds it."""
    return {"file": "pseudo.po", "text": pseudo_text()}


def pseudo_language():
    return catalogs.load(pseudo_setting())
