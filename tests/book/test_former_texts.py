"""Books that earlier releases saved print in another language, hints and reasons too."""

import json
import re

import pytest

import fortunebook
from fortunebook import publish
from fortunebook.book.saved import former_texts, store
from fortunebook.cards import TAG
from fortunebook.language import say, speaking
from fortunebook.teaching import printed
from fortunebook.typeset.chapters import printed_steps
from tests.helpers.pseudo_language import pseudo_language
from tests.helpers.support import DATA

BOOKS = [
    "format1/favor",
    "format1/foundation",
    "format2/book",
    "format2/relatives",
    "format3/book",
    "format3/studies",
    "format4/book",
]


def texts_of(puzzle):
    yield from (printed.hint_text(puzzle.game, hint) for hint in puzzle.hints)
    for step in printed_steps.of_answer(puzzle):
        yield from printed_steps.notes_on(puzzle, step)
    if puzzle.study:
        yield printed.why_text(puzzle.game, puzzle.study)
        yield from printed.texts_of_tries(puzzle.game, puzzle.deal, puzzle.study.tries)


@pytest.mark.parametrize("name", BOOKS)
def test_no_english_is_left_and_no_hint_is_lost(name, told):
    book = fortunebook.load_book(DATA / f"{name}.json")
    assert former_texts.retold(book) is book
    with speaking(pseudo_language()):
        retold = former_texts.retold(book)
        texts = [text for puzzle in retold.puzzles for text in texts_of(puzzle)]
    assert [text for text in texts if re.search("[A-Za-z]", TAG.sub("", text)) or not text] == []
    assert [len(each.hints) for each in retold.puzzles] == [
        len(each.hints) for each in book.puzzles
    ]
    (notice,) = told()
    assert notice.startswith("An earlier release")
    fortunebook.check_book(retold)


def test_an_edited_text_stays_and_is_named(tmp_path, told):
    saved = json.loads((DATA / "format1" / "foundation.json").read_text("utf-8"))
    saved["puzzles"][1]["hints"][1]["text"] = "Videz la colonne 7."
    (tmp_path / "book.json").write_text(json.dumps(saved))
    book = fortunebook.load_book(tmp_path / "book.json")
    with speaking(pseudo_language()):
        first, second, *_ = texts_of(former_texts.retold(book).puzzles[1])
    assert second == "Videz la colonne 7."
    assert not re.search("[a-z]", first)
    assert "printed as they stand" in told()[0] and told()[0].endswith("nos. 2.")


def test_a_book_of_this_release_opens_whole_and_needs_no_retelling(told):
    path = DATA / "format4" / "release.json"
    book = fortunebook.load_book(path)
    assert store.dumps(book) == path.read_bytes()
    fortunebook.check_book(book)
    with speaking(publish.edition_for(book, {}).spoken):
        assert say("Answer {number}", number=1) == "Corrigé 1"
        assert former_texts.retold(book) == book
    plan = publish.plan(path.with_suffix(".yaml"), {"keep": path})
    publish.prepare(plan)
    assert [slot.kept.id for slot in plan.request.slots] == [each.id for each in book.puzzles]
    assert plan.request.empty_book.printing == book.printing
    assert [each for each in told() if "--order" not in each] == []
