"""Why a try fails: a few moves, and a reason that holds however the game goes on after them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from fortunebook.cards import Card
from fortunebook.games.referee import Game
from fortunebook.games.studies.search import Solved, continuations
from fortunebook.table import CELL, CENTER, FOUNDATION, STOCK, WASTE, Move, Moves, Place, Position
from fortunebook.teaching.facts import Fact

FEW_MOVES = 3  # after the try. Cards that are banked or turned in a row count as one move


@dataclass(frozen=True)
class NoHome(Fact):
    """An uncovered card or run never moves, and it buries one that a foundation has reached."""

    topic = "no home"
    card: Card
    buried: Card


@dataclass(frozen=True)
class CellStuck(Fact):
    """A card never leaves the cell, and so blocks an exposed card that a foundation has reached."""

    topic = "cell stuck"
    card: Card
    blocked: Card


@dataclass(frozen=True)
class DeadEnd(Fact):
    """No card can be banked any more."""

    topic = "dead end"
    blocked: Card | None = None  # by the cell, as things stand


Failure = NoHome | CellStuck | DeadEnd


class Refutation(NamedTuple):
    moves: Moves  # the try first, and every movement of a card after it
    failure: Failure


class _Stop(NamedTuple):
    """A beginning of an attempt that leaves nothing to bank or fill."""

    moves: Moves
    position: Position  # after them


def refute(study: Solved, move: Move) -> Refutation:
    """A few moves of the attempt that gets furthest, or more if no reason holds so soon."""
    game, start = study.game, study.start
    position, fills = game.after_forced_moves(start.after(move))
    attempt = (move, *fills, *continuations(game, position).furthest)
    if len(attempt) > 1 and attempt[1] == Move(move.card, CENTER, CELL):
        attempt = (move._replace(target=CELL), *attempt[2:])  # it may as well go there at once
    stops = list(_stops(game, start, attempt))
    early = [stop for stop in stops if length(stop.moves) <= FEW_MOVES]
    for moves, position in [*reversed(early), *stops[len(early) :]]:
        if failure := _failure(study, position, moves):
            return Refutation(moves, failure)
    return Refutation(attempt, DeadEnd(_blocked(game, stops[-1].position)))


def length(moves: Moves) -> int:
    """How many moves follow the try, as FEW_MOVES counts them."""
    repeats = sum(
        move.target == before.target and move.target in (FOUNDATION, WASTE)
        for before, move in pairwise(moves[1:])
    )
    return len(moves) - 1 - repeats


def _stops(game: Game, start: Position, attempt: Moves) -> Iterator[_Stop]:
    position = start
    for count, move in enumerate(attempt, 1):
        position = position.after(move)
        can_bank = any(each.target == FOUNDATION for each in game.legal_moves(position))
        if not can_bank and not game.forced_move(position):
            yield _Stop(attempt[:count], position)


def _failure(study: Solved, position: Position, moves: Moves) -> Failure | None:
    """The cell comes first, and then a card for which the line does find a home.

    Among equals, it is the one on the waste, or in the place where these moves dug last.
    """
    game = study.game
    moved = continuations(game, position).moved
    due = _due(game, position)
    blocked = _blocked(game, position)
    if blocked and position[CELL][0] not in moved:
        return CellStuck(position[CELL][0], blocked)
    dug = [move.source for move in reversed(moves)]
    if WASTE in game.places:
        dug.insert(0, WASTE)
    places = [place for place in dict.fromkeys([*dug, *game.places]) if place != STOCK]
    homeless = filter(None, (_no_home(game, position, place, moved, due) for place in places))
    housed = {move.card for move in study.line if move.target not in (FOUNDATION, WASTE)}
    return min(homeless, key=lambda failure: failure.card not in housed, default=None)


def _blocked(game: Game, position: Position) -> Card | None:
    """An uncovered card that could be banked, if the cell were empty."""
    if CELL in game.places and position[CELL]:
        due = _due(game, position)
        for card in map(position.top, game.places):
            if card in due and not card.is_major:
                return card
    return None


def _no_home(
    game: Game, position: Position, place: Place, moved: frozenset[Card], due: set[Card]
) -> NoHome | None:
    movable = game.movable(position, place)
    if not movable or movable[0] in moved or movable[0] in due:
        return None
    for card in reversed(position[place][: -len(movable)]):
        if card in due:
            return NoHome(movable[0], buried=card)
    return None


def _due(game: Game, position: Position) -> set[Card]:
    return {
        card for place in game.places for card in position[place] if game.is_due(position, card)
    }
