"""--only prints some puzzles as their book has them, and says nothing that is false of them."""

import re
import shlex
from dataclasses import replace
from pathlib import Path

import pytest

import fortunebook
from fortunebook import InputError, publish
from fortunebook.book import extracts
from fortunebook.typeset.edition import Edition
from tests.helpers import preflight
from tests.helpers.commands import command, text_in
from tests.helpers.support import DATA, body_text, fifty_puzzles, marks, text_of, with_puzzles

ISBN = "978-0-306-40615-7"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def numbers(book, only):
    return [puzzle.number for puzzle in extracts.chosen(book, only)]


@pytest.mark.parametrize(
    "typed", ["1-3,7", '"7, 1 – 3"', "[7, 1-3]", "[1, 2, 3, 7]", "1 2 3 7", "1-2; 2—3, 07, 7,"]
)
def test_numbers_are_read_as_people_type_them(planned, typed):
    only = planned(f"only: {typed}\nsections: [{{}}]").edition.only
    assert numbers(fifty_puzzles(), only) == [1, 2, 3, 7]


def test_a_recipe_takes_a_bare_number_and_a_range_may_span_a_gap(planned):
    book = fifty_puzzles()
    assert numbers(book, planned("only: 7\nsections: [{}]").edition.only) == [7]
    assert numbers(with_puzzles(book, book.puzzles[::2]), "1-5") == [1, 3, 5]


@pytest.mark.parametrize(
    ("only", "cure"),
    [
        ("0", "puzzle 0, .* Choose from 1-50"),
        ("49-51", "puzzle 51, .* Choose from 1-50"),
        ("1-99999999999999", "Choose from 1-50"),
        ("9" * 5000, "Give numbers"),
        ("7-3", "Write 3-7"),
        (" ", "names no puzzle"),
        ("3-", "Give numbers"),
        ("first", "Give numbers"),
    ],
    ids=lambda text: text[:20],
)
def test_other_numbers_are_refused_with_the_cure(only, cure):
    with pytest.raises(InputError, match=cure):
        numbers(fifty_puzzles(), only)


def test_make_holds_them_to_the_book_before_the_search(planned):
    recipe = "first_number: 51\nsections: [{count: 20, difficulty: easy}]"
    publish.prepare(planned(recipe, only="70"))
    publish.prepare(planned(recipe, only="71", serial=True))
    with pytest.raises(InputError, match=r"puzzle 71, .* Choose from 51-70"):
        publish.prepare(planned(recipe, only="71"))


@pytest.mark.parametrize("form", [{}, {"sheets": True}, {"answers_only": True}], ids=str)
def test_puzzles_keep_their_numbers_and_dates_and_the_first_page_says_what_it_is(books, form):
    edition = Edition(only="2,4", first_date="2027-01-31", every="month", **form)
    _, pages, anchors = marks(edition, books["favor"])
    assert "An extract: nos. 2, 4 from a book of 4" in text_of(pages[0])
    assert {name.split("/")[1] for name in anchors if re.search(r"^(puzzle|answer)/", name)} == {
        "2",
        "4",
    }
    dates = re.findall(r"day, (\w+ \d+), 2027", " ".join(map(text_of, pages)))
    assert dates == ["February 28", "April 30"]


def test_it_has_its_books_title_its_own_count_and_no_isbn(told):
    book = fortunebook.load_book(DATA / "format4" / "book.json").retitled(title="", isbn=ISBN)
    printed = Edition("6x9-lulu", only="2", cover="lulu", cutouts=True).typeset(book)
    assert told() == ["This edition leaves out your isbn, since it is an extract."]
    for pdf in (printed.pdf, printed.cover):
        Path("any.pdf").write_bytes(pdf)
        text = text_in("any.pdf")
        assert "A solitaire puzzle for an ordinary deck An extract: no. 2 from a book of 14" in text
        assert not re.search("ISBN|40615|Foundation", text)
        assert preflight.opened(pdf).metadata.title == "Games of Patience (an extract)"


def test_a_lesson_keeps_its_example_and_promises_no_drills():
    book = fortunebook.make_book("favor", 4, seed="1", course=True, theme="hold")
    text = body_text(Edition(only="3-4"), book)
    assert "An example" in text
    assert "2 solitaire studies" in text
    assert "drill" not in text.lower()


def test_one_challenge_does_not_retitle_its_book(books):
    first, second = books["challenge"].puzzles[:2]
    fool = replace(first, game=replace(first.game, fortune=0), fortune=0)
    journey = with_puzzles(
        books["challenge"], [fool, replace(second, game=replace(second.game, fortune=1))]
    )
    assert body_text(Edition(only="2", no_answers=True), journey).startswith("The Fool’s Journey")


def test_the_colophons_command_prints_the_same_extract_and_saves_the_whole_book():
    options = "--game ali-baba --count 5 --difficulty easy,medium --order varied --seed 1"
    look = "--only 2-3,5 --first-date 2027-01-31 --every month --site-url https://example.org/fb"
    command("make", *options.split(), *look.split(), "--out", "b.pdf")
    assert len(fortunebook.load_book("b.json").puzzles) == 5
    typed = re.search(r"as one line: fortunebook (.*) \d+$", text_in("b.pdf"))[1]
    assert "--order varied" in typed
    command(*shlex.split(typed), "--out", "again.pdf")
    assert Path("again.pdf").read_bytes() == Path("b.pdf").read_bytes()


@pytest.mark.parametrize(
    ("saved", "options", "name"),
    [
        ({}, "--only 1-2,4", "b-extract-1-2_4"),
        ({}, "--only 2 --answers-only", "b-extract-2-answers"),
        ({}, "--only 2 --serial", "b-issue-2"),
        ({"only": "1"}, "", "b"),
        ({"only": "1"}, "--only 2", "b-extract-2"),
        ({"only": "1"}, "--only none", "b-book"),
    ],
)
def test_a_book_and_its_extracts_have_names_of_their_own(books, saved, options, name):
    book = books["favor"]
    fortunebook.save_book(replace(book, printing=book.printing.model_copy(update=saved)), "b.json")
    command("render", "b.json", *options.split(), "--force")
    assert [path.stem for path in Path().glob("*.pdf")] == [name]
