"""What the scripts share that nudge weights at random, and move them toward the better side."""

import ctypes
import math
from collections.abc import Iterable, Sequence
from typing import TypeVar

from fortunebook.native.records import Record

R = TypeVar("R", bound=Record)  # a record of 16-bit weights
Point = list[float]  # the weights, on the scale on which they are nudged

NUDGE = 0.25
LINEAR_BELOW = 20  # larger weights are nudged in proportion
REPORTS = 5


def as_point(weights: Iterable[int]) -> Point:
    return [math.asinh(weight / LINEAR_BELOW) for weight in weights]


def as_weights(point: Point) -> tuple[int, ...]:
    return tuple(round(LINEAR_BELOW * math.sinh(each)) for each in point)


def moved(point: Point, direction: Point, distance: float) -> Point:
    return [each + distance * by for each, by in zip(point, direction, strict=True)]


def weights_in(record: Record) -> list[int]:
    return memoryview(bytes(record)).cast("h").tolist()


def record_of(kind: type[R], weights: Sequence[int]) -> R:
    return kind.from_buffer_copy((ctypes.c_int16 * len(weights))(*weights))


def as_source(record: Record) -> str:
    """The arguments that make this record."""
    arguments = []
    for name, *_ in record._fields_:
        value = getattr(record, name)
        arguments.append(f"{name}={value if isinstance(value, int) else tuple(value)}")
    return ", ".join(arguments)
