"""What opens the organizer's copy: how to judge, the list of puzzles, and a table for results."""

from collections.abc import Iterator
from itertools import groupby

from fortunebook.book.model import Book, Puzzle
from fortunebook.english import curled
from fortunebook.fortunes import FORTUNES
from fortunebook.games.content import Grid, Heading, Prose
from fortunebook.typeset.chapters import anchor, explanations, puzzle_parts, scoring, study_guide
from fortunebook.typeset.engine import user_text
from fortunebook.typeset.engine.boxes import Anchor, Box, Role, apart, rule, stack
from fortunebook.typeset.engine.flow import Block
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.engine.theme import Theme
from fortunebook.typeset.pages import prose
from fortunebook.typeset.pages.binding import Chapter, flowed

_RESULTS = ("Name", "Wins", "Points", "Time", "Place")
_PLAYERS = 10  # rows in the table of results
_REFERENCES_WIDTH = 23  # ems: for the pages of three hints and an answer


def chapter(theme: Theme, book: Book) -> Chapter:
    results = Grid(heads=[_RESULTS], rows=[[""] * len(_RESULTS)] * _PLAYERS)
    items = [
        prose.chapter_heading(theme, "organizer", curled("The organizer's copy")),
        *prose.blocks(theme, _how_to_judge(book)),
        *_list_of_puzzles(theme, book),
        *_themes(theme, book),
        *prose.blocks(theme, [Heading("Results"), results]),
    ]
    return flowed(theme, items)


def _how_to_judge(book: Book) -> Prose:
    text = [
        "Keep this from the players. Before you start, see that their sheets have the puzzles "
        "that are listed here, and name a time limit.",
        scoring.in_a_paragraph(book.puzzles),
    ]
    if any(puzzle.hints for puzzle in book.puzzles):
        giving = (
            "*Hints.* Give a puzzle's hints one at a time, the first one first, and only to the "
            "player who asks. Mark each on that player's sheet."
        )
        text.append(" ".join([giving, *explanations.words_in_hints(book)]))
    judging = (
        "*Judging.* An answer shows one win; any other within the rules counts too. In doubt, have "
        "the player show the moves. Add up each player's wins, points and time over all sheets. "
        "Players who are level in all three share a place."
    )
    return [*text, judging]


def _themes(theme: Theme, book: Book) -> Iterator[Block]:
    """A study's first hint is only the name of its theme, which the sheets do not explain."""
    studied = [each.game for each in book.sections if each.has_studies]
    for game in dict.fromkeys(studied):
        heading = Heading(f"Themes in {game.title}")
        advice = "When a hint names a theme, read out its lesson too."
        yield from prose.blocks(theme.of(game), [heading, *study_guide.themes(game), advice])


def _list_of_puzzles(theme: Theme, book: Book) -> Iterator[Block]:
    for label, sections in groupby(book.sections, lambda section: section.game.label):
        yield prose.subheading(theme, curled(label))
        for section in sections:
            if section.title:
                style = theme.style("bold", "text")
                rows = user_text.rows(theme, section.title, style, "A section's title", theme.width)
                yield Block(stack(rows).cast(Role.SUBHEADING), before=theme.space, keep=True)
            whole = object()  # tells the tags that these entries are one list
            for puzzle in section.puzzles:
                yield Block(prose.in_a_list(_entry(theme.of(puzzle.game), puzzle), whole))


def _entry(theme: Theme, puzzle: Puzzle) -> Box:
    """It stands for the puzzle's page: the number of a hint is a link to it."""
    style = theme.style("label", "small")
    words = " · ".join(_facts(theme, puzzle))
    facts = paragraph(theme, words, style)
    if facts.width > theme.width:
        facts = paragraph(theme, words, style, theme.width)
    narrow = theme.scaled(1, area=(min(_REFERENCES_WIDTH * style.size, theme.width), theme.height))
    pages = puzzle_parts.where_to_look(narrow, puzzle, with_hints=True)
    line = apart(facts, pages, theme.width)
    padding = 0.4 * theme.space
    box = stack([padding, line, padding, rule(theme.width, theme.color("tint"))])
    return box.put(0, 0, Anchor(anchor("puzzle", puzzle)))


def _facts(theme: Theme, puzzle: Puzzle) -> list[str]:
    noun = "Study" if puzzle.study else "Puzzle"
    facts = [f"*{noun} {puzzle.number}*", puzzle.difficulty]
    if puzzle.id:
        facts.append(puzzle.id)
    if puzzle.par is not None:
        facts.append(f"par\xa0{puzzle.par}")
    if puzzle.study:
        facts.append(f"key\xa0{puzzle.study.key.tag}")
    if puzzle.game.fortune is not None:
        facts.append(f"goal: {FORTUNES[puzzle.game.fortune].name}")
    if puzzle.number in theme.dates:
        facts.append(theme.dates[puzzle.number])
    return facts
