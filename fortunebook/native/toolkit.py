"""What kernels are written with. No other file imports Numba, and this one uses its private parts:
check it before raising the cap on Numba's version.

Kernels allocate nothing and raise nothing. Their data are ctypes Structures, which they see as
records, and blocks of memory that the job points to. Integers are signed 64-bit words: mixing
in an unsigned one would make Numba compute in floats.
"""

import ctypes
import typing
from collections.abc import Callable
from typing import Any, TypeVar

import numba
import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])
Array = Any  # a NumPy array, or an array field of a record
Stop = int  # the address of the stop flag

_OPTIONS = {"_nrt": False, "error_model": "numpy"}
_INTERNAL = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, **_OPTIONS}


def kernel(function: F, inline: bool = False) -> F:
    """Compile a function for other kernels to call.

    Integer arguments arrive as 64-bit words. Left alone, Numba would compile the function again
    for every width of integer and for every constant.
    """
    dispatcher = numba.njit(forceinline=inline, **_INTERNAL)(function)
    template = dispatcher.get_call_template
    dispatcher.get_call_template = lambda arguments, keywords: template(
        tuple(types.int64 if isinstance(kind, types.Integer) else kind for kind in arguments),
        keywords,
    )
    return dispatcher


def inlined(function: F) -> F:
    """A kernel that is copied into its callers, for small ones in inner loops."""
    return kernel(function, inline=True)


class Entry:
    """Compiles `def name(job: SomeJob, stop: Stop) -> None` for Python to call."""

    def __init__(self, function: Callable[[Any, Stop], None]) -> None:
        job = typing.get_type_hints(function)["job"]
        signature = types.void(numba.from_dtype(dtype(job)), types.int64)
        self._callback = numba.cfunc(signature, **_OPTIONS)(function)
        self.symbol = f"{function.__name__}_{job.__name__}"
        self.address: int = self._callback.address

    def llvm_module(self) -> Any:
        """The entry under its symbol, with all that it calls."""
        module = binding.parse_assembly(self._callback.inspect_llvm())
        module.get_function(self._callback.native_name).name = self.symbol
        return module


def dtype(structure: type) -> np.dtype[Any]:
    """The element type that `view` needs for a block of these."""
    return np.dtype(structure)


@intrinsic
def view(_context: Any, address: Any, length: Any, element: Any) -> Any:
    """view(address, length, element): a block of memory as an array."""
    array_type = types.Array(element.dtype, 1, "C")

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array = context.make_array(array_type)(context, builder)
        item = context.get_data_type(element.dtype)
        size = context.get_constant(types.intp, context.get_abi_sizeof(item))
        data = builder.inttoptr(arguments[0], item.as_pointer())
        context.populate_array(
            array, data=data, shape=[arguments[1]], strides=[size], itemsize=size, meminfo=None
        )
        return array._getvalue()

    return array_type(types.int64, types.int64, element), generate


@intrinsic
def stopped(_context: Any, stop: Any) -> Any:
    """stopped(stop): whether Python wants the kernel to return. Long loops must ask."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        byte = ir.IntType(8 * ctypes.sizeof(ctypes.c_bool))
        address = builder.inttoptr(arguments[0], byte.as_pointer())
        return builder.icmp_unsigned("!=", builder.load_atomic(address, "monotonic", 1), byte(0))

    return types.boolean(types.int64), generate


@intrinsic
def count_bits(_context: Any, word: Any) -> Any:
    """count_bits(word): how many bits are set."""
    return types.int64(types.int64), lambda _, builder, __, words: builder.ctpop(words[0])


@intrinsic
def lowest_bit(_context: Any, word: Any) -> Any:
    """lowest_bit(word): the index of the lowest bit that is set, or 64."""
    defined = ir.IntType(1)(0)
    return types.int64(types.int64), lambda _, builder, __, words: builder.cttz(words[0], defined)


@intrinsic
def highest_bit(_context: Any, word: Any) -> Any:
    """highest_bit(word): the index of the highest bit that is set, or -1."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.sub(ir.IntType(64)(63), builder.ctlz(arguments[0], ir.IntType(1)(0)))

    return types.int64(types.int64), generate


@intrinsic
def prefetch(_context: Any, address: Any) -> Any:
    """prefetch(address): start bringing memory into the cache, without waiting for it."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        number, pointer = ir.IntType(32), context.get_value_type(types.voidptr)
        kind = ir.FunctionType(ir.VoidType(), [pointer, number, number, number])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        to_read, into_every_level, as_data = number(0), number(3), number(1)
        place = builder.inttoptr(arguments[0], pointer)
        builder.call(function, [place, to_read, into_every_level, as_data])
        return context.get_dummy_value()

    return types.void(types.int64), generate
