"""Reading text files however they were saved, and writing files whole or not at all."""

import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from fortunebook.errors import FortunebookError, InputError
from fortunebook.plumbing.decoding import decode

STANDARD_INPUT = "-"
_LINE_ENDS = (b"\n", b"\n\0")  # the second is in little-endian UTF-16
_PIPE_BYTES = 2**20  # the most to take from a pipe at once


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
    return decode(data, name_of(path))


def piped_lines() -> Iterator[str]:
    """The lines of standard input, without waiting for more than has been sent.

    What has arrived is decoded as soon as it ends a line. So a program that waits for each answer
    is heard a line at a time, and a file is decoded whole or in large parts.
    """
    name = name_of(STANDARD_INPUT)
    waiting = bytearray()
    while arrived := os.read(sys.stdin.fileno(), _PIPE_BYTES):
        waiting += arrived
        if waiting.endswith(_LINE_ENDS):
            yield from decode(bytes(waiting), name).splitlines()
            waiting.clear()
    yield from decode(bytes(waiting), name).splitlines()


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
