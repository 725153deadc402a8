"""The outlines of the suits and other signs, in a square of 100 with y down.

They are in SVG's path syntax (M, L, C, Z). A part drawn against the clock is a hole.
"""

import math
import re
from collections.abc import Iterator


def disc(x: float, y: float, radius: float) -> str:
    near, far = 0.5523 * radius, radius
    return (
        f"M {x} {y - far} C {x + near} {y - far} {x + far} {y - near} {x + far} {y} "
        f"C {x + far} {y + near} {x + near} {y + far} {x} {y + far} "
        f"C {x - near} {y + far} {x - far} {y + near} {x - far} {y} "
        f"C {x - far} {y - near} {x - near} {y - far} {x} {y - far} Z "
    )


def commands(outline: str) -> Iterator[tuple[str, list[float]]]:
    for letter, numbers in re.findall("([MLCZ])([^MLCZ]*)", outline):
        yield letter, list(map(float, numbers.split()))


def star(points: int, outer: float, inner: float) -> list[tuple[float, float]]:
    """The corners of a star around the origin, clockwise from the top."""
    return [polar(inner if at % 2 else outer, at / (2 * points)) for at in range(2 * points)]


def polar(radius: float, turn: float) -> tuple[float, float]:
    """The point at a fraction of a turn, clockwise from the top. Rounded, to be alike anywhere."""
    angle = 2 * math.pi * turn
    return round(radius * math.sin(angle), 3) + 0.0, round(-radius * math.cos(angle), 3) + 0.0


def _polygon(corners: list[tuple[float, float]]) -> str:
    return "M " + " L ".join(f"{50 + x} {50 + y}" for x, y in corners) + " Z "


_STEM = "M 46 55 L 54 55 C 54 80 60 92 70 98 L 30 98 C 40 92 46 80 46 55 Z "

OUTLINES = {
    "cups": "M 10 4 L 90 4 C 90 38 76 55 57 60 L 57 78 C 60 85 72 87 79 90 L 79 98 L 21 98 "
    "L 21 90 C 28 87 40 85 43 78 L 43 60 C 24 55 10 38 10 4 Z",
    "swords": "M 50 -4 L 62 14 L 61 62 L 84 62 L 84 74 L 56 74 L 56 88 L 44 88 L 44 74 L 16 74 "
    "L 16 62 L 39 62 L 38 14 Z " + disc(50, 93, 10),
    "wands": "M 4 88 L 54 30 C 48 10 70 0 98 0 C 100 26 90 50 69 44 L 17 99 C 10 106 -2 96 4 88 Z",
    "pentacles": disc(50, 50, 48) + _polygon(star(5, 40, 16)[::-1]),
    "hearts": "M 50 97 C 36 74 3 56 3 30 C 3 0 42 -4 50 26 C 58 -4 97 0 97 30 "
    "C 97 56 64 74 50 97 Z",
    "diamonds": "M 50 -2 C 61 18 74 35 89 50 C 74 65 61 82 50 102 C 39 82 26 65 11 50 "
    "C 26 35 39 18 50 -2 Z",
    "spades": "M 50 0 C 62 20 93 36 93 59 C 93 82 60 86 50 64 C 40 86 7 82 7 59 "
    "C 7 36 38 20 50 0 Z " + _STEM,
    "clubs": disc(50, 22, 21) + disc(22, 60, 21) + disc(78, 60, 21) + disc(50, 51, 12) + _STEM,
    "arrow": "M 2 47 L 62 47 L 62 28 L 100 53 L 62 78 L 62 59 L 2 59 Z",
    "star": _polygon(star(8, 50, 20)),
    "spark": _polygon(star(4, 50, 14)),
}
