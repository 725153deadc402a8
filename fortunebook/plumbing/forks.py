"""The lock for work that neither another thread nor a forked child may find half done."""

import os
import threading
from importlib import import_module
from types import ModuleType

LOCK = threading.RLock()
if hasattr(os, "register_at_fork"):  # a fork waits for the lock
    os.register_at_fork(
        before=LOCK.acquire, after_in_parent=LOCK.release, after_in_child=LOCK.release
    )


def late_import(name: str) -> ModuleType:
    """A child that was forked in the middle of an import would wait for it for ever."""
    with LOCK:
        return import_module(name)
