"""Draws the whole table after a step, small enough to stand beside the steps.

It has all that a reader needs to lay the cards out again, and so to go on after a slip.
"""

import functools
import math
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from fortunebook.cards import Card
from fortunebook.games.answers import answer_words as words
from fortunebook.games.answers.answer_words import short_name
from fortunebook.games.answers.drawn_piles import LabeledPile, drawn_piles, drawn_places
from fortunebook.games.answers.notation import Step
from fortunebook.games.diagrams import Band, Diagram, Spot
from fortunebook.games.referee import Game
from fortunebook.language import say
from fortunebook.table import Pile, Position
from fortunebook.typeset.art.diagrams import in_words
from fortunebook.typeset.engine import inline_cards
from fortunebook.typeset.engine.boxes import (
    Box,
    Rect,
    Role,
    Style,
    Text,
    apart,
    beside,
    spaced,
    stack,
    stamp,
)
from fortunebook.typeset.engine.punctuation import unmarked
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import steps

_SCALE = 0.82  # of the type of the steps
_NOTHING = "–"

# In ems
_LEAST_WIDTH = 24  # for the caption and the foundations on one line
_ROW = steps.CLOSER_LEADING
_RADIUS = 0.25
_BETWEEN_BANDS = 0.3
_BETWEEN_LABELS = 0.2

# In points
_BESIDE_THE_CARDS = 0.4
_OVER_THE_CARDS = 1  # and under them
_BETWEEN_PILES = 1.2


@functools.lru_cache(maxsize=64)
def width(theme: Theme) -> float:
    """All checkpoints of a game are equally wide."""
    small = _small(theme)
    widest = max(band.width for band in _bands(small, theme.game.position({})))
    return max(widest, min(_LEAST_WIDTH * small.style("label", "key").size, theme.width))


def checkpoint(theme: Theme, step: Step) -> Box:
    """Its caption comes first, to warn the reader of copies."""
    game, position = theme.game, step.position
    small = _small(theme)
    room = width(theme)
    style = small.style("label", "key")
    title = say(words.AFTER_STEP, number=step.number)
    caption = paragraph(small, title, small.style("label_bold", "key", "accent"))
    banked = say(words.BANKED, cards=_tags(game.foundation_tops(position)))
    head = apart(caption, paragraph(small, banked, style, room), room)

    bands = _bands(small, position)
    gap = _BETWEEN_BANDS * style.size
    figure = stack(spaced(bands, gap)).cast(Role.FIGURE, alt=_in_words(theme, position))
    lists = [paragraph(small, text, style, room) for text in _lists(game, position)]
    return stack([head, figure, gap, *lists] if lists else [head, figure], room)


@functools.lru_cache(maxsize=64)
def _small(theme: Theme) -> Theme:
    return theme.changed(type={"key": _SCALE * theme.layout.type.key, "leading": _ROW})


def _bands(theme: Theme, position: Position) -> list[Box]:
    """All piles in one, unless the page is too narrow."""
    piles = drawn_piles(theme.game, position)
    whole = _band(theme, piles)
    count = math.ceil(whole.width / theme.width)
    if count == 1:
        return [whole]
    across = math.ceil(len(piles) / count)
    return [_band(theme, piles[at : at + across]) for at in range(0, len(piles), across)]


def _band(theme: Theme, piles: list[LabeledPile]) -> Box:
    """Piles side by side, under their labels. A long one takes what its neighbors spare."""
    style = _label_style(theme)
    parts: list[Box | float] = []
    spare = 0.0  # beside the latest label
    for name, drawn in _labeled(theme, piles):
        own_spare = (drawn.width - style.width(name)) / 2
        if parts:
            parts.append(max(_BETWEEN_PILES, _BETWEEN_LABELS * style.size - spare - own_spare))
        else:
            parts.append(max(0, -own_spare))
        parts.append(stack([_label(theme, name, drawn.width), drawn]))
        spare = own_spare
    return beside([*parts, max(0, -spare)])


def _labeled(theme: Theme, piles: list[LabeledPile]) -> Iterator[tuple[str, Box]]:
    """Cells share a label, if the word for one is wider than a pile."""
    for label, alike in groupby(piles, key=itemgetter(0)):
        name = unmarked(label)
        drawn = [_pile(theme, pile) for _, pile in alike]
        if len(drawn) > 1 and _label_style(theme).width(name) > _pile_width(theme):
            yield unmarked(say(words.CELLS)), beside(spaced(drawn, _BETWEEN_PILES))
        else:
            yield from ((name, each) for each in drawn)


def _label_style(theme: Theme) -> Style:
    return theme.style("label", "key", "muted")


@functools.lru_cache(maxsize=256)
def _label(theme: Theme, name: str, width: float) -> Box:
    """A space parts it from the next in a copy."""
    style = _label_style(theme)
    box = Box(width, _ROW * style.size)
    left = (box.width - style.width(name)) / 2
    return stamp(box.put(left, inline_cards.BADGE_ASCENT * style.size, Text(f"{name} ", style)))


@functools.lru_cache(maxsize=64)
def _pile_width(theme: Theme) -> float:
    widest = max(_face(theme, card, is_on_top=True).width for card in theme.game.deck)
    return widest + 2 * _BESIDE_THE_CARDS


@functools.lru_cache(maxsize=2048)
def _pile(theme: Theme, pile: Pile) -> Box:
    """Fanned downward on a tint, since borders would take room. An empty one is dashed."""
    size = theme.style("label", "key").size
    rows = max(len(pile), 1)
    box = Box(_pile_width(theme), rows * _ROW * size + 2 * _OVER_THE_CARDS)
    ground = Rect(box.width, box.height, radius=_RADIUS * size)
    if pile:
        box.put(0, 0, ground._replace(fill=theme.color("tint")))
    else:
        box.put(0, 0, ground._replace(stroke=theme.color("rule"), dashed=True))
    for row, card in enumerate(pile):
        face = _face(theme, card, is_on_top=row == rows - 1)
        baseline = _OVER_THE_CARDS + ((row + 0.5) * _ROW + inline_cards.CAP_HEIGHT / 2) * size
        box.put((box.width - face.width) / 2, baseline, face)
    return stamp(box)


def _face(theme: Theme, card: Card, is_on_top: bool) -> Box:
    """Top cards stand out, since a glance at those finds most slips."""
    return inline_cards.card(theme, card, theme.style("label", "key").size, light=not is_on_top)


def _lists(game: Game, position: Position) -> Iterator[str]:
    for place in game.other_places:
        if place in drawn_places(game):
            continue
        name, pile = short_name(place), position[place]
        if len(game.movable(position, place)) < len(pile):
            yield say(words.FROM_THE_TOP, name=name, cards=_tags(pile[::-1]))
        else:
            yield say(words.CARDS_AT, name=name, cards=_tags(pile))


def _tags(cards: Pile) -> str:
    return " ".join(card.tag for card in cards) or _NOTHING


def _in_words(theme: Theme, position: Position) -> str:
    """The alternative text of its piles."""
    spots = [Spot(0, pile, label=label) for label, pile in drawn_piles(theme.game, position)]
    return in_words(theme, Diagram(len(spots), [Band(spots)]))
