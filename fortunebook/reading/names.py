"""The names that people give to ranks, suits and majors: in English, and in the book's language."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple

from fortunebook.cards import ACE, CARDS, TAG, Card, are_tarot, spell
from fortunebook.errors import InputError
from fortunebook.fortunes import FORTUNES, roman
from fortunebook.language import is_english, rank_letters
from fortunebook.reading.glossary import KNIGHT, glossary, per_language, plain

MOST_CARDS = 104  # of any game, and so of any list
UNCLEAR = -2  # the rank of `5 red 7`, where nothing tells which number the suit goes with


def _by_name(groups: dict[int, str] | dict[str, str]) -> dict:
    """From `{1: "a ace"}` to `{"a": 1, "ace": 1}`."""
    return {name: key for key, names in groups.items() for name in names.split()}


NUMERALS: dict[str, int] = {roman(number).lower(): number for number in range(1, len(FORTUNES))}
NUMERALS |= {"iiii": 4, "viiii": 9, "xiiii": 14, "xviiii": 19}  # as Marseille decks have them

RANKS: dict[str, int] = {str(rank): rank for rank in range(1, 11)} | _by_name(
    {
        1: "a ace",
        2: "two deuce",
        3: "three",
        4: "four",
        5: "five",
        6: "six",
        7: "seven",
        8: "eight",
        9: "nine",
        10: "t ten",
        11: "j jack page knave valet princess",
        12: "q queen",
        13: "k king",
        KNIGHT: "n kn knight prince",
    }
)
RANKS |= {numeral: rank for numeral, rank in NUMERALS.items() if rank <= 10}

RANK_OF_PLURAL = {f"{name}s": name for name in RANKS if len(name) > 2 and name not in NUMERALS}
RANK_OF_PLURAL["sixes"] = "six"

_MAJORS: dict[str, int] = {
    fortune.name.lower().removeprefix("the "): fortune.number for fortune in FORTUNES
}
_MAJORS |= _by_name(
    {
        1: "magus juggler",
        2: "priestess popess papess papesse",
        5: "pope heirophant",
        6: "lover",
        8: "fortitude",
        10: "wheel",
        12: "hanged hangedman hangman",
        17: "stars",
        20: "judgment aeon",
        21: "universe",
    }
)
_MAJORS |= {
    "high priest": 5,
    "hanging man": 12,
    "blasted tower": 16,
    "house of god": 16,
    "last judgement": 20,
    "last judgment": 20,
}

_COINS = "pen pent pents pentacle pentacles coi coin coins disks discs sta stars"
_SUIT_NAMES = {  # the letter comes first
    "cups": "c cup cups chalices goblets",
    "swords": "s swo sword swords",
    "wands": "w wan wand wands staves rods batons thorns",
    "pentacles": f"p {_COINS}",
    "disks": f"d {_COINS}",
    "clubs": "c club clubs ♣ ♧",
    "diamonds": "d diamond diamonds ♦ ♢",
    "hearts": "h heart hearts ♥ ♡",
    "spades": "s spade spades ♠ ♤",
    **{color: f"{color[0]} {color}" for color in ("red", "blue", "green", "yellow")},
}
SIGNS = "♥♦♠♣♡♢♤♧"

# The suits that each kind of deck may be typed in, by the letters of its game. A deal keeps to one.
_FRENCH = [{"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}]
_TAROT = [
    {"C": "cups", "S": "swords", "W": "wands", "P": "pentacles"},
    {"C": "hearts", "S": "spades", "W": "clubs", "P": "diamonds"},
    {"C": "red", "S": "blue", "W": "green", "P": "yellow"},
    {"C": "cups", "S": "swords", "W": "wands", "P": "disks"},
]


@per_language
def ranks() -> dict[str, int]:
    return RANKS | glossary().ranks


@per_language
def majors() -> dict[str, int]:
    return _MAJORS | glossary().majors


@per_language
def suit_names() -> set[str]:
    return {name for family in _tarot_families() for name in family.names}


@per_language
def tarot_only() -> set[str]:
    return suit_names().difference(*(family.names for family in _french_families()))


class _Family(NamedTuple):
    """One way to name four suits."""

    suits: dict[str, str]
    names: dict[str, str]  # from each name that may be typed to a suit's letter
    is_standard: bool  # its letters are the English ones, as in a copy of any book's page

    def reads(self, suits: "Suits") -> bool:
        return all(self.names.get(plain(end)) == suit for suit, end in suits.endings.items())


def _families(suits: dict[str, str]) -> list[_Family]:
    """The standard one, and those with the language's own letters.

    There are several of those if two suits share a letter: in each, another suit has it.
    """
    english = _by_name({letter: _SUIT_NAMES[suit] for letter, suit in suits.items()})
    listed = {letter: glossary().suits.get(suit, []) for letter, suit in suits.items()}
    own = {name: letter for letter, names in listed.items() for name in names}
    families = [_Family(suits, english | _without_letters(own), is_standard=True)]
    for letter, names in listed.items():
        if names:
            in_full = {key: at for key, at in _without_letters(english).items() if key not in own}
            with_its_letter = own | dict.fromkeys(names, letter) | in_full
            families.append(_Family(suits, with_its_letter, is_standard=False))
    return families


def _without_letters(names: dict[str, str]) -> dict[str, str]:
    return {name: suit for name, suit in names.items() if len(name) > 1 or not name.isalpha()}


@per_language
def _tarot_families() -> list[_Family]:
    return [family for suits in _TAROT for family in _families(suits)]


@per_language
def _french_families() -> list[_Family]:
    return [family for suits in _FRENCH for family in _families(suits)]


@dataclass(frozen=True)
class Suits:
    """The names of one deal's cards: how to read them, and how to answer in them."""

    family: dict[str, str]  # from each name that may be typed to a suit's letter
    endings: dict[str, str]  # what follows the rank
    ranks: tuple[str, ...]
    # A letter that was typed, and may mean several suits: their letters, and their English names
    unclear: dict[str, dict[str, str]] = field(default_factory=dict)

    @property
    def are_french(self) -> bool:
        return "hearts" in self.family

    def each_meaning(self) -> list["Suits"]:
        """These names, with each way to settle the unclear ones."""
        ways = (zip(self.unclear, each, strict=True) for each in product(*self.unclear.values()))
        return [replace(self, family=self.family | dict(way), unclear={}) for way in ways]

    def spell(self, card: Card) -> str:
        if card.suit in self.endings:
            return self.ranks[card.rank - ACE] + self.endings[card.suit]
        return spell(card)

    def spell_tags(self, text: str) -> str:
        """Plain text, from one whose cards and suits are tags. A suit is spelled as its ending."""

        def spelled(tag: re.Match[str]) -> str:
            name = tag[1]
            if name in CARDS:
                return self.spell(CARDS[name])
            return self.endings.get(name, name).strip()

        return TAG.sub(spelled, text)


def french_endings() -> str:
    """Signs, for readers to whom the English letters mean nothing, or other suits."""
    return "HDSC" if is_english() else "♥♦♠♣"


def suits_of(
    letters: Collection[str],
    typed: Iterable[str] = (),
    kept: Suits | None = None,
    *,
    is_copied: bool = False,
    keeps_its_deck: bool = False,
) -> Suits:
    """The family that fits most of the suit names, each given as it was typed after its rank.

    The `letters` are those of a game's suits. If several families fit, a text that `is_copied` from
    a page has a standard one, and any other has that of the `kept` names. A letter that this leaves
    open is unclear. Each suit is answered as it was typed most often.
    """
    counts = Counter(typed)
    names = {ending: plain(ending) for ending in counts}

    def cards_that_fit(family: _Family) -> int:
        return sum(counts[ending] for ending, name in names.items() if name in family.names)

    def suits_with_a_letter(family: _Family) -> int:
        """Nobody types one suit with two letters."""
        letters = {name for name in names.values() if len(name) == 1}
        return len({family.names[name] for name in letters & family.names.keys()})

    families = _tarot_families() if are_tarot(letters) else _french_families()
    if kept and keeps_its_deck:
        decks = [family.suits for family in families if family.reads(kept)]
        families = [family for family in families if family.suits in decks] or families
    most = max(map(cards_that_fit, families))
    families = [family for family in families if cards_that_fit(family) == most]
    if is_copied:
        families = [family for family in families if family.is_standard] or families
    if kept:
        families = [family for family in families if family.reads(kept)] or families
    most = max(map(suits_with_a_letter, families))
    families = [family for family in families if suits_with_a_letter(family) == most]

    first = families[0]
    unclear = {}
    for name in names.values():
        meant = {each.names.get(name) for each in families if each.suits == first.suits}
        if len(meant - {None}) > 1:
            unclear[name] = {at: suit for at, suit in first.suits.items() if at in meant}
    family = {name: suit for name, suit in first.names.items() if name not in unclear}
    endings: dict[str, str] = {}
    defaults = [*(sign for sign in french_endings() if sign in SIGNS), *family]
    for ending in [*(ending for ending, _ in counts.most_common()), *defaults]:
        if len(endings) < len(letters) and (suit := family.get(plain(ending))):
            endings.setdefault(suit, _as_answered(ending))
    return Suits(family, endings, rank_letters(), unclear)


def _as_answered(ending: str) -> str:
    """To give 5P, 5_STA or 5-Coins."""
    is_word = len(ending) > 1 and not ending.startswith("_")
    return f"-{ending.title()}" if is_word else ending.upper()


def read_fortune(text: str | int) -> int:
    """The major that a name, a number or a Roman numeral means."""
    name = str(text) if str(text).strip().startswith("-") else plain(str(text))
    numbers = {str(fortune.number): fortune.number for fortune in FORTUNES}
    number = (numbers | NUMERALS | majors()).get(name.removeprefix("the "))
    if number is None:
        names = ", ".join(fortune.printed_name.removeprefix("The ") for fortune in FORTUNES)
        raise InputError(f"There is no fortune {text!r}. Give 0 to 21, or one of: {names}.")
    return number
