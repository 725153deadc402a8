"""Reads a publisher's PNG and JPEG files. Pillow is loaded only for a book that has one."""

import contextlib
import functools
import os
import warnings
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from fortunebook.errors import InputError
from fortunebook.plumbing import limits

if TYPE_CHECKING:
    from PIL.Image import Image

_MEGA = 10**6
_LEVELS_IN_16_BITS = 257  # to each level of 8


class PictureFile(NamedTuple):
    """One that has been read whole, and so is known to be sound."""

    path: str
    width: int  # in pixels, once it is upright
    height: int
    is_jpeg: bool
    ink_lightness: float | None  # from 0 to 1, of what is not transparent; None if nothing is


def checked(path: str, what: str) -> PictureFile:
    """`what` starts an error message: "The logo", for example."""
    if not os.path.isfile(path):
        raise InputError(f"{what}, {path}, is missing. Put the picture there, or mend its path.")
    status = os.stat(path)
    if status.st_size > limits.MAX_PICTURE_BYTES:
        raise InputError(
            f"{what}, {path}, is larger than the limit of {limits.MAX_PICTURE_BYTES // 2**20} MB. "
            "Save it at a smaller size: print needs 300 pixels to an inch."
        )
    try:
        return _examined(path, version=(status.st_mtime_ns, status.st_size))
    except _Unusable as fault:
        raise InputError(f"{what}, {path}, {fault}") from None


def pixels(file: PictureFile) -> "Image":
    """Upright, in the colors of a screen, and with an alpha channel if any part is transparent."""
    try:
        return _decoded(file.path)[0]
    except _Unusable as fault:
        raise InputError(f"The picture {file.path} {fault}") from None


class _Unusable(Exception):
    """The message ends a sentence that names the file."""


@functools.lru_cache(maxsize=256)
def _examined(path: str, version: object) -> PictureFile:
    """A book is set many times, and its pictures are decoded anew only if they have changed."""
    from PIL import ImageStat

    image, is_jpeg = _decoded(path)
    lightness = None
    if image.mode == "RGBA" and image.getbbox():
        lightness = ImageStat.Stat(image.convert("L"), mask=image.getchannel("A")).mean[0] / 255
    return PictureFile(path, image.width, image.height, is_jpeg, ink_lightness=lightness)


def _decoded(path: str) -> tuple["Image", bool]:
    """The pixels, and whether they come from a JPEG."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    too_large = _Unusable(
        f"has more than the limit of {limits.MAX_PICTURE_PIXELS // _MEGA} million pixels. Save it "
        "at a smaller size: print needs 300 pixels to an inch."
    )
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=("PNG", "JPEG")) as opened,
        ):
            if opened.width * opened.height > limits.MAX_PICTURE_PIXELS:
                raise too_large
            ImageOps.exif_transpose(opened, in_place=True)
            return _in_screen_colors(opened), opened.format != "PNG"
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise _Unusable("is no PNG or JPEG picture. Save it as one of those.") from None
    except PermissionError:
        raise _Unusable("may not be read. Change its permissions.") from None
    except _Unusable:
        raise
    except Exception as error:  # a damaged picture can fail anywhere in the decoder
        raise _Unusable(f"is damaged ({error}). Save it anew, as PNG or JPEG.") from None


def _in_screen_colors(image: "Image") -> "Image":
    from PIL import ImageCms

    if image.mode in ("I", "I;16"):  # `convert` would clip these to white
        image = image.convert("I").point(lambda level: level * (1 / _LEVELS_IN_16_BITS))
    profile = image.info.get("icc_profile")
    if profile and image.mode in ("RGB", "CMYK") and not image.has_transparency_data:
        screen = ImageCms.createProfile("sRGB")
        with contextlib.suppress(ImageCms.PyCMSError):  # a viewer ignores a faulty profile, too
            converted = ImageCms.profileToProfile(image, BytesIO(profile), screen, outputMode="RGB")
            image = converted or image
    if image.has_transparency_data:
        image = image.convert("RGBA")
        if image.getchannel("A").getextrema() != (255, 255):
            return image
    return image.convert("RGB")
