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

_MAKE_IT_SMALLER = "Save it at a smaller size: print needs 300 pixels to an inch."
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
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=("PNG", "JPEG")) as opened,
        ):
            if opened.width * opened.height > limits.MAX_PICTURE_PIXELS:
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(opened, in_place=True)
            return _in_screen_colors(opened), opened.format != "PNG"
    except Image.DecompressionBombError:
        most = limits.MAX_PICTURE_PIXELS // 10**6
        fault = f"has more than the limit of {most} million pixels. {_MAKE_IT_SMALLER}"
    except UnidentifiedImageError:
        fault = "is no PNG or JPEG picture. Save it as one of those."
    except PermissionError:
        fault = "may not be read. Change its permissions."
    except Exception as error:  # a damaged picture can fail anywhere in the decoder
        fault = f"is damaged ({error}). Save it anew, as PNG or JPEG."
    raise InputError(f"{name} {fault}")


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
