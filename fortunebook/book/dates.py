"""A puzzle a day, a week or a month."""

import calendar
from collections.abc import Sequence
from datetime import date, timedelta

from fortunebook.errors import InputError
from fortunebook.plumbing import limits

_MOST_DAYS = {"day": 1, "week": 7, "month": 31}  # from one date to the next


def first_day(text: str, every: str) -> date:
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        raise InputError(
            f"--first-date is {text!r:.40}, which is no date. Give the year, the month and the "
            "day, as in 2027-01-31."
        ) from None
    latest = date.max - timedelta(days=limits.MAX_COUNT * _MOST_DAYS[every])
    if day > latest:
        raise InputError(f"--first-date is too late for a book. Give a date up to {latest}.")
    return day


def by_number(numbers: Sequence[int], first_date: str, every: str) -> dict[int, date]:
    """The date of each puzzle. They go by order, not by number."""
    first = first_day(first_date, every)
    return {number: _later(first, at, every) for at, number in enumerate(numbers)}


def _later(first: date, steps: int, every: str) -> date:
    """A month that lacks the first date's day has its own last day."""
    if every == "month":
        year, month = divmod(12 * first.year + first.month - 1 + steps, 12)
        _, days = calendar.monthrange(year, month + 1)
        return date(year, month + 1, min(first.day, days))
    return first + timedelta(days=steps * _MOST_DAYS[every])
