"""The language that `--language` names: one that ships, or a user's .po file.

A file in a language that ships rewords it, and needs only the messages that are to change. A file
in any other language adds it. What such a file lacks is named, and printed in English, so that it
still opens once a release has added a message.
"""

import functools
import gettext
import io
import os
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from fortunebook import resources
from fortunebook.errors import InputError, listing
from fortunebook.language import BUILT_IN, ENGLISH, Language, catalog_checks, po_files
from fortunebook.plumbing import files, forks, limits, notices

_MOST_NAMED = 20  # of the messages in one warning


class _Checked(NamedTuple):
    language: Language
    warnings: list[str]


def is_built_in(language: object) -> bool:
    """Whether this names a language that ships, and is not a user's file or its text."""
    return isinstance(language, str) and language.lower() in BUILT_IN


def is_a_users(language: object) -> bool:
    """Whether this setting is a .po file, by its path or as a saved book holds it."""
    return language is not None and not is_built_in(language)


def load(language: Any) -> Language:
    """From a code, a path, or what a saved book holds of a file. None is English."""
    if isinstance(language, os.PathLike):
        language = os.fspath(language)
    if language is None or language == "none":
        return ENGLISH
    if is_built_in(language):
        with forks.LOCK:
            return _shipped(language.lower())
    name, text = _name_and_text(language)
    with forks.LOCK:
        checked = _checked(name, text)
    for warning in checked.warnings:
        notices.warn(warning)
    return checked.language


def portable(language: Any) -> Any:
    """What a saved book keeps of a language: its code, or the name and the text of a file."""
    if not isinstance(language, str) or is_built_in(language):
        return language
    name, text = _name_and_text(language)
    return {"file": Path(name).name, "text": text}


def shipped_file(code: str) -> Path:
    return resources.PACKAGE / "language" / f"{code}.po"


@functools.cache
def shipped_catalog(code: str) -> Catalog:
    """Tests check these, so a run need not. It is shared, so change nothing in it."""
    with shipped_file(code).open("rb") as file:
        return read_po(file)


def _name_and_text(language: Any) -> tuple[str, str]:
    match language:
        case {"file": str(name), "text": str(text)}:
            return f"The saved book's {name}", text
        case str(name) if Path(name).suffix or os.path.isfile(name):
            return name, files.read_text(name, limits.MAX_CATALOG_BYTES)
    raise InputError(
        f"There is no language {language!r:.40}. Choose {', '.join(BUILT_IN)}, or give a .po "
        "file: see `fortunebook languages --help`."
    )


@functools.cache
def _shipped(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    return Language(_compiled(shipped_catalog(code)), code)


@functools.lru_cache(maxsize=8)
def _checked(name: str, text: str) -> _Checked:
    catalog = po_files.parsed(text, name)
    warnings = []
    if catalog.locale is None:
        warnings.append(
            f"{name} names no language, so it is taken to reword the English. In its header, put "
            'a line such as "Language: en\\n".'
        )
    locale = str(catalog.locale or ENGLISH.code)
    if locale == ENGLISH.code:
        locale = ENGLISH.locale
    own = Language(_compiled(catalog), locale)

    forms = catalog_checks.forms_in(catalog)
    if own.code in BUILT_IN:
        own.catalog.add_fallback(_shipped(own.code).catalog)
        if own.code != ENGLISH.code:
            shipped = shipped_catalog(own.code)
            forms |= catalog_checks.forms_in(shipped)
            if lost := catalog_checks.lost_forms(catalog, shipped):
                heading = (
                    f"{name} rewords nouns without their forms, so sentences may lose an article "
                    f"or a preposition. Copy the forms from `fortunebook languages {own.code}`:"
                )
                warnings.append(listing(heading, lost, _MOST_NAMED))
    if faults := catalog_checks.faults(catalog, forms):
        raise InputError(listing(f"{name} cannot be used:", faults))

    if unknown := catalog_checks.unknown(catalog):
        heading = f"{name} has messages that no book prints. Compare each with the template's:"
        warnings.append(listing(heading, unknown, _MOST_NAMED))
    if doubtful := catalog_checks.fuzzy(catalog):
        heading = f"{name} has messages that are left out while they are marked as fuzzy:"
        warnings.append(listing(heading, doubtful, _MOST_NAMED))
    is_from_the_template = catalog.locale is None and catalog_checks.has_blanks(catalog)
    may_be_new = own.code not in BUILT_IN or is_from_the_template
    if may_be_new and (missing := catalog_checks.missing(catalog)):
        heading = f"{name} lacks these messages, which stay in English until you translate them:"
        warnings.append(listing(heading, missing, _MOST_NAMED))
    return _Checked(own, warnings)


def _compiled(catalog: Catalog) -> gettext.GNUTranslations:
    compiled = io.BytesIO()
    write_mo(compiled, catalog)
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
