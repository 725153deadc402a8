"""The steps of a hint or an answer, as the book prints them, and as cards that move."""

from collections.abc import Sequence
from typing import NamedTuple

from fortunebook.book.model import Puzzle
from fortunebook.cards import Card
from fortunebook.games.answers import answer_words as words
from fortunebook.games.answers.in_words import step_in_words
from fortunebook.games.answers.notation import Step, write_step
from fortunebook.language import say
from fortunebook.site import markup
from fortunebook.site.table import CardTable, DrawnTable, Shift
from fortunebook.typeset.chapters import printed_steps
from fortunebook.typeset.engine.text import in_italics
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages.crux import note_in_words


class WordedStep(NamedTuple):
    """Its texts are marked up."""

    sentences: str
    number: int | None = None  # of a step of the book's
    notation: str = ""  # of such a step. It says the same as the sentences
    notes: Sequence[str] = ()
    shifts: Sequence[Shift] = ()


class StepGroup(NamedTuple):
    """Steps that a reader can jump to."""

    heading: str  # marked up. The one group of a study has none
    name: str  # the same as plain text
    steps: Sequence[WordedStep]


class Replay(NamedTuple):
    """What templates/player.html steps through."""

    table: DrawnTable
    opening: str  # what is said before the first step
    groups: Sequence[StepGroup]


def of_a_hint(puzzle: Puzzle, rung: int) -> list[WordedStep]:
    return [_worded(puzzle, step) for step in printed_steps.of_hint(puzzle, rung)]


def of_the_answer(theme: Theme, table: CardTable, puzzle: Puzzle) -> Replay:
    states = [table.start]
    worded = []
    for step in printed_steps.of_answer(puzzle):
        after, shifts = table.play(states[-1], puzzle.solution[step.first_move : step.end])
        states.append(after)
        notes = [note_in_words(text) for text in printed_steps.notes_on(puzzle, step)]
        worded.append(_worded(puzzle, step)._replace(notes=notes, shifts=shifts))
    opening = say("Press *Next* for each step of the answer. The cards that move are outlined.")
    if puzzle.study:
        return Replay(table.drawn(states), opening, [StepGroup(heading="", name="", steps=worded)])
    groups = []
    for letter, aim, which in printed_steps.lettered_phases(puzzle):
        heading = f"{letter} {words.PHASE_MARK} {aim}"
        groups.append(StepGroup(heading, markup.plain(theme, heading), worded[which]))
    return Replay(table.drawn(states), opening, groups)


def _worded(puzzle: Puzzle, step: Step) -> WordedStep:
    cruxes = {action.cards[at] for action in step.actions for at in action.cruxes}

    def tag(card: Card) -> str:
        return in_italics(card.tag) if card in cruxes else card.tag

    sentences = [step_in_words(puzzle.game, step)]
    if step.only_move and puzzle.study:
        sentences.append(say("In a study, only this card will do. Moving any other loses."))
    elif step.only_move:
        sentences.append(say("This is the only move that does not lose."))
    notation = write_step(step, tag).replace(words.ARROW, words.PRINTED_ARROW)
    return WordedStep(" ".join(sentences), step.number, notation)
