"""Puts into another language the hints and reasons that earlier releases saved only in English.

They have no facts, or facts that are no longer told. So new ones are read off the saved moves, with
no search. Formats 1 to 3 have no checksums either: there a text is taken for ours if all its words
are in former_words.txt, which has every word that those releases used in one.
"""

import functools
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from fortunebook.book import extracts
from fortunebook.book.model import Book, Puzzle
from fortunebook.cards import TAG, tagged_cards
from fortunebook.games.studies.search import Solved
from fortunebook.language import is_english, say
from fortunebook.plumbing import notices
from fortunebook.teaching import ladder, printed
from fortunebook.teaching.answer import Answer
from fortunebook.teaching.hints import Hint
from fortunebook.teaching.sentences import question
from fortunebook.teaching.studies import wording
from fortunebook.teaching.studies.refutations import Barrier, Blocked, Immovable, NoFurther
from fortunebook.teaching.studies.study import Study, Try, without_a_point
from fortunebook.teaching.studies.themes import theme_named

_WORD = re.compile(r"[^\W\d]+")


def retold(book: Book) -> Book:
    """In the language that is spoken. A text that a user has edited stays, and is named."""
    if is_english():
        return book
    if edited := [each.number for each in book.puzzles if any(_edited_texts(each))]:
        notices.warn(
            "Texts that were edited in the saved book are printed as they stand. To translate "
            f"them, edit them there: nos. {extracts.written(edited)}."
        )
    new = book.with_each(_retold)
    pairs = zip(book.puzzles, new.puzzles, strict=True)
    if changed := [saved.number for saved, now in pairs if now != saved]:
        notices.tell(
            "An earlier release saved some hints or reasons only in English, so new ones are "
            f"read off the answers: nos. {extracts.written(changed)}."
        )
    return new


def _edited_texts(holder: Puzzle) -> Iterator[str]:
    for puzzle in (holder, *holder.nested.values()):
        worded: list[Hint | Try] = [*puzzle.hints, *(puzzle.study.tries if puzzle.study else ())]
        yield from (each.text for each in worded if not _is_ours(each, each.text))
        yield from (note.text for note in puzzle.notes if not note.follows_facts)
        if puzzle.study and not _is_ours(puzzle.study, puzzle.study.why):
            yield puzzle.study.why


def _is_ours(worded: Hint | Study | Try, text: str) -> bool:
    words = _WORD.findall(TAG.sub(" ", text).lower())
    return worded.follows_facts or _former_words().issuperset(words)


@functools.cache
def _former_words() -> frozenset[str]:
    return frozenset(Path(__file__).with_name("former_words.txt").read_text("utf-8").split())


def _retold(puzzle: Puzzle) -> Puzzle:
    if puzzle.study is None:
        return replace(puzzle, hints=_ladder(puzzle))
    hints = tuple(_hint_of_a_study(puzzle, puzzle.study, hint) for hint in puzzle.hints)
    tries = tuple(_try(puzzle, attempt) for attempt in puzzle.study.tries)
    return replace(puzzle, hints=hints, study=replace(_why(puzzle, puzzle.study), tries=tries))


def _ladder(puzzle: Puzzle) -> tuple[Hint, ...]:
    """Each hint builds on those before it, so all are replaced. An edited one keeps its place."""
    is_ours = [_is_ours(hint, hint.text) for hint in puzzle.hints]
    ours = [hint for hint, keep in zip(puzzle.hints, is_ours, strict=True) if keep]
    if all(printed.fact_of(hint, hint.topic) for hint in ours):
        return puzzle.hints
    answer = Answer(puzzle.game, puzzle.deal, puzzle.solution, puzzle.open_stock)
    hints = list(ladder.hints_with_no_search(answer, count=len(ours)))
    for at, hint in enumerate(puzzle.hints):
        if not is_ours[at]:
            hints.insert(at, hint)
    return tuple(hints)


def _hint_of_a_study(puzzle: Puzzle, study: Study, hint: Hint) -> Hint:
    """The first named the theme, and the second the most tempting try."""
    if not _is_ours(hint, hint.text):
        return hint
    if hint.topic == "theme" and study.theme:
        title = say(theme_named(puzzle.game, study.theme).title)
        return replace(hint, text=say("The theme: {theme}.", theme=title), follows_facts=False)
    if hint.topic == "trap" and hint.move:
        move = question(wording.move_in_words(puzzle.game, puzzle.deal, hint.move))
        text = " ".join([move, say("As a first move, that loses.")])
        return replace(hint, text=text, follows_facts=False)
    return hint


def _why(puzzle: Puzzle, study: Study) -> Study:
    if not study.why or printed.fact_of(study) or not _is_ours(study, study.why):
        return study
    solved = Solved(puzzle.game, puzzle.deal, puzzle.solution, (), (), None, points={})
    why = wording.why(puzzle.game, without_a_point(solved))
    if not why and study.theme:  # the key gains nothing that can be named
        why = say(theme_named(puzzle.game, study.theme).lesson)
    return replace(study, why=why, follows_facts=False)


def _try(puzzle: Puzzle, attempt: Try) -> Try:
    """Its barrier was proven only at the end of its moves, so it stays a text, and no fact."""
    if printed.barrier_of(attempt) or not _is_ours(attempt, attempt.text):
        return attempt
    barrier = _barrier(ending=attempt.text.rpartition(" Then ")[2])
    if barrier is None:
        return attempt
    text = wording.refutation(puzzle.game, puzzle.deal, attempt.moves, barrier)
    return replace(attempt, text=text, follows_facts=False)


def _barrier(ending: str) -> Barrier | None:
    match tagged_cards(ending):
        case [card, wanted] if ending.endswith(("stays buried.", "is never banked.")):
            return Immovable(card, wanted)
        case [card, wanted] if "in the cell" in ending:
            return Blocked(wanted, stuck=card)
    return NoFurther() if "no more cards can be banked" in ending else None
