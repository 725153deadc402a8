"""The file that the canvas has painted: read by pypdf, to be added to, and saved by pydyf.

A tagged book has some ten thousand small objects, which would double its size if each stood by
itself. pydyf packs them into an object stream, as neither ReportLab nor pypdf can.
"""

import re
import zlib
from io import BytesIO
from typing import Any

import pydyf
import pypdf
from pypdf.generic import IndirectObject, StreamObject
from reportlab.lib.rl_accel import asciiBase85Decode

_COMPRESSION = 4  # of pages: the default, 6, takes twice as long to save a tenth
_BEYOND_FFFF = re.compile(rb"<([0-9A-F]{5,6})>")


class File(pydyf.PDF):
    """Its `catalog`, its pages and any object that was added may be changed until it is saved."""

    def __init__(self) -> None:
        super().__init__()
        self.leaves: list[pydyf.Dictionary] = []  # of the tree of pages
        self._copies: dict[int, pydyf.Object] = {}  # by the number that the canvas gave them
        self._unfilled: list[tuple[Any, Any]] = []  # objects of the canvas, each with its copy

    def add_object(self, added: pydyf.Object) -> None:
        """pydyf would compress its object stream at the slowest level, and again for the ID."""
        if isinstance(added, pydyf.Stream) and added.compress:
            parts = [part.encode() if isinstance(part, str) else part for part in added.stream]
            added.stream = [zlib.compress(b"\n".join(parts))]
            added.extra["Filter"] = "/FlateDecode"
            added.compress = False
        super().add_object(added)

    def add(self, added: pydyf.Object) -> bytes:
        """Add an object, and give the reference to it."""
        self.add_object(added)
        return added.reference

    def start_page(self) -> None:
        """It can be referred to from now on, and is filled in by `take_in`."""
        self.leaves.append(pydyf.Dictionary())
        self.add(self.leaves[-1])

    def saved(self, for_a_press: bool) -> bytes:
        """A press gets the old forms of PDF 1.3, which has no object streams."""
        output = BytesIO()
        version = b"1.3" if for_a_press else b"1.7"
        self.write(output, version, identifier=True, compress=not for_a_press)
        return output.getvalue()

    def take_in(self, painted: bytes) -> None:
        """Copy all of the canvas's file, except its dates: a seed gives the same bytes."""
        # pypdf distrusts a stream as long as that of a large picture.
        with pypdf.apply_configuration(maximum_declared_stream_length=len(painted)):
            self._copy_all(pypdf.PdfReader(BytesIO(painted), strict=True).trailer)
        del self.info["CreationDate"], self.info["ModDate"]

    def _copy_all(self, trailer: Any) -> None:
        catalog = trailer["/Root"]
        self._copies[catalog.raw_get("/Pages").idnum] = self.pages
        for kid, page in zip(catalog["/Pages"]["/Kids"], self.leaves, strict=True):
            self._copies[kid.idnum] = page
            self._unfilled.append((kid.get_object(), page))
        self.pages.update(self._entries(catalog["/Pages"]))
        self.catalog.update(self._entries(catalog))
        self.info.update(self._entries(trailer["/Info"]))
        while self._unfilled:
            original, copy = self._unfilled.pop()
            if isinstance(original, StreamObject):
                data, compression = _compressed(original)
                copy.stream = [data]
                copy.extra = self._entries(original) | {"Filter": compression}
            else:
                copy.update(self._entries(original))

    def _entries(self, dictionary: Any) -> dict[str, object]:
        return {key.removeprefix("/"): self._copy(value) for key, value in dictionary.items()}

    def _copy(self, value: Any) -> object:
        """One of pypdf's values as pydyf's."""
        if isinstance(value, IndirectObject):
            return self._object_for(value).reference
        if isinstance(value, dict):
            return pydyf.Dictionary(self._entries(value))
        if isinstance(value, list):
            return pydyf.Array([self._copy(each) for each in value])
        written = BytesIO()
        value.write_to_stream(written)
        return written.getvalue()

    def _object_for(self, reference: IndirectObject) -> Any:
        """It is filled in later, since objects refer to each other in circles."""
        if reference.idnum not in self._copies:
            original = reference.get_object()
            copy = pydyf.Stream() if isinstance(original, StreamObject) else pydyf.Dictionary()
            self.add_object(copy)
            self._copies[reference.idnum] = copy
            self._unfilled.append((original, copy))
        return self._copies[reference.idnum]


def text(words: str) -> str:
    """The words as a PDF string, in UTF-16."""
    return f"<feff{words.encode('utf-16-be', errors='replace').hex()}>"


def _compressed(stream: Any) -> tuple[bytes, str]:
    """The data of one of the canvas's streams, and the filter that reads them.

    The canvas spells bitmaps in ASCII, which makes them a quarter larger, and its own compression
    would do so to pages. Only a setting of the whole process stops that, so it is undone here.
    """
    data = StreamObject.get_data(stream)  # its subclass would decode it
    if "/Filter" not in stream:
        return zlib.compress(_with_utf_16(data), _COMPRESSION), "/FlateDecode"
    filters = stream["/Filter"]
    if filters[0] == "/ASCII85Decode":
        data = asciiBase85Decode(data)
    return data, str(filters[-1])


def _with_utf_16(data: bytes) -> bytes:
    """Mends the map by which a font's text is copied, and leaves any other stream as it is.

    ReportLab gives a character beyond U+FFFF by its number there, where a viewer expects UTF-16.
    """

    def mended(found: re.Match[bytes]) -> bytes:
        return b"<%s>" % chr(int(found[1], 16)).encode("utf-16-be").hex().encode()

    return _BEYOND_FFFF.sub(mended, data) if data.startswith(b"/CIDInit") else data
