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


def by_number(numbers: Sequence[int], first_date: str) -> dict[int, str]:
    """The date of each puzzle, such as "Friday, January 1, 2027". They go by order, not number."""
    days = (first_day(first_date) + timedelta(days=at) for at in range(len(numbers)))
    labels = (f"{day:%A, %B} {day.day}, {day.year}" for day in days)
    return dict(zip(numbers, labels, strict=True))
