"""Checks a book against the referee and, if asked, its warnings against the solver."""

from collections.abc import Iterator

from fortunebook.book.model import Book, Puzzle
from fortunebook.errors import FortunebookError, InputError, listing
from fortunebook.games import get_solver
from fortunebook.games.aims import deed
from fortunebook.games.ids import parse_id
from fortunebook.games.referee import IllegalMove
from fortunebook.games.solving import Verdict
from fortunebook.plumbing.limits import DEFAULT_BUDGET
from fortunebook.table import Move, Position


def prove(book: Book, search: bool = False) -> None:
    """Raise, listing every fault, unless each solution wins, with the ID, par and fortune stated.

    With no `search`, a "!" or a trap is a fault only where the referee alone can refute it.
    """
    faults = []
    first_with = {puzzle.deal: puzzle.number for puzzle in reversed(book.puzzles)}
    for puzzle in book.puzzles:
        faults += [f"Puzzle {puzzle.number}: {fault}." for fault in _faults(puzzle, search)]
        if first_with[puzzle.deal] != puzzle.number:
            faults.append(f"Puzzle {puzzle.number}: it repeats puzzle {first_with[puzzle.deal]}.")
    if faults:
        cure = "Restore the book's file, or make it again with the command in its colophon."
        raise FortunebookError(f"{listing('The book is faulty:', faults)}\n{cure}")


def _names_its_deal(puzzle_id: str, puzzle: Puzzle) -> bool:
    try:
        name, rules, number = parse_id(puzzle_id)
    except InputError:
        return False
    game = puzzle.game
    return (name, rules, game.deal(number)) == (game.name, game.rules, puzzle.deal)


def _faults(puzzle: Puzzle, search: bool) -> Iterator[str]:
    game = puzzle.game
    if puzzle.id is not None and not _names_its_deal(puzzle.id, puzzle):
        yield f"its ID {puzzle.id!r} does not name its deal and rules"
    try:
        won = game.replay(puzzle.deal, puzzle.solution)
    except IllegalMove as error:
        yield str(error)
        return
    for what, true in (("par", game.par(puzzle.solution)), ("fortune", game.fortune_won(won))):
        if (stated := getattr(puzzle, what)) != true:
            yield f"its {what} is given as {stated}, but its solution makes it {true}"
    for claim, at, position, moves in _said_to_lose(puzzle):
        if not moves or any(_surely_wins(puzzle, at, position, move) for move in moves):
            yield f"{claim} is false"
        elif search:
            solver = get_solver(game)
            verdicts = {solver.verdict(position.after(move), DEFAULT_BUDGET) for move in moves}
            if verdicts != {Verdict.UNWINNABLE}:
                is_false = Verdict.WINNABLE in verdicts
                yield f"{claim} {'is false' if is_false else 'could not be proved'}"


def _said_to_lose(puzzle: Puzzle) -> Iterator[tuple[str, int, Position, list[Move]]]:
    """Each claim, with the index of its move, the position, and the moves said to lose."""
    game, traps = puzzle.game, [hint for hint in puzzle.hints if hint.kind == "trap"]
    for at, (position, move) in enumerate(puzzle.deal.through(puzzle.solution)):
        if at in puzzle.only_moves:
            others = [other for other in game.legal_moves(position) if other != move]
            yield f'the "!" on move {at + 1}', at, position, others
        for trap in (each for each in traps if min(each.moves, len(puzzle.solution) - 1) == at):
            legal = (each for each in game.legal_moves(position) if trap.move in (None, each))
            named = [m for m in legal if f"{deed(game, position, m)} looks" in trap.text]
            yield "the trap in its hints", at, position, named


def _surely_wins(puzzle: Puzzle, at: int, position: Position, move: Move) -> bool:
    """It can be undone; or the solution makes it later, and still wins with it made now."""
    game, rest = puzzle.game, list(puzzle.solution[at:])
    if game.can_be_undone(position, move):
        return True
    if move not in rest:
        return False
    rest.remove(move)
    try:
        return bool(game.replay(position, [move, *rest]))
    except IllegalMove:
        return False
