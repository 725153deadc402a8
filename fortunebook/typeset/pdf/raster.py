"""Draws a page as a PNG, by way of its PDF."""

from io import BytesIO

import pypdfium2
from PIL.PngImagePlugin import PngInfo

from fortunebook.plumbing import forks
from fortunebook.typeset.engine.boxes import TOLERANCE, Box
from fortunebook.typeset.engine.layout import INCH
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pdf.document import paint

_COMPRESSION = 3  # the default, 6, takes a third longer to save a twentieth


def size_in_pixels(page: Box, dpi: int) -> tuple[int, int]:
    """Only whole ones count: a part of one would show as a pale edge."""
    width = int((page.width + TOLERANCE) * dpi / INCH)
    height = int((page.height + TOLERANCE) * dpi / INCH)
    return max(1, width), max(1, height)


def png(theme: Theme, page: Box, dpi: int, title: str, description: str) -> bytes:
    """It records its resolution, and so its printed size."""
    untagged = theme.changed(page={"links": False})
    pdf = paint(untagged, [page], numbers={}, about={"title": title, "author": "", "subject": ""})
    with forks.LOCK, pypdfium2.PdfDocument(pdf) as document:  # PDFium is not safe from threads
        bitmap = document[0].render(scale=dpi / INCH)
        image = bitmap.to_pil().crop((0, 0, *size_in_pixels(page, dpi)))
        bitmap.close()
    if theme.layout.page.grayscale:  # in a gray bitmap, PDFium would space the letters unevenly
        image = image.convert("L")
    texts = PngInfo()
    texts.add_text("Title", title)
    texts.add_text("Description", description)
    data = BytesIO()
    image.save(data, "PNG", dpi=(dpi, dpi), pnginfo=texts, compress_level=_COMPRESSION)
    return data.getvalue()
