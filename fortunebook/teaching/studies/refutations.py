"""Why a try fails: a few moves, and an obstacle that holds however the game goes on after them."""

import functools
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from fortunebook.games.referee import Game
from fortunebook.games.studies.definition import NotAStudy
from fortunebook.games.studies.search import Solved
from fortunebook.table import CELL, CENTER, FOUNDATION, STOCK, WASTE, Move, Moves, Position
from fortunebook.teaching import obstacles
from fortunebook.teaching.continuations import Continuations, continuations
from fortunebook.teaching.obstacles import DeadEnd, NoHome, Obstacle, Stuck

FEW_MOVES = 3  # after the try. Cards that are banked or turned in a row count as one move
_MOST_POSITIONS = 300_000  # after a try. A composed study has some hundreds at most
_NEAREST_DUE_CARD = 3  # its depth counts so many times more, as to a player


class Refutation(NamedTuple):
    moves: Moves  # the try first, and every movement of a card after it
    obstacle: Obstacle


class _Stop(NamedTuple):
    """A beginning of an attempt that leaves nothing to bank or fill."""

    moves: Moves
    position: Position  # after them


def refute(study: Solved, move: Move) -> Refutation:
    """A few moves of the attempt that gets furthest, or more if no reason holds so soon."""
    game, start = study.game, study.start
    attempt = (move, *furthest(game, start.after(move)))
    if len(attempt) > 1 and attempt[1] == Move(move.card, CENTER, CELL):
        attempt = (move._replace(target=CELL), *attempt[2:])  # it may as well go there at once
    stops = list(_stops(game, start, attempt))
    early = [stop for stop in stops if length(stop.moves) <= FEW_MOVES]
    for moves, position in [*reversed(early), *stops[len(early) :]]:
        if obstacle := _obstacle(study, position, moves):
            return Refutation(moves, obstacle)
    return Refutation(attempt, DeadEnd(obstacles.blocked_card(game, stops[-1].position)))


def furthest(game: Game, lost: Position) -> Moves:
    """The fewest moves that bank the most, and then dig the deepest."""
    lines = _future(game, lost).lines
    ends = [position for position in lines if not game.forced_move(position)]
    fewest = min(map(game.cards_left, ends))
    ends = [position for position in ends if game.cards_left(position) == fewest]
    return lines[min(ends, key=functools.partial(_cover, game))]


def cards_in_play_after(study: Solved, move: Move) -> int:
    """How many other cards can still move, or be banked, after a try."""
    return len(_future(study.game, study.start.after(move)).moved - {move.card})


def _cover(game: Game, position: Position) -> int:
    """How deep the due cards lie."""
    depths = [
        depth
        for place in game.places
        if place != STOCK
        for depth, card in enumerate(reversed(position[place]))
        if card in game.due(position)
    ]
    return sum(depths) + _NEAREST_DUE_CARD * min(depths, default=0)


@functools.lru_cache(maxsize=4)
def _future(game: Game, lost: Position) -> Continuations:
    def builds_first(position: Position) -> list[Move]:
        """Of two lines that are as long, the one with a build looks the more natural."""
        return sorted(game.legal_moves(position), key=lambda move: not position[move.target])

    future = continuations(game, lost, _MOST_POSITIONS, builds_first)
    if future is None:
        raise NotAStudy("has a try with too many continuations to explain")
    return future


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


def _obstacle(study: Solved, position: Position, moves: Moves) -> Obstacle | None:
    """The cell comes first, and then a card for which the line does find a home.

    Among equals, it is the one on the waste, or in the place where these moves dug last.
    """
    game = study.game
    future = _future(game, position)
    blocked = obstacles.blocked_card(game, position)
    if blocked and obstacles.is_stuck(game, position[CELL][0], CELL, future):
        return Stuck(position[CELL][0], CELL, blocked)
    dug = [move.source for move in reversed(moves)]
    if WASTE in game.places:
        dug.insert(0, WASTE)
    homeless = [
        no_home
        for place in dict.fromkeys([*dug, *game.places])
        if place != STOCK
        for no_home in obstacles.no_homes(game, position, place, future)
        if _is_plain_to_see(game, position, no_home, future)
    ]
    housed = {move.card for move in study.line if move.target not in (FOUNDATION, WASTE)}
    return min(homeless, key=lambda no_home: no_home.card not in housed, default=None)


def _is_plain_to_see(
    game: Game, position: Position, no_home: NoHome, future: Continuations
) -> bool:
    """A study is solved by eye, so its card must be uncovered, and never move at all."""
    is_uncovered = no_home.card == game.movable(position, no_home.place)[0]
    is_fixed = no_home.card not in future.moved
    return is_uncovered and is_fixed and no_home.card not in game.due(position)
