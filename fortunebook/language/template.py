"""Extracts every message of the package into the template that a translation starts from.

After changing a message, run `python -m fortunebook.language.template`.
"""

import io
from typing import Any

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
_HEADER = b"""\
# The words of a fortunebook book. See docs/maintaining/words.md.
#
# Keep the parts in braces, in any order. {Place} is {place} with a capital. {7C} is a card, {C} a
# suit, *this* bold and _this_ italic. A message that fills a part may list forms after its plain
# wording, "die Zelle | to: in die Zelle", and another message asks for one with {place:to}.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

"""


def extracted() -> Catalog:
    catalog = Catalog()
    for name in sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py")):
        found = extract_from_file(
            "python", PACKAGE / name, _KEYWORDS, ["Translators:"], strip_comment_tags=True
        )
        for _, text, comments, context in found:
            catalog.add(text, locations=[(name, 0)], auto_comments=comments, context=context)
    for each in catalog:
        each.flags.clear()  # a part with a form is no format of Python's
    return catalog


def contents() -> bytes:
    """With no date and no line numbers, so that it changes only when a message does."""
    written = io.BytesIO()
    write_po(written, extracted(), width=100, omit_header=True, include_lineno=False)
    return _HEADER + written.getvalue()


def saved_messages() -> list[str]:
    """Those in the template that have no plural."""
    with TEMPLATE.open("rb") as file:
        return [each.id for each in read_po(file) if each.id and isinstance(each.id, str)]


if __name__ == "__main__":
    TEMPLATE.write_bytes(contents())
