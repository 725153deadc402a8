"""Checks what a book says of a study against the referee and, if asked, against the search."""

from collections.abc import Iterator
from functools import reduce

from fortunebook.book.model import Puzzle, Twin
from fortunebook.games.referee import IllegalMove
from fortunebook.games.studies import search
from fortunebook.games.studies.definition import NotAStudy, movers, require_the_form
from fortunebook.table import FOUNDATION
from fortunebook.teaching.studies.study import Study, Try


def faults(puzzle: Puzzle, study: Study, with_search: bool) -> Iterator[str]:
    """Of a study whose solution replays."""
    if puzzle.solution[0].card != study.key:
        yield f"its key is given as {study.key}, but its solution starts with another card"
    others = movers(puzzle.game, puzzle.deal) - {study.key}
    if sorted(each.card for each in study.tries) != sorted(others):
        yield "its tries are not just the other cards that can move first"
    for each in study.tries:
        yield from _illegal_moves(puzzle, each)
    if study.point is not None and puzzle.solution[study.point].target == FOUNDATION:
        yield f"its point is given as move {study.point + 1}, which only banks a card"
    if puzzle.twin:
        yield from _faults_as_a_twin(puzzle, study, puzzle.twin)
    try:
        require_the_form(puzzle.game, puzzle.deal)
        if with_search:
            yield from _disproved(puzzle, study)
    except NotAStudy as error:
        yield f"it is given as a study, but it {error}"


def _faults_as_a_twin(puzzle: Puzzle, study: Study, twin: Twin) -> Iterator[str]:
    one, other = twin.swap
    partner = {one: other, other: one}
    swapped = [
        tuple(partner.get(card, card) for card in pile) for pile in puzzle.game.table(puzzle.deal)
    ]
    if (
        one == other
        or twin.puzzle.game != puzzle.game
        or swapped != list(puzzle.game.table(twin.puzzle.deal))
    ):
        yield f"its twin is not its own position with {one} and {other} swapped"
    if twin.puzzle.solution[:1] and twin.puzzle.solution[0].card == study.key:
        yield "its twin has the same key"


def _illegal_moves(puzzle: Puzzle, attempt: Try) -> Iterator[str]:
    if attempt.moves[0].card != attempt.card:
        yield f"the moves of the try {attempt.card} start with another card"
    try:
        reduce(puzzle.game.play, attempt.moves, puzzle.deal)
    except IllegalMove as error:
        yield f"the try {attempt.card} has an illegal move: {error}"


def _disproved(puzzle: Puzzle, study: Study) -> Iterator[str]:
    """A solution that replays starts with the key, so its card needs no more proof than this."""
    solved = search.solve(puzzle.game, puzzle.deal)
    if solved.par < puzzle.game.count_moves(puzzle.deal, puzzle.solution):
        yield f"its par is given as the least, but it can be won in {solved.par}"
    positions = [position for position, _ in puzzle.deal.through(puzzle.solution)]
    for at in study.critical_moves:
        if not search.is_critical(puzzle.game, positions[at], puzzle.solution[at]):
            yield f'the "!" on move {at + 1} is false'
    if study.point is not None:
        point = puzzle.solution[study.point]
        if not search.is_needed(puzzle.game, puzzle.deal, positions[study.point], point):
            yield f"its point is given as move {study.point + 1}, but a win can do without that"
