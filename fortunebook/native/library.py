"""Loads a package's kernels as machine code, and calls them."""

import ctypes
import logging
from collections.abc import Callable
from typing import Any

from fortunebook.errors import FortunebookError
from fortunebook.native import cache, workers
from fortunebook.plumbing import forks

_Finder = Callable[[str], int]
"""Gives the address of an entry by its symbol, or 0. The code lives as long as its finder."""

_log = logging.getLogger(__name__)


class Library:
    """The entries of one package of kernels, loaded on first use."""

    def __init__(self, package: str, name: str = "the solver") -> None:
        self._package = package
        self._name = name  # for the note that it is compiling
        self._find: _Finder | None = None
        self._addresses: dict[str, int] = {}

    def run(self, entry: str, *records: ctypes.Structure) -> None:
        """Run an entry. Its symbol names the records that it takes, so it can get no others."""
        symbol = "_".join([entry, *(type(record).__name__ for record in records)])
        if symbol not in self._addresses:
            with forks.LOCK:
                if self._find is None:
                    self._find = _load(self._package, self._name)
                self._addresses[symbol] = self._find(symbol)
        if not self._addresses[symbol]:
            raise LookupError(f"{self._package} has no entry {symbol}")
        call(self._addresses[symbol], *records)


def call(address: int, *records: ctypes.Structure) -> None:
    """Run the entry at this address, without the GIL. Raises Stopped if it was told to give up."""
    stop = workers.stop_flag()
    pointers = [ctypes.addressof(each) for each in (*records, stop)]
    parameters = [ctypes.c_void_p] * len(pointers)
    entry = ctypes.CFUNCTYPE(None, *parameters)(address)
    entry(*pointers)
    if stop:
        raise workers.Stopped


def _load(package: str, name: str) -> _Finder:
    """The package's entries for this processor: from the cache, or else compiled now."""
    import llvmlite
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    triple = llvm.get_process_triple()
    processor = llvm.get_host_cpu_name()
    features = llvm.get_host_cpu_features().flatten()
    target = llvm.Target.from_triple(triple)
    machine = target.create_target_machine(processor, features, opt=3, jit=True)
    file_name = cache.file_name(package, llvmlite.__version__, triple, processor, features)
    code = cache.read(file_name) or _compile(package, name, machine, file_name)
    return _link(code, machine)


def _compile(package: str, name: str, machine: Any, file_name: str) -> bytes:
    """The entries as an object file, which is cached for the next run."""
    try:
        from fortunebook.native import compiler

        module = compiler.compile_package(package, machine, name)
    except Exception as error:
        raise FortunebookError(
            f"The solver cannot be compiled with the Numba that is installed ({error}). "
            "Install fortunebook again, in a virtual environment of its own."
        ) from error
    calls = compiler.outside_calls(module)
    code = machine.emit_object(module)
    if calls:
        _log.warning(
            f"The compiled solver needs Numba's runtime ({calls[0]}), so every run will compile "
            "it again. If NUMBA_BOUNDSCHECK is set, unset it."
        )
    elif not cache.write(file_name, code):
        _log.warning(
            "The compiled solver could not be saved, so the next run will compile it again. "
            "Set FORTUNEBOOK_CACHE to a folder that you can write to."
        )
    return code


def _link(code: bytes, machine: Any) -> _Finder:
    import llvmlite.binding as llvm

    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return engine.get_function_address
