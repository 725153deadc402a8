"""Makes patterns of the messages of an answer.

A pattern matches text whose words are one space or one line break apart.
"""

import functools
import re
import unicodedata
from collections.abc import Iterable

from fortunebook.cards import RANKS, SUIT_LETTERS
from fortunebook.fortunes import FORTUNES
from fortunebook.games.answers import answer_words as words
from fortunebook.games.answers.answer_words import ARROW, PRINTED_ARROW, SHORT_NAMES, pieces
from fortunebook.language import ENGLISH, Language, rank_letters, spoken
from fortunebook.reading.glossary import per_language
from fortunebook.reading.names import MOST_CARDS, SIGNS

ANY_ARROW = f"(?:{PRINTED_ARROW}|{ARROW})"
STEP_NUMBER = r"\d+\.\s"

# With those of earlier releases, which had only English
CLAUSES = (*words.CLAUSES, "bank to {cards}", "bank to {cards}, {card} last", "bank to {card} last")
PHASES = (*words.PHASES, "Dig out {card} and bank to {top}")

_GAP = r"\s?"
_ANY_TEXT = r"[^\n]*"
_CHANGED_ON_THE_WAY = "'’\"“”‐‑–—"  # to a curled mark in print, or to a hyphen in reading


@per_language
def minor() -> str:
    """A pattern for one as a page or the terminal gives it, in this language or in English."""
    ranks = either(map(re.escape, (*rank_letters(), *RANKS)))
    return rf"(?i:{ranks}[{''.join(SUIT_LETTERS)}{SIGNS}](?!\w))"


def any_of(*messages: str) -> str:
    """A pattern for these messages, in the language being spoken or in the terminal's English."""
    return _any_of(messages, spoken())


@functools.cache
def _any_of(messages: tuple[str, ...], language: Language) -> str:
    return either(_pattern(text, each) for text in messages for each in (language, ENGLISH))


def either(patterns: Iterable[str]) -> str:
    """The longest is tried first, since "bank the rest" starts "bank the rest, [17] last" too."""
    return f"(?:{'|'.join(sorted(set(patterns), key=lambda pattern: (-len(pattern), pattern)))})"


def start_of(*messages: str) -> str:
    """A pattern for their words up to their first part, which may lie on the next line."""
    starts = [pieces(text, each)[0][0] for text in messages for each in (spoken(), ENGLISH)]
    return either([any_of(*messages), *(_GAP.join(_literal(each)) for each in starts if each)])


def _pattern(text: str, language: Language) -> str:
    sequence = []
    for literal, name in pieces(text, language):
        sequence += _literal(literal)
        if name:
            sequence.append(f"(?:{_part(name)})")
    return _GAP.join(sequence)


def _literal(text: str) -> list[str]:
    """A pattern for each word and each mark. The marks for bold and italics are not printed."""
    found = re.findall(r"[^\W_]+|[^\s*_]", unicodedata.normalize("NFKC", text))
    return [r"[^\w\s]" if each in _CHANGED_ON_THE_WAY else re.escape(each) for each in found]


def _part(name: str) -> str:
    """What a part may hold. Only a part that we know the form of may run over several lines."""
    match name:
        case "number" | "page" | "pile":
            return r"\d+"
        case "card" | "top":
            return _placed_card()
        case "cards":
            card = _placed_card()
            several = rf"{card}(?:(?:{_GAP},\s|\s|{_GAP}-{_GAP}){card}){{,{MOST_CARDS}}}"
            return either([several, "-"])  # a diagram has a dash for none
        case "name":
            return any_of(*SHORT_NAMES.values())
        case "fortune":
            names = any_of(*(fortune.name for fortune in FORTUNES))
            return either([names, _ANY_TEXT])
        case _:
            return _ANY_TEXT


def _placed_card() -> str:
    """Such as "7C", or "7C (cell) !"."""
    card = rf"(?:{minor()}|\[\d\d?\]|\d\d?\b)"  # some viewers copy a major without its brackets
    return rf"{card}(?:{_GAP}\({_place()}\))?(?:{_GAP}!)?"


def _place() -> str:
    return either([r"\d\d?", any_of(*SHORT_NAMES.values())])


@per_language
def step() -> str:
    """A pattern for what starts a line of a step: its move or a clause, and any clauses after."""
    place = _place()
    move = rf"{_part('cards')}\s{place}{_GAP}{ANY_ARROW}{_GAP}{place}(?:{_GAP}!)?"
    clause = any_of(*CLAUSES)
    return rf"(?:{STEP_NUMBER}{move}|(?:{STEP_NUMBER})?{clause})(?: ?; {clause})*(?: ?,)?"


def has_other_words(text: str) -> bool:
    """Words that no printed step has."""
    return not _words_of_steps().issuperset(_words_in(text))


def _words_in(text: str) -> list[str]:
    return re.findall(rf"\b(?!{minor()})[^\W\d]{{2,}}", text)


@per_language
def _words_of_steps() -> frozenset[str]:
    return frozenset(
        word
        for language in (spoken(), ENGLISH)
        for text in (*CLAUSES, *SHORT_NAMES.values())
        for literal, _ in pieces(text, language)
        for word in _words_in(literal)
    )
