"""The 22 fortunes, one for each major."""

from typing import NamedTuple

from fortunebook.resources import PACKAGE


class Fortune(NamedTuple):
    number: int
    name: str
    meaning: str
    saying: str


_ROWS = (PACKAGE / "data" / "fortunes.tsv").read_text(encoding="utf-8").splitlines()[1:]
FORTUNES = tuple(Fortune(number, *row.split("\t")[1:]) for number, row in enumerate(_ROWS))
JOURNEY = "The Fool's Journey"  # a challenge for each fortune in turn


def roman(number: int) -> str:
    """A major's Roman numeral. The Fool has none, and gets 0."""
    units = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
    return "X" * (number // 10) + units[number % 10] or "0"
