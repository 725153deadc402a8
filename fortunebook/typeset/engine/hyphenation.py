"""Finds where a word may be divided, by pyphen's dictionary of the book's language."""

import functools
import re
from typing import Any

from fortunebook.language import ENGLISH, Language
from fortunebook.plumbing import forks

_LETTERS = r"[^\W\d_]+"
# With nothing but punctuation around it, and so no part of an address, an ID or an option.
_WORD = re.compile(rf"(?<![^\s(«»„“‚‘’]){_LETTERS}(?:[’-]{_LETTERS})*(?=[.,;:!?…)«»“”‘’]*(?:\s|$))")
_NEVER_DIVIDED = "fortunebook"
# The least letters before a break, and after it
_BY_CHOICE = (3, 4)
_OF_NECESSITY = (2, 2)


def is_hyphenated(language: Language) -> bool:
    """English has short words, and is set ragged without hyphens."""
    return language.code != ENGLISH.code and _name_of_dictionary(language.locale) is not None


@functools.lru_cache(maxsize=8192)
def breaks(text: str, locale: str, is_necessary: bool) -> tuple[int, ...]:
    """The offsets in a text at which a line may end.

    A word with a hyphen of its own is divided only there, unless a break `is_necessary`.
    """
    before, after = _OF_NECESSITY if is_necessary else _BY_CHOICE
    found = []
    for word in _WORD.finditer(text):
        if word[0].isupper():
            continue
        for hyphen in re.finditer(rf"(?<=\w{{{before}}})-(?=\w{{{after}}})", word[0]):
            found.append(word.start() + hyphen.end())
        if "-" in word[0] and not is_necessary:
            continue
        for part in re.finditer(_LETTERS, word[0]):  # an apostrophe parts two words: l’emplacement
            letters = part[0]
            if len(letters) >= before + after and letters[1:].islower():
                start = word.start() + part.start()
                ends = _ends_of_syllables(letters.lower(), locale)
                found += [start + end for end in ends if before <= end <= len(letters) - after]
    return tuple(sorted(found))


def _ends_of_syllables(letters: str, locale: str) -> list[int]:
    """Where the patterns cut off a single letter, as in "Grund-s-tapel", one cut is wrong.

    A break that changes the spelling is passed over too.
    """
    if letters == _NEVER_DIVIDED:
        return []
    ends = _dictionary(locale).positions(letters)
    return [end for end in ends if not (end.data or end - 1 in ends or end + 1 in ends)]


@functools.cache
def _name_of_dictionary(locale: str) -> str | None:
    return forks.late_import("pyphen").language_fallback(locale)


@functools.cache
def _dictionary(locale: str) -> Any:
    return forks.late_import("pyphen").Pyphen(lang=locale)
