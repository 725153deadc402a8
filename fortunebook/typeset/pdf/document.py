"""Makes a PDF file of finished pages."""

import re
from collections.abc import Mapping, Sequence

from pydyf import Dictionary
from reportlab.pdfgen.canvas import Canvas

from fortunebook.plumbing import forks
from fortunebook.typeset.engine.boxes import Box
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pdf import tags
from fortunebook.typeset.pdf.file import File
from fortunebook.typeset.pdf.painter import Painter
from fortunebook.version import __version__

# Line breaks, and all that XML forbids. The metadata of a tagged file is XML.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]+")


def paint(
    theme: Theme,
    pages: Sequence[Box],
    numbers: Mapping[str, int],
    about: Mapping[str, str],
    bleed: float = 0,
    is_folded: bool = False,
) -> bytes:
    """The PDF. The same pages always give the same bytes, and other pages another file ID.

    `numbers` has the page of each anchor, and `about` the title, author and subject. A layout with
    `links` is for the screen: it gets bookmarks, links and tags. The `bleed` is what a printer cuts
    off at each edge. Sheets that are to be folded tell the print dialog how to print them.
    """
    about = {key: on_one_line(text) for key, text in about.items()}
    with forks.LOCK:  # ReportLab's fonts are shared, and are not safe from threads
        painter = Painter(theme.layout, numbers)
        _describe(painter.canvas, about)
        for page in pages:
            painter.draw(page, bleed)
        file = File(painter.canvas.getpdfdata())
    for_screen = theme.layout.page.links
    if for_screen:
        tags.add(file, painter.structure.root, painter.destinations, about["title"])
    if is_folded:
        _ask_for_a_booklet(file, pages[0])
    return file.saved(for_a_press=not (for_screen or is_folded))


def on_one_line(text: str) -> str:
    """A text that is fit for a file's metadata."""
    return _CONTROLS.sub(" ", text).strip()


def _describe(canvas: Canvas, about: Mapping[str, str]) -> None:
    canvas.setTitle(about["title"])
    canvas.setAuthor(about["author"])
    canvas.setSubject(about["subject"])
    canvas.setCreator(f"fortunebook {__version__}")


def _ask_for_a_booklet(file: File, side: Box) -> None:
    """Both sides, flipping on the edge that runs like the fold, and at true size."""
    is_wide = side.width >= side.height
    file.catalog["ViewerPreferences"] = Dictionary(
        {
            "Duplex": "/DuplexFlipShortEdge" if is_wide else "/DuplexFlipLongEdge",
            "PrintScaling": "/None",
            "PickTrayByPDFSize": "true",
        }
    )
