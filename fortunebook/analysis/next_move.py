"""The next move from any position. Following these hints always ends in a win.

A solver's first move cannot promise that: asked again, it may take the move back.

progress   a move that cannot be undone and leaves the game winnable; a game has only so many

So the solver's move is the hint only if, asked again and again, it soon makes progress. Otherwise
the hint is a step on a shortest way to progress.
"""

from collections.abc import Iterator

from fortunebook.dealer import shuffled
from fortunebook.games import get_solver
from fortunebook.games.referee import Game
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.table import Move, Moves, Position

_SOON = 16  # moves
_MOST_POSITIONS = 20_000
_PROOF_BUDGET = 300_000
GUESSES = 20  # at a hidden stock


def next_move(game: Game, position: Position, budget: int, quick: bool = False) -> Outcome:
    """The verdict, with the moves that the rules force, if any, and the player's next one."""
    verdict, solution = get_solver(game).solve(position, budget, quick)
    position, forced = game.after_forced_moves(position)
    if verdict != Verdict.WINNABLE or game.is_won(position):
        return Outcome(verdict, solution)
    if solution[: len(forced)] != forced:  # the solver has its own order of compulsory banking
        solution = forced + get_solver(game).solve(position, budget, quick).solution
    move = solution[len(forced)]
    if not _makes_progress(game, position, move, budget, quick):
        move = _toward_progress(game, position, move, min(budget, _PROOF_BUDGET))
    return Outcome(verdict, (*forced, move))


def _makes_progress(game: Game, position: Position, move: Move, budget: int, quick: bool) -> bool:
    seen = {position}
    while game.can_be_undone(position, move):
        position = position.after(move)
        if position in seen or len(seen) > _SOON:
            return False
        seen.add(position)
        if not (solution := get_solver(game).solve(position, budget, quick).solution):
            return False
        move = solution[0]
    return True


def _toward_progress(game: Game, start: Position, favorite: Move, budget: int) -> Move:
    """Breadth first: the fewest steps, then the fewest moves, then `favorite` first."""
    solver, seen = get_solver(game), {game.shape(start)}
    layer: list[tuple[Moves, Position]] = [((), start)]
    while layer and len(seen) < _MOST_POSITIONS:
        ways = [
            (way + step, after, done)
            for way, position in layer
            for step, after, done in _steps(game, position)
        ]
        layer = []
        for way, position, is_progress in sorted(
            ways, key=lambda w: (len(w[0]), w[0][0] != favorite)
        ):
            if (shape := game.shape(position)) not in seen:
                seen.add(shape)
                if not is_progress:
                    layer.append((way, position))
                elif solver.verdict(position, budget) == Verdict.WINNABLE:
                    return way[0]
    return favorite


def _steps(game: Game, start: Position) -> Iterator[tuple[Moves, Position, bool]]:
    """Each move, and each run moved card by card; and whether it cannot be undone."""
    spare = [place for place in game.tableau if not start[place]][1:]
    for first in (move for move in game.legal_moves(start) if move.target not in spare):
        step: Moves = ()
        position, move = start, first
        while True:
            is_progress = not game.can_be_undone(position, move)
            step, position = (*step, move), position.after(move)
            card = None if is_progress else position.top(move.source)
            goes_on = card and not game.refusal(position, move := move._replace(card=card))
            if len(step) == 1 or not goes_on:
                yield step, position, is_progress
            if not goes_on:
                break


def _reshuffled(game: Game, position: Position, number: int) -> Position:
    """With its hidden cards in an order that owes nothing to the real one."""
    hidden = {place: tuple(shuffled(sorted(position[place]), number)) for place in game.face_down}
    return Position({**position.piles, **hidden})


def advice(game: Game, position: Position, budget: int) -> Move | None:
    """A move that looks best to a player who cannot see the stock. It proves nothing."""
    if forced := game.forced_move(position):
        return forced
    solver = get_solver(game)
    if move := solver.advise(_reshuffled(game, position, 0)):
        return move
    guesses = (_reshuffled(game, position, number) for number in range(GUESSES // 2))
    votes = [
        m
        for each in guesses
        for m in next_move(game, each, min(budget, _PROOF_BUDGET), True).solution
    ]
    routes = [move[1:] for move in votes]
    best = max(routes, key=routes.count, default=None)
    return next((move for move in game.legal_moves(position) if move[1:] == best), None)


def winnable_guesses(game: Game, position: Position, budget: int) -> int:
    """Of so many GUESSES at the stock, those with which the game could be won."""
    solver, budget = get_solver(game), min(budget, _PROOF_BUDGET)
    verdicts = (solver.verdict(_reshuffled(game, position, n), budget) for n in range(GUESSES))
    return sum(verdict == Verdict.WINNABLE for verdict in verdicts)
