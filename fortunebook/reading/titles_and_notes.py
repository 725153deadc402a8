"""Lines that are no cards and no moves: titles, notes and IDs."""

import logging
import re

from fortunebook.games.definition import NARROW_WIDTHS
from fortunebook.games.ids import (
    ALPHABET,
    DEAL_ID_LENGTH,
    GROUP,
    LIKE_A_NUMBERED_ID,
    LIKE_AN_ID,
    STUDY_LETTERS,
    is_id,
    kinds,
)
from fortunebook.reading import typos
from fortunebook.reading.labels import LABEL_WORDS, Label, label_at
from fortunebook.reading.own_output import WIDTH
from fortunebook.reading.tokens import Kind, Line, Token, count

_log = logging.getLogger(__name__)
_IN_SPACED_GROUPS = re.compile(r"(?i)\s*(?:[a-z0-9]{5}[\s-]+)+[a-z0-9]{1,5}\s*")
_IN_CAPITALS = re.compile(r"[A-Z0-9]+(?:-[A-Z0-9]+)*")
_ID_LENGTHS = range(9, 13)  # of a deal's, with a character lost or added, and perhaps its hyphen
_LONGEST_CARD_TYPO = 2  # letters. A longer word is prose
_LIKE_A_LABEL = re.compile(r"[^\s:]+( [^\s:]+)? ?:( ?\[)?")  # a bracket may open its list


def note(source: str, line: int, remark: str) -> None:
    _log.warning(f"{source}, line {line}: {remark}")


def quoted(line: Line) -> str:
    """A line, as the subject of a fault."""
    return f"line {line.number}, {line.text.strip()!r:.40},"


def misspelled_label(word: Token) -> str | None:
    """The fault, if this is a typo for a label."""
    label = typos.meant(word.text, LABEL_WORDS) if word.kind == Kind.WORD else None
    if label is None or word.word in LABEL_WORDS:
        return None
    return f"line {word.line} has {word.text!r}; did you mean {label}?"


# IDs


def ids_in(text: str) -> list[str]:
    """The puzzle IDs in a line, and the words that look like one with a typo in it."""
    words = LIKE_AN_ID.findall(LIKE_A_NUMBERED_ID.sub(" ", text))
    found = [each for word in words for each in _ids_in_a_word(word)]
    if numbered := LIKE_A_NUMBERED_ID.findall(text):
        return sorted(found + numbered, key=text.index) if found else numbered
    if not any(map(is_id, found)) and _IN_SPACED_GROUPS.fullmatch(text) and is_id(text):
        return [text.strip()]
    return found


def _ids_in_a_word(word: str) -> list[str]:
    """An ID may be joined to other words, as in S7R3E-N2G70-answers."""
    if _is_meant_as_id(word):
        return [word]
    return [part for part in _IN_CAPITALS.findall(word) if part != word and is_id(part)]


def without_ids(text: str) -> str:
    text = LIKE_A_NUMBERED_ID.sub(" ", text)  # one may be the start of another
    for each in ids_in(text):
        text = text.replace(each, " ")
    return text


def _is_meant_as_id(word: str) -> bool:
    """T8TAC-VB7D and t8tacvb7d9 are, though both are wrong. TAROT-NIGHT is not."""
    has_the_form = "-" in word and word[0].upper() in kinds()
    has_digits_and_letters = re.search(r"\d", word) and len(re.findall("[a-zA-Z]", word)) > 1
    is_in_one_case = word in (word.upper(), word.lower())
    if has_digits_and_letters and is_in_one_case and len(word) in _ID_LENGTHS:
        has_letter_after_digit = re.search(r"\d.*[a-z]", word.lower())
        if has_the_form or has_letter_after_digit:
            return True
    is_two_groups = word.count("-") == 1 and len(word) in _ID_LENGTHS
    if word[0].upper() in STUDY_LETTERS and len(word) > DEAL_ID_LENGTH and not is_two_groups:
        return _is_meant_as_long_id(word)
    return has_the_form and is_id(word)


def _is_meant_as_long_id(word: str) -> bool:
    """SWBH-KZHYC-S2 and s4q2f-dj8e1-n5kgh-9 are. SUNDAY-NIGHT-2 and spring-2027-club are not."""
    *groups, _ = word.split("-")
    uneven = [group for group in groups if len(group) != GROUP]
    is_as_printed = groups and len(uneven) <= 1 and set(word) <= {*ALPHABET, "-"}
    has_a_mixed_group = re.search(r"(?i)\d[a-z]", word) and word in (word.upper(), word.lower())
    is_a_plain_word = word.isalpha() and not word.isupper()
    return bool(is_as_printed or has_a_mixed_group) or (is_id(word) and not is_a_plain_word)


# Prose


def sure_minors(tokens: list[Token]) -> int:
    """How many minors there are that cannot be read as words of a sentence."""
    return sum(token.kind == Kind.MINOR and not typos.may_be_prose(token) for token in tokens)


def _label_of(line: Line) -> tuple[Label | None, list[Token]]:
    """The label that a line starts with, if any, and all that follows."""
    tokens = line.tokens
    start = next((at for at, token in enumerate(tokens) if token.kind != Kind.MARK), 0)
    label = label_at(tokens, start)
    return label, tokens[start + label.length :] if label else tokens


def is_prose(line: Line) -> bool:
    """Whether a line has words and no more minors than those or, after a label, no minor."""
    label, rest = _label_of(line)
    words = sum(map(_is_prose_word, rest))
    if label is None:
        return words > 0 and sure_minors(rest) <= words
    if label.name.isdecimal():
        return False
    if label.name == WIDTH and (label.length > 1 or count(rest, Kind.WORD) <= 1):
        return False  # `width: four` is a fault, but `Width of the table` is a title
    return words > 0 and not sure_minors(rest)


def may_hold_cards(line: Line) -> bool:
    """Whether a title might have been meant as part of the deal, and so names no game."""
    label, rest = _label_of(line)
    cards = [token for token in rest if token.is_card and not typos.may_be_prose(token)]
    return bool(cards) if label else count(cards, Kind.MINOR) > 0


def may_be_a_title(line: Line) -> bool:
    """Whether a line that is no prose could be a title all the same: `The Star`, or `No. 12`."""
    label, rest = _label_of(line)
    return not count(rest, Kind.MINOR) and (label is None or label.name.isdecimal())


def is_unknown_label(line: Line, next_line: Line) -> bool:
    """Whether a word or two and a colon head cards that have no other label."""
    label, rest = _label_of(next_line)
    heads_bare_cards = label is None and any(token.is_card for token in rest)
    return heads_bare_cards and bool(_LIKE_A_LABEL.fullmatch(line.text.strip()))


def _is_prose_word(token: Token) -> bool:
    is_word = token.kind == Kind.WORD and len(token.text) > _LONGEST_CARD_TYPO
    if typos.is_like_a_suit_first(token):
        return False
    return is_word and not label_at([token], 0) and not token.is_empty_place


def objection(line: Line, is_title: bool) -> str | None:
    """Why a line of prose in a deal may not be skipped.

    A title may say what it likes, unless it is a misspelled label with its cards: `cel: 11`.
    """
    first, *rest = (token for token in line.tokens if token.kind != Kind.MARK or token.text == ":")
    label = typos.meant(first.text, LABEL_WORDS) if first.kind == Kind.WORD else None
    typo = misspelled_label(first)
    if label and typo and _may_follow(label, rest) and (rest or not is_title):
        return typo
    starts_like_a_place = label and label != WIDTH and rest and rest[0].text == ":"
    if not is_title and (starts_like_a_place or any(map(typos.is_near_card, line.tokens))):
        return f"{quoted(line)} is not understood; if it is only a note, start it with #"
    return None


def _may_follow(label: str, tokens: list[Token]) -> bool:
    """Whether they are what that label takes. `Pale Moon` and `With 17` are mere titles."""
    given = [token for token in tokens if token.text != ":"]
    if label == WIDTH:
        return len(given) == 1 and given[0].kind == Kind.NUMBER and given[0].rank in NARROW_WIDTHS
    if len(given) < len(tokens):
        return all(token.is_card for token in given)
    return all(token.kind == Kind.NUMBER or typos.is_near_card(token) for token in given)
