"""A move as a player wrote it: what the reader of moves makes, and the judge follows."""

from itertools import pairwise
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.table import CELL, CENTER, Pile, Place

ALL = "all"  # as a source: bank all that can be, and the card named, if any, last of its suit
SPACE = "space"  # as a target: any empty pile
NAMED_SPACES = (CENTER,)  # what that may mean besides the numbered places


class Where(NamedTuple):
    """Where a move stands in a file: on a line or, in JSON, at a place in the list."""

    number: int
    is_line: bool = True
    word: str = ""  # which of the line's many moves it is

    def __str__(self) -> str:
        if self.word:
            return f"line {self.number}, {self.word}"
        return f"line {self.number}" if self.is_line else f"move {self.number}"


class Stated(NamedTuple):
    """A move as a player wrote it. What it leaves out follows from the position."""

    card: Card | None
    source: Place | None
    target: Place | Card
    where: Where | None = None  # if it was read from a text
    rank: int | None = None  # with ALL: only cards of this rank, as in "bank the aces"
    as_far_as: Pile | None = None  # with ALL: only so far, as in "bank to 7S [5]"
    turns_until: bool = False  # as many turns as it takes to turn its card
    is_fill: bool = False  # it is called one, so it goes to an empty pile
    is_saved: bool = False  # by `play`, which leaves out no banking
    is_suggested: bool = False  # it is a hint of ours, and no sign that the player writes banking
    follows: Card | None = None  # in a run that is spelled out, the card before it
    backwards: "Stated | None" = None  # what it says if that run is named from its other end
    top: Card | None = None  # of a run that is named by its two ends
    is_standard: bool = False  # it is in the notation of standard.py, which may give the next two
    cell: int | None = None  # the index of the cell that it starts or ends in
    size: int | None = None  # how many cards it takes

    @property
    def banks_the_rest(self) -> bool:
        return self.source == ALL and self.rank is None and self.as_far_as is None


def as_a_run(game: Game, cards: list[Card], route: Stated) -> list[Stated]:
    """A move for each of several cards that share one source and one target.

    Players name a run from either end. Where the cards do not tell which moves first, the
    position has to, and so each move has its `backwards`.
    """
    forwards = _card_by_card(game, cards, route)
    if not _can_be_built(game, cards[::-1], route.target):
        return forwards
    backwards = _card_by_card(game, cards[::-1], route)
    if route.target != CELL and not _can_be_built(game, cards, route.target):
        return backwards
    return [move._replace(backwards=other) for move, other in zip(forwards, backwards, strict=True)]


def _can_be_built(game: Game, cards: list[Card], target: Place | Card) -> bool:
    in_order = [target, *cards] if isinstance(target, Card) else cards
    return all(game.goes_on(card, host) for host, card in pairwise(in_order))


def _card_by_card(game: Game, cards: list[Card], route: Stated) -> list[Stated]:
    """Only the first card goes on a host or into a space. But "7C 2H to space" takes two."""
    moves = [route._replace(card=cards[0])]
    for before, card in pairwise(cards):
        if route.target == SPACE and not game.goes_on(card, before):
            moves.append(route._replace(card=card))
        elif route.target == SPACE or isinstance(route.target, Card):
            moves.append(route._replace(card=card, target=before, follows=before))
        else:
            moves.append(route._replace(card=card, follows=before))
    return moves
