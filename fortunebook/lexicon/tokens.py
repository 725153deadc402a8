"""The one tokenizer: typed text as cards, numbers, words and marks."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from fortunebook.cards import LAST_MAJOR, MAJOR, Card
from fortunebook.errors import InputError
from fortunebook.lexicon import names
from fortunebook.plumbing.limits import MAX_LINE_LENGTH


class Kind(Enum):
    MINOR = auto()
    MAJOR = auto()  # in a form that can be nothing else
    NUMBER = auto()  # a major, a place or a label
    WORD = auto()
    MARK = auto()


class Token(NamedTuple):
    kind: Kind
    text: str
    line: int
    rank: int = 0
    ending: str = ""  # a minor's suit as typed, with the underscore before it if there was one

    @property
    def is_card(self) -> bool:
        return self.kind in (Kind.MINOR, Kind.MAJOR, Kind.NUMBER)

    @property
    def suit_name(self) -> str:
        return self.ending.lstrip("_").lower()

    def card(self, suits: names.Suits) -> Card | None:
        """The card that this token means in a deal with these suits, if any."""
        if self.kind == Kind.MINOR:
            suit = suits.family.get(self.suit_name)
            return Card(self.rank, suit) if suit else None
        return Card(self.rank, MAJOR) if self.is_card and self.rank <= LAST_MAJOR else None


ARROW = "->"


def count(tokens: list[Token], kind: Kind) -> int:
    return sum(token.kind == kind for token in tokens)


def _either(choices: Iterable[str]) -> str:
    ordered = sorted(choices, key=lambda choice: (-len(choice), choice))
    return "|".join(re.escape(choice).replace(r"\ ", "[ _-]?") for choice in ordered)


_PIPS = names.RANKS.keys() & names.NUMERALS.keys()  # only with "of": "is" is no ace of swords
_RANK = rf"{_either(names.RANKS.keys() - _PIPS)}|(?:{_either(_PIPS)})(?=[ _-]+of)"
_SUIT = _either(names.SUITS)
_NUMBER = rf"\d\d?|{_either(names.NUMERALS)}"
_LETTER = r"(?u:[^\W_])"
_END = rf"(?!{_LETTER}|['’]s\b)"
_TOKEN = rf"""
      (?P<rank>{_RANK}) (?P<joint>[ _-]+of[ _-]+|[ _-]?) (?P<suit>{_SUIT}) {_END}
    | (?P<suit_first>[♣♦♥♠]|[cdhswp](?=[2-9tjqk]|10)) (?P<rank_last>10|[2-9tjqk]) {_END}
    | (?:(?P<beside>{_NUMBER}) [ .-]+)? (?:the[ _-]?)? (?P<name>{_either(names.MAJORS)}) {_END}
    | \[(?P<bracketed>\d\d?)\]
    | (?:major[ _]?|maj_?|m) (?P<prefixed>\d\d?) {_END}
    | (?P<suffixed>\d\d?) _?(?:major|maj|m) {_END}
    | (?P<numeral>{_either(names.NUMERALS)}) {_END}
    | (?P<number>\d\d?) (?:[.]0+)? {_END}
    | (?P<word>{_LETTER}+(?:['’]s\b)?)
    | (?P<arrow>[-=]*>|[→⇒➔➜⟶])
    | (?P<mark>-+|[^ "'`‘’“”„«»])
    """
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff\x1a]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_SPACES = re.compile(r"[^\S\t]+")
_COMMENT = re.compile(r"^\s*(#|//).*|\s(#|//)\s.*")


def lines_of(text: str, source: str) -> Iterator[list[Token]]:
    """The tokens of each line that has any."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    pattern = re.compile(_TOKEN, re.IGNORECASE | re.VERBOSE | re.ASCII)
    for number, line in enumerate(_DASHES.sub("-", text).splitlines(), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise InputError(
                f"Line {number} of {source} has more than {MAX_LINE_LENGTH:,} characters. "
                "Check that it is the right file."
            )
        line = _COMMENT.sub("", _SPACES.sub(" ", line))
        if tokens := [token for found in pattern.finditer(line) for token in _read(found, number)]:
            yield tokens


def _read(found: re.Match[str], line: int) -> Iterator[Token]:
    text = found[0]
    if rank := found["rank"] or found["rank_last"]:
        joint = "_" if found["joint"] == "_" else ""
        ending = joint + (found["suit"] or found["suit_first"])
        yield Token(Kind.MINOR, text, line, names.RANKS[rank.lower()], ending)
    elif found["name"]:
        major = _MAJOR_BY_LETTERS[_letters(found["name"])]
        # "XVII The Star" is one card, and "5 The Star" is two.
        if (beside := found["beside"]) and _value(beside) != major:
            yield Token(Kind.NUMBER, beside, line, _value(beside))
            text = text.removeprefix(beside).lstrip(" .-")
        yield Token(Kind.MAJOR, text, line, major)
    elif found.lastgroup in ("bracketed", "prefixed", "suffixed", "numeral"):
        yield Token(Kind.MAJOR, text, line, _value(found[found.lastgroup]))
    elif found["number"]:
        yield Token(Kind.NUMBER, text, line, int(found["number"]))
    elif found["word"]:
        yield Token(Kind.WORD, text, line)
    else:
        yield Token(Kind.MARK, ARROW if found["arrow"] else text[0], line)


def _value(number: str) -> int:
    return int(number) if number.isdigit() else names.NUMERALS[number.lower()]


def _letters(name: str) -> str:
    return re.sub("[ _-]", "", name.lower())


_MAJOR_BY_LETTERS = {_letters(name): number for name, number in names.MAJORS.items()}
