"""A game's diagram, as piles between which cards move. templates/table.html draws it.

pile   the cards at one spot of the diagram. Each cell and each foundation is a pile of its own, and
       a card stays in its pile, though a diagram of the next position might close the gaps
shift  what a move does to the piles. It is all that a script needs to know of a move

Lengths are in pitches: from the left edge of one card to that of the next.
"""

from collections.abc import Iterable
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.diagrams import FORTUNE, Band, Diagram, Spot
from fortunebook.site import art
from fortunebook.table import FOUNDATION, Move, Moves, Pile, Place, Position
from fortunebook.typeset.art.diagrams import card_in_words, pile_in_words
from fortunebook.typeset.engine.punctuation import curled
from fortunebook.typeset.engine.theme import Theme

CARD_WIDTH = 0.95
_CARD_HEIGHT = CARD_WIDTH * art.CARD_HEIGHT
_STRIP = CARD_WIDTH * art.STRIP
_ABOVE_A_BAND = 0.1
_LABEL = 0.5
_NUDGE = 0.35
_MOST_LARGE_CARDS = 10  # across

Piles = tuple[Pile, ...]  # by the index of their spots


class Shift(NamedTuple):
    """Cards go from the top of one pile to the top of another, and keep their order."""

    source: int
    target: int
    cards: int  # how many
    face: str  # of a card that is turned face up on its way. Empty for any other


class TableState(NamedTuple):
    position: Position
    piles: Piles


class DrawnPile(NamedTuple):
    x: float
    y: float
    place: Place
    kind: str  # "fan", "squared", or "across" for one card that lies sideways
    cards: list[str]  # their names, buried card first
    note: str  # it shows while there are none
    name: str  # for a screen reader
    words: str  # likewise: its name, and its cards


class _Label(NamedTuple):
    x: float
    y: float  # of its lower edge
    span: int
    text: str


class DrawnTable(NamedTuple):
    width: float
    height: float
    piles: list[DrawnPile]
    labels: list[_Label]
    if_empty: str  # the words of any pile, with the part {label} for its name
    if_not_empty: str  # likewise, and with {cards}
    card_width: float = CARD_WIDTH


class CardTable:
    def __init__(self, theme: Theme, figure: Diagram, start: Position) -> None:
        """The diagram is one of that position."""
        self._theme = theme
        self._figure = figure
        self.spots = [spot for band in figure.bands for spot in band.spots]
        self._at: dict[Place, list[int]] = {}
        for index, spot in enumerate(self.spots):
            self._at.setdefault(spot.place, []).append(index)
        self.start = TableState(start, tuple(self._cards_at(spot, start) for spot in self.spots))

    def _cards_at(self, spot: Spot, start: Position) -> Pile:
        """The spot's cards, with any that the diagram hides, unless they can never move."""
        if spot.place in (FOUNDATION, FORTUNE) or self._at[spot.place][1:]:
            return tuple(filter(None, spot.cards))
        return start[spot.place]

    # Moves

    def play(self, state: TableState, moves: Moves) -> tuple[TableState, list[Shift]]:
        """The state after some legal moves, and a shift for each."""
        position, piles = state.position, list(state.piles)
        shifts = []
        for move in moves:
            carried = position.carried(move)
            position = position.after(move)
            source = next(at for at in self._at[move.source] if move.card in piles[at])
            target = self._target(piles, move, position)
            piles[source] = piles[source][: -len(carried)]
            piles[target] += carried
            is_turned = self.spots[source].face_down and not self.spots[target].face_down
            shifts.append(Shift(source, target, len(carried), str(move.card) if is_turned else ""))
        return TableState(position, tuple(piles)), shifts

    def _target(self, piles: list[Pile], move: Move, after: Position) -> int:
        spots = self._at[move.target]
        if len(spots) == 1:
            return spots[0]
        if move.target == FOUNDATION:
            game = self._theme.game
            if move.card.is_major and FORTUNE in self._at and game.fortune_won(after) is not None:
                return self._at[FORTUNE][0]
            earlier = game.banked_after(move.card)
            for at in spots:
                if piles[at] and piles[at][-1] in earlier:
                    return at
        empty = (at for at in spots if not piles[at])
        return next(at for at in empty if self.spots[at].starts_with in (None, move.card))

    # The picture

    def drawn(self, later: Iterable[TableState] = ()) -> DrawnTable:
        """As it starts, with room for each pile as long as it is in any `later` state."""
        states = [self.start.piles, *(state.piles for state in later)]
        longest = (max(map(len, over_time)) for over_time in zip(*states, strict=True))
        at_the_start = iter(self.start.piles)
        piles, labels = [], []
        top = 0.0
        for band in self._figure.bands:
            top += _LABEL if any(spot.label for spot in band.spots) else _ABOVE_A_BAND
            bottom = top
            for spot, cards, length in zip(band.spots, at_the_start, longest, strict=False):
                if spot.label:
                    labels.append(self._label(spot, band, top))
                pile = self._pile(spot, cards, top)
                covered = max(length - 1, 0) if pile.kind == "fan" else 0
                bottom = max(bottom, pile.y + covered * _STRIP + _CARD_HEIGHT)
                piles.append(pile)
            top = bottom
        return DrawnTable(
            width=self._figure.width,
            height=round(top + _ABOVE_A_BAND, 2),
            piles=piles,
            labels=labels,
            if_empty=pile_in_words("{label}", cards=""),
            if_not_empty=pile_in_words("{label}", cards="{cards}"),
        )

    def _pile(self, spot: Spot, cards: Pile, top: float) -> DrawnPile:
        """One that lies across others turns about its middle, and hides none of their indices."""
        x, y = spot.x, top
        is_squared = spot.is_squared or spot.face_down or spot.place == FORTUNE
        kind = "squared" if is_squared else "fan"
        if spot.across:
            kind = "across"
            x, y = x + (spot.span - 1) / 2, y + _STRIP - (_CARD_HEIGHT - CARD_WIDTH) / 2
        faces: list[Card | None] = [None if spot.face_down else card for card in cards]
        in_sight = faces[-1:] if is_squared else faces
        name = self._name(spot)
        names = ", ".join(card_in_words(self._theme, card) for card in in_sight)
        return DrawnPile(
            x=round(x, 2),
            y=round(y, 2),
            place=spot.place,
            kind=kind,
            cards=[art.name_of(card) for card in faces],
            note=curled(spot.short_note or spot.note),
            name=name,
            words=pile_in_words(name, names),
        )

    def _name(self, spot: Spot) -> str:
        game = self._theme.game
        is_of_the_game = spot.place in (*game.places, FOUNDATION)
        return game.place_name(spot.place) if is_of_the_game else spot.label

    def _label(self, spot: Spot, band: Band, top: float) -> _Label:
        """Over small cards, a word would touch another just before it."""
        before = (each.label for each in band.spots if each.x == spot.x - 1)
        is_crowded = spot.span == 1 and spot.label.isalpha() and any(map(str.isalpha, before))
        x = spot.x + _NUDGE if is_crowded and self._figure.width > _MOST_LARGE_CARDS else spot.x
        return _Label(round(x, 2), round(top, 2), spot.span, curled(spot.short_label or spot.label))
