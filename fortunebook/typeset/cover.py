"""A wraparound cover: back, spine and front on one page, with a bleed all round."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

from fortunebook.book.model import Book
from fortunebook.book.printers import LEAST_TYPE, Printer
from fortunebook.dealer import SplitMix64, first_number, shuffled
from fortunebook.english import plural
from fortunebook.games import get_drawing, get_guide
from fortunebook.games.content import Appendix, Diagram
from fortunebook.plumbing.colors import WHITE, mixed
from fortunebook.typeset.art import card_faces, diagrams, ornaments
from fortunebook.typeset.chapters import front, titles
from fortunebook.typeset.engine import layout, user_text
from fortunebook.typeset.engine.boxes import (
    Box,
    DoesNotFit,
    Polygon,
    Rect,
    Role,
    Symbol,
    Text,
    Turned,
    beside,
    flattened,
    panel,
    stack,
)
from fortunebook.typeset.engine.layout import INCH
from fortunebook.typeset.engine.symbols import polar
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import SCALES, Theme
from fortunebook.typeset.pages import markdown, running_heads

BLEED = 0.125 * INCH
_BARCODE_HEIGHT = 1.2 * INCH  # of a strip across the back that is kept free of words
_BARCODE_MARGIN = 0.25 * INCH  # above and below it
_SAFE = 0.5 * INCH  # no words lie nearer to a cut or a fold
_MOST_SPINE_TYPE = 15
_LEAST_SPINE_LINE = 1.05  # the room that a line takes across the spine, in sizes of its type
_LEAST_WHEEL = 0.2  # of the front's shorter side
_LEAST_BACK_SCALE = 0.7  # of the type
_TYPE_AT_SIX_INCHES = {  # of the page's width
    "tiny": 7,
    "small": 9,
    "key": 10,
    "text": 12,
    "subheading": 15,
    "index": 12,
    "heading": 22,
    "title": 46,
}
_STARS_TRIED = 160
_CARDS_IN_HAND = 5
_DEGREES_PER_CARD = 10
_CREAM = "#fbf3dd"
_PALETTES = (  # the ground, and the metal on it
    ("#1c1b47", "#e2b955"),
    ("#0d3b3a", "#e6c36a"),
    ("#54121f", "#e8bf6a"),
    ("#102a4c", "#f0b860"),
    ("#3a1747", "#e9c17a"),
    ("#17351f", "#dfc068"),
    ("#1b1d24", "#d9a94a"),
    ("#0b4256", "#f2c98a"),
    ("#5a2413", "#efcb7c"),
)
_EMBLEMS = (2, 8, 9, 10, 11, 14, 17, 18, 19, 21)  # that suit a front


class Cover(NamedTuple):
    theme: Theme
    page: Box
    has_spine_text: bool


class _Circle(NamedTuple):
    x: float
    y: float
    diameter: float


def cover(inside: Theme, book: Book, printer: Printer, pages: int) -> Cover:
    """It shares the interior's fonts and ornaments. The seed picks its colors, stars and cards."""
    chance = SplitMix64(first_number(book.seed, "cover"))
    ground, metal = _PALETTES[chance.below(len(_PALETTES))]
    theme, card_theme = _themes(inside, ground, metal)
    width = inside.layout.page.width
    height = inside.layout.page.height
    spine = INCH * printer.spine(pages)

    page = Box(2 * (width + BLEED) + spine, height + 2 * BLEED)
    front_left = BLEED + width + spine
    page.put(0, 0, Rect(page.width, page.height, fill=ground))
    page.put(front_left, BLEED, _front(theme, card_theme, book, chance))
    page.put(0, 0, Rect(front_left, page.height, fill=ground))  # over the front's rays
    page.put(BLEED, BLEED, _back(theme, card_theme, book))

    words = None
    if pages >= printer.spine_text_from:
        room = Box(height - 2 * _SAFE, spine - 2 * INCH * printer.spine_clearance)
        words = _spine(theme, book, room)
    if words:
        x = BLEED + width + (spine + words.height) / 2
        page.put(x, BLEED + _SAFE, Turned(words, degrees=90))
    return Cover(theme, page, has_spine_text=words is not None)


def _themes(inside: Theme, ground: str, metal: str) -> tuple[Theme, Theme]:
    """One for light words on the dark ground, and one for cards on white."""
    usual = layout.load(layout.DEFAULT).colors
    light = {name: _CREAM for name, _ in usual}
    light["accent"] = metal
    light["tint"] = mixed(ground, "#000000", share=0.3)
    on_ground = _recolored(inside, ground, usual.model_copy(update=light))
    on_white = _recolored(inside, WHITE, usual.model_copy(update={"accent": ground}))
    return on_ground, on_white


def _recolored(theme: Theme, paper: str, colors: layout.Colors) -> Theme:
    """In color and centered, with type that follows the size of the page."""
    old = theme.layout
    scale = min(old.page.width / (6 * INCH), old.page.height / (7.5 * INCH))
    sizes = {name: max(size * scale, LEAST_TYPE) for name, size in _TYPE_AT_SIX_INCHES.items()}
    changes = {
        "colors": colors,
        "type": old.type.model_copy(update={**sizes, "centered": True}),
        "page": old.page.model_copy(update={"grayscale": False, "save_ink": False}),
    }
    area = (old.page.width - 2.6 * _SAFE, old.page.height)
    return replace(theme, layout=old.model_copy(update=changes), paper=paper, area=area)


# The front


def _front(theme: Theme, card_theme: Theme, book: Book, chance: SplitMix64) -> Box:
    """A wheel and a hand of cards among rays and stars, between the title and the tagline."""
    width = theme.layout.page.width
    height = theme.layout.page.height
    title_room = Box(theme.width, 0.2 * height)
    above = stack(front.title_block(theme, book, title_room, color="ink"), width, align=0.5)
    below = _tagline_and_author(theme, book)

    top = 1.7 * _SAFE + above.height
    bottom = height - 1.6 * _SAFE - below.height
    diameter = min(0.74 * width, 0.79 * (bottom - top))
    if diameter < _LEAST_WHEEL * min(width, height):
        raise DoesNotFit("the front of the cover has no room for its words")
    with_hand = 1.22 * diameter  # the cards hang below the wheel
    wheel = _Circle(width / 2, top + (bottom - top - with_hand) / 2 + diameter / 2, diameter)

    box = Box(width, height)
    major = _emblem(theme, book, chance)
    _put_rays(box, theme, wheel, chance)
    _put_stars(box, theme, wheel, top, bottom, chance)
    _put_border(box, theme)
    art = ornaments.wheel(theme, diameter, major=major)
    box.put(wheel.x - diameter / 2, wheel.y - diameter / 2, art)
    _put_hand(box, card_theme, wheel, chance)
    box.put(0, 1.7 * _SAFE, above)
    return box.put(0, bottom, below)


def _tagline_and_author(theme: Theme, book: Book) -> Box:
    page = theme.layout.page
    style = theme.style("italic", "subheading", "accent")
    parts: list[Box | float] = [
        paragraph(theme, titles.tagline(theme, book), style, theme.width, align=0.5)
    ]
    if author := book.matter.author:
        room = Box(theme.width, 0.08 * page.height)
        parts += [1.5 * theme.space, front.byline(theme, author, room)]
    return stack(parts, page.width, align=0.5)


def _emblem(theme: Theme, book: Book, chance: SplitMix64) -> int | None:
    """The major in the wheel, for a game that has them: the book's goal, or one by chance."""
    major = None
    if Appendix.FORTUNES in get_guide(theme.game).APPENDICES:
        major = _EMBLEMS[chance.below(len(_EMBLEMS))]
    return book.goal if isinstance(book.goal, int) else major


def _put_rays(box: Box, theme: Theme, wheel: _Circle, chance: SplitMix64) -> None:
    glow = mixed(theme.paper, theme.color("accent"), share=0.07)
    count = 22 * (1 + chance.below(2))
    length = box.width + box.height
    half = 0.22  # of a ray's width, as a share of the angle between two
    for ray in range(count):
        corners = ((0, 0), polar(length, (ray - half) / count), polar(length, (ray + half) / count))
        box.put(wheel.x, wheel.y, Polygon(corners, fill=glow))


def _put_stars(
    box: Box, theme: Theme, wheel: _Circle, top: float, bottom: float, chance: SplitMix64
) -> None:
    """Scattered between `top` and `bottom`, but not on the wheel."""
    color = mixed(theme.paper, theme.color("accent"), share=0.75)
    star_room = 8
    for _ in range(_STARS_TRIED):
        x = _SAFE + chance.below(int(box.width - 2 * _SAFE - star_room))
        y = _SAFE + chance.below(int(box.height - 2 * _SAFE - star_room))
        is_clear_of_words = top < y < bottom - 2 * star_room
        is_clear_of_wheel = math.hypot(x - wheel.x, y - wheel.y) > 0.56 * wheel.diameter
        if is_clear_of_words and is_clear_of_wheel:
            box.put(x, y, Symbol("spark", size=3 + chance.below(7), color=color))


def _put_border(box: Box, theme: Theme) -> None:
    outer = 0.8 * _SAFE
    for inset in (outer, outer + 3.5):
        line = Rect(box.width - 2 * inset, box.height - 2 * inset, stroke=theme.color("accent"))
        box.put(inset, inset, line)


def _put_hand(box: Box, theme: Theme, wheel: _Circle, chance: SplitMix64) -> None:
    """Cards fanned across the foot of the wheel: every suit, and a major if the deck has them."""
    deck = shuffled(theme.game.deck, chance.next())
    one_of_each_suit = {card.suit: card for card in deck}.values()
    hand = [*one_of_each_suit, *deck][:_CARDS_IN_HAND]
    hand.sort(key=lambda card: card.is_major)

    width = 0.2 * wheel.diameter
    radius = 3.9 * width  # from the cards' top edges to the point that they turn about
    pivot = wheel.y + 0.29 * wheel.diameter + radius
    for at, card in enumerate(hand):
        face = card_faces.face(theme, card, width, 1.5 * width, pip=True, captions=False)
        held = Box(0, 0).put(-width / 2, -radius, face)
        degrees = _DEGREES_PER_CARD * (at - _CARDS_IN_HAND // 2)
        box.put(wheel.x, pivot, Turned(held, degrees))


# The back and the spine


def _back(full_size: Theme, card_theme: Theme, book: Book) -> Box:
    """The title, the blurb and the facts, as large as fits, with a sample if there is room."""
    width = full_size.layout.page.width
    height = full_size.layout.page.height
    top = 1.6 * _SAFE
    room = height - top - _BARCODE_HEIGHT - 2 * _BARCODE_MARGIN
    blurb = markdown.parse(_blurb(book), "The blurb")
    for scale in SCALES:
        if scale < _LEAST_BACK_SCALE:
            break
        theme = full_size.scaled(scale)
        gap = 2 * theme.space
        parts = _title_and_blurb(theme, book, blurb, gap)
        facts = _facts(theme, book)
        spare = room - stack([*parts, *facts]).height - gap
        if spare < 0:
            continue
        if sample := _sample(card_theme, book, spare):
            parts += [sample, gap]
        content = stack([*parts, *facts], width, align=0.5)
        box = Box(width, height).put(0, top + (room - content.height) / 3, content)
        diameter = 0.9 * _BARCODE_HEIGHT
        wheel = ornaments.wheel(theme, diameter, suits=False)
        return box.put(1.3 * _SAFE, height - _SAFE - diameter, wheel)
    raise DoesNotFit("the back of the cover has no room for its words")


def _blurb(book: Book) -> str:
    """The publisher's, or else ours, in Markdown."""
    if book.matter.blurb:
        return book.matter.blurb
    invitation = "Put the screen away, clear the table and lay out real cards."
    if len(book.studies) == len(book.puzzles):
        invitation = "Put the screen away, and look for the one card that can move first and win."
    promise = plural(
        len(book.puzzles),
        "The puzzle in this book can be won",
        "Every puzzle in this book can be won",
    )
    return f"{invitation} **{promise}**, if you can find the way."


def _title_and_blurb(theme: Theme, book: Book, blurb: list[Any], gap: float) -> list[Box | float]:
    paragraphs: list[Box | float] = []
    for block in markdown.blocks(theme, blurb, "The blurb", theme.width):
        paragraphs += [block.before, block.box]
    style = theme.style("display", "heading", "accent")
    room = Box(theme.width, 0.1 * theme.layout.page.height)
    title = user_text.fitted(theme, titles.title(book), style, "The title", room, align=0.5)
    divider = ornaments.divider(theme, theme.width / 2)
    return [title, gap / 2, divider, gap / 2, stack(paragraphs, theme.width), gap]


def _facts(theme: Theme, book: Book) -> list[Box]:
    style = theme.style("label", "entry", "accent")
    facts = [titles.tagline(theme, book), *titles.facts(theme, book)]
    return [paragraph(theme, fact, style, theme.width, align=0.5) for fact in facts]


def _sample(theme: Theme, book: Book, most_height: float) -> Box | None:
    """The first puzzle to lay out, or else the first study, if it fits."""
    puzzle = (book.without_studies().puzzles or book.puzzles)[0]
    drawing = get_drawing(puzzle.game)
    draw = drawing.study_diagram if puzzle.study else drawing.diagram
    whole = draw(puzzle.game, puzzle.deal)
    lean = Diagram(whole.width, [band for band in whole.bands if not band.spare])
    padding = 1.2 * theme.space
    inside_panel = theme.scaled(1, area=(theme.width - 2 * padding, theme.height))
    try:
        picture = diagrams.diagram(inside_panel, lean, most_height - 2 * padding)
    except DoesNotFit:
        return None
    sample = panel(picture, padding, fill=_CREAM, radius=6)
    return sample if sample.height <= most_height else None


def _spine(theme: Theme, book: Book, room: Box) -> Box | None:
    """Its words, before they are turned: as large as the room allows, if that is large enough.

    Their ink is measured, since an accent or a user's own font may reach far.
    """
    size = min(room.height / _LEAST_SPINE_LINE, _MOST_SPINE_TYPE)
    while size >= LEAST_TYPE:
        line = _title_and_author(theme, book, room.width, size)
        top, bottom = _ink(line)
        if bottom - top <= room.height:
            return Box(room.width, bottom - top).put(0, -top, line)
        size *= 0.99 * room.height / (bottom - top)
    return None


def _title_and_author(theme: Theme, book: Book, length: float, size: float) -> Box:
    """One at each end of a line."""
    matter = book.matter
    style = theme.style("bold", "text")._replace(size=size)
    metal = style._replace(color=theme.color("accent"))
    author = user_text.shortened(theme, matter.author or "", metal, "The author", 0.3 * length)
    title = running_heads.short_title(
        theme, titles.title(book), matter.subtitle or "", style, 0.64 * length
    )
    return beside([title, length - title.width - author.width, author]).cast(Role.PARAGRAPH)


def _ink(line: Box) -> tuple[float, float]:
    """How far down in a box the ink of its text begins, and where it ends."""
    edges = []
    for _, baseline, mark in flattened(line, page_numbers={}):
        if isinstance(mark, Text):
            above, below = mark.style.font.reach(mark.text, mark.style.size)
            edges += [baseline - above, baseline + below]
    return min(edges), max(edges)
