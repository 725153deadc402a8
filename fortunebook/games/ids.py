"""Puzzle IDs: they name a game, its rules and a deal or a study for ever.

An ID is one number in Crockford's base 32: a letter for game and rules, seven digits of deal
number, and two check digits that make the whole a multiple of the prime 1021. No single wrong
character, and no swap of two characters, leaves it a multiple. A composed study has more digits,
which spell out its position. A deal that apps know by its number is named by that: freecell:11982.
"""

import re
from typing import NamedTuple

from fortunebook.english import listed
from fortunebook.errors import InputError
from fortunebook.games import DEFAULT_GAME, GAMES, get_game
from fortunebook.games.definition import DEAL_NUMBERS, TABLETOP
from fortunebook.games.referee import Game
from fortunebook.plumbing import forks
from fortunebook.table import Position

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_BASE = len(ALPHABET)
_DEAL_DIGITS = 7
DEAL_ID_LENGTH = 10  # with no hyphen
LONGEST = 32  # characters, with no hyphens: a study of 25 cards has fewer
GROUP = 5  # characters between hyphens
_PRIME = 1021
_CHECK_SPACE = _BASE**2
_LOOKALIKES = str.maketrans("OIL", "011")
STUDY_LETTERS = "".join(game.study_letter for game in GAMES.values() if game.study_letter)
# An ID in a text, even with a character lost or added in any of its groups
LIKE_AN_ID = re.compile(
    rf"""\b(?:
        [{STUDY_LETTERS}][a-z0-9]{{3,5}} (?:-?[a-z0-9]{{4,6}}){{1,6}} (?:-?[a-z0-9]{{1,3}})?
      | [a-z][a-z0-9]{{3,5}} -?[a-z0-9]{{4,6}}
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
NUMBERED_GAMES = [game for game in GAMES.values() if game.public_numbers]
NUMBER = re.compile(r"[0-9]{1,3}(?:[,.' ][0-9]{3}){1,6}(?![0-9])|[0-9]{1,99}")  # 617 or 1,000,000
_GAME = "|".join("[ -]?".join(re.findall("[A-Z][a-z]*", game.title)) for game in NUMBERED_GAMES)
_SIGN_OF_A_NUMBER = r"(?:(?:deal|game|number|no[.]?)[ :]*[#]?|[#])[ ]?"
# In a text, where "FreeCell: 50 puzzles" names no deal
LIKE_A_NUMBERED_ID = re.compile(
    rf"(?i)\b(?:{_GAME})(?::|[ ,:]*{_SIGN_OF_A_NUMBER})(?:{NUMBER.pattern})(?![\w♣♦♥♠])"
)
_NUMBERED = re.compile(
    rf"(?i)(?P<game>{_GAME})(?:-|[\s,:]*(?:{_SIGN_OF_A_NUMBER})?)(?P<number>{NUMBER.pattern})"
)
_STARTS_WITH_A_GAME = re.compile(rf"(?i)(?P<game>{_GAME})(?![a-z])")
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212]")


class PuzzleId(NamedTuple):
    game: str
    rules: str
    number: int
    is_study: bool = False

    def dealt(self) -> tuple[Game, Position]:
        """The game, on a narrow table if it is a study, and the cards."""
        game = get_game(self.game, self.rules)
        if not self.is_study:
            return game, game.deal(self.number)
        with forks.LOCK:
            from fortunebook.games.studies import numbering, shapes
        if self.number < DEAL_NUMBERS:
            return shapes.deal(game, self.number)
        return numbering.position_of(game, self.number - DEAL_NUMBERS)

    def __str__(self) -> str:
        game = GAMES[self.game]
        if game.public_numbers and not self.is_study:
            return f"{game.name}:{self.number}"
        letter = game.study_letter if self.is_study else game.rule_sets[self.rules]
        body = letter + _to_digits(self.number).rjust(_DEAL_DIGITS, "0")
        value = _from_digits(body) * _CHECK_SPACE
        digits = _to_digits(value + -value % _PRIME)
        return "-".join(digits[at : at + GROUP] for at in range(0, len(digits), GROUP))


def study_id(game: Game, position: Position) -> PuzzleId:
    """The ID that spells out a position of at most 25 cards on a narrow table."""
    with forks.LOCK:
        from fortunebook.games.studies import numbering
    number = DEAL_NUMBERS + numbering.number_of(game, position)
    return PuzzleId(game.name, game.rules, number, is_study=True)


def is_id(text: str) -> bool:
    try:
        parse_id(text)
    except InputError:
        return False
    return True


def kinds() -> dict[str, PuzzleId]:
    """The lowest ID that has each first letter, by that letter."""
    found = {}
    for game in GAMES.values():
        for rules, letter in game.rule_sets.items():
            if letter:
                found[letter] = PuzzleId(game.name, rules, number=0)
        if game.study_letter:
            found[game.study_letter] = PuzzleId(game.name, TABLETOP, number=0, is_study=True)
    return found


def _to_digits(value: int) -> str:
    digits = ""
    while value:
        value, digit = divmod(value, _BASE)
        digits = ALPHABET[digit] + digits
    return digits


def _from_digits(digits: str) -> int:
    value = 0
    for digit in digits:
        value = value * _BASE + ALPHABET.index(digit)
    return value


def has_a_number(text: str) -> bool:
    """Whether a text is a game and a number as people type them. There may be no such deal."""
    return bool(_NUMBERED.fullmatch(text.strip()))


def _numbered_id(text: str, title: str) -> PuzzleId:
    game = get_game(_SEPARATORS.sub("", title))
    found = _NUMBERED.fullmatch(text)
    if not found:
        raise InputError(f"{text!r:.40} gives no deal's number. Write it like {game.name}:617.")
    number = int(re.sub("[^0-9]", "", found["number"]))
    first, last = game.public_numbers[0], game.public_numbers[-1]
    if number not in game.public_numbers:
        raise InputError(f"{game.title} has no deal {number}. They go from {first} to {last:,}.")
    return PuzzleId(game.name, game.rules, number)


def parse_id(text: str) -> PuzzleId:
    """Read an ID in any letter case, with or without its hyphens. O reads as 0, I and L as 1."""
    if named := _STARTS_WITH_A_GAME.match(text.strip()):
        return _numbered_id(text.strip(), named["game"])
    name, _, number = text.strip().partition(":")
    if NUMBER.fullmatch(number.strip()):
        ids = listed((f"{game.name}:{number.strip()}" for game in NUMBERED_GAMES), "or")
        raise InputError(f"No game called {name!r} has numbered deals. Did you mean {ids}?")
    digits = _SEPARATORS.sub("", text).upper().translate(_LOOKALIKES)
    is_of_a_study = digits[:1] in kinds() and kinds()[digits[0]].is_study
    if not DEAL_ID_LENGTH <= len(digits) <= (LONGEST if is_of_a_study else DEAL_ID_LENGTH):
        example = PuzzleId(DEFAULT_GAME, TABLETOP, number=20_000_000_000)
        raise InputError(
            f"{text!r} is not a puzzle ID, which has ten characters, as in {example}. Only a "
            "study's may have more."
        )
    if digits[0] in kinds() and all(digit in ALPHABET for digit in digits):
        puzzle_id = kinds()[digits[0]]._replace(number=_from_digits(digits[1:-2]))
        if str(puzzle_id).replace("-", "") == digits:
            return puzzle_id
    raise InputError(f"The puzzle ID {text!r} has a mistyped character. Compare it with the page.")
