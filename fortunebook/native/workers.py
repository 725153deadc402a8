"""Runs searches on worker threads, so that all cores work and the main thread hears Ctrl-C."""

import ctypes
import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from fortunebook.plumbing import limits

T = TypeVar("T")
R = TypeVar("R")
Ts = TypeVarTuple("Ts")

_TASKS_AHEAD = 16  # for each worker: enough that one slow task leaves nobody idle
_NEVER = ctypes.c_bool(False)  # the stop flag of a thread that is no worker
_thread = threading.local()


class Stopped(Exception):
    """Ends a task whose result is no longer wanted."""


def stop_flag() -> ctypes.c_bool:
    """The flag that tells this thread's kernels to return."""
    return getattr(_thread, "stop", _NEVER)


def thread_count() -> int:
    """How many threads, this one included, may be searching at once."""
    return getattr(_thread, "jobs", 1)


def _start_worker(stop: ctypes.c_bool, jobs: int) -> None:
    _thread.stop = stop
    _thread.jobs = jobs


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def job_count(jobs: int | None) -> int:
    """The workers that were asked for, or by default one a core."""
    if jobs is None:
        return _cores()
    limits.require_range("--jobs", jobs, limits.MAX_JOBS)
    return jobs


def in_order(
    work: Callable[[T], R], tasks: Iterable[T], jobs: int | None = None
) -> Generator[R, None, None]:
    """`map` on `jobs` threads (by default one a core), in constant memory.

    Running kernels are stopped when the generator ends, however it ends.
    """
    jobs = job_count(jobs)
    stop = ctypes.c_bool(False)
    pool = ThreadPoolExecutor(jobs, initializer=_start_worker, initargs=(stop, jobs))
    pending: deque[Future[R]] = deque()
    try:
        for task in tasks:
            pending.append(pool.submit(work, task))
            if len(pending) >= jobs * _TASKS_AHEAD:
                yield _wait(pending.popleft())
        while pending:
            yield _wait(pending.popleft())
    finally:
        stop.value = True
        pool.shutdown(wait=False, cancel_futures=True)


def on_a_worker(search: Callable[[*Ts], R], *arguments: *Ts) -> R:
    """Call a function on one worker thread, so that Ctrl-C can stop its kernels."""
    (result,) = in_order(lambda task: search(*task), [arguments], jobs=1)
    return result


def _wait(future: Future[R]) -> R:
    """Wait in short spells, because on Windows Ctrl-C does not break an endless wait."""
    while True:
        try:
            return future.result(timeout=0.1)
        except TimeoutError:
            continue
