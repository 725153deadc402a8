"""Answers that are copied from a book or from the terminal, with all that stands around them."""

import re
from dataclasses import replace

import pypdfium2
import pytest
from babel.messages import Message

import fortunebook
from fortunebook.analysis.review import Result, follow
from fortunebook.games.answers import answer_words as words
from fortunebook.language import ENGLISH, catalogs, say, speaking
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.reading.moves.printed_words import any_of
from fortunebook.reading.moves.translation import in_english
from fortunebook.reading.tokens import line_of
from fortunebook.typeset.edition import Edition
from tests.helpers.padding import with_notes
from tests.helpers.pseudo_language import language_of, pseudo_setting
from tests.helpers.support import DATA, with_puzzles

ANSWERS = sorted((DATA / "answers").iterdir())
# Its verbs go last, its parts change places, and one of its clauses has the name of a place in it.
GERMAN = {
    words.TURN_CARDS: "{cards} vom Talon ziehen",
    words.FILL_PILE: "mit {card} Stapel {pile} füllen",
    words.BANK_CARDS: "{cards} ablegen",
    words.BANK_THE_REST: "den Rest ablegen",
    words.BANK_THE_REST_AND_LAST: "{card} zuletzt, so geht’s aus",
    "cell": "freie Zelle",
    "center": "Mitte",
    "stock": "Talon",
    "waste": "Abwurf",
    words.BANK_AS_FAR_AS: "Bis {card} ablegen",
    words.DIG_OUT: "{card} ausgraben",
    words.ANSWERS: "Lösungen",
    words.ANSWER: "Lösung {number}",
    words.ANSWER_CONTINUED: "Fortsetzung von Lösung {number}",
    words.PUZZLE_ON_PAGE: "auf Seite {page} gestellt",
    words.AFTER_STEP: "{number} Schritte später",
    words.BANKED: "{cards} sind abgelegt",
    words.CRUX: "Knackpunkt :",
    words.YOUR_FORTUNE: "*{Fortune}* ist dein Schicksal",
    words.ALL_BANKED: "Alles abgelegt!",
    words.KEY: "{move} ist der Schlüssel!",
    words.TRIES: "Verführungen:",
}


def german():
    return language_of([(Message(text), wording) for text, wording in GERMAN.items()], "de")


def reworded_german():
    messages = (f'msgid "{text}"\nmsgstr "{wording}"' for text, wording in GERMAN.items())
    return {"file": "de.po", "text": "\n\n".join(['msgid ""\nmsgstr "Language: de"', *messages])}


@pytest.mark.sweep
@pytest.mark.parametrize("language", [lambda: ENGLISH, german], ids=["english", "german"])
@pytest.mark.parametrize("path", ANSWERS, ids=lambda path: path.stem)
def test_an_answer_of_an_earlier_release_wins(path, language, told):
    deal = fortunebook.deal(path.stem.rpartition("-")[0])
    with speaking(language()):
        found = follow(*read_moves(path.read_text(encoding="utf-8"), path.name, deal))
    assert (found.result, found.last.guesses()) == (Result.WON, ())
    assert told() == []


@pytest.mark.parametrize("path", sorted(DATA.glob("format4/moves/*")), ids=lambda path: path.stem)
def test_moves_that_were_saved_in_another_language_win(path, told):
    puzzle_id, code = path.stem.split(".")
    with speaking(catalogs.load(code)):
        deal = fortunebook.deal(puzzle_id, language=code)
        found = follow(*read_moves(path.read_text(encoding="utf-8"), path.name, deal))
    assert (found.result, found.last.guesses(), told()) == (Result.WON, (), [])


@pytest.fixture(scope="module")
def mixed(books, relatives):
    """Puzzles with notes, fills, turns, fortunes and checkpoints, and studies of three games."""
    dealt = [
        *books["foundation"].puzzles[-2:],
        books["challenge"].puzzles[-1],
        books["favor"].puzzles[-1],
        *(relatives(name).puzzles[-1] for name in ("ali-baba", "corona")),
    ]
    studies = fortunebook.load_book(DATA / "format3" / "studies.json").puzzles
    one_a_game = {study.game.name: study for study in studies if study.id}
    chosen = [with_notes(dealt[0], 3, 20), *dealt, *one_a_game.values()]
    numbered = [replace(puzzle, number=number) for number, puzzle in enumerate(chosen, 1)]
    return with_puzzles(books["foundation"], numbered)


@pytest.mark.parametrize(
    ("language", "layout"),
    [
        (lambda: "fr", "large-print"),
        (reworded_german, "6x9"),
        pytest.param(lambda: "fr", "a4", marks=pytest.mark.thorough),
        pytest.param(lambda: "de", "large-print", marks=pytest.mark.thorough),
        pytest.param(pseudo_setting, "6x9", marks=pytest.mark.thorough),
        pytest.param(pseudo_setting, "large-print", marks=pytest.mark.thorough),
    ],
)
def test_an_answer_in_another_language_reads_back(mixed, language, layout, told, caplog):
    with speaking(catalogs.load(language())):
        pdf = Edition(layout, language=language()).typeset(mixed).pdf
        pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))
        running_head = rf"(?m){any_of(words.ANSWERS)}\r?$"
        text = "\n".join(page for page in pages if re.search(running_head, page))
        headings = [say(words.ANSWER, number=puzzle.number) for puzzle in mixed.puzzles]
        starts = [re.search(rf"(?m)^{heading}\b", text).start() for heading in headings]
        for puzzle, start, end in zip(mixed.puzzles, starts, [*starts[1:], None], strict=True):
            answer = text[start:end]
            caplog.clear()
            assert not re.search(r"(?m)^(\d+\. )?(bank|turn|fill) \S+ \(|→ (cell|center)\b", answer)
            deal = fortunebook.deal(puzzle.id).under(rules=None, fortune=puzzle.game.fortune)
            found = follow(*read_moves(answer, "answer", deal))
            assert (found.result, found.last.guesses()) == (Result.WON, ())
            if not puzzle.study:
                assert puzzle.game.fortune_won(found.last.position) == puzzle.fortune
            # The padded note is not in our words, so it is named.
            assert bool(told()) == (puzzle.number == 1), told()


def test_each_translated_clause_is_put_back_into_english():
    for text in words.CLAUSES:
        parts = {"cards": "2P [3] (Mitte), 4P (5)", "card": "[17]", "pile": "4"}
        with speaking(german()):
            line = in_english(line_of(0, f"7. 9C freie Zelle → 3; {say(text, **parts)}"))
        english = line_of(0, f"7. 9C cell → 3; {say(text, **parts)}".replace("Mitte", "center"))
        assert [token.word for token in line.tokens] == [token.word for token in english.tokens]


def test_a_player_may_add_english_moves_to_an_answer_in_another_language():
    text = "1. AC (8) ablegen\nAS up\n2. AS vom Talon\nziehen\nbank AS\n3. 2H Abwurf → 8"
    deal = fortunebook.deal("B3GJ3-HYCYX")
    with speaking(german()):
        _, moves = read_moves(text, "x", deal)
    assert [f"{move.card} {move.target}" for move in moves] == [
        *("AC foundation", "AS foundation", "AS waste", "AS foundation", "2H 8")
    ]
