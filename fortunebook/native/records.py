"""How a record is declared, and the records that the kernels of all games share."""

from ctypes import Structure, c_int16, c_int32, c_int64, c_uint8
from typing import TYPE_CHECKING, Annotated, Any, get_origin, get_type_hints

Array = Any  # as a field, Annotated[Array, element * length]; in a kernel, a NumPy array
Byte = Annotated[int, c_uint8]
Short = Annotated[int, c_int16]
Index = Annotated[int, c_int32]

UNKNOWN, WINNABLE, UNWINNABLE = range(3)  # so a verdict that was never written claims nothing

SCORES = 512  # how many different scores a queue tells apart
FIRST_SLOTS = 1024  # the size at which a hash table starts
MOST_CARDS = 104
MOST_STAGES = 2 * MOST_CARDS


def _c_type(annotation: Any) -> Any:
    """A plain `int` has 64 bits, `Annotated` names its own type, and a record stands for itself."""
    if annotation is int:
        return c_int64
    if get_origin(annotation) is Annotated:
        return annotation.__metadata__[0]
    return annotation


class _Layout(type(Structure)):  # type: ignore[misc]
    """Makes a Structure's fields of its annotations."""

    def __init__(cls, *definition: Any) -> None:
        super().__init__(*definition)
        annotations = get_type_hints(cls, include_extras=True)
        cls._fields_ = [(name, _c_type(kind)) for name, kind in annotations.items()]


if TYPE_CHECKING:
    Record = Structure
else:
    Record = _Layout("Record", (Structure,), {})


class Chance(Record):
    state: int  # of the random generator


class Deals(Record):
    """Consecutive deals, for an entry to work through."""

    number: int  # of the present one
    end: int
    chance: Chance
    cards: Annotated[Array, c_uint8 * MOST_CARDS]
    verdicts: Annotated[Array, c_int64 * 3]  # how many had each


class Queue(Record):
    """States that wait to be expanded."""

    lowest: int  # none has a lower score
    heads: Annotated[Array, c_int32 * SCORES]  # for each score, the first of a list


class Frontier(Record):
    """The states of a best-first search. `fortunebook.native.frontier` works on it."""

    states: int  # address of the states, in the order of discovery
    table: int  # address of the hash table of those states
    capacity: int  # how many states the budget and the memory allow
    room: int  # the same, with the spare ones for the last expansion
    count: int
    earlier: int  # how many states the searches before the present one had, in all
    slots: int  # the part of the table that is in use: a power of two
    waiting: Queue


class Stages(Record):
    """The states of a search by stages that wait for a later one."""

    present: int
    floor: int  # the score that counts as 0 in the present stage's queue
    left_out: int  # whether a stage ended with states still waiting
    heads: Annotated[Array, c_int32 * MOST_STAGES]  # for each stage, the first of a list
