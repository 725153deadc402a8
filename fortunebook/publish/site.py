"""Writes a book's web pages into a folder, which may hold those of other books."""

import os
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from fortunebook.book import extracts
from fortunebook.book.model import Book
from fortunebook.book.proofs.proof import prove
from fortunebook.book.saved import former_texts
from fortunebook.english import plural
from fortunebook.errors import InputError
from fortunebook.language import speaking
from fortunebook.plumbing import files, limits, notices
from fortunebook.publish import settings, unused
from fortunebook.site import art, pages
from fortunebook.site.puzzle_page import path_of
from fortunebook.site.rendering import PAGE, SHARED


class WrittenSite(NamedTuple):
    first_page: Path
    puzzles: int
    url: str | None  # to which the book's codes lead


def write(
    book: Book, options: Mapping[str, Any], folder: Path, force: bool, named_by: str = "--out"
) -> WrittenSite:
    """Once the referee has replayed the book. If any file is refused, none is written."""
    edition = settings.edition_for(book, options)
    prove(book)
    with speaking(edition.spoken):
        book = former_texts.retold(book)
    chosen = extracts.chosen(book, edition.only)
    unused.name_suits(options, book.games)
    is_for_a_club = edition.sheets and edition.no_answers
    if is_for_a_club:
        notices.tell("A club's sheets have no hints, so their site has none.")
    elif options.get("sheets"):
        notices.changes_nothing("--sheets", "This site has answers")
    on_a_screen = replace(edition, layout=art.LAYOUT, cover=None, booklet=False)
    earlier = {each.number for each in book.puzzles if os.path.isfile(folder / path_of(each))}
    with speaking(edition.spoken):
        contents = pages.files_of(
            on_a_screen.theme_for(book.games[0], book),
            book,
            chosen,
            earlier=earlier,
            shelf=_shelf(folder),
            has_hints=not is_for_a_club,
        )
    new = {
        folder / name: data for name, data in contents.items() if not _is_there(folder, name, data)
    }
    _refuse_what_is_in_the_way(folder, list(new), force, named_by)
    files.write_together(new, force, named_by)
    return WrittenSite(folder / PAGE, len(chosen), edition.site_url)


def _shelf(folder: Path) -> dict[str, pages.About]:
    """The books that are there, by their own folders."""
    found = {}
    for path in folder.glob(f"{pages.BOOKS}/*/{pages.ABOUT}"):
        try:
            about = pages.About.model_validate_json(files.read_text(path, limits.MAX_YAML_BYTES))
        except (InputError, ValueError):
            notices.warn(
                f"{path} cannot be read, so {PAGE} leaves out that book. Run `site` on it again."
            )
        else:
            found[f"{pages.BOOKS}/{path.parent.name}"] = about
    return found


def _is_there(folder: Path, name: str, data: bytes) -> bool:
    """Whether it is a shared file that another book has written."""
    path = folder / name
    if not (name.startswith(f"{SHARED}/") and os.path.isfile(path) and os.access(path, os.R_OK)):
        return False
    return path.stat().st_size == len(data) and path.read_bytes() == data


def _refuse_what_is_in_the_way(folder: Path, paths: list[Path], force: bool, named_by: str) -> None:
    """Before any folder is made. Only the site's own folder may be a link."""
    cure = f"Move it away, or choose another {named_by}."
    within = defaultdict(set)
    for path in paths:
        for below, above in pairwise([path, *path.parents]):
            within[above].add(below)
    for above in sorted(within):
        if os.path.lexists(above) and not os.path.isdir(above):
            raise InputError(f"{above} is no folder, and the site needs one there. {cure}")
        if folder in above.parents and os.path.islink(above):
            raise InputError(f"{above} is a link, which may lead out of the site. {cure}")
        is_written_in = any(not os.path.isdir(below) for below in within[above])
        if is_written_in and os.path.isdir(above) and not os.access(above, os.W_OK | os.X_OK):
            raise InputError(f"You may not write in {above}. Choose another {named_by}.")
    taken = [path for path in paths if os.path.lexists(path)]
    for path in taken:
        if os.path.isdir(path):
            raise InputError(f"{path} is a folder, and the site needs a file there. {cure}")
    if taken and not force:
        *others, last = taken
        more = plural(len(others), "So does 1 other file", f"So do {len(others)} other files")
        exists = f"{last} exists. {more} of this site." if others else f"{last} exists."
        raise InputError(
            f"{exists} Add --force to replace {plural(len(taken), 'it', 'them')}, or choose "
            f"another {named_by}. Other books in the folder keep their pages, and {PAGE} will "
            "list them."
        )
