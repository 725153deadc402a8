"""What the reader of moves knows of an answer that was copied from a page or the terminal.

Answer 12    T8TAC-VB7D8 · par 48 · puzzle on page 20      a heading
A · Free the low cups                                      a box, up to the next step
1. 7C 3 → 5
bank 2P–6P,                                                one list on two lines
[0]
Crux: 7C to the cell? It loses. 9S                         a note, whose moves are not made
stays buried.
After step 15                                              an older book's box of top cards
Point: KS is held back. Key: QS to the cell!               a study's prose, up to its first step
Before step 3                                              and its diagram likewise
Tries: KW to the center? Then 10S has no home.             and from here to the next answer
70 A. Reader                                               the foot of a page
Evenings of Patience    Answers                            the running head of the next

The words come from games/answers/answer_words.py, as those of the page do. This module only finds
the steps, once figures.py has taken out the diagrams. Whether the other lines may go unsaid is for
own_words.py to tell.
"""

import re
from collections.abc import Iterable
from itertools import pairwise, takewhile
from typing import NamedTuple

from fortunebook.errors import InputError
from fortunebook.games.answers import answer_words as words
from fortunebook.language import ENGLISH, spoken
from fortunebook.reading.moves import move_words, printed_words
from fortunebook.reading.moves.printed_words import ANY_ARROW, STEP_NUMBER, any_of
from fortunebook.reading.moves.symbols import MoveSymbol, letters_of, symbols_of
from fortunebook.reading.moves.translation import in_english
from fortunebook.reading.skipped import NumberedLine
from fortunebook.reading.tokens import line_of

_PHASE = rf"[A-Z] ?{words.PHASE_MARK}\s"
_MOST_LINES_OF_A_QUESTION = 3  # such as "Tries: KW to the center?"
_MOST_MARGIN_LINES = 3  # before a running head: the page's number, the author, and the title
# With its cards in any form: 7C 3 -> 5, 7C 3 5, 7C up, and the rest of a list, 7C 8C (3)
_MOVE_IN_SYMBOLS = re.compile(r"c[np]?[>^][cnps]|c[np][np]|cU|([cn]+\([np]\),?)+")
_BARE_RANGE = re.compile(r"\b(\d\d?) ?- ?(\d\d?)\b")

_MINOR = r"(?i:10|[2-9AJQK])(?i:[CDHSWP])"
_NAMED_PLACE = "|".join(words.SHORT_NAMES)
_TO_OR_ON = "|".join((*move_words.TO, *move_words.ON))
_NOT_A_SENTENCE = rf"(?:(?= to (?:{_MINOR}\b|[\[\d]))|(?! to\b| as\b))"  # such as "turn to page 9"
# Those that a book prints, in English, and those that a player may add to them
_STEP = re.compile(
    "|".join(
        [
            r"\s*\d+\.",
            rf"\s*(bank|turn|fill){_NOT_A_SENTENCE} ",
            rf"\s*keep( {_MINOR})+\s*$",
            rf".*{ANY_ARROW}",
            rf"\s*\[?[\dAJQK]\S* (\w+ )?(to|on|onto|\d+|{_NAMED_PLACE}) \S+\s*$",  # [3] 3 cell
            rf".*\b{_MINOR} (\S+ )?({_TO_OR_ON}) \w",  # put 7C in the cell
            rf"\s*({_MINOR} ({'|'.join(move_words.UP)})|turn)\s*$",
        ]
    )
)


class JoinedLine(NamedTuple):
    """One line, or several that a narrow column has made of one."""

    parts: tuple[NumberedLine, ...]
    is_printed: bool = False  # it is from a page, and is worded as a step there

    @property
    def number(self) -> int:
        return self.parts[0][0]

    @property
    def text(self) -> str:
        """A viewer may copy the range [3]–[7] as 3-7, which a player might type for a move."""
        text = " ".join(text for _, text in self.parts)
        return _BARE_RANGE.sub(r"[\1]-[\2]", text) if self.is_printed else text


# What one line is


def starts_with(pattern: str, text: str) -> bool:
    return bool(re.match(pattern, _single_spaced(text)))


def _single_spaced(text: str) -> str:
    return " ".join(text.split())


def is_heading(text: str) -> bool:
    """One line around the steps: an answer's heading, a running head, or a verdict."""
    return (
        is_running_head(text)
        or heads_an_answer(text)
        or starts_with(rf"{words.WINNABLE}\b", text)
        or is_heading_of_facts(text)
    )


def is_heading_of_facts(text: str) -> bool:
    return starts_with(rf".*(?:{any_of(words.PUZZLE_ON_PAGE)}|{words.STOCK_IS_UNSEEN})", text)


def is_running_head(text: str) -> bool:
    """Whether it ends in the chapter's title. The book's, before that, may even have cards."""
    return starts_with(rf"(?!.*{ANY_ARROW}).*\b{any_of(words.ANSWERS)}$", text)


def heads_an_answer(text: str) -> bool:
    return starts_with(any_of(*words.HEADINGS), text)


def start_of_a_twin(lines: list[NumberedLine]) -> int | None:
    """The index of the heading of a twin's answer, if steps of its study's come before it."""
    heading = rf"(?!{any_of(words.ANSWER_OF_TWIN_CONTINUED)}){any_of(words.ANSWER_OF_TWIN)}"
    for at, (_, text) in enumerate(lines):
        if starts_with(heading, text):
            return at if any(is_printed_step(earlier) for _, earlier in lines[:at]) else None
    return None


def starts_box(text: str) -> bool:
    """A checkpoint, an ending or the heading of a phase. Each runs on until the next step.

    So does the chapter's title, which a legend may follow.
    """
    ending = any_of(words.YOUR_FORTUNE, words.ALL_BANKED)
    alone = any_of(words.AFTER_STEP, words.ANSWERS)
    return starts_with(f"{ending}|{_PHASE}|{words.FORTUNE_IS}|{alone}$", text)


def is_step(text: str) -> bool:
    """In another language than English, it has a verb or an arrow, and only the words of moves."""
    if _STEP.match(text):
        return True
    if spoken() == ENGLISH or starts_with(any_of(words.BANKED), text):
        return False
    letters = letters_of(_symbols(text))
    is_a_move = "?" not in letters and re.search("[BTFU>^]", letters)
    return bool(is_a_move) or starts_with(f"{printed_words.step()}$", text)


def is_lone_move(text: str) -> bool:
    return bool(_MOVE_IN_SYMBOLS.fullmatch(letters_of(_symbols(text))))


def is_page_number(text: str) -> bool:
    return text.strip().isdecimal()


def _symbols(text: str) -> list[MoveSymbol]:
    return symbols_of(in_english(line_of(0, text)).tokens)


def _may_be_a_move(text: str) -> bool:
    """Whether it has a card, a verb or an arrow, and no word that moves do not have."""
    letters = letters_of(_symbols(text))
    return "?" not in letters and bool(re.search("[cBTF>]", letters))


def _is_a_remark(text: str) -> bool:
    if not printed_words.has_other_words(text) or starts_box(text):
        return False
    return "?" in letters_of(_symbols(text))


def is_printed_step(text: str) -> bool:
    return starts_with(STEP_NUMBER, text) and starts_with(f"{printed_words.step()}$", text)


def _is_numbered_step(text: str) -> bool:
    """A line of prose may start with a number too, as after "The answer banks it at step"."""
    if not starts_with(STEP_NUMBER, text):
        return False
    return not printed_words.has_other_words(text) or _may_be_a_move(text)


# Taking out what stands among the steps


def parted_at_endings(lines: Iterable[NumberedLine]) -> list[NumberedLine]:
    return [(number, part) for number, text in lines for part in _parted_at_an_ending(text)]


def in_whole_steps(numbered: list[NumberedLine], source: str) -> list[JoinedLine]:
    """The lines of a text, less the notes and margins of a book, and with broken clauses joined."""
    lines = _without_notes(_with_whole_headings([JoinedLine((line,)) for line in numbered]))
    text = "\n".join(text for _, text in numbered)
    signs_of_a_page = any_of(*words.HEADINGS, words.ANSWERS)
    if words.PRINTED_ARROW not in text and not re.search(signs_of_a_page, text):
        return lines
    lines = _without_prose(lines)
    _refuse_mixed_columns(lines, source)
    step = f"{printed_words.step()}$"
    whole = _with_whole_clauses(_without_margins(lines))
    return [line._replace(is_printed=starts_with(step, line.text)) for line in whole]


def _refuse_mixed_columns(lines: list[JoinedLine], source: str) -> None:
    """Some programs copy a page straight across, and some take its columns in another order."""
    steps = [
        (int(step), line.number)
        for line in lines
        if not printed_words.has_other_words(line.text)
        for step in re.findall(r"(?<!\S)(\d{1,4})\.(?: |$)", line.text)
    ]
    last_seen = {step: at for at, (step, _) in enumerate(steps)}
    for at, ((earlier, first_line), (later, line)) in enumerate(pairwise(steps)):
        comes_too_soon = later > earlier + 1 and last_seen.get(earlier + 1, 0) > at
        if comes_too_soon or later < steps[0][0] <= earlier:
            if line == first_line:
                fault = "steps of two columns side by side"
            else:
                fault = f"step {later} after step {earlier}, so the columns are out of order"
            raise InputError(
                f"Line {line} of {source} has {fault}. "
                "Copy one column at a time, or use another PDF viewer."
            )


def _without_notes(lines: list[JoinedLine]) -> list[JoinedLine]:
    """Drops each note on a crux, though its lines may look like moves."""
    crux = any_of(words.CRUX)
    starts = [
        at
        for at, line in enumerate(lines)
        if starts_with(crux, line.text) or starts_box(line.text) or _is_numbered_step(line.text)
    ]
    dropped: set[JoinedLine] = set()
    for start, end in pairwise([*starts, len(lines)]):
        if starts_with(crux, lines[start].text):
            note = _note_in(lines[start:end], answer_goes_on=end < len(lines))
            dropped.update(line for passage in note for line in passage)
    return [line for line in lines if line not in dropped]


def _note_in(lines: list[JoinedLine], answer_goes_on: bool) -> list[list[JoinedLine]]:
    """The note that starts these lines, as passages whose last line ends with a full stop.

    Where the answer goes on, the note runs to its next step or box, less any moves that a player
    has put at the end. Where it does not, the first passage with a move in it is the player's.
    """
    stops = [at for at, line in enumerate(lines, 1) if words.has_full_stop(line.text)]
    passages = [lines[start:end] for start, end in pairwise([0, *stops])]
    count = 1
    for number, passage in enumerate(passages[1:], 2):
        moves = [_may_be_a_move(line.text) for line in passage]
        if any(moves) and not answer_goes_on:
            break
        if not all(moves):
            count = number
    return passages[:count]


def _without_prose(lines: list[JoinedLine]) -> list[JoinedLine]:
    """Drops what the answer to a study says of its point, key and tries, and its diagram."""
    captions = any_of(words.BEFORE_STEP, words.DURING_STEP)
    openings = f"{printed_words.start_of(words.POINT, words.KEY)}|{captions}"
    kept = []
    is_prose = False
    for at, line in enumerate(lines):
        text = line.text
        asks = any("?" in each.text for each in lines[at : at + _MOST_LINES_OF_A_QUESTION])
        if starts_with(openings, text) or (asks and starts_with(any_of(words.TRIES), text)):
            is_prose = True
        elif is_printed_step(text) or (starts_with(r"1\.", text) and _is_numbered_step(text)):
            is_prose = False
        if not is_prose or heads_an_answer(text):
            kept.append(line)
    return kept


def _without_margins(lines: Iterable[JoinedLine]) -> list[JoinedLine]:
    """Drops what stands between the last step of a page and the running head of the next."""
    kept: list[JoinedLine] = []
    for line in lines:
        if is_running_head(line.text):
            for _ in range(_MOST_MARGIN_LINES):
                if kept and _may_be_in_a_margin(kept[-1].text):
                    dropped = kept.pop().text
                    if is_page_number(dropped) and kept and is_page_number(kept[-1].text):
                        break  # the number before a page's own is a major
        kept.append(line)
    return kept


def _may_be_in_a_margin(text: str) -> bool:
    if is_step(text) or is_heading(text) or starts_box(text):
        return False
    return printed_words.has_other_words(text) or is_page_number(text)


# Joining what a narrow column breaks into lines


def _with_whole_headings(lines: list[JoinedLine]) -> list[JoinedLine]:
    """The rest of "C · Dig out 2P and" would read as a step: "bank to 3P"."""
    box = any_of(words.AFTER_STEP, words.YOUR_FORTUNE, words.ALL_BANKED)
    return _joined(lines, f"{_PHASE}{any_of(*printed_words.PHASES)}|{box}")


def _parted_at_an_ending(text: str) -> list[str]:
    """An ending that stands level with the last step, in the next column, is copied on its line."""
    found = text.split()
    step = list(takewhile(lambda word: not printed_words.has_other_words(word), found))
    rest = " ".join(found[len(step) :])
    if step and starts_with(any_of(words.YOUR_FORTUNE, words.ALL_BANKED), rest):
        return [" ".join(step), rest]
    return [text]


def _with_whole_clauses(lines: list[JoinedLine]) -> list[JoinedLine]:
    """A clause may go on past the end of a page, the headings of the next, or a stray remark."""
    continued = any_of(words.ANSWER_CONTINUED, words.ANSWER_OF_TWIN_CONTINUED)
    between = []
    others: list[JoinedLine] = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        is_last_on_its_page = following is None or heads_an_answer(following.text)
        ends_a_list = bool(others) and others[-1].text.rstrip().endswith(",")
        if ends_a_list and not (following and starts_with(continued, following.text)):
            is_last_on_its_page = False  # so a number is a major
        is_a_foot = is_last_on_its_page and is_page_number(line.text)
        if is_a_foot or is_heading(line.text) or _is_a_remark(line.text):
            between.append(line)
        else:
            others.append(line)
    joined = _joined(others, printed_words.step())
    return sorted(joined + between, key=lambda line: line.number)


def _joined(lines: list[JoinedLine], pattern: str) -> list[JoinedLine]:
    """Lines that match the pattern together become one."""
    column = "".join(f"{_single_spaced(line.text)}\n" for line in lines)
    joined = []
    at = 0
    for found in re.findall(rf"(?:{pattern}|.*)\n", column):
        run = lines[at : at + found.count("\n")]
        joined.append(JoinedLine(tuple(part for line in run for part in line.parts)))
        at += len(run)
    return joined
