"""What is proven of a lost position, beyond its being lost: it holds however the game goes on."""

import functools
from dataclasses import replace

from fortunebook.cards import MAJORS
from fortunebook.games import get_solver
from fortunebook.games.referee import Game
from fortunebook.games.solving import Verdict
from fortunebook.table import FOUNDATION, Move, Position
from fortunebook.teaching import spaces
from fortunebook.teaching.continuations import Continuations, continuations
from fortunebook.teaching.crux.facts import NoHost, NoSpace, Proof, Stuck, WrongFortune

_MOST_POSITIONS = 2_000  # a loss with more ways to go on is not one that a reader could see


def proofs(game: Game, lost: Position) -> set[Proof]:
    """What is proven of a lost position. Nothing is with a hidden stock, or with two decks."""
    if game.face_down or game.decks > 1:
        return set()
    if game.fortune is not None:
        solver = get_solver(replace(game, fortune=None))
        if solver.verdict(lost, solver.proof_budget) == Verdict.WINNABLE:
            return {WrongFortune(MAJORS[game.fortune])}
    if not spaces.is_a_game_of_spaces(game) and _has_too_many_positions(game, lost):
        return set()
    future = continuations(game, lost, _MOST_POSITIONS, functools.partial(_moves_that_matter, game))
    return proofs_from(game, lost, future) if future else set()


def _has_too_many_positions(game: Game, lost: Position) -> bool:
    """Ask the solver, which meets about as many as the walk, and is hundreds of times as fast."""
    return get_solver(game).verdict(lost, _MOST_POSITIONS) == Verdict.UNKNOWN


def proofs_from(game: Game, lost: Position, future: Continuations) -> set[Proof]:
    found: set[Proof] = set() if future.has_space else {NoSpace()}
    for place in game.places:
        for card in lost[place]:
            if card not in future.placed:
                found.add(NoHost(card))
            if card not in future.moved and not game.runs:  # a run would take it along
                found.add(Stuck(card, place))
    return found


def _moves_that_matter(game: Game, position: Position) -> list[Move]:
    """With these alone, every card gets as far as it could with all legal moves."""
    if spaces.is_a_game_of_spaces(game):
        sure = spaces.banking_or_build(game, position)
        return [sure] if sure else spaces.moves_to_a_space(game, position)
    moves = game.legal_moves(position)
    for move in moves:
        if move.target == FOUNDATION and game.is_spent(position.after(move), move.card):
            return [move]
    return moves
