"""Parts a PNG or a JPEG file into its pixels and what it says about them.

Pillow gives up on a whole file if one note in it is odd or large. So it is shown only the pixels,
and the few notes that change how they look are read here.
"""

import contextlib
import re
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

PNG = b"\x89PNG\r\n\x1a\n"
JPEG = b"\xff\xd8\xff"
UPRIGHT = 1

_MOST_UNPACKED = 16 * 2**20  # of one note. A press's profile has a few MB
_ORIENTATION_TAG = 274
_ORIENTATION_IN_XMP = re.compile(rb"""tiff:Orientation(?:=["']|>)([1-8])""")
_EXIF = b"Exif\0\0"

_PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"IDAT")
_TEXT_CHUNKS = (b"tEXt", b"zTXt", b"iTXt")
_COLOR_BIT = 2  # of a PNG's color type
_PALETTE_TYPE = 3
_KEY_FORMATS = {0: ">H", 2: ">3H"}  # of the one transparent color, by the color type

_MARKER = re.compile(rb"\xff[\xc0-\xcf\xda-\xfe]")  # of a segment that has a length
_START_OF_SCAN = 0xDA
_FIRST_NOTE_MARKER = 0xE0
_CODING_NOTE = re.compile(rb"JFIF\0.{9}|Adobe.{7}", re.DOTALL)  # says what the channels hold
_PROFILE = b"ICC_PROFILE\0"
_XMP = b"http://ns.adobe.com/xap/1.0/\0"


class Parts(NamedTuple):
    bare: bytes  # a file of the same kind, with only the pixels
    orientation: int  # as EXIF numbers them
    profile: bytes | None  # empty, if there is one that cannot be unpacked
    gamma: float | None = None
    is_gray: bool = False  # as a PNG says; Pillow opens 16 bits of gray and alpha as color
    transparent: tuple[int, ...] = ()  # the levels of the one color that is


def of_png(data: bytes) -> Parts:
    """Of an animation, the picture that stands for it. Damaged pixels raise a ValueError."""
    rows = []
    notes: dict[bytes, bytes] = {}  # by a chunk's name, or a text's keyword
    for name, body, whole in _chunks(data):
        if name in _PIXEL_CHUNKS and whole != _chunk(name, body):
            raise ValueError("a part is cut short, or fails its checksum")
        if name == b"IDAT":
            rows.append(whole)
        elif name in _TEXT_CHUNKS:
            keyword, _, text = body.partition(b"\0")
            notes.setdefault(b"text " + keyword, name + text)
        else:
            notes.setdefault(name, body)
    if b"IHDR" not in notes or not rows:
        raise ValueError("it has no pixels")
    depth, color_type = notes[b"IHDR"][8:10]
    head = _chunk(b"IHDR", notes[b"IHDR"])
    if color_type == _PALETTE_TYPE:
        head += _palette(notes.get(b"PLTE", b""), alphas=notes.get(b"tRNS", b""))
    profile = None
    if b"iCCP" in notes:
        profile = _unpacked(notes[b"iCCP"].partition(b"\0")[2][1:])
    exif = notes.get(b"eXIf") or _from_hex(_text(notes.get(b"text Raw profile type exif", b"")))
    return Parts(
        bare=b"".join([PNG, head, *rows, _chunk(b"IEND", b"")]),
        orientation=_orientation(exif, xmp=_text(notes.get(b"text XML:com.adobe.xmp", b""))),
        profile=profile,
        gamma=None if b"sRGB" in notes else _gamma(notes.get(b"gAMA", b"")),
        is_gray=not color_type & _COLOR_BIT,
        transparent=_transparent(notes.get(b"tRNS", b""), depth, color_type),
    )


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes, bytes]]:
    """The name of each, its body, and the whole of it."""
    at = len(PNG)
    while (name := data[at + 4 : at + 8]).isalpha() and name != b"IEND":
        body_end = at + 8 + int.from_bytes(data[at : at + 4])
        yield name, data[at + 8 : body_end], data[at : body_end + 4]
        at = body_end + 4


def _chunk(name: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4)


def _palette(colors: bytes, alphas: bytes) -> bytes:
    if not colors:
        raise ValueError("it has no palette")
    return _chunk(b"PLTE", colors) + _chunk(b"tRNS", alphas[: len(colors) // 3])


def _unpacked(packed: bytes) -> bytes:
    try:
        return zlib.decompressobj().decompress(packed, _MOST_UNPACKED)
    except zlib.error:
        return b""


def _text(note: bytes) -> bytes:
    """`note` has the name of its chunk, and then all that follows the keyword."""
    name, rest = note[:4], note[4:]
    if name == b"zTXt":
        return _unpacked(rest[1:])
    if name == b"iTXt" and rest.startswith(b"\1"):
        return _unpacked(rest[2:].split(b"\0", 2)[-1])  # after its language and its title
    return rest


def _from_hex(text: bytes) -> bytes:
    """ImageMagick keeps EXIF so, under three lines of heading."""
    try:
        return bytes.fromhex(text.split(b"\n", 3)[-1].decode())
    except ValueError:
        return b""


def _gamma(body: bytes) -> float | None:
    gamma = int.from_bytes(body) / 100_000 if len(body) == 4 else 0
    return gamma if 0.1 <= gamma <= 10 else None


def _transparent(body: bytes, depth: int, color_type: int) -> tuple[int, ...]:
    """In the levels that Pillow gives: 16 bits of gray stay so, and all else has 8."""
    key_format = _KEY_FORMATS.get(color_type)
    if key_format is None or len(body) != struct.calcsize(key_format):
        return ()
    levels = struct.unpack(key_format, body)
    if depth == 16:
        return levels if len(levels) == 1 else tuple(level >> 8 for level in levels)
    return tuple(level * 255 // (2**depth - 1) for level in levels)


def of_jpeg(data: bytes) -> Parts:
    """Of a file with several pictures, as phones make, the first. See `of_png` for damage."""
    bare = [JPEG[:2]]
    notes = []
    at = 2
    while (marker := _MARKER.search(data, at)) and marker[0][1] != _START_OF_SCAN:
        start = marker.end()
        at = start + int.from_bytes(data[start : start + 2])
        body = data[start + 2 : at]
        if marker[0][1] < _FIRST_NOTE_MARKER or _CODING_NOTE.match(body):
            bare.append(data[marker.start() : at])
        else:
            notes.append(body)
    if marker is None:
        raise ValueError("it has no pixels")

    def starting(start: bytes) -> list[bytes]:
        return [note.removeprefix(start) for note in notes if note.startswith(start)]

    pieces = sorted(starting(_PROFILE))  # each starts with its number, and how many they are
    return Parts(
        bare=b"".join([*bare, data[marker.start() :]]),
        orientation=_orientation(b"".join(starting(_EXIF)), xmp=b"".join(starting(_XMP))),
        profile=b"".join(piece[2:] for piece in pieces) if pieces else None,
    )


def _orientation(exif: bytes, xmp: bytes) -> int:
    """No other tag is looked at, so none can be in the way."""
    tiff = exif.removeprefix(_EXIF).removeprefix(_EXIF)  # some programs write it twice
    order = "<" if tiff.startswith(b"II") else ">"
    with contextlib.suppress(struct.error):
        (start,) = struct.unpack_from(f"{order}I", tiff, 4)
        (count,) = struct.unpack_from(f"{order}H", tiff, start)
        for entry in range(start + 2, start + 2 + 12 * count, 12):
            tag, _, _, value = struct.unpack_from(f"{order}HHI4s", tiff, entry)
            if tag == _ORIENTATION_TAG:
                return next((byte for byte in value if byte), UPRIGHT)  # a number of any width
    found = _ORIENTATION_IN_XMP.search(xmp)
    return int(found[1]) if found else UPRIGHT
