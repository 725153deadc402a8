"""What the words that people type in a book's language mean in English, which the readers know.

They all come from its catalog: the names that the book prints, and the messages below.
"""

import functools
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from fortunebook.cards import ACE, KING, RANKS
from fortunebook.errors import InputError
from fortunebook.fortunes import FORTUNES
from fortunebook.games.answers import answer_words
from fortunebook.language import ENGLISH, number_word, rank_letters, say, say_in, spoken

T = TypeVar("T")

KNIGHT = -1  # a rank that is typed, but that no game here has
_RANKS_IN_WORDS = range(2, 11)
# Where two have one translation, it means the later.
_PLACES = (
    *("foundations", "columns", "piles", answer_words.CELLS, "foundation", "column", "pile"),
    *answer_words.SHORT_NAMES.values(),
)
# What is typed on a keyboard that lacks these
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ß": "ss"})
_UMLAUT = "\u0308"


class Glossary(NamedTuple):
    """Its names are as `plain` gives them. That of English is empty."""

    ranks: dict[str, int]
    suits: dict[str, list[str]]  # by their English names
    joints: list[str]  # the words between a rank and a suit
    majors: dict[str, int]
    words: dict[str, str]


def per_language(make: Callable[[], T]) -> Callable[[], T]:
    """A decorator that keeps a function's result for each language that is spoken."""
    cached = functools.lru_cache(maxsize=8)(lambda _language: make())
    return functools.wraps(make)(lambda: cached(spoken()))


@functools.lru_cache(maxsize=1_000)
def plain(text: str) -> str:
    """Its words in lower case, with no accents, and one space apart."""
    return re.sub(r"[\s_'’-]+", " ", in_base_letters(text).lower()).strip()


def in_base_letters(text: str) -> str:
    """With no accents, and with capitals only from A to Z. It keeps its length."""
    return text if text.isascii() else "".join(map(_base_letter, text))


def _base_letter(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter)[0] if letter.isalpha() else letter
    return base if base.isascii() or len(base.casefold()) > 1 else base.casefold()


def _typed_ranks() -> dict[int, list[str]]:
    return {
        # Translators: no book prints the messages in the context "typed". Each lists what a player
        # may type for its word, with commas between: "Roi", or "Bube, Page". Case and accents do
        # not matter.
        KING: say_in("typed", "King").split(","),
        KING - 1: say_in("typed", "Queen").split(","),
        KING - 2: say_in("typed", "Jack, Page").split(","),
        ACE: say_in("typed", "Ace").split(","),
        KNIGHT: say_in("typed", "Knight").split(","),
    }


def _typed_suits() -> dict[str, list[str]]:
    return {
        # Translators: this and the next seven start with the shortest name that no other suit of
        # the deck has: "Kr, K, Kreuz". Give a letter to each suit that a player may mean by it.
        "clubs": say_in("typed", "clubs").split(","),
        "diamonds": say_in("typed", "diamonds").split(","),
        "hearts": say_in("typed", "hearts").split(","),
        "spades": say_in("typed", "spades").split(","),
        "cups": say_in("typed", "cups").split(","),
        "swords": say_in("typed", "swords").split(","),
        "wands": say_in("typed", "wands").split(","),
        "pentacles": say_in("typed", "pentacles").split(","),
    }


def _typed_words() -> dict[str, list[str]]:
    return {
        # Translators: all articles, and the verbs that add nothing to a move.
        "the": say_in("typed", "the, move, put").split(","),
        # Translators: before the place that a card leaves.
        "from": say_in("typed", "from").split(","),
        # Translators: before the place that a card goes to.
        "to": say_in("typed", "to").split(","),
        # Translators: before the card that another is built on.
        "on": say_in("typed", "on").split(","),
        # Translators: between two moves.
        "then": say_in("typed", "then").split(","),
        # Translators: as in "7C to an empty column", and "7C to a space".
        "empty": say_in("typed", "empty, space").split(","),
        # Translators: as in "bank all".
        "all": say_in("typed", "all").split(","),
        # Translators: this and the next are the verbs of the steps, in any form.
        "bank": say_in("typed", "bank").split(","),
        "turn": say_in("typed", "turn").split(","),
    }


@per_language
def glossary() -> Glossary:
    if spoken() == ENGLISH:
        return Glossary(ranks={}, suits={}, joints=[], majors={}, words={})
    ranks = _typed_ranks() | {rank: [str(number_word(rank))] for rank in _RANKS_IN_WORDS}
    for rank, letter in enumerate(_distinct_rank_letters(), ACE):
        ranks[rank].append(letter)
    words = {"banked": re.findall(r"\w+(?: \w+)*", say(answer_words.BANKED, cards=""))}
    words |= _typed_words() | {place: [say(place)] for place in _PLACES}
    articles = spellings(words["the"])
    majors = {}
    for fortune in FORTUNES:
        for name in spellings([fortune.printed_name]):
            first, _, rest = name.partition(" ")
            majors[name] = fortune.number
            if first in articles and rest:
                majors[rest] = fortune.number
    return Glossary(
        ranks={name: rank for rank, names in ranks.items() for name in spellings(names)},
        suits={suit: spellings([*names, say(suit)]) for suit, names in _typed_suits().items()},
        # Translators: between a rank and a suit, as in "King of cups".
        joints=spellings(say_in("typed", "of").split(",")),
        majors=majors,
        words={name: word for word, names in words.items() for name in spellings(names)},
    )


def spellings(names: Iterable[str]) -> list[str]:
    """Each way to type them, as `plain` gives it: "konig" and "koenig"."""
    found = []
    for name in names:
        with_ligatures = unicodedata.normalize("NFKD", name.lower())
        without = with_ligatures.translate(_LIGATURES)
        for each in (with_ligatures, without, without.replace(_UMLAUT, "e")):
            found.append(plain(unicodedata.normalize("NFC", each)))
    return list(dict.fromkeys(filter(None, found)))


def _distinct_rank_letters() -> tuple[str, ...]:
    letters = rank_letters()
    if len(set(map(plain, letters))) < len(RANKS):
        raise InputError(
            f"This language gives two ranks one letter ({' '.join(letters)}), so its cards cannot "
            'be told apart. Change one of the messages in the contexts "the letter of ...".'
        )
    return letters
