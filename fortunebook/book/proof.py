"""Checks a book against the referee and, if asked, its warnings and pars against the solver."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from fortunebook.book import study_proof
from fortunebook.book.model import Book, Puzzle
from fortunebook.cards import tagged_cards
from fortunebook.errors import FortunebookError, InputError, listing
from fortunebook.games import get_solver, jobs_for_proofs
from fortunebook.games.ids import parse_id
from fortunebook.games.referee import Game, IllegalMove
from fortunebook.games.solving import Verdict
from fortunebook.games.studies import definition
from fortunebook.native.workers import in_order
from fortunebook.plumbing.limits import DEFAULT_BUDGET
from fortunebook.table import Move, Moves, Position
from fortunebook.teaching.facts import play_of
from fortunebook.teaching.hints import Hint


def prove(
    book: Book,
    search: bool = False,
    jobs: int | None = None,
    advance: Callable[[int], None] = lambda _: None,
) -> None:
    """Raise, listing every fault, unless each solution wins, with the ID, par and fortune stated.

    With no `search`, a "!" or a trap is a fault only where the referee alone can refute it, and a
    par may be beaten. `advance(1)` is called as each puzzle is done.
    """
    faults = []
    first_with = {puzzle.deal: puzzle.number for puzzle in reversed(book.puzzles)}
    for puzzle, found in zip(book.puzzles, _faults_of_each(book, search, jobs), strict=True):
        faults += [f"Puzzle {puzzle.number}: {fault}." for fault in found]
        advance(1)
        if first_with[puzzle.deal] != puzzle.number:
            faults.append(f"Puzzle {puzzle.number}: it repeats puzzle {first_with[puzzle.deal]}.")
    if faults:
        cure = "Restore the book's file, or make it again with the command in its colophon."
        raise FortunebookError(f"{listing('The book is faulty:', faults)}\n{cure}")


def _faults_of_each(book: Book, search: bool, jobs: int | None) -> Iterator[list[str]]:
    def faults(puzzle: Puzzle) -> list[str]:
        return list(_faults(puzzle, search))

    if not search:
        return map(faults, book.puzzles)
    games = {puzzle.game for puzzle in book.without_studies().puzzles if puzzle.has_best_par}
    return in_order(faults, book.puzzles, jobs_for_proofs(games, jobs))


def _faults(puzzle: Puzzle, search: bool) -> Iterator[str]:
    game = puzzle.game
    if puzzle.id is not None and not _names_its_deal(puzzle.id, puzzle):
        yield f"its ID {puzzle.id!r} does not name its deal and rules"
    try:
        won = game.replay(puzzle.deal, puzzle.solution)
    except IllegalMove as error:
        yield str(error)
        return
    par = game.par(puzzle.solution)
    if puzzle.study:
        par = definition.par(game, puzzle.deal, puzzle.solution)
        yield from study_proof.faults(puzzle, puzzle.study, search)
    if puzzle.par != par:
        yield f"its par is given as {puzzle.par}, but its solution makes it {par}"
    if search and puzzle.has_best_par and not puzzle.study:
        yield from _beaten_par(puzzle)
    fortune = game.fortune_won(won)
    if puzzle.fortune != fortune:
        yield f"its fortune is given as {puzzle.fortune}, but its solution makes it {fortune}"
    yield from _false_marks(puzzle, search)
    yield from _false_traps(puzzle, search)


def _beaten_par(puzzle: Puzzle) -> Iterator[str]:
    game = puzzle.game
    shortest = get_solver(game).prove_par(puzzle.deal, DEFAULT_BUDGET)
    if shortest is None:
        yield "its par is given as the best, which could not be proved"
    elif game.par(shortest) != game.par(puzzle.solution):
        yield f"its par is given as the best, but it can be won in {game.par(shortest)}"


def _names_its_deal(puzzle_id: str, puzzle: Puzzle) -> bool:
    try:
        game, position = parse_id(puzzle_id).dealt()
    except InputError:
        return False
    return game == replace(puzzle.game, fortune=None) and position == puzzle.deal


def _false_marks(puzzle: Puzzle, search: bool) -> Iterator[str]:
    """A "!" says that there are other moves, and that each of them loses."""
    for at in sorted(set(puzzle.only_moves)):
        position = _position_before(puzzle, at)
        others = [move for move in puzzle.game.legal_moves(position) if move != puzzle.solution[at]]
        rest = puzzle.solution[at:]
        verdicts = {_verdict(puzzle.game, position, move, rest, search) for move in others}
        if not others or Verdict.WINNABLE in verdicts:
            yield f'the "!" on move {at + 1} is false'
        elif search and Verdict.UNKNOWN in verdicts:
            yield f'the "!" on move {at + 1} could not be proved'


def _false_traps(puzzle: Puzzle, search: bool) -> Iterator[str]:
    for trap in (hint for hint in puzzle.hints if hint.kind == "trap"):
        at = min(trap.moves, len(puzzle.solution) - 1)
        position = _position_before(puzzle, at)
        moves = _moves_meant(puzzle.game, position, trap)
        rest = puzzle.solution[at:]
        verdicts = {_verdict(puzzle.game, position, move, rest, search) for move in moves}
        if verdicts <= {Verdict.WINNABLE}:
            yield "the trap in its hints is false"
        elif search and Verdict.UNWINNABLE not in verdicts:
            yield "the trap in its hints could not be proved"


def _moves_meant(game: Game, position: Position, trap: Hint) -> list[Move]:
    """The legal moves that a trap may mean.

    The oldest books saved no move, only the tags of its card and its host. With no host, those
    leave open which empty place is meant.
    """
    legal = game.legal_moves(position)
    if trap.move:
        return [move for move in legal if move == trap.move]
    named = tagged_cards(trap.text)
    return [
        move
        for move in legal
        if named[:1] == [move.card] and play_of(game, position, move).cards() == set(named)
    ]


def _position_before(puzzle: Puzzle, at: int) -> Position:
    position = puzzle.deal
    for move in puzzle.solution[:at]:
        position = position.after(move)
    return position


def _verdict(game: Game, position: Position, move: Move, solution: Moves, search: bool) -> Verdict:
    """On a move that is made in place of the solution's first."""
    if _surely_wins(game, position, move, solution):
        return Verdict.WINNABLE
    if not search:
        return Verdict.UNKNOWN
    return get_solver(game).verdict(position.after(move), DEFAULT_BUDGET)


def _surely_wins(game: Game, position: Position, move: Move, solution: Moves) -> bool:
    """It can be undone; or the solution makes it later, and still wins with it made now."""
    if game.can_be_undone(position, move):
        return True
    if move not in solution:
        return False
    rest = list(solution)
    rest.remove(move)
    try:
        game.replay(position, [move, *rest])
    except IllegalMove:
        return False
    return True
