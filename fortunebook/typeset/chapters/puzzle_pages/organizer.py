"""What opens the organizer's copy: how to judge, the list of puzzles, and a table for results."""

from collections.abc import Iterator
from itertools import groupby

from fortunebook.book.model import Book, Puzzle
from fortunebook.fortunes import FORTUNES
from fortunebook.games.content import Grid, Heading, Prose
from fortunebook.language import long_date, say, say_in
from fortunebook.typeset.chapters import anchor, explanations, levels, titles
from fortunebook.typeset.chapters.guides import study_guide
from fortunebook.typeset.chapters.puzzle_pages import puzzle_parts, scoring
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Anchor, Box, Role, apart, rule, stack
from fortunebook.typeset.engine.flow import Block
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, flowed

_PLAYERS = 10  # rows in the table of results
_REFERENCES_WIDTH = 23  # ems: for the pages of three hints and an answer


def chapter(theme: Theme, book: Book) -> Chapter:
    items = [
        prose.chapter_heading(theme, "organizer", say("The organizer's copy")),
        *prose.blocks(theme, _how_to_judge(book)),
        *_list_of_puzzles(theme, book),
        *_themes(theme, book),
        *prose.blocks(theme, [Heading(say("Results")), _results()]),
    ]
    return flowed(theme, items)


def _results() -> Grid:
    heads = [
        say_in("score sheet", "Name"),
        say_in("score sheet", "Wins"),
        say_in("score sheet", "Points"),
        say_in("score sheet", "Time"),
        # Translators: a player's rank.
        say_in("score sheet", "Place"),
    ]
    return Grid(heads=[heads], rows=[[""] * len(heads)] * _PLAYERS)


def _how_to_judge(book: Book) -> Prose:
    text = [
        say(
            "Keep this from the players. Before you start, check that their sheets have the "
            "puzzles listed here, and announce a time limit."
        ),
        scoring.in_a_paragraph(book.puzzles),
    ]
    if any(puzzle.hints for puzzle in book.puzzles):
        giving = say(
            "*Hints.* Give a puzzle's hints one at a time and in order, and only to the "
            "player who asks. Mark each on that player's sheet."
        )
        text.append(" ".join([giving, *explanations.words_in_hints(book.puzzles)]))
    judging = say(
        "*Judging.* An answer shows one way to win, but any legal win counts. If in doubt, have "
        "the player show the moves. Add up each player's wins, points and time over all sheets. "
        "Players who tie on all three share a place."
    )
    return [*text, judging]


def _themes(theme: Theme, book: Book) -> Iterator[Block]:
    """A hint of an older book may be only the name of a theme, which the sheets do not explain."""
    named = {each.game.name for each in book.studies if study_guide.has_a_theme_as_a_hint(each)}
    for game in (each for each in titles.games_with_studies(book) if each.name in named):
        heading = Heading(say("Themes in {game}", game=game.printed_title))
        advice = say("When a hint names a theme, read out its lesson too.")
        yield from prose.blocks(theme.of(game), [heading, *study_guide.themes(game), advice])


def _list_of_puzzles(theme: Theme, book: Book) -> Iterator[Block]:
    for game, sections in groupby(book.sections, lambda section: section.game):
        yield prose.subheading(theme, game.printed_label)
        for section in sections:
            if title := titles.of_a_section(section):
                style = theme.style("bold", "text")
                rows = user_text.rows(theme, title, style, "A section's title", theme.width)
                yield Block(stack(rows).cast(Role.SUBHEADING), before=theme.space, keep=True)
            whole = object()  # tells the tags that these entries are one list
            for puzzle in section.puzzles:
                yield Block(prose.in_a_list(_entry(theme.of(puzzle.game), puzzle), whole))


def _entry(theme: Theme, puzzle: Puzzle) -> Box:
    """It stands for the puzzle's page: the number of a hint is a link to it."""
    style = theme.style("label", "small")
    facts = paragraph(theme, " · ".join(_facts(theme, puzzle)), style, theme.width)
    narrow = theme.within(min(_REFERENCES_WIDTH * style.size, theme.width))
    pages = puzzle_parts.where_to_look(narrow, puzzle)
    line = apart(facts, pages, theme.width)
    padding = 0.4 * theme.space
    if puzzle.twin:
        twin = " · ".join([say("*(b)*"), *_id_par_and_key(puzzle.twin.puzzle)])
        line = stack([line, paragraph(theme, twin, style, theme.width)])
    box = stack([padding, line, padding, rule(theme.width, theme.color("tint"))])
    return box.put(0, 0, Anchor(anchor("puzzle", puzzle)))


def _id_par_and_key(puzzle: Puzzle) -> Iterator[str]:
    if puzzle.id:
        yield puzzle.id
    if puzzle.par is not None:
        yield say("par\xa0{par}", par=puzzle.par)
    if puzzle.study:
        yield say("key\xa0{card}", card=puzzle.study.key)


def _facts(theme: Theme, puzzle: Puzzle) -> list[str]:
    facts = [f"*{titles.of_a_puzzle(puzzle)}*"]
    if not puzzle.is_drill:
        facts.append(levels.name(puzzle.difficulty))
    facts += _id_par_and_key(puzzle)
    if puzzle.game.fortune is not None:
        facts.append(say("goal: {fortune}", fortune=FORTUNES[puzzle.game.fortune].printed_name))
    if puzzle.number in theme.dates:
        facts.append(long_date(theme.dates[puzzle.number]))
    return facts
