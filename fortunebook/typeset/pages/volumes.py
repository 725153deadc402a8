"""Finds the number of a volume in a book's title or subtitle."""

import re

from fortunebook.english import number_word

# "Volume 2", "book three", "No. IV"
_NAMED_VOLUME = (
    r"(?i:\b(?P<word>vol(ume)?|book|part|no|number|issue)\b\.?\s*"
    r"(\d+|[ivxlc]+|one|two|three|four|five|six|seven|eight|nine|ten)\b)"
)
_FINAL_NUMBER = r"#?\b(\d{1,4}|[IVXLC]{1,7})\W*$"
_VOLUME = re.compile(f"{_NAMED_VOLUME}|{_FINAL_NUMBER}")
_LONG_ENDING = 20  # characters from a volume's number to the end of the title
_IN_WORDS = {number_word(number): number for number in range(1, 11)}
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}


def split_off(title: str, subtitle: str) -> tuple[str, str]:
    """The part of a title that may be cut, and the ending that must stay.

    "Evenings III" gives "Evenings" and " III". "Evenings" with the subtitle "Book 2: the hard
    ones" gives "Evenings" and " · Book 2".
    """
    if found := _VOLUME.search(title):
        ending = title[found.start() :]
        if len(ending) >= _LONG_ENDING:
            ending = found[0]
        return title[: found.start()].rstrip(), f" {ending}"
    found = _VOLUME.search(subtitle)
    if found and (found["word"] or found[0] == subtitle):
        return title, f" · {found[0]}"
    return title, ""


def number_in(ending: str) -> int | None:
    """That of an ending which `split_off` gave: "Book two", "II" and "#2" all have 2."""
    found = _VOLUME.search(ending)
    if not found:
        return None
    typed = found[0].removeprefix(found["word"] or "")
    numeral = re.sub(r"\W", "", typed.upper().lower())  # the pattern takes a Turkish ı for an i
    if numeral.isdigit():
        return int(numeral)
    if numeral in _IN_WORDS:
        return _IN_WORDS[numeral]
    values = [_ROMAN[letter] for letter in numeral]
    return sum(-value if value < max(values[at:]) else value for at, value in enumerate(values))
