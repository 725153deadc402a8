"""Takes the figures out of a copied answer: the diagrams, and the annotated example on sheets.

After step 12    banked: 2C 5S [3]       a diagram's caption
1                                        the label of a pile,
7C                                       and its cards, one to a line
[17]
2 3 center                               labels run together after an empty pile
waste, from the top: 4S KS JH            a list, which may take several lines
"""

import re
from itertools import pairwise

from fortunebook.games.answers import answer_words as words
from fortunebook.reading.moves.copied_answers import heads_an_answer, starts_with
from fortunebook.reading.moves.printed_words import MINOR, any_of
from fortunebook.reading.skipped import NumberedLine

_CARDS_ALONE = re.compile(rf"(\s*({MINOR}|\[\d\d?\]|\.\.\.))+\s*")


def without_figures(lines: list[NumberedLine]) -> list[NumberedLine]:
    kept = []
    at = 0
    while at < len(lines):
        end = max(_end_of_the_example(lines, at), _end_of_a_diagram(lines, at))
        if end == at:
            kept.append(lines[at])
            end += 1
        at = end
    return kept


def _end_of_the_example(lines: list[NumberedLine], start: int) -> int:
    """The index after it, or `start` if it does not begin there. So too for a diagram."""
    if not starts_with(any_of(words.HOW_TO_READ, words.HOW_TO_READ_A_GAME), lines[start][1]):
        return start
    return next((at for at in range(start, len(lines)) if heads_an_answer(lines[at][1])), start)


def _end_of_a_diagram(lines: list[NumberedLine], start: int) -> int:
    caption = " ".join(text for _, text in lines[start : start + 2])
    if not starts_with(rf"{any_of(words.AFTER_STEP)} {any_of(words.BANKED)}", caption):
        return start
    end = start + 1
    while end < len(lines) and _is_of_a_diagram(lines[end][1]):
        end += 1
    return end


def _is_of_a_diagram(text: str) -> bool:
    lists = any_of(words.BANKED, words.STOCK_LEFT, words.FROM_THE_TOP, words.CARDS_AT)
    if starts_with(rf"{lists}( ?\.\.\.)?$", text) or _CARDS_ALONE.fullmatch(text):
        return True
    numbers = re.sub(any_of(*words.SHORT_NAMES.values()), " ", text).split()
    if not all(number.isdecimal() and len(number) <= 3 for number in numbers):
        return False
    return all(int(later) == int(earlier) + 1 for earlier, later in pairwise(numbers))
