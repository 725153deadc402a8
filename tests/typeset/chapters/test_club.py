"""Sheets that a club can score, and the organizer's copy."""

import re
from dataclasses import replace

import pytest

import fortunebook
from fortunebook.analysis.review import follow
from fortunebook.book.saved import store
from fortunebook.games import GAMES
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.teaching.studies.themes import themes_of
from fortunebook.typeset.chapters.puzzle_pages import scoring
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout as layouts
from fortunebook.typeset.engine.boxes import Link
from tests.helpers import paper
from tests.helpers.fullest import fullest_book
from tests.helpers.support import DATA, body_text, marks, request, text_of, with_puzzles

SHEETS = Edition(sheets=True, no_answers=True)
ORGANIZER = Edition(answers_only=True)
SECOND_PAGE = re.compile(r"Puzzle \d+, continued")
SAVED = [
    "format1/foundation.json",
    "format1/favor.json",
    "format2/book.json",
    "format2/relatives.json",
    "format3/book.json",
    "format3/studies.json",
]


def squeezed(text):
    return re.sub(r"[\s*]", "", text)


def assert_fit_for_a_club(edition, book):
    _, pages, numbers = marks(edition, book)
    texts = [text_of(page) for page in pages]
    with_puzzles_on = {numbers[f"puzzle/{puzzle.number}"] for puzzle in book.puzzles}
    with_puzzles_on |= {at for at, text in enumerate(texts, 1) if SECOND_PAGE.search(text)}
    assert {at for at, text in enumerate(texts, 1) if "Name Time" in text} == with_puzzles_on
    assert " ".join(texts).count("the most wins comes first") == 1


# Sheets


@pytest.mark.sweep(most=8)
@pytest.mark.parametrize("layout", layouts.built_in())
@pytest.mark.parametrize("game", GAMES)
def test_every_sheet_has_a_line_for_the_name_and_the_time(game, layout):
    """At every --per-page that the layout has room for."""
    book = fullest_book(request(game=game, count=3))
    if layout.startswith("large-print") or (game, layout) == ("forty-thieves", "a5"):
        counts = [1]
    elif layouts.load(layout).page.width < 500:
        counts = [1, 2]
    else:
        counts = [1, 2, 4]
    for per_page in counts:
        assert_fit_for_a_club(replace(SHEETS, layout=layout, per_page=per_page), book)


@pytest.mark.sweep
@pytest.mark.parametrize("layout", ["letter", "a5", "large-print"])
@pytest.mark.parametrize("name", SAVED)
def test_saved_books_of_any_format_give_sheets_for_a_club(name, layout):
    assert_fit_for_a_club(replace(SHEETS, layout=layout), store.load(DATA / name))


@pytest.mark.sweep(most=3)
@pytest.mark.parametrize("sheets", [False, True])
@pytest.mark.parametrize("name", SAVED)
def test_only_a_clubs_sheets_have_scoring_and_only_they_lack_the_hints(name, sheets):
    book = store.load(DATA / name)
    for_one = body_text(Edition(sheets=sheets), book)
    assert not re.search("Name Time|Scoring|Points|Cards left|organizer|clock", for_one)
    for_a_club = squeezed(body_text(SHEETS, book))
    for hint in (hint for puzzle in book.puzzles for hint in puzzle.hints):
        words = max(re.findall("[a-zA-Z ]+", hint.text), key=len)
        assert squeezed(words) in squeezed(for_one)
    assert not re.search("Firsthint|Hints?:(from)?page", for_a_club)


@pytest.mark.parametrize("per_page", [1, 2, 4])
def test_each_puzzle_on_one_players_sheets_says_where_its_help_is(books, per_page):
    book = books["foundation"]
    _, pages, numbers = marks(Edition(sheets=True, per_page=per_page), book)
    assert "page says where they are." in text_of(pages[0])
    pointers = re.findall(r"Hints: pages? (\d+)", " ".join(map(text_of, pages)))
    assert pointers == [str(numbers[f"hint 1/{puzzle.number}"]) for puzzle in book.puzzles]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("options", "blanks"),
    [
        ({"game": "foundation"}, "Moves Cards left Hints Points"),
        ({"game": "favor"}, "Cards left Hints Points"),
        ({"game": "favor", "studies": True}, "Key Moves Hints Points"),
    ],
)
@pytest.mark.parametrize("per_page", [1, 2, 4])
def test_each_puzzle_has_blanks_for_what_the_rule_counts(options, blanks, per_page):
    text = body_text(replace(SHEETS, per_page=per_page), fullest_book(request(count=3, **options)))
    assert text.count(blanks) == 3
    assert ("Moves" in text) == ("Moves" in blanks) == ("each move over par" in text)
    assert ("each card that is not banked" in text) == ("Cards left" in blanks)
    assert ("write its key" in text) == ("Key" in blanks)


def test_the_rule_speaks_only_of_what_the_puzzles_have(books):
    plain, favor = books["foundation"].puzzles, books["favor"].puzzles
    assert not re.search("no par|fortune|study", scoring.in_a_paragraph(plain))
    assert "A win scores 0 if the puzzle has no par" in scoring.in_a_paragraph(plain + favor)
    assert "A win scores 0" in scoring.in_a_paragraph(favor)
    assert "under par" not in scoring.in_a_paragraph(plain)
    assert "under par" in scoring.in_a_paragraph([replace(plain[0], par_proven=False)])
    assert "only a win with that fortune" in scoring.in_a_paragraph(books["challenge"].puzzles)


def test_with_no_hints_neither_sheets_nor_organizer_speak_of_them(books):
    book = books["favor"]
    book = with_puzzles(book, [replace(puzzle, hints=()) for puzzle in book.puzzles])
    for edition in (SHEETS, ORGANIZER, Edition(sheets=True)):
        assert "hint" not in body_text(edition, book).lower()


def test_the_rule_shares_the_page_of_rules_unless_that_has_no_room(books):
    _, pages, _ = marks(SHEETS, books["foundation"])
    assert re.search("Scoring.* The fortunes", text_of(pages[0]))
    found = []
    for height in range(420, 620, 20):
        edition = replace(SHEETS, layout={"page": {"height": height}})
        _, _, numbers = marks(edition, books["foundation"])
        found.append((numbers["puzzle/1"], numbers.get("scoring")))
    assert (2, 6) in found and found[-1] == (2, None)


# The organizer's copy


@pytest.mark.sweep(most=3)
@pytest.mark.parametrize("name", SAVED)
def test_it_has_the_rule_the_puzzles_and_the_hints_of_the_sheets(name):
    book = store.load(DATA / name)
    copy, sheets = body_text(ORGANIZER, book), body_text(SHEETS, book)
    rule = squeezed(scoring.in_a_paragraph(book.puzzles)).removeprefix("Scoring.")
    assert rule in squeezed(sheets)
    assert squeezed(copy).count(rule) == 1
    assert "How to read the steps" in copy
    assert not re.search("Name Time|Set-up[.]|puzzle on page", copy)
    for puzzle in book.puzzles:
        noun = "Study" if puzzle.study else "Puzzle"
        entry = f"{noun} {puzzle.number} · {puzzle.difficulty}"
        assert (f"{entry} · {puzzle.id}" if puzzle.id else entry) in copy
        assert f"Answer {puzzle.number} " in copy
        for hint in puzzle.hints:
            words = max(re.findall("[a-zA-Z ]+", hint.text), key=len)
            assert squeezed(words) in squeezed(copy)


@pytest.mark.sweep(most=3)
@pytest.mark.parametrize("layout", layouts.built_in())
@pytest.mark.parametrize("name", ["format2/book.json", "format3/studies.json"])
def test_every_reference_leads_to_the_page_that_it_names(name, layout):
    book = store.load(DATA / name)
    edition = replace(ORGANIZER, layout=layout)
    _, pages, numbers = marks(edition, book)
    links = {mark.anchor for page in pages for _, _, mark in page if isinstance(mark, Link)}
    assert links <= numbers.keys()
    named = re.findall(r"Answer: page (\d+)", body_text(edition, book))
    assert len(named) == len(book.puzzles)
    for puzzle, page in zip(book.puzzles, named, strict=True):
        assert f"Answer {puzzle.number} " in text_of(pages[int(page) - 1])


@pytest.mark.sweep
@pytest.mark.parametrize("layout", ["letter", "a5", "large-print"])
def test_its_answers_read_back_and_win(book, layout):
    puzzle = book.puzzles[0]
    printed = replace(ORGANIZER, layout=layout).typeset(with_puzzles(book, [puzzle]))
    lines = [line for page in paper.open_pdf(printed.pdf).pages for line in paper.lines_of(page)]
    text = "\n".join(lines[lines.index("Answers") :])
    deal, moves = read_moves(text, "copy", fortunebook.deal(puzzle.id))
    assert deal.game.is_won(follow(deal, moves).last.position)


def test_it_folds_into_a_booklet(books):
    printed = Edition("a5", booklet=True, answers_only=True).typeset(books["favor"])
    assert printed.pages % 2 == 0
    assert "on A4 paper" in printed.advice[0]


def test_the_organizers_copy_explains_the_themes_that_its_hints_name():
    book = fortunebook.load_book(DATA / "format3" / "studies.json")
    text = body_text(Edition(answers_only=True), book)
    for game in book.games:
        assert all(f"{theme.title}. {theme.lesson[:12]}" in text for theme in themes_of(game))
