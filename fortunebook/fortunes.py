"""The 22 fortunes, one for each major."""

from collections.abc import Iterator
from typing import NamedTuple

from fortunebook.resources import PACKAGE


class Fortune(NamedTuple):
    number: int
    name: str
    meaning: str
    saying: str


def _read_table() -> Iterator[Fortune]:
    _, *rows = (PACKAGE / "data" / "fortunes.tsv").read_text(encoding="utf-8").splitlines()
    for number, row in enumerate(rows):
        _, name, meaning, saying = row.split("\t")
        yield Fortune(number, name, meaning, saying)


FORTUNES = tuple(_read_table())
JOURNEY = "The Fool's Journey"  # a challenge for each fortune in turn
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")


def roman(number: int) -> str:
    """A major's Roman numeral. The Fool has none, and gets 0."""
    if number == 0:
        return "0"
    tens, units = divmod(number, 10)
    return "X" * tens + _ROMAN_UNITS[units]
