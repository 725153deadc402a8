"""The publisher's pictures in a book: the cover's art, the logo, and those in Markdown."""

from typing import Any

from fortunebook.book.model import Book
from fortunebook.typeset.engine import picture_files
from fortunebook.typeset.engine.picture_files import PictureFile
from fortunebook.typeset.pages import markdown


def cover_art(book: Book) -> PictureFile | None:
    path = book.design.cover_art
    return picture_files.checked(path, "The cover_art") if path else None


def logo(book: Book) -> PictureFile | None:
    path = book.design.logo
    return picture_files.checked(path, "The logo") if path else None


def text_with_them(book: Book, key: str) -> list[Any]:
    """The blocks of the introduction, the afterword or the blurb."""
    text = getattr(book.matter, key) or ""
    return markdown.parse(text, f"The {key}", book.design.picture_folders.get(key))


def check_all(book: Book) -> None:
    """Read every picture, even one that this edition leaves out: another may print it."""
    cover_art(book)
    logo(book)
    for key in book.design.picture_folders:
        text_with_them(book, key)
