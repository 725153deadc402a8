"""The command line. `main` runs a command, and turns any ending into an exit status."""

import contextlib
import gc
import os
import sys
from typing import NoReturn

from fortunebook.errors import FortunebookError

INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 2_000_000  # a run makes many objects and next to no cycles
_DEAL_COMMANDS = ("deal", "solve", "check", "play", "survey")


def main() -> NoReturn:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        status = _run()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else 0
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError, AttributeError):  # it is full, closed or None
            stream.flush()
    # Leave at once: a worker may be in the middle of compiling, and cannot be told to stop.
    os._exit(status)


def _run() -> int:
    """Run the command, and return its exit status.

    The imports stand here so that Ctrl-C is handled while they load. Importing a module of
    commands adds them to the program, and a command about deals starts sooner without the others.
    """
    first_argument = sys.argv[1] if sys.argv[1:] else None
    if first_argument not in _DEAL_COMMANDS:
        from fortunebook.cli import book_commands, picture_command, site_command  # noqa: F401
    from fortunebook.cli import console, deal_commands  # noqa: F401
    from fortunebook.cli.app import app

    console.prepare()
    try:
        app(prog_name="fortunebook")
    except FortunebookError as error:
        console.note(f"Error: {error}")
        return error.exit_status
    except OSError as error:  # such as a full disk behind --help, which Typer prints
        console.note(f"Error: {error}.")
        return FortunebookError.exit_status
    except MemoryError:
        console.note("Error: Out of memory. Try fewer --jobs, or a smaller --count or --budget.")
        return FortunebookError.exit_status
    return 0
