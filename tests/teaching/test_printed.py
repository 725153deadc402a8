"""Saved texts are worded from their facts when they are printed, unless a user has edited them."""

import json

import pytest

import fortunebook
from fortunebook.book.saved import checksums, store
from fortunebook.book.saved.former_notes import renewed
from fortunebook.language import speaking
from fortunebook.teaching import printed
from fortunebook.typeset.edition import Edition
from tests.helpers.courses import with_nested
from tests.helpers.pseudo_language import pseudo_language
from tests.helpers.support import DATA, body_text, with_puzzles
from tests.teaching.conftest import answer_of


@pytest.fixture(scope="module")
def data():
    """The JSON of a book with hints, notes and studies of several games."""
    games = ("foundation", "favor", "ali-baba")
    sections = [{"game": game, "count": 8, "studies": True} for game in games]
    sections += [{"game": game, "count": 2, "difficulty": "hard"} for game in games]
    return store.dumps(fortunebook.make_book(recipe={"sections": sections}, seed="facts"))


def opened(saved, tmp_path):
    (tmp_path / "book.json").write_text(json.dumps(saved))
    return fortunebook.load_book(tmp_path / "book.json")


def texts(book):
    """Each text as it is saved, and as it is printed."""
    for puzzle in with_nested(book):
        game, start, study = puzzle.game, puzzle.deal, puzzle.study
        yield from ((each.text, printed.hint_text(game, each)) for each in puzzle.hints)
        answer = answer_of(puzzle)
        for note in puzzle.notes:
            yield note.text, printed.note_text(answer, renewed(answer, note))
        if study:
            yield study.why, printed.why_text(game, study)
            for each in study.tries:
                yield each.text, *printed.texts_of_tries(game, start, [each])


def with_facts(saved):
    """Each object that has a text, with the key of that."""
    twins = [puzzle["twin"] for puzzle in saved["puzzles"] if "twin" in puzzle]
    for puzzle in (*saved["puzzles"], *twins):
        for each in (*puzzle["hints"], *puzzle.get("notes", []), *puzzle.get("tries", [])):
            yield each, "text"
        if "why" in puzzle:
            yield puzzle, "why"


def test_the_saved_facts_give_the_saved_english_and_any_other_language(data, tmp_path):
    book = opened(json.loads(data), tmp_path)
    english = list(texts(book))
    assert len(english) > 150
    assert [text for text, _ in english] == [text for _, text in english]
    with speaking(pseudo_language()):
        assert [saved for saved, text in texts(book) if saved == text] == []


def as_another_release_might_save_it(saved, key):
    saved["facts"] = {"topic": "unheard of"}
    saved["checksum"] = checksums.of(saved)


@pytest.mark.parametrize(
    "edit",
    [
        lambda saved, key: saved.update({key: "Mind the gap."}),
        lambda saved, key: saved.pop("facts"),
        lambda saved, key: saved["facts"].update(card=["not", "a", "card"]),
        lambda saved, key: saved.pop("checksum"),
        as_another_release_might_save_it,
    ],
)
def test_an_edited_text_prints_as_saved_and_stays_so_when_saved_again(data, tmp_path, edit):
    saved = json.loads(data)
    for each, key in with_facts(saved):
        edit(each, key)
    book = opened(json.loads(store.dumps(opened(saved, tmp_path))), tmp_path)
    with speaking(pseudo_language()):
        shown = sorted(text for _, text in texts(book))
    assert shown == sorted(each[key] for each, key in with_facts(saved))


def test_the_marks_in_an_edited_text_are_printed(data, tmp_path):
    saved = json.loads(data)
    edited = list(with_facts(saved))
    for each, key in edited:
        each[key] = "5*3_a\\_b."
    assert body_text(Edition(), opened(saved, tmp_path)).count("5*3_a\\_b.") == len(edited)


def test_the_frozen_book_of_format_4_opens_whole_and_is_worded_from_its_facts():
    path = DATA / "format4" / "book.json"
    book = fortunebook.load_book(path)
    assert store.dumps(book) == path.read_bytes()
    with speaking(pseudo_language()):
        as_saved = [saved for saved, text in texts(book.without_studies()) if saved == text]
    hints = [hint for puzzle in book.puzzles for hint in puzzle.hints]
    assert as_saved == [hint.text for hint in hints if hint.topic in ("timetable", "early spaces")]
    dealt_studies = with_puzzles(book, book.studies)  # most of their facts are no longer told
    assert [saved for saved, text in texts(dealt_studies) if saved != text] == []
    assert "The first names its theme" in body_text(Edition(), book)
