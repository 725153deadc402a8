"""What the reader of moves knows of an answer that was copied from a page or the terminal.

Answer 12    T8TAC-VB7D8 · par 48 · puzzle on page 20      a heading
A · Free the low cups                                      a box, up to the next step
1. 7C 3 → 5
bank 2P 3P (3),                                            one list on two lines
[0] (center)
Crux: 7C to the cell? It loses: 9S                         a note, whose moves are not made
stays buried.
After step 15                                              a box, with cards that are no moves
Key: KS to the cell! It digs for 9S.                       a study's prose, up to its first step
Tries: KW to the center? Then 10S has no home.             and from here to the next answer
70 A. Reader                                               the foot of a page
Evenings of Patience    Answers                            the running head of the next

The words come from lexicon/answer_words.py, as those of the page do.
"""

import re
from collections.abc import Iterable
from itertools import pairwise

from fortunebook.english import curled
from fortunebook.fortunes import FORTUNES
from fortunebook.games import GAMES
from fortunebook.lexicon import answer_words as words
from fortunebook.lexicon import move_words
from fortunebook.lexicon.answer_words import ARROW


def _any_of(*printed: str) -> str:
    """A pattern for every wording that these have had."""
    wordings = (wording for each in printed for wording in words.wordings(each))
    return f"(?:{'|'.join(map(re.escape, wordings))})"


def _any_word_of(*printed: str) -> str:
    """A pattern for the single words of these, since a line may break after any of them."""
    wordings = (wording for each in printed for wording in words.wordings(each))
    return _any_of(*(word for wording in wordings for word in wording.split()))


_VERB = _any_of(words.BANK, words.TURN, words.FILL)
_ARROW = _any_of(words.PRINTED_ARROW, ARROW)
_NAMED_PLACE = _any_of(*sorted({place for game in GAMES.values() for place in game.other_places}))
_MINOR = r"(?i:10|[2-9AJQK])(?i:[CDHSWP])"
_TO_OR_ON = "|".join((*move_words.TO, *move_words.ON))
_UP = "|".join(move_words.UP)
_TO_A_CARD = rf" {_any_of(words.TO)} (?:{_MINOR}\b|\[)"
_NOT_A_SENTENCE = rf"(?:(?={_TO_A_CARD})|(?! to\b| as\b))"  # such as "turn to page 9"

_SIGN_OF_A_PAGE = re.compile(_any_of(words.PRINTED_ARROW, words.ANSWER, words.ANSWERS))
_BEFORE_A_SUGGESTION = re.compile(rf"^.*\b{_any_of(words.NEXT, words.ADVICE, words.HINT)}: ")
_VERDICT = re.compile(rf"\s*{_any_of(words.WINNABLE)}\b[^.:(]*\([^()]*\)\s*")
_SAYINGS = {curled(fortune.saying) for fortune in FORTUNES}

_RUNNING_HEAD = re.compile(rf"(?!.*{_ARROW}).*\b{_any_of(words.ANSWERS)}\s*$")
_ANSWER_AND_NUMBER = re.compile(rf"\s*{_any_of(words.ANSWER)} \d")
_MOST_MARGIN_LINES = 3  # before a running head: the page's number, the author, and the title
_WORD = re.compile(rf"\b(?!{_MINOR}\b)[^\W\d]{{2,}}")  # and no card
_WORD_OF_A_STEP = re.compile(
    rf"{_VERB}|{_NAMED_PLACE}|{_any_word_of(words.WITH, words.THE_REST, words.LAST)}"
)
_STEP_NUMBER = re.compile(r"(?<!\S)(\d{1,4})\. ")

_KEY = re.compile(rf"\s*{_any_of(words.KEY)}: [^!]+!")
_TRIES = re.compile(rf"\s*{_any_of(words.TRIES)}:")
_FIRST_STEP = re.compile(r"\s*1\.(?!\S)")
_NOTE = re.compile(rf"\s*{_any_of(words.CRUX)}:")
_NUMBERED_STEP = re.compile(r"\s*\d+\.(?!\S)")
_PHASE = re.compile(rf"\s*[A-Z] ?{_any_of(words.PHASE_MARK)} ")

_HEADINGS = (
    re.compile(rf"^\s*{_any_of(words.ANSWER, words.ANSWERS, words.WINNABLE)}\b"),
    re.compile(_any_of(words.PUZZLE_ON_PAGE, words.STOCK_IS_UNSEEN)),
)
_BOX_STARTS = (
    re.compile(rf"\s*{_any_of(words.ANSWERS)}\s*$"),  # a legend may follow the chapter's title
    re.compile(rf"\s*{_any_of(words.AFTER_STEP)} \d"),
    re.compile(rf"\s*{_any_of(words.YOUR_FORTUNE, words.ALL_BANKED)}\b"),
    _PHASE,
)
_STEPS = (
    re.compile(r"\s*\d+\."),
    re.compile(rf"\s*{_VERB}{_NOT_A_SENTENCE} "),
    re.compile(rf".*{_ARROW}"),
    # One that a player has added, such as `7C to 5` or `[3] 3 cell`
    re.compile(rf"\s*\[?[\dAJQK]\S* (\w+ )?(to|on|onto|\d+|{_NAMED_PLACE}) \S+\s*$"),
    re.compile(rf".*\b{_MINOR} (\S+ )?({_TO_OR_ON}) \w"),
    re.compile(rf"\s*({_MINOR} ({_UP})|{_any_of(words.TURN)})\s*$"),
)
_CLAUSE_STARTS = (
    re.compile(r"\s*\d+\. "),
    re.compile(rf"\s*{_VERB}\b{_NOT_A_SENTENCE}"),
)
_CLAUSE_MIDDLES = (
    re.compile(r"\s*([\d\[(]|[AJQK]\w\b)"),  # a card, or a place by its number
    re.compile(rf"\s*{_NAMED_PLACE}\b"),
    re.compile(rf"\s*{_any_word_of(words.WITH, words.THE_REST, words.LAST)}\b"),
)


def _starts_with(patterns: Iterable[re.Pattern[str]], text: str) -> bool:
    return any(pattern.match(text) for pattern in patterns)


def is_heading(text: str) -> bool:
    """One line around the steps: an answer's heading, a running head, or a verdict."""
    return is_running_head(text) or any(pattern.search(text) for pattern in _HEADINGS)


def is_running_head(text: str) -> bool:
    """The book's title may have anything in it, even cards."""
    return bool(_RUNNING_HEAD.match(text))


def heads_an_answer(text: str) -> bool:
    return bool(_ANSWER_AND_NUMBER.match(text))


def is_verdict(text: str) -> bool:
    """The first line of a solution: `winnable with The Star as the fortune (..., par 48)`."""
    return bool(_VERDICT.fullmatch(text))


def is_saying(text: str) -> bool:
    return text.strip() in _SAYINGS


def starts_box(text: str) -> bool:
    """A checkpoint, an ending or the heading of a phase. Each runs on until the next step."""
    return _starts_with(_BOX_STARTS, text)


def is_step(text: str) -> bool:
    return _starts_with(_STEPS, text)


def is_page_number(text: str) -> bool:
    return text.strip().isdecimal()


def suggested_move(text: str) -> str:
    """Just the move of a line such as `winnable. Next: 7C 3 -> 5`. Any other line is unchanged."""
    return _BEFORE_A_SUGGESTION.sub("", text)


def lines_with_a_suggestion(lines: Iterable[tuple[int, str]]) -> set[int]:
    return {number for number, text in lines if _BEFORE_A_SUGGESTION.match(text)}


def is_a_saved_game(text: str) -> bool:
    return text.lstrip().startswith(words.wordings(words.MOVES_IN))


def is_from_a_page(text: str) -> bool:
    return bool(_SIGN_OF_A_PAGE.search(text))


def line_across_columns(lines: list[tuple[int, str]]) -> int | None:
    """The number of a line that has steps of two columns, as some programs copy a page."""
    steps = [(number, [int(step) for step in _STEP_NUMBER.findall(text)]) for number, text in lines]
    with_steps = [(number, found) for number, found in steps if found]
    for (number, found), (_, following) in pairwise(with_steps):
        if found[0] < following[0] < found[-1]:
            return number
    return None


def without_notes(lines: Iterable[tuple[int, str]]) -> list[tuple[int, str]]:
    """Drops each note on a crux, though its lines may look like moves.

    A note is set so that only its last line ends a sentence, and none starts with a number. One
    that does not end before the next step is none of ours, and stays.
    """
    kept: list[tuple[int, str]] = []
    note_at = None  # the index at which a note began, until it ends
    for number, text in lines:
        if _NOTE.match(text):
            note_at = len(kept)
        elif _NUMBERED_STEP.match(text) and not is_running_head(text):
            note_at = None
        kept.append((number, text))
        if note_at is not None and words.ends_a_sentence(text):
            del kept[note_at:]
            note_at = None
    return kept


def without_prose(lines: Iterable[tuple[int, str]]) -> list[tuple[int, str]]:
    """Drops what the answer to a study says of its key and its tries. Those moves are not made."""
    kept = []
    is_prose = False
    for number, text in lines:
        if _KEY.match(text) or _TRIES.match(text):
            is_prose = True
        elif _FIRST_STEP.match(text):
            is_prose = False
        if not is_prose or heads_an_answer(text):
            kept.append((number, text))
    return kept


def without_margins(lines: Iterable[tuple[int, str]]) -> list[tuple[int, str]]:
    """Drops what stands between the last step of a page and the running head of the next."""
    kept: list[tuple[int, str]] = []
    for number, text in lines:
        if is_running_head(text):
            for _ in range(_MOST_MARGIN_LINES):
                if kept and _may_be_in_a_margin(kept[-1][1]):
                    kept.pop()
        kept.append((number, text))
    return kept


def _may_be_in_a_margin(text: str) -> bool:
    if is_step(text) or is_heading(text) or starts_box(text):
        return False
    return _has_other_words(text) or is_page_number(text)


def _has_other_words(text: str) -> bool:
    """Words that no printed step has."""
    return not all(map(_WORD_OF_A_STEP.fullmatch, _WORD.findall(text)))


def unwrapped(lines: Iterable[tuple[int, str]]) -> list[tuple[int, str]]:
    """Joins the numbered lines into which a narrow column breaks one clause of a step.

    A clause may go on past a heading, as it does at the top of a new page, but not past a box.
    """
    joined: list[tuple[int, str]] = []
    open_at = None  # the index of the last clause, if it may go on
    for number, text in lines:
        if joined and _is_half_a_heading(joined[-1][1]) and not _NUMBERED_STEP.match(text):
            first_number, half = joined.pop()
            joined.append((first_number, f"{half.rstrip()} {text}"))
            continue
        if is_heading(text):
            pass
        elif _starts_with(_CLAUSE_STARTS, text):
            open_at = len(joined)
        elif starts_box(text):
            open_at = None
        elif open_at is not None:
            first_number, clause = joined[open_at]
            if _goes_on(clause, text):
                joined[open_at] = (first_number, f"{clause.rstrip()} {text}")
                continue
        joined.append((number, text))
    return joined


def _is_half_a_heading(text: str) -> bool:
    """The rest of "C · Dig out 2P and" would read as a step: "bank to 3P"."""
    return bool(_PHASE.match(text)) and text.split()[-1] in words.wordings(words.AND)


def _goes_on(clause: str, text: str) -> bool:
    """A list of cards takes any more of them. A move takes what follows until it has a target."""
    if not _starts_with(_CLAUSE_MIDDLES, text) or _has_other_words(text):
        return False
    if re.search(_VERB, clause):
        return not re.search(_ARROW, text) and not is_page_number(text)
    has_target = re.search(rf"{_ARROW} *\w", clause)
    return not has_target
