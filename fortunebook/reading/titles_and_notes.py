"""Lines that are no cards and no moves: titles, notes and IDs. None is dropped unsaid."""

import logging
import re

from fortunebook.errors import InputError
from fortunebook.games import GAMES
from fortunebook.games.ids import parse_id
from fortunebook.lexicon import typos
from fortunebook.lexicon.faults import Fault, Topic
from fortunebook.lexicon.groups import EMPTY_WORDS
from fortunebook.lexicon.labels import LABEL_WORDS, WIDTH, label_at
from fortunebook.lexicon.tokens import Kind, Line, Token, count

_log = logging.getLogger(__name__)
_LIKE_AN_ID = re.compile(r"(?i)\b[a-z][a-z0-9]{3,5}-?[a-z0-9]{4,6}\b")
_SPACED_ID = re.compile(r"(?i)\s*[a-z0-9]{5}[\s-]*[a-z0-9]{5}\s*")
_ID_LENGTHS = range(9, 13)  # with a character lost or added, and with or without the hyphen
_ID_LETTERS = {letter for game in GAMES.values() for letter in game.rule_sets.values()}
_LONGEST_CARD_TYPO = 2  # letters. A longer word is prose


def note_skipped(source: str, line: Line) -> None:
    _log.warning(f"{source}, line {line.number} is skipped: {line.text.strip()!r:.60}")


def ids_in(text: str) -> list[str]:
    """The puzzle IDs in a line, and the words that look like one with a typo in it."""
    if _SPACED_ID.fullmatch(text) and _is_id(text):
        return [text.strip()]
    return [word for word in _LIKE_AN_ID.findall(text) if _is_meant_as_id(word)]


def _is_id(text: str) -> bool:
    try:
        parse_id(text)
    except InputError:
        return False
    return True


def _is_meant_as_id(word: str) -> bool:
    """T8TAC-VB7D and t8tacvb7d9 are, though both are wrong. TAROT-NIGHT is not."""
    has_the_form = "-" in word and word[0].upper() in _ID_LETTERS
    has_digits_and_letters = re.search(r"\d", word) and len(re.findall("[a-zA-Z]", word)) > 1
    is_in_one_case = word in (word.upper(), word.lower())
    if has_digits_and_letters and is_in_one_case and len(word) in _ID_LENGTHS:
        has_letter_after_digit = re.search(r"\d.*[a-z]", word.lower())
        if has_the_form or has_letter_after_digit:
            return True
    return has_the_form and _is_id(word)


def is_prose(line: Line) -> bool:
    """Whether a line has words and at most one minor or, after a label, words and no minor."""
    tokens = line.tokens
    start = next((at for at, token in enumerate(tokens) if token.kind != Kind.MARK), 0)
    label = label_at(tokens, start)
    if label is None:
        return count(tokens, Kind.MINOR) <= 1 and any(map(_is_prose_word, tokens))

    rest = tokens[start + label.length :]
    if label.name.isdecimal():
        return False
    if label.name == WIDTH and (label.length > 1 or count(rest, Kind.WORD) <= 1):
        return False  # `width: four` is a fault, but `Width of the table` is a title
    has_words = any(_is_prose_word(each) and each.text.lower() not in EMPTY_WORDS for each in rest)
    return has_words and not count(tokens, Kind.MINOR)


def _is_prose_word(token: Token) -> bool:
    is_word = token.kind == Kind.WORD and len(token.text) > _LONGEST_CARD_TYPO
    return is_word and not label_at([token], 0)


def objection(line: Line, is_title: bool) -> Fault | None:
    """Why a line of prose in a deal may not be skipped.

    A title may say what it likes, unless it is a misspelled label with its cards: `cel: 11`.
    """
    first, *rest = (token for token in line.tokens if token.kind != Kind.MARK or token.text == ":")
    label = typos.meant(first.text, LABEL_WORDS) if first.kind == Kind.WORD else None
    if label and first.text.lower() not in LABEL_WORDS:
        only_cards_follow = all(token.is_card or token.text == ":" for token in rest)
        if only_cards_follow and (rest or not is_title):
            return Fault(Topic.MISSPELLED_LABEL, line.number, text=first.text, meant=label)
    if is_title:
        return None
    starts_like_a_place = label and rest and rest[0].text == ":"
    if starts_like_a_place or any(map(typos.is_near_card, line.tokens)):
        return Fault(Topic.NOT_UNDERSTOOD, line.number, text=line.text.strip())
    return None
