"""The command that makes pictures."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from typer import Argument

from fortunebook.book.print_options import PERIODS, spelled
from fortunebook.cards import SUIT_STYLES
from fortunebook.cli import options
from fortunebook.cli.app import command
from fortunebook.cli.console import echo, progress
from fortunebook.cli.options import choice, flag, value
from fortunebook.english import listed
from fortunebook.errors import InputError
from fortunebook.plumbing import files, limits
from fortunebook.reading import deal_files

if TYPE_CHECKING:
    from fortunebook.publish.picture import Target

_ALL = "all"


class _Subject(NamedTuple):
    """The options that say what to show of a book."""

    puzzle: str | None
    cover: bool
    back: bool
    page: int | None
    answer: bool

    def check(self, only: str | None) -> None:
        """With a cover or a page, --only names the extract that it is of."""
        given = _given(puzzle=self.puzzle, cover=self.cover, back=self.back, page=self.page)
        if self.puzzle is not None:
            given += _given(only=only)
        elif given:
            given += _given(answer=self.answer)
        if len(given) > 1:
            raise InputError(f"Give {given[0]} or {given[1]}, but not both.")


@command(
    "picture T8TAC-VB7D8 --out deal.svg",
    "picture out/book.json --puzzle 3 --answer --dpi 150",
    "picture out/book.json --only 1-12 --first-date 2027-01-04 --every week --out week.png",
    "picture out/book.json --cover --out front.png",
)
def picture(
    source: Annotated[
        str, Argument(metavar="DEAL|BOOK.json", help="A puzzle ID, a typed deal or a saved book.")
    ],
    puzzle: Annotated[
        str | None, value("N|all", "This puzzle or study of a book, or each.")
    ] = None,
    only: Annotated[str | None, value("1-3,7", "Each of these, in a numbered file.")] = None,
    answer: Annotated[bool, flag("--answer", "Their answers instead.")] = False,
    cover: Annotated[bool, flag("--cover", "The front of a book's cover.")] = False,
    back: Annotated[bool, flag("--back", "The back of its cover.")] = False,
    page: Annotated[int | None, value("N", "This whole page of a book.")] = None,
    game: options.GameOfDeal = None,
    rules: options.Rules = None,
    cells: options.Cells = None,
    layout: Annotated[
        str | None, value("NAME|FILE.yaml", "Default: the book's, letter or a4.")
    ] = None,
    language: options.Language = None,
    suits: Annotated[str | None, choice(SUIT_STYLES, "french is for an ordinary deck.")] = None,
    first_date: Annotated[
        str | None, value("YYYY-MM-DD|none", "The date of the book's first puzzle.")
    ] = None,
    every: Annotated[str | None, choice(PERIODS, "From one date to the next.")] = None,
    site_url: Annotated[str | None, value("URL|none", "Show codes for the book's site.")] = None,
    isbn: Annotated[str | None, value("ISBN|none", "This edition's own ISBN.")] = None,
    dpi: Annotated[int | None, value("N", "Of a PNG. Default: 300.")] = None,
    out: Annotated[str | None, value("FILE.png|FILE.svg|FOLDER", "Where to write.")] = None,
    force: Annotated[bool, flag("--force", "Replace files that exist.")] = False,
) -> None:
    """Write a deal, or a book's puzzles, answers, cover or page, as PNG or SVG."""
    from fortunebook.language import catalogs, speaking
    from fortunebook.publish import picture as pictures

    subject = _Subject(puzzle, cover, back, page, answer)
    dates = {"first_date": first_date, "every": every}
    of_a_book = {"only": only, **dates, "site_url": site_url, "isbn": isbn}
    printing = {"layout": layout, "language": language, "suits": suits, **of_a_book}

    def target(usual: Path) -> pictures.Target:
        return pictures.Target(_placed(out, usual), dpi, force)

    if _is_a_book(source):
        if extra := _given(game=game, rules=rules, cells=cells):
            raise InputError(f"A saved book knows how it is played. Leave out {listed(extra)}.")
        written = _of_a_book(Path(source), subject, printing, target)
    else:
        if extra := _given(**subject._asdict(), **of_a_book):
            raise InputError(
                f"You need a saved book for {listed(extra)}. To get one for this deal, use "
                "`fortunebook make --deal`."
            )
        with speaking(catalogs.load(language)):
            deal = deal_files.only(deal_files.open_deals(source, game)).under(rules, cells=cells)
        name = (deal.id or "deal").replace(":", "-")  # Windows has no colon in a file's name
        written = pictures.of_a_deal(deal, printing, target(Path("out", f"{name}.png")))
    echo(f"Wrote {written}")


def _of_a_book(
    saved: Path, subject: _Subject, printing: dict[str, Any], target: "Callable[[Path], Target]"
) -> str:
    from fortunebook.book import extracts
    from fortunebook.book.saved import store
    from fortunebook.publish import names, settings
    from fortunebook.publish import picture as pictures

    def beside(shown: str) -> pictures.Target:
        return target(saved.with_name(f"{saved.stem}-{shown}.png"))

    subject.check(printing["only"])
    book = store.load(saved).retitled(isbn=printing["isbn"])
    puzzle, cover, back, page, answer = subject
    only = settings.given_in(printing).get("only")  # None for "none", too
    extract = f"extract-{names.of_numbers(only)}-" if only else ""
    if cover or back:
        side = "back" if back else "front"
        return pictures.of_the_cover(book, back, printing, beside(f"{extract}{side}"))
    if page is not None:
        return pictures.of_a_page(book, page, printing, beside(f"{extract}page-{page}"))
    kind = "answer" if answer else "puzzle"
    if printing["only"] is not None or str(puzzle).lower() == _ALL:
        series = extracts.chosen(book, only)
        with progress("Drawing", len(series)) as advance:
            return pictures.of_a_series(book, series, answer, printing, beside(kind), advance)
    number = _number(puzzle)
    name = kind if number is None else f"{kind}-{number}"
    return pictures.of_a_puzzle(book, number, answer, printing, beside(name))


def _given(**values: object) -> list[str]:
    """The names of the options that have a value."""
    return [
        spelled(name) for name, each in values.items() if each is not None and each is not False
    ]


def _is_a_book(source: str) -> bool:
    """A deal may be in JSON, too. A book's recipe or PDF is refused."""
    from fortunebook.book.saved import store

    store.refuse_a_pdf_or_a_recipe(Path(source))
    is_json = source.lower().endswith(".json")
    return is_json and '"puzzles"' in files.read_text(source, limits.MAX_BOOK_FILE_BYTES)


def _number(puzzle: str | None) -> int | None:
    try:
        return None if puzzle is None else int(puzzle)
    except ValueError:
        raise InputError(
            f"--puzzle takes one number, or all, not {puzzle!r:.40}. For several, use --only 1-3,7."
        ) from None


def _placed(out: str | None, usual: Path) -> Path:
    """In a folder, which need not exist yet, a picture has its usual name."""
    if out is None:
        return usual
    has_no_suffix = not Path(out).suffix and out != files.STANDARD_INPUT
    is_a_folder = os.path.isdir(out) or out.endswith(("/", os.sep)) or has_no_suffix
    return Path(out, usual.name) if is_a_folder else Path(out)
