"""What the words that people type in a book's language mean in English, which the readers know.

They all come from its catalog: the names that the book prints, and the messages below.
"""

import functools
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from fortunebook.cards import ACE, KING, RANKS
from fortunebook.errors import InputError
from fortunebook.fortunes import FORTUNES
from fortunebook.games.answers import answer_words
from fortunebook.language import ENGLISH, Language, number_word, rank_letters, say, say_in, spoken

KNIGHT = -1  # a rank that is typed, but that no game here has
_RANKS_IN_WORDS = range(2, 11)
_PLACES = (
    *answer_words.SHORT_NAMES.values(),
    answer_words.CELLS,
    *("foundation", "foundations", "column", "columns", "pile", "piles"),
)
# Letters that a keyboard may lack, and what is typed for them. The first is the mark on ä.
_SPELLED_OUT = str.maketrans({"\u0308": "e", "œ": "oe", "æ": "ae", "ß": "ss"})


@dataclass(frozen=True, eq=False)
class Glossary:
    """Its names are as `plain` gives them. That of English is empty."""

    ranks: dict[str, int] = field(default_factory=dict)
    suits: dict[str, list[str]] = field(default_factory=dict)  # by their English names
    majors: dict[str, int] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)

    def words_for(self, english: str) -> list[str]:
        return [word for word, meaning in self.words.items() if meaning == english]


def glossary() -> Glossary:
    """That of the language being spoken."""
    return _glossary(spoken())


def plain(text: str) -> str:
    """Its words in lower case, with no accents, and one space apart."""
    return re.sub(r"[\s_'’-]+", " ", without_accents(text).lower()).strip() or text


def without_accents(text: str) -> str:
    """It keeps its length."""
    return text if text.isascii() else "".join(map(_base_letter, text))


def _base_letter(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0] if letter.isalpha() else letter


def _typed_ranks() -> dict[int, list[str]]:
    return {
        # Translators: no book prints the messages in the context "typed". Each lists what a player
        # may type for its word, with commas between: "Roi", or "Bube, Page". Case and accents do
        # not matter.
        KING: _listed(say_in("typed", "King")),
        KING - 1: _listed(say_in("typed", "Queen")),
        KING - 2: _listed(say_in("typed", "Jack, Page")),
        ACE: _listed(say_in("typed", "Ace")),
        KNIGHT: _listed(say_in("typed", "Knight")),
    }


def _typed_suits() -> dict[str, list[str]]:
    return {
        # Translators: this and the next seven start with the shortest name that no other suit of
        # the deck has: "Kr, K, Kreuz". Give a letter to each suit that a player may mean by it.
        "clubs": _listed(say_in("typed", "clubs")),
        "diamonds": _listed(say_in("typed", "diamonds")),
        "hearts": _listed(say_in("typed", "hearts")),
        "spades": _listed(say_in("typed", "spades")),
        "cups": _listed(say_in("typed", "cups")),
        "swords": _listed(say_in("typed", "swords")),
        "wands": _listed(say_in("typed", "wands")),
        "pentacles": _listed(say_in("typed", "pentacles")),
    }


def _typed_words() -> dict[str, list[str]]:
    return {
        # Translators: all articles, and the verbs that add nothing to a move.
        "the": _listed(say_in("typed", "the, move, put")),
        # Translators: before the place that a card leaves.
        "from": _listed(say_in("typed", "from")),
        # Translators: between a rank and a suit, as in "King of cups".
        "of": _listed(say_in("typed", "of")),
        # Translators: before the place that a card goes to.
        "to": _listed(say_in("typed", "to")),
        # Translators: before the card that another is built on.
        "on": _listed(say_in("typed", "on")),
        # Translators: between two moves.
        "then": _listed(say_in("typed", "then")),
        # Translators: as in "7C to an empty column", and "7C to a space".
        "empty": _listed(say_in("typed", "empty, space")),
        # Translators: as in "bank all".
        "all": _listed(say_in("typed", "all")),
        # Translators: this and the next are the verbs of the steps, in any form.
        "bank": _listed(say_in("typed", "bank")),
        "turn": _listed(say_in("typed", "turn")),
    }


def _listed(translation: str) -> list[str]:
    return [name for name in translation.split(",") if name.strip()]


@functools.lru_cache(maxsize=8)
def _glossary(language: Language) -> Glossary:
    if language == ENGLISH:
        return Glossary()
    ranks = _typed_ranks() | {rank: [number_word(rank)] for rank in _RANKS_IN_WORDS}
    for rank, letter in enumerate(_distinct_rank_letters(), ACE):
        ranks[rank].append(letter)
    words = _typed_words() | {place: [say(place)] for place in _PLACES}
    articles = _spellings(words["the"])
    majors = {}
    for fortune in FORTUNES:
        for name in _spellings([fortune.printed_name]):
            first, _, rest = name.partition(" ")
            majors[name] = majors[rest if first in articles and rest else name] = fortune.number
    return Glossary(
        ranks={name: rank for rank, names in ranks.items() for name in _spellings(names)},
        suits={suit: _spellings([*names, say(suit)]) for suit, names in _typed_suits().items()},
        majors=majors,
        words={name: word for word, names in words.items() for name in _spellings(names)},
    )


def _spellings(names: Iterable[str]) -> list[str]:
    spellings = []
    for name in names:
        spelled_out = unicodedata.normalize("NFD", name.lower()).translate(_SPELLED_OUT)
        spellings += [plain(unicodedata.normalize("NFKC", each)) for each in (name, spelled_out)]
    return list(dict.fromkeys(spellings))


def _distinct_rank_letters() -> tuple[str, ...]:
    letters = rank_letters()
    if len(set(map(plain, letters))) < len(RANKS):
        raise InputError(
            f"This language gives two ranks one letter ({' '.join(letters)}), so its cards cannot "
            'be told apart. Change one of the messages in the contexts "the letter of ...".'
        )
    return letters
