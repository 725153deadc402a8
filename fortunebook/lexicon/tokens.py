"""The one tokenizer: typed text as cards, numbers, words and marks."""

import functools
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
    def is_numbered_court(self) -> bool:
        """Such as 11C. Ordinary decks agree on what that is, but tarot decks do not."""
        return self.kind == Kind.MINOR and self.rank > 10 and self.text[0] == "1"

    @property
    def suit_name(self) -> str:
        return self.ending.lstrip("_").lower()

    def card(self, suits: names.Suits) -> Card | None:
        """The card that this token means in a deal with these suits, if any."""
        if self.kind == Kind.MINOR:
            suit = suits.family.get(self.suit_name)
            is_clear = not self.is_numbered_court or "hearts" in suits.family
            return Card(self.rank, suit) if suit and is_clear else None
        return Card(self.rank, MAJOR) if self.is_card and self.rank <= LAST_MAJOR else None


ARROW = "->"
NEWLINE = "\n"  # the mark that ends each line of a passage
UNSEEN = "??"  # a card that lies face down


class Line(NamedTuple):
    number: int
    text: str  # tidied, and without its comment
    tokens: list[Token]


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
    | (?P<court>1[1-3]) (?P<court_suit>[cdhs♣♦♥♠]) {_END}
    | (?P<suit_first>[♣♦♥♠]|[cdhswp](?=[2-9tjqk]|10|-)) -? (?P<rank_last>10|[02-9atjqk]) {_END}
    | (?:(?P<beside>{_NUMBER}) [ .-]+)? (?:the[ _-]?)? (?P<name>{_either(names.MAJORS)}) {_END}
    | \[(?P<bracketed>\d\d?)\]
    | (?:major[ _]?|maj_?|m) (?P<prefixed>\d\d?) {_END}
    | (?P<suffixed>\d\d?) _?(?:major|maj|m) {_END}
    | (?P<numeral>{_either(names.NUMERALS)}) {_END}
    | (?P<number>\d\d?) (?:[.]0+)? {_END}
    | (?P<word>{_LETTER}+(?:['’]s\b)?)
    | (?P<arrow>[-=]*>|[→⇒➔➜⟶])
    | (?P<mark>-+|\?\?|[^ "'`‘’“”„«»])
    """
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff\x1a]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_SPACES = re.compile(r"[^\S\t]+")
_COMMENT = re.compile(r"^\s*(#|//).*|\s(#|//)\s.*")


def tidied(text: str, source: str) -> Iterator[tuple[int, str]]:
    """The lines that hold more than a comment, with their numbers."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    for number, line in enumerate(_DASHES.sub("-", text).splitlines(), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise InputError(
                f"Line {number} of {source} has more than {MAX_LINE_LENGTH:,} characters. "
                "Check that it is the right file."
            )
        if (line := _COMMENT.sub("", line)).strip():
            yield number, line


@functools.cache
def _pattern() -> re.Pattern[str]:
    return re.compile(_TOKEN, re.IGNORECASE | re.VERBOSE | re.ASCII)


def line_of(number: int, text: str) -> Line:
    matches = _pattern().finditer(_SPACES.sub(" ", text))
    return Line(number, text, [token for found in matches for token in _read(found, number)])


def _read(found: re.Match[str], line: int) -> Iterator[Token]:
    text = found[0]
    if rank := found["rank"] or found["rank_last"]:
        joint = "_" if found["joint"] == "_" else ""
        ending = joint + (found["suit"] or found["suit_first"])
        yield Token(Kind.MINOR, text, line, names.RANKS.get(rank.lower(), 0), ending)  # H-0: none
    elif found["court"]:
        yield Token(Kind.MINOR, text, line, int(found["court"]), found["court_suit"])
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
        yield Token(
            Kind.MARK, ARROW if found["arrow"] else text if text == UNSEEN else text[0], line
        )


def _value(number: str) -> int:
    return int(number) if number.isdigit() else names.NUMERALS[number.lower()]


def _letters(name: str) -> str:
    return re.sub("[ _-]", "", name.lower())


_MAJOR_BY_LETTERS = {_letters(name): number for name, number in names.MAJORS.items()}
