"""Puts a line of moves into the English order, which is the only one that the grammar knows.

Its words have their meanings from the glossary already. A clause of a step is matched against the
translation of its message, and its parts are put into the English one:

KH (Talon) füllt 4      fill 4 with KH (Talon)
"""

import re
from itertools import pairwise
from typing import NamedTuple

from fortunebook.errors import InputError
from fortunebook.games.answers import answer_words as words
from fortunebook.language import ENGLISH, say, speaking, spoken
from fortunebook.reading.glossary import glossary, per_language, plain, spellings
from fortunebook.reading.labels import NUMBERED_WORDS, PLACE_WORDS
from fortunebook.reading.tokens import Kind, Line, Token, line_of

# Patterns match a line's outline: its English words, with § for a card, each before a space.
_CARD = "§"
_PLACE = "|".join([*PLACE_WORDS, *NUMBERED_WORDS])
_ITEM = rf"(?:(?:§|!|the|from|{_PLACE}) |\( (?:§|{_PLACE}) \) )"
_PARTS = {
    "cards": rf"(?:{_ITEM}|(?:[-,]|all) )+",
    "card": rf"{_ITEM}+?",
    "pile": rf"(?:the )?(?:(?:{_PLACE}) )?§ ",
}
_START = r"(?:^(?:[^\w§(]+ )?|(?<=[,;.:)] )|(?<=then ))"
_END = r"(?=[,;.!] |then |the |$)"
_STAND_INS = {name: f"[{number}]" for number, name in enumerate(_PARTS)}  # majors
_SAMPLES = {"cards": "2C 3C (4), [5]", "card": "[6]", "pile": "7"}
_MOST_TOKENS = 1_500  # of a line. The longest step has about 500
_LONGEST_IN_LETTERS = len("10c")


class _Clause(NamedTuple):
    pattern: re.Pattern[str]
    english: list[Token | str]  # words, and the names of parts


def in_english(line: Line) -> Line:
    """What is none of the book's clauses stays as it is."""
    if spoken() == ENGLISH:
        return line
    if len(line.tokens) > _MOST_TOKENS:
        raise InputError(
            f"A line has over {_MOST_TOKENS:,} words and signs. Give a step to a line."
        )
    return line._replace(tokens=_reordered(_with_words_for_cards(line.tokens)))


def _reordered(tokens: list[Token]) -> list[Token]:
    english: list[Token] = []
    while True:
        outline = "".join(f"{_outlined(token)} " for token in tokens)
        matches = [(found, each) for each in _clauses() if (found := each.pattern.search(outline))]
        matches = [(found, each) for found, each in matches if found["all"]]
        if not matches:
            return english + tokens
        found, clause = min(matches, key=lambda each: (each[0].start("all"), -each[0].end()))
        spans = {
            name: slice(*(outline.count(" ", 0, at) for at in found.span(name)))
            for name in found.groupdict()
        }
        english += tokens[: spans["all"].start]
        for piece in clause.english:
            english += tokens[spans[piece]] if isinstance(piece, str) else [piece]
        tokens = tokens[spans["all"].stop :]


def _with_words_for_cards(tokens: list[Token]) -> list[Token]:
    """In `7♥ de 3`, "de" is no Queen of Swords. It is in `7e de 3`, whose 7e is typed alike."""
    found = list(tokens)
    for at, (before, token) in enumerate(pairwise(tokens[:-1]), 1):
        meaning = token.kind == Kind.MINOR and glossary().words.get(plain(token.text))
        is_alike = before.text.islower() and len(before.text) <= _LONGEST_IN_LETTERS
        if meaning and token.text.islower() and before.is_card and not is_alike:
            found[at] = Token(Kind.WORD, token.text, token.line, english=meaning)
    return found


def _outlined(token: Token) -> str:
    return _CARD if token.is_card else plain(token.word).replace(" ", "") or token.text


@per_language
def _clauses() -> list[_Clause]:
    """Those with more words come first, since "bank {cards}" might match "bank all" too."""
    clauses = []
    for text in sorted(words.CLAUSES, key=lambda text: -len(_worded(text))):
        pattern = "".join(map(_pattern, _worded(text)))
        with speaking(ENGLISH):
            english = _worded(text)
        clauses.append(_Clause(re.compile(f"{_START}(?P<all>{pattern}){_END}"), english))
    return clauses


def _worded(text: str) -> list[Token | str]:
    names = {stand_in: name for name, stand_in in _STAND_INS.items()}
    tokens = _with_words_for_cards(line_of(0, say(text, **_STAND_INS)).tokens)
    return [names.get(token.text, token) for token in tokens]


def _pattern(piece: Token | str) -> str:
    if isinstance(piece, str):
        return f"(?P<{piece}>{_PARTS[piece]})"
    if piece.kind == Kind.MARK or piece.word == "the":
        return f"(?:{re.escape(_outlined(piece))} )?"
    ways = [_outlined(piece)] if piece.english or piece.is_card else spellings([piece.text])
    return f"(?:the )?(?:{'|'.join(re.escape(way.replace(' ', '')) for way in ways)}) "


def require_readable_steps() -> None:
    """Refuses the language being spoken, unless each of its clauses and places means itself."""
    for text in words.CLAUSES:
        if len(words.pieces(text, spoken())) > len(words.pieces(text, ENGLISH)):
            raise InputError(f'This language has a part twice in its "{text}". Take one out.')
    for text in (*words.CLAUSES, *words.SHORT_NAMES.values()):
        translation = say(text, **_SAMPLES)
        read = in_english(line_of(0, translation))
        with speaking(ENGLISH):
            meant = line_of(0, say(text, **_SAMPLES))
        if ";" in translation or _words_of(read) != _words_of(meant):
            raise InputError(
                f'The steps of this language cannot be read back: its "{translation}", for '
                f'"{text}", reads as "{" ".join(_words_of(read))}". Word that message so that it '
                "is like no other clause, card or place, and has no semicolon."
            )


def _words_of(line: Line) -> list[str]:
    return [token.word for token in line.tokens]
