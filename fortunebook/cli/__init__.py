"""The command line. This file is how a run ends, whatever happens in it."""

import contextlib
import gc
import os
import sys
from typing import NoReturn

from fortunebook.errors import FortunebookError

INTERRUPTED = 130


def main() -> NoReturn:
    gc.set_threshold(200_000)  # a run makes many objects and next to no cycles
    status: object = 0
    try:
        from fortunebook.cli import book_commands, console, deal_commands  # noqa: F401 (they enlist)
        from fortunebook.cli.app import app

        console.prepare()
        try:
            app(prog_name="fortunebook")
        except FortunebookError as error:
            console.complain(str(error))
            status = error.exit_status
        except OSError as error:  # such as a full disk behind --help, which Typer prints
            console.complain(f"{error}.")
            status = 1
        except MemoryError:
            console.complain("Out of memory. Try fewer --jobs, or a smaller --count or --budget.")
            status = 1
    except KeyboardInterrupt:
        status = INTERRUPTED
    except SystemExit as stop:
        status = stop.code
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError, AttributeError):
            stream.flush()
    # Leave at once: a worker may be in the middle of compiling, and cannot be told to stop.
    os._exit(status if isinstance(status, int) else 0)
