"""The terminal: results to standard output, all else to standard error, and all of it as text."""

import codecs
import contextlib
import contextvars
import errno
import logging
import re
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from io import TextIOWrapper
from typing import TypeVar, TypeVarTuple

from fortunebook.errors import FortunebookError
from fortunebook.native.workers import on_a_worker

R = TypeVar("R")
Ts = TypeVarTuple("Ts")

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_SUIT_LETTERS = dict(zip("♣♧♦♢♥♡♠♤", "CCDDHHSS", strict=True))

# Work is reported by the CPU time that it has taken, so waiting for input counts for nothing.
_SECONDS_TO_FIRST_REPORT = 3
_SECONDS_BETWEEN_REPORTS = 10
_SECONDS_BETWEEN_LOOKS = 0.5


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


def write_utf8() -> None:
    """For a result that is a file which says so. Windows would redirect it in a code page."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="stand-in")


def _harmless(text: str) -> str:
    """Without the characters by which a file or a seed could steer the terminal."""
    return _CONTROLS.sub(lambda control: _escaped(control[0]), text)


def echo(text: str) -> None:
    """Print a result. If the reader has gone, as `head` does, there is nothing left to do."""
    try:
        print(_harmless(text), flush=True)
    except OSError as error:
        is_closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
        if error.errno == errno.EPIPE or is_closed_on_windows:
            raise SystemExit(0) from None
        raise FortunebookError(f"Cannot write the result: {error.strerror}.") from None


def note(text: str) -> None:
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(_harmless(text), file=sys.stderr, flush=True)


@contextlib.contextmanager
def progress(what: str, total: int) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal; elsewhere, a line now and then. Yields the function that advances it."""
    done = 0

    def advance(amount: int) -> None:
        nonlocal done
        done += amount

    if sys.stderr and sys.stderr.isatty():
        from rich import progress as rich
        from rich.console import Console

        columns = (what, rich.BarColumn(), rich.MofNCompleteColumn(), rich.TimeElapsedColumn())
        with rich.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            yield partial(bar.advance, bar.add_task(what, total=total))
    else:
        with _reports(lambda: f"{what}: {done:,} of {total:,}", first=_SECONDS_BETWEEN_REPORTS):
            yield advance


def searched(what: str, search: Callable[[*Ts], R], *arguments: *Ts) -> R:
    """The result of a search that says when it takes long, and that Ctrl-C can stop.

    It speaks this thread's language.
    """
    context = contextvars.copy_context()
    with working(what):
        return on_a_worker(lambda: context.run(search, *arguments))


def working(what: str) -> contextlib.AbstractContextManager[None]:
    """For work whose length is not known: if it takes long, a line now and then."""
    started = time.monotonic()
    return _reports(
        lambda: f"{what}: {time.monotonic() - started:.0f} s so far. Ctrl-C stops it.",
        first=_SECONDS_TO_FIRST_REPORT,
    )


@contextlib.contextmanager
def _reports(report: Callable[[], str], first: float) -> Iterator[None]:
    """A thread makes them, since one search may keep all the others busy for a minute."""
    is_done = threading.Event()

    def watch() -> None:
        due = time.process_time() + first
        while not is_done.wait(_SECONDS_BETWEEN_LOOKS):
            if time.process_time() >= due:
                note(report())
                due = time.process_time() + _SECONDS_BETWEEN_REPORTS

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        is_done.set()
        watcher.join()
