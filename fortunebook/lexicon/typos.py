"""What comes near to a card, a place or a word that we know, and so must not be skipped."""

import re
from collections import Counter
from collections.abc import Iterable

from fortunebook.lexicon import names
from fortunebook.lexicon.tokens import Kind, Line, Token

AS_A_NOTE = "if it is only a note, start it with #"
_NEAR_CARD = re.compile(r"(?i)(1[0o]|[il]0|1?\d)[a-z]|[jqk][a-z]?[cdhswp]|(10|[2-9jqk])[cdhswp]{2}")
_ODD_SUIT = re.compile(r"(?<!\w)(10|[2-9JQKjqk])([^\s\d,;:.|'\"\])-])(?!\w)")
_LEAST_OF_A_SUIT = 5


def is_near_card(token: Token) -> bool:
    """A minor, a marked major, or a slip for one. Numbers and names also stand in plain prose."""
    if token.kind == Kind.WORD:
        return bool(_NEAR_CARD.fullmatch(token.text))
    return token.kind == Kind.MINOR or (
        token.kind == Kind.MAJOR and token.text[-1] in "]0123456789"
    )


def meant(word: str, known: Iterable[str]) -> str | None:
    """The known word that this is one slip away from: a letter wrong, lost, added or swapped."""
    word = word.lower()

    def cuts(text: str) -> set[str]:
        return {text, *(text[:at] + text[at + 1 :] for at in range(len(text)))}

    near = (each for each in known if word[0] == each[0] and cuts(word) & cuts(each))
    return next(near, None) if 2 < len(word) < 20 else None


def odd_suits(lines: list[Line]) -> list[str]:
    """The signs that follow many ranks, but are no suits that we know."""
    found = [match for line in lines for match in _ODD_SUIT.findall(line.text)]
    counts = Counter(sign for _, sign in found if sign.lower() not in {*names.SUITS, "m"})
    after_courts = {sign for rank, sign in found if rank.isalpha()}
    return [sign for sign, n in counts.items() if n >= _LEAST_OF_A_SUIT and sign in after_courts]
