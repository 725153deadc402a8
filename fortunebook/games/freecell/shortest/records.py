"""The record that the rules of the search for a shortest win work on."""

from ctypes import c_uint8
from typing import Annotated

from fortunebook.games.freecell.records import PLACES
from fortunebook.native.records import Array, Record


class Tops(Record):
    """Scratch: what each place of one state shows."""

    top: Annotated[Array, c_uint8 * PLACES]
