"""The rules of Fortune's Foundation, in both rule sets."""

import functools
from collections.abc import Iterator, Sequence
from itertools import pairwise

from fortunebook.cards import LAST_MAJOR, MAJORS, Card, aces, minors
from fortunebook.errors import InputError
from fortunebook.games.definition import TABLETOP, NeverBuilt, Oddity
from fortunebook.games.referee import OCCUPIED, Game
from fortunebook.games.refusals import Refusal
from fortunebook.language import message
from fortunebook.table import CELL, CENTER, FOUNDATION, Move, Pile, Place, Position

ZACHTRONICS = "zachtronics"
COLUMNS = 10
ROWS = 7
CELL_IN_USE = "{card} cannot be banked while the cell is in use"
_FIRST_MAJORS = (MAJORS[0], MAJORS[LAST_MAJOR])  # each starts a foundation


class FortunesFoundation(Game):
    name = "foundation"
    title = message("Fortune's Foundation")
    folder = __package__
    rule_sets = {TABLETOP: "T", ZACHTRONICS: "Z"}
    rule_set_names = {
        TABLETOP: message("tabletop rules"),
        ZACHTRONICS: message("zachtronics rules"),
    }
    study_letter = "S"
    par_can_be_proven = True
    suits = {
        "C": message("cups"),
        "S": message("swords"),
        "W": message("wands"),
        "P": message("pentacles"),
    }
    deck = minors("CSWP") + MAJORS
    starters = aces("CSWP")
    piles = COLUMNS
    other_places = (CENTER, CELL)
    cells = 1

    def lay_out(self, cards: Sequence[Card]) -> Position:
        return self.position(
            {place: cards[at * ROWS : (at + 1) * ROWS] for at, place in enumerate(self.tableau)}
        )

    def goes_on(self, card: Card, host: Card) -> bool:
        return card.suit == host.suit and abs(card.rank - host.rank) == 1

    def _why_not_on(self, card: Card, host: Card) -> str:
        if card.suit != host.suit:
            return "{card} cannot go on {cards}: the suits differ"
        return "{card} cannot go on {cards}: they are not one rank apart"

    def foundation_tops(self, position: Position) -> Pile:
        """The four minors, then the low and the high end of the majors; or the fortune."""
        minor_tops = super().foundation_tops(position)
        fortune = self.fortune_won(position)
        if fortune is not None:
            return (*minor_tops, MAJORS[fortune])
        return (*minor_tops, *(top for top in major_tops(position) if top))

    def banked_under(self, tops: Sequence[Card], on_table: set[Card]) -> list[Card]:
        return super().banked_under(tops, on_table) + _majors_under(tops, on_table)

    def oddities(self, position: Position, in_play: bool) -> Iterator[Oddity]:
        """In mid-game a column may hold any cards. The reader of deals only remarks on that."""
        for oddity in super().oddities(position, in_play):
            if not (in_play and isinstance(oddity, NeverBuilt)):
                yield oddity
        yield from self.never_built(position, CENTER, dealt=0)

    def require_fit(self, position: Position) -> None:
        if len(position[CENTER]) > 1 and self.rules == TABLETOP:
            raise InputError(
                "The center holds several cards, which the tabletop rules do not allow. "
                f"Add --rules {ZACHTRONICS}."
            )

    def _require_goal(self) -> None:
        if self.rules != TABLETOP:
            raise InputError(
                f"Playing for a fortune needs the player's choice in banking, which the "
                f"{self.rules} rules take away. Use --rules {TABLETOP}, or leave out --fortune."
            )

    def fortune_won(self, position: Position) -> int | None:
        majors = [card for card in position[FOUNDATION] if card.is_major]
        return majors[-1].rank if len(majors) == len(MAJORS) else None

    def spoils_goal(self, position: Position) -> bool:
        is_banked = self.fortune is not None and MAJORS[self.fortune] in position[FOUNDATION]
        return is_banked and self.fortune_won(position) != self.fortune

    def _how_goal_is_missed(self, end: Position) -> str:
        return f"the moves end in fortune {self.fortune_won(end)}, not in fortune {self.fortune}"

    def banked_after(self, card: Card) -> Pile:
        return (card.shifted(-1), card.shifted(1)) if card.is_major else (card.shifted(-1),)

    def due(self, position: Position) -> frozenset[Card]:
        return _due(position[FOUNDATION])

    def is_spent(self, position: Position, card: Card) -> bool:
        """A major's guest can follow it onto the foundation at any time, unless it is the goal."""
        if card.is_major:
            return all(guest.rank != self.fortune for guest in self.guests_of(card))
        return super().is_spent(position, card)

    @property
    def places_to_build(self) -> tuple[Place, ...]:
        return (*self.tableau, CENTER) if self.rules == ZACHTRONICS else self.tableau

    def forced_move(self, position: Position) -> Move | None:
        if self.rules == ZACHTRONICS:
            due = _due(position[FOUNDATION])
            for place in self.places:
                pile = position.piles[place]
                if pile and pile[-1] in due and not _is_blocked(pile[-1], position):
                    return Move(pile[-1], place, FOUNDATION)
        return None

    def _objection(self, position: Position, move: Move) -> Refusal | None:
        if move.target == CENTER and self.rules == TABLETOP and position[CENTER]:
            return Refusal(OCCUPIED, move, cards=position[CENTER][-1:])
        if refusal := super()._objection(position, move):
            return refusal
        if move.target == FOUNDATION:
            return Refusal(CELL_IN_USE, move) if _is_blocked(move.card, position) else None
        if forced := self.forced_move(position):
            reason = "{cards} must be banked first: banking is compulsory"
            return Refusal(reason, move, cards=(forced.card,))
        return None


def across(game: Game) -> tuple[Place, ...]:
    """The columns from left to right, with the center in the middle."""
    half = len(game.tableau) // 2
    return (*game.tableau[:half], CENTER, *game.tableau[half:])


ACROSS = across(FortunesFoundation())
"""The places across the whole table."""


def major_tops(position: Position) -> tuple[Card | None, Card | None]:
    """The top cards of the pile that builds up from 0, and of the one that builds down from 21.

    Once all majors are banked, the last is the fortune, and lies on neither pile.
    """
    banked = [card for card in position[FOUNDATION] if card.is_major]
    gap = [card for card in MAJORS if card not in banked] or banked[-1:]
    low = gap[0].shifted(-1)
    high = gap[-1].shifted(1)
    return (low if low in banked else None), (high if high in banked else None)


def _majors_under(tops: Sequence[Card], on_table: set[Card]) -> list[Card]:
    """The banked majors. A top card does not say which end it is on, so the table decides.

    With the tops 3 and 19, the gap between the ends could lie below 3, between the two, or above
    19. The gap that fits best is the one that the majors on the table fill.
    """
    ranks = sorted(top.rank for top in tops if top.is_major)
    absent = set(MAJORS) - on_table
    if len(absent) == len(MAJORS) and len(ranks) == 1:
        fortune = ranks[0]
        return [*MAJORS[:fortune], *reversed(MAJORS[fortune:])]
    gaps = list(pairwise([-1, *ranks, len(MAJORS)]))
    readings = [[*MAJORS[: low + 1], *reversed(MAJORS[high:])] for low, high in reversed(gaps)]
    best = min(readings, key=lambda reading: len(absent.symmetric_difference(reading)))
    return list(dict.fromkeys(best))


@functools.cache
def _followers(card: Card) -> Pile:
    """The cards that may follow this one on a foundation."""
    return (card.shifted(1), card.shifted(-1)) if card.is_major else (card.shifted(1),)


@functools.lru_cache(maxsize=1024)
def _due(banked: Pile) -> frozenset[Card]:
    """The cards that a foundation has reached. It builds on the answer for one card fewer."""
    if not banked:
        return frozenset(_FIRST_MAJORS)
    return _due(banked[:-1]).union(_followers(banked[-1]))


def _is_blocked(card: Card, position: Position) -> bool:
    return not card.is_major and position.top(CELL) not in (None, card)
