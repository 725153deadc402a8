"""Turns the entries of a package of kernels into machine code that runs without Numba."""

import logging
from importlib import import_module
from typing import Any

import llvmlite.binding as llvm

from fortunebook.native.toolkit import Entry, llvm_module

_C_LIBRARY = {"memcpy", "memmove", "memset"}
_log = logging.getLogger(__name__)


def compile_entries(package: str) -> dict[str, Entry]:
    """The package's entries, drafted, by their symbols."""
    entries = [each for each in vars(import_module(package)).values() if isinstance(each, Entry)]
    for done, entry in enumerate(entries):
        _log.info(f"Compiling the solver, once only: {done / len(entries):.0%}")
        entry.draft  # noqa: B018
    return {entry.symbol: entry for entry in entries}


def object_code(entries: dict[str, Entry], machine: Any) -> bytes:
    """One object file that exports the entries.

    There is none if they can raise an exception, as they can with NUMBA_BOUNDSCHECK=1.
    """
    module = llvm_module(list(entries.values()))
    for level in (1, 3):  # the first pass shows that no kernel raises, and the second gains by that
        tuning = llvm.create_pipeline_tuning_options(speed_level=level)
        passes = llvm.create_pass_builder(machine, tuning)
        passes.getModulePassManager().run(module, passes)
    needed = {s.name for s in (*module.functions, *module.global_variables) if s.is_declaration}
    if missing := [name for name in needed - _C_LIBRARY if not name.startswith("llvm.")]:
        raise LookupError(f"it calls {min(missing)}")
    return machine.emit_object(module)
