"""The terminal: results to standard output, all else to standard error, and all of it as text."""

import codecs
import contextlib
import errno
import logging
import re
import sys
import time
from collections.abc import Callable, Iterator
from io import TextIOWrapper

from fortunebook.errors import FortunebookError

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_SUIT_LETTERS = dict(zip("♣♧♦♢♥♡♠♤", "CCDDHHSS", strict=True))
_SECONDS_BETWEEN_REPORTS = 10


def _escaped(character: str) -> str:
    return character.encode("unicode_escape").decode("ascii")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """For a character that the terminal lacks: a suit's letter, or else an escape."""
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    return _SUIT_LETTERS.get(character, _escaped(character)), error.start + 1


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        note(record.getMessage())


def prepare() -> None:
    """Make any text printable in any encoding, and show the library's notes."""
    codecs.register_error("stand-in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="stand-in")
    log = logging.getLogger("fortunebook")
    log.setLevel(logging.INFO)
    log.addHandler(_Notes())


def _harmless(text: str) -> str:
    """Without the characters by which a file or a seed could steer the terminal."""
    return _CONTROLS.sub(lambda control: _escaped(control[0]), text)


def say(text: str) -> None:
    """Print a result. If the reader has gone, as `head` does, there is nothing left to do."""
    try:
        print(_harmless(text), flush=True)
    except OSError as error:
        if _is_closed_pipe(error):
            raise SystemExit(0) from None
        raise FortunebookError(f"Cannot write the result: {error.strerror}.") from None


def _is_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return True
    return error.errno == errno.EPIPE


def note(text: str) -> None:
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(_harmless(text), file=sys.stderr, flush=True)


def complain(text: str) -> None:
    note(f"Error: {text}")


@contextlib.contextmanager
def progress(what: str, total: int) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal; elsewhere, a line now and then. Yields the function that advances it."""
    if sys.stderr and sys.stderr.isatty():
        with _progress_bar(what, total) as advance:
            yield advance
    else:
        yield _progress_lines(what, total)


@contextlib.contextmanager
def _progress_bar(what: str, total: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    columns = (TextColumn(what), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(what, total=total)
        yield lambda amount: bar.advance(task, amount)


def _progress_lines(what: str, total: int) -> Callable[[int], None]:
    done = 0
    last_report = time.monotonic()

    def advance(amount: int) -> None:
        nonlocal done, last_report
        done += amount
        if time.monotonic() - last_report > _SECONDS_BETWEEN_REPORTS:
            last_report = time.monotonic()
            note(f"{what}: {done:,} of {total:,}")

    return advance
