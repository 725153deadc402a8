"""The cache of machine code. Nothing depends on it: if it fails, kernels are compiled again."""

import hashlib
import os
from pathlib import Path

from fortunebook.resources import PACKAGE

_DIGEST_BYTES = 32
_FAILURES = (OSError, RuntimeError)  # platformdirs raises the second if the user has no home


def sources(package: str) -> list[Path]:
    """All that a package of kernels may import. A test holds the kernels to this list.

    That is native/, the kernels and records of each folder around it, and those of a folder like
    one of these but further out: games/shortest/, for games/freecell/shortest/.
    """
    found = {*(PACKAGE / "native").glob("*.py"), PACKAGE / "dealer.py"}
    names = package.split(".")[1:-1]
    around = [PACKAGE.joinpath(*names[:depth]) for depth in range(1, len(names) + 1)]
    further_out = [folder.parent.parent / folder.name for folder in around[2:]]
    for folder in around + further_out:
        found.update(folder.glob("kernels/*.py"), folder.glob("records.py"))
    return sorted(found)


def file_name(package: str, *machine: str) -> str:
    """A name that changes with the machine, and with any source that the kernels draw on.

    The code runs without Numba, so it stays good whichever release of that is installed.
    """
    settings = (*machine, os.environ.get("NUMBA_BOUNDSCHECK"))
    digest = hashlib.sha256(repr(settings).encode())
    for source in sources(package):
        digest.update(source.read_bytes())
    return f"{package}-{digest.hexdigest()[:24]}.bin"


def _folder() -> Path:
    """The user's own, and never a shared one, since its files are run."""
    if chosen := os.environ.get("FORTUNEBOOK_CACHE"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("fortunebook", appauthor=False)


def read(name: str) -> bytes | None:
    """The cached code, if it is there and whole."""
    try:
        stored = (_folder() / name).read_bytes()
    except _FAILURES:
        return None
    digest = stored[:_DIGEST_BYTES]
    code = stored[_DIGEST_BYTES:]
    return code if digest == hashlib.sha256(code).digest() else None


def write(name: str, code: bytes) -> bool:
    """Store code, and say whether that worked.

    Its digest goes first. By that, `read` knows a file that is damaged or unfinished.
    """
    try:
        folder = _folder()
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(hashlib.sha256(code).digest() + code)
    except _FAILURES:
        return False
    return True
