"""The pages of a book of studies, and how those of format 3 print."""

import functools
import re
import shlex
from dataclasses import replace

import pypdfium2
import pytest

import fortunebook
from fortunebook.analysis.review import Result, follow
from fortunebook.games import GAMES, get_drawing
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.teaching.printed import texts_of_tries
from fortunebook.teaching.studies.themes import themes_of
from fortunebook.typeset.chapters import anchor
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout
from tests.helpers.courses import studies_of
from tests.helpers.support import DATA, body_text, marks, run, table, text_of, with_puzzles

FROZEN_NAMES = ("foundation", "favor", "ali-baba")
NAMES = (*FROZEN_NAMES, "freecell")


@pytest.fixture(scope="module")
def frozen():
    """Every shape of every game, a study of one's own, and a whole deal."""
    return fortunebook.load_book(DATA / "format3" / "studies.json")


@functools.cache
def without_twins(name):
    book = studies_of(name)
    return with_puzzles(book, [replace(each, twin=None) for each in book.puzzles])


def of_game(book, name, times=1):
    """A book of the game's composed studies, each so many times."""
    if name not in FROZEN_NAMES:
        book = without_twins(name)
    own = [each for each in book.studies if each.game.name == name and each.id]
    repeated = [each for each in own for _ in range(times)]
    return with_puzzles(book, [replace(each, number=at) for at, each in enumerate(repeated, 1)])


def studies_on_each_page(edition, book):
    _, pages, numbers = marks(edition, book)
    before_the_hints = pages[: numbers["hints/1"] - 1] if "hints/1" in numbers else pages
    counts = [len(re.findall(r"Study +\d", text_of(page))) for page in before_the_hints]
    return [count for count in counts if count]


@pytest.mark.sweep
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(("paper", "least"), [("letter", 4), ("a4", 4), ("6x9", 2)])
def test_several_studies_share_a_page_whichever_come_first(frozen, name, paper, least):
    rising = of_game(frozen, name)
    for book in (rising, with_puzzles(rising, rising.puzzles[::-1])):
        *full, last = studies_on_each_page(Edition(paper), book)
        assert sum(full) + last == len(book.puzzles)
        assert all(least <= count <= 6 for count in full)


@pytest.mark.parametrize(("per_page", "first"), [(None, 6), (4, 4), (2, 2), (1, 1)])
def test_sheets_take_as_many_as_fit_unless_a_number_is_given(frozen, per_page, first):
    edition = Edition(sheets=True, per_page=per_page)
    assert studies_on_each_page(edition, of_game(frozen, "favor"))[0] == first


@pytest.mark.sweep(most=2)
@pytest.mark.parametrize("name", layout.built_in())
def test_every_layout_has_room_for_every_shape(frozen, name):
    assert sum(studies_on_each_page(Edition(name), frozen)) == len(frozen.studies)


@pytest.mark.parametrize("options", [{"booklet": True}, {"cover": "kdp"}, {"suits": "french"}])
def test_other_forms_print(frozen, options, tmp_path):
    assert fortunebook.render(frozen, tmp_path / "book.pdf", **options) > 10


def test_a_hundred_foundation_studies_take_at_most_fifty_pages(frozen):
    book = of_game(frozen, "foundation", times=7)
    _, pages = Edition("letter").pages(with_puzzles(book, book.puzzles[6:106]))
    assert len(pages) <= 50


@pytest.mark.sweep
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("paper", ["letter", "6x9"])
def test_the_rules_take_one_page_and_no_set_up_is_printed(frozen, name, paper):
    book = of_game(frozen, name)
    _, _, numbers = marks(Edition(paper), book)
    assert numbers[f"studies/{name}/themes"] == numbers[f"studies/{name}/rules"] + 1
    text = body_text(Edition(paper), book)
    assert "Set-up" not in text and "fortune:" not in text


@pytest.mark.parametrize("name", FROZEN_NAMES)
def test_the_theme_is_in_the_first_hint_and_not_on_the_studys_page(frozen, name):
    book = of_game(frozen, name)
    _, pages, numbers = marks(Edition(), book)
    titles = {theme.name: theme.title for theme in themes_of(book.games[0])}
    for puzzle in book.puzzles:
        title = titles[puzzle.study.theme]
        assert title not in text_of(pages[numbers[anchor("puzzle", puzzle)] - 1])
        assert title in text_of(pages[numbers[anchor("hint 1", puzzle)] - 1])


def test_in_a_bound_book_no_answer_runs_over_a_page_turn(frozen):
    _, pages, _ = marks(Edition("6x9"), of_game(frozen, "ali-baba", times=3))
    continued = [at for at, page in enumerate(pages, 1) if "continued" in text_of(page)]
    assert [number for number in continued if number % 2 == 0] == []


def test_a_book_of_several_games_says_whose_runs_move_as_one(frozen):
    for edition, heading in ((Edition(sheets=True), "steps of "), (Edition(), "Studies in ")):
        before, _ = re.split(r"with J ?S on it", body_text(edition, frozen))
        assert before.rpartition(heading)[2].startswith("Ali Baba")


def test_french_suits_are_not_called_a_tarot_deck(frozen):
    text = body_text(Edition(suits="french"), of_game(frozen, "foundation"))
    assert "an ordinary deck and 22 extra cards" in text and "tarot deck" not in text


def test_with_no_answers_no_page_speaks_of_them(frozen):
    text = body_text(Edition(no_answers=True), of_game(frozen, "favor"))
    assert "answer" not in text.lower() and "Key:" not in text


def test_a_mixed_book_has_a_guide_before_each_kind(frozen):
    _, _, numbers = marks(Edition(), frozen)
    first_study, whole_deal = frozen.puzzles[0], frozen.puzzles[-1]
    assert numbers["studies/foundation/rules"] < numbers[anchor("puzzle", first_study)]
    assert numbers["guide/foundation/play"] < numbers[anchor("puzzle", whole_deal)]
    assert "guide/favor/play" not in numbers


@pytest.mark.sweep
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("form", [{"layout": "6x9"}, {"layout": "large-print"}, {"sheets": True}])
def test_an_answer_copied_from_the_pdf_wins_in_par(frozen, name, form, tmp_path, caplog):
    book = of_game(frozen, name)
    fortunebook.render(book, tmp_path / "book.pdf", **form)
    pages = pypdfium2.PdfDocument(tmp_path / "book.pdf")
    texts = (page.get_textpage().get_text_range() for page in pages)
    text = "\n".join(each for each in texts if re.search(r"(?m)^Answer \d", each))
    _, *answers = re.split(r"(?m)^(?=Answer \d+\b(?!,))", text)
    for puzzle, answer in zip(book.puzzles, answers, strict=True):
        tries = texts_of_tries(puzzle.game, puzzle.deal, puzzle.study.tries)
        assert re.search(r"Key:\s[^!]+!", answer) and answer.count("?") >= len(tries)
        found = follow(*read_moves(answer, "answer", fortunebook.deal(puzzle.id)))
        assert (found.result, found.last.guesses()) == (Result.WON, ())
        made = [move for move in found.last.moves() if move.target != "foundation"]
        assert made == [move for move in puzzle.solution if move.target != "foundation"]
    assert caplog.messages == []


@pytest.mark.sweep(most=1)
@pytest.mark.parametrize("more", [[], ["--theme", "space"]], ids=str)
def test_the_colophons_command_makes_the_same_studies(more, tmp_path):
    options = ["--game", "ali-baba", "--studies", "--count", 5, "--seed", "again", *more]
    run("make", *options, "--out", "first.pdf", cwd=tmp_path)
    first = fortunebook.load_book(tmp_path / "first.json")
    command = re.search(r"again, .*fortunebook (make .*)", body_text(Edition(), first))[1]
    assert "--seed" in command
    run(*shlex.split(command), "--out", "second.pdf", cwd=tmp_path)
    assert fortunebook.load_book(tmp_path / "second.json").puzzles == first.puzzles


@pytest.mark.parametrize("stock", ["KS QS", "KS QS JS 10S 9S"])
def test_a_studys_stock_has_one_label_however_long_it_is(stock):
    game = GAMES["ali-baba"].with_width(3)
    position = table(game, {"1": "KH QH", "stock": stock})
    bands = get_drawing(game).study_diagram(game, position).bands
    assert [spot.label for band in bands for spot in band.spots if "stock" in spot.label] == [
        "stock"
    ]
