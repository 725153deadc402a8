"""Turns the entries of a package of kernels into machine code that runs without Numba."""

import logging
from importlib import import_module
from typing import Any

import llvmlite.binding as llvm

from fortunebook.native.toolkit import Entry, llvm_module

_C_LIBRARY = {"memcpy", "memmove", "memset"}
_log = logging.getLogger(__name__)


def entries_of(package: str) -> list[Entry]:
    return [each for each in vars(import_module(package)).values() if isinstance(each, Entry)]


def object_code(entries: list[Entry], machine: Any, name: str) -> bytes:
    """One object file that exports the entries.

    There is none if they can raise an exception, as they can with NUMBA_BOUNDSCHECK=1.
    """
    for done, entry in enumerate(entries):
        _log.info(f"Compiling {name}, once only: {done / len(entries):.0%}")
        entry.draft()
    module = llvm_module(entries)
    _optimize(module, machine, level=1)  # shows that no kernel raises, which helps the next pass
    _optimize(module, machine, level=3)
    _require_self_contained(module)
    return machine.emit_object(module)


def _optimize(module: Any, machine: Any, level: int) -> None:
    tuning = llvm.create_pipeline_tuning_options(speed_level=level)
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)


def _require_self_contained(module: Any) -> None:
    """Refuse code that needs Numba's runtime, which a later run will not have loaded."""
    symbols = [*module.functions, *module.global_variables]
    needed = {symbol.name for symbol in symbols if symbol.is_declaration}
    missing = [name for name in needed - _C_LIBRARY if not name.startswith("llvm.")]
    if missing:
        raise LookupError(f"it calls {min(missing)}")
