"""The steps that a book prints of a puzzle, in its answer and in its hints."""

import functools
from collections.abc import Iterator
from itertools import cycle
from string import ascii_uppercase

from fortunebook.book.model import Puzzle
from fortunebook.book.saved.former_notes import renewed
from fortunebook.games.answers.notation import (
    Step,
    Verb,
    steps,
    study_steps,
    with_kept_cards,
    with_short_ending,
)
from fortunebook.games.answers.ranges import with_ranges
from fortunebook.table import Move, Position
from fortunebook.teaching import headings, printed
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.phases import Phase, phases


@functools.lru_cache(maxsize=256)
def in_full(puzzle: Puzzle) -> list[Step]:
    """The answer's steps, with every card named. The list is shared: do not change it."""
    game, deal, solution = puzzle.game, puzzle.deal, puzzle.solution
    if puzzle.study:
        return study_steps(game, deal, solution, puzzle.study.critical_moves)
    cruxes = {note.at for note in puzzle.notes}
    return steps(game, deal, solution, puzzle.only_moves, cruxes=cruxes)


@functools.lru_cache(maxsize=256)
def of_answer(puzzle: Puzzle) -> list[Step]:
    """The same, in the short forms. A study is played for no fortune, so its ending names none."""
    game, deal = puzzle.game, puzzle.deal
    found = with_short_ending(game, deal, in_full(puzzle), for_fortune=not puzzle.study)
    return with_kept_cards(game, with_ranges(game, deal, found))


@functools.lru_cache(maxsize=256)
def phases_of(puzzle: Puzzle) -> list[Phase]:
    """An answer may be set several times, to see which setting saves a page."""
    return phases(puzzle.game, puzzle.deal, in_full(puzzle), printed.place_to_empty(puzzle.hints))


def lettered_phases(puzzle: Puzzle) -> Iterator[tuple[str, str, slice]]:
    """The letter and the aim of each phase, and which of the answer's steps it has."""
    for letter, phase in zip(cycle(ascii_uppercase), phases_of(puzzle), strict=False):
        own = slice(phase.steps[0].number - 1, phase.steps[-1].number)
        yield letter, headings.heading(puzzle.game, phase.goal), own


def up_to_the_rest(study: Puzzle) -> list[tuple[Position, Move]]:
    """Its moves, each after its position, less those that its answer calls "the rest"."""
    played = list(study.deal.through(study.solution))
    *_, last = of_answer(study)
    if last.actions[-1].verb != Verb.FINISH:
        return played
    before, _ = played[last.first_move]
    named = sum(len(action.cards) for action in last.actions if action.verb == Verb.BANK)
    return played[: last.end - (study.game.cards_left(before) - named)]


def of_hint(puzzle: Puzzle, rung: int) -> list[Step]:
    """A hint's steps, with none of the answer's marks. An opening goes on from an earlier one."""
    game, deal = puzzle.game, puzzle.deal
    *earlier, hint = puzzle.hints[:rung]
    shown = max((each.moves for each in earlier if each.kind == hint.kind == "opening"), default=0)
    found = steps(game, deal, puzzle.solution[: hint.moves])
    found = with_kept_cards(game, with_ranges(game, deal, found))
    return [step for step in found if step.first_move >= shown] or found


def notes_on(puzzle: Puzzle, step: Step) -> list[str]:
    """The texts of the notes on the moves of one step of the answer, in their order."""
    own = [note for note in puzzle.notes if step.first_move <= note.at < step.end]
    own.sort(key=lambda note: note.at)
    answer = Answer(puzzle.game, puzzle.deal, puzzle.solution, puzzle.open_stock)
    return [printed.note_text(answer, renewed(answer, note)) for note in own]
