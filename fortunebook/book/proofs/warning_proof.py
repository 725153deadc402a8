"""Checks all that a puzzle says of a wrong move: its "!" marks, its traps and its notes.

Each is checked by its saved moves and facts, whatever its words.
"""

from collections.abc import Iterator

from fortunebook.book.model import Puzzle
from fortunebook.cards import tagged_cards
from fortunebook.games import get_solver
from fortunebook.games.referee import Game, IllegalMove
from fortunebook.games.solving import Verdict
from fortunebook.plumbing.limits import DEFAULT_BUDGET
from fortunebook.table import Move, Moves, Position
from fortunebook.teaching import risks, spaces
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.facts import play_of
from fortunebook.teaching.hints import Hint
from fortunebook.teaching.ladder.facts import WrongForTheSpace
from fortunebook.teaching.notes import Note


def faults(puzzle: Puzzle, search: bool) -> Iterator[str]:
    """With no `search`, only those that the referee alone can show."""
    yield from _false_marks(puzzle, search)
    yield from _false_traps(puzzle, search)
    yield from _false_warnings_of_a_space(puzzle, search)
    for note in puzzle.notes:
        if fault := _fault_of_a_note(puzzle, note, search):
            yield f"the note on move {note.at + 1} {fault}"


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


def _false_warnings_of_a_space(puzzle: Puzzle, search: bool) -> Iterator[str]:
    game = puzzle.game
    for hint in puzzle.hints:
        if hint.topic != WrongForTheSpace.topic or not spaces.is_a_game_of_spaces(game):
            continue
        position = spaces.settled(game, puzzle.deal)
        moves = {str(move.card): move for move in spaces.moves_to_a_space(game, position)}
        named = (hint.facts or {}).get("named")
        if not isinstance(named, list) or not all(str(name) in moves for name in named):
            yield "the warning in its hints names a card that cannot take the first space"
        elif search:
            afters = [position.after(moves[name]) for name in named]
            verdicts = {get_solver(game).verdict(after, DEFAULT_BUDGET) for after in afters}
            if Verdict.WINNABLE in verdicts:
                yield "the warning in its hints is false"
            elif Verdict.UNKNOWN in verdicts:
                yield "the warning in its hints could not be proved"


def _fault_of_a_note(puzzle: Puzzle, note: Note, search: bool) -> str | None:
    game, rest = puzzle.game, puzzle.solution[note.at :]
    position = _position_before(puzzle, note.at)
    if game.refusal(position, note.instead):
        return "names a move that is illegal there"
    if note.instead == rest[0]:
        return "names the answer's own move"
    if note.result == "risky":  # it claims no loss, so there is none to prove
        answer = Answer(game, puzzle.deal, puzzle.solution, puzzle.open_stock)
        return risks.fault_of(get_solver(game), answer, note, play_again=search)
    verdict = _verdict(game, position, note.instead, rest, search)
    if note.result == "longer":
        if verdict == Verdict.UNWINNABLE:
            return "says that a move only costs par, but it loses"
        verdict = _verdict_on_par(puzzle, note, search)
    if verdict == Verdict.WINNABLE:
        return "is false"
    return "could not be proved" if search and verdict == Verdict.UNKNOWN else None


def _verdict_on_par(puzzle: Puzzle, note: Note, search: bool) -> Verdict:
    """On winning in par after a note's move. With no par, no move can cost it."""
    game, before = puzzle.game, puzzle.solution[: note.at]
    position = _position_before(puzzle, note.at)
    par, made = game.par(puzzle.solution), game.par([*before, note.instead])
    if par is None or made is None:
        return Verdict.WINNABLE
    if _wins_if_made_now(game, position, note.instead, puzzle.solution[note.at :]):
        return Verdict.WINNABLE
    if not search:
        return Verdict.UNKNOWN
    after = position.after(note.instead)
    return get_solver(game).shortest_within(after, par - made, DEFAULT_BUDGET).verdict


def _position_before(puzzle: Puzzle, at: int) -> Position:
    position = puzzle.deal
    for move in puzzle.solution[:at]:
        position = position.after(move)
    return position


def _verdict(game: Game, position: Position, move: Move, solution: Moves, search: bool) -> Verdict:
    """On a move that is made in place of the solution's first."""
    if game.can_be_undone(position, move) or _wins_if_made_now(game, position, move, solution):
        return Verdict.WINNABLE
    if not search:
        return Verdict.UNKNOWN
    return get_solver(game).verdict(position.after(move), DEFAULT_BUDGET)


def _wins_if_made_now(game: Game, position: Position, move: Move, solution: Moves) -> bool:
    """Whether the solution makes this move later, and still wins with it made now."""
    if move not in solution:
        return False
    rest = list(solution)
    rest.remove(move)
    try:
        game.replay(position, [move, *rest])
    except IllegalMove:
        return False
    return True
