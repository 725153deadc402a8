"""Values of a recipe that look right and are not: file names, empty lists, ISBNs and controls."""

import json

import pytest

import fortunebook
from fortunebook import InputError, publish
from tests.helpers.support import DATA

SECTIONS = "\nsections: [{count: 1}]\n"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("docx", "intro.docx.* save it as Markdown"),
        ("empty-deals", "section 1: deals is empty"),
        ("ismn", "979-0 is for sheet music"),
    ],
)
def test_these_recipes_are_refused(name, words):
    with pytest.raises(InputError, match=words):
        publish.plan(DATA / "faults" / f"recipe-{name}.yaml", {})


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("blurb: back.PDF", "save it as Markdown"),
        ("afterword: ../texts/bye", "save it as Markdown"),
        ("afterword: Last words.odt", "save it as Markdown"),
        ("afterword: my.notes/gone.md", "Cannot read"),
        ("dedication: dedication.txt", "put its text in the recipe"),
    ],
)
def test_the_name_of_a_file_is_not_printed_as_the_text(planned, tmp_path, line, words):
    (tmp_path / "Last words.odt").touch()
    with pytest.raises(InputError, match=words):
        planned(line + SECTIONS)


@pytest.mark.parametrize(
    ("text", "is_doubtful"),
    [
        *[(text, True) for text in ("bye.mb", "texts/bye", "bye", "Download answers.pdf")],
        *[(text, False) for text in ("Enjoy.", "example.com", "me@example.org", "A.Reader")],
        *[(text, False) for text in ("See https://x.org/a.md", "example.de/answers.pdf")],
    ],
)
def test_a_text_that_may_be_meant_is_printed(planned, told, tmp_path, text, is_doubtful):
    (tmp_path / "bye.md").touch()
    assert planned(f"afterword: {text}{SECTIONS}").request.empty_book.matter.afterword == text
    assert ["Is it a file?" in warning for warning in told()] == [True] * is_doubtful


def test_an_empty_file_is_named(planned, told, tmp_path):
    (tmp_path / "bye.md").write_text("\n")
    planned(f"afterword: bye.md{SECTIONS}")
    assert "bye.md is empty" in told()[0]


@pytest.mark.parametrize("empty", ["", "[]", "null"])
def test_empty_deals_are_refused_unless_new_puzzles_are_asked_for(planned, empty):
    with pytest.raises(InputError, match="deals is empty"):
        planned(f"sections:\n  - deals: {empty}", count=1)
    assert len(planned(f"sections:\n  - deals: {empty}\n    count: 2").request.slots) == 2


def test_other_isbns_of_979_are_taken(planned):
    assert planned(f"isbn: 9798602405453{SECTIONS}").request.empty_book.matter.isbn


def test_a_saved_book_with_odd_words_still_renders(saved, tmp_path, told):
    odd = {"isbn": "979-0-1234-5678-5", "afterword": "bye.docx", "blurb": "a\x01b"}
    saved.write_text(json.dumps(json.loads(saved.read_text()) | odd))
    assert fortunebook.render(fortunebook.load_book(saved), tmp_path / "b.pdf") > 10
    control, isbn, left_out = told()
    assert "leaves out your blurb" in left_out
    assert "blurb has the control character U+0001" in control
    assert "sheet music" in isbn


def test_control_characters_get_one_treatment_from_every_source(planned, saved, books, told):
    typed = "a\fb\x1bc\x7f"
    saved.write_text(json.dumps(json.loads(saved.read_text()) | {"title": typed}))
    titles = {
        planned(f"title: {typed}{SECTIONS}").request.empty_book.matter.title,
        planned(SECTIONS, title=typed).request.empty_book.matter.title,
        planned(f"sections: [{{title: {typed}, count: 1}}]").request.slots[0].title,
        fortunebook.load_book(saved).matter.title,
        books["favor"].retitled(title=typed).matter.title,
    }
    assert titles == {"a\nbc"}
    escape, delete, *of_load_book = told()  # which is a run of its own
    assert "U+001B" in escape
    assert "U+007F" in delete
    assert of_load_book == [escape, delete]
