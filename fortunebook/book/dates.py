"""A puzzle a day, a week or a month."""

import calendar
from collections.abc import Sequence
from datetime import date, timedelta

from fortunebook.errors import InputError


def first_day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise InputError(
            f"--first-date is {text!r:.40}, which is no date. Give the year, the month and the "
            "day, as in 2027-01-31."
        ) from None


def by_number(numbers: Sequence[int], first_date: str, every: str | None) -> dict[int, date]:
    """The date of each puzzle. They go by order, not by number."""
    first = first_day(first_date)
    try:
        return {number: _later(first, at, every) for at, number in enumerate(numbers)}
    except (OverflowError, ValueError):
        raise InputError(
            f"--first-date is too late: the last puzzle would come after {date.max}. Give an "
            "earlier date."
        ) from None


def _later(first: date, steps: int, every: str | None) -> date:
    """A month that lacks the first date's day has its own last day."""
    if every == "month":
        year, month = divmod(12 * first.year + first.month - 1 + steps, 12)
        _, days = calendar.monthrange(year, month + 1)
        return date(year, month + 1, min(first.day, days))
    return first + (timedelta(weeks=steps) if every == "week" else timedelta(days=steps))
