"""The lock that is held while code is imported or compiled, or a book is typeset.

A fork waits for it. The child would otherwise inherit the locks of Numba, LLVM and half-imported
modules, without the thread that holds them.
"""

# These two have locks for a fork as well. They are registered first, so that a fork takes them
# after ours, whose holder may need them.
import concurrent.futures.thread  # noqa: F401
import logging  # noqa: F401
import os
import threading
from importlib import import_module
from types import ModuleType

LOCK = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=LOCK.acquire, after_in_parent=LOCK.release, after_in_child=LOCK.release
    )


def late_import(name: str) -> ModuleType:
    with LOCK:
        return import_module(name)
