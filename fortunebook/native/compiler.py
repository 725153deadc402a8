"""Turns the entries of a package of kernels into machine code that runs without Numba."""

import logging
from importlib import import_module
from typing import Any

import llvmlite.binding as llvm

from fortunebook.native.toolkit import Entry

_C_LIBRARY = {"memcpy", "memmove", "memset"}
_log = logging.getLogger(__name__)


def compile_package(package: str, machine: Any, name: str) -> Any:
    """One optimized LLVM module that exports the package's entries, under their symbols."""
    entries = [each for each in vars(import_module(package)).values() if isinstance(each, Entry)]
    module = llvm.parse_assembly("")
    module.triple = machine.triple
    for done, entry in enumerate(entries):
        _log.info(f"Compiling {name}, once only: {done / len(entries):.0%}")
        module.link_in(llvm.parse_assembly(entry.compiled.inspect_llvm()))
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration:
            symbol.linkage = "internal"
    for entry in entries:
        function = module.get_function(entry.compiled.native_name)
        function.name = entry.symbol
        function.linkage = "external"
    _optimize(module, machine, level=1)  # shows that no kernel raises, which helps the next pass
    _optimize(module, machine, level=3)
    return module


def _optimize(module: Any, machine: Any, level: int) -> None:
    tuning = llvm.create_pipeline_tuning_options(speed_level=level)
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)


def outside_calls(module: Any) -> list[str]:
    """What the code needs of Numba's runtime, which a later run will not have loaded.

    It needs none unless it can raise an exception, as it can with NUMBA_BOUNDSCHECK=1.
    """
    symbols = [*module.functions, *module.global_variables]
    needed = {symbol.name for symbol in symbols if symbol.is_declaration}
    return sorted(name for name in needed - _C_LIBRARY if not name.startswith("llvm."))
