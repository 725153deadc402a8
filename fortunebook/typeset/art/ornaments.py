"""The book's ornaments. In the round ones, lengths are shares of the radius."""

from fortunebook.fortunes import FORTUNES
from fortunebook.language import say
from fortunebook.typeset.engine.boxes import Box, Emblem, Polygon, Rect, Role, Symbol, beside, rule
from fortunebook.typeset.engine.symbols import Point, polar, star
from fortunebook.typeset.engine.theme import Theme

_SPOKES = 22  # one for each major
_ORIGIN = (0, 0)
_EIGHTH = 1 / 8  # of a turn


def _put_circle(box: Box, radius: float, fill: str, stroke: str | None = None) -> None:
    """Draw a circle around the middle of a square box."""
    corner = box.width / 2 - radius
    box.put(corner, corner, Rect(2 * radius, 2 * radius, fill=fill, stroke=stroke, radius=radius))


def _put_symbol(box: Box, center: Point, symbol: Symbol) -> None:
    """`center` is measured from the middle of a square box."""
    x, y = center
    corner = (box.width - symbol.size) / 2
    box.put(corner + x, corner + y, symbol)


def wheel(theme: Theme, diameter: float, suits: bool = True, major: int | None = None) -> Box:
    """A wheel of fortune: rays, a ring of stars, and a major's emblem or else a compass rose."""
    box = Box(diameter, diameter)
    radius = diameter / 2
    tint = theme.color("tint")
    _put_rays(theme, box, radius)
    _put_ring_of_stars(theme, box, radius)
    _put_circle(box, 0.6 * radius, fill=tint, stroke=theme.color("accent"))
    if major is not None:
        return box.center(emblem(theme, major, side=0.84 * radius, paper=tint))
    diagonal_length = 0.24 if suits else 0.42  # the suits stand beyond the diagonal points
    _put_compass_points(theme, box, radius, first_turn=_EIGHTH, length=diagonal_length)
    _put_compass_points(theme, box, radius, first_turn=0, length=0.58)
    if suits:
        _put_suits(theme, box, radius)
    return box


def _put_rays(theme: Theme, box: Box, radius: float) -> None:
    """A star, with the clockwise half of each ray shaded."""
    accent = theme.color("accent")
    corners = star(_SPOKES, outer=radius, inner=0.8 * radius)
    box.put(radius, radius, Polygon(tuple(corners), fill=theme.paper, stroke=accent))
    for tip, notch in zip(corners[::2], corners[1::2], strict=True):
        box.put(radius, radius, Polygon((_ORIGIN, tip, notch), fill=theme.solid, stroke=accent))


def _put_ring_of_stars(theme: Theme, box: Box, radius: float) -> None:
    _put_circle(box, 0.81 * radius, fill=theme.paper, stroke=theme.color("accent"))
    _put_circle(box, 0.78 * radius, fill=theme.solid)
    spark = Symbol("spark", 0.11 * radius, theme.on_solid)
    for spoke in range(_SPOKES):
        _put_symbol(box, polar(0.705 * radius, spoke / _SPOKES), spark)
    _put_circle(box, 0.63 * radius, fill=theme.paper)


def _put_compass_points(
    theme: Theme, box: Box, radius: float, first_turn: float, length: float
) -> None:
    """Four points, a quarter turn apart. Each has a light half and a dark half."""
    accent = theme.color("accent")
    for quarter in range(4):
        turn = first_turn + quarter / 4
        tip = polar(length * radius, turn)
        light_half = (_ORIGIN, tip, polar(0.13 * radius, turn - _EIGHTH))
        dark_half = (_ORIGIN, tip, polar(0.13 * radius, turn + _EIGHTH))
        box.put(radius, radius, Polygon(light_half, fill=theme.paper, stroke=accent))
        box.put(radius, radius, Polygon(dark_half, fill=theme.solid, stroke=accent))


def _put_suits(theme: Theme, box: Box, radius: float) -> None:
    """The four suit signs, on the diagonals, clockwise from the top left."""
    for quarter, letter in enumerate(theme.game.suits):
        sign = theme.suit(letter)
        center = polar(0.41 * radius, quarter / 4 - _EIGHTH)
        _put_symbol(box, center, Symbol(sign.outline, 0.2 * radius, sign.color))


def emblem(theme: Theme, number: int, side: float, paper: str | None = None) -> Box:
    """A major's emblem, as a figure with its description."""
    mark = Emblem(number, side, color=theme.color("accent"), paper=paper or theme.paper)
    fortune = FORTUNES[number]
    # Translators: read aloud for a picture, such as "The Hermit: a shining lantern".
    description = say(
        "{Fortune}: {emblem}", fortune=fortune.printed_name, emblem=say(fortune.emblem)
    )
    return Box(side, side, role=Role.FIGURE, alt=description).put(0, 0, mark)


def medallion(theme: Theme, number: int, diameter: float) -> Box:
    """An emblem in a double ring."""
    box = Box(diameter, diameter)
    accent = theme.color("accent")
    between_rings = max(2, 0.03 * diameter)
    _put_circle(box, diameter / 2, fill=theme.paper, stroke=accent)
    _put_circle(box, diameter / 2 - between_rings, fill=theme.paper, stroke=accent)
    return box.center(emblem(theme, number, side=0.64 * diameter))


def divider(theme: Theme, width: float) -> Box:
    """A rule with a star in the middle."""
    accent = theme.color("accent")
    side = theme.layout.type.text
    line = rule((width - 2 * side) / 2, accent)
    spark = Box(side, side).put(0, 0, Symbol("spark", side, accent))
    return beside([line, side / 2, spark, side / 2, line], align=0.5)


def frame(theme: Theme, width: float, height: float) -> Box:
    """A thick border and a thin one inside it, with a star in each corner."""
    accent = theme.color("accent")
    box = Box(width, height)

    def put_inset(inset: float, fill: str | None = None, stroke: str | None = None) -> None:
        box.put(inset, inset, Rect(width - 2 * inset, height - 2 * inset, fill, stroke))

    unit = 0.012 * width
    put_inset(0, fill=accent)
    put_inset(2, fill=theme.paper)
    put_inset(unit + 1, stroke=accent)
    spark = Symbol("spark", 3.2 * unit, accent)
    margin = 2.6 * unit
    for x in (margin, width - margin - spark.size):
        for y in (margin, height - margin - spark.size):
            box.put(x, y, spark)
    return box


def pips(theme: Theme, filled: int, total: int, side: float) -> Box:
    """A level as so many dark diamonds out of `total`."""
    accent = theme.color("accent")
    step = 1.15 * side
    half_width = 0.42 * side
    half_height = side / 2
    corners = ((0, -half_height), (half_width, 0), (0, half_height), (-half_width, 0))
    box = Box(step * total, side)
    for index in range(total):
        fill = accent if index < filled else theme.paper
        box.put((index + 0.5) * step, half_height, Polygon(corners, fill=fill, stroke=accent))
    return box


def checkbox(theme: Theme, side: float) -> Box:
    square = Rect(side, side, stroke=theme.color("rule"), radius=0.15 * side)
    return Box(side, side).put(0, 0, square)
