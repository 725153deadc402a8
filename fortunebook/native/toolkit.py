"""What kernels are written with. No other file imports Numba, and this one uses some of its
undocumented parts: check it before raising the cap on Numba's version.

Kernels allocate nothing and raise nothing. Their data are records, and blocks of memory that
those point to. Integers are signed 64-bit words: an unsigned one makes Numba compute in floats.
"""

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic, lower_builtin, models, register_model

F = TypeVar("F", bound=Callable[..., Any])
Stop = int  # the address of the stop flag

_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_rewrites": True}
_WHOLE = (types.Integer, types.Boolean)
_INTERNAL = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, **_OPTIONS}
_LANES = 16  # the bytes of a vector register, on any processor
_LANE_ORDER = ir.VectorType(ir.IntType(32), _LANES)


@contextlib.contextmanager
def _jit_enabled() -> Iterator[None]:
    """NUMBA_DISABLE_JIT is for the user's own code. Kernels cannot run as Python."""
    setting = numba.config.DISABLE_JIT
    numba.config.DISABLE_JIT = False
    try:
        yield
    finally:
        numba.config.DISABLE_JIT = setting


def kernel(function: F, inline: bool = False) -> F:
    """Compile a function for other kernels to call.

    Integers and truth values arrive as 64-bit words. Left alone, Numba would compile the function
    again for every width of integer and for every constant.
    """
    with _jit_enabled():
        dispatcher = numba.njit(forceinline=inline, **_INTERNAL)(function)
    get_call_template = dispatcher.get_call_template

    def get_widened_template(arguments: Any, keywords: Any) -> Any:
        widened = tuple(types.int64 if isinstance(kind, _WHOLE) else kind for kind in arguments)
        return get_call_template(widened, keywords)

    dispatcher.get_call_template = get_widened_template
    return dispatcher


def inlined(function: F) -> F:
    """A kernel that is copied into its callers, for small ones in inner loops."""
    return kernel(function, inline=True)


class Entry:
    """A kernel `def name(record: SomeRecord, ..., stop: Stop) -> None` for Python to call.

    One that serves several games is given its `records`, since its annotations cannot name them.
    """

    def __init__(self, function: Callable[..., None], records: Sequence[type] = ()) -> None:
        if not records:
            *records, _stop, _result = function.__annotations__.values()
        kinds = [numba.from_dtype(np.dtype(record)) for record in records]
        self.symbol = "_".join(each.__name__ for each in (function, *records))
        self._function = function
        self._signature = types.void(*kinds, types.int64)

    @functools.cached_property
    def compiled(self) -> Any:
        """Numba's C function, which owns the code. The first use compiles it."""
        with _jit_enabled():
            return numba.cfunc(self._signature, **_OPTIONS)(self._function)

    @property
    def address(self) -> int:
        """Where it runs in Numba's own runtime, for an entry that belongs to no library."""
        return self.compiled.address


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
def copy(_context: Any, into: Any, record: Any) -> Any:
    """copy(into, record): overwrite one record with another. An assignment does the same, but
    often byte by byte."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        size = context.get_constant(types.intp, record.size)
        cgutils.raw_memcpy(builder, *arguments, count=size, itemsize=1)
        return context.get_dummy_value()

    return types.void(record, record), generate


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

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), generate


lowest_bit = trailing_zeros  # the index of the lowest bit that is set, or 64


@inlined
def highest_bit(word: int) -> int:
    return 63 - leading_zeros(word)


class _Members(types.SimpleIteratorType):
    """What `members` gives: the address of a word with the bits that are still to come."""


register_model(_Members)(models.OpaqueModel)


@intrinsic
def members(_context: Any, word: Any) -> Any:
    """members(word): the index of each bit that is set, from the lowest up, for a `for` loop.

    As a generator, it would make searches slower.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.bitcast(cgutils.alloca_once_value(builder, arguments[0]), cgutils.voidptr_t)

    return _Members("members", types.int64)(types.int64), generate


@lower_builtin("iternext", _Members)
@iternext_impl(RefType.UNTRACKED)
def _next_member(context: Any, builder: Any, signature: Any, arguments: Any, result: Any) -> None:
    word = ir.IntType(64)
    address = builder.bitcast(arguments[0], word.as_pointer())
    bits = builder.load(address)
    has_more = builder.icmp_unsigned("!=", bits, word(0))
    result.set_valid(has_more)
    with builder.if_then(has_more):
        result.yield_(builder.cttz(bits, cgutils.false_bit))
        builder.store(builder.and_(bits, builder.sub(bits, word(1))), address)


@inlined
def only_if(condition: int, value: int) -> int:
    """The value, or else 0. Unlike an `if`, it needs no branch, which could be hard to predict."""
    return value if condition else 0


@inlined
def outside(value: int, least: int, most: int) -> int:
    """How far a value lies outside a range."""
    return max(least - value, value - most, 0)


@intrinsic
def where_equal(_context: Any, row: Any, byte: Any) -> Any:
    """where_equal(row, byte): a bit for each index at which the row has this byte.

    A row is a record's array of up to 16 bytes, which the processor compares all at once.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        lanes = _load_row(context, builder, row, arguments[0])
        equal = builder.icmp_unsigned("==", lanes, _in_every_lane(builder, arguments[1]))
        return _as_bits(builder, equal, row.shape[0])

    return types.int64(row, types.uint8), generate


@intrinsic
def where_paired(_context: Any, row: Any, others: Any, step: Any) -> Any:
    """where_paired(row, others, step): a bit for each index at which the row's byte, plus the
    step, is the other row's."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        lanes = _load_row(context, builder, row, arguments[0])
        sought = builder.add(lanes, _in_every_lane(builder, arguments[2]))
        other = _load_row(context, builder, others, arguments[1])
        return _as_bits(builder, builder.icmp_unsigned("==", sought, other), row.shape[0])

    return types.int64(row, others, types.uint8), generate


@intrinsic
def where_among(_context: Any, row: Any, others: Any, step: Any) -> Any:
    """where_among(row, others, step): a bit for each index at which the row's byte, plus the
    step, is somewhere in the other row."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        lanes = _load_row(context, builder, row, arguments[0])
        sought = builder.add(lanes, _in_every_lane(builder, arguments[2]))
        first = context.make_array(others)(context, builder, arguments[1]).data
        equals = []
        for index in range(others.shape[0]):
            other = builder.load(cgutils.gep_inbounds(builder, first, index))
            equals.append(builder.icmp_unsigned("==", sought, _in_every_lane(builder, other)))
        return _as_bits(builder, functools.reduce(builder.or_, equals), row.shape[0])

    return types.int64(row, others, types.uint8), generate


def _load_row(context: Any, builder: Any, row: Any, value: Any) -> Any:
    """The row's bytes as a vector. The lanes beyond its end repeat its first byte."""
    (length,) = row.shape
    first = context.make_array(row)(context, builder, value).data
    pointer = builder.bitcast(first, ir.VectorType(ir.IntType(8), length).as_pointer())
    loaded = builder.load(pointer, align=1)
    order = [lane if lane < length else 0 for lane in range(_LANES)]
    return builder.shuffle_vector(loaded, loaded, _LANE_ORDER(order))


def _in_every_lane(builder: Any, byte: Any) -> Any:
    single = builder.bitcast(byte, ir.VectorType(byte.type, 1))
    return builder.shuffle_vector(single, single, _LANE_ORDER(None))


def _as_bits(builder: Any, truths: Any, length: int) -> Any:
    word = ir.IntType(64)
    bits = builder.zext(builder.bitcast(truths, ir.IntType(_LANES)), word)
    return builder.and_(bits, word((1 << length) - 1))


@intrinsic
def prefetch(_context: Any, address: Any) -> Any:
    """prefetch(address): start bringing memory into the cache, without waiting for it."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        number = ir.IntType(32)
        pointer = context.get_value_type(types.voidptr)
        kind = ir.FunctionType(ir.VoidType(), [pointer, number, number, number])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        to_read = number(0)
        into_every_level = number(3)
        as_data = number(1)
        place = builder.inttoptr(arguments[0], pointer)
        builder.call(function, [place, to_read, into_every_level, as_data])
        return context.get_dummy_value()

    return types.void(types.int64), generate
