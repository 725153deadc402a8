"""A mix of difficulties, such as `mixed`, `easy,medium` or `easy=10,hard=2`."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from fortunebook.book.model import MIXED
from fortunebook.english import listed
from fortunebook.errors import InputError
from fortunebook.games.definition import LEVELS
from fortunebook.games.referee import Game
from fortunebook.plumbing import limits

DEFAULT_COUNT = 50


@dataclass(frozen=True)
class Share:
    """One level of a mix. Those that have no count divide the remaining puzzles evenly."""

    level: str  # or "mixed", for all that the game has
    count: int | None = None

    def __str__(self) -> str:
        return self.level if self.count is None else f"{self.level}={self.count}"


@dataclass(frozen=True)
class Mix:
    """The levels as they were asked for. `levels` checks them, once the game is known."""

    shares: tuple[Share, ...] = (Share(MIXED),)

    @classmethod
    def parse(cls, given: object) -> "Mix":
        """From the text of --difficulty, or from a recipe's list or its count for each level.

        These are the same: "easy=2, hard", ["easy=2", "hard"] and {"easy": 2, "hard": None}.
        """
        if isinstance(given, Mapping):
            entries = [str(Share(level, count)) for level, count in given.items()]
        elif isinstance(given, list | tuple):
            entries = [str(entry) for entry in given]
        else:
            entries = [str(given)]
        return cls(tuple(share for entry in entries for share in _shares_in(entry)))

    @classmethod
    def simplest_for(cls, game: Game, levels: Sequence[str]) -> "Mix":
        """The one that gives as many of each level."""
        rising = sorted(levels, key=LEVELS.index)
        exact = cls(tuple(Share(level, count) for level, count in Counter(rising).items()))
        for mix in (cls(), exact.without_counts()):
            if not levels or mix.levels(game, len(levels)) == rising:
                return mix
        return exact

    def __str__(self) -> str:
        return ",".join(map(str, self.shares))

    @property
    def has_counts(self) -> bool:
        return any(share.count is not None for share in self.shares)

    @property
    def total(self) -> int:
        """The sum of the counts."""
        return sum(share.count or 0 for share in self.shares)

    @property
    def summary(self) -> str:
        """The level, if the mix is just the name of one, or else "mixed"."""
        if len(self.shares) == 1 and not self.has_counts:
            return self.shares[0].level
        return MIXED

    def without_counts(self) -> "Mix":
        return Mix(tuple(Share(share.level) for share in self.shares))

    def levels(self, game: Game, count: int | None, default: int = DEFAULT_COUNT) -> list[str]:
        """The level of each puzzle, easiest first.

        With a count of 4, `hard=1,medium,easy` gives easy, easy, medium and hard.
        """
        self._check(game)
        sharing = self._levels_with_no_count(game)
        if count is None:
            if self.has_counts and sharing:
                raise InputError("Give every level of --difficulty its number, or add --count.")
            count = self.total if self.has_counts else default
        limits.require_range("--count", count, limits.MAX_COUNT)
        remaining = count - self.total
        if remaining < 0 or (remaining > 0 and not sharing):
            raise InputError(
                f"--count is {count}, but the numbers in --difficulty add up to {self.total}. "
                "Leave out --count, or make them agree."
            )
        puzzles = Counter(islice(cycle(sharing), remaining))
        for share in self.shares:
            puzzles[share.level] += share.count or 0
        return sorted(puzzles.elements(), key=LEVELS.index)

    def _levels_with_no_count(self, game: Game) -> list[str]:
        named = {share.level for share in self.shares if share.count is None}
        return [level for level in game.levels if level in named or MIXED in named]

    def _check(self, game: Game) -> None:
        if not self.shares:
            raise _no_such_difficulty("")
        for share in self.shares:
            if share == Share(MIXED):
                continue
            if share.level not in LEVELS:
                raise _no_such_difficulty(str(share))
            if share.level not in game.levels:
                choices = listed(game.levels, "or")
                raise InputError(f"{game.title} has no {share.level} puzzles. Choose {choices}.")


def _shares_in(text: str) -> Iterator[Share]:
    """A word that is not understood is kept whole, as a level that does not exist."""
    text = re.sub(r"\s*=\s*", "=", text.lower())
    for word in text.replace(",", " ").split():
        if counted := re.fullmatch(r"(\w+)=([0-9]{1,4})", word):
            yield Share(counted[1], int(counted[2]))
        else:
            yield Share(word)


def _no_such_difficulty(word: str) -> InputError:
    return InputError(
        f"There is no difficulty {word!r}. Choose {listed([*LEVELS, MIXED], 'or')}; or "
        "several, as in easy,medium or easy=10,hard=2."
    )
