"""Colors, which are written like "#33285f"."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator

WHITE = "#ffffff"
BLACK = "#000000"
_SHORT = re.compile(r"#[0-9a-fA-F]{3}")
_FULL = re.compile(r"#[0-9a-fA-F]{6}")


def _with_six_digits(value: Any) -> str:
    """The color "#3af" gives "#33aaff"."""
    text = str(value)
    if _FULL.fullmatch(text):
        return text
    if _SHORT.fullmatch(text):
        return "#" + "".join(digit + digit for digit in text.removeprefix("#"))
    raise ValueError(f'{value!r:.40} is not a color; write it like "#33285f", with the quotes')


Color = Annotated[str, BeforeValidator(_with_six_digits)]


def channels(color: str) -> list[float]:
    """Red, green and blue, from 0 to 1."""
    return [byte / 255 for byte in bytes.fromhex(color.removeprefix("#"))]


def _of_channels(levels: list[float]) -> str:
    return "#" + "".join(f"{round(255 * level):02x}" for level in levels)


def lightness(color: str) -> float:
    """The gray that looks as light as a color, from 0 for black to 1 for white."""
    red, green, blue = channels(color)
    return 0.299 * red + 0.587 * green + 0.114 * blue


def in_gray(color: str) -> str:
    return _of_channels([lightness(color)] * 3)


def is_gray(color: str) -> bool:
    """Whether a color has no hue, as black and white have none."""
    return len(set(channels(color))) == 1


def mixed(color: str, other: str, share: float) -> str:
    """A color with a share of another in it."""
    pairs = zip(channels(color), channels(other), strict=True)
    return _of_channels([own + share * (added - own) for own, added in pairs])
