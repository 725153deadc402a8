"""The book's cards and ornaments, for a screen. Each is drawn once in a run."""

import functools
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from fortunebook.cards import Card
from fortunebook.games import GAMES
from fortunebook.language import Language, spoken
from fortunebook.site import markup
from fortunebook.typeset import svg
from fortunebook.typeset.art import card_faces, ornaments
from fortunebook.typeset.art.diagrams import card_in_words
from fortunebook.typeset.engine import layout as layouts
from fortunebook.typeset.engine.boxes import LINE, Box, Role, first_that_fits
from fortunebook.typeset.engine.symbols import OUTLINES, SQUARE
from fortunebook.typeset.engine.theme import Theme

LAYOUT = layouts.DEFAULT  # a screen needs none of the choices that paper or a printer asks for
_BACK = "back"  # the name of any card that lies face down

# In points. On a phone, each is about a pixel of the smallest cards.
_WIDTH = 30
_HEIGHT = 42
_INDICES = (13.8, 11.7)  # their sizes: a ten needs the smaller
_MEDALLION = 72

# As shares of a card's width
CARD_HEIGHT = (_HEIGHT + LINE) / (_WIDTH + LINE)
STRIP = 0.6  # shows the index of a covered card


class _Deck(NamedTuple):
    faces: svg.Symbols
    style: Markup


def name_of(card: Card | None) -> str:
    return str(card) if card else _BACK


def faces(theme: Theme, cards: Iterable[Card]) -> Markup:
    """SVG symbols, such as card-7C, for these cards. There is also card-back."""
    drawn = _deck(theme.game.name, theme.french, spoken()).faces
    ids = [_id(card) for card in (None, *sorted(set(cards)))]
    return Markup(drawn.outlines + "".join(drawn.by_id[each] for each in ids))


def style(theme: Theme) -> Markup:
    """CSS: the colors, a card's shape and lines, and the signs of the suits in a sentence."""
    return _deck(theme.game.name, theme.french, spoken()).style


def _id(card: Card | None) -> str:
    return f"card-{name_of(card)}"


@functools.lru_cache(maxsize=64)
def _deck(game: str, french: bool, language: Language) -> _Deck:
    """It is the same under any rules, and for any goal."""
    theme = Theme(layouts.load(LAYOUT), GAMES[game], french)
    sizes = [theme.changed(type={"tiny": size}) for size in _INDICES]
    boxes: dict[Card | None, Box] = {None: card_faces.back(theme, _WIDTH, _HEIGHT)}
    for card in markup.cards_of(theme):
        boxes[card] = first_that_fits(functools.partial(_face, card), sizes)
    named = {
        _id(card): box.cast(Role.FIGURE, alt=card_in_words(theme, card))
        for card, box in boxes.items()
    }
    return _Deck(svg.symbols(named, margin=LINE / 2), Markup(_style(theme)))


def _face(card: Card, theme: Theme) -> Box:
    return card_faces.face(theme, card, _WIDTH, _HEIGHT, pip=True, captions=False)


def _style(theme: Theme) -> str:
    colors = [f"--{name}:{theme.color(name)}" for name in ("muted", "rule", "tint", "accent")]
    shape = [f"--card-height:{CARD_HEIGHT:.3f}", f"--strip:{STRIP}"]
    lines = [f"{name}:{value}" for name, value in svg.LINE_STYLE.items()]
    rules = [f":root{{{';'.join(colors + shape + lines)}}}"]
    for letter in theme.game.suits:
        sign = theme.suit(letter)
        picture = (
            f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='-2 -4 {SQUARE + 4} {SQUARE + 8}'>"
            f"<path d='{OUTLINES[sign.outline]}'/></svg>"
        )
        address = "data:image/svg+xml," + quote(picture, safe=" ='/:")
        rules.append(f'b.{letter}{{color:{sign.color};--sign:url("{address}")}}')
    return "\n".join(rules)


@functools.lru_cache(maxsize=256)
def medallion(theme: Theme, fortune: int) -> Markup:
    """The SVG symbol "medallion"."""
    box = ornaments.medallion(theme, fortune, _MEDALLION)
    return Markup(svg.symbols({"medallion": box}, margin=LINE).by_id["medallion"])
