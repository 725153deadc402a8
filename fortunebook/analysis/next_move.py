"""The next move from any position. Following these hints always ends in a win.

A solver's first move cannot promise that: asked again, it may take the move back.

progress   a move that cannot be undone and leaves the game winnable; a game has only so many

So the solver's move is the hint only if, asked again and again, it soon makes progress. Otherwise
the hint is a step on a shortest way to progress.
"""

from collections.abc import Iterator
from typing import NamedTuple

from fortunebook.games import get_solver
from fortunebook.games.referee import Game
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.table import Move, Moves, Position

TRIAL_BUDGET = 300_000  # the most states for each of the many searches behind one answer
_MOST_MOVES_TO_PROGRESS = 16  # that the solver may take, for its own move to be the hint
_MOST_POSITIONS = 20_000  # to visit in looking for a shortest way to progress


class _Path(NamedTuple):
    """Moves, and the position that they lead to."""

    moves: Moves
    end: Position
    is_irreversible: bool = False  # its last move cannot be undone


def proven_hint(game: Game, position: Position, budget: int, quick: bool = False) -> Outcome:
    """The verdict, with the moves that the rules force, if any, and the player's next one."""
    solver = get_solver(game)
    verdict, solution = solver.solve(position, budget, quick)
    position, forced = game.after_forced_moves(position)
    if verdict != Verdict.WINNABLE or game.is_won(position):
        return Outcome(verdict, solution)
    if solution[: len(forced)] == forced:
        move = solution[len(forced)]
    else:  # the solver has its own order of compulsory banking
        move = solver.solve(position, budget, quick).solution[0]
    if not _soon_makes_progress(game, position, move, budget, quick):
        move = _first_move_to_progress(game, position, move, min(budget, TRIAL_BUDGET))
    return Outcome(verdict, (*forced, move))


class Prompter:
    """Hints for one game in progress.

    It keeps to the last win that it found. So its hints too end in a win, and take one search.
    """

    def __init__(self, game: Game, budget: int) -> None:
        self._game = game
        self._budget = budget
        self._next_moves: dict[object, Move] = {}  # for each table along that win

    def verdict(self, position: Position) -> Verdict:
        if self._known_move(position):
            return Verdict.WINNABLE
        return get_solver(self._game).verdict(position, self._budget)

    def hint(self, position: Position) -> Outcome:
        """The verdict on a position that has no forced move, with the next move of a win."""
        if move := self._known_move(position):
            return Outcome(Verdict.WINNABLE, (move,))
        verdict, solution = get_solver(self._game).solve(position, self._budget)
        if solution:
            along_the_win = position.through(solution)
            self._next_moves = {self._game.table(before): move for before, move in along_the_win}
        return Outcome(verdict, solution[:1])

    def _known_move(self, position: Position) -> Move | None:
        if self._game.spoils_goal(position):
            return None
        return self._next_moves.get(self._game.table(position))


def first_choice(game: Game, position: Position, budget: int, quick: bool = False) -> Moves:
    """Any forced moves, and then the first move of a win. Empty if no win is found.

    It takes one search, and `proven_hint` many. It keeps the game, but may make no progress.
    """
    position, forced = game.after_forced_moves(position)
    verdict, solution = get_solver(game).solve(position, budget, quick)
    if verdict != Verdict.WINNABLE:
        return ()
    return forced + solution[:1]


def _soon_makes_progress(
    game: Game, position: Position, move: Move, budget: int, quick: bool
) -> bool:
    """Whether this move, and then the solver's first move each time, soon come to progress."""
    seen = {position}
    while game.can_be_undone(position, move):
        position = position.after(move)
        if position in seen or len(seen) > _MOST_MOVES_TO_PROGRESS:
            return False
        seen.add(position)
        solution = get_solver(game).solve(position, budget, quick).solution
        if not solution:
            return False
        move = solution[0]
    return True


def _first_move_to_progress(game: Game, start: Position, favorite: Move, budget: int) -> Move:
    """Breadth first: the fewest steps, then the fewest moves, then `favorite` first."""

    def preference(path: _Path) -> tuple[int, bool]:
        return len(path.moves), path.moves[0] != favorite

    solver = get_solver(game)
    seen = {game.shape(start)}
    layer = [_Path(moves=(), end=start)]
    while layer and len(seen) < _MOST_POSITIONS:
        longer_paths = [longer for path in layer for longer in _steps(game, path)]
        layer = []
        for path in sorted(longer_paths, key=preference):
            shape = game.shape(path.end)
            if shape in seen:
                continue
            seen.add(shape)
            if not path.is_irreversible:
                layer.append(path)
            elif solver.verdict(path.end, budget) == Verdict.WINNABLE:
                return path.moves[0]
    return favorite


def _steps(game: Game, path: _Path) -> Iterator[_Path]:
    """The path with each move alone, and with each run moved card by card.

    Of the empty piles, only the first is used.
    """
    empty_piles = [place for place in game.tableau if not path.end[place]]
    for move in game.legal_moves(path.end):
        if move.target in empty_piles[1:]:
            continue
        run = single = _extended(game, path, move)
        yield single
        while not run.is_irreversible and (card := run.end.top(move.source)):
            following = move._replace(card=card)
            if game.refusal(run.end, following):
                break
            run = _extended(game, run, following)
        if run is not single:
            yield run


def _extended(game: Game, path: _Path, move: Move) -> _Path:
    is_irreversible = not game.can_be_undone(path.end, move)
    return _Path((*path.moves, move), path.end.after(move), is_irreversible)
