"""Turns a game's diagrams into boxes."""

from fortunebook.cards import Card
from fortunebook.games.content import Band, Diagram, Spot
from fortunebook.typeset.art import card_faces
from fortunebook.typeset.engine.boxes import Box, Role, stack
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme

_CARD_SHAPE = 1.45  # height to width
_STUB_SHAPE = 1.1


def diagram(theme: Theme, figure: Diagram, most_height: float) -> Box:
    """As large as the room allows. Short of height, the cards get stubbier, and then narrower.

    The result is too high if even the least that can be read is.
    """
    attempts = [(1.0, ease / 10) for ease in range(10, 6, -1)]
    attempts += [(share / 20, 0.7) for share in range(19, 13, -1) if figure.width < 8]
    attempts += [(attempts[-1][0], ease / 10) for ease in range(6, -1, -1)]
    for share, ease in attempts:
        box = _diagram(theme, figure, share * theme.width, ease)
        if box.height <= most_height:
            break
    return stack([box], theme.width, align=0.5).cast(Role.FIGURE, _in_words(theme, figure))


def _in_words(theme: Theme, figure: Diagram) -> str:
    def name(card: Card | None) -> str:
        if card is None:
            return "a card"
        return (
            f"major {card.rank}" if card.is_major else f"{card.index} of {theme.suit(card.suit)[0]}"
        )

    spots = (spot for band in figure.bands for spot in band.spots)
    said = (
        (spot.label or spot.note, ", ".join(map(name, spot.cards)) or "empty") for spot in spots
    )
    return "Cards on the table, buried ones first. " + " ".join(
        ": ".join(filter(None, each)) + "." for each in said
    )


def _diagram(theme: Theme, figure: Diagram, width: float, ease: float) -> Box:
    """`ease` runs from 0, for the least height that shows every index, to 1."""
    label = theme.style("label", "small", "muted")
    if theme.is_large_print and figure.width > 11:  # the cards need all the room
        figure = figure._replace(bands=[band._replace(row_labels="") for band in figure.bands])
    margin = 1.4 * label.width("g") if any(band.row_labels for band in figure.bands) else 0
    gap = (
        (0.02 if theme.is_large_print and figure.width > 8 else 0.05 if figure.width > 8 else 0.16)
        * width
        / figure.width
    )
    pitch = (width - margin + gap) / figure.width
    parts: list[Box | float] = []
    for band in figure.bands:
        labeled = any(spot.label for spot in band.spots)
        parts += [gap if not labeled else 0.5 * ease * gap + ease * theme.space] if parts else []
        parts.append(_band(theme, band, margin, pitch, pitch - gap, figure.captions, ease))
    return stack(parts, width)


def _band(
    theme: Theme, band: Band, left: float, pitch: float, width: float, captions: bool, ease: float
) -> Box:
    """`width` is a card's."""
    least = card_faces.least_strip(theme, width, captions)
    box, label = Box(0, 0), theme.style("label", "small", "muted")
    two_lines = any(" " in spot.note or spot.across for spot in band.spots)
    least_height = max(least, two_lines * (2 * theme.line_height(label) + 4))
    shape = _STUB_SHAPE if band.low else _CARD_SHAPE
    height = least_height + ease * max(0, shape * width - least_height)
    if captions and not band.low and ease > 0.15:
        height = max(height, card_faces.height_for_an_emblem(theme, width))
    strip = least + ease * max(0, 0.68 * width - least)
    top = theme.line_height(label) + 1 if any(spot.label for spot in band.spots) else 0
    for spot in band.spots:
        x, span = left + spot.x * pitch, width + (spot.span - 1) * pitch
        text = f"*{spot.label}*" if spot.label.isdigit() else spot.label
        if spot.short_label and label.width(text) > span:
            text = spot.short_label
        words = paragraph(theme, text, label)
        box.put(max(x, (words.width - span) / 2), 0, Box(span, top - 1).center(words))
        if spot.across:
            lying = max(0.42 * height, theme.line_height(label))
            cell = card_faces.slot(theme, spot.note, 1.45 * width, lying)
            box.put(x + (span - cell.width) / 2, top + height - 0.8 * lying, cell)
        else:
            pile = _pile(theme, spot, width, height, strip, not band.low, captions)
            box.put(x, top, pile)
            overhang = 0.1 * height * (band.low and ease < 0.5)  # of a spot that lies across
            box.height = max(box.height, top + pile.height + overhang)
    for row, letter in enumerate(band.row_labels):
        box.put(0, top + row * strip + 2, paragraph(theme, letter, label))
    return box


def _pile(
    theme: Theme, spot: Spot, width: float, height: float, strip: float, pips: bool, captions: bool
) -> Box:
    if spot.face_down:
        return card_faces.back(theme, width, height)
    if not spot.cards:
        return card_faces.slot(theme, spot.note, width, height)
    box = Box(width, (len(spot.cards) - 1) * strip + height)
    for row, card in enumerate(spot.cards):
        is_last = row == len(spot.cards) - 1
        drawn = height if is_last else min(strip + 0.2 * width, box.height - row * strip)
        box.put(
            0, row * strip, card_faces.face(theme, card, width, drawn, pips and is_last, captions)
        )
    return box
