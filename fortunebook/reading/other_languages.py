"""Suggests --language, where a text that cannot be read has the cards or places of another."""

import contextlib
from collections.abc import Iterator

from fortunebook.english import listed
from fortunebook.errors import InputError
from fortunebook.language import BUILT_IN, ENGLISH, speaking, spoken
from fortunebook.plumbing import forks

_LOOKED_AT = 4_000  # characters
_PLACES_AND_VERBS = ("cell", "center", "stock", "waste", "foundations", "bank", "turn")


@contextlib.contextmanager
def suggesting_a_language(text: str) -> Iterator[None]:
    """Adds to any InputError about this text."""
    try:
        yield
    except InputError as error:
        if codes := _best_fits(text[:_LOOKED_AT]):
            options = listed([f"--language {code}" for code in codes], "or")
            raise InputError(
                f"{error}\nIf it is from a book in another language, add {options}."
            ) from None
        raise


def _best_fits(text: str) -> list[str]:
    """The languages that know the most of its unknown words, if any does."""
    with forks.LOCK:  # `solve` needs none of this for an ID
        from fortunebook.reading.labels import LABEL_WORDS
        from fortunebook.reading.tokens import Kind, line_of, tidy

    tokens = line_of(0, tidy(text)).tokens
    unknown = {each.text for each in tokens if each.kind == Kind.WORD and not each.english}
    unknown = {word for word in unknown if word.lower() not in LABEL_WORDS}
    known = {}
    for code in BUILT_IN if unknown else ():
        if code not in (ENGLISH.code, spoken().code):
            with speaking(forks.late_import("fortunebook.language.catalogs").load(code)):
                read = [line_of(0, word).tokens[0] for word in unknown]
            cards = [each for each in read if each.kind == Kind.MINOR and each.text.isupper()]
            known[code] = len(cards) + sum(each.english in _PLACES_AND_VERBS for each in read)
    return [code for code, words in known.items() if words == max(known.values()) > 0]
