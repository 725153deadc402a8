"""Working memory for kernels: one block for each thread."""

import contextlib
import ctypes
import functools
import math
import mmap
import sys
import threading
from pathlib import Path

from fortunebook.errors import FortunebookError
from fortunebook.native import workers
from fortunebook.native.records import FIRST_SLOTS, Frontier
from fortunebook.plumbing.forks import late_import

ASSURED_BYTES = 64 * 2**20
"""Every thread gets this much. A book's searches need no more than they are assured, so it comes
out alike on all machines."""

_SLOT_BYTES_PER_STATE = 32  # up to four slots of eight bytes
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")  # bytes, or "max"; psutil does not read it
_thread = threading.local()


def bytes_for(state: type[ctypes.Structure], budget: int, most_children: int) -> int:
    """What a search takes at most: `budget` states, the children of the last, and their table."""
    states = budget + most_children + 1 + FIRST_SLOTS
    return states * (ctypes.sizeof(state) + _SLOT_BYTES_PER_STATE)


def frontier(state: type[ctypes.Structure], budget: int, most_children: int) -> Frontier:
    """Room for `budget` states, or as many as fit, and for the children of the last expansion."""
    address, size = scratch(bytes_for(state, budget, most_children))
    return frontier_in(address, size, state, budget, most_children)


def frontier_in(
    address: int, size: int, state: type[ctypes.Structure], budget: int, most_children: int
) -> Frontier:
    """Like `frontier`, but in a given part of the thread's block."""
    wanted = bytes_for(state, budget, most_children)
    state_bytes = ctypes.sizeof(state)
    lacking = math.ceil(max(wanted - size, 0) / (state_bytes + _SLOT_BYTES_PER_STATE))
    capacity = budget - lacking
    room = capacity + most_children + 1
    return Frontier(
        states=address, table=address + room * state_bytes, capacity=capacity, room=room
    )


def affordable_jobs(jobs: int | None, assured: int) -> int:
    """As many of these workers as can each be assured so many bytes, and one at least."""
    return max(min(workers.job_count(jobs), _bytes_for_all_threads() // assured), 1)


def scratch(wanted: int, assured: int = ASSURED_BYTES) -> tuple[int, int]:
    """The address and size of this thread's block. It is not cleared between uses.

    The block is smaller than `wanted` if memory is short, but never than `assured`. The system
    supplies its pages only as they are touched.
    """
    share = _bytes_for_all_threads() // workers.thread_count()
    wanted = max(min(wanted, share), assured)
    if wanted > getattr(_thread, "wanted", 0) or assured > len(_thread.pages):
        _thread.wanted = 0
        _thread.pages = None  # frees the old block first
        _thread.pages = _allocate(wanted, assured)
        _ask_for_huge_pages(_thread.pages)
        _thread.wanted = wanted
    return ctypes.addressof(ctypes.c_char.from_buffer(_thread.pages)), len(_thread.pages)


def _bytes_for_all_threads() -> int:
    return _machine_bytes() // 2


def _allocate(size: int, assured: int) -> mmap.mmap:
    """A block of this size or, if the system refuses, a smaller one down to `assured`."""
    while True:
        try:
            return mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
        except (OSError, MemoryError):
            if size == assured:
                cure = "Try fewer --jobs."
                if assured > ASSURED_BYTES:
                    cure += " Or do without the proofs of par, as `make --quick` does."
                raise FortunebookError(f"There is too little memory for a search. {cure}") from None
            size = max(size // 4, assured)


def _ask_for_huge_pages(block: mmap.mmap) -> None:
    """A search touches its memory all over, and small pages cost it a fault for every 4 KB."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError):  # the kernel was built without them
            block.madvise(mmap.MADV_HUGEPAGE)


@functools.cache
def _machine_bytes() -> int:
    """The machine's memory, or its container's if that is less."""
    size: int = late_import("psutil").virtual_memory().total
    with contextlib.suppress(ValueError, OSError):
        size = min(size, int(_CONTAINER_LIMIT.read_text()))
    return size
