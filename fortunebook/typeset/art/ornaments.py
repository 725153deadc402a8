"""The book's ornaments."""

from fortunebook.fortunes import FORTUNES
from fortunebook.typeset.art import emblems
from fortunebook.typeset.engine.boxes import Box, Emblem, Polygon, Rect, Role, Symbol, beside, rule
from fortunebook.typeset.engine.symbols import polar, star
from fortunebook.typeset.engine.theme import Theme

_SPOKES = 22  # one for each major


def _circle(box: Box, radius: float, fill: str | None, stroke: str | None) -> None:
    corner = box.width / 2 - radius
    box.put(corner, corner, Rect(2 * radius, 2 * radius, fill, stroke, radius))


def _symbol_at(box: Box, point: tuple[float, float], name: str, side: float, color: str) -> None:
    corner = (box.width - side) / 2
    box.put(corner + point[0], corner + point[1], Symbol(name, side, color))


def wheel(theme: Theme, diameter: float, suits: bool = True, major: int | None = None) -> Box:
    """A wheel of fortune: rays, a ring of stars, and a major's emblem or else a compass rose."""
    box, radius, accent = Box(diameter, diameter), diameter / 2, theme.color("accent")
    rays = star(_SPOKES, radius, 0.8 * radius)
    box.put(radius, radius, Polygon(tuple(rays), theme.paper, accent))
    for at in range(0, len(rays), 2):
        box.put(radius, radius, Polygon(((0, 0), rays[at], rays[at + 1]), theme.solid, accent))
    _circle(box, 0.81 * radius, theme.paper, accent)
    _circle(box, 0.78 * radius, theme.solid, None)
    for spoke in range(_SPOKES):
        _symbol_at(
            box, polar(0.705 * radius, spoke / _SPOKES), "spark", 0.11 * radius, theme.on_solid
        )
    _circle(box, 0.63 * radius, theme.paper, None)
    _circle(box, 0.6 * radius, theme.color("tint"), accent)
    if major is not None:
        return box.center(emblem(theme, major, 0.84 * radius, theme.color("tint")))
    for turn, length in ((1 / 8, 0.24 if suits else 0.42), (0, 0.58)):
        for quarter in range(4):
            angle = turn + quarter / 4
            tip = polar(length * radius, angle)
            for side, fill in ((-1 / 8, theme.paper), (1 / 8, theme.solid)):
                corners = ((0, 0), tip, polar(0.13 * radius, angle + side))
                box.put(radius, radius, Polygon(corners, fill, accent))
    for quarter, letter in enumerate(theme.game.suits if suits else ()):
        name, color = theme.suit(letter)
        _symbol_at(box, polar(0.41 * radius, (2 * quarter - 1) / 8), name, 0.2 * radius, color)
    return box


def emblem(theme: Theme, number: int, side: float, paper: str | None = None) -> Box:
    mark = Emblem(number, side, theme.color("accent"), paper or theme.paper)
    shows = f"{FORTUNES[number].name}: {emblems.pictures()[number].shows}"
    return Box(side, side, role=Role.FIGURE, alt=shows).put(0, 0, mark)


def medallion(theme: Theme, number: int, diameter: float) -> Box:
    """An emblem in a double ring."""
    box, accent = Box(diameter, diameter), theme.color("accent")
    _circle(box, diameter / 2, theme.paper, accent)
    _circle(box, diameter / 2 - max(2, 0.03 * diameter), theme.paper, accent)
    return box.center(emblem(theme, number, 0.64 * diameter))


def divider(theme: Theme, width: float) -> Box:
    accent, side = theme.color("accent"), theme.layout.type.text
    line = rule((width - 2 * side) / 2, accent)
    spark = Box(side, side).put(0, 0, Symbol("spark", side, accent))
    return beside([line, side / 2, spark, side / 2, line], align=0.5)


def frame(theme: Theme, width: float, height: float) -> Box:
    """A double border with a star in each corner."""
    accent, inset = theme.color("accent"), 0.012 * width
    box = Box(width, height).put(0, 0, Rect(width, height, accent))
    box.put(2, 2, Rect(width - 4, height - 4, theme.paper))
    box.put(inset + 1, inset + 1, Rect(width - 2 * inset - 2, height - 2 * inset - 2, None, accent))
    side, corner = 3.2 * inset, 2.6 * inset
    for x in (corner, width - corner - side):
        for y in (corner, height - corner - side):
            box.put(x, y, Symbol("spark", side, accent))
    return box


def pips(theme: Theme, filled: int, total: int, side: float) -> Box:
    """A level as so many diamonds out of `total`."""
    accent, box = theme.color("accent"), Box(1.15 * side * total, side)
    corners = ((0, -side / 2), (0.42 * side, 0), (0, side / 2), (-0.42 * side, 0))
    for at in range(total):
        fill = accent if at < filled else theme.paper
        box.put((at + 0.5) * 1.15 * side, side / 2, Polygon(corners, fill, accent))
    return box


def checkbox(theme: Theme, side: float) -> Box:
    return Box(side, side).put(0, 0, Rect(side, side, None, theme.color("rule"), 0.15 * side))
