"""Makes a PDF file of finished pages."""

import os
import re
from collections.abc import Mapping, Sequence

from pydyf import Dictionary
from reportlab.pdfgen.canvas import Canvas

from fortunebook.errors import InputError
from fortunebook.language import spoken
from fortunebook.plumbing import forks
from fortunebook.typeset.engine import fonts, suit_font
from fortunebook.typeset.engine.boxes import Box
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pdf.file import File, text
from fortunebook.typeset.pdf.painter import Painter
from fortunebook.typeset.pdf.tags import Tags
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
    title, author, subject = (on_one_line(about[key]) for key in ("title", "author", "subject"))
    file = File()
    tags = Tags(file, title) if theme.layout.page.links else None
    with forks.LOCK:  # ReportLab's fonts are shared, and are not safe from threads
        canvas = _new_canvas()
        canvas.setCreator(f"fortunebook {__version__}")
        painter = Painter(canvas, tags, numbers)
        for page in pages:
            file.start_page()
            painter.draw(page, bleed)
        file.take_in(canvas.getpdfdata())
    # Not by the canvas, in whose encoding a text that starts with "þÿ" passes for UTF-16.
    file.info.update(Title=text(title), Author=text(author), Subject=text(subject))
    if tags:
        tags.lead_links_to_anchors()
    if is_folded:
        _ask_for_a_booklet(file, pages[0])
    return file.saved(for_a_press=not (tags or is_folded))


def on_one_line(words: str) -> str:
    """A text that is fit for a file's metadata."""
    return _CONTROLS.sub(" ", words).strip()


def _new_canvas() -> Canvas:
    """It starts with a font of ours, since its own, Helvetica, would be listed but not embedded."""
    any_font = fonts.load(str(suit_font.path("french")))
    try:
        return Canvas(
            filename=None,
            initialFontName=any_font.name,
            lang=spoken().code,
            invariant=True,
            pageCompression=False,  # file.py does that
        )
    except (ValueError, OverflowError, OSError):  # it reads the variable, although no date is kept
        raise InputError(
            f"SOURCE_DATE_EPOCH is {os.environ['SOURCE_DATE_EPOCH']!r}, which is no date. Unset "
            "that environment variable, or set it to a whole number of seconds."
        ) from None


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
