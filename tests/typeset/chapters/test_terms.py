"""A book names nothing that its game lacks, and uses the terms of docs/maintaining/words.md."""

import functools
import re

import pytest

import fortunebook
from fortunebook.book.printers import PRINTERS
from fortunebook.games import GAMES
from fortunebook.table import CELL, CENTER, STOCK, WASTE
from fortunebook.typeset.chapters.guides import guide, study_guide
from fortunebook.typeset.chapters.guides.relatives import Explained
from fortunebook.typeset.cover import cover
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import flattened
from tests.helpers.courses import NAMES, course_of
from tests.helpers.support import DATA, body_text, text_of, with_puzzles

EDITIONS = {
    "book": Edition(),
    "french": Edition(suits="french"),
    "sheets": Edition(sheets=True),
    "club": Edition(sheets=True, no_answers=True),
    "organizer": Edition(answers_only=True),
}
POSITIONS = {path.stem: path for path in sorted((DATA / "format3").glob("[mn]*-*.txt"))}
NEVER = ("exposed", "a home", "hosts?", "first try", "(a|the|the first|no) (fill|turn)s?")
# These have one of the words in another sense.
OTHER_SENSES = re.compile(
    r"Fortune’s|Take out the majors and the Knights|clock runs"
    r"|Your turn|Turning a run over|turn the page|turn it sideways"
)


def lacking(game, puzzles):
    """Patterns for the things that these puzzles of a game do not have."""
    has_majors = any(card.is_major for card in game.deck)
    has_studies = any(puzzle.study for puzzle in puzzles)
    has_whole_games = not all(puzzle.study for puzzle in puzzles)
    has = {
        "stock": STOCK in game.places,
        "waste|turn(s|ed|ing)?": WASTE in game.places,
        "fill(s|ed|ing)?": game.forced_fill,
        "cells?": CELL in game.places,
        "apps?|second task": bool(game.cell_choices),
        "center": CENTER in game.places,
        "columns?": game.tableau_word == "column",
        "piles?|spaces?": game.tableau_word == "pile",
        "majors?|minors?": has_majors,
        "fortunes?": has_majors and has_whole_games,
        "runs?": game.runs or game.supermoves or has_majors,
        "par": any(puzzle.par is not None for puzzle in puzzles),
        "identical|(two|second|each|other) (ordinary )?decks?": game.decks > 1,
        "stud(y|ies)|key|twins?|tries": has_studies,
    }
    return [pattern for pattern, is_there in has.items() if not is_there]


def misplaced(text, game, puzzles):
    """Each wrong term, among the words around it."""
    terms = "|".join([*NEVER, *lacking(game, puzzles)])
    text = OTHER_SENSES.sub("", text)
    found = re.finditer(rf"(?i)\b({terms})\b", text)
    return [text[max(0, each.start() - 40) : each.end() + 20] for each in found]


@pytest.fixture(scope="module")
def alone(books, relatives):
    """Gives a book with one game, and one kind of puzzle."""

    @functools.cache
    def make(kind, name):
        if kind == "course":
            return course_of(name)
        if kind == "position":
            section = {"game": name.partition("-")[2], "deals": [str(POSITIONS[name])]}
            return fortunebook.make_book(recipe={"sections": [section]})
        return books.get(name) or relatives(name)

    return make


@pytest.mark.sweep
@pytest.mark.parametrize("form", [*EDITIONS, "cover"])
@pytest.mark.parametrize(
    ("kind", "name"),
    [
        *(("deals", name) for name in [*GAMES, "zachtronics", "challenge"]),
        *(("position", name) for name in POSITIONS),
        *(("course", name) for name in NAMES),
    ],
)
def test_no_edition_or_cover_names_what_its_game_lacks(alone, kind, name, form):
    book = alone(kind, name)
    if form == "cover":
        theme, pages = Edition("6x9").pages(book)
        text = text_of(flattened(cover(theme, book, PRINTERS["kdp"], len(pages)).page, {}))
    else:
        text = body_text(EDITIONS[form], book)
    assert misplaced(text, book.games[0], book.puzzles) == []


@pytest.mark.sweep
@pytest.mark.parametrize("kind", ["deals", "course"])
@pytest.mark.parametrize("name", NAMES)
def test_the_first_guide_of_a_book_names_nothing_of_the_games_that_follow(alone, kind, name):
    own = alone(kind, name)
    (game,) = own.games
    others = ["challenge", "favor", "ali-baba"] if kind == "deals" else NAMES
    following = [puzzle for each in others if each != name for puzzle in alone(kind, each).puzzles]
    numbered = [each.numbered(at) for at, each in enumerate([*own.puzzles, *following], 1)]
    book = with_puzzles(own, numbered)
    theme, _ = Edition().pages(own)
    if kind == "deals":
        pages = guide.chapter(theme, book, Explained(), is_first=True, has_cut_outs=False)
    else:
        pages = study_guide.chapter(theme, book, is_first=True)
    text = " ".join(text_of(flattened(page.content, {})) for page in pages)
    assert "hints" in text
    assert misplaced(text, game, own.puzzles) == []


def test_the_check_finds_a_stock_in_foundation(books):
    book = books["foundation"]
    assert misplaced("Count the stock.", book.games[0], book.puzzles) == ["Count the stock."]
