"""Reading text files however they were saved, and writing files whole or not at all."""

import codecs
import contextlib
import os
import sys
import tempfile
from pathlib import Path

from fortunebook.errors import FortunebookError, InputError

STANDARD_INPUT = "-"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def name_of(path: Path | str) -> str:
    return "standard input" if str(path) == STANDARD_INPUT else str(path)


def read_text(path: Path | str, most_bytes: int) -> str:
    """The text of a file, or of standard input for "-"."""
    try:
        if str(path) == STANDARD_INPUT:
            data = sys.stdin.buffer.read(most_bytes + 1) if sys.stdin else b""
        else:
            with open(path, "rb") as file:
                data = file.read(most_bytes + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    if len(data) > most_bytes:
        raise InputError(
            f"{name_of(path)} is larger than the limit of {most_bytes // 1024:,} KB. "
            "Check that it is the right file, or split it."
        )
    text = _decode(data)
    if "\0" in text or text.startswith("%PDF"):
        raise InputError(f"{name_of(path)} is not a text file. Give plain text, CSV, JSON or YAML.")
    return text


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) > len(data) // 4:
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def check_writable(path: Path, force: bool) -> None:
    """Refuse now, before any long work, a path that `write` would fail on. Makes its folder."""
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Give the name of a file.")
        if os.path.lexists(path) and not force:
            raise InputError(f"{path} exists. Add --force to replace it, or choose another --out.")
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=path.parent):
            pass
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another --out.") from None


def write(path: Path, data: bytes, force: bool) -> None:
    """Write a draft beside the file, and give it the file's name once it is whole."""
    check_writable(path, force)
    draft = path.with_name(f".fortunebook-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        check_writable(path, force)
        os.replace(draft, path)
    except OSError as error:
        raise FortunebookError(
            f"Cannot write {path}: {error.strerror}. Make room, or choose another --out."
        ) from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
