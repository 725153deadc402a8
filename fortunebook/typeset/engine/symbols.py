"""The outlines of the suits and other signs, as SVG paths in a square of 100 with y down.

A part that is drawn counterclockwise is a hole.
"""

import math

SQUARE = 100  # the side of an outline's square
CIRCLE_CONTROL = 0.5523  # in radii: how far a quarter circle's control points lie from its ends

Point = tuple[float, float]


def disc(x: float, y: float, radius: float) -> str:
    """The path of a circle, as four curves clockwise from the top."""
    reach = CIRCLE_CONTROL * radius
    left, right = x - radius, x + radius
    top, bottom = y - radius, y + radius
    return (
        f"M {x} {top} "
        f"C {x + reach} {top} {right} {y - reach} {right} {y} "
        f"C {right} {y + reach} {x + reach} {bottom} {x} {bottom} "
        f"C {x - reach} {bottom} {left} {y + reach} {left} {y} "
        f"C {left} {y - reach} {x - reach} {top} {x} {top} Z "
    )


def star(points: int, outer: float, inner: float) -> list[Point]:
    """The corners of a star around the origin, clockwise from the top: a tip, then a notch."""
    corners = []
    for tip in range(points):
        corners.append(polar(outer, tip / points))
        corners.append(polar(inner, (tip + 0.5) / points))
    return corners


def polar(radius: float, turn: float) -> Point:
    """The point at a fraction of a turn, clockwise from the top."""
    angle = 2 * math.pi * turn
    return _rounded(radius * math.sin(angle)), _rounded(-radius * math.cos(angle))


def _rounded(length: float) -> float:
    """The same on any machine, although their sines differ in the last digits."""
    return round(length, 3) + 0.0  # the addition turns -0.0 into 0.0


def _polygon(corners: list[Point]) -> str:
    """The path of a polygon whose corners are given from the middle of the square."""
    middle = SQUARE / 2
    return "M " + " L ".join(f"{middle + x} {middle + y}" for x, y in corners) + " Z "


_BLADE_AND_HILT = (
    "M 50 -4 L 62 14 L 61 62 L 84 62 L 84 74 L 56 74 L 56 88 L 44 88 L 44 74 L 16 74 "
    "L 16 62 L 39 62 L 38 14 Z "
)
_PENTAGRAM_HOLE = _polygon(star(points=5, outer=40, inner=16)[::-1])
_SPADE_LEAF = (
    "M 50 0 C 62 20 93 36 93 59 C 93 82 60 86 50 64 C 40 86 7 82 7 59 C 7 36 38 20 50 0 Z "
)
_CLUB_LEAVES = disc(50, 22, radius=21) + disc(22, 60, radius=21) + disc(78, 60, radius=21)
_STEM = "M 46 55 L 54 55 C 54 80 60 92 70 98 L 30 98 C 40 92 46 80 46 55 Z "

_HEART = "M 50 97 C 36 74 3 56 3 30 C 3 0 42 -4 50 26 C 58 -4 97 0 97 30 C 97 56 64 74 50 97 Z "
_HEART_HOLE = (
    "M 50 78 C 64 60 86 48 86 30 C 86 13 66 12 60 31 C 58 37 54 41 50 47 "
    "C 46 41 42 37 40 31 C 34 12 14 13 14 30 C 14 48 36 60 50 78 Z "
)
_DIAMOND = (
    "M 50 -2 C 61 18 74 35 89 50 C 74 65 61 82 50 102 C 39 82 26 65 11 50 C 26 35 39 18 50 -2 Z "
)
_DIAMOND_HOLE = (
    "M 50 19 C 43 30 35 40 26 50 C 35 60 43 70 50 81 C 57 70 65 60 74 50 C 65 40 57 30 50 19 Z "
)

OUTLINES = {
    "cups": (
        "M 10 4 L 90 4 C 90 38 76 55 57 60 L 57 78 C 60 85 72 87 79 90 L 79 98 L 21 98 "
        "L 21 90 C 28 87 40 85 43 78 L 43 60 C 24 55 10 38 10 4 Z"
    ),
    "swords": _BLADE_AND_HILT + disc(50, 93, radius=10),
    "wands": "M 4 88 L 54 30 C 48 10 70 0 98 0 C 100 26 90 50 69 44 L 17 99 C 10 106 -2 96 4 88 Z",
    "pentacles": disc(50, 50, radius=48) + _PENTAGRAM_HOLE,
    "hearts": _HEART,
    "hearts-hollow": _HEART + _HEART_HOLE,
    "diamonds": _DIAMOND,
    "diamonds-hollow": _DIAMOND + _DIAMOND_HOLE,
    "spades": _SPADE_LEAF + _STEM,
    "clubs": _CLUB_LEAVES + disc(50, 51, radius=12) + _STEM,
    "arrow": "M 2 47 L 62 47 L 62 28 L 100 53 L 62 78 L 62 59 L 2 59 Z",
    "star": _polygon(star(points=8, outer=50, inner=20)),
    "spark": _polygon(star(points=4, outer=50, inner=14)),
}
