"""Why a try fails: how it may go on, and a barrier that no play after it gets round."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.games.studies.definition import NotAStudy, cell_blocks_banking
from fortunebook.games.studies.search import Solved
from fortunebook.table import CELL, FOUNDATION, STOCK, WASTE, Move, Moves, Position
from fortunebook.teaching.continuations import Continuations, continuations
from fortunebook.teaching.facts import Fact

_MOST_POSITIONS = 300_000  # after a try. A composed study has some hundreds at most
_FEW_MOVES = 6  # after a try, as `_length` counts them


class Immovable(Fact):
    """No play moves a card, so one under it is never banked."""

    topic = "immovable"
    card: Card
    wanted: Card


class Blocked(Fact):
    """A card can be uncovered, but the cell is in use whenever it could otherwise be banked."""

    topic = "blocked"
    wanted: Card
    stuck: Card | None  # never leaves the cell


class NoFurther(Fact):
    """No one card is always the trouble, but no play banks more than the moves that are shown."""

    topic = "no further"


Barrier = Immovable | Blocked | NoFurther


class Refutation(NamedTuple):
    moves: Moves  # the try first, and every movement of a card after it
    barrier: Barrier


def refute(study: Solved) -> Iterator[Refutation]:
    """A refutation of each try. The most tempting goes on as far as a few moves can get.

    Another goes only until its barrier shows. It takes that of an earlier try, if it can.
    """
    game = study.game
    told: list[Barrier] = []
    for move in study.tries:
        lost = study.start.after(move)
        future = _future(game, lost)
        ends = [position for position in future.lines if not game.forced_move(position)]
        near = [end for end in ends if _length(future.lines[end]) <= _FEW_MOVES]
        end = min(near, key=game.cards_left)
        barriers = list(_barriers(game, lost, end, future))
        if not barriers:
            yield Refutation((move, *future.lines[min(ends, key=game.cards_left)]), NoFurther())
            continue
        barrier = next((each for each in barriers if each in told), barriers[0])
        if move != study.lure:
            end = next(each for each in near if barrier.wanted in game.due(each))
        told.append(barrier)
        yield Refutation((move, *future.lines[end]), barrier)


def _future(game: Game, lost: Position) -> Continuations:
    def natural_first(position: Position) -> list[Move]:
        """Of two lines that are as long, the one with a build looks the more natural."""
        moves = game.legal_moves(position)
        return sorted(moves, key=lambda move: (move.target == CELL, not position[move.target]))

    future = continuations(game, lost, _MOST_POSITIONS, natural_first)
    if future is None:
        raise NotAStudy("has a try with too many continuations to explain")
    return future


def _barriers(
    game: Game, lost: Position, end: Position, future: Continuations
) -> Iterator[Immovable | Blocked]:
    """The barrier before each card that is due at the end, the nearest to the top first."""
    depths = {
        card: depth
        for place in game.places
        for depth, card in enumerate(reversed(end[place]))
        if card in game.due(end) and card not in future.banked
    }
    for wanted in sorted(depths, key=depths.__getitem__):
        if cover := _immovable_cover(lost, wanted, future.moved):
            yield Immovable(cover, wanted)
        elif cell_blocks_banking(game) and _is_reached(game, wanted, future):
            parked = lost.top(CELL)
            yield Blocked(wanted, stuck=None if parked in future.moved else parked)


def _immovable_cover(lost: Position, wanted: Card, moved: Collection[Card]) -> Card | None:
    """The highest card that stays on it. A run takes along all that lie on its foot."""
    place = lost.place_of(wanted)
    if place == STOCK or wanted in moved:
        return None
    cover = None
    for card in lost[place][lost[place].index(wanted) + 1 :]:
        if card in moved:
            break
        cover = card
    return cover


def _is_reached(game: Game, wanted: Card, future: Continuations) -> bool:
    """Whether some play has the card uncovered and due."""
    return any(
        position.top(position.place_of(wanted)) == wanted and wanted in game.due(position)
        for position in future.lines
    )


def _length(moves: Moves) -> int:
    """Cards that are banked or turned in a row count as one move."""
    repeats = sum(
        move.target == before.target and move.target in (FOUNDATION, WASTE)
        for before, move in pairwise(moves)
    )
    return len(moves) - repeats
