"""Where a book's runs of puzzles begin, and their headings. No two headings are alike."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from fortunebook.book.model import Book, Puzzle, Section
from fortunebook.fortunes import FORTUNES
from fortunebook.games.definition import LEVELS
from fortunebook.language import say, say_plural
from fortunebook.teaching.studies.themes import theme_named
from fortunebook.typeset.chapters import levels, titles

_WORTH_AN_OPENER = 3  # puzzles to a level
_MOST_LEVELS_NAMED = 2  # in a heading, which must fit a running head


class Opener(NamedTuple):
    """A run of puzzles under one heading."""

    puzzles: Sequence[Puzzle]
    name: str
    details: Sequence[str] = ()  # tell it from others of that name

    @property
    def heading(self) -> str:
        return self.with_details(self.name)

    def with_details(self, name: str) -> str:
        if not self.details:
            return name
        # Translators: a heading, and what tells it from others, as in "Easy puzzles: Ali Baba".
        return say("{heading}: {details}", heading=name, details=", ".join(self.details))

    def running_head(self, named: bool) -> str:
        """If `named`, as in a book of several games, it starts with the game and its rules."""
        if not named:
            return self.heading if self.details else ""
        game = self.puzzles[0].game
        if self.puzzles[0].is_study and game.has_other_cells:  # each has its own number
            game = game.with_cells(type(game).cells)
        label = game.printed_label
        in_the_label = _game(self.puzzles), _rules(self.puzzles)
        others = [detail for detail in self.details if detail not in in_the_label]
        return f"{label} · {self._replace(details=others).heading}"


def of_each_section(book: Book) -> list[list[Opener]]:
    runs = [_runs(section, is_one_of_several=len(book.games) > 1) for section in book.sections]
    named: dict[int, Opener] = {}  # by the number of its first puzzle
    alike = defaultdict(list)
    for section, own in zip(book.sections, runs, strict=True):
        for run in own:
            name, kind = _name_and_kind(book, section, run, is_whole_section=len(own) == 1)
            alike[kind].append(Opener(run, name))
    for openers in alike.values():
        named |= {each.puzzles[0].number: each for each in _told_apart(openers, _DETAILS)}
    return [[named[run[0].number] for run in own] for own in runs]


def _runs(section: Section, is_one_of_several: bool) -> list[Sequence[Puzzle]]:
    """The puzzles under each opener: a level's, unless a part of a book has too few of each."""
    if section.has_studies:
        return [section.puzzles]
    runs: list[Sequence[Puzzle]] = [
        list(run) for _, run in groupby(section.puzzles, lambda puzzle: puzzle.difficulty)
    ]
    ranks = [LEVELS.index(run[0].difficulty) for run in runs]
    is_usual = ranks == sorted(ranks) and not section.title and not is_one_of_several
    if is_usual or len(section.puzzles) >= _WORTH_AN_OPENER * len(runs):
        return runs
    return [section.puzzles]


def _name_and_kind(
    book: Book, section: Section, run: Sequence[Puzzle], is_whole_section: bool
) -> tuple[str, str]:
    """Names of one kind would be confused, as "Easy puzzle" and "Easy puzzles" would."""
    if title := titles.of_a_section(section):
        if not is_whole_section:
            title = say("{title}: {levels}", title=title, levels=levels.names(run))
        return title, title
    if section.has_studies:
        return say_plural("A study", "Studies", len(run)), say_plural("A study", "Studies", 2)
    if len({puzzle.difficulty for puzzle in run}) <= _MOST_LEVELS_NAMED:
        return levels.title_of_puzzles(run), say("{Levels} puzzles", levels=levels.names(run))
    # Translators: puzzles of many levels.
    name = say("Mixed puzzles")
    if len(book.games) > 1:  # "mixed" would seem to speak of the games
        name = say("{games} puzzles", games=section.game.printed_title)
    return name, name


# What may differ between openers of one name. An empty text is left out.

_Detail = Callable[[Sequence[Puzzle]], str]


def _game(puzzles: Sequence[Puzzle]) -> str:
    return puzzles[0].game.printed_title


def _rules(puzzles: Sequence[Puzzle]) -> str:
    game = puzzles[0].game
    if game.cell_choices and not puzzles[0].study:
        return titles.cells(game.cells)
    return game.printed_rules if len(game.rule_sets) > 1 else ""


def _goal(puzzles: Sequence[Puzzle]) -> str:
    goal, *others = {puzzle.game.fortune for puzzle in puzzles}
    if others:
        return say("playing for various fortunes")
    if goal is None:
        return ""
    return say("playing for {fortune}", fortune=FORTUNES[goal].printed_name)


def _start(puzzles: Sequence[Puzzle]) -> str:
    if puzzles[0].study:
        return say("studies")
    if all(puzzle.is_position for puzzle in puzzles):
        return say("positions")
    return ""


def _theme(puzzles: Sequence[Puzzle]) -> str:
    """The theme that they share. To name that of a single study would give it away."""
    theme, *others = {puzzle.study.theme if puzzle.study else None for puzzle in puzzles}
    if theme is None or others or len(puzzles) == 1:
        return ""
    return say(theme_named(puzzles[0].game, theme).title)


_DETAILS: Sequence[_Detail] = (_game, _rules, _goal, _start, _theme, levels.names)


def _told_apart(alike: Sequence[Opener], details: Sequence[_Detail]) -> list[Opener]:
    """Each gains the details in which they differ until it stands alone; or else, a number."""
    if len(alike) == 1:
        return list(alike)
    if not details:
        # Translators: one of several runs of puzzles that are alike in every way.
        return [_with(each, say("part {number}", number=at)) for at, each in enumerate(alike, 1)]
    detail, *later = details
    groups = defaultdict(list)
    for opener in alike:
        groups[detail(opener.puzzles)].append(opener)
    if len(groups) == 1:
        return _told_apart(alike, later)
    return [
        opener
        for words, group in groups.items()
        for opener in _told_apart([_with(each, words) for each in group], later)
    ]


def _with(opener: Opener, detail: str) -> Opener:
    return opener._replace(details=[*opener.details, detail]) if detail else opener
