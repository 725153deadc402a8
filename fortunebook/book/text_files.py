"""Tells a recipe's text from the name of a file that holds it, and reads that file."""

import os
import re
from pathlib import Path

from fortunebook.book.front_matter import MARKDOWN
from fortunebook.errors import InputError
from fortunebook.plumbing import files, limits, notices

_MARKDOWN_FILE = re.compile(r".+\.(md|markdown|txt)", re.IGNORECASE)
_DOCUMENT = re.compile(
    r".+\.(md|markdown|txt|text|docx?|odt|rtf|pages|wpd|gdoc|pdf|epub|html?|tex|rst|adoc|png|jpe?g)",
    re.IGNORECASE,
)
_START_OF_A_PATH = re.compile(r"(\.{1,2}|~|[A-Za-z]:)?[/\\]\w")
_SUFFIX_OR_FOLDER = re.compile(r"\w\.[a-z]{2,}$|\w[/\\]\w")
_WEB_ADDRESS = re.compile(r"://|www\.")
_SHORT_ADDRESS = re.compile(r"@|\.(com|org|net)\b|\w\.[a-z]{2,}/")  # which a path could be, too


def path_in(folder: Path, name: str) -> Path:
    """The path that a recipe means, on whichever system it was typed."""
    return folder / os.path.expanduser(name.replace("\\", "/"))


def text_of(key: str, given: str, folder: Path) -> str:
    """The text to print for a key. A file's name is never printed in its place unsaid."""
    name = _as_a_name(given)
    if not name or "\n" in name or has_pictures(name):
        return given
    path = path_in(folder, name)
    exists = os.path.isfile(path)
    if _WEB_ADDRESS.search(name) and not exists:
        return given
    if key in MARKDOWN and _MARKDOWN_FILE.fullmatch(name):
        return _read(path, key)
    if _SHORT_ADDRESS.search(name) and not exists:
        return given

    is_one_word = " " not in name
    is_a_document = _DOCUMENT.fullmatch(name) is not None
    may_be_a_path = is_a_document or (is_one_word and _SUFFIX_OR_FOLDER.search(name))
    is_plainly_a_path = is_one_word and (is_a_document or _START_OF_A_PATH.match(name))
    if is_plainly_a_path or (may_be_a_path and exists):
        raise InputError(f"The {key} names a file, {name}. {_cure(key)}")
    if may_be_a_path or exists or os.path.isfile(f"{path}.md"):
        notices.warn(
            f"The {key} is printed as these very words: {name}. Is it a file? {_cure(key)}"
        )
    return given


def folder_of(given: str, folder: Path) -> Path:
    """The folder of the file that holds a Markdown text, which may be the recipe itself."""
    name = _as_a_name(given)
    return folder if has_pictures(name) else path_in(folder, name).parent


def has_pictures(markdown: str) -> bool:
    return "![" in markdown or "<img" in markdown.lower()


def _as_a_name(given: str) -> str:
    return given.strip().replace("\N{NO-BREAK SPACE}", " ")


def _cure(key: str) -> str:
    if key in MARKDOWN:
        return (
            "Only Markdown is read: save it as Markdown or plain text, in a file that ends in .md."
        )
    return f"No file is read for {key}: put its text in the recipe."


def _read(path: Path, key: str) -> str:
    text = files.read_text(path, limits.MAX_ESSAY_FILE_BYTES)
    if not text.strip():
        notices.warn(f"{path} is empty, so the {key} counts as left out.")
        return ""
    return text
