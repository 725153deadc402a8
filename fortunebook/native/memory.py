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
    state_bytes = ctypes.sizeof(state)
    bytes_with_slots = state_bytes + _SLOT_BYTES_PER_STATE
    spare_states = most_children + 1
    overhead = spare_states + FIRST_SLOTS  # counted in states
    address, size = scratch((budget + overhead) * bytes_with_slots)
    capacity = min(budget, size // bytes_with_slots - overhead)
    room = capacity + spare_states
    return Frontier(
        states=address, table=address + room * state_bytes, capacity=capacity, room=room
    )


def scratch(wanted: int) -> tuple[int, int]:
    """The address and size of this thread's block. It is not cleared between uses.

    The block is smaller than `wanted` if memory is short. The system supplies its pages only
    as they are touched.
    """
    share = _machine_bytes() // 2 // workers.thread_count()  # all threads together get half
    wanted = max(min(wanted, share), ASSURED_BYTES)
    if wanted > getattr(_thread, "wanted", 0):
        _thread.wanted = 0
        _thread.pages = None  # frees the old block first
        _thread.pages = _allocate(wanted)
        _ask_for_huge_pages(_thread.pages)
        _thread.wanted = wanted
    return ctypes.addressof(ctypes.c_char.from_buffer(_thread.pages)), len(_thread.pages)


def _allocate(size: int) -> mmap.mmap:
    """A block of this size or, if the system refuses, a smaller one down to ASSURED_BYTES."""
    while True:
        try:
            return mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
        except (OSError, MemoryError):
            if size == ASSURED_BYTES:
                raise FortunebookError(
                    "There is too little memory for a search. Try fewer --jobs."
                ) from None
            size = max(size // 4, ASSURED_BYTES)


def _ask_for_huge_pages(block: mmap.mmap) -> None:
    """A search touches its memory all over, and small pages cost it a fault for every 4 KB."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError):  # the kernel was built without them
            block.madvise(mmap.MADV_HUGEPAGE)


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
