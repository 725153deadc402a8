"""Knows what our own commands print around a deal or its moves. They take those words from here."""

import re

from fortunebook.fortunes import FORTUNES
from fortunebook.games import GAMES
from fortunebook.games.answers import answer_words as words
from fortunebook.language import ENGLISH, is_english, say, speaking
from fortunebook.reading.glossary import per_language, plain
from fortunebook.reading.skipped import name_skipped

BEFORE_AN_ID = ", puzzle "  # in the heading of `deal`
WIDTH = "width"  # the label that makes a table narrow
CELLS = "cells"  # the label of their number, where that is a choice
FOUNDATIONS = "foundations"  # the label of their top cards
NO_CARD = "-"  # an empty spot in a table
READ_AS = "It was read as"  # in `solve`, before the game and its table, which are comments
AFTER_THE_GAME = ", like this:"  # on that line
BEFORE_ADVICE = "What follows is a simulated player's advice, not a proof."

_FORTUNE = "|".join(fortune.name for fortune in FORTUNES)
_VERDICT_WORD = f"(?:{words.WINNABLE}|{words.UNWINNABLE}|{words.UNKNOWN})"
VERDICT = rf"{_VERDICT_WORD}(?: with (?:{_FORTUNE}) as the fortune)?"  # a pattern
_LABEL = "|".join(each.label for game in GAMES.values() for each in game.variants())
_ABOUT = rf"\((?:{_LABEL})(?:, par \d+)?(?:, (?:not )?proven shortest)?\)"
_VERDICT_LINE = re.compile(rf"{VERDICT}(?: {_ABOUT}|, {words.STOCK_IS_UNSEEN}\. {BEFORE_ADVICE})?")
_FIRST_WORD = re.compile(rf"\s*({_VERDICT_WORD}|#.*{READ_AS})\b")
_COLOR_CODE = re.compile(r"\x1b(\[[0-9;:]*[mK]|\(B)")


def without_colors(text: str) -> str:
    """What was captured from a terminal keeps its codes, and "0m" would be a major."""
    return _COLOR_CODE.sub("", text)


def fortune_line(number: int) -> str:
    """The last of a win. In another language than English, it is the book's."""
    name, saying = FORTUNES[number].printed_name, say(FORTUNES[number].saying)
    if is_english():
        return f"{words.FORTUNE_IS} {name}. {saying}"
    return f"{say(words.YOUR_FORTUNE, fortune=name).replace('*', '')}. {saying}"


@per_language
def _fortune_lines() -> set[str]:
    lines = {plain(fortune_line(each.number)) for each in FORTUNES}
    with speaking(ENGLISH):
        return lines | {plain(fortune_line(each.number)) for each in FORTUNES}


def frames_a_solution(line: str) -> bool:
    """Whether it is the first line of `solve` or its last: the verdict, or the fortune."""
    is_a_verdict = _VERDICT_LINE.fullmatch(line.strip().replace("’", "'"))
    return bool(is_a_verdict) or plain(line) in _fortune_lines()


def with_its_table_shown(text: str, source: str) -> str:
    """Of all that `solve` printed for one deal, just the game and the table, on their own lines.

    Any other text stays as it is.
    """
    if not _FIRST_WORD.match(text) or text.count(READ_AS) != 1:
        return text
    before, _, after = text.partition(READ_AS)
    title, *rest = after.splitlines() or [""]
    if not all(line.startswith("#") for line in rest if line.strip()):
        return text
    lines = enumerate(before.splitlines(), 1)
    name_skipped(source, [(number, line) for number, line in lines if not _may_go_unsaid(line)])
    table = [line.removeprefix("#") for line in rest]
    return "\n" * before.count("\n") + "\n".join([READ_AS + title, *table])


def _may_go_unsaid(line: str) -> bool:
    is_marked = line.startswith(("#", f"{words.ADVICE}: "))
    return is_marked or not line.strip() or frames_a_solution(line)
