"""The names of the files that a book is written to."""

import hashlib
import os
import re
from pathlib import Path

from fortunebook.book.model import Book
from fortunebook.errors import InputError
from fortunebook.typeset.edition import Edition

_DEFAULT_FOLDER = Path("out")
_LONGEST_SEED_IN_A_NAME = 40
_DIGEST_LENGTH = 6
_ANSWERS = "-answers"


def default_pdf(game: str, seed: str) -> Path:
    """A safe file name, which differs for different seeds even where letter case does not count.

    The seed "club-3" gives favor-club-3.pdf, and "Club 3" the same with a digest before the dot.
    """
    plain = "-".join(re.findall("[a-z0-9]+", seed.lower()))[:_LONGEST_SEED_IN_A_NAME]
    digest = hashlib.sha256(seed.encode()).hexdigest()[:_DIGEST_LENGTH]
    if not plain:
        return _DEFAULT_FOLDER / f"{game}-{digest}.pdf"
    if plain != seed:
        return _DEFAULT_FOLDER / f"{game}-{plain}-{digest}.pdf"
    return _DEFAULT_FOLDER / f"{game}-{plain}.pdf"


def for_edition(edition: Edition, usual: Path) -> Path:
    """The organizer's copy has a name of its own, since it lies beside the players' file."""
    return usual.with_stem(usual.stem + _ANSWERS) if edition.answers_only else usual


def beside(saved: Path, book: Book, edition: Edition) -> Path:
    """For `render`. The players' file and the organizer's copy never take each other's name."""
    pdf = saved.with_suffix(".pdf")
    if not book.printing.answers_only:
        return for_edition(edition, pdf)
    if edition.answers_only:
        return pdf
    form = "sheets" if edition.sheets else "book"
    return pdf.with_stem(f"{pdf.stem.removesuffix(_ANSWERS)}-{form}")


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
