"""Reads the text of a .po file, and refuses what Babel would misread."""

import functools
import gettext
import io
import re
import unicodedata

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po

from fortunebook.errors import InputError

# Babel drops the first and the last character of a text, whether or not they are quotes.
_LINE = re.compile(r'(#.*)?|((msgctxt|msgid|msgid_plural|msgstr(\[\d\])?) )?"([^"\\]|\\.)*"')
_AFTER_A_KEYWORD = re.compile(r'^(msg\S+?)\s*(?=")')
_SPACES = re.compile(r"[ \t\r\n]+")  # but for those that do not break
_HIGHEST_COUNT = 200  # on which a rule for plurals is tried


@functools.lru_cache(maxsize=8)
def parsed(text: str, name: str) -> Catalog:
    """With accents composed, and each text on one line. It is shared, so change nothing in it."""
    composed = io.StringIO(unicodedata.normalize("NFC", text), newline=None)
    lines = [_AFTER_A_KEYWORD.sub(r"\1 ", line.strip()) for line in composed]
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line):
            raise InputError(
                f"{name}, line {number}: {line!r:.60} is no line of a .po file. Put each text "
                'between straight quotes, as in msgstr "Hints", and write \\" for one inside it.'
            )
    try:
        catalog = read_po(lines, abort_invalid=True, ignore_obsolete=True)
    except PoFileError as error:
        raise InputError(f"{name} cannot be read: {error}. Correct that message.") from None
    except (ValueError, LookupError) as error:
        raise InputError(f"{name} cannot be read: {error}. Correct its header.") from None
    if len(catalog) == 0:
        raise InputError(f"{name} has no messages. To start a file, see `fortunebook languages`.")
    catalog.charset = "utf-8"  # it has been decoded already
    if catalog.locale_identifier:
        locale_named(catalog.locale_identifier, f"{name}: its Language")
    _require_a_rule_for_plurals(catalog, name)
    _refuse_repeats(catalog, lines, name)
    for message in list(catalog)[1:]:  # after the header
        if isinstance(message.string, str):
            message.string = _on_one_line(message.string)
        else:
            message.string = tuple(map(_on_one_line, message.string or ()))
    return catalog


def _on_one_line(text: str) -> str:
    return _SPACES.sub(" ", text).strip(" ")


def locale_named(code: str, what: str) -> Locale:
    try:
        return Locale.parse(code.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise InputError(f"{what} {code!r:.40} is unknown. Give a code, as es or pt_BR.") from None


def _require_a_rule_for_plurals(catalog: Catalog, name: str) -> None:
    try:
        form_for = gettext.c2py(catalog.plural_expr)
        is_sound = all(0 <= form_for(n) < catalog.num_plurals for n in range(_HIGHEST_COUNT))
    except (ValueError, ZeroDivisionError):
        is_sound = False
    if not is_sound:
        raise InputError(
            f"{name}: its Plural-Forms do not give one of {catalog.num_plurals} forms for every "
            "number. Correct that line of the header, or take it out."
        )


def _refuse_repeats(catalog: Catalog, lines: list[str], name: str) -> None:
    """Of two translations of one message, Babel keeps the first."""
    kept = {message.lineno for message in catalog}
    starts = [number for number, line in enumerate(lines, 1) if line.startswith("msgid ")]
    for number in starts:
        is_the_header = lines[number - 1] == 'msgid ""' and lines[number].startswith("msgstr")
        if number not in kept and not is_the_header:
            raise InputError(f"{name}, line {number}: this message stands twice. Take one out.")
