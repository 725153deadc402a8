"""Printable solitaire puzzle books for play with a real deck.

The names in `__all__` are the public interface; docs/api.md describes them. Every submodule is
internal, and may change in any release.
"""

from typing import TYPE_CHECKING, Any

from fortunebook.errors import FortunebookError, InputError
from fortunebook.plumbing.forks import late_import
from fortunebook.version import __version__

if TYPE_CHECKING:
    from fortunebook.api import (
        check_book,
        deal,
        load_book,
        make_book,
        render,
        save_book,
        solve,
        write_site,
    )

__all__ = [
    "FortunebookError",
    "InputError",
    "__version__",
    "check_book",
    "deal",
    "load_book",
    "make_book",
    "render",
    "save_book",
    "solve",
    "write_site",
]


def __getattr__(name: str) -> Any:
    """The functions load on first use, so that commands start quickly."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(late_import("fortunebook.api"), name)
