"""Plurals and lists in the commands' own messages, which are English. A book's are in language/."""

from collections.abc import Iterable

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def plural(number: int, one: str, many: str) -> str:
    """The wording that fits a number. Give both in full, be they words or sentences."""
    return one if number == 1 else many


def number_word(number: int) -> str:
    """A number in words up to ten, and in figures after that."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def counted(number: int, one: str, many: str) -> str:
    """Such as "no cards", "one card" or "12 cards"."""
    return f"{number_word(number)} {plural(number, one, many)}"


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    """Such as "a", "a and b" or "a, b and c"."""
    *others, last = words
    if not others:
        return last
    return f"{', '.join(others)} {conjunction} {last}"
