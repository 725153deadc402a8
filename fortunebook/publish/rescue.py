"""Tells where a solved book is, and how to go on, if its files could not be written."""

import contextlib
import logging
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from fortunebook.book.model import Book
from fortunebook.book.print_options import spelled
from fortunebook.book.saved import store
from fortunebook.errors import FortunebookError
from fortunebook.language import catalogs
from fortunebook.plumbing import files, shell
from fortunebook.publish import names
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout as layouts

_log = logging.getLogger("fortunebook")


@contextlib.contextmanager
def on_failure(rescue: Callable[[], str]) -> Iterator[None]:
    """If the block fails or is interrupted, call `rescue`, and tell the user what it returns."""
    try:
        yield
    except FortunebookError as error:
        raise FortunebookError(f"{error}\n{rescue()}") from error
    except Exception as error:
        raise FortunebookError(f"Printing the book failed: {error!r}\n{rescue()}") from error
    except KeyboardInterrupt:
        _log.warning(rescue())
        raise


def save_a_spare(book: Book, edition: Edition, pdf: Path, force: bool) -> str:
    """For a book whose JSON could not be written beside its PDF."""
    spare = _in_a_new_folder(book, names.json_path(pdf).name)
    if spare is None:
        return (
            "The solved book could not be saved anywhere. The same command makes it again, "
            f"with --seed {shell.quoted(book.seed)}"
        )
    return (
        "The book went to a temporary folder instead. Once it is typeset, move it to keep it.\n"
        + how_to_go_on(spare, edition, pdf, force)
    )


def _in_a_new_folder(book: Book, name: str) -> Path | None:
    try:
        folder = Path(tempfile.mkdtemp(prefix="fortunebook-"))
    except OSError:
        return None
    try:
        files.write(folder / name, store.dumps(book), force=False)
    except FortunebookError:
        folder.rmdir()
        return None
    return folder / name


def how_to_go_on(saved: Path, edition: Edition, pdf: Path, force: bool) -> str:
    lines = [f"The solved book is safe in {saved}."]
    for path in names.pdfs(edition, pdf):
        if os.path.isfile(path):
            lines.append(f"{path} may be from an earlier run.")
    command = _render_command(saved, edition, pdf, force)
    lines.append(f"To go on from there, with other options if need be, run: {command}")
    return "\n".join(lines)


def _render_command(saved: Path, edition: Edition, pdf: Path, force: bool) -> str:
    """The book holds its settings. A user's files are read again, since the cure may be there."""
    words = ["fortunebook render", shell.file_name(saved)]
    if not layouts.is_built_in(edition.layout):
        words.append(spelled("layout", edition.layout))
    if isinstance(edition.language, str) and not catalogs.is_built_in(edition.language):
        words.append(spelled("language", edition.language))
    if pdf != saved.with_suffix(".pdf"):
        words += ["--out", shell.file_name(pdf)]
    if force:
        words.append("--force")
    return " ".join(words)
