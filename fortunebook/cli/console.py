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
_STAND_INS = dict(zip("♣♧♦♢♥♡♠♤", "CCDDHHSS", strict=True))
_SECONDS_BETWEEN_REPORTS = 10


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    return _STAND_INS.get(character) or ascii(character)[1:-1], error.start + 1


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
    return _CONTROLS.sub(lambda control: ascii(control[0])[1:-1], text)


def say(text: str) -> None:
    """Print a result. If the reader has gone, as `head` does, there is nothing left to do."""
    try:
        print(_harmless(text), flush=True)
    except OSError as error:
        if error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise SystemExit(0) from None
        raise FortunebookError(f"Cannot write the result: {error.strerror}.") from None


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
        from rich import progress as bars
        from rich.console import Console

        columns = (bars.TextColumn(what), bars.BarColumn(), bars.MofNCompleteColumn())
        with bars.Progress(
            *columns, bars.TimeElapsedColumn(), console=Console(stderr=True), transient=True
        ) as bar:
            task = bar.add_task(what, total=total)
            yield lambda amount: bar.advance(task, amount)
        return
    done, reported = 0, time.monotonic()

    def advance(amount: int) -> None:
        nonlocal done, reported
        done += amount
        if time.monotonic() - reported > _SECONDS_BETWEEN_REPORTS:
            reported = time.monotonic()
            note(f"{what}: {done:,} of {total:,}")

    yield advance
