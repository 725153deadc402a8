"""Puts a publisher's pictures in their places, and makes their pixels fit for print."""

from io import BytesIO
from typing import TYPE_CHECKING

from fortunebook.language import say
from fortunebook.plumbing import notices
from fortunebook.plumbing.colors import lightness
from fortunebook.typeset.engine import picture_files
from fortunebook.typeset.engine.boxes import Bitmap, Box, Role, panel
from fortunebook.typeset.engine.layout import INCH
from fortunebook.typeset.engine.picture_files import PictureFile
from fortunebook.typeset.engine.theme import Theme

if TYPE_CHECKING:
    from PIL.Image import Image

PRINT_DPI = 300
_MOST_DPI = 600  # no press shows more
_JPEG_QUALITY = 92
_LEAST_SHARE = 0.5  # of the width of its text: a picture is enlarged to so much
_LEAST_LOGO_CONTRAST = 0.25  # in lightness
_LOGO_PADDING = 4


def in_a_text(theme: Theme, file: PictureFile, room: Box, alt: str) -> Box:
    """As large as it is at 300 dpi, but no less than half as wide as the room, and within it."""
    width = max(file.width * INCH / PRINT_DPI, _LEAST_SHARE * room.width)
    return within(theme, file, Box(min(width, room.width), room.height), theme.paper, alt)


def logo(theme: Theme, file: PictureFile, room: Box) -> Box:
    """One that is transparent, and would be lost against the paper, gets a ground of ink."""
    alt = say("The publisher's logo")
    own = file.ink_lightness
    if own is None or abs(own - lightness(theme.paper)) >= _LEAST_LOGO_CONTRAST:
        return within(theme, file, room, theme.paper, alt)
    inner = Box(room.width - 2 * _LOGO_PADDING, room.height - 2 * _LOGO_PADDING)
    ground = theme.color("ink")
    mark = within(theme, file, inner, ground, alt)
    return panel(mark, _LOGO_PADDING, fill=ground)


def within(theme: Theme, file: PictureFile, room: Box, paper: str, alt: str) -> Box:
    scale = min(room.width / file.width, room.height / file.height)
    return filling(theme, file, scale * file.width, scale * file.height, alt, paper)


def filling(
    theme: Theme, file: PictureFile, width: float, height: float, alt: str, paper: str = ""
) -> Box:
    """What does not fit is cut off evenly."""
    mark = Bitmap(file, width, height, paper or theme.paper, is_gray=theme.layout.page.grayscale)
    return Box(width, height, role=Role.FIGURE, alt=alt).put(0, 0, mark)


def for_print(mark: Bitmap) -> "Image":
    """Cut to its shape, opaque, and with none of the file's own data, such as where it was taken.

    Only here is its size final, so this is where one that is too coarse gets its warning.
    """
    from PIL import Image, ImageOps

    file = mark.file
    dpi = INCH * min(file.width / mark.width, file.height / mark.height)
    if round(dpi) < PRINT_DPI:
        width, height = _size(mark, PRINT_DPI)
        notices.warn(
            f"{file.path} has only {dpi:.0f} dpi at its printed size, and may look coarse. For "
            f"{PRINT_DPI} dpi, give one of {width} by {height} pixels or more."
        )
    shown = picture_files.pixels(file)
    opaque = Image.new("RGB", shown.size, mark.paper)
    opaque.paste(shown, mask=shown if shown.mode == "RGBA" else None)
    fitted = ImageOps.fit(opaque, _size(mark, min(dpi, _MOST_DPI)), Image.Resampling.LANCZOS)
    return fitted.convert("L") if mark.is_gray else fitted


def _size(mark: Bitmap, dpi: float) -> tuple[int, int]:
    return max(1, round(dpi * mark.width / INCH)), max(1, round(dpi * mark.height / INCH))


def encoded(image: "Image", kind: str) -> bytes:
    """The bytes of a "jpeg" or a "png" file."""
    data = BytesIO()
    image.save(data, kind, quality=_JPEG_QUALITY, subsampling=0)
    return data.getvalue()
