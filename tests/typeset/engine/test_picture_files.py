"""Sound pixels are read in their profile's colors, whatever their mode or metadata."""

import base64
import random
import re
import struct
import zlib
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageOps

from fortunebook.book.design import Design
from fortunebook.errors import InputError
from fortunebook.typeset import svg
from fortunebook.typeset.art import bitmaps
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout, picture_files
from fortunebook.typeset.engine.theme import Theme
from tests.helpers.pictures import embedded, is_near
from tests.helpers.support import FAVOR

STORED = (200, 60, 40)
SHOWN = (231, 57, 34)  # that color of Adobe RGB, in sRGB
LIGHTER = (137, 137, 137)  # 64 of a linear gray


def profile(space, tags, connection=b"XYZ "):
    tags = {b"wtpt": xyz(0.9642, 1, 0.8249), **tags}
    at, table = 132 + 12 * len(tags), b""
    for name, data in tags.items():
        table += name + struct.pack(">II", at, len(data))
        at += len(data)
    head = struct.pack(">I4xI", at, 0x02100000) + b"scnr" + space + connection + bytes(12) + b"acsp"
    head = head.ljust(68, b"\0") + tags[b"wtpt"][8:]
    return head.ljust(128, b"\0") + len(tags).to_bytes(4) + table + b"".join(tags.values())


def xyz(*values):
    return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(each * 65536) for each in values))


def curve(gamma):
    return b"curv\0\0\0\0" + struct.pack(">IH2x", 1, round(gamma * 256))


def neutral_inks():
    """A table by which only black ink darkens the paper."""
    head = b"mft1\0\0\0\0" + bytes([4, 3, 2, 0]) + struct.pack(">9i", *[65536, 0, 0, 0] * 2, 65536)
    ramp = bytes(range(256))
    return head + 4 * ramp + 8 * bytes([255, 128, 128, 0, 128, 128]) + 3 * ramp


ADOBE = profile(
    b"RGB ",
    {
        b"rXYZ": xyz(0.6097, 0.3111, 0.0195),
        b"gXYZ": xyz(0.2053, 0.6257, 0.0609),
        b"bXYZ": xyz(0.1492, 0.0632, 0.7446),
        **dict.fromkeys([b"rTRC", b"gTRC", b"bTRC"], curve(2.2)),
    },
)
LINEAR = profile(b"GRAY", {b"kTRC": curve(1)})
PRESS = profile(b"CMYK", {b"A2B0": neutral_inks()}, connection=b"Lab ")


def chunk(name, body):
    return len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4)


def iccp(data):
    return chunk(b"iCCP", b"a\0\0" + zlib.compress(data))


def png(color_type=2, depth=8, row=bytes(STORED) * 2, before=b"", after=b""):
    """Two pixels wide, and one high."""
    head = chunk(b"IHDR", struct.pack(">IIBB3x", 2, 1, depth, color_type))
    pixels = chunk(b"IDAT", zlib.compress(b"\0" + row))
    return b"\x89PNG\r\n\x1a\n" + head + before + pixels + after + chunk(b"IEND", b"")


def saved(image, kind, **options):
    data = BytesIO()
    image.save(data, kind, quality=100, **options)
    return data.getvalue()


def segment(marker, body):
    return bytes([0xFF, marker]) + (len(body) + 2).to_bytes(2) + body


def jpeg(notes):
    plain = saved(Image.new("RGB", (2, 1), STORED), "JPEG")
    return plain[:2] + notes + plain[2:]


def wide(*levels):
    return b"".join((257 * level).to_bytes(2) for level in levels)


def exif(*entries, order="<"):
    start = b"II*\0" if order == "<" else b"MM\0*"
    body = b"".join(struct.pack(f"{order}HHI4s", *entry) for entry in entries)
    return b"Exif\0\0" + start + struct.pack(f"{order}IH", 8, len(entries)) + body + bytes(4)


@pytest.fixture
def checked(tmp_path_factory):
    def check(data):
        path = tmp_path_factory.mktemp("picture") / "a.png"
        path.write_bytes(data)
        return picture_files.checked(str(path), "It")

    return check


@pytest.fixture
def read(checked):
    return lambda data: picture_files.pixels(checked(data))


PALETTE = chunk(b"PLTE", bytes([*STORED, 1, 2, 3]))
# The color type, the depth, a row, and chunks; then the alpha of the second pixel.
PNGS = {
    "RGB": (2, 8, bytes([*STORED, 1, 2, 3]), b"", 255),
    "RGB, keyed": (2, 8, bytes([*STORED, 1, 2, 3]), chunk(b"tRNS", b"\0\1\0\2\0\3"), 0),
    "RGB 16": (2, 16, wide(*STORED, 1, 2, 3), b"", 255),
    "RGB 16, keyed": (2, 16, wide(*STORED, 1, 2, 3), chunk(b"tRNS", b"\1\1\2\2\3\3"), 0),
    "RGBA, opaque": (6, 8, bytes([*STORED, 255] * 2), b"", 255),
    "RGBA": (6, 8, bytes([*STORED, 255, 1, 2, 3, 90]), b"", 90),
    "RGBA 16": (6, 16, wide(*STORED, 255, 1, 2, 3, 90), b"", 90),
    "palette": (3, 8, b"\0\1", PALETTE, 255),
    "palette 1, keyed": (3, 1, b"\x40", PALETTE + chunk(b"tRNS", b"\xff\0"), 0),
    "palette, alpha": (3, 8, b"\0\1", PALETTE + chunk(b"tRNS", b"\xff\x5a"), 90),
    "palette, long alpha": (3, 8, b"\0\1", PALETTE + chunk(b"tRNS", b"\xff" + b"\x5a" * 300), 90),
    "gray": (0, 8, b"\x40\1", b"", 255),
    "gray, keyed": (0, 8, b"\x40\1", chunk(b"tRNS", b"\0\1"), 0),
    "gray 16": (0, 16, wide(64, 1), b"", 255),
    "gray 16, keyed": (0, 16, wide(64, 1), chunk(b"tRNS", b"\1\1"), 0),
    "gray, alpha": (4, 8, bytes([64, 255, 1, 90]), b"", 90),
    "gray 16, alpha": (4, 16, wide(64, 255, 1, 90), b"", 90),
}


@pytest.mark.parametrize("mode", PNGS)
def test_every_mode_of_png_has_its_profiles_colors_and_its_alpha(read, told, mode):
    color_type, depth, row, chunks, alpha = PNGS[mode]
    own, stored, shown = (LINEAR, (64,) * 3, LIGHTER) if "gray" in mode else (ADOBE, STORED, SHOWN)
    for before, color in [(chunks, stored), (iccp(own) + chunks, shown)]:
        image = read(png(color_type, depth, row, before)).convert("RGBA")
        assert is_near(image.getpixel((0, 0)), (*color, 255), 1)
        assert image.getpixel((1, 0))[3] == alpha
    assert not told()


@pytest.mark.parametrize(("depth", "row"), [(1, b"\x40"), (2, b"\x10"), (4, b"\x01")])
def test_few_bits_of_gray_keep_their_transparent_level(read, depth, row):
    image = read(png(0, depth, row, iccp(LINEAR) + chunk(b"tRNS", b"\0\1")))
    assert image.getpixel((0, 0)) == (0, 0, 0, 255) and image.getpixel((1, 0))[3] == 0


@pytest.mark.parametrize(
    ("mode", "stored", "options", "shown"),
    [
        ("RGB", STORED, {"icc_profile": ADOBE}, SHOWN),
        ("RGB", STORED, {"icc_profile": ADOBE + bytes(200_000), "progressive": True}, SHOWN),
        ("L", 64, {"icc_profile": LINEAR}, LIGHTER),
        ("CMYK", (200, 0, 0, 0), {"icc_profile": PRESS}, (255, 255, 255)),
        ("CMYK", (200, 0, 0, 0), {}, (55, 255, 255)),
    ],
)
def test_every_mode_of_jpeg_has_its_profiles_colors(read, told, mode, stored, options, shown):
    image = read(saved(Image.new(mode, (8, 8), stored), "JPEG", **options))
    assert is_near(image.getpixel((0, 0)), shown, 2)
    assert not told()


def test_ycck_is_told_from_cmyk(read):
    """Pillow stores each level from 255 down, so these are Y 100, no chroma, and no black."""
    data = bytearray(saved(Image.new("CMYK", (8, 8), (155, 127, 127, 0)), "JPEG"))
    data[data.index(b"Adobe") + 11] = 2
    assert is_near(read(bytes(data)).getpixel((0, 0)), (155, 155, 155), 2)


@pytest.mark.parametrize("kind", ["MPO", "PNG"])
def test_of_several_pictures_in_a_file_the_first_is_printed(read, kind):
    first, second = (Image.new("RGB", (8, 8), color) for color in (STORED, "blue"))
    data = saved(first, kind, save_all=True, append_images=[second], icc_profile=ADOBE)
    assert is_near(read(data).getpixel((0, 0)), SHOWN, 2)


@pytest.mark.parametrize(
    ("chunks", "level"),
    [
        (chunk(b"gAMA", (100_000).to_bytes(4)), 136),
        (chunk(b"gAMA", (45_455).to_bytes(4)), 64),
        (chunk(b"gAMA", (100_000).to_bytes(4)) + chunk(b"sRGB", b"\0"), 64),
        (chunk(b"gAMA", (20_000).to_bytes(4)) + iccp(LINEAR), 137),
        (chunk(b"gAMA", bytes(4)), 64),
    ],
)
def test_a_gamma_counts_where_nothing_better_is_said(read, chunks, level):
    assert read(png(0, 8, b"\x40\x40", chunks)).getpixel((0, 0)) == (level,) * 3


UNFIT = {
    "gray": png(before=iccp(LINEAR)),
    "CMYK": png(before=iccp(PRESS)),
    "cut short": png(before=iccp(ADOBE[:200])),
    "not packed": png(before=chunk(b"iCCP", b"a\0\7nonsense")),
    "empty": png(before=chunk(b"iCCP", b"")),
    "a piece of it": jpeg(segment(0xE2, b"ICC_PROFILE\0\2\2" + ADOBE[100:])),
    "only its name": jpeg(segment(0xE2, b"ICC_PROFILE\0")),
}


@pytest.mark.parametrize("fault", UNFIT)
def test_a_profile_that_cannot_be_used_is_named_and_the_pixels_print(read, told, fault):
    assert is_near(read(UNFIT[fault]).getpixel((0, 0)), STORED, 2)
    (warning,) = told()
    assert "a.png has a color profile that is damaged, or is not for RGB pixels" in warning


XMP = b"XML:com.adobe.xmp\0\1\0\0\0"
ODD_CHUNKS = {
    "large XMP": chunk(b"iTXt", XMP + zlib.compress(b"<li>a document</li>" * 10**6)),
    "large text": chunk(b"zTXt", b"a\0\0" + zlib.compress(bytes(2**21))),
    "unknown packing": chunk(b"zTXt", b"a\0\7b"),
    "wrong checksum": chunk(b"tEXt", b"a\0b")[:-4] + bytes(4),
    "text named as a setting": chunk(b"tEXt", b"transparency\0a") + chunk(b"tEXt", b"interlace\0b"),
    "EXIF that is no TIFF": chunk(b"eXIf", bytes(16)),
    **{name: chunk(name.encode(), b"\1") for name in ("pHYs", "gAMA", "cHRM", "tRNS", "acTL")},
}
ODD_SEGMENTS = {
    "JFIF": segment(0xE0, b"JFIF"),
    "Adobe": segment(0xEE, b"Adobe"),
    "Photoshop": segment(0xED, b"Photoshop 3.0\08BIM\4\4"),
    "MPF": segment(0xE2, b"MPF\0nonsense"),
    "EXIF": segment(0xE1, b"Exif\0\0II"),
    "large XMP": segment(0xE1, b"http://ns.adobe.com/xap/1.0/\0" + bytes(65_000)) * 40,
    "padding": segment(0xFE, b"a") + b"\0\0\xff\xff",
}
ODD = {
    **{f"{name}, before": png(before=odd) for name, odd in ODD_CHUNKS.items()},
    **{f"{name}, after": png(after=odd) for name, odd in ODD_CHUNKS.items()},
    **{f"JPEG, {name}": jpeg(odd) for name, odd in ODD_SEGMENTS.items()},
    "no end": png()[:-12],
    "more after the end": png() + b"\0\0\0\1IDAT",
}


@pytest.mark.parametrize("oddity", ODD)
def test_odd_metadata_is_passed_over(read, told, recwarn, oddity):
    image = read(ODD[oddity])
    assert image.size == (2, 1) and is_near(image.getpixel((0, 0)), STORED, 2)
    assert not told() and not recwarn


TURN = (274, 3, 1, b"\6")
TURNED = {
    "text for a resolution": jpeg(segment(0xE1, exif(TURN, (282, 2, 3, b"72")))),
    "a negative resolution": jpeg(segment(0xE1, exif(TURN, (282, 10, 1, b"\x26")) + b"\xff" * 8)),
    "a tag that leads nowhere": jpeg(segment(0xE1, exif((271, 2, 99, b"\xff\xff"), TURN))),
    "a long number": jpeg(segment(0xE1, exif((274, 4, 1, b"\0\0\0\6"), order=">"))),
    "cut short": jpeg(segment(0xE1, exif(TURN, (282, 2, 3, b"72"))[:-10])),
    "XMP": png(before=chunk(b"iTXt", XMP + zlib.compress(b'tiff:Orientation="6"' + bytes(2**21)))),
    "after the pixels": png(after=chunk(b"eXIf", exif(TURN)[6:])),
    "ImageMagick": png(
        before=chunk(b"tEXt", b"Raw profile type exif\0\nexif\n32\n" + exif(TURN).hex().encode())
    ),
}


@pytest.mark.parametrize("oddity", TURNED)
def test_the_orientation_holds_in_odd_metadata(read, oddity):
    assert read(TURNED[oddity]).size == (1, 2)


@pytest.mark.parametrize("orientation", range(10))
def test_each_orientation_is_turned_as_pillow_turns_it(read, orientation):
    image = Image.frombytes("RGB", (3, 2), bytes(range(18)))
    data = saved(image, "PNG", exif=exif((274, 3, 1, bytes([orientation]))))
    assert read(data).tobytes() == ImageOps.exif_transpose(Image.open(BytesIO(data))).tobytes()


def test_a_png_with_any_byte_changed_is_refused_or_keeps_its_pixels(read):
    whole = png(3, 8, bytes(2), chunk(b"tEXt", b"a\0b") + PALETTE, after=chunk(b"pHYs", bytes(9)))
    refusals = 0
    for at in range(len(whole)):
        try:
            image = read(whole[:at] + bytes([whole[at] ^ 0x10]) + whole[at + 1 :])
        except InputError:
            refusals += 1
        else:
            assert image.tobytes() == bytes(STORED) * 2
    assert 0 < refusals < len(whole)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_file_that_ends_within_its_pixels_is_refused(checked, kind):
    whole = saved(Image.frombytes("L", (32, 32), random.Random(1).randbytes(1024)), kind)
    for length in range(8, len(whole) - 20, 37):
        with pytest.raises(InputError, match=r"a\.png, is damaged"):
            checked(whole[:length])


@pytest.mark.parametrize(("name", "shown"), [("letter", SHOWN), ("6x9", (106, 106, 106))])
def test_the_colors_reach_the_cover_the_title_page_and_an_svg(books, checked, name, shown):
    file = checked(png(6, 8, bytes([*STORED, 255] * 2), iccp(ADOBE)))
    book = replace(books["favor"], design=Design(cover_art=file.path, logo=file.path))
    (logo,) = embedded(Edition(layout=name).typeset(book).pdf)
    assert is_near(logo.convert("RGB").getpixel((0, 0)), shown, 1)
    on_the_cover = embedded(Edition(layout="6x9", cover="kdp").typeset(book).cover)
    assert [is_near(each.getpixel((0, 0)), SHOWN, 1) for each in on_the_cover] == [True, True]

    box = bitmaps.filling(Theme(layout.load(name), FAVOR, french=False), file, 20, 10, alt="A")
    drawn = re.search(rb'base64,([^"]+)', svg.document(box, "A", "B"))
    image = Image.open(BytesIO(base64.b64decode(drawn[1])))
    assert is_near(image.convert("RGB").getpixel((0, 0)), shown, 1)
