"""What a translation may do to the chapters: reorder a line, decline a level, name a volume."""

from dataclasses import replace
from datetime import date

import pytest
from babel.messages import Message

from fortunebook.language import speaking
from fortunebook.typeset.chapters import anchor, levels
from fortunebook.typeset.chapters.puzzle_pages import puzzle_parts
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import Link, flattened
from fortunebook.typeset.engine.text import paragraph
from fortunebook.typeset.pages import volumes
from tests.helpers.pseudo_language import language_of
from tests.helpers.support import text_of

GERMAN = language_of(
    [
        (Message("volume vol book part no number issue"), "Band Bd Teil N°"),
        (Message("one"), "ein | counting: eins"),
        (Message("five"), "fünf"),
        (Message("easy"), "leicht | plural: leichte"),
        (Message("hard"), "schwer | plural: schwere"),
        (Message("{Levels} puzzles"), "{Levels:plural} Rätsel"),
        (
            Message(("Hints: page {pages}", "Hints: pages {pages}")),
            ("Seite {pages} (Tipps)", "Seiten {pages} (Tipps)"),
        ),
    ],
    locale="de",
)


@pytest.fixture
def puzzle(books):
    return books["favor"].puzzles[0]


@pytest.fixture
def theme(puzzle):
    return Edition().theme_for(puzzle.game)


@pytest.mark.parametrize(
    ("title", "number"),
    [
        ("Regen, Band fünf", 5),
        ("Regen, TEIL EINS", 1),
        ("Regen, Bd. iv", 4),
        ("Regen, n° 12", 12),
        ("Regen, Book Two", 2),
    ],
)
def test_a_volume_is_found_in_the_books_language_and_in_english(title, number):
    with speaking(GERMAN):
        series, ending = volumes.split_off(title, "")
        assert (series, volumes.number_in(ending)) == ("Regen,", number)


def test_the_words_of_one_language_name_no_volume_in_another():
    assert volumes.split_off("Regen, Band fünf", "") == ("Regen, Band fünf", "")


def test_levels_take_the_form_that_a_heading_asks_for(puzzle):
    puzzles = [replace(puzzle, difficulty=level) for level in ("easy", "hard")]
    with speaking(GERMAN):
        assert levels.title_of_puzzles(puzzles) == "Leichte und schwere Rätsel"
        assert levels.label(puzzles) == "Leicht und schwer"


def test_words_may_follow_a_list_of_pages_and_each_page_keeps_its_link(theme, puzzle):
    pages = {anchor(f"hint {rung}", puzzle): 20 + rung for rung in (1, 2, 3)}
    with speaking(GERMAN):
        line = puzzle_parts.where_to_look(replace(theme, answers=False), puzzle)
        marks = list(flattened(line, pages))
    assert text_of(marks) == "Seiten 21, 22, 23 (Tipps)"
    assert [mark.anchor for *_, mark in marks if isinstance(mark, Link)] == list(pages)


def test_a_narrow_space_that_the_fonts_lack_is_printed_as_a_no_break_space(theme):
    line = paragraph(theme, "Gagné\N{NARROW NO-BREAK SPACE}!", theme.style("label", "text"))
    (text,) = (mark.text for *_, mark in flattened(line, {}))
    assert text == "Gagné\N{NO-BREAK SPACE}!"


def test_a_date_is_worded_when_it_is_printed(theme, puzzle):
    dated = replace(theme, dates={puzzle.number: date(2027, 1, 1)})
    with speaking(GERMAN):
        german = text_of(flattened(puzzle_parts.date(dated, puzzle), {}))
    assert german == "Freitag, 1. Januar 2027"
    assert text_of(flattened(puzzle_parts.date(dated, puzzle), {})) == "Friday, January 1, 2027"
