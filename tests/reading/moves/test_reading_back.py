"""All that we print of moves reads back, in every game: `solve`, `save`, and the book's answers."""

import json
import re
from dataclasses import replace

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fortunebook
from fortunebook import InputError
from fortunebook.analysis.review import Result, follow
from fortunebook.cli import solving, text_moves
from fortunebook.cli.play import saving
from fortunebook.games import GAMES
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.reading.deal import Deal
from fortunebook.reading.moves.move_files import read_moves
from fortunebook.reading.names import suits_of
from tests.helpers.sampling import size
from tests.helpers.support import DATA, ZACHTRONICS, games_in_play, with_puzzles

EVERY_GAME = [*GAMES.values(), ZACHTRONICS]
FRENCH = ("H", "D", "S", "C")
AWKWARD = {"title": "Turn 3: the 7 of Cups, Volume 2", "author": "Ann Bank"}


@pytest.fixture(scope="module")
def one_of_each(books, relatives):
    others = [relatives(name) for name in GAMES if name not in books]
    chosen = [book.puzzles[-1] for book in (*books.values(), *others)]
    return [replace(puzzle, number=number) for number, puzzle in enumerate(chosen, 1)]


def deal_of(puzzle):
    return fortunebook.deal(puzzle.id).under(rules=None, fortune=puzzle.game.fortune)


def moves_read(text, deal):
    found = follow(*read_moves(text, "moves", deal))
    assert found.result in (Result.LEGAL, Result.WON)
    return found.last.moves()


@settings(max_examples=size(15, 40))
@given(data=st.data())
def test_what_solve_prints_reads_back_from_any_position(one_of_each, data):
    puzzle = data.draw(st.sampled_from(one_of_each))
    made = data.draw(st.integers(0, len(puzzle.solution) - 1))
    position, _ = list(puzzle.deal.through(puzzle.solution))[made]
    deal = deal_of(puzzle).named(data.draw(st.sampled_from([(), FRENCH])))
    deal = replace(deal, position=position)
    rest = puzzle.solution[made:]
    outcome = Outcome(Verdict.WINNABLE, rest)

    assert moves_read(solving.as_text(deal, outcome, hint=False), deal) == rest
    assert moves_read(json.dumps(solving.as_json(deal, outcome)), deal) == rest
    hint = solving.as_text(deal, replace(outcome, solution=rest[:1]), hint=True)
    assert [move[:3] for move in read_moves(hint, "hint", deal)[1]] == [rest[0]]


def test_the_aces_in_the_name_of_a_game_are_no_card():
    text = (DATA / "faults" / "moves-own-output.txt").read_text()
    assert follow(*read_moves(text, "moves", fortunebook.deal("B3GJ3-HYCYX"))).result == Result.WON


@pytest.mark.parametrize("game", [game for game in EVERY_GAME if game.forced_fill], ids=str)
def test_advice_to_fill_a_pile_reads_back(game):
    position = game.position({**game.deal(1).piles, "3": ()})
    deal = Deal(game, position, suits_of(game.suits))
    fill = game.forced_move(position)
    assert moves_read(text_moves.advice_text(deal, position, fill), deal) == (fill,)


@pytest.mark.parametrize("game", EVERY_GAME, ids=lambda game: game.label)
@settings(max_examples=size(3, 8))
@given(data=st.data())
def test_a_saved_game_reads_back_with_no_banking_guessed(game, data, tmp_path_factory):
    start, moves = data.draw(games_in_play(game, 60))
    deal = Deal(game, start, suits_of(game.suits))
    path = tmp_path_factory.mktemp("saves") / "mine.txt"
    saving.save(deal, moves, str(path))
    found = follow(*read_moves(path.read_text(encoding="utf-8"), "mine.txt", deal))
    assert found.last.moves()[: len(moves)] == moves
    assert (found.last.guesses(), found.others, found.is_complete) == ((), (), True)


def copied_answers(path, count):
    """Each answer from its heading to the next, as a viewer copies it."""
    pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
    text = "\n".join(page for page in pages if "Notes" not in page.splitlines())
    starts = [re.search(rf"(?m)^Answer {n}\b", text).start() for n in range(1, count + 1)]
    end = re.compile(r"have\s+won\.").search(text, starts[-1]).end()
    return [text[start:stop] for start, stop in zip(starts, [*starts[1:], end], strict=True)]


@pytest.mark.sweep(most=1)
@pytest.mark.parametrize(
    "options",
    [{"layout": "6x9"}, {"layout": "large-print-a4", "suits": "french"}, {"sheets": True}],
    ids=str,
)
def test_an_answer_copied_from_the_pdf_wins_across_page_breaks(
    books, one_of_each, options, tmp_path, caplog
):
    path = tmp_path / "book.pdf"
    fortunebook.render(with_puzzles(books["foundation"], one_of_each), path, **options, **AWKWARD)
    answers = copied_answers(path, len(one_of_each))
    assert any("continued" in answer for answer in answers)
    caplog.clear()
    for puzzle, answer in zip(one_of_each, answers, strict=True):
        found = follow(*read_moves(answer, "answer", deal_of(puzzle)))
        assert (found.result, found.last.guesses()) == (Result.WON, ())
        assert puzzle.game.fortune_won(found.last.position) == puzzle.fortune
    assert caplog.messages == []


@pytest.mark.parametrize(
    ("margins", "unsure"),
    [
        ("7\nTurn 3 Answers", []),
        ("7 Jack Hearts\nTurn 3 Answers", []),
        ("7 Jack Hearts\nTurn 3\nAnswers", ["7 Jack Hearts", "Turn 3"]),
        ("Ann Bank\n7\n2C to 3 Answers", ["Ann Bank"]),
    ],
)
def test_a_list_goes_on_past_the_margins_of_a_page(margins, unsure, caplog):
    text = f"1. bank AC (8),\n{margins}\nAnswer 1, continued\nAS (9)\n2. turn AS"
    assert len(moves_read(text, fortunebook.deal("B3GJ3-HYCYX"))) == 3
    assert [message.split("'")[1] for message in caplog.messages] == unsure


@pytest.mark.parametrize("line", ["KW to center", "bank 2C", "2. KW 7 center", "turn 3"])
def test_a_move_with_a_note_that_ends_like_a_running_head_is_not_dropped(line):
    with pytest.raises(fortunebook.InputError, match="line 2"):
        moves_read(f"KS to cell\n{line}, see Answers", fortunebook.deal("TERXN-FJNZT"))


def test_a_page_that_was_copied_across_its_columns_is_refused():
    text = "1. bank AC (8) 4. 2H waste → 8\n2. turn AS 5. turn KD"
    with pytest.raises(InputError, match=r"Line 1 of page has steps of two columns"):
        read_moves(text, "page", fortunebook.deal("B3GJ3-HYCYX"))


def test_a_page_whose_columns_were_copied_out_of_order_is_refused():
    text = "1. bank AC (8)\n3. 2H waste → 8\n2. turn AS"
    with pytest.raises(InputError, match="Line 2 of page has step 3 after step 1"):
        read_moves(text, "page", fortunebook.deal("B3GJ3-HYCYX"))
