"""The 22 fortunes, one for each major."""

import csv
from typing import NamedTuple

from fortunebook.resources import PACKAGE


class Fortune(NamedTuple):
    number: int
    name: str
    meaning: str
    saying: str


def _load() -> tuple[Fortune, ...]:
    with (PACKAGE / "data" / "fortunes.tsv").open(encoding="utf-8", newline="") as table:
        return tuple(
            Fortune(int(row["number"]), row["card"], row["meaning"], row["fortune"])
            for row in csv.DictReader(table, delimiter="\t")
        )


FORTUNES = _load()
JOURNEY = "The Fool's Journey"  # a challenge for each fortune in turn


def roman(number: int) -> str:
    """A major's Roman numeral. The Fool has none, and gets 0."""
    units = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
    return "X" * (number // 10) + units[number % 10] or "0"
