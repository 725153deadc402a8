"""What comes near to a card, a place or a word that we know, and so must not be skipped."""

import re
from collections import Counter
from collections.abc import Collection

from fortunebook.language import is_english
from fortunebook.reading import names
from fortunebook.reading.glossary import glossary, plain
from fortunebook.reading.tokens import Kind, Line, Token

_MISTYPED_CARD = re.compile(
    r"""
      (1[0o] | [il]0 | 1?\d) [a-z]    # 9X, 1OC, l0C
    | [jqk] [a-z]? [cdhswp]           # KxC
    | (10 | [2-9jqk]) [cdhswp]{2}     # 7CC
    | [a-z] [♣♦♥♠]                    # R♠
    """,
    re.IGNORECASE | re.VERBOSE,
)
_RANK_AND_SIGN = re.compile(r"(?<!\w)(10|[2-9JQKjqk])([^\s\d,;:.|'\"\])-])(?!\w)")
_LETTER_AND_NUMBER = re.compile(r"(?i)(?!c|r)[a-z]\d\d?")  # c1 and r1 are labels
_ACE_OR_ENGLISH = re.compile(r"[Aa]([bdhswy]| [a-z]+)|[A-Za-z]+ ?a")
_LEAST_OF_A_SUIT = 5  # cards
_GUESSED_LENGTHS = range(3, 20)  # a shorter word is near to too many others


def is_near_card(token: Token) -> bool:
    """A minor, a typo for one, or a major such as [17] or M17.

    Bare numbers, the names of majors and "as" do not count, since they also stand in plain prose.
    """
    if token.kind == Kind.WORD:
        return bool(_MISTYPED_CARD.fullmatch(token.text))
    if token.kind == Kind.MAJOR:
        return token.text[-1] in "]0123456789"
    return token.kind == Kind.MINOR and not may_be_prose(token)


def may_be_prose(token: Token) -> bool:
    """Whether what reads as a minor is also a word: "as", "Ha" or "a heart".

    We know too few words of any other language, so there only capitals are sure to be a card.
    """
    if not is_english() and token.text.isalpha() and not token.text.isupper():
        return True
    return bool(_ACE_OR_ENGLISH.fullmatch(token.text))


def meant(word: str, known: Collection[str]) -> str | None:
    """The known word that this is one typo away from: a letter wrong, lost, added or swapped.

    After any of those, the two words are alike once each has lost at most one letter. The first
    letter must be right. The words of the book's language for the known ones are known too.
    """
    word = plain(word)
    if len(word) not in _GUESSED_LENGTHS:
        return None
    translations = (each for each, english in glossary().words.items() if english in known)
    for candidate in (*translations, *known):
        if word[0] == candidate[0] and _shortenings(word) & _shortenings(candidate):
            return candidate
    return None


def _shortenings(word: str) -> set[str]:
    """The word itself, and the word without each of its letters in turn."""
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}


def _unknown_suits(lines: list[Line]) -> list[str]:
    """The signs that follow many ranks, a court among them, but are no suits that we know."""
    found = [pair for line in lines for pair in _RANK_AND_SIGN.findall(line.text)]
    known = {*names.suit_names(), "m"}  # 7m is a major
    counts = Counter(sign for _, sign in found if plain(sign) not in known)
    after_courts = {sign for rank, sign in found if rank.isalpha()}
    return [sign for sign in counts if counts[sign] >= _LEAST_OF_A_SUIT and sign in after_courts]


def is_like_a_suit_first(token: Token) -> bool:
    """Such as t17, whose letter is no suit that we know."""
    return token.kind == Kind.WORD and bool(_LETTER_AND_NUMBER.fullmatch(token.text))


def unknown_notation(lines: list[Line]) -> str | None:
    """The fault, if many cards have a sign that is no suit."""
    if signs := _unknown_suits(lines):
        return f"{' '.join(signs)} are not suits; use letters, as in 7C 7S 7W 7P"
    words = [token.text for line in lines for token in line.tokens if is_like_a_suit_first(token)]
    if len(words) >= _LEAST_OF_A_SUIT:
        return (
            f"{' '.join(words[:3])} and more are in a notation that is not known; write minors as "
            "in R7 or 7C, courts as J Q K, majors as bare numbers, and an empty place as -"
        )
    return None
