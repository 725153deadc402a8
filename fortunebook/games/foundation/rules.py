"""The rules of Fortune's Foundation, in both rule sets."""

import functools
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from fortunebook.cards import LAST_MAJOR, MAJORS, Card, aces, minors
from fortunebook.errors import InputError
from fortunebook.games.referee import TABLETOP, Game, never_built
from fortunebook.lexicon.names import family
from fortunebook.table import CELL, CENTER, FOUNDATION, Move, Pile, Place, Position

ZACHTRONICS = "zachtronics"
COLUMNS = 10
ROWS = 7


class FortunesFoundation(Game):
    name = "foundation"
    title = "Fortune's Foundation"
    folder = __package__
    first_format = 1
    rule_sets = {TABLETOP: "T", ZACHTRONICS: "Z"}
    suits = {"C": "cups", "S": "swords", "W": "wands", "P": "pentacles"}
    suit_names = (
        family(**suits),
        family(C="hearts", S="spades", W="clubs", P="diamonds"),
        family(C="red", S="blue", W="green", P="yellow"),
        family(**suits | {"P": "disks"}),
    )
    deck = minors("CSWP") + MAJORS
    hosts = (1, -1)
    starters = aces("CSWP")
    tableau = tuple(str(column) for column in range(1, COLUMNS + 1))
    tableau_word = "column"
    places = (*tableau, CENTER, CELL)

    def lay_out(self, cards: Sequence[Card]) -> Position:
        return self.position(
            {place: cards[at * ROWS : (at + 1) * ROWS] for at, place in enumerate(self.tableau)}
        )

    def groups(self, deal: Position) -> list[Pile]:
        return [deal[place] for place in self.tableau]

    def named_piles(self, position: Position) -> dict[str, Any]:
        parked = {place: position[place] for place in (CENTER, CELL) if position[place]}
        return {"columns": self.groups(position), **parked}

    def foundation_tops(self, position: Position) -> Pile:
        """The four minors, then the low and the high end of the majors; or the fortune."""
        waiting = [card.rank for card in MAJORS if card not in position[FOUNDATION]]
        ends = [waiting[0] - 1, waiting[-1] + 1] if waiting else [self.fortune_won(position)]
        majors = tuple(card for card in MAJORS if card.rank in ends)
        return super().foundation_tops(position) + majors

    def banked_under(self, tops: Sequence[Card], on_table: set[Card]) -> list[Card]:
        """A major's end is not stated, so it is the one that fits the table best."""
        ends = sorted(top.rank for top in tops if top.is_major)
        readings = [
            MAJORS[: low + 1] + MAJORS[high:][::-1]
            for low, high in reversed(list(pairwise([-1, *ends, len(MAJORS)])))
        ]
        absent = set(MAJORS) - on_table
        if len(absent) == len(MAJORS) and len(ends) == 1:  # that one is the fortune
            readings = [MAJORS[: ends[0]] + MAJORS[ends[0] :][::-1]]
        majors = min(readings, key=lambda reading: len(absent.symmetric_difference(reading)))
        return super().banked_under(tops, on_table) + list(dict.fromkeys(majors))

    def oddities(self, position: Position, in_play: bool) -> Iterator[tuple[Place, str]]:
        if len(position[CELL]) > 1:
            yield CELL, f"holds one card, not {len(position[CELL])}"
        for place in (CENTER,) if in_play else (*self.tableau, CENTER):
            played = position[place][0 if place == CENTER else ROWS - 1 :]
            yield from ((place, oddity) for oddity in never_built(played, self.hosts))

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

    def par(self, solution: Iterable[Move]) -> int:
        return sum(move.target != FOUNDATION for move in solution)

    def forced_move(self, position: Position) -> Move | None:
        if self.rules == ZACHTRONICS:
            due = _due(position[FOUNDATION])
            for place in self.places:
                pile = position.piles[place]
                if pile and pile[-1] in due and not _is_blocked(pile[-1], position):
                    return Move(pile[-1], place, FOUNDATION)
        return None

    def _objection(self, position: Position, move: Move) -> str | None:
        card, _, target = move
        if target == FOUNDATION:
            return _objection_to_banking(card, position)
        if host := position.top(target):
            if target == CELL or (target == CENTER and self.rules == TABLETOP):
                return f"the {target} holds one card, and {host.tag} is in it"
            if host.suit != card.suit:
                return f"{card.tag} cannot go on {host.tag}: the suits differ"
            if abs(host.rank - card.rank) != 1:
                return f"{card.tag} cannot go on {host.tag}: they are not one rank apart"
        if forced := self.forced_move(position):
            return f"{forced.card.tag} must be banked first: banking is compulsory"
        return None


ACROSS = (
    *FortunesFoundation.tableau[: COLUMNS // 2],
    CENTER,
    *FortunesFoundation.tableau[COLUMNS // 2 :],
)
"""The places from left to right."""


@functools.lru_cache(maxsize=64)
def _due(banked: Pile) -> frozenset[Card]:
    """The cards that a foundation has reached."""
    upward = {card.shifted(1) for card in banked}
    downward = {card.shifted(-1) for card in banked if card.is_major}
    return frozenset({MAJORS[0], MAJORS[LAST_MAJOR], *upward, *downward})


def _is_blocked(card: Card, position: Position) -> bool:
    return not card.is_major and position.top(CELL) not in (None, card)


def _objection_to_banking(card: Card, position: Position) -> str | None:
    if card not in _due(position[FOUNDATION]):
        needed = card.shifted(-1).tag + (f" or {card.shifted(1).tag}" if card.is_major else "")
        return f"{card.tag} cannot be banked before {needed}"
    if _is_blocked(card, position):
        return f"{card.tag} cannot be banked while the cell is in use"
    return None
