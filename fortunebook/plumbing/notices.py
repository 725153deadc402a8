"""What a user should know of input that we accept. The command line shows it on standard error."""

import functools
import logging

_log = logging.getLogger(__name__)


@functools.cache
def tell(text: str) -> None:
    """Show a note once in a run, though a layout is read, and a text is set, several times."""
    _log.warning(text)


def start_a_run() -> None:
    """For a program that works on one book after another. Each may need the same note."""
    tell.cache_clear()


def warn(text: str) -> None:
    tell(f"Warning: {text}")


def changes_nothing(option: str, why: str) -> None:
    tell(f"{why}, so {option} changes nothing.")
