"""A line of moves as a string of symbols, a letter for each token that matters.

The grammar is then a few short patterns. `7C 3 -> center; bank [0] (2)` becomes `cn>p,Bc(n)`.

c  a card                                B  bank       >  to
n  a number: a place or a major          T  turn       ^  onto
p  a place                               F  fill       ,  the end of a clause
?  a word that we do not know            R  the rest   (  and  )  as they are
                                         L  last
"""

from typing import NamedTuple

from fortunebook.lexicon import answer_words
from fortunebook.lexicon.answer_words import wordings
from fortunebook.lexicon.labels import NUMBERED_WORDS, PLACE_WORDS
from fortunebook.lexicon.tokens import ARROW, Kind, Token


class MoveSymbol(NamedTuple):
    letter: str
    token: Token


def _last_words_of(printed: str) -> list[str]:
    """The word that counts in each wording: "rest" in "the rest"."""
    return [wording.lower().split()[-1] for wording in wordings(printed)]


VERBS = {
    **dict.fromkeys((*wordings(answer_words.BANK), "banks", "banked"), "B"),
    **dict.fromkeys((*wordings(answer_words.TURN), "draw", "flip"), "T"),
    **dict.fromkeys(wordings(answer_words.FILL), "F"),
}
_LETTERS = {
    **dict.fromkeys(PLACE_WORDS, "p"),
    **VERBS,  # after the places, since "banked" is both
    **dict.fromkeys((ARROW, "to", "into", "-"), ">"),
    **dict.fromkeys(("on", "onto"), "^"),
    **dict.fromkeys((",", ";", "then"), ","),
    **dict.fromkeys((*_last_words_of(answer_words.THE_REST), "all"), "R"),
    **dict.fromkeys(wordings(answer_words.LAST), "L"),
    "(": "(",
    ")": ")",
}
_PRINTED_FILLERS = [
    word
    for printed in (answer_words.WITH, answer_words.THE_REST)
    for wording in wordings(printed)
    for word in wording.lower().split()
]
_FILLERS = {
    "from",
    "move",
    "the",
    "and",
    "free",
    "empty",
    "step",
    *NUMBERED_WORDS,
    *_PRINTED_FILLERS,
}


def letters_of(symbols: list[MoveSymbol]) -> str:
    return "".join(symbol.letter for symbol in symbols)


def symbols_of(tokens: list[Token]) -> list[MoveSymbol]:
    """Bullets and filler words are dropped. A "3." or "3)" that numbers a step ends a clause."""
    symbols: list[MoveSymbol] = []
    open_parentheses = 0
    texts = [token.text.lower() for token in tokens]
    for token, previous, following in zip(tokens, ["", *texts], [*texts[1:], ""], strict=False):
        last_letter = symbols[-1].letter if symbols else None
        is_closed = following in (".", ":") or (following == ")" and not open_parentheses)
        is_a_place = last_letter in (">", "^") or previous in NUMBERED_WORDS
        if token.text.isdecimal() and (previous == "step" or (is_closed and not is_a_place)):
            letter: str | None = ","
        else:
            letter = _letter(token, previous)

        is_bullet = not symbols and (letter == "," or token.text in ("-", ARROW))
        if letter is None or is_bullet or (letter == ")" and not open_parentheses):
            continue
        symbols.append(MoveSymbol(letter, token))
        if letter == "(":
            open_parentheses += 1
        elif letter == ")":
            open_parentheses -= 1
    return symbols


def _letter(token: Token, previous: str) -> str | None:
    text = token.text.lower()
    if token.kind == Kind.NUMBER:
        return "p" if previous in NUMBERED_WORDS else "n"
    if token.is_card:
        return "c"
    if text in _LETTERS:
        return _LETTERS[text]
    if token.kind == Kind.MARK or text in _FILLERS:
        return None
    return "?"
