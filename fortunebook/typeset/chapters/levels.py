"""The levels as a book prints them. In JSON and in options, their English names are keys."""

from collections.abc import Sequence
from itertools import pairwise

from fortunebook.book.model import Puzzle
from fortunebook.games import get_guide
from fortunebook.games.definition import LEVELS
from fortunebook.games.referee import Game
from fortunebook.language import listed, message, say, say_in, say_plural
from fortunebook.typeset.art import ornaments
from fortunebook.typeset.engine.boxes import Box
from fortunebook.typeset.engine.theme import Theme

_NAMES = {
    # Translators: the four levels. Give them any forms that your headings need.
    "easy": message("easy"),
    "medium": message("medium"),
    "hard": message("hard"),
    "expert": message("expert"),
}
STUDY_TITLES = {
    "easy": message("Easy studies"),
    "medium": message("Medium studies"),
    "hard": message("Hard studies"),
    "expert": message("Expert studies"),
}


def name(level: str) -> str:
    return say(_NAMES[level])


def names(puzzles: Sequence[Puzzle]) -> str:
    """Such as "hard", "easy and hard" or, if they rise level by level, "easy to expert"."""
    ranks = [LEVELS.index(puzzle.difficulty) for puzzle in puzzles]
    found = [name(LEVELS[rank]) for rank in sorted(set(ranks))]
    rises = all(after - before in (0, 1) for before, after in pairwise(ranks))
    if rises and len(found) > 1:
        return say("{easiest} to {hardest}", easiest=found[0], hardest=found[-1])
    return listed(found)


def label(puzzles: Sequence[Puzzle]) -> str:
    """The levels' `names`, where they stand alone and not in a sentence."""
    return say_in("one or more levels, standing alone", "{Levels}", levels=names(puzzles))


def title_of_puzzles(puzzles: Sequence[Puzzle]) -> str:
    levels = {puzzle.difficulty for puzzle in puzzles}
    count = len(puzzles)
    if levels == {"easy"}:
        return say_plural("Easy puzzle", "Easy puzzles", count)
    if levels == {"medium"}:
        return say_plural("Medium puzzle", "Medium puzzles", count)
    if levels == {"hard"}:
        return say_plural("Hard puzzle", "Hard puzzles", count)
    if levels == {"expert"}:
        return say_plural("Expert puzzle", "Expert puzzles", count)
    # Translators: two levels, as in "Easy and hard puzzles" or "Easy to medium puzzles".
    return say("{Levels} puzzles", levels=names(puzzles))


def pips(theme: Theme, level: str, side: float) -> Box:
    return ornaments.pips(theme, LEVELS.index(level) + 1, len(LEVELS), side)


def what_to_expect(game: Game, level: str, puzzles: Sequence[Puzzle]) -> str:
    """The odds, if they were measured on such puzzles; and advice, which is for whole deals."""
    guide = get_guide(game)
    odds = guide.level_odds(game).get(level)
    if odds is None or any(map(_unmeasured_kind, puzzles)):
        sentences = [say("Here the level is only a rough guide.")]
    else:
        sentences = [say(odds.sentence)]
    if not any(puzzle.is_position for puzzle in puzzles):
        sentences.append(say(guide.ADVICE[level]))
    return " ".join(sentences)


def caveats(puzzles: Sequence[Puzzle]) -> list[str]:
    """A sentence, if some of the puzzles are of a kind that the levels were not measured on."""
    kinds = dict.fromkeys(filter(None, map(_unmeasured_kind, puzzles)))
    if not kinds:
        return []
    return [say("The level is only a rough guide for {puzzles}.", puzzles=listed(kinds, "or"))]


def _unmeasured_kind(puzzle: Puzzle) -> str | None:
    if puzzle.is_position:
        return say("a position")
    if puzzle.challenge:
        return say("a puzzle that names a fortune")
    if puzzle.id is None:
        return say("a deal that our program did not shuffle")
    return None
