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
from fortunebook.book.print_options import TEXT_OPTIONS
from fortunebook.book.proof import prove
from fortunebook.book.recipe import RecipeSource, name_of, read_recipe
from fortunebook.book.request import Request, request_of
from fortunebook.errors import FortunebookError, InputError
from fortunebook.plumbing import files
from fortunebook.plumbing.shell import quoted
from fortunebook.typeset.edition import Edition, Printed
from fortunebook.typeset.engine import layout as layouts

_DEFAULT_FOLDER = Path("out")
_LONGEST_SEED_IN_A_NAME = 40
_DIGEST_LENGTH = 6
_NEW_FORM_OPTIONS = {"layout", "sheets", "booklet"}  # each sets a recipe's printing aside


class Plan(NamedTuple):
    request: Request
    edition: Edition
    default_pdf: Path


class Published(NamedTuple):
    book: Book
    printed: Printed
    paths: tuple[Path, ...]


def plan(source: RecipeSource | None, options: Mapping[str, Any]) -> Plan:
    """What a recipe and the options over it ask for."""
    recipe = read_recipe(source, options)
    request = request_of(recipe, None if source is None else name_of(source))
    printing = Printing(**recipe.model_dump(include=set(Printing.model_fields)))
    edition = Edition.from_printing(printing)
    if source is not None:
        request = _remembering(request, printing)
    if isinstance(source, Path):
        return Plan(request, edition, source.with_suffix(".pdf"))
    name = _default_name(request.slots[0].game.name, request.empty_book.seed)
    return Plan(request, edition, _DEFAULT_FOLDER / name)


def _remembering(request: Request, printing: Printing) -> Request:
    """A recipe's book keeps how it is printed, with the settings of a layout file for its path."""
    kept = printing.model_copy(update={"layout": layouts.portable(printing.layout)})
    return replace(request, empty_book=replace(request.empty_book, printing=kept))


def _default_name(game: str, seed: str) -> str:
    """A safe file name, which differs for different seeds even where letter case does not count.

    The seed "club-3" gives favor-club-3.pdf, and "Club 3" the same with a digest before the dot.
    """
    plain = "-".join(re.findall("[a-z0-9]+", seed.lower()))[:_LONGEST_SEED_IN_A_NAME]
    digest = hashlib.sha256(seed.encode()).hexdigest()[:_DIGEST_LENGTH]
    if not plain:
        return f"{game}-{digest}.pdf"
    if plain != seed:
        return f"{game}-{plain}-{digest}.pdf"
    return f"{game}-{plain}.pdf"


def pdf_path(out: Path | None, default: Path) -> Path:
    """Where the PDF goes. `out` may be a folder."""
    if out is None:
        return default
    if out.suffix.lower() == ".pdf":
        return out
    if os.path.isdir(out):
        return out / default.name
    raise InputError(f"--out must end in .pdf, or be a folder that exists; {out} is neither.")


def _cover_path(pdf: Path) -> Path:
    return pdf.with_stem(f"{pdf.stem}-cover")


def _check_pdfs_writable(edition: Edition, pdf: Path, force: bool) -> None:
    files.check_writable(pdf, force)
    if edition.cover:
        files.check_writable(_cover_path(pdf), force)


def _write_pdfs(printed: Printed, pdf: Path, force: bool) -> tuple[Path, ...]:
    files.write(pdf, printed.pdf, force)
    if not printed.cover:
        return (pdf,)
    files.write(_cover_path(pdf), printed.cover, force)
    return (pdf, _cover_path(pdf))


def prepare(plan: Plan, pdf: Path | None = None, force: bool = False) -> None:
    """Check all that can be checked before the search."""
    plan.edition.check_fit(stand_in(plan.request), len(plan.request.slots))
    if pdf is not None:
        _check_pdfs_writable(plan.edition, pdf, force)
        files.check_writable(pdf.with_suffix(".json"), force)


def finish(book: Book, edition: Edition, pdf: Path, force: bool) -> Published:
    """Write a new book's files. Whatever goes wrong, the search is not lost."""
    saved = pdf.with_suffix(".json")
    try:
        printed = edition.typeset(book)
    except Exception as error:
        advice = _rescue(book, saved, force)
        raise FortunebookError(f"Typesetting failed: {error}\n{advice}") from error
    try:
        files.write(saved, store.dumps(book), force)
    except FortunebookError as error:
        spare = Path(tempfile.gettempdir()) / f"fortunebook-{saved.name}"
        raise FortunebookError(f"{error}\n{_rescue(book, spare, force=False)}") from error
    try:
        pdfs = _write_pdfs(printed, pdf, force)
    except FortunebookError as error:
        raise FortunebookError(f"{error}\n{_how_to_render(saved)}") from error
    return Published(book, printed, (*pdfs, saved))


def _rescue(book: Book, path: Path, force: bool) -> str:
    """Save the book if that is possible, and say how to go on."""
    try:
        files.write(path, store.dumps(book), force)
    except FortunebookError:
        return f"The book could not be saved. To get the same one, use --seed {quoted(book.seed)}"
    return _how_to_render(path)


def _how_to_render(saved: Path) -> str:
    return f"The solved book is safe. To typeset it, run: fortunebook render {quoted(str(saved))}"


def render(book: Book, options: Mapping[str, Any], pdf: Path, force: bool) -> Published:
    """Typeset a book, once the referee has replayed it.

    It is printed as its recipe asked, unless the options ask for another form altogether.
    """
    given = {key: value for key, value in options.items() if value is not None}
    texts = {key: value for key, value in given.items() if key in TEXT_OPTIONS}
    form = {key: value for key, value in given.items() if key not in TEXT_OPTIONS}
    book = book.retitled(**texts)
    printing = Printing() if form.keys() & _NEW_FORM_OPTIONS else book.printing
    edition = Edition.from_printing(printing.model_copy(update=form))
    prove(book)
    _check_pdfs_writable(edition, pdf, force)
    printed = edition.typeset(book)
    return Published(book, printed, _write_pdfs(printed, pdf, force))
