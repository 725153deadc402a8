"""A puzzle a day."""

from collections.abc import Sequence
from datetime import date, timedelta

from fortunebook.errors import InputError
from fortunebook.plumbing import limits

_LATEST = date.max - timedelta(days=limits.MAX_COUNT)


def first_day(text: str) -> date:
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        raise InputError(
            f"--first-date is {text!r:.40}, which is no date. Give the year, the month and the "
            "day, as in 2027-01-31."
        ) from None
    if day > _LATEST:
        raise InputError(f"--first-date is too late for a book. Give a date up to {_LATEST}.")
    return day


def by_number(numbers: Sequence[int], first_date: str) -> dict[int, date]:
    """The date of each puzzle. They go by order, not by number."""
    first = first_day(first_date)
    return {number: first + timedelta(days=at) for at, number in enumerate(numbers)}
