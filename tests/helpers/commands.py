"""Runs commands in this process, which is much quicker than starting one for each."""

import logging
from pathlib import Path

from typer.main import get_command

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


def text_in(pdf):
    pages = paper.open_pdf(Path(pdf).read_bytes()).pages
    return " ".join(line for page in pages for line in paper.lines_of(page))
