"""Suggests --language, where a text that cannot be read has the cards or places of another."""

import contextlib
import re
from collections.abc import Iterator

from fortunebook.english import listed
from fortunebook.errors import InputError
from fortunebook.language import BUILT_IN, speaking, spoken
from fortunebook.plumbing import forks

_LOOKED_AT = 1_500  # characters
_WORD_OR_LABEL = re.compile(r"[A-Za-z](?:[a-z]+|\d+)")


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
    """The languages in which most of it is known, unless as much is in the one being spoken."""
    known = {spoken().code: _known_in(text)}
    for code in BUILT_IN:
        if code not in known:
            with speaking(forks.late_import("fortunebook.language.catalogs").load(code)):
                known[code] = _known_in(text)
    best = [code for code, tokens in known.items() if tokens == max(known.values())]
    return [] if spoken().code in best else best


def _known_in(text: str) -> int:
    """How many places, verbs and minors it has, but for minors that may be words or labels."""
    with forks.LOCK:  # `solve` needs none of this for an ID
        from fortunebook.reading.labels import PLACE_WORDS
        from fortunebook.reading.moves.move_words import VERBS
        from fortunebook.reading.tokens import Kind, line_of, tidy

    tokens = line_of(0, tidy(text)).tokens
    minors = [each for each in tokens if each.kind == Kind.MINOR]
    sure = [each for each in minors if not _WORD_OR_LABEL.fullmatch(each.text)]
    return len(sure) + sum(each.word in (*PLACE_WORDS, *VERBS) for each in tokens)
