"""Writes finished pages as a PDF file, with pikepdf."""

import re
import zlib
from collections.abc import Mapping, Sequence
from io import BytesIO

from pikepdf import Array, Dictionary, Name, ObjectStreamMode, OutlineItem, Page, Pdf

from fortunebook.typeset.engine.boxes import Box
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pdf import tags
from fortunebook.typeset.pdf.painter import Destination, Painter
from fortunebook.typeset.pdf.resources import resources
from fortunebook.version import __version__

_COMPRESSION = 4  # of pages. The default, 6, takes twice as long to save a tenth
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
    painter = Painter(theme.layout, numbers)
    contents = [zlib.compress(painter.draw(page), _COMPRESSION) for page in pages]
    for_screen = theme.layout.page.links
    with Pdf.new() as pdf:
        _describe(pdf, about)
        shared = resources(pdf, painter.operators)
        for page, content in zip(pages, contents, strict=True):
            sheet = _sheet(page, bleed)
            sheet.Contents = pdf.make_stream(content, Filter=Name.FlateDecode)
            sheet.Resources = shared
            pdf.pages.append(Page(pdf.make_indirect(sheet)))
        if for_screen:
            _add_outline(pdf, painter.destinations)
            tags.add(pdf, painter.structure.root, painter.destinations, about["title"])
        if is_folded:
            _ask_for_a_booklet(pdf, pages[0])
        return _saved(pdf, version="1.7" if for_screen or is_folded else "1.3")


def on_one_line(text: str) -> str:
    """A text that is fit for a file's metadata."""
    return _CONTROLS.sub(" ", text).strip()


def _describe(pdf: Pdf, about: Mapping[str, str]) -> None:
    pdf.Root.Lang = "en"
    pdf.docinfo.Title = about["title"]
    pdf.docinfo.Author = about["author"]
    pdf.docinfo.Subject = about["subject"]
    pdf.docinfo.Creator = f"fortunebook {__version__}"


def _sheet(page: Box, bleed: float) -> Dictionary:
    whole = [0, 0, page.width, page.height]
    sheet = Dictionary(Type=Name.Page, MediaBox=whole)
    if bleed:
        sheet.BleedBox = Array(whole)
        sheet.TrimBox = Array([bleed, bleed, page.width - bleed, page.height - bleed])
    return sheet


def _add_outline(pdf: Pdf, destinations: Sequence[Destination]) -> None:
    """An outline must start at its top level, so bookmarks before the first chapter stand there."""
    pages = [page.obj for page in pdf.pages]
    chapter = None
    with pdf.open_outline() as outline:
        for anchor, page, top in destinations:
            if not anchor.bookmark:
                continue
            item = OutlineItem(anchor.bookmark, Array([pages[page], Name.XYZ, 0, top, 0]))
            item.is_closed = True
            if anchor.level > 0 and chapter is not None:
                chapter.children.append(item)
            else:
                outline.root.append(item)
            if anchor.level == 0:
                chapter = item


def _ask_for_a_booklet(pdf: Pdf, side: Box) -> None:
    """Both sides, flipping on the edge that runs like the fold, and at true size."""
    is_wide = side.width >= side.height
    pdf.Root.ViewerPreferences = Dictionary(
        Duplex=Name.DuplexFlipShortEdge if is_wide else Name.DuplexFlipLongEdge,
        PrintScaling=Name("/None"),
        PickTrayByPDFSize=True,
    )


def _saved(pdf: Pdf, version: str) -> bytes:
    """A file for a press keeps to the old forms of PDF 1.3.

    One for the screen has an element for each cell of a table, and those would double it as plain
    objects.
    """
    output = BytesIO()
    pdf.save(
        output,
        min_version=version,
        object_stream_mode=ObjectStreamMode.disable
        if version == "1.3"
        else ObjectStreamMode.generate,
        deterministic_id=True,
        fix_metadata_version=False,
    )
    return output.getvalue()
