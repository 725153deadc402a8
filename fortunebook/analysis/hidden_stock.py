"""Help for a player who cannot see the stock. It rests on guesses, and so proves nothing."""

from collections import Counter

from fortunebook.analysis.next_move import TRIAL_BUDGET, first_choice
from fortunebook.dealer import shuffled
from fortunebook.games import get_solver
from fortunebook.games.referee import Game
from fortunebook.games.solving import Verdict
from fortunebook.table import Move, Place, Position

GUESSES = 20  # at the order of the stock, to say how likely a win is
_VOTING_GUESSES = 10  # to choose a move
_BUDGETS_FOR_ALL_GUESSES = 3


def advised_move(game: Game, position: Position, budget: int) -> Move | None:
    """The move that looks best: that of the game's simulated player, if it has one.

    None if no move is left, or if no win was found with any guess at the stock.
    """
    if forced := game.forced_move(position):
        return forced
    if move := get_solver(game).advise(_with_guessed_stock(game, position, seed=0)):
        return move
    return _most_often_first(game, position, _budget_for_each(_VOTING_GUESSES, budget))


def verdicts_on_guesses(game: Game, position: Position, budget: int) -> Counter[Verdict]:
    """How the game would stand with each of so many GUESSES at the stock."""
    solver = get_solver(game)
    budget = _budget_for_each(GUESSES, budget)
    guesses = (_with_guessed_stock(game, position, seed) for seed in range(GUESSES))
    return Counter(solver.verdict(guess, budget) for guess in guesses)


def _budget_for_each(guesses: int, budget: int) -> int:
    share = _BUDGETS_FOR_ALL_GUESSES * budget // guesses
    return min(max(share, 1), TRIAL_BUDGET)


def _most_often_first(game: Game, position: Position, budget: int) -> Move | None:
    """The move that begins a win with the most guesses at the stock.

    Votes go to places, not to cards, because a turn has another card in each guess.
    """
    votes: Counter[tuple[Place, Place]] = Counter()
    for seed in range(_VOTING_GUESSES):
        guess = _with_guessed_stock(game, position, seed)
        for move in first_choice(game, guess, budget, quick=True):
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
