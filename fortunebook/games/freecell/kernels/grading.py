"""Grades a deal by the effort of the search for its verdict."""

from fortunebook.games.freecell.kernels.searching import decide
from fortunebook.games.freecell.records import Grading, Search
from fortunebook.native.records import WINNABLE
from fortunebook.native.toolkit import Stop, kernel


@kernel
def grade(search: Search, grading: Grading, number: int, stop: Stop) -> bool:
    """Grade the start. False if it is not won or lies outside the range, unless it is given."""
    is_won = decide(search, stop) == WINNABLE
    grading.grade = search.frontier.count
    return grading.is_given != 0 or (is_won and grading.least <= grading.grade <= grading.most)
