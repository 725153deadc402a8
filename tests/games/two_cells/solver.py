"""As much of a solver as `check` asks for: a depth-first search on the referee, with no budget."""

from fortunebook.games.solving import Outcome, Verdict
from fortunebook.table import FOUNDATION


class NaiveSolver:
    waiting_budget = 1_000

    def __init__(self, game):
        self.game = game

    def solve(self, start, budget=None, quick=False):
        game = self.game
        waiting, seen = [(start, ())], {game.shape(start)}
        while waiting:
            position, line = waiting.pop()
            if game.is_won(position):
                return Outcome(Verdict.WINNABLE, line)
            banking_last = sorted(game.legal_moves(position), key=_is_banking)
            for move in banking_last:
                after = position.after(move)
                if game.shape(after) not in seen:
                    seen.add(game.shape(after))
                    waiting.append((after, (*line, move)))
        return Outcome(Verdict.UNWINNABLE)

    solve_as_in_a_book = solve

    def verdict(self, position, budget=None):
        return self.solve(position).verdict

    def verdict_and_states(self, position, budget):
        return self.verdict(position), 0


def _is_banking(move):
    return move.target == FOUNDATION


solver_for = NaiveSolver
