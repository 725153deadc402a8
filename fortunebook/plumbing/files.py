"""Reading text files however they were saved, and writing files whole or not at all."""

import contextlib
import errno
import os
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from fortunebook.errors import FortunebookError, InputError
from fortunebook.plumbing.decoding import decode

STANDARD_INPUT = "-"
_LINE_ENDS = (b"\n", b"\n\0")  # the second is in little-endian UTF-16
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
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

    What has arrived is decoded as soon as it ends a line, so a program that waits for each answer
    is heard. It is decoded from its start, where the byte order mark is.
    """
    name = name_of(STANDARD_INPUT)
    received = b""
    given = 0
    while True:
        arrived = os.read(sys.stdin.fileno(), _PIPE_BYTES)
        received += arrived
        if not arrived or received.endswith(_LINE_ENDS):
            lines = decode(received, name).splitlines()
            yield from lines[given:]
            given = len(lines)
        if not arrived:
            return


def check_writable(path: Path, force: bool, named_by: str = "--out") -> None:
    """Refuse now, before any long work, a path that `write` would fail on. Makes its folder.

    The advice in an error is to "choose another" `named_by`.
    """
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Give the name of a file.")
        if os.path.lexists(path) and not force:
            raise InputError(
                f"{path} exists. Add --force to replace it, or choose another {named_by}."
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=path.parent):
            pass
    except OSError as error:
        raise InputError(_cannot_write(path, error, named_by)) from None


def write(path: Path, data: bytes, force: bool, named_by: str = "--out") -> None:
    write_together({path: data}, force, named_by)


def write_together(contents: Mapping[Path, bytes], force: bool, named_by: str = "--out") -> None:
    write_as_made(list(contents), contents.values(), force, named_by)


def write_as_made(
    paths: Sequence[Path], contents: Iterable[bytes], force: bool, named_by: str = "--out"
) -> None:
    """Write a draft beside each file, and give them the files' names once all are whole."""
    drafts = {path: path.parent / f".fortunebook-{os.urandom(6).hex()}.part" for path in paths}
    for path in paths:
        check_writable(path, force, named_by)
    try:
        for path, data in zip(paths, contents, strict=True):
            with drafts[path].open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        for path in drafts:
            check_writable(path, force, named_by)
        for path, draft in drafts.items():
            os.replace(draft, path)
    except OSError as error:
        raise FortunebookError(_cannot_write(path, error, named_by)) from None
    finally:
        for draft in drafts.values():
            with contextlib.suppress(OSError):
                draft.unlink()


def _cannot_write(path: Path, error: OSError, named_by: str) -> str:
    cure = "Make room, or choose" if error.errno in _NO_ROOM else "Choose"
    return f"Cannot write {path}: {error.strerror}. {cure} another {named_by}."
