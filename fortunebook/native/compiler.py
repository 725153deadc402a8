"""Turns the entries of a package of kernels into machine code that runs without Numba."""

from importlib import import_module
from typing import Any

import llvmlite.binding as llvm

from fortunebook.native.toolkit import Entry

_C_LIBRARY = {"memcpy", "memmove", "memset"}


def compile_entries(package: str) -> dict[str, Entry]:
    """The package's entries, by their symbols. Importing it compiles them."""
    members = vars(import_module(package)).values()
    return {member.symbol: member for member in members if isinstance(member, Entry)}


def object_code(entries: dict[str, Entry], machine: Any) -> bytes:
    """One object file that exports the entries.

    There is none if they can raise an exception, as they can with NUMBA_BOUNDSCHECK=1.
    """
    module = llvm.parse_assembly("")
    for entry in entries.values():
        part = entry.llvm_module()
        module.triple, module.data_layout = part.triple, part.data_layout
        module.link_in(part)
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name not in entries:
            symbol.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    needed = {s.name for s in (*module.functions, *module.global_variables) if s.is_declaration}
    if missing := [name for name in needed - _C_LIBRARY if not name.startswith("llvm.")]:
        raise LookupError(f"it calls {min(missing)}")
    return machine.emit_object(module)
