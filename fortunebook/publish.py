"""From a request or a saved book to files on disk, losing nothing on the way."""

import hashlib
import os
import re
import shlex
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from fortunebook.book import store
from fortunebook.book.model import Book
from fortunebook.book.proof import prove
from fortunebook.book.selection import Request, select
from fortunebook.errors import FortunebookError, InputError
from fortunebook.plumbing import files
from fortunebook.typeset.edition import Edition

_DEFAULT_FOLDER = Path("out")
_LONGEST_SEED_IN_A_NAME = 40
_SAFE = "The solved book is safe. To typeset it, run: fortunebook render"


class Published(NamedTuple):
    book: Book
    pages: int
    paths: tuple[Path, ...]


def default_name(game: str, seed: str) -> str:
    """A safe file name, which differs for different seeds even where letter case does not count."""
    plain = "-".join(re.findall("[a-z0-9]+", seed.lower()))[:_LONGEST_SEED_IN_A_NAME]
    digest = hashlib.sha256(seed.encode()).hexdigest()[:6] if plain != seed or not seed else ""
    return "-".join(filter(None, (game, plain, digest))) + ".pdf"


def pdf_path(out: Path | None, default: Path) -> Path:
    """Where the PDF goes. `out` may be a folder."""
    if out is None:
        return default
    if out.suffix.lower() == ".pdf":
        return out
    if os.path.isdir(out):
        return out / default.name
    raise InputError(f"--out must end in .pdf, or be a folder that exists; {out} is neither.")


def make(
    request: Request,
    edition: Edition,
    out: Path | None,
    force: bool,
    jobs: int | None,
    advance: Callable[[int], None],
) -> Published:
    """All that can be checked is checked before the search."""
    pdf = pdf_path(out, _DEFAULT_FOLDER / default_name(request.game, request.seed))
    saved = pdf.with_suffix(".json")
    edition.pages(request.sample())
    for path in (pdf, saved):
        files.check_writable(path, force)
    book = select(request, jobs, advance)
    try:
        printed = edition.typeset(book)
    except Exception as error:  # whatever went wrong, the search must not be lost
        raise _rescue(book, saved, force, f"Typesetting failed: {error}") from error
    try:
        files.write(saved, store.dumps(book), force)
    except FortunebookError as error:
        spare = Path(tempfile.gettempdir()) / f"fortunebook-{saved.name}"
        raise _rescue(book, spare, False, str(error)) from error
    try:
        files.write(pdf, printed.pdf, force)
    except FortunebookError as error:
        raise FortunebookError(f"{error}\n{_SAFE} {shlex.quote(str(saved))}") from error
    return Published(book, printed.pages, (pdf, saved))


def _rescue(book: Book, path: Path, force: bool, trouble: str) -> FortunebookError:
    try:
        files.write(path, store.dumps(book), force)
    except FortunebookError:
        again = f"To get the same one, use --seed {shlex.quote(book.seed)}"
        return FortunebookError(f"{trouble}\nThe book could not be saved. {again}")
    return FortunebookError(f"{trouble}\n{_SAFE} {shlex.quote(str(path))}")


def render(book: Book, edition: Edition, pdf: Path, force: bool) -> Published:
    """Typeset a book, once the referee has replayed it."""
    prove(book)
    files.check_writable(pdf, force)
    printed = edition.typeset(book)
    files.write(pdf, printed.pdf, force)
    return Published(book, printed.pages, (pdf,))
