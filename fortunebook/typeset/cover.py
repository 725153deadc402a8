"""A wraparound cover: back, spine and front on one page, with a bleed all round."""

import math
from dataclasses import replace
from typing import NamedTuple

from fortunebook.book.model import Book
from fortunebook.dealer import SplitMix64, first_number, shuffled
from fortunebook.errors import InputError
from fortunebook.games import get_drawing, get_guide
from fortunebook.games.content import Appendix, Diagram
from fortunebook.typeset.art import card_faces, diagrams, ornaments
from fortunebook.typeset.chapters import front, titles
from fortunebook.typeset.engine import layout, user_text
from fortunebook.typeset.engine.boxes import (
    WHITE,
    Box,
    Polygon,
    Rect,
    Role,
    Symbol,
    Turned,
    beside,
    channels,
    panel,
    stack,
)
from fortunebook.typeset.engine.symbols import polar
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import SCALES, Theme
from fortunebook.typeset.pages import markdown, running_heads
from fortunebook.typeset.printers import INCH, Printer

BLEED = 0.125 * INCH
_BARCODE = (2 * INCH, 1.2 * INCH)  # kept free, this far from the spine and the foot:
_BARCODE_MARGIN = 0.25 * INCH
_SAFE = 0.5 * INCH  # no words lie nearer to a cut or a fold
_LEAST_SPINE_TYPE = 5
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
_BLURB = (
    "Put the screen away, clear the table and lay out real cards. **Every deal in this book can "
    "be won**, if you can find the way."
)


class Cover(NamedTuple):
    theme: Theme
    page: Box
    has_spine_text: bool


def cover(inside: Theme, book: Book, printer: Printer, pages: int) -> Cover:
    """It shares the interior's fonts and ornaments. The seed picks its colors, stars and cards."""
    chance = SplitMix64(first_number(book.seed, "cover"))
    ground, metal = _PALETTES[chance.below(len(_PALETTES))]
    width, height, spine = inside.layout.page.width, inside.layout.page.height, printer.spine(pages)
    colors = layout.load(layout.DEFAULT).colors
    cards = _recolored(inside, WHITE, colors.model_copy(update={"accent": ground}), width)
    inverse = dict.fromkeys(dict(colors), _CREAM) | {
        "accent": metal,
        "tint": _mixed(ground, "#000000", 0.3),
    }
    theme = _recolored(inside, ground, colors.model_copy(update=inverse), width)

    page = Box(2 * (width + BLEED) + spine, height + 2 * BLEED)
    page.put(0, 0, Rect(page.width, page.height, ground))
    page.put(BLEED + width + spine, BLEED, _front(theme, cards, book, chance))
    page.put(0, 0, Rect(BLEED + width + spine, page.height, ground))  # over the front's rays
    page.put(BLEED, BLEED, _back(theme, cards, book))
    room = spine - 2 * printer.spine_clearance * INCH
    has_text = pages >= printer.spine_text_from and room >= _LEAST_SPINE_TYPE
    if has_text:
        words = _spine(theme, book, height - 2 * _SAFE, min(room / 1.05, 15))
        page.put(BLEED + width + (spine + words.height) / 2, BLEED + _SAFE, Turned(words, 90))
    return Cover(theme, page, has_text)


def _recolored(theme: Theme, paper: str, colors: layout.Colors, width: float) -> Theme:
    """In color and centered, with type that follows the width of the page."""
    old, unit = theme.layout, width / (6 * INCH)
    sizes = {
        "tiny": 7,
        "small": 9,
        "key": 10,
        "text": 12,
        "subheading": 15,
        "index": 12,
        "heading": 22,
        "title": 46,
    }
    type_ = old.type.model_copy(
        update={name: size * unit for name, size in sizes.items()} | {"centered": True}
    )
    page = old.page.model_copy(update={"grayscale": False, "save_ink": False})
    new = old.model_copy(update={"colors": colors, "type": type_, "page": page})
    return replace(theme, layout=new, paper=paper, area=(width - 2.6 * _SAFE, old.page.height))


def _mixed(color: str, other: str, share: float) -> str:
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + "".join(f"{round(255 * (own + share * (to - own))):02x}" for own, to in pairs)


def _front(theme: Theme, cards: Theme, book: Book, chance: SplitMix64) -> Box:
    width, height, metal = theme.layout.page.width, theme.layout.page.height, theme.color("accent")
    top = stack(front.title_block(theme, book, Box(theme.width, 0.2 * height), "ink"), width, 0.5)
    tagline = theme.style("italic", "subheading", "accent")
    below = [paragraph(theme, titles.tagline(theme, book), tagline, theme.width, 0.5)]
    author = front.byline(theme, book, Box(theme.width, 0.08 * height))
    bottom = stack([*below, *[1.5 * theme.space] * len(author), *author], width, 0.5)
    first, last = 1.7 * _SAFE + top.height, height - 1.6 * _SAFE - bottom.height
    size = min(0.74 * width, 0.79 * (last - first))
    x, y = width / 2, first + (last - first - 1.22 * size) / 2 + size / 2

    box, glow = Box(width, height), _mixed(theme.paper, metal, 0.07)
    major = (
        _EMBLEMS[chance.below(len(_EMBLEMS))]
        if Appendix.FORTUNES in get_guide(theme.game).APPENDICES
        else None
    )
    major = book.goal if isinstance(book.goal, int) else major
    rays = 22 * (1 + chance.below(2))
    for ray in range(rays):
        corners = (polar(width + height, (ray + side) / rays) for side in (-0.22, 0.22))
        box.put(x, y, Polygon(((0, 0), *corners), glow))
    for _ in range(160):
        left, down = (_SAFE + chance.below(int(span - 2 * _SAFE - 8)) for span in (width, height))
        if first < down < last - 16 and math.hypot(left - x, down - y) > 0.56 * size:
            box.put(
                left, down, Symbol("spark", 3 + chance.below(7), _mixed(theme.paper, metal, 0.75))
            )
    inset = 0.8 * _SAFE
    for step in (0, 3.5):
        box.put(
            inset + step,
            inset + step,
            Rect(width - 2 * (inset + step), height - 2 * (inset + step), None, metal),
        )
    box.put(x - size / 2, y - size / 2, ornaments.wheel(theme, size, major=major))
    _fan(box, cards, book, chance, x, y + 0.29 * size, 0.2 * size)
    return box.put(0, 1.7 * _SAFE, top).put(0, last, bottom)


def _fan(
    box: Box, theme: Theme, book: Book, chance: SplitMix64, x: float, y: float, width: float
) -> None:
    """A hand of five from the book's own deck: every suit, and a major if it has them."""
    deck = shuffled(theme.game.deck, chance.next())
    hand = list({card.suit: card for card in deck}.values())
    hand = sorted([*hand, *deck][:5], key=lambda card: card.is_major)
    radius, height = 3.9 * width, 1.5 * width
    for card, step in zip(hand, range(-2, 3), strict=True):
        face = card_faces.face(theme, card, width, height, True, False)
        held = Box(0, 0).put(-width / 2, -radius, face)
        box.put(x, y + radius, Turned(held, 10 * step))


def _back(whole: Theme, cards: Theme, book: Book) -> Box:
    width, height = whole.layout.page.width, whole.layout.page.height
    room = height - 1.6 * _SAFE - _BARCODE[1] - 2 * _BARCODE_MARGIN
    nodes = markdown.parse(book.matter.blurb or _BLURB, "The blurb")
    for theme in map(whole.scaled, SCALES[:7]):
        blocks = markdown.blocks(theme, nodes, "The blurb", theme.width)
        blurb = stack((part for block in blocks for part in (block.before, block.box)), theme.width)
        style, area = theme.style("display", "heading", "accent"), Box(theme.width, 0.1 * height)
        title = user_text.fitted(theme, titles.title(book), style, "The title", area, 0.5)
        facts = [titles.tagline(theme, book), *titles.facts(theme, book)]
        lines = [
            paragraph(theme, fact, theme.style("label", "entry", "accent"), theme.width, 0.5)
            for fact in facts
        ]
        gap = 2 * theme.space
        words: list[Box | float] = [
            title,
            gap / 2,
            ornaments.divider(theme, theme.width / 2),
            gap / 2,
            blurb,
            gap,
        ]
        if (left := room - stack([*words, *lines]).height - gap) >= 0:
            sample = _sample(cards, book, left)
            words += [sample, gap] if sample.height <= left else []
            content = stack([*words, *lines], width, 0.5)
            box = Box(width, height).put(0, 1.6 * _SAFE + (room - content.height) / 3, content)
            side = 0.9 * _BARCODE[1]
            return box.put(1.3 * _SAFE, height - _SAFE - side, ornaments.wheel(theme, side, False))
    raise InputError("The blurb is too long for the back of this cover. Shorten it.")


def _sample(theme: Theme, book: Book, most_height: float) -> Box:
    """The first deal, as a reader will lay it out."""
    puzzle, padding = book.puzzles[0], 1.2 * theme.space
    figure = get_drawing(puzzle.game).diagram(puzzle.game, puzzle.deal)
    figure = Diagram(figure.width, [band for band in figure.bands if not band.spare])
    theme = theme.scaled(1, (theme.width - 2 * padding, theme.height))
    return panel(
        diagrams.diagram(theme, figure, most_height - 2 * padding), padding, _CREAM, radius=6
    )


def _spine(theme: Theme, book: Book, length: float, size: float) -> Box:
    style = theme.style("bold", "text")._replace(size=size)
    metal = style._replace(color=theme.color("accent"))
    author = user_text.shortened(theme, book.matter.author or "", metal, "The author", 0.3 * length)
    title = running_heads.short_title(
        theme, titles.title(book), book.matter.subtitle or "", style, 0.64 * length
    )
    line = beside([title, length - title.width - author.width, author]).cast(Role.PARAGRAPH)
    return Box(length, line.height).put(0, -0.1 * size, line)  # the descenders count too
