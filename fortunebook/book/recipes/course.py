"""Shares the puzzles of a course out among its chapters and its test."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from fortunebook.book.model import DRILL, IN_A_CHAPTER, IN_THE_TEST, PartOfACourse
from fortunebook.book.recipes.difficulty_mix import Mix
from fortunebook.dealer import SplitMix64
from fortunebook.english import listed, plural
from fortunebook.errors import InputError
from fortunebook.games.definition import LEVELS
from fortunebook.games.referee import Game
from fortunebook.plumbing import limits, notices
from fortunebook.teaching.studies.themes import StudyTheme

# Of the puzzles that each theme has: its drills, its studies, and its part of the test
_USUAL_SHARE = 8
_LEAST_SHARE = 4
_USUAL_DRILLS = 3  # and the most: some themes have few that differ
_ONE_IN_THE_TEST = 4  # of so many puzzles


class Wanted(NamedTuple):
    """A study to compose. A drill has its chapter's theme here, whichever it is drilled as."""

    theme: StudyTheme
    level: str = LEVELS[0]  # a drill takes whichever it turns out to have
    part: PartOfACourse | None = None


class _Shares(NamedTuple):
    chapters: int
    drills: int  # in each chapter
    test: int
    graded: int  # the studies of all the chapters, and those of the test


def outline(
    game: Game, themes: Sequence[StudyTheme], mix: Mix, count: int | None, chance: SplitMix64
) -> list[Wanted]:
    """The numbered puzzles, in their order. Levels rise within each chapter, and in the test."""
    shares = _shares(_count(mix, count, len(themes)), len(themes))
    taught = themes[: shares.chapters]
    _tell_of_themes_left_out(game, themes, taught)
    levels = mix.levels(game, shares.graded)
    evenly_spaced = [(2 * nth + 1) * len(levels) // (2 * shares.test) for nth in range(shares.test)]
    in_chapters = [level for at, level in enumerate(levels) if at not in evenly_spaced]

    wanted = []
    for nth, theme in enumerate(taught):
        wanted += [Wanted(theme, part=DRILL)] * shares.drills
        wanted += [Wanted(theme, level, IN_A_CHAPTER) for level in in_chapters[nth :: len(taught)]]
    tested = islice(_in_no_order(taught, chance), shares.test)
    for theme, at in zip(tested, evenly_spaced, strict=True):
        wanted.append(Wanted(theme, levels[at], IN_THE_TEST))
    return wanted


def _shares(count: int, themes: int) -> _Shares:
    """One chapter has no test, since that would have nothing to mix."""
    chapters = max(1, min(themes, count // _LEAST_SHARE))
    drills = max(1, min(_USUAL_DRILLS, _USUAL_DRILLS * count // (_USUAL_SHARE * chapters)))
    if count == 1:  # as in a proof copy
        drills = 0
    test = count // _ONE_IN_THE_TEST if chapters > 1 else 0
    return _Shares(chapters, drills, test, graded=count - chapters * drills)


def _count(mix: Mix, count: int | None, themes: int) -> int:
    """Numbers in the mix do not count the drills."""
    is_exact = all(share.count is not None for share in mix.shares) and mix.has_counts
    if count is None and not mix.has_counts:
        return _USUAL_SHARE * themes
    if count is None:
        if not is_exact:
            raise InputError("Give every level of --difficulty its number, or add --count.")
        limits.require_range("The sum of --difficulty", mix.total, limits.MAX_COUNT)
        with_drills = range(mix.total + 1, mix.total + 1 + _USUAL_DRILLS * themes)
        return max(each for each in with_drills if _shares(each, themes).graded == mix.total)

    limits.require_range("--count", count, limits.MAX_COUNT)
    graded = _shares(count, themes).graded
    if mix.total > graded or (is_exact and mix.total < graded):
        raise InputError(
            f"A course of {count} puzzles has {graded} besides its drills, but the numbers in "
            f"--difficulty add up to {mix.total}. Leave out --count, or make them agree."
        )
    return count


def _tell_of_themes_left_out(
    game: Game, themes: Sequence[StudyTheme], taught: Sequence[StudyTheme]
) -> None:
    if len(taught) < len(themes):
        chapters = plural(len(taught), "one chapter", f"{len(taught)} chapters")
        notices.tell(
            f"This course has puzzles enough for {chapters}: "
            f"{listed(theme.name for theme in taught)}. All {len(themes)} themes of {game.title} "
            f"need a --count of {_LEAST_SHARE * len(themes)} or more."
        )


def _in_no_order(themes: Sequence[StudyTheme], chance: SplitMix64) -> Iterator[StudyTheme]:
    """Round after round, so that a study's place does not tell its theme. None follows itself."""
    last = themes[-1]
    while True:
        shuffled = chance.shuffled(list(themes))
        if shuffled[0] == last:
            shuffled.reverse()
        yield from shuffled
        last = shuffled[-1]
