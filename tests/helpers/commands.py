"""Runs commands in this process, which is much quicker than starting one for each."""

import contextlib
import io
import logging
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest import mock

from typer.main import get_command

from fortunebook import cli
from fortunebook.cli import book_commands, deal_commands, picture_command, site_command  # noqa: F401 (adds them)
from fortunebook.cli.app import app
from fortunebook.plumbing import notices
from tests.helpers import paper


def command(*arguments):
    """Gives its notes and warnings as one text. A refusal is raised."""
    notes = []
    handler = logging.Handler()
    handler.emit = lambda record: notes.append(record.getMessage())
    notices.start_a_run()
    logging.getLogger(notices.__name__).addHandler(handler)
    try:
        get_command(app).main(list(map(str, arguments)), standalone_mode=False)
    finally:
        logging.getLogger(notices.__name__).removeHandler(handler)
    return "\n".join(notes)


def as_if_apart(arguments, cwd, stdin):
    """The whole program, with streams, a folder and a log of its own, as a process would have."""
    arguments = ["fortunebook", *map(str, arguments)]
    output, notes = io.StringIO(), io.StringIO()
    log = logging.getLogger("fortunebook")
    level = log.level
    notices.start_a_run()
    with (
        tempfile.TemporaryFile("w+", encoding="utf-8") as typed,
        contextlib.chdir(cwd or os.curdir),
        mock.patch.multiple(sys, argv=arguments, stdin=typed, stdout=output, stderr=notes),
        mock.patch.multiple(log, handlers=[], propagate=False),
        mock.patch("os._exit") as leave,
    ):
        typed.write(stdin)
        typed.seek(0)
        try:
            cli.main()
        finally:
            log.setLevel(level)
            notices.start_a_run()
    (status,) = leave.call_args.args
    return subprocess.CompletedProcess(arguments, status, output.getvalue(), notes.getvalue())


def text_in(pdf):
    pages = paper.open_pdf(Path(pdf).read_bytes()).pages
    return " ".join(line for page in pages for line in paper.lines_of(page))
