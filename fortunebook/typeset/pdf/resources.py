"""What the pages of a PDF share: its embedded fonts, and the pictures that are stored once."""

import zlib
from string import ascii_uppercase

from pikepdf import Dictionary, Name, Object, Pdf
from reportlab.pdfbase.ttfonts import FF_NONSYMBOLIC, FF_SYMBOLIC, makeToUnicodeCMap

from fortunebook.typeset.art import bitmaps
from fortunebook.typeset.engine.boxes import Bitmap
from fortunebook.typeset.engine.symbols import SQUARE
from fortunebook.typeset.pdf.operators import Operators
from fortunebook.typeset.pdf.subsets import Subset

_FORM_MARGIN = 10  # an outline may reach a little beyond its square
_TAG_LETTERS = 6  # before the name of a subset


def resources(pdf: Pdf, operators: Operators) -> Object:
    """All that the operators written so far refer to."""
    subsets = enumerate(operators.subsets.all)
    fonts = {subset.name: _font(pdf, subset, number) for number, subset in subsets}
    forms = {name: _form(pdf, content) for name, content in operators.forms.items()}
    images = {name: _image(pdf, mark) for name, mark in operators.bitmaps.items()}
    return pdf.make_indirect(Dictionary(Font=Dictionary(fonts), XObject=Dictionary(forms | images)))


def _image(pdf: Pdf, mark: Bitmap) -> Object:
    """A photograph stays a JPEG, and a PNG loses nothing."""
    image = bitmaps.for_print(mark)
    is_jpeg = mark.file.is_jpeg
    return pdf.make_stream(
        bitmaps.encoded(image, "jpeg") if is_jpeg else zlib.compress(image.tobytes()),
        Filter=Name.DCTDecode if is_jpeg else Name.FlateDecode,
        Type=Name.XObject,
        Subtype=Name.Image,
        Width=image.width,
        Height=image.height,
        ColorSpace=Name.DeviceGray if mark.is_gray else Name.DeviceRGB,
        BitsPerComponent=8,
    )


def _form(pdf: Pdf, content: str) -> Object:
    low = -_FORM_MARGIN
    high = SQUARE + _FORM_MARGIN
    return pdf.make_stream(
        content.encode("ascii"),
        Type=Name.XObject,
        Subtype=Name.Form,
        BBox=[low, low, high, high],
        Resources=Dictionary(),
    )


def _font(pdf: Pdf, subset: Subset, number: int) -> Object:
    """ReportLab cuts the font down, and writes the map by which its text is copied."""
    face = subset.font.face
    name = f"{_tag(number)}+{face.name.decode('latin-1')}"
    file = face.makeSubset(subset.code_points)
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=Name(f"/{name}"),
        Flags=face.flags & ~FF_NONSYMBOLIC | FF_SYMBOLIC,  # its codes are its own
        FontBBox=face.bbox,
        ItalicAngle=face.italicAngle,
        Ascent=face.ascent,
        Descent=face.descent,
        CapHeight=face.capHeight,
        StemV=face.stemV,
        MissingWidth=face.defaultWidth,
        FontFile2=pdf.make_stream(file, Length1=len(file)),
    )
    font = Dictionary(
        Type=Name.Font,
        Subtype=Name.TrueType,
        BaseFont=Name(f"/{name}"),
        FontDescriptor=pdf.make_indirect(descriptor),
        FirstChar=0,
        LastChar=len(subset.code_points) - 1,
        Widths=[face.charWidths.get(each, face.defaultWidth) for each in subset.code_points],
        ToUnicode=pdf.make_stream(makeToUnicodeCMap(name, subset.code_points).encode("latin-1")),
    )
    return pdf.make_indirect(font)


def _tag(number: int) -> str:
    """Capitals that tell a file's subsets apart: 12 gives "AAAABC"."""
    return "".join(ascii_uppercase[int(digit)] for digit in f"{number:0{_TAG_LETTERS}}")
