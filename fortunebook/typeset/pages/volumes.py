"""Finds the number of a volume in a title or a subtitle, in the book's language or in English."""

import functools
import re

from fortunebook.language import ENGLISH, Language, number_word, say, speaking, spoken

_FINAL_NUMBER = r"#?\b(?:\d{1,4}|[IVXLC]{1,7})\W*$"
_LONG_ENDING = 20  # characters from a volume's number to the end of the title
_IN_WORDS = range(1, 11)
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}


def split_off(title: str, subtitle: str) -> tuple[str, str]:
    """The part of a title that may be cut, and the ending that must stay.

    "Evenings III" gives "Evenings" and " III". "Evenings" with the subtitle "Book 2: the hard
    ones" gives "Evenings" and " · Book 2".
    """
    volume = _volume(spoken())
    if found := volume.search(title):
        ending = title[found.start() :]
        if len(ending) >= _LONG_ENDING:
            ending = found[0]
        return title[: found.start()].rstrip(), f" {ending}"
    found = volume.search(subtitle)
    if found and (found["word"] or found[0] == subtitle):
        return title, f" · {found[0]}"
    return title, ""


def number_in(ending: str) -> int | None:
    """That of an ending which `split_off` gave: "Book two", "II" and "#2" all have 2."""
    found = _volume(spoken()).search(ending)
    if not found:
        return None
    numeral = _folded(found[0].removeprefix(found["word"] or ""))
    if numeral.isdigit():
        return int(numeral)
    for word, number in _number_words(spoken()).items():
        if _folded(word) == numeral:
            return number
    values = [_ROMAN[letter] for letter in numeral]
    return sum(-value if value < max(values[at:]) else value for at, value in enumerate(values))


def _folded(numeral: str) -> str:
    """Its letters and digits in lower case. The pattern takes a Turkish ı for an i."""
    return re.sub(r"\W", "", numeral.upper().lower())


@functools.lru_cache(maxsize=8)
def _volume(language: Language) -> re.Pattern[str]:
    """It finds "Volume 2", "book three" and "No. IV", or else a number that ends the text."""
    names = "|".join(map(re.escape, _volume_words(ENGLISH) + _volume_words(language)))
    numbers = "|".join(map(re.escape, _number_words(language)))
    named = rf"\b(?P<word>{names})(?!\w)\.?\s*(?:\d+|[ivxlc]+|{numbers})\b"
    return re.compile(f"(?i:{named})|{_FINAL_NUMBER}")


def _volume_words(language: Language) -> list[str]:
    with speaking(language):
        # Translators: never printed. These words stand before the number of a volume in a title.
        # Give as many as your language has, with spaces between them and no periods.
        return say("volume vol book part no number issue").split()


def _number_words(language: Language) -> dict[str, int]:
    """The words for one to ten, in all their forms, and in English too."""
    found: dict[str, int] = {}
    for each in (language, ENGLISH):
        with speaking(each):
            for number in _IN_WORDS:
                word = number_word(number)
                found |= dict.fromkeys([word, *word.forms.values()], number)
    return found
