"""Help for a player who cannot see the stock. It rests on guesses, and so proves nothing."""

from collections import Counter

from fortunebook.analysis.next_move import TRIAL_BUDGET, proven_hint
from fortunebook.dealer import shuffled
from fortunebook.games import get_solver
from fortunebook.games.referee import Game
from fortunebook.games.solving import Verdict
from fortunebook.table import Move, Place, Position

GUESSES = 20  # at the order of the stock, to say how likely a win is
_VOTING_GUESSES = 10  # to choose a move


def advised_move(game: Game, position: Position, budget: int) -> Move | None:
    """The move that looks best: that of the game's simulated player, if it has one."""
    if forced := game.forced_move(position):
        return forced
    if move := get_solver(game).advise(_with_guessed_stock(game, position, seed=0)):
        return move
    return _most_often_hinted(game, position, min(budget, TRIAL_BUDGET))


def count_winnable_guesses(game: Game, position: Position, budget: int) -> int:
    """Of so many GUESSES at the stock, those with which the game could be won."""
    solver = get_solver(game)
    budget = min(budget, TRIAL_BUDGET)
    guesses = (_with_guessed_stock(game, position, seed) for seed in range(GUESSES))
    return sum(solver.verdict(guess, budget) == Verdict.WINNABLE for guess in guesses)


def _most_often_hinted(game: Game, position: Position, budget: int) -> Move | None:
    """Votes go to places, not to cards, because a turn has another card in each guess."""
    votes: Counter[tuple[Place, Place]] = Counter()
    for seed in range(_VOTING_GUESSES):
        guess = _with_guessed_stock(game, position, seed)
        for move in proven_hint(game, guess, budget, quick=True).solution:
            votes[move.source, move.target] += 1
    winner = max(votes, key=lambda places: votes[places], default=None)
    for move in game.legal_moves(position):
        if (move.source, move.target) == winner:
            return move
    return None


def _with_guessed_stock(game: Game, position: Position, seed: int) -> Position:
    """The position with its hidden cards in an order that owes nothing to the real one."""
    hidden = {place: tuple(shuffled(sorted(position[place]), seed)) for place in game.face_down}
    return Position({**position.piles, **hidden})
