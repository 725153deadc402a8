"""Draws cards: whole, or as the strip that shows in a fanned column.

From the top, a face has its index (the rank and suit, or a major's number), a major's caption (its
Roman numeral and its name), and a pip: a large suit sign, or a major's emblem.
"""

import functools
from typing import NamedTuple

from fortunebook.cards import MAJORS, Card
from fortunebook.fortunes import roman
from fortunebook.language import Language, say_in, spoken
from fortunebook.plumbing.colors import WHITE
from fortunebook.typeset.art import emblems
from fortunebook.typeset.engine import inline_cards
from fortunebook.typeset.engine.boxes import (
    Box,
    Emblem,
    Rect,
    Symbol,
    Text,
    require_room,
    stamp,
)
from fortunebook.typeset.engine.punctuation import unmarked
from fortunebook.typeset.engine.text import marked_up, paragraph
from fortunebook.typeset.engine.theme import CLEAR_IN_LARGE_PRINT, Theme

_WIDEST_NUMERAL = 18  # XVIII
# Around the index, as shares of its size
_BESIDE_INDEX = 0.3  # if there is room
_ABOVE_AND_BELOW_INDEX = 0.2
_AROUND_INDEX = 1.9  # points at least, from the middle of a border
_LEAST_INDEX = 0.23  # as a share of a card's width
_LEAST_INDEX_IN_LARGE_PRINT = 0.4
# The side of a picture on a card, as a share of the card's width
_LEAST_EMBLEM = 0.6
_LARGEST_EMBLEM = 0.74
_LEAST_PIP = 0.3
_LARGEST_PIP = 0.56
_STAR_ON_A_BACK = 0.55

_CLEARANCE = 1.5  # points between a caption or a pip and a card's edge
_CORNER_RADIUS = 0.09  # of a card's width
_CAPTION_LEADING = 0.96
_BESIDE_A_NOTE = 2  # points, in an empty place
_MOST_OVERHANG = 0.5  # ems: of such a note, on both sides together
_OUTLINE = 0.07  # how far it stands out, as a share of a card's width
_OUTLINE_STEP = 0.6  # points between the thin lines that overlap to make it


class _Caption(NamedTuple):
    """What cards of one width have room for. All majors get the same, so the longest decides."""

    name: bool
    numeral: bool
    numeral_fits_beside_index: bool

    @property
    def numeral_has_own_line(self) -> bool:
        return self.numeral and not self.numeral_fits_beside_index


def _short_names() -> list[str]:
    """The majors' names, in the order of their numbers."""
    names = [
        # Translators: these are printed only on cards that have room for the longest of them.
        say_in("on a small card", "Fool"),
        say_in("on a small card", "Magician"),
        say_in("on a small card", "Priestess"),
        say_in("on a small card", "Empress"),
        say_in("on a small card", "Emperor"),
        say_in("on a small card", "Hierophant"),
        say_in("on a small card", "Lovers"),
        say_in("on a small card", "Chariot"),
        say_in("on a small card", "Strength"),
        say_in("on a small card", "Hermit"),
        say_in("on a small card", "Wheel"),
        say_in("on a small card", "Justice"),
        say_in("on a small card", "Hanged Man"),
        say_in("on a small card", "Death"),
        say_in("on a small card", "Temperance"),
        say_in("on a small card", "Devil"),
        say_in("on a small card", "Tower"),
        say_in("on a small card", "Star"),
        say_in("on a small card", "Moon"),
        say_in("on a small card", "Sun"),
        say_in("on a small card", "Judgement"),
        say_in("on a small card", "World"),
    ]
    return list(map(unmarked, names))


@functools.lru_cache(maxsize=64)
def least_width(theme: Theme) -> float:
    """At which a ten's index, in the smallest type, stands well clear of a card's edges."""
    size = theme.layout.type.tiny
    return _ten_in_ems(theme) * size + 2 * max(CLEAR_IN_LARGE_PRINT * size, _AROUND_INDEX)


def _ten_in_ems(theme: Theme) -> float:
    any_suit = next(iter(theme.game.suits))
    return inline_cards.card(theme, Card(10, any_suit), size=1).width


@functools.lru_cache(maxsize=256)
def _index_size(theme: Theme, width: float) -> float:
    """The layout's size; larger on a large card, and smaller where a ten would touch the edges."""
    least_share = _LEAST_INDEX_IN_LARGE_PRINT if theme.is_large_print else _LEAST_INDEX
    wanted = max(theme.style("label_bold", "index").size, least_share * width)
    ten_in_ems = _ten_in_ems(theme)
    fits_with_padding = width / (ten_in_ems + 2 * _BESIDE_INDEX)
    fits_with_clearance = (width - 2 * _AROUND_INDEX) / ten_in_ems
    return max(min(wanted, fits_with_padding, fits_with_clearance), theme.layout.type.tiny)


def _beside_index(size: float) -> float:
    return max(_BESIDE_INDEX * size, _AROUND_INDEX)


def _above_index(size: float) -> float:
    """There is as much room below it."""
    return max(_ABOVE_AND_BELOW_INDEX * size, _AROUND_INDEX)


def _index_baseline(size: float) -> float:
    return _above_index(size) + inline_cards.BADGE_ASCENT * size


@functools.lru_cache(maxsize=256)
def _caption(theme: Theme, width: float, language: Language) -> _Caption:
    style = theme.style("label", "tiny")
    index_size = _index_size(theme, width)
    room = width - 2 * _CLEARANCE
    room_on_index_line = width - _beside_index(index_size) - _AROUND_INDEX
    numeral_width = style.width(roman(_WIDEST_NUMERAL))
    badge_width = inline_cards.card(theme, MAJORS[_WIDEST_NUMERAL], index_size).width
    gap = 1
    return _Caption(
        name=all(style.width(name) <= room for name in _short_names()),
        numeral=numeral_width <= room and not theme.is_large_print,
        numeral_fits_beside_index=badge_width + gap + numeral_width <= room_on_index_line,
    )


def least_strip(theme: Theme, width: float, captions: bool) -> float:
    """How much of a covered card has to show."""
    size = _index_size(theme, width)
    index_height = inline_cards.BADGE_HEIGHT * size + 2 * _above_index(size)
    if not captions:
        return index_height
    caption = _caption(theme, width, spoken())
    lines = sum([caption.name, caption.numeral_has_own_line])
    return index_height + lines * theme.layout.type.tiny


def height_for_an_emblem(theme: Theme, width: float) -> float:
    """The least height of a major with its emblem. Large print gives that room to the ranks."""
    strip = least_strip(theme, width, captions=True)
    if theme.is_large_print:
        return strip
    side = max(_LEAST_EMBLEM * width, emblems.LEAST_SIZE)
    return strip + (side + 2 * _CLEARANCE + 1)


def _blank(theme: Theme, width: float, height: float, paper: str) -> Box:
    edge = theme.color("rule" if theme.layout.page.save_ink else "ink")
    shape = Rect(width, height, fill=paper, stroke=edge, radius=_CORNER_RADIUS * width)
    return Box(width, height).put(0, 0, shape)


def face(
    theme: Theme, card: Card | None, width: float, height: float, pip: bool, captions: bool
) -> Box:
    """A card with its index, and with a pip and a caption if they are asked for and fit."""
    return _face(theme, card, width, height, pip, captions, spoken())


@functools.lru_cache(maxsize=1024)
def _face(
    theme: Theme,
    card: Card | None,
    width: float,
    height: float,
    pip: bool,
    captions: bool,
    language: Language,
) -> Box:
    if card is None:
        return _blank(theme, width, height, WHITE)
    # In gray, a tint would be printed as dots, and those blur the smallest type.
    is_tinted = card.is_major and not theme.layout.page.grayscale
    paper = theme.color("tint") if is_tinted else WHITE
    box = _blank(theme, width, height, paper)
    _put_index(theme, box, card)
    if card.is_major:
        if captions:
            _put_caption(theme, box, card)
        if pip:
            _put_emblem(theme, box, card, paper, top=least_strip(theme, width, captions))
    elif pip:
        _put_suit(theme, box, card, top=least_strip(theme, width, captions=False))
    return stamp(box)


def _put_index(theme: Theme, box: Box, card: Card) -> None:
    size = _index_size(theme, box.width)
    index = inline_cards.card(theme, card, size)
    room = box.width - 2 * _AROUND_INDEX
    require_room(index, room, index.height, f"a card with an index of {size:.0f} pt")
    box.put(_left_of(index.width, box, _beside_index(size)), _index_baseline(size), index)


def _left_of(width: float, box: Box, padding: float) -> float:
    """Where something starts: after the padding, or centered if it is too wide for that."""
    return min(padding, (box.width - width) / 2)


def _put_caption(theme: Theme, box: Box, card: Card) -> None:
    style = theme.style("label", "tiny")
    caption = _caption(theme, box.width, spoken())
    index_size = _index_size(theme, box.width)
    has_numeral = caption.numeral and card.rank > 0  # the Romans had no zero
    numeral = Text(roman(card.rank) if has_numeral else "", style)
    if caption.numeral_fits_beside_index:
        box.put(box.width - _AROUND_INDEX - numeral.width, _index_baseline(index_size), numeral)

    lines = []
    if caption.numeral_has_own_line:
        lines.append(numeral)
    if caption.name:
        lines.append(Text(_short_names()[card.rank], style))
    strip = least_strip(theme, box.width, captions=True)
    last_baseline = strip - 0.8 * _above_index(index_size) - 0.12 * style.size
    for number, line in enumerate(lines, 1):
        lines_below = len(lines) - number
        baseline = last_baseline - _CAPTION_LEADING * lines_below * style.size
        box.put(_left_of(line.width, box, _beside_index(index_size)), baseline, line)


def _put_emblem(theme: Theme, box: Box, card: Card, paper: str, top: float) -> None:
    """In the middle of what lies below `top`, unless it would be too small to make out."""
    below = box.height - top
    side = min(_LARGEST_EMBLEM * box.width, below - 2 * _CLEARANCE - 0.04 * box.width)
    if side < emblems.LEAST_SIZE - 1:
        return
    emblem = Emblem(card.rank, side, color=theme.color("accent"), paper=paper)
    box.put((box.width - side) / 2, top + (below - side) / 2 - 0.5, emblem)


def _put_suit(theme: Theme, box: Box, card: Card, top: float) -> None:
    """A little above the middle of what lies below `top`, unless it would be too small."""
    below = box.height - top
    wanted = _index_size(theme, box.width) if theme.is_large_print else _LARGEST_PIP * box.width
    side = min(wanted, 0.8 * (below - 2 * _CLEARANCE))
    if side <= _LEAST_PIP * box.width:
        return
    sign = theme.suit(card.suit)
    pip = Symbol(sign.outline, side, sign.color)
    box.put((box.width - side) / 2, top + 0.35 * (below - side), pip)


def outline_reach(width: float) -> float:
    """How far the outline of a marked card stands out."""
    return round(_OUTLINE * width / _OUTLINE_STEP) * _OUTLINE_STEP


def outline(theme: Theme, width: float, height: float) -> Box:
    """A heavy line around a card, and around any run that it carries."""
    box = Box(width, height)
    for nth in range(1 + round(outline_reach(width) / _OUTLINE_STEP)):
        out = nth * _OUTLINE_STEP
        radius = _CORNER_RADIUS * width + out
        edge = Rect(width + 2 * out, height + 2 * out, stroke=theme.color("accent"), radius=radius)
        box.put(-out, -out, edge)
    return box


def back(theme: Theme, width: float, height: float, note: str = "", short_note: str = "") -> Box:
    """A face-down card, with a star or a note. If that is too wide, the short one is shown."""
    inset = 0.07 * width
    field = Rect(
        width - 2 * inset,
        height - 2 * inset,
        fill=theme.solid,
        stroke=theme.color("accent"),
        radius=inset / 2,
    )
    side = _STAR_ON_A_BACK * min(width, height)
    box = _blank(theme, width, height, WHITE)
    box.put(inset, inset, field)
    if note:
        style = theme.style("label_bold", "small")._replace(color=theme.on_solid)
        words = paragraph(theme, note, style)
        if short_note and words.width > field.width:
            words = paragraph(theme, short_note, style)
        require_room(words, width, words.height, "a card in the picture of setting up")
        return box.center(words)
    return box.put((width - side) / 2, (height - side) / 2, Symbol("star", side, theme.on_solid))


def slot(theme: Theme, note: str, width: float, height: float, short_note: str = "") -> Box:
    """An empty place, with a note in it. Where that is too wide, the short one is shown."""
    shape = Rect(
        width,
        height,
        fill=WHITE,
        stroke=theme.color("rule"),
        radius=_CORNER_RADIUS * min(width, height),
        dashed=True,
    )
    style = theme.style("label", "small", "muted")
    words = paragraph(theme, note, style, width=width - 2 * _BESIDE_A_NOTE, align=0.5)
    widest = max((word.width for word in marked_up(theme, note, style)), default=0)
    if short_note and (widest > width - 1 or words.height > height):
        words = paragraph(theme, short_note, style)
    overhang = _MOST_OVERHANG * style.size
    require_room(words, width + overhang, height + overhang, f"the note {note[:30]!r} in a diagram")
    return Box(width, height).put(0, 0, shape).center(words)


def arrow(theme: Theme, width: float, height: float, note: str) -> Box:
    """In the place of a card. A note, such as "…", stands in place of the arrow."""
    style = theme.style("label_bold", "small", "accent")
    if note:
        return Box(width, height).center(paragraph(theme, note, style))
    side = min(style.size, 0.5 * width)
    sign = Box(side, side).put(0, 0, Symbol("arrow", side, style.color))
    return Box(width, height).center(sign)
