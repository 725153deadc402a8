"""The command that makes web pages."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from fortunebook.cards import SUIT_STYLES
from fortunebook.cli.app import command
from fortunebook.cli.console import echo
from fortunebook.cli.options import Language, choice, flag, value
from fortunebook.english import plural


@command("site out/book.json", "site volume-2.json --out public --force")
def site(
    book: Annotated[Path, Argument(metavar="BOOK.json", help="A book that `make` saved.")],
    out: Annotated[Path | None, value("FOLDER", "Default: NAME-site, beside the book.")] = None,
    language: Language = None,
    suits: Annotated[str | None, choice(SUIT_STYLES, "french is for an ordinary deck.")] = None,
    only: Annotated[str | None, value("1-3,7|none", "Write only these puzzles' pages.")] = None,
    no_answers: Annotated[
        bool | None, flag("--no-answers/--answers", "Leave the answers out.")
    ] = None,
    sheets: Annotated[
        bool | None, flag("--sheets/--no-sheets", "With --no-answers: a club's, with no hints.")
    ] = None,
    force: Annotated[bool, flag("--force", "Replace files that exist.")] = False,
) -> None:
    """Write a saved book as web pages, for a phone: hints one at a time, and moving answers."""
    from fortunebook.book.saved import store
    from fortunebook.publish import site as sites

    loaded = store.load(book)
    options = {
        "language": language,
        "suits": suits,
        "only": only,
        "no_answers": no_answers,
        "sheets": sheets,
    }
    written = sites.write(loaded, options, out or book.with_name(f"{book.stem}-site"), force)
    puzzles = plural(written.puzzles, "puzzle", "puzzles")
    echo(f"Wrote {written.first_page} ({written.puzzles} {puzzles})")
    if written.url:
        echo(f"The book's codes lead to {written.url}: put what is in the folder there.")
