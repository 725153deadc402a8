"""Reads a publisher's PNG and JPEG files. Pillow is loaded only for a book that has one."""

import functools
import os
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from fortunebook.errors import InputError
from fortunebook.plumbing import limits, notices, picture_metadata
from fortunebook.plumbing.picture_metadata import JPEG, PNG, Parts

if TYPE_CHECKING:
    from PIL.Image import Image

_MAKE_IT_SMALLER = "Save it at a smaller size: print needs 300 pixels to an inch."
_LEVELS_IN_16_BITS = 257  # to each level of 8
_SCREEN_GAMMA = 2.2
_TURNS = {  # Pillow's name for what sets a picture upright, by its orientation
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}


class PictureFile(NamedTuple):
    """A picture that has been read whole, and so is known to be sound."""

    path: str
    width: int  # in pixels, once it is upright
    height: int
    is_jpeg: bool
    ink_lightness: float | None  # from 0 to 1, of what is not transparent; None if nothing is


def checked(path: str, what: str) -> PictureFile:
    """`what` starts an error message: "The logo", for example."""
    name = f"{what}, {path},"
    if not os.path.isfile(path):
        raise InputError(f"{name} is missing. Put the picture there, or mend its path.")
    status = os.stat(path)
    if status.st_size > limits.MAX_PICTURE_BYTES:
        most = limits.MAX_PICTURE_BYTES // 2**20
        raise InputError(f"{name} is larger than the limit of {most} MB. {_MAKE_IT_SMALLER}")
    return _examined(path, name, version=(status.st_mtime_ns, status.st_size))


def pixels(file: PictureFile) -> "Image":
    """Upright, in the colors of a screen, and with an alpha channel if any part is transparent."""
    image, _ = _decoded(file.path, f"The picture {file.path}")
    return image


@functools.lru_cache(maxsize=256)
def _examined(path: str, name: str, version: object) -> PictureFile:
    """A book is set many times, and its pictures are decoded anew only if they have changed."""
    from PIL import ImageStat

    image, is_jpeg = _decoded(path, name)
    lightness = None
    if image.mode == "RGBA" and image.getbbox():
        lightness = ImageStat.Stat(image.convert("L"), mask=image.getchannel("A")).mean[0] / 255
    return PictureFile(path, image.width, image.height, is_jpeg, ink_lightness=lightness)


def _decoded(path: str, name: str) -> tuple["Image", bool]:
    """The pixels, and whether they come from a JPEG. `name` starts an error message."""
    from PIL.Image import Transpose

    try:
        image, parts = _stored(Path(path).read_bytes(), name)
    except InputError:
        raise
    except PermissionError:
        raise InputError(f"{name} may not be read. Change its permissions.") from None
    except Exception as error:  # a damaged picture can fail anywhere in the decoder
        raise InputError(f"{name} is damaged ({error}). Save it anew, as PNG or JPEG.") from None
    colors, alpha = _colors_and_alpha(image, parts)
    shown = _in_screen_colors(colors, parts, path)
    if alpha and alpha.getextrema() != (255, 255):
        shown.putalpha(alpha)
    if parts.orientation in _TURNS:
        shown = shown.transpose(Transpose[_TURNS[parts.orientation]])
    return shown, image.format == "JPEG"


def _stored(data: bytes, name: str) -> tuple["Image", Parts]:
    """The pixels as the file has them. `Image.open` would warn of a size before we refuse it."""
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile

    image: Image
    if data.startswith(PNG):
        parts = picture_metadata.of_png(data)
        image = PngImageFile(BytesIO(parts.bare))
    elif data.startswith(JPEG):
        parts = picture_metadata.of_jpeg(data)
        image = JpegImageFile(BytesIO(parts.bare))
    else:
        raise InputError(f"{name} is no PNG or JPEG picture. Save it as one of those.")
    if image.width * image.height > limits.MAX_PICTURE_PIXELS:
        most = limits.MAX_PICTURE_PIXELS // 10**6
        raise InputError(
            f"{name} has more than the limit of {most} million pixels. {_MAKE_IT_SMALLER}"
        )
    image.load()
    return image, parts


def _colors_and_alpha(image: "Image", parts: Parts) -> tuple["Image", "Image | None"]:
    """The colors have 8 bits of gray, RGB or CMYK: the modes that a profile can be for."""
    alpha = None
    if parts.transparent:
        alpha = _alpha_without(image, parts.transparent)
    elif image.has_transparency_data:
        image = image.convert("RGBA")
        alpha = image.getchannel("A")
    if image.mode in ("I", "I;16"):  # `convert` would clip these to white
        image = image.convert("I").point(lambda level: level * (1 / _LEVELS_IN_16_BITS) + 0.5)
    if parts.is_gray:
        return image.convert("L"), alpha
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("RGB"), alpha


def _alpha_without(image: "Image", color: tuple[int, ...]) -> "Image":
    """Pillow's own conversion finds the transparent color only in a picture of 8 bits."""
    import numpy as np
    from PIL.Image import fromarray

    levels = np.atleast_3d(np.asarray(image.convert("L") if image.mode == "1" else image))
    return fromarray((levels != color).any(axis=2)).convert("L")


def _in_screen_colors(colors: "Image", parts: Parts, path: str) -> "Image":
    from PIL import ImageCms

    if parts.profile is not None:
        own, screen = BytesIO(parts.profile), ImageCms.createProfile("sRGB")
        try:
            return ImageCms.profileToProfile(colors, own, screen, outputMode="RGB") or colors
        except ImageCms.PyCMSError:
            kind = "gray" if colors.mode == "L" else colors.mode
            notices.warn(
                f"{path} has a color profile that is damaged, or is not for {kind} pixels. It is "
                "printed without the profile. If its colors look wrong, save it anew in sRGB."
            )
    shown = colors.convert("RGB")
    if parts.gamma:
        power = 1 / (parts.gamma * _SCREEN_GAMMA)
        return shown.point(lambda level: round(255 * (level / 255) ** power))
    return shown
