"""From a recipe or a saved book to files on disk, losing nothing on the way.

names       what the files are called
rehearsal   refuses, before the search, a book that could not be printed after it
advice      what to change when a book cannot be printed
long_texts  which of the publisher's texts have no room
picture     one deal, study, answer or front cover as an SVG or a PNG file
rescue      saves a solved book whose files could not be written, and says how to go on
"""

import logging
import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from fortunebook.book import store
from fortunebook.book.front_matter import Printing
from fortunebook.book.model import Book
from fortunebook.book.print_options import TEXT_OPTIONS
from fortunebook.book.proof import prove
from fortunebook.errors import FortunebookError, InputError
from fortunebook.plumbing import files, forks, notices, shell
from fortunebook.publish import advice, names
from fortunebook.publish.rescue import Rescue
from fortunebook.typeset.edition import Edition, Printed
from fortunebook.typeset.engine import layout as layouts

if TYPE_CHECKING:
    from fortunebook.book.recipe import RecipeSource
    from fortunebook.book.request import Request

_NEW_FORM_OPTIONS = {"layout", "sheets", "booklet"}  # each sets a recipe's printing aside
_NOT_BOUND = dict.fromkeys(["sheets", "booklet", "per_page"])  # a cover sets aside loose pages
# --answers-only sets these aside
_FOR_THE_PLAYERS = ("cover", "per_page", "no_openers", "cutouts", "no_answers")

_log = logging.getLogger("fortunebook")


class Plan(NamedTuple):
    request: "Request"
    edition: Edition
    default_pdf: Path


class Published(NamedTuple):
    book: Book
    printed: Printed
    paths: tuple[Path, ...]


def plan(source: "RecipeSource | None", options: Mapping[str, Any]) -> Plan:
    """What a recipe and the options over it ask for."""
    with forks.LOCK:  # a saved book needs none of these
        from fortunebook.book.recipe import name_of, read_recipe
        from fortunebook.book.request import request_of

    recipe = read_recipe(source, options)
    request = request_of(recipe, None if source is None else name_of(source))
    printing = Printing(**recipe.model_dump(include=set(Printing.model_fields)))
    edition = _edition_of(printing, options)
    are_new = recipe.seed is None and not all(slot.deal for slot in request.slots)
    if edition.answers_only and are_new:
        notices.warn(
            "With no seed, these are new puzzles. For the organizer's copy of sheets that you "
            "have already, run `fortunebook render NAME.json --answers-only`."
        )
    if not edition.cover and (recipe.cover_art or recipe.cover_colors):
        notices.tell("This edition has no cover, so the cover's design is only saved: see --cover.")
    if source is not None:
        request = _remembering(request, printing)
    if isinstance(source, Path):
        pdf = source.with_suffix(".pdf")
    else:
        pdf = names.default_pdf(request.slots[0].game.name, request.empty_book.seed)
    return Plan(request, edition, names.for_edition(edition, pdf))


def _remembering(request: "Request", printing: Printing) -> "Request":
    """A recipe's book keeps how it is printed, with the settings of a layout file for its path.

    It does not keep `answers_only`, or `render` would never again print its puzzles unasked.
    """
    layout = layouts.portable(printing.layout)
    kept = printing.model_copy(update={"layout": layout, "answers_only": None})
    Edition.from_printing(kept)  # refuses options that go together only in the organizer's copy
    return replace(request, empty_book=replace(request.empty_book, printing=kept))


def prepare(
    plan: Plan, pdf: Path | None = None, force: bool = False, jobs: int | None = None
) -> None:
    """Check all that can be checked before the search."""
    with forks.LOCK:
        from fortunebook.publish.rehearsal import rehearse

    rehearse(plan.edition, plan.request, jobs)
    if pdf is not None:
        for path in [*names.pdfs(plan.edition, pdf), names.json_path(pdf)]:
            files.check_writable(path, force)


def finish(book: Book, edition: Edition, pdf: Path, force: bool) -> Published:
    """Write a new book's files. Whatever goes wrong, the search is not lost."""
    saved = names.json_path(pdf)
    rescue = Rescue(book, edition, pdf, force)
    try:
        files.write(saved, store.dumps(book, saved.parent), force)
    except FortunebookError as error:
        raise FortunebookError(f"{error}\n{rescue.unsaved()}") from error
    try:
        printed = _typeset(book, edition)
    except InputError as error:
        raise FortunebookError(f"{error}\n{rescue.unprinted()}") from error
    except Exception as error:
        raise FortunebookError(f"Typesetting failed: {error!r}\n{rescue.unprinted()}") from error
    except KeyboardInterrupt:
        _log.warning(rescue.interrupted())
        raise
    try:
        written = _write_pdfs(printed, edition, pdf, force)
    except FortunebookError as error:
        raise FortunebookError(f"{error}\n{rescue.unprinted()}") from error
    return Published(book, printed, (*written, saved))


def how_to_print_the_sheets(edition: Edition, pdf: Path) -> str:
    """After `make` has written only the organizer's copy. Another `make` may deal other puzzles."""
    saved = shell.file_name(names.json_path(pdf))
    suits = "" if edition.suits == Edition.suits else f" --suits {edition.suits}"
    dates = f" --first-date {shell.quoted(edition.first_date)}" if edition.first_date else ""
    out = shell.file_name(names.sheets_path(pdf))
    return (
        "For the players' sheets of these puzzles, run: "
        f"fortunebook render {saved} --sheets --no-answers{suits}{dates} --out {out}"
    )


def render(book: Book, options: Mapping[str, Any], pdf: Path, force: bool) -> Published:
    """Typeset a book, once the referee has replayed it."""
    book = book.retitled(**{key: options.get(key) for key in TEXT_OPTIONS})
    edition = edition_for(book, options)
    if options.get("isbn") is None:
        _warn_of_a_shared_isbn(book, edition)
    prove(book)
    for path in names.pdfs(edition, pdf):
        files.check_writable(path, force)
    printed = _typeset(book, edition)
    return Published(book, printed, _write_pdfs(printed, edition, pdf, force))


def _warn_of_a_shared_isbn(book: Book, edition: Edition) -> None:
    if not (book.matter.isbn and edition.cover and book.printing.cover):
        return
    if edition.layout != Edition.from_printing(book.printing).layout:
        notices.warn(
            f"This edition has another layout than the book's own, but the same ISBN, "
            f"{book.matter.isbn}. Give it its own with --isbn, or use --isbn none."
        )


def edition_for(book: Book, options: Mapping[str, Any]) -> Edition:
    """As the book's recipe asked, unless the options ask for another form altogether.

    Its dates belong to the puzzles, and so stay in any form.
    """
    form = {key: options[key] for key in Printing.model_fields if options.get(key) is not None}
    saved = book.printing
    if form.keys() & _NEW_FORM_OPTIONS:
        saved = Printing(first_date=saved.first_date)
    elif form.get("cover", "none").lower() != "none" and (saved.sheets or saved.booklet):
        saved = saved.model_copy(update=_NOT_BOUND)
    return _edition_of(saved.model_copy(update=form), form)


def _edition_of(printing: Printing, options: Mapping[str, Any]) -> Edition:
    """`printing` has the options over a recipe's. An option may ask for the organizer's copy."""
    if options.get("answers_only"):
        printing = printing.model_copy(update={key: options.get(key) for key in _FOR_THE_PLAYERS})
    edition = Edition.from_printing(printing)
    if edition.answers_only and edition.per_page is not None:
        notices.tell("The organizer's copy has no puzzle pages, so --per-page changes nothing.")
    if edition.is_loose and edition.no_openers:
        notices.tell("Only a book has pages that open its levels, so --no-openers changes nothing.")
    return edition


def _typeset(book: Book, edition: Edition) -> Printed:
    with advice.added(edition, book):
        return edition.typeset(book)


def _write_pdfs(printed: Printed, edition: Edition, pdf: Path, force: bool) -> tuple[Path, ...]:
    """The interior and its cover change together, or not at all."""
    contents = dict(zip(names.pdfs(edition, pdf), (printed.pdf, printed.cover), strict=False))
    files.write_together(contents, force)
    cover = names.cover_path(pdf)
    if not edition.cover and os.path.isfile(cover):
        _log.warning(
            f"Warning: {cover} is from an earlier run, and may not fit the new {pdf.name}. Delete "
            "it, or make it again with --cover."
        )
    return tuple(contents)
