"""Every sentence of a note is true, and hard puzzles have one."""

import pytest

import fortunebook
from fortunebook.games import get_solver
from fortunebook.teaching.annotation import annotate
from fortunebook.teaching.crux import notes_for
from tests.helpers import claims, note_claims
from tests.helpers.support import run

ID = "T8TAC-VB7D8"


def test_every_note_is_true_on_the_table_and_every_sentence_is_used(answers):
    used = set()
    for answer in answers:
        game = claims.played(answer.game, answer.start, answer.solution)
        for note in notes_for(get_solver(answer.game), answer):
            assert note_claims.faults(game, note) == [], note.text
            assert note.at in [step.first_move for step in answer.steps]
            assert len(note.text) < 350
            used |= note_claims.kinds(note)
    assert used == {*note_claims.LURES, *note_claims.REASONS}


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("name", ["foundation", "ali-baba"])
def test_hard_answers_have_notes_and_most_tell_why_no_play_can_win(name, level):
    book = fortunebook.make_book(name, 4, seed="notes", difficulty=level)
    notes = [note for puzzle in book.puzzles for note in puzzle.notes]
    last_reasons = [note.facts["reasons"][-1]["topic"] for note in notes]
    assert len(notes) == 4
    assert sum(topic in ("stuck", "no space", "no home") for topic in last_reasons) >= 3


def test_a_mark_needs_three_legal_moves_of_which_one_wins(answers):
    marks = 0
    for answer in answers:
        game = answer.game
        if game.decks > 1:
            continue
        for at in annotate(get_solver(game), answer).only_moves:
            position, right = answer.played[at]
            others = [move for move in game.legal_moves(position) if move != right]
            assert len(others) >= 2
            assert all(claims.is_lost(game, position.after(move)) for move in others)
            marks += 1
    assert marks


def test_solve_prints_the_note_under_its_step_only_with_shortest(tmp_path):
    assert "Crux" not in run("solve", ID).stdout
    assert "notes" not in run("solve", ID, "--json").stdout
    assert "Crux" not in run("solve", ID, "--shortest", "--hint").stdout
    text = run("solve", ID, "--shortest").stdout
    assert "  4. JW 9 -> 2\n     Crux: QW on JW? It digs toward 2P, but loses. " in text
    as_json = run("solve", ID, "--shortest", "--json").stdout
    assert '"notes": [{"at": 4, "instead": {"card": "QW", "from": "2", "to": "9"}, ' in as_json
    for output in (text, as_json):
        (tmp_path / "moves").write_text(output)
        checked = run("check", ID, "--moves", tmp_path / "moves")
        assert ("You made par." in checked.stdout, checked.stderr) == (True, "")
