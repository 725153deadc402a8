"""Takes the figures out of a copied answer: the diagrams, and the annotated example on sheets.

After step 12    banked: 2C 5S [3]       a diagram's caption
1                                        the label of a pile,
7C                                       and its cards, one to a line
[17]
2 3 center                               labels run together after an empty pile
waste, from the top: 4S KS JH            a list, which may take several lines
"""

import re
from collections.abc import Callable
from itertools import pairwise

from fortunebook.games.answers import answer_words as words
from fortunebook.reading.moves.copied_answers import heads_an_answer, starts_with
from fortunebook.reading.moves.printed_words import any_of, minor
from fortunebook.reading.skipped import NumberedLine


def without_figures(lines: list[NumberedLine]) -> list[NumberedLine]:
    """A diagram leaves its caption, which parts the last step from any move that a player adds."""
    kept = []
    at = 0
    while at < len(lines):
        number, text = lines[at]
        if caption := _caption_of_a_diagram(lines[at : at + 2]):
            kept.append((number, caption))
            at = _first(lines, at + 1, lambda text: not _is_of_a_diagram(text)) or len(lines)
        elif _heads_the_example(text) and (answer := _first(lines, at, heads_an_answer)):
            at = answer
        else:
            kept.append((number, text))
            at += 1
    return kept


def _first(lines: list[NumberedLine], start: int, test: Callable[[str], bool]) -> int | None:
    return next((at for at in range(start, len(lines)) if test(lines[at][1])), None)


def _heads_the_example(text: str) -> bool:
    return starts_with(any_of(words.HOW_TO_READ, words.HOW_TO_READ_A_GAME), text)


def _caption_of_a_diagram(lines: list[NumberedLine]) -> str | None:
    """A diagram's caption, if they start with one. "banked:" must follow it at once."""
    text = " ".join(word for _, line in lines for word in line.split())
    found = re.match(rf"({any_of(words.AFTER_STEP)}) {any_of(words.BANKED)}", text)
    return found[1] if found else None


def _is_of_a_diagram(text: str) -> bool:
    lists = any_of(words.BANKED, words.FROM_THE_TOP, words.CARDS_AT)
    if starts_with(f"{lists}$", text) or re.fullmatch(rf"(\s*({minor()}|\[\d\d?\]))+\s*", text):
        return True
    numbers = re.sub(any_of(*words.SHORT_NAMES.values(), words.CELLS), " ", text).split()
    if not all(number.isdecimal() and len(number) <= 3 for number in numbers):
        return False
    return all(int(later) == int(earlier) + 1 for earlier, later in pairwise(numbers))
