"""What kernels are written with. No other file imports Numba, and this one uses its private parts:
check it before raising the cap on Numba's version.

Kernels allocate nothing and raise nothing. Their data are records, and blocks of memory that
those point to. Integers are signed 64-bit words: an unsigned one makes Numba compute in floats.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import numba
import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])
Stop = int  # the address of the stop flag

_OPTIONS = {"_nrt": False, "error_model": "numpy"}
_WHOLE = (types.Integer, types.Boolean)
_INTERNAL = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, **_OPTIONS}


def kernel(function: F, inline: bool = False) -> F:
    """Compile a function for other kernels to call.

    Integers and truth values arrive as 64-bit words. Left alone, Numba would compile the function
    again for every width of integer and for every constant.
    """
    dispatcher = numba.njit(forceinline=inline, **_INTERNAL)(function)
    template = dispatcher.get_call_template
    dispatcher.get_call_template = lambda arguments, keywords: template(
        tuple(types.int64 if isinstance(kind, _WHOLE) else kind for kind in arguments),
        keywords,
    )
    return dispatcher


def inlined(function: F) -> F:
    """A kernel that is copied into its callers, for small ones in inner loops."""
    return kernel(function, inline=True)


class Entry:
    """Compiles `def name(record: SomeRecord, ..., stop: Stop) -> None` for Python to call."""

    def __init__(self, function: Callable[..., None]) -> None:
        *records, _stop, _result = function.__annotations__.values()
        kinds = [numba.from_dtype(np.dtype(record)) for record in records]
        self._callback = numba.cfunc(types.void(*kinds, types.int64), **_OPTIONS)(function)
        self.symbol = "_".join(each.__name__ for each in (function, *records))
        self.address: int = self._callback.address

    def llvm_module(self) -> Any:
        """The entry under its symbol, with all that it calls."""
        module = binding.parse_assembly(self._callback.inspect_llvm())
        module.get_function(self._callback.native_name).name = self.symbol
        return module


@intrinsic
def view(_context: Any, address: Any, length: Any, like: Any) -> Any:
    """view(address, length, like): a block of memory as an array of values of the same type."""
    array_type = types.Array(like, 1, "C")

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array = context.make_array(array_type)(context, builder)
        item = context.get_data_type(like)
        size = context.get_constant(types.intp, context.get_abi_sizeof(item))
        data = builder.inttoptr(arguments[0], item.as_pointer())
        context.populate_array(
            array, data=data, shape=[arguments[1]], strides=[size], itemsize=size, meminfo=None
        )
        return array._getvalue()

    return array_type(types.int64, types.int64, like), generate


@intrinsic
def stopped(_context: Any, stop: Any) -> Any:
    """stopped(stop): whether Python wants the kernel to return. Long loops must ask."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        byte = ir.IntType(8)
        address = builder.inttoptr(arguments[0], byte.as_pointer())
        return builder.icmp_unsigned("!=", builder.load_atomic(address, "monotonic", 1), byte(0))

    return types.boolean(types.int64), generate


@intrinsic
def count_bits(_context: Any, word: Any) -> Any:
    """count_bits(word): how many bits are set."""
    return types.int64(types.int64), lambda _, builder, __, words: builder.ctpop(words[0])


lowest_bit = trailing_zeros  # the index of the lowest bit that is set, or 64


@inlined
def highest_bit(word: int) -> int:
    return 63 - leading_zeros(word)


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
