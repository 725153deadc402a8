"""Turns a game's diagrams into boxes.

ease    from 0, for the least height that shows every index, to 1, for cards of their true shape
strip   the part of a covered card that shows
"""

import functools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from fortunebook.cards import Card, are_tarot
from fortunebook.games.diagrams import Band, Diagram, Spot
from fortunebook.language import Language, say, say_in, spoken
from fortunebook.typeset.art import card_faces, folding
from fortunebook.typeset.engine.boxes import TOLERANCE, Box, DoesNotFit, Role, Style, stack
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme

_MANY_CARDS = 8  # across. Fewer are large, and more must stand close
_NARROWER = (0.95, 0.9, 0.85, 0.8, 0.75, 0.7)  # shares of the width, for a diagram of large cards

# In card widths
_CARD_HEIGHT = 1.45
_STUB_HEIGHT = 1.1
_STRIP_HEIGHT = 0.68
_TUCKED_UNDER = 0.2  # a covered card is drawn this far under the next, past its round corners

# The gap beside a card, as a share of the room for both
_WIDE_GAP = 0.16
_CLOSE_GAP = 0.05
_CLOSE_GAP_IN_LARGE_PRINT = 0.02
_GAP_ABOVE_LABELS = 0.5  # as a share of that gap

# Labels and notes
_BETWEEN_LABELS = 0.6  # ems, at least
_UNDER_LABELS = 1  # points
_ROW_LETTER_MARGIN = 1.4  # in widths of a letter
_ABOVE_ROW_LETTER = 2  # points
_AROUND_A_NOTE = 4  # points, above and below together

# A spot that lies across cards
_LYING_HEIGHT = 0.42  # as a share of their height
_LYING_OVERLAP = 0.8  # the share of it that is above their lower edge
_OVERHANG = 0.1  # the room for it below them, as a share of their height
_OVERHANG_BELOW_EASE = 0.5  # with more ease, the gap between bands is room enough

_EMBLEMS_ABOVE_EASE = 0.15  # with less ease, no card is made higher for its emblem

# A small diagram
_SMALL_EASE = 0.2
_SMALL_CARD = 2.3  # its width, in ems of its index


class _Spacing(NamedTuple):
    """What all bands of a diagram share."""

    width: float
    left: float  # the margin for the row letters
    pitch: float  # from one card's left edge to the next one's
    card_width: float
    ease: float
    captions: bool
    marked: Card | None

    def left_and_width(self, spot: Spot) -> tuple[float, float]:
        return self.left + spot.x * self.pitch, self.card_width + (spot.span - 1) * self.pitch


def diagram(theme: Theme, figure: Diagram, most_height: float) -> Box:
    """As large as the room allows. If even its smallest form is too high, that is returned."""
    (box,) = of_one_size(theme, [figure], fits=lambda boxes: boxes[0].height <= most_height)
    return box


def small(theme: Theme, figure: Diagram) -> Box:
    """With low cards that are just wide enough. It is folded if the theme is too narrow for it."""
    card_width = max(_SMALL_CARD * theme.layout.type.index, card_faces.least_width(theme))
    pitch = card_width / (1 - _gap_share(theme, figure))
    shown = figure if pitch * figure.width <= theme.width else folding.folded_diagram(figure)
    box = _diagram(theme, shown, min(pitch * shown.width, theme.width), _SMALL_EASE)
    return box.cast(Role.FIGURE, alt=in_words(theme, figure))


def of_one_size(
    theme: Theme,
    figures: Sequence[Diagram],
    fits: Callable[[Sequence[Box]], bool],
    may_narrow: bool = True,
) -> list[Box]:
    """All their cards have the largest size at which they fit, or else the smallest.

    Unless they `may_narrow`, they only get stubbier.
    """
    shown = _of_one_width(figures)
    if theme.is_large_print and any(is_cramped(theme, each, theme.width) for each in shown):
        shown = _of_one_width([folding.folded_diagram(figure) for figure in figures])
    widest = 1.0
    for share, ease in _sizes(shown[0]):
        narrows = may_narrow and share < widest
        if narrows and not any(is_cramped(theme, each, share * theme.width) for each in shown):
            widest = share
        boxes = [_diagram(theme, figure, widest * theme.width, ease) for figure in shown]
        if fits(boxes):
            break
    return [
        stack([box], theme.width, align=0.5).cast(Role.FIGURE, alt=in_words(theme, figure))
        for box, figure in zip(boxes, figures, strict=True)
    ]


def _of_one_width(figures: Sequence[Diagram]) -> list[Diagram]:
    """Either all have captions on their majors, or none has."""
    width = max(figure.width for figure in figures)
    captions = all(figure.captions for figure in figures)
    return [widened(figure, width)._replace(captions=captions) for figure in figures]


def widened(figure: Diagram, width: float) -> Diagram:
    """With as much room added on its left as on its right."""
    margin = (width - figure.width) / 2
    bands = [
        band._replace(spots=[spot._replace(x=spot.x + margin) for spot in band.spots])
        for band in figure.bands
    ]
    return figure._replace(width=width, bands=bands)


def is_cramped(theme: Theme, figure: Diagram, width: float) -> bool:
    """Whether its cards would be too narrow for the smallest type."""
    has_faces = any(any(spot.cards) for band in figure.bands for spot in band.spots)
    card_width = _spacing(theme, figure, width, ease=1).card_width
    return has_faces and card_width < card_faces.least_width(theme)


def _sizes(figure: Diagram) -> Iterator[tuple[float, float]]:
    """The shares of the width, and the eases, to try in turn.

    The cards get a little stubbier, then narrower if they are large, and then as stubby as can be.
    """
    narrows_at = 3 if figure.stubby else 7  # tenths of ease
    share = 1.0
    for tenths in range(10, narrows_at - 1, -1):
        yield share, tenths / 10
    if figure.width < _MANY_CARDS:
        for share in _NARROWER:
            yield share, narrows_at / 10
    for tenths in reversed(range(narrows_at)):
        yield share, tenths / 10


def in_words(theme: Theme, figure: Diagram) -> str:
    """The alternative text of a diagram."""
    if figure.description:
        return figure.description
    spots = [_spot_in_words(theme, spot) for band in figure.bands for spot in band.spots]
    if figure.marked:
        spots.append(say("Marked: {card}.", card=card_in_words(theme, figure.marked)))
    return " ".join([say("Cards on the table, buried ones first."), *spots])


def _spot_in_words(theme: Theme, spot: Spot) -> str:
    cards = ", ".join(card_in_words(theme, card) for card in spot.cards)
    return pile_in_words(spot.spoken or spot.label or spot.note, cards)


def pile_in_words(label: str, cards: str) -> str:
    if not cards:
        # Translators: read aloud for a place in a diagram, which may have no label.
        return say("{label}: empty.", label=label) if label else say("empty.")
    if label:
        return say("{label}: {cards}.", label=label, cards=cards)
    return say("{cards}.", cards=cards)


def card_in_words(theme: Theme, card: Card | None) -> str:
    """As it is read aloud. None lies face down."""
    return _card_in_words(theme, card, spoken())


@functools.lru_cache(maxsize=256)
def _card_in_words(theme: Theme, card: Card | None, language: Language) -> str:
    if card is None:
        # Translators: read aloud for a card whose face is not shown.
        return say("a card")
    if card.is_major:
        return say("major {number}", number=card.rank)
    rank, suit = _rank_in_words(card), say(theme.suit(card.suit).name)
    if are_tarot(theme.game.suits) and not theme.french:
        return say_in("a tarot card, read aloud", "{rank} of {suit}", rank=rank, suit=suit)
    # Translators: an ordinary card, read aloud, such as "K of hearts".
    return say("{rank} of {suit}", rank=rank, suit=suit)


def _rank_in_words(card: Card) -> str:
    match card.index:
        case "A":
            # Translators: this and the next three are ranks. Give the whole word, such as "dame".
            return say_in("an Ace, read aloud", "A")
        case "J":
            return say_in("a Jack or Page, read aloud", "J")
        case "Q":
            return say_in("a Queen, read aloud", "Q")
        case "K":
            return say_in("a King, read aloud", "K")
    return card.index


def _label_style(theme: Theme) -> Style:
    return theme.style("label", "small", "muted")


def _spacing(theme: Theme, figure: Diagram, width: float, ease: float) -> _Spacing:
    left = 0.0
    if any(band.row_labels for band in figure.bands):
        left = _ROW_LETTER_MARGIN * _label_style(theme).width("g")
    gap = _gap_share(theme, figure) * width / figure.width
    pitch = (width - left + gap) / figure.width
    return _Spacing(width, left, pitch, pitch - gap, ease, figure.captions, figure.marked)


def _diagram(theme: Theme, figure: Diagram, width: float, ease: float) -> Box:
    spacing = _spacing(theme, figure, width, ease)
    gap = spacing.pitch - spacing.card_width
    above_labels = _GAP_ABOVE_LABELS * ease * gap + ease * theme.space
    parts: list[Box | float] = []
    for band in figure.bands:
        if parts:
            parts.append(above_labels if _has_labels(band) else gap)
        parts.append(_band(theme, band, spacing))
    return stack(parts, width)


def _gap_share(theme: Theme, figure: Diagram) -> float:
    """How much of each card's room goes to the gap beside it."""
    if math.floor(figure.width) <= _MANY_CARDS:
        return _WIDE_GAP
    return _CLOSE_GAP_IN_LARGE_PRINT if theme.is_large_print else _CLOSE_GAP


def _has_labels(band: Band) -> bool:
    return any(spot.label for spot in band.spots)


def _band(theme: Theme, band: Band, spacing: _Spacing) -> Box:
    label = _label_style(theme)
    least_strip = card_faces.least_strip(theme, spacing.card_width, spacing.captions)
    strip = _eased(least_strip, _STRIP_HEIGHT * spacing.card_width, spacing.ease)
    height = _card_height(theme, band, spacing, least_strip)
    top = theme.line_height(label) + _UNDER_LABELS if _has_labels(band) else 0
    if spacing.marked and any(spacing.marked in spot.cards[:1] for spot in band.spots):
        top += card_faces.outline_reach(spacing.card_width)
    overhang = _OVERHANG * height if band.low and spacing.ease < _OVERHANG_BELOW_EASE else 0

    box = Box(0, 0)
    labels = iter(_labels(theme, band, spacing))
    for spot in band.spots:
        x, span = spacing.left_and_width(spot)
        if spot.label:
            left, words = next(labels)
            box.put(left, (theme.line_height(label) - words.height) / 2, words)
        if spot.across:
            lying = max(_LYING_HEIGHT * height, theme.line_height(label))
            cell = card_faces.slot(theme, spot.note, _CARD_HEIGHT * spacing.card_width, lying)
            box.put(x + (span - cell.width) / 2, top + height - _LYING_OVERLAP * lying, cell)
        else:
            pile = _pile(theme, spot, spacing, height, strip, pips=not band.low)
            box.put(x, top, pile)
            box.height = max(box.height, top + pile.height + overhang)
    letters_left = band.spots[0].x * spacing.pitch
    for row, letter in enumerate(band.row_labels):
        y = top + row * strip + _ABOVE_ROW_LETTER
        box.put(letters_left, y, paragraph(theme, letter, label))
    box.height = max(box.height, top + len(band.row_labels) * strip)
    return box


def _eased(least: float, full: float, ease: float) -> float:
    return least + ease * max(0, full - least)


def _card_height(theme: Theme, band: Band, spacing: _Spacing, least: float) -> float:
    if any(spot.short_note or spot.across for spot in band.spots):
        two_lines = 2 * theme.line_height(_label_style(theme)) + _AROUND_A_NOTE
        least = max(least, two_lines)
    if any(spot.across for spot in band.spots):  # it covers no index
        index = card_faces.least_strip(theme, spacing.card_width, captions=False)
        under_a_line = index + _LYING_OVERLAP * theme.line_height(_label_style(theme))
        least = max(least, under_a_line, index / (1 - _LYING_OVERLAP * _LYING_HEIGHT))
    in_widths = _STUB_HEIGHT if band.low else _CARD_HEIGHT
    height = _eased(least, in_widths * spacing.card_width, spacing.ease)
    if spacing.captions and not band.low and spacing.ease > _EMBLEMS_ABOVE_EASE:
        return max(height, card_faces.height_for_an_emblem(theme, spacing.card_width))
    return height


def _labels(theme: Theme, band: Band, spacing: _Spacing) -> list[tuple[float, Box]]:
    """Each with its left edge: centered over its spot, or as near to that as the others allow."""
    between = _BETWEEN_LABELS * _label_style(theme).size
    wanted = []
    free_from = 0.0
    for spot in (spot for spot in band.spots if spot.label):
        x, span = spacing.left_and_width(spot)
        words = _label(theme, spot, span)
        left = max(x + (span - words.width) / 2, free_from)
        wanted.append((spot, left, words))
        free_from = left + words.width + between

    placed = []
    free_to = spacing.width
    for spot, left, words in reversed(wanted):
        x, span = spacing.left_and_width(spot)
        left = min(left, free_to - words.width)
        if left < -TOLERANCE or left > x + span or left + words.width < x:
            raise DoesNotFit(f"a diagram has no room for the label {spot.label[:30]!r}")
        placed.append((left, words))
        free_to = left - between
    return placed[::-1]


def _label(theme: Theme, spot: Spot, room: float) -> Box:
    style = _label_style(theme)
    text = f"*{spot.label}*" if spot.label.isdigit() else spot.label
    if spot.short_label and style.width(text) > room:
        text = spot.short_label
    return paragraph(theme, text, style)


def _pile(
    theme: Theme, spot: Spot, spacing: _Spacing, height: float, strip: float, pips: bool
) -> Box:
    width = spacing.card_width
    if spot.is_arrow:
        return card_faces.arrow(theme, width, height, spot.note)
    if spot.face_down:
        return card_faces.back(theme, width, height, spot.note, spot.short_note)
    if not spot.cards:
        return card_faces.slot(theme, spot.note, width, height, spot.short_note)
    tops = _tops(spot, spacing, strip)
    *covered, exposed = spot.cards
    box = Box(width, tops[-1] + height)
    for card, top, next_top in zip(covered, tops, tops[1:], strict=False):
        drawn = min(next_top + _TUCKED_UNDER * width, box.height) - top
        face = card_faces.face(theme, card, width, drawn, pip=False, captions=spacing.captions)
        box.put(0, top, face)
    face = card_faces.face(theme, exposed, width, height, pip=pips, captions=spacing.captions)
    box.put(0, tops[-1], face)
    if spacing.marked and spacing.marked in spot.cards:
        top = tops[spot.cards.index(spacing.marked)]
        box.put(0, top, card_faces.outline(theme, width, box.height - top))
    return box


def _tops(spot: Spot, spacing: _Spacing, strip: float) -> list[float]:
    """How far down each card of a fan lies. A marked one's outline covers no index under it."""
    tops = [0.0]
    for card in spot.cards[1:]:
        tops.append(tops[-1] + strip)
        if card and card == spacing.marked:
            tops[-1] += card_faces.outline_reach(spacing.card_width)
    return tops
