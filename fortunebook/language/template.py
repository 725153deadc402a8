"""Extracts every message of the package into the template that a translation starts from.

After changing a message, run `python -m fortunebook.language.template`. That also brings the
catalogs that ship into its order, and shows in them what is left to translate.
"""

import functools
import io
from typing import Any

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from fortunebook.resources import PACKAGE

TEMPLATE = PACKAGE / "language" / "fortunebook.pot"

# The functions that take a message, each with the places of its context and its texts.
_KEYWORDS: dict[str, Any] = {
    "message": None,
    "say": None,
    "say_in": ((1, "c"), 2),
    "say_plural": (1, 2),
}
_ADVICE = """\
# The words of a fortunebook book. See docs/languages.md.
#
# Keep the parts in braces, in any order. {Place} is {place} with a capital. {7C} is a card, {C} a
# suit, and *this* bold. A message that fills a part may list forms after its plain wording,
# "die Zelle | to: in die Zelle", and another message asks for one with {place:to}.
"""


def extracted() -> Catalog:
    catalog = Catalog()
    for name in sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py")):
        found = extract_from_file(
            "python", PACKAGE / name, _KEYWORDS, ["Translators:"], strip_comment_tags=True
        )
        for _, text, comments, context in found:
            catalog.add(text, locations=[(name, 0)], auto_comments=comments, context=context)
    return catalog


def contents() -> bytes:
    return written(extracted()).encode()


@functools.cache
def saved() -> Catalog:
    with TEMPLATE.open("rb") as file:
        return read_po(file)


def saved_messages() -> list[str]:
    """Those in the template that have no plural."""
    return [each.id for each in saved() if each.id and isinstance(each.id, str)]


def for_a_translator(locale: Locale) -> str:
    """The template, with a language's header, and room for each of its plurals."""
    catalog = Catalog(locale=locale)
    catalog.update(saved(), no_fuzzy_matching=True)
    return written(catalog)


def written(catalog: Catalog) -> str:
    """With no date and no line numbers, so that it changes only when a message does."""
    headers = ["Content-Type: text/plain; charset=utf-8"]
    if catalog.locale:
        headers += [f"Language: {catalog.locale}", f"Plural-Forms: {catalog.plural_forms}"]
    header = "".join(f'"{each}\\n"\n' for each in headers)
    for each in catalog:
        each.flags &= {"fuzzy"}  # a part with a form is no format of Python's
    messages = io.BytesIO()
    write_po(messages, catalog, width=100, omit_header=True, include_lineno=False)
    return f'{_ADVICE}msgid ""\nmsgstr ""\n{header}\n{messages.getvalue().decode().rstrip()}\n'


def _update_the_shipped_catalogs() -> None:
    """A new message is added with no translation. That of a reworded one is marked as fuzzy."""
    for path in sorted(TEMPLATE.parent.glob("*.po")):
        with path.open("rb") as file:
            catalog = read_po(file)
        catalog.update(extracted())
        catalog.obsolete.clear()
        path.write_bytes(written(catalog).encode())


if __name__ == "__main__":
    TEMPLATE.write_bytes(contents())
    _update_the_shipped_catalogs()
