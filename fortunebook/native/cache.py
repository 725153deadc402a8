"""The cache of machine code. Nothing depends on it: if it fails, kernels are compiled again."""

import contextlib
import hashlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from fortunebook.resources import PACKAGE

_DIGEST_BYTES = 32


def sources(package: str) -> list[Path]:
    """All that a package of kernels may import. A test holds the kernels to this list."""
    kernels = PACKAGE.parent.joinpath(*package.split("."))
    shared = [*(PACKAGE / "native").glob("*.py"), PACKAGE / "dealer.py"]
    return sorted([*kernels.glob("*.py"), kernels.parent / "records.py", *shared])


def file_name(package: str, *machine: str) -> str:
    """A name that changes with the machine, Numba, and any source that the kernels draw on."""
    settings = (*machine, _numba_version(), os.environ.get("NUMBA_BOUNDSCHECK"))
    digest = hashlib.sha256(repr(settings).encode())
    for source in sources(package):
        digest.update(source.read_bytes())
    return f"{package}-{digest.hexdigest()[:24]}.bin"


def _numba_version() -> str:
    """Read from the name of its installer's folder if possible, since `metadata` loads slowly."""
    for folder in sys.path:
        for record in Path(folder).glob("numba-*.dist-info"):
            return record.stem.removeprefix("numba-")
    from importlib import metadata

    return metadata.version("numba")


def _folders() -> Iterator[Path]:
    """Where to keep the cache, best first. Never a shared folder, since the files are run."""
    if chosen := os.environ.get("FORTUNEBOOK_CACHE"):
        yield Path(chosen)
        return
    variable = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"
    yield Path(os.environ.get(variable) or os.path.expanduser("~/.cache")) / "fortunebook"
    yield PACKAGE / "__pycache__"


def read(name: str) -> bytes | None:
    """The cached code, if it is there and whole."""
    for folder in _folders():
        with contextlib.suppress(OSError):
            stored = (folder / name).read_bytes()
            code = stored[_DIGEST_BYTES:]
            if stored[:_DIGEST_BYTES] == hashlib.sha256(code).digest():
                return code
    return None


def write(name: str, code: bytes) -> bool:
    """Store code behind its digest, by which `read` knows a file that is damaged or unfinished."""
    for folder in _folders():
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(hashlib.sha256(code).digest() + code)
            return True
    return False
