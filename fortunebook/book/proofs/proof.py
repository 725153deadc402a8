"""Checks a book against the referee and, if asked, its other claims against the solver."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace

from fortunebook.book.addresses import true_id
from fortunebook.book.model import Book, Puzzle
from fortunebook.book.proofs import cells_proof, study_proof, warning_proof
from fortunebook.errors import FortunebookError, listing
from fortunebook.games import get_solver, jobs_for_proofs
from fortunebook.games.referee import IllegalMove
from fortunebook.native.workers import in_order
from fortunebook.plumbing.limits import DEFAULT_BUDGET


def prove(
    book: Book,
    search: bool = False,
    jobs: int | None = None,
    advance: Callable[[int], None] = lambda _: None,
) -> None:
    """Raise, listing every fault, unless each solution wins, with the ID, par and fortune stated.

    With no `search`, a "!", a trap or a note is a fault only where the referee alone can refute
    it, and a par or the fewest cells may be beaten. `advance(1)` is called as each puzzle is done.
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
    if puzzle.id is not None and not true_id(puzzle):
        yield f"its ID {puzzle.id!r} does not name its deal and rules"
    try:
        won = game.replay(puzzle.deal, puzzle.solution)
    except IllegalMove as error:
        yield f"{error}{_if_merged_from_other_rules(puzzle)}"
        return
    par = game.par(puzzle.solution)
    if puzzle.study:
        par = game.count_moves(puzzle.deal, puzzle.solution)
        yield from study_proof.faults(puzzle, puzzle.study, search)
    if puzzle.par != par:
        yield f"its par is given as {puzzle.par}, but its solution makes it {par}"
    if search and puzzle.has_best_par and not puzzle.study:
        yield from _beaten_par(puzzle)
    yield from cells_proof.faults(puzzle, search)
    fortune = game.fortune_won(won)
    if puzzle.fortune != fortune:
        yield f"its fortune is given as {puzzle.fortune}, but its solution makes it {fortune}"
    yield from warning_proof.faults(puzzle, search)
    if puzzle.twin:
        yield from (f"in (b), {fault}" for fault in _faults(puzzle.twin.puzzle, search))
    if puzzle.example:
        for fault in _faults(puzzle.example, search):
            yield f"in its lesson's example, {fault}"


def _if_merged_from_other_rules(puzzle: Puzzle) -> str:
    for rules in puzzle.game.rule_sets:
        with contextlib.suppress(FortunebookError):
            replace(puzzle.game, rules=rules).replay(puzzle.deal, puzzle.solution)
            return f'; its solution wins under other rules, so give it "rules": "{rules}"'
    return ""


def _beaten_par(puzzle: Puzzle) -> Iterator[str]:
    game = puzzle.game
    shortest = get_solver(game).prove_par(puzzle.deal, DEFAULT_BUDGET)
    if shortest is None:
        yield "its par is given as the best, which could not be proved"
    elif game.par(shortest) != game.par(puzzle.solution):
        yield f"its par is given as the best, but it can be won in {game.par(shortest)}"
