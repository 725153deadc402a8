"""Loads a package's kernels as machine code, and calls them."""

import ctypes
import logging
from collections.abc import Callable
from typing import Any

from fortunebook.native import cache, workers
from fortunebook.plumbing import forks

_log = logging.getLogger(__name__)


class Library:
    """The entries of one package of kernels, loaded on first use."""

    def __init__(self, package: str) -> None:
        self._package = package
        self._find: Callable[[str], int] | None = None
        self._addresses: dict[str, int] = {}

    def run(self, entry: str, *records: ctypes.Structure) -> None:
        """Run an entry. Its symbol names the records that it takes, so it can get no others."""
        symbol = "_".join([entry, *(type(record).__name__ for record in records)])
        if symbol not in self._addresses:
            with forks.LOCK:
                self._find = self._find or _load(self._package)
                self._addresses[symbol] = self._find(symbol)
        if not self._addresses[symbol]:
            raise LookupError(f"{self._package} has no entry {symbol}")
        call(self._addresses[symbol], *records)


def call(address: int, *records: ctypes.Structure) -> None:
    """Run the entry at this address, without the GIL. Raises Stopped if it was told to give up."""
    stop = workers.stop_flag()
    pointers = [ctypes.addressof(each) for each in (*records, stop)]
    ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * len(pointers))(address)(*pointers)
    if stop:
        raise workers.Stopped


def _load(package: str) -> Callable[[str], int]:
    """A function that finds the package's entries, and keeps their code alive."""
    import llvmlite
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    triple, processor = llvm.get_process_triple(), llvm.get_host_cpu_name()
    features = llvm.get_host_cpu_features().flatten()
    target = llvm.Target.from_triple(triple)
    machine = target.create_target_machine(processor, features, opt=3, jit=True)
    name = cache.file_name(package, llvmlite.__version__, triple, processor, features)
    if code := cache.read(name):
        return _link(code, machine)

    from fortunebook.native import compiler

    entries = compiler.compile_entries(package)
    try:
        code = compiler.object_code(entries, machine)
        find = _link(code, machine)
    except Exception as error:  # whatever it was, Numba can still run what it compiled
        _log.warning(
            f"The solver's machine code could not be taken out of Numba ({error}). "
            "It runs through Numba instead, with the same results, and every run will compile it."
        )
        return lambda symbol: entries[symbol].address if symbol in entries else 0
    if not cache.write(name, code):
        _log.warning(
            "The compiled solver could not be saved, so the next run will compile it again. "
            "Set FORTUNEBOOK_CACHE to a folder that you can write to."
        )
    return find


def _link(code: bytes, machine: Any) -> Callable[[str], int]:
    import llvmlite.binding as llvm

    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return engine.get_function_address
