"""Working memory for kernels: one block for each thread."""

import contextlib
import ctypes
import functools
import mmap
import os
import sys
import threading
from pathlib import Path

from fortunebook.errors import FortunebookError
from fortunebook.native import workers
from fortunebook.native.records import FIRST_SLOTS, Frontier

ASSURED_BYTES = 64 * 2**20
"""Every thread gets this much. Books ask for no more, so they come out alike on all machines."""

_SLOT_BYTES_PER_STATE = 32  # up to four slots of eight bytes
_thread = threading.local()


def frontier(state: type[ctypes.Structure], budget: int, most_children: int) -> Frontier:
    """Room for `budget` states, or as many as fit, and for the children of the last expansion."""
    state_bytes, spare = ctypes.sizeof(state), most_children + 1
    each, extra = state_bytes + _SLOT_BYTES_PER_STATE, spare + FIRST_SLOTS
    address, size = scratch((budget + extra) * each)
    capacity = min(budget, size // each - extra)
    room = capacity + spare
    return Frontier(address, address + room * state_bytes, capacity, room)


def scratch(wanted: int) -> tuple[int, int]:
    """The address and size of this thread's block, which holds leftovers until it next asks.

    The block is smaller than `wanted` if memory is short. The system supplies its pages only
    as they are touched.
    """
    wanted = max(min(wanted, _machine_bytes() // 2 // workers.colleagues()), ASSURED_BYTES)
    if wanted > getattr(_thread, "wanted", 0):
        _thread.wanted, _thread.pages = 0, None  # frees the old block first
        _thread.pages = _allocate(wanted)
        _thread.wanted = wanted
    return ctypes.addressof(ctypes.c_char.from_buffer(_thread.pages)), len(_thread.pages)


def _allocate(size: int) -> mmap.mmap:
    while True:
        try:
            return mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
        except (OSError, MemoryError):
            if size == ASSURED_BYTES:
                raise FortunebookError(
                    "There is too little memory for a search. Try fewer --jobs."
                ) from None
            size = max(size // 4, ASSURED_BYTES)


class _MemoryStatus(ctypes.Structure):
    """Windows's MEMORYSTATUSEX."""

    _fields_ = (
        ("length", ctypes.c_uint32),
        ("load", ctypes.c_uint32),
        ("total_physical", ctypes.c_uint64),
        ("others", ctypes.c_uint64 * 6),
    )


@functools.cache
def _machine_bytes() -> int:
    """The machine's memory, or its container's. Where it cannot be asked, 4 GB is assumed."""
    size = 4 * 2**30
    if sys.platform == "win32":
        status = _MemoryStatus(length=ctypes.sizeof(_MemoryStatus))
        is_known = ctypes.windll.kernel32.GlobalMemoryStatusEx(ctypes.pointer(status))
        return status.total_physical if is_known else size
    with contextlib.suppress(AttributeError, ValueError, OSError):
        size = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    with contextlib.suppress(ValueError, OSError):
        size = min(size, int(Path("/sys/fs/cgroup/memory.max").read_text()))
    return size
