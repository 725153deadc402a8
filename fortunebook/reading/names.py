"""The names that people give to ranks, suits and majors."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from fortunebook.cards import CARDS, TAG, Card, spell
from fortunebook.errors import InputError
from fortunebook.fortunes import FORTUNES, roman

KNIGHT = -1  # a rank that is typed, but that no game here has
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

MAJORS: dict[str, int] = {
    fortune.name.lower().removeprefix("the "): fortune.number for fortune in FORTUNES
}
MAJORS |= _by_name(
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
MAJORS |= {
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
SUITS = set(_by_name(_SUIT_NAMES))
Family = dict[str, str]  # from each name that may be typed to a suit's letter


def _family(**suits: str) -> Family:
    return _by_name({letter: _SUIT_NAMES[name] for letter, name in suits.items()})


# The sets of suit names that each kind of deck may be typed in. A deal keeps to one.
_FRENCH = [_family(C="clubs", D="diamonds", H="hearts", S="spades")]
_TAROT = [
    _family(C="cups", S="swords", W="wands", P="pentacles"),
    _family(C="hearts", S="spades", W="clubs", P="diamonds"),
    _family(C="red", S="blue", W="green", P="yellow"),
    _family(C="cups", S="swords", W="wands", P="disks"),
]
TAROT_ONLY = {name for family in _TAROT for name in family}.difference(*_FRENCH)


@dataclass(frozen=True)
class Suits:
    """The suit names of one deal: how to read them, and how to answer in them."""

    family: Family
    endings: dict[str, str]  # what follows the rank

    @property
    def are_french(self) -> bool:
        return "hearts" in self.family

    def spell(self, card: Card) -> str:
        if card.suit in self.endings:
            return card.index + self.endings[card.suit]
        return spell(card)

    def spell_tags(self, text: str) -> str:
        """Plain text, from one whose cards and suits are tags. A suit is spelled as its ending."""

        def spelled(tag: re.Match[str]) -> str:
            name = tag[1]
            if name in CARDS:
                return self.spell(CARDS[name])
            return self.endings.get(name, name).strip()

        return TAG.sub(spelled, text)


def suits_of(
    letters: Collection[str], typed: Iterable[str] = (), kept: Family | None = None
) -> Suits:
    """The family that fits most of the suit names, each given as it was typed after its rank.

    The `letters` are those of a game's suits, and `kept` is the family to keep if none fits better.
    Each suit is answered in the way in which it was typed most often, or else by its letter.
    """
    counts = Counter(typed)

    def cards_that_fit(family: Family) -> int:
        return sum(count for ending, count in counts.items() if suit_name(ending) in family)

    families = _TAROT if "W" in letters else _FRENCH
    family = max([kept or families[0], *families], key=cards_that_fit)
    endings: dict[str, str] = {}
    for ending, _ in counts.most_common():
        if suit := family.get(suit_name(ending)):
            endings.setdefault(suit, _as_answered(ending))
    for name, suit in family.items():
        endings.setdefault(suit, name.upper())
    return Suits(family, endings)


def suit_name(ending: str) -> str:
    """The name in what was typed after a rank: "sta" in 5_STA."""
    return ending.lstrip("_").lower()


def _as_answered(ending: str) -> str:
    """To give 5P, 5_STA or 5-Coins."""
    is_word = len(ending) > 1 and not ending.startswith("_")
    return f"-{ending.title()}" if is_word else ending.upper()


def read_fortune(text: str | int) -> int:
    """The major that a name, a number or a Roman numeral means."""
    words = re.sub(r"(?<=[a-z])[-_]", " ", str(text).lower()).split()
    name = " ".join(words).removeprefix("the ")
    numbers = {str(fortune.number): fortune.number for fortune in FORTUNES}
    number = (numbers | NUMERALS | MAJORS).get(name)
    if number is None:
        names = ", ".join(fortune.name.removeprefix("The ") for fortune in FORTUNES)
        raise InputError(f"There is no fortune {text!r}. Give 0 to 21, or one of: {names}.")
    return number
