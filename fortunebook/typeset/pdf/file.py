"""The file that the canvas has written: read back by pypdf, to be added to and saved more tightly.

A tagged book has some ten thousand small objects, which would double its size if each stood by
itself. Neither ReportLab nor pypdf can pack them into object streams, so this module does
(ISO 32000-1, 7.5.7 and 7.5.8).

A value here is a dict, a list, a number, an object of pypdf's, or a str in a PDF's own syntax: "/P"
is a name, "12 0 R" refers to object 12, and `text` makes a text.
"""

import hashlib
import itertools
import re
import struct
import zlib
from io import BytesIO
from typing import Any, NamedTuple

import pypdf
from pypdf.generic import IndirectObject, PdfObject, StreamObject
from reportlab.lib.rl_accel import asciiBase85Decode

Entries = dict[str, Any]

_BYTES = "latin-1"  # a str here has one character for each byte
_COMPRESSION = 4  # the default, 6, takes twice as long to save a tenth
_OBJECTS_TO_A_STREAM = 500  # a viewer unpacks a whole stream to read one of them
_ROW = struct.Struct(">BIH")  # of a cross-reference stream: an object's kind, and where it is
_FREE, _PLAIN, _PACKED = range(3)  # those kinds
_NEVER_REUSED = 65535  # the generation of object 0
_BEYOND_FFFF = re.compile(rb"<([0-9A-F]{5,6})>")


class Stream(NamedTuple):
    entries: Entries
    data: bytes  # as it is stored


class Page(NamedTuple):
    reference: str
    entries: Entries


class File:
    """Its `catalog`, its `pages` and any value that was added may be changed until it is saved."""

    def __init__(self, painted: bytes) -> None:
        # pypdf distrusts a stream as long as that of a large picture.
        with pypdf.apply_configuration(maximum_declared_stream_length=len(painted)):
            reader = pypdf.PdfReader(BytesIO(painted), strict=True)
            trailer: Any = reader.trailer
            self._objects = {n: _taken(reader.get_object(n)) for n in range(1, trailer["/Size"])}
        self._trailer = {key: trailer.raw_get(key) for key in ("/Root", "/Info")}
        self.catalog = self._at(self._trailer["/Root"])
        kids = self._at(self.catalog["/Pages"])["/Kids"]
        self.pages = [Page(_reference(kid.idnum), self._at(kid)) for kid in kids]

        about = self._at(self._trailer["/Info"])
        del about["/CreationDate"], about["/ModDate"]  # they go by SOURCE_DATE_EPOCH

    def _at(self, reference: IndirectObject) -> Any:
        return self._objects[reference.idnum]

    def add(self, value: object) -> str:
        """The reference to a new object."""
        number = len(self._objects) + 1
        self._objects[number] = value
        return _reference(number)

    def for_a_press(self) -> bytes:
        """In the old forms of PDF 1.3: plain objects, and a table of where they start."""
        output = _Output("1.3")
        starts = [output.write(number, value) for number, value in self._objects.items()]
        trailer = self._trailer | {"/Size": len(starts) + 1, "/ID": output.file_id()}
        lines = [
            f"xref\n0 {len(starts) + 1}",
            f"{0:010} {_NEVER_REUSED} f ",
            *[f"{start:010} 00000 n " for start in starts],
            f"trailer\n{_written(trailer)}\n",
        ]
        return output.ended(table=output.append("\n".join(lines).encode(_BYTES)))

    def packed(self) -> bytes:
        """As PDF 1.7, with all but the streams in object streams."""
        output = _Output("1.7")
        rows = {0: (_FREE, 0, _NEVER_REUSED)}
        small = []
        for number, value in self._objects.items():
            if isinstance(value, Stream):
                rows[number] = (_PLAIN, output.write(number, value), 0)
            else:
                small.append(number)

        free_numbers = itertools.count(len(self._objects) + 1)
        for first in range(0, len(small), _OBJECTS_TO_A_STREAM):
            members = small[first : first + _OBJECTS_TO_A_STREAM]
            number = next(free_numbers)
            stream = _object_stream({member: self._objects[member] for member in members})
            rows[number] = (_PLAIN, output.write(number, stream), 0)
            rows |= {member: (_PACKED, number, index) for index, member in enumerate(members)}

        number = next(free_numbers)
        rows[number] = (_PLAIN, output.size, 0)
        entries = {"/Type": "/XRef", "/W": [1, 4, 2], "/Size": len(rows), "/ID": output.file_id()}
        table = b"".join(_ROW.pack(*rows[each]) for each in sorted(rows))
        return output.ended(table=output.write(number, _compressed(self._trailer | entries, table)))


class _Output:
    """The bytes of a file. `append` and `write` tell where they started."""

    def __init__(self, version: str) -> None:
        self._data = bytearray(f"%PDF-{version}\n%âãÏÓ\n", _BYTES)  # those four say "binary"

    @property
    def size(self) -> int:
        return len(self._data)

    def append(self, data: bytes) -> int:
        start = self.size
        self._data += data
        return start

    def write(self, number: int, value: object) -> int:
        if isinstance(value, Stream):
            entries = _written(value.entries | {"/Length": len(value.data)})
            body = b"%s\nstream\n%s\nendstream" % (entries.encode(_BYTES), value.data)
        else:
            body = _written(value).encode(_BYTES)
        return self.append(b"%d 0 obj\n%s\nendobj\n" % (number, body))

    def file_id(self) -> list[str]:
        """It follows from all that has been written."""
        return [f"<{hashlib.md5(self._data, usedforsecurity=False).hexdigest()}>"] * 2

    def ended(self, table: int) -> bytes:
        """`table` is where the cross-references start."""
        self.append(b"startxref\n%d\n%%%%EOF\n" % table)
        return bytes(self._data)


def text(words: str) -> str:
    return f"<feff{words.encode('utf-16-be', errors='replace').hex()}>"


def _reference(number: int) -> str:
    return f"{number} 0 R"


def _written(value: object) -> str:
    if type(value) in (str, int, float):  # pypdf's subclasses of these need its escapes
        return str(value)
    if isinstance(value, dict):
        pairs = [f"{key} {_written(each)}" for key, each in value.items()]
        return f"<<{''.join(pairs)}>>"
    if isinstance(value, list):
        return f"[{' '.join(map(_written, value))}]"
    assert isinstance(value, PdfObject), value
    output = BytesIO()
    value.write_to_stream(output)
    return output.getvalue().decode(_BYTES)


def _compressed(entries: Entries, data: bytes) -> Stream:
    return Stream(entries | {"/Filter": "/FlateDecode"}, zlib.compress(data, _COMPRESSION))


def _object_stream(objects: dict[int, object]) -> Stream:
    """It starts with the number and the offset of each object."""
    bodies = [f"{_written(value)}\n" for value in objects.values()]
    offsets = itertools.accumulate(map(len, bodies[:-1]), initial=0)
    index = "".join(f"{number} {offset} " for number, offset in zip(objects, offsets, strict=True))
    entries = {"/Type": "/ObjStm", "/N": len(objects), "/First": len(index)}
    return _compressed(entries, (index + "".join(bodies)).encode(_BYTES))


def _taken(value: Any) -> object:
    """One of the canvas's objects.

    The canvas spells bitmaps in ASCII, which makes them a quarter larger, and its own compression
    would do so to pages. Only a setting of the whole process stops that, so it is undone here.
    """
    if not isinstance(value, dict):
        return value
    entries = dict(value.items())
    if not isinstance(value, StreamObject):
        return entries
    data = StreamObject.get_data(value)  # its subclass would decode it
    if "/Filter" not in entries:
        return _compressed(entries, _with_utf_16(data))
    filters = entries["/Filter"]
    if filters[0] == "/ASCII85Decode":
        data = asciiBase85Decode(data)
    return Stream(entries | {"/Filter": filters[-1]}, data)


def _with_utf_16(data: bytes) -> bytes:
    """Mends the map by which a font's text is copied, and leaves any other stream as it is.

    ReportLab gives a character beyond U+FFFF by its number there, where a viewer expects UTF-16.
    """

    def mended(found: re.Match[bytes]) -> bytes:
        return b"<%s>" % chr(int(found[1], 16)).encode("utf-16-be").hex().encode(_BYTES)

    return _BEYOND_FFFF.sub(mended, data) if data.startswith(b"/CIDInit") else data
