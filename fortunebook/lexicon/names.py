"""The names that people give to ranks, suits and majors."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from fortunebook.cards import Card, spell
from fortunebook.errors import InputError
from fortunebook.fortunes import FORTUNES, roman

KNIGHT = -1


def _table(groups: dict[int, str] | dict[str, str]) -> dict:
    """From the names of each thing, with hyphens for spaces, to the thing of each name."""
    return {name.replace("-", " "): key for key, names in groups.items() for name in names.split()}


NUMERALS: dict[str, int] = {roman(number).lower(): number for number in range(1, len(FORTUNES))}
NUMERALS |= {"iiii": 4, "viiii": 9, "xiiii": 14, "xviiii": 19}

RANKS: dict[str, int] = {str(rank): rank for rank in range(1, 11)} | _table(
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

MAJORS: dict[str, int] = {
    fortune.name.lower().removeprefix("the "): fortune.number for fortune in FORTUNES
} | _table(
    {
        1: "magus",
        2: "priestess popess papess",
        5: "pope",
        6: "lover",
        10: "wheel",
        12: "hanged hangedman",
        20: "judgment",
        21: "universe",
    }
)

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
SUITS = set(_table(_SUIT_NAMES))
Family = dict[str, str]  # from each name that may be typed to a suit's letter


def family(**suits: str) -> Family:
    """A set of suit names, such as `family(C="hearts", ...)`. A deal keeps to one."""
    return _table({letter: _SUIT_NAMES[name] for letter, name in suits.items()})


@dataclass(frozen=True)
class Suits:
    """The suit names of one deal: how to read them, and how to answer in them."""

    family: Family
    endings: dict[str, str]  # what follows the rank

    def spell(self, card: Card) -> str:
        return card.index + self.endings[card.suit] if card.suit in self.endings else spell(card)


def suits_of(families: Iterable[Family], typed: Iterable[str] = ()) -> Suits:
    """The family that fits most of the suit names, each given as it was typed after its rank."""
    counts = Counter(typed)
    name_of = {ending: ending.lstrip("_").lower() for ending in counts}
    family = max(
        families,
        key=lambda names: sum(count for each, count in counts.items() if name_of[each] in names),
    )
    endings = {suit: name.upper() for name, suit in reversed(family.items())}
    for ending, _ in reversed(counts.most_common()):
        if suit := family.get(name_of[ending]):
            is_word = len(ending) > 1 and not ending.startswith("_")
            endings[suit] = f"-{ending.title()}" if is_word else ending.upper()
    return Suits(family, endings)


def read_fortune(text: str | int) -> int:
    """The major that a name, a number or a Roman numeral means."""
    name = " ".join(re.sub(r"(?<=[a-z])[-_]", " ", str(text).lower()).split()).removeprefix("the ")
    numbers = {str(fortune.number): fortune.number for fortune in FORTUNES}
    number = (numbers | NUMERALS | MAJORS).get(name)
    if number is None:
        names = ", ".join(fortune.name.removeprefix("The ") for fortune in FORTUNES)
        raise InputError(f"There is no fortune {text!r}. Give 0 to 21, or one of: {names}.")
    return number
