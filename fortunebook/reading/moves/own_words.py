"""Tells which of the lines that hold no move are, word for word, what we print around the steps.

The sentences are those of the template of messages, so a reworded book needs no change here. Text
and messages are compared as outlines: their words and stops in lower case, with § for each card,
number or name. "Then 10S in column 3 has no home." is "then § in § has no home .".
"""

import functools
import re
from collections.abc import Iterable
from itertools import groupby

from fortunebook.fortunes import FORTUNES
from fortunebook.games import GAMES
from fortunebook.games.answers import answer_words as words
from fortunebook.language import ENGLISH, PART, Language, listed, say, speaking, spoken
from fortunebook.plumbing import forks
from fortunebook.reading import names, own_output, titles_and_notes
from fortunebook.reading.deals import game_titles
from fortunebook.reading.moves import copied_answers, printed_words
from fortunebook.reading.moves.symbols import letters_of, symbols_of
from fortunebook.reading.skipped import NumberedLine
from fortunebook.reading.tokens import Kind, line_of, tidy
from fortunebook.resources import PACKAGE

# Messages that are no sentences, or have only the words of moves
_LABELS = (
    *words.HEADINGS,
    words.ANSWERS,
    "par {par}",
    words.PUZZLE_ON_PAGE,
    words.YOUR_FORTUNE,
    words.ALL_BANKED,
    words.CRUX,
    words.KEEP_CARDS,
    words.POINT,
    words.KEY,
    words.TRIES,
    "{Move}?",
    "{Move} would lose",
    "Play on: {moves}.",
)
_MOVES = (
    "{card} from {source} to {target}",
    "{card} to {place}",
    "{card} on {host}",
    "{card} fills {place}",
    "bank {card} from {source}",
    "bank {card}",
    words.BANK_CARDS,
    "turn {card}",
    words.TURN_CARDS,
    "turn a card",
    "banking {card} from {source}",
    "banking {card}",
    "turning a card",
)
_REMARKS = ("{move} (with its run)", "{move} (forced)")
# Older books have these. A sentence that is missing there is only named as skipped.
_FORMER_SENTENCES = PACKAGE / "reading" / "moves" / "former_sentences.txt"
_LEAST_OF_A_CLAUSE = 3  # words

_LONGEST_LIST = 104  # cards or moves
_SUIT = "|".join(sorted(names.SUITS, key=len, reverse=True))
_CARD_OR_NUMBER = rf"(?:10|(?-i:[2-9AJQK]))[_-]?(?:{_SUIT})|\d+"
# All but brackets, quotation marks and the like. A hyphen alone is an empty place.
_WORD_OR_STOP = re.compile(r"[^\W_]+|\n|(?<!\S)-(?!\S)|[^-\w\s·*()\[\]'\"‘’“”]")
_FOOT = re.compile(r"\s*\d+( .*)?|.* \d+\s*")  # the page's number, and perhaps the author
# A letter for each line: n a page's number, f a foot with words, h a running head, A the heading of
# an answer. Where two lines could be the same part of a margin, neither is known for certain.
_MARGINS = re.compile("(?<![nh])(?:nh?|hn)(?=A|$)|(?<![nfh])(?:(?:fh|hf)(?=A|$)|h(?=A))")


def not_ours(lines: list[NumberedLine], unread: set[NumberedLine]) -> list[NumberedLine]:
    """Those of a text's unread lines that say something which we do not print."""
    margins = _margins(lines, unread)
    found = []
    in_the_body = [line for line in lines if line not in margins]
    for is_unread, run in groupby(in_the_body, key=unread.__contains__):
        if is_unread:
            found += _unknown([line for line in run if not _is_ours_alone(line[1])])
    return found


def _margins(lines: list[NumberedLine], unread: set[NumberedLine]) -> set[NumberedLine]:
    """What stands between two pages. A title and an author are known only by their place."""

    def kind(line: NumberedLine) -> str:
        _, text = line
        if copied_answers.heads_an_answer(text):
            return "A"
        if line not in unread or copied_answers.is_heading_of_facts(text):
            return "."
        if copied_answers.is_page_number(text):
            return "n"
        if copied_answers.is_running_head(text):
            return "h"
        return "f" if _FOOT.fullmatch(text) and _unknown([line]) else "."

    kinds = "".join(map(kind, lines))
    if "A" not in kinds:
        return set()
    return {line for found in _MARGINS.finditer(kinds) for line in lines[slice(*found.span())]}


def _is_ours_alone(text: str) -> bool:
    """A rule or the like, a verdict, or the name of the game and the puzzle."""
    has_only_marks = all(token.kind == Kind.MARK for token in line_of(0, text).tokens)
    return has_only_marks or own_output.frames_a_solution(text) or game_titles.says_no_more(text)


def _unknown(lines: list[NumberedLine]) -> list[NumberedLine]:
    """The lines of which anything is left, when all our messages are struck out of them."""
    if not lines:
        return []
    text = "\n".join(titles_and_notes.without_ids(text) for _, text in lines)
    rest = _outline(text, spoken())
    for pattern in (_boxes, _sentences):  # many texts need no more than the first
        if rest.strip():
            rest = pattern(spoken()).sub(lambda found: "\n" * found[0].count("\n"), rest)
    return [line for line, left in zip(lines, rest.split("\n"), strict=True) if left.strip(" .")]


# Outlines


def _outline(text: str, language: Language) -> str:
    """It has a space after each word, and as many lines as the text. A colon is a full stop."""
    with_nouns = _nouns(language).sub(lambda found: " § " + "\n" * found[0].count("\n"), text)
    found = _WORD_OR_STOP.findall(with_nouns.lower().replace(":", "."))
    return "".join(each if each == "\n" else f"{each} " for each in found)


@functools.cache
def _nouns(language: Language) -> re.Pattern[str]:
    """All that may fill a part of a message."""
    nouns = set()
    for each in (language, ENGLISH):
        with speaking(each):
            nouns |= {fortune.printed_name for fortune in FORTUNES}
            for game in GAMES.values():
                nouns |= {game.printed_title, say(game.tableau_word)}
                nouns |= {game.place_name(place) for place in game.places}
    longest_first = sorted(nouns, key=lambda noun: (-len(noun), noun))
    spelled = [r"[\s'’-]+".join(re.findall(r"\w+", noun)) for noun in longest_first]
    return re.compile(rf"(?i)(?<!\w)(?:{'|'.join(spelled)}|{_CARD_OR_NUMBER})(?!\w)")


def _any_of(messages: Iterable[str], language: Language) -> str:
    """A pattern for their outlines, in this language or in English. The longest is tried first."""
    patterns = {_pattern(text, each, language) for text in messages for each in (language, ENGLISH)}
    return f"(?:{'|'.join(sorted(patterns, key=lambda pattern: (-len(pattern), pattern)))})"


def _pattern(text: str, worded_in: Language, language: Language) -> str:
    """Some viewers lose a space between two words, so none is needed."""
    pattern = ""
    for literal, name in words.pieces(text, worded_in):
        outline = _outline(tidy(literal).replace("\n", " "), language)
        pattern += "".join(rf"{re.escape(word)}\s*" for word in outline.split())
        if name in ("move", "moves"):
            move = rf"{_any_of(_MOVES, language)}(?:{_remark_on_a_move(language)})*"
            pattern += f"(?>{move}{_separator(language)}){{,{_LONGEST_LIST}}}{move}"
        elif name.endswith("s"):
            pattern += rf"(?:§\s*(?:{_separator(language)})?){{,{_LONGEST_LIST}}}§\s*"
        elif name:
            pattern += r"§\s*"
    return pattern


@functools.cache
def _separator(language: Language) -> str:
    """What stands between two items of a list."""
    separators = {";", ","}
    for each in (language, ENGLISH):
        with speaking(each):
            separators |= {listed("12", "and").strip("12 "), listed("12", "or").strip("12 ")}
    return rf"(?:{'|'.join(sorted(separators))})\s*"


@functools.cache
def _remark_on_a_move(language: Language) -> str:
    remarks = (each.catalog.gettext(text) for text in _REMARKS for each in (language, ENGLISH))
    return _any_of([PART.sub("", remark) for remark in remarks], language)


@functools.cache
def _boxes(language: Language) -> re.Pattern[str]:
    """The headings of phases, older books' checkpoints, and studies' diagrams.

    Each has its lines to itself.
    """
    phase = rf"\w\s*{_any_of(printed_words.PHASES, language)}"
    top = r"[§-]\s*"
    piles = rf"(?:§\s*\.\s*{top})+|(?:{top})+"  # earlier releases gave no numbers
    place = _any_of([*words.SHORT_NAMES.values(), words.CELLS], language)
    left = _any_of(["{number}\xa0left"], language)
    others = rf"(?:{place}(?:\.\s*)?(?:{left}|{top}))*"
    banked = _any_of([words.BANKED], language).replace("§", "[§-]")
    checkpoint = rf"{_any_of([words.AFTER_STEP], language)}(?:(?:{piles}){others}{banked})?"
    caption = _any_of([words.BEFORE_STEP, words.DURING_STEP], language)
    diagram = rf"{caption}(?:{top}|{place})*"
    return re.compile(rf"(?m)^(?:{phase}|{checkpoint}|{diagram})(?:(?<=\n)|$)")


@functools.cache
def _sentences(language: Language) -> re.Pattern[str]:
    template = forks.late_import("fortunebook.language.template")
    sentences = [text for text in template.saved_messages() if _is_prose(text)]
    sentences += _FORMER_SENTENCES.read_text(encoding="utf-8").splitlines()
    return re.compile(rf"(?<!\S){_any_of([*sentences, *_LABELS], language)}")


def _is_prose(text: str) -> bool:
    """A sentence or a clause, and none that a player might write for a move: "Bank {card}."."""
    literals = " ".join(literal for literal, _ in words.pieces(text, ENGLISH))
    is_whole = words.has_full_stop(text) or len(literals.split()) >= _LEAST_OF_A_CLAUSE
    return is_whole and "?" in letters_of(symbols_of(line_of(0, literals).tokens))
