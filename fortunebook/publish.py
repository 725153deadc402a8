"""From a recipe or a saved book to files on disk, losing nothing on the way."""

import hashlib
import os
import re
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from fortunebook.book import store
from fortunebook.book.dummy_book import stand_in
from fortunebook.book.front_matter import Printing
from fortunebook.book.model import Book
from fortunebook.book.proof import prove
from fortunebook.book.recipe import read_recipe
from fortunebook.book.request import Request, request_of
from fortunebook.errors import FortunebookError, InputError
from fortunebook.plumbing import files
from fortunebook.plumbing.shell import quoted
from fortunebook.typeset.edition import Edition, Printed
from fortunebook.typeset.engine import layout as layouts

_DEFAULT_FOLDER = Path("out")
_LONGEST_SEED_IN_A_NAME = 40
_SAFE = "The solved book is safe. To typeset it, run: fortunebook render"


class Plan(NamedTuple):
    request: Request
    edition: Edition
    default: Path  # of the PDF


class Published(NamedTuple):
    book: Book
    printed: Printed
    paths: tuple[Path, ...]


def plan(source: Path | Mapping[str, Any] | None, options: Mapping[str, Any]) -> Plan:
    """What a recipe and the options over it ask for."""
    recipe = read_recipe(source, options)
    name = None if source is None else str(source) if isinstance(source, Path) else "The recipe"
    request = request_of(recipe, name)
    printing = Printing(**recipe.model_dump(include=set(Printing.model_fields)))
    edition = Edition.asked(printing)
    if source is not None:  # a recipe's book remembers how to print itself
        kept = printing.model_copy(update={"layout": layouts.portable(printing.layout)})
        request = replace(request, empty_book=replace(request.empty_book, printing=kept))
    default = _DEFAULT_FOLDER / _default_name(request.slots[0].game.name, request.empty_book.seed)
    return Plan(
        request, edition, source.with_suffix(".pdf") if isinstance(source, Path) else default
    )


def _default_name(game: str, seed: str) -> str:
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


def _pdfs(edition: Edition, pdf: Path) -> list[Path]:
    return [pdf, *[pdf.with_stem(f"{pdf.stem}-cover")] * bool(edition.cover)]


def prepare(plan: Plan, pdf: Path | None = None, force: bool = False) -> None:
    """Check all that can be checked before the search."""
    plan.edition.rehearse(stand_in(plan.request), len(plan.request.slots))
    for path in [*_pdfs(plan.edition, pdf), pdf.with_suffix(".json")] if pdf else ():
        files.check_writable(path, force)


def finish(book: Book, edition: Edition, pdf: Path, force: bool) -> Published:
    """Write a new book's files. Whatever goes wrong, the search is not lost."""
    saved = pdf.with_suffix(".json")
    try:
        printed = edition.typeset(book)
    except Exception as error:
        raise _rescue(book, saved, force, f"Typesetting failed: {error}") from error
    try:
        files.write(saved, store.dumps(book), force)
    except FortunebookError as error:
        spare = Path(tempfile.gettempdir()) / f"fortunebook-{saved.name}"
        raise _rescue(book, spare, False, str(error)) from error
    try:
        return Published(book, printed, (*_write(printed, edition, pdf, force), saved))
    except FortunebookError as error:
        raise FortunebookError(f"{error}\n{_SAFE} {quoted(str(saved))}") from error


def _rescue(book: Book, path: Path, force: bool, trouble: str) -> FortunebookError:
    try:
        files.write(path, store.dumps(book), force)
    except FortunebookError:
        again = f"To get the same one, use --seed {quoted(book.seed)}"
        return FortunebookError(f"{trouble}\nThe book could not be saved. {again}")
    return FortunebookError(f"{trouble}\n{_SAFE} {quoted(str(path))}")


def _write(printed: Printed, edition: Edition, pdf: Path, force: bool) -> list[Path]:
    paths = _pdfs(edition, pdf)
    for path, data in zip(paths, (printed.pdf, printed.cover), strict=False):
        files.write(path, data, force)
    return paths


def render(book: Book, options: Mapping[str, Any], pdf: Path, force: bool) -> Published:
    """Typeset a book, once the referee has replayed it.

    It is printed as its recipe asked, unless the options ask for another form altogether.
    """
    given = {key: value for key, value in options.items() if value is not None}
    book = book.retitled(**{key: given.pop(key, None) for key in ("title", "subtitle", "author")})
    anew = given.keys() & {"layout", "sheets", "booklet"}
    edition = Edition.asked((Printing() if anew else book.printing).model_copy(update=given))
    prove(book)
    for path in _pdfs(edition, pdf):
        files.check_writable(path, force)
    printed = edition.typeset(book)
    return Published(book, printed, tuple(_write(printed, edition, pdf, force)))
