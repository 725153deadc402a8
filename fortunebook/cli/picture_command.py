"""The command that makes pictures."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from fortunebook.cards import SUIT_STYLES
from fortunebook.cli import options
from fortunebook.cli.app import command
from fortunebook.cli.console import echo
from fortunebook.cli.options import choice, flag, value
from fortunebook.errors import InputError
from fortunebook.plumbing import files, limits
from fortunebook.reading.deal_files import only, open_deals


@command(
    "picture T8TAC-VB7D8 --out deal.svg",
    "picture out/book.json --puzzle 3 --answer --dpi 150",
    "picture out/book.json --cover --out front.png",
)
def picture(
    source: Annotated[
        str, Argument(metavar="DEAL|BOOK.json", help="A puzzle ID, a typed deal or a saved book.")
    ],
    puzzle: Annotated[int | None, value("N", "This puzzle or study of a book.")] = None,
    answer: Annotated[bool, flag("--answer", "Its answer instead.")] = False,
    cover: Annotated[bool, flag("--cover", "The front of a book's cover.")] = False,
    game: options.GameOfDeal = None,
    cells: options.Cells = None,
    layout: Annotated[
        str | None, value("NAME|FILE.yaml", "Default: the book's, or letter.")
    ] = None,
    suits: Annotated[str | None, choice(SUIT_STYLES, "french is for an ordinary deck.")] = None,
    dpi: Annotated[int | None, value("N", "Of a PNG. Default: 300.")] = None,
    out: Annotated[Path | None, value("FILE.png|FILE.svg", "Where to write.")] = None,
    force: Annotated[bool, flag("--force", "Replace a file that exists.")] = False,
) -> None:
    """Write a deal, a study, an answer or the front cover as a PNG or an SVG."""
    from fortunebook.book.saved import store
    from fortunebook.publish import picture as pictures

    printing = {"layout": layout, "suits": suits}
    if Path(source).suffix.lower() in (".yaml", ".yml", ".pdf"):
        saved = Path(source).with_suffix(".json")
        raise InputError(
            f"{source} is no deal and no saved book. Give the book that `make` saves with its PDF, "
            f"such as {saved}."
        )
    if not _is_a_book(source):
        if puzzle is not None or answer or cover:
            raise InputError(
                "--puzzle, --answer and --cover need a saved book. To get one for this deal, use "
                "`fortunebook make --deal`."
            )
        deal = only(open_deals(source, game))
        deal = deal.under(None, cells=cells)
        name = (deal.id or "deal").replace(":", "-")  # Windows has no colon in a file's name
        target = pictures.Target(out or Path("out", f"{name}.png"), dpi, force)
        echo(f"Wrote {target.path} ({pictures.of_a_deal(deal, printing, target)})")
        return

    if cover and (puzzle is not None or answer):
        raise InputError("A picture shows one thing. Give --cover, or --puzzle, but not both.")
    if game:
        raise InputError("A saved book knows its games. Leave out --game.")
    if cells is not None:
        raise InputError("A saved book knows the cells of its puzzles. Leave out --cells.")
    saved = Path(source)
    book = store.load(saved)
    target = pictures.Target(out or _beside(saved, puzzle, answer, cover), dpi, force)
    if cover:
        size = pictures.of_the_front(book, printing, target)
    else:
        size = pictures.of_a_puzzle(book, puzzle, answer, printing, target)
    echo(f"Wrote {target.path} ({size})")


def _is_a_book(source: str) -> bool:
    """A deal may be in JSON, too."""
    if not source.lower().endswith(".json"):
        return False
    return '"puzzles"' in files.read_text(source, limits.MAX_BOOK_FILE_BYTES)


def _beside(saved: Path, puzzle: int | None, answer: bool, cover: bool) -> Path:
    """Such as book-answer-3.png."""
    shown = "answer" if answer else "puzzle"
    if cover:
        shown = "front"
    number = "" if puzzle is None else f"-{puzzle}"
    return saved.with_name(f"{saved.stem}-{shown}{number}.png")
