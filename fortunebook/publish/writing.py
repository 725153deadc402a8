"""Writes a book's files: first the JSON of a new book, and then the PDFs."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from fortunebook.book import site_url
from fortunebook.book.front_matter import Printing
from fortunebook.book.model import Book
from fortunebook.book.print_options import TEXT_OPTIONS, PrintOptions, spelled
from fortunebook.book.proofs.proof import prove
from fortunebook.book.saved import store
from fortunebook.language import catalogs
from fortunebook.plumbing import files, forks, notices, shell
from fortunebook.publish import names, rescue, settings, unused
from fortunebook.publish.planning import Plan
from fortunebook.typeset.edition import Edition, Printed

_PLAYERS_SHEETS = {"answers_only": False, "sheets": True, "no_answers": True}


class Published(NamedTuple):
    book: Book
    printed: Printed
    paths: tuple[Path, ...]


def prepare(plan: Plan, pdf: Path | None = None, force: bool = False) -> None:
    """Check all that can be checked before the search."""
    with forks.LOCK:  # it loads the readers of recipes, which a saved book does not need
        from fortunebook.publish import stand_in

    stand_in.check(plan.edition, plan.request)
    if pdf is not None:
        for path in [*names.pdfs(plan.edition, pdf), names.json_path(pdf)]:
            files.check_writable(path, force)


def finish(book: Book, edition: Edition, pdf: Path, force: bool) -> Published:
    """Write a new book's files. Whatever goes wrong, the search is not lost."""
    saved = names.json_path(pdf)
    with rescue.on_failure(lambda: rescue.save_a_spare(book, edition, pdf, force)):
        files.write(saved, store.dumps(book, saved.parent), force)
    with rescue.on_failure(lambda: rescue.how_to_go_on(saved, edition, pdf, force)):
        printed = edition.typeset(book)
        written = _write_pdfs(printed, edition, pdf, force)
    return Published(book, printed, (*written, saved))


def how_to_print_the_sheets(pdf: Path) -> str:
    """After `make` has written only the organizer's copy. Another `make` may deal other puzzles."""
    saved = shell.file_name(names.json_path(pdf))
    options = " ".join(spelled(name, value) for name, value in _PLAYERS_SHEETS.items())
    return f"For the players' sheets of these puzzles, run: fortunebook render {saved} {options}"


def how_to_make_the_site(book: Path, saved: Printing, edition: Edition) -> list[str]:
    """A line with the command for the site that an edition's codes lead to, if it has codes."""
    if not edition.site_url or edition.answers_only:
        return []
    as_saved = PrintOptions(**saved.model_dump(exclude_none=True))
    words = ["fortunebook site", shell.file_name(book)]
    if catalogs.portable(edition.language) != as_saved.language:
        words.append(spelled("language", edition.language))
    options = ["suits", "no_answers", "only"]
    if edition.no_answers:  # as sheets it is a club's, whose site has no hints
        options.append("sheets")
    for name in options:
        if getattr(edition, name) != getattr(as_saved, name):
            words.append(spelled(name, getattr(edition, name)))
    url = site_url.parse(edition.site_url).whole
    return [f"For the codes to work, {url} must serve the folder from: {' '.join(words)}"]


def render(book: Book, options: Mapping[str, Any], pdf: Path, force: bool) -> Published:
    """Typeset a book, once the referee has replayed it."""
    book = book.retitled(**{key: options.get(key) for key in TEXT_OPTIONS})
    printing = settings.overlaid(book.printing, options)
    settings.require_readable_answers(Edition.from_printing(printing))
    prove(book)

    def typeset(edition: Edition) -> Printed:
        for path in names.pdfs(edition, pdf):
            files.check_writable(path, force)
        return edition.typeset(book)

    printing, printed = settings.first_that_prints(printing, options, typeset)
    edition = Edition.from_printing(printing)
    settings.name_a_new_layout(book.printing, edition, options)
    settings.warn_of_a_shared_isbn(book, edition, options)
    unused.name_settings(settings.given_in(options), edition, book)
    return Published(book, printed, _write_pdfs(printed, edition, pdf, force))


def _write_pdfs(printed: Printed, edition: Edition, pdf: Path, force: bool) -> tuple[Path, ...]:
    """The interior and its cover change together, or not at all."""
    contents = dict(zip(names.pdfs(edition, pdf), (printed.pdf, printed.cover), strict=False))
    files.write_together(contents, force)
    cover = names.cover_path(pdf)
    if not edition.cover and os.path.isfile(cover):
        notices.warn(
            f"{cover} is from an earlier run, and may not fit the new {pdf.name}. Delete "
            "it, or make it again with --cover."
        )
    return tuple(contents)
