"""A puzzle's page: its table and its task, and then what a reader may open."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from markupsafe import Markup

from fortunebook.book.addresses import address
from fortunebook.book.model import Puzzle
from fortunebook.games.answers import answer_words
from fortunebook.games.definition import LEVELS
from fortunebook.language import long_date, say
from fortunebook.site import art, set_up, steps, study
from fortunebook.site.rendering import PAGE, Files
from fortunebook.site.table import CardTable
from fortunebook.teaching.printed import hint_text, texts_of_tries
from fortunebook.typeset.chapters import levels, tasks, titles
from fortunebook.typeset.chapters.answer_pages import answers, hints, study_answers
from fortunebook.typeset.chapters.puzzle_pages import puzzle_parts, studies
from fortunebook.typeset.engine.text import escaped
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages.prose import run_in


class PageLink(NamedTuple):
    text: str  # plain
    path: str  # from the top of the site


class Surroundings(NamedTuple):
    """What a puzzle's page says of itself, and where it leads."""

    title: str
    book: PageLink
    rules: str  # a path
    before: PageLink | None
    after: PageLink | None


class _Hint(NamedTuple):
    title: str
    text: str
    steps: Sequence[steps.WordedStep]


class _Ending(NamedTuple):
    heading: str
    text: str
    medallion: Markup | None = None


class _Answer(NamedTuple):
    replay: steps.Replay
    ending: _Ending
    idea: str = ""  # of a study, as the tries are
    tries: Sequence[str] = ()


def path_of(puzzle: Puzzle) -> str:
    return f"{address(puzzle)}/{PAGE}"


def page(
    files: Files, theme: Theme, puzzle: Puzzle, around: Surroundings, has_hints: bool
) -> bytes:
    game = puzzle.game
    table = CardTable(theme, puzzle_parts.diagram(puzzle, is_lean=False), puzzle.deal)
    exhibits = [] if puzzle.study else puzzle_parts.exhibits(game, puzzle.deal, puzzle.open_stock)
    day = theme.dates.get(puzzle.number)
    return files.rendered(
        "puzzle.html",
        theme,
        root="../",
        words=_words(),
        around=around,
        faces=art.faces(theme, chain.from_iterable(table.start.piles)),
        game=game.printed_label,
        pips=[] if puzzle.is_drill else _pips(puzzle.difficulty),
        facts=_facts(puzzle),
        date=long_date(day) if day else "",
        goals=_goals(puzzle),
        table=table.drawn(),
        tapping=study.tapping(theme, table, puzzle) if puzzle.study and theme.answers else None,
        lists=[each._replace(caption=run_in(each.title, each.caption)) for each in exhibits[:-1]],
        task=" ".join(tasks.of_a_puzzle(puzzle)),
        twin=_twin(puzzle),
        set_up=exhibits[-1] if exhibits else None,
        dealing=None if puzzle.is_position else set_up.replay(theme, puzzle),
        hints=_hints(puzzle) if has_hints else [],
        answer=_answer(theme, table, puzzle) if theme.answers else None,
    )


def _words() -> dict[str, str]:
    """The words that every puzzle's page may have."""
    return {
        "table": say("Cards on the table, buried ones first."),
        "rules": say("The rules in brief"),
        # Translators: this and the next seven are on a web page.
        "answer": say("The answer"),
        "back": say("Back"),
        "next": say("Next"),
        "jump": say("Jump to"),
        "start": say("The start"),
        "end": say("The end"),
        "all_steps": say("All the steps"),
        "dealt": say("That was the last card. Finish as the rules say, and check your table."),
        "tries": say(answer_words.TRIES),
    }


def _pips(level: str) -> list[bool]:
    """Whether each is filled."""
    return [at <= LEVELS.index(level) for at in range(len(LEVELS))]


def _facts(puzzle: Puzzle) -> list[str]:
    facts = [] if puzzle.is_drill else [levels.label([puzzle])]
    if puzzle.par is not None:
        facts.append(puzzle_parts.par_in_words(puzzle, puzzle.par, is_terse=bool(puzzle.study)))
    if puzzle.id:
        facts.append(titles.of_a_deal(puzzle.id))
    return facts


def _goals(puzzle: Puzzle) -> list[str]:
    """A study's diagram shows its cells."""
    goals = []
    if puzzle.game.fortune is not None:
        goals.append(puzzle_parts.goal_in_words(puzzle.game.fortune))
    if puzzle.game.cell_choices and not puzzle.study:
        goals += puzzle_parts.tasks_in_words(puzzle, is_terse=False)
    return goals


def _twin(puzzle: Puzzle) -> PageLink | None:
    """Its text is marked up."""
    if not puzzle.twin:
        return None
    return PageLink(studies.twin_in_words(puzzle.twin), path_of(puzzle.twin.puzzle))


def _hints(puzzle: Puzzle) -> list[_Hint]:
    return [
        _Hint(
            hints.title(rung, count=1),
            escaped(hint_text(puzzle.game, hint)),
            steps.of_a_hint(puzzle, rung),
        )
        for rung, hint in enumerate(puzzle.hints, 1)
    ]


def _answer(theme: Theme, table: CardTable, puzzle: Puzzle) -> _Answer:
    answer = _Answer(steps.of_the_answer(theme, table, puzzle), _ending(theme, puzzle))
    if not puzzle.study:
        return answer
    tries = texts_of_tries(puzzle.game, puzzle.deal, puzzle.study.tries)
    return answer._replace(
        idea=study_answers.point_and_key(puzzle), tries=list(map(escaped, tries))
    )


def _ending(theme: Theme, puzzle: Puzzle) -> _Ending:
    """A study is played for no fortune."""
    if puzzle.fortune is None or puzzle.study:
        heading, text = answers.ending_in_words(None)
        return _Ending(heading, text)
    heading, saying = answers.ending_in_words(puzzle.fortune)
    return _Ending(heading, saying, art.medallion(theme, puzzle.fortune))
