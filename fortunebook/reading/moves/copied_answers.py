"""What the reader of moves knows of an answer that was copied from a page or the terminal.

Answer 12    T8TAC-VB7D8 · par 48 · puzzle on page 20      a heading
A · Free the low cups                                      a box, up to the next step
1. 7C 3 → 5
bank 2P 3P (3),                                            one list on two lines
[0] (center)
Crux: 7C to the cell? It loses. 9S                         a note, whose moves are not made
stays buried.
After step 15                                              a box, with cards that are no moves
Key: KS to the cell! It digs for 9S.                       a study's prose, up to its first step
Tries: KW to the center? Then 10S has no home.             and from here to the next answer
70 A. Reader                                               the foot of a page
Evenings of Patience    Answers                            the running head of the next

The words come from games/answers/answer_words.py, as those of the page do.
"""

import re
from collections.abc import Iterable
from itertools import pairwise, takewhile

from fortunebook.errors import InputError
from fortunebook.games.answers import answer_words as words
from fortunebook.reading import typos
from fortunebook.reading.moves import move_words, printed_words
from fortunebook.reading.moves.printed_words import ANY_ARROW, MINOR, STEP_NUMBER, any_of
from fortunebook.reading.moves.symbols import MoveSymbol, letters_of, symbols_of
from fortunebook.reading.titles_and_notes import note_skipped
from fortunebook.reading.tokens import line_of, tidied

NumberedLine = tuple[int, str]

_VERDICT = re.compile(rf"\s*{words.WINNABLE}\b[^.:(]*\([^()]*\)\s*")
_PHASE = rf"[A-Z] ?{words.PHASE_MARK}\s"
_MOST_MARGIN_LINES = 3  # before a running head: the page's number, the author, and the title
# In symbols: no arrow at either end. A lone card is no move, and a lone "bank" may be left out.
_WHOLE_MOVE = re.compile("T|[^>^].*[^>^]")

_NAMED_PLACE = "|".join(words.SHORT_NAMES)
_TO_OR_ON = "|".join((*move_words.TO, *move_words.ON))
_NOT_A_SENTENCE = rf"(?:(?= to (?:{MINOR}\b|[\[\d]))|(?! to\b| as\b))"  # such as "turn to page 9"
# Those that a book prints, in English, and those that a player may add to them
_STEP = re.compile(
    "|".join(
        [
            r"\s*\d+\.",
            rf"\s*(bank|turn|fill){_NOT_A_SENTENCE} ",
            rf".*{ANY_ARROW}",
            rf"\s*\[?[\dAJQK]\S* (\w+ )?(to|on|onto|\d+|{_NAMED_PLACE}) \S+\s*$",  # [3] 3 cell
            rf".*\b{MINOR} (\S+ )?({_TO_OR_ON}) \w",  # put 7C in the cell
            rf"\s*({MINOR} ({'|'.join(move_words.UP)})|turn)\s*$",
        ]
    )
)


# What one line is


def _starts_with(pattern: str, text: str) -> bool:
    return bool(re.match(pattern, _single_spaced(text)))


def _single_spaced(text: str) -> str:
    return " ".join(text.split())


def is_heading(text: str) -> bool:
    """One line around the steps: an answer's heading, a running head, or a verdict."""
    return (
        is_running_head(text)
        or heads_an_answer(text)
        or _starts_with(rf"{words.WINNABLE}\b", text)
        or _starts_with(rf".*(?:{any_of(words.PUZZLE_ON_PAGE)}|{words.STOCK_IS_UNSEEN})", text)
    )


def is_running_head(text: str) -> bool:
    """The book's title may have anything in it, even cards."""
    return _starts_with(rf"(?!.*{ANY_ARROW}).*\b{any_of(words.ANSWERS)}$", text)


def heads_an_answer(text: str) -> bool:
    return _starts_with(any_of(words.ANSWER, words.ANSWER_CONTINUED), text)


def is_verdict(text: str) -> bool:
    """The first line of a solution: `winnable with The Star as the fortune (..., par 48)`."""
    return bool(_VERDICT.fullmatch(text))


def starts_box(text: str) -> bool:
    """A checkpoint, an ending or the heading of a phase. Each runs on until the next step.

    So does the chapter's title, which a legend may follow.
    """
    printed = any_of(words.AFTER_STEP, words.YOUR_FORTUNE, words.ALL_BANKED)
    return _starts_with(f"{printed}|{_PHASE}|{words.FORTUNE_IS}|{any_of(words.ANSWERS)}$", text)


def is_step(text: str) -> bool:
    return bool(_STEP.match(text))


def is_page_number(text: str) -> bool:
    return text.strip().isdecimal()


def _symbols(text: str) -> list[MoveSymbol]:
    return symbols_of(line_of(0, printed_words.in_english(text)).tokens)


def _may_be_a_move(text: str) -> bool:
    """Whether it has a card, a verb or an arrow, and no word that moves do not have."""
    letters = letters_of(_symbols(text))
    return "?" not in letters and bool(re.search("[cBTF>]", letters))


def _may_be_a_players_move(text: str) -> bool:
    """Whether it may be a whole move, perhaps with typos in it."""
    symbols = _symbols(text)
    unknown = [symbol.token for symbol in symbols if symbol.letter == "?"]
    if not all(typos.is_near_card(word) or move_words.meant(word.text) for word in unknown):
        return False
    letters = letters_of(symbols).strip(",")
    return bool(_WHOLE_MOVE.fullmatch(letters) and re.search("[cBTF>^?]", letters))


def _is_numbered_step(text: str) -> bool:
    """A line of prose may start with a number too, as after "The answer banks it at step"."""
    if not _starts_with(STEP_NUMBER, text):
        return False
    return not printed_words.has_other_words(text) or _may_be_a_move(text)


# Taking out what stands among the steps


def in_whole_steps(text: str, source: str) -> list[NumberedLine]:
    """The lines of a text, less the notes and margins of a book, and with broken clauses joined."""
    lines = _without_notes(_with_whole_headings(list(tidied(text, source))), source)
    signs_of_a_page = any_of(words.ANSWER, words.ANSWER_CONTINUED, words.ANSWERS)
    if words.PRINTED_ARROW not in text and not re.search(signs_of_a_page, text):
        return lines
    lines = _without_prose(lines)
    _refuse_columns_side_by_side(lines, source)
    return _with_whole_clauses(_without_margins(lines))


def _refuse_columns_side_by_side(lines: list[NumberedLine], source: str) -> None:
    """Some programs copy a page straight across."""
    steps = [(number, re.findall(r"(?<!\S)(\d{1,4})\. ", text)) for number, text in lines]
    with_steps = [(number, list(map(int, found))) for number, found in steps if found]
    for (number, found), (_, following) in pairwise(with_steps):
        if found[0] < following[0] < found[-1]:
            raise InputError(
                f"Line {number} of {source} has steps of two columns side by side. "
                "Copy one column at a time, or use another PDF viewer."
            )


def _without_notes(lines: list[NumberedLine], source: str) -> list[NumberedLine]:
    """Drops each note on a crux, though its lines may look like moves.

    Past the first line that ends with a full stop, such a line may as well be a player's own. So
    its passage is named as skipped.
    """
    crux = any_of(words.CRUX)
    starts = [
        at
        for at, (_, text) in enumerate(lines)
        if _starts_with(crux, text) or starts_box(text) or _is_numbered_step(text)
    ]
    dropped: set[NumberedLine] = set()
    for start, end in pairwise([*starts, len(lines)]):
        if _starts_with(crux, lines[start][1]):
            answer_goes_on = end < len(lines)
            note = _note_in(lines[start:end], answer_goes_on)
            dropped.update(line for passage in note for line in passage)
            for passage in note[1:]:
                if not answer_goes_on or any(_may_be_a_players_move(text) for _, text in passage):
                    for line in passage:
                        note_skipped(source, line_of(*line))
    return [line for line in lines if line not in dropped]


def _note_in(lines: list[NumberedLine], answer_goes_on: bool) -> list[list[NumberedLine]]:
    """The note that starts these lines, as passages whose last line ends with a full stop.

    Where the answer goes on, the note runs to its next step or box, less any moves that a player
    has put at the end. Where it does not, the first passage with a move in it is the player's.
    """
    stops = [at for at, (_, text) in enumerate(lines, 1) if words.has_full_stop(text)]
    passages = [lines[start:end] for start, end in pairwise([0, *stops])]
    count = 1
    for number, passage in enumerate(passages[1:], 2):
        moves = [_may_be_a_move(text) for _, text in passage]
        if any(moves) and not answer_goes_on:
            break
        if not all(moves):
            count = number
    return passages[:count]


def _without_prose(lines: Iterable[NumberedLine]) -> list[NumberedLine]:
    """Drops what the answer to a study says of its key and its tries. Those moves are not made."""
    kept = []
    is_prose = False
    for number, text in lines:
        if _starts_with(any_of(words.KEY, words.TRIES), text):
            is_prose = True
        elif _starts_with(r"1\.", text) and _is_numbered_step(text):
            is_prose = False
        if not is_prose or heads_an_answer(text):
            kept.append((number, text))
    return kept


def _without_margins(lines: Iterable[NumberedLine]) -> list[NumberedLine]:
    """Drops what stands between the last step of a page and the running head of the next."""
    kept: list[NumberedLine] = []
    for number, text in lines:
        if is_running_head(text):
            for _ in range(_MOST_MARGIN_LINES):
                if kept and _may_be_in_a_margin(kept[-1][1]):
                    _, dropped = kept.pop()
                    if is_page_number(dropped) and kept and is_page_number(kept[-1][1]):
                        break  # the number before a page's own is a major
        kept.append((number, text))
    return kept


def _may_be_in_a_margin(text: str) -> bool:
    if is_step(text) or is_heading(text) or starts_box(text):
        return False
    return printed_words.has_other_words(text) or is_page_number(text)


# Joining what a narrow column breaks into lines


def _with_whole_headings(lines: list[NumberedLine]) -> list[NumberedLine]:
    """The rest of "C · Dig out 2P and" would read as a step: "bank to 3P"."""
    box = any_of(words.AFTER_STEP, words.YOUR_FORTUNE, words.ALL_BANKED)
    parted = [(number, part) for number, text in lines for part in _parted_at_an_ending(text)]
    return _joined(parted, f"{_PHASE}{any_of(*words.PHASES)}|{box}")


def _parted_at_an_ending(text: str) -> list[str]:
    """An ending that stands level with the last step, in the next column, is copied on its line."""
    found = text.split()
    step = list(takewhile(lambda word: not printed_words.has_other_words(word), found))
    rest = " ".join(found[len(step) :])
    if step and _starts_with(any_of(words.YOUR_FORTUNE, words.ALL_BANKED), rest):
        return [" ".join(step), rest]
    return [text]


def _with_whole_clauses(lines: list[NumberedLine]) -> list[NumberedLine]:
    """A clause may go on past the end of a page, and the headings at the top of the next."""
    between_pages = []
    others = []
    for (number, text), following in zip(lines, [*lines[1:], None], strict=False):
        is_last_on_its_page = following is None or heads_an_answer(following[1])
        if is_heading(text) or (is_last_on_its_page and is_page_number(text)):
            between_pages.append((number, text))
        else:
            others.append((number, text))
    return sorted(_joined(others, printed_words.step()) + between_pages, key=lambda line: line[0])


def _joined(lines: list[NumberedLine], pattern: str) -> list[NumberedLine]:
    """Lines that match the pattern together become one, which has the number of the first."""
    column = "".join(f"{_single_spaced(text)}\n" for _, text in lines)
    joined = []
    at = 0
    for found in re.findall(rf"(?:{pattern}|.*)\n", column):
        run = lines[at : at + found.count("\n")]
        first_number, _ = run[0]
        joined.append((first_number, " ".join(text for _, text in run)))
        at += len(run)
    return joined
