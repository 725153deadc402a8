"""The names of the files that a book is written to."""

import hashlib
import os
import re
from pathlib import Path

from fortunebook.book import extracts
from fortunebook.book.front_matter import Printing
from fortunebook.book.model import Book
from fortunebook.errors import InputError
from fortunebook.typeset.edition import Edition

_DEFAULT_FOLDER = Path("out")
_LONGEST_IN_A_NAME = 40
_DIGEST_LENGTH = 6


def default_pdf(game: str, seed: str) -> Path:
    """A safe file name, which differs for different seeds even where letter case does not count.

    The seed "club-3" gives favor-club-3.pdf, and "Club 3" the same with a digest before the dot.
    """
    plain = "-".join(re.findall("[a-z0-9]+", seed.lower()))[:_LONGEST_IN_A_NAME]
    digest = _digest(seed)
    if not plain:
        return _DEFAULT_FOLDER / f"{game}-{digest}.pdf"
    if plain != seed:
        return _DEFAULT_FOLDER / f"{game}-{plain}-{digest}.pdf"
    return _DEFAULT_FOLDER / f"{game}-{plain}.pdf"


def for_edition(edition: Edition, usual: Path) -> Path:
    """An extract and the organizer's copy have names of their own, as they lie beside the book."""
    return usual.with_stem(usual.stem + _ending(edition))


def _ending(settings: Edition | Printing) -> str:
    """Such as "-extract-1-3_7", "-issue-5" or "-answers"."""
    ending = ""
    if settings.only:
        numbers = of_numbers(settings.only)
        ending = f"-issue-{numbers}" if settings.serial else f"-extract-{numbers}"
    return f"{ending}-answers" if settings.answers_only else ending


def of_numbers(only: str) -> str:
    numbers = "_".join(extracts.words(only))
    return numbers if len(numbers) <= _LONGEST_IN_A_NAME else _digest(numbers)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:_DIGEST_LENGTH]


def beside(saved: Path, book: Book, edition: Edition) -> Path:
    """For `render`. A book, its extracts and its organizer's copy never take each other's name."""
    pdf = saved.with_suffix(".pdf")
    own, wanted = _ending(book.printing), _ending(edition)
    if wanted == own:
        return pdf
    form = "-sheets" if edition.is_loose else "-book"
    return pdf.with_stem(pdf.stem.removesuffix(own) + (wanted or form))


def pdf_path(out: Path | None, default: Path) -> Path:
    """Where the PDF goes. `out` may be a folder."""
    if out is None:
        return default
    if out.suffix.lower() == ".pdf":
        return out
    if os.path.isdir(out):
        return out / default.name
    raise InputError(f"--out must end in .pdf, or be a folder that exists; {out} is neither.")


def cover_path(pdf: Path) -> Path:
    return pdf.with_stem(f"{pdf.stem}-cover")


def json_path(pdf: Path) -> Path:
    return pdf.with_suffix(".json")


def pdfs(edition: Edition, pdf: Path) -> list[Path]:
    """The interior, and the cover if the edition has one."""
    return [pdf, cover_path(pdf)] if edition.cover else [pdf]
