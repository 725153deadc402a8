"""Every sentence of a note is true, and hard puzzles have one."""

import gzip
import re
from collections import Counter
from dataclasses import replace

import pytest

import fortunebook
from fortunebook.book.proofs import warning_proof
from fortunebook.book.saved.former_notes import renewed
from fortunebook.games import get_solver
from fortunebook.teaching import printed
from fortunebook.teaching.annotation import annotate
from fortunebook.teaching.crux import losses, notes_for, wording
from fortunebook.teaching.crux.causes import Fork
from fortunebook.teaching.crux.rivals import rivals_of
from fortunebook.teaching.losing_moves import loses
from fortunebook.teaching.notes import Note
from tests.helpers import claims, note_claims
from tests.helpers.support import DATA, run
from tests.teaching.conftest import answer_of

ID = "T8TAC-VB7D8"


@pytest.fixture(scope="module")
def hard_ali_baba():
    return fortunebook.make_book("ali-baba", 30, seed="notes", difficulty="hard").puzzles


def test_every_note_is_true_short_and_near(answers):
    count = 0
    for answer in answers:
        game = claims.played(answer.game, answer.start, answer.solution)
        for note in notes_for(get_solver(answer.game), answer):
            assert note_claims.faults(game, note, note.text) == [], note.text
            assert note.at in [step.first_move for step in answer.steps]
            for step in re.findall(r"step (\d+)", note.text):
                assert 0 < int(step) - answer.step_of(note.at) <= 8
            if note.result == "longer":
                assert answer.step_of(note.at) < len(answer.steps)
                assert not re.search(r"cover (\S+) too soon.* bank \1 at once", note.text)
            count += 1
    assert count > 100


def test_any_rival_has_true_words_and_every_clause_is_used(answers, hard_ali_baba):
    """A released book may have its note on any of them."""
    uses = Counter()
    for answer in (*answers, *map(answer_of, hard_ali_baba)):
        solver, game = get_solver(answer.game), answer.game
        played = claims.played(game, answer.start, answer.solution)
        for choice, move in rivals_of(answer)[:20]:
            cases = [("loses", set())]
            if game.has_proofs_of_par:
                cases.append(("longer", set()))
            if loses(solver, choice.position, move):
                cases.append(("loses", losses.proofs(game, choice.position.after(move))))
            for result, proofs in cases:
                crux = Fork(answer, choice.at, move, result, proofs).crux()
                note = Note(
                    choice.at, move, result, wording.note(answer, choice.at, move, result, crux)
                )
                kinds = note_claims.kinds(note.text)
                if min(uses[kind] for kind in kinds) < (5 if proofs else 100):
                    assert note_claims.faults_on_the_table(played, note, note.text) == [], note.text
                    uses.update(kinds)
    assert set(uses) == {*note_claims.REASONS, *note_claims.KEPT}


def test_the_crux_blames_the_covered_column_and_no_card_that_moves_much_later():
    text = run("solve", "TF4S5-V8R95", "--shortest").stdout
    assert (
        "  4. 10S 6 -> 9\n"
        "     Crux: 9S on 10S would lose: it would build on column 6, and no column could then be "
        "emptied. The right move lets you empty column 6 in step 11.\n"
    ) in text


@pytest.mark.sweep
@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("name", ["foundation", "ali-baba"])
def test_hard_answers_have_notes_and_most_tell_why_no_play_can_win(name, level):
    book = fortunebook.make_book(name, 4, seed="notes", difficulty=level)
    notes = [note for puzzle in book.puzzles for note in puzzle.notes]
    last_reasons = [note.facts["reasons"][-1]["topic"] for note in notes]
    assert len(notes) == 4
    lasting = ("stuck", "cell blocked", "no space", "no host")
    assert sum(topic in lasting for topic in last_reasons) >= 3


def test_freecells_answers_have_notes_of_both_results_that_check_proves_again(freecell_puzzles):
    notes = [note for puzzle in freecell_puzzles for note in puzzle.notes]
    assert len(notes) == len(freecell_puzzles)
    assert {note.result for note in notes} == {"loses", "longer"}
    for puzzle in freecell_puzzles:
        assert list(warning_proof.faults(puzzle, search=True)) == []


def test_no_wording_makes_up_half_of_the_notes_of_ali_baba(hard_ali_baba):
    notes = [note for puzzle in hard_ali_baba for note in puzzle.notes]
    uses = Counter(kind for note in notes for kind in note_claims.kinds(note.text))
    assert max(uses.values()) <= len(notes) / 2, uses


@pytest.mark.parametrize("name", ["format3/texts.json.gz", "format4/book.json"])
def test_a_note_of_a_released_book_is_worded_anew_and_true(name, tmp_path):
    data = (DATA / name).read_bytes()
    (tmp_path / "book.json").write_bytes(gzip.decompress(data) if name.endswith("gz") else data)
    puzzles = [each for each in fortunebook.load_book(tmp_path / "book.json").puzzles if each.notes]
    assert puzzles
    for puzzle in puzzles:
        answer, (note,) = answer_of(puzzle), puzzle.notes
        game = claims.played(puzzle.game, puzzle.deal, puzzle.solution)
        text = printed.note_text(answer, renewed(answer, note))
        assert note_claims.faults(game, note, text) == [], text
        edited = replace(note, text="Mind the gap.", follows_facts=False)
        assert printed.note_text(answer, renewed(answer, edited)) == edited.text


def test_a_mark_needs_three_legal_moves_of_which_one_wins(answers):
    marks = 0
    for answer in answers:
        game = answer.game
        if game.decks > 1:
            continue
        for at in annotate(get_solver(game), answer).only_moves:
            position, right = answer.played[at]
            others = [move for move in game.legal_moves(position) if move != right]
            assert len(others) >= 2 and at not in answer.supermoves
            assert all(claims.is_lost(game, position.after(move)) for move in others)
            marks += 1
    assert marks


def test_solve_prints_the_note_under_its_step_only_with_shortest(tmp_path):
    assert "Crux" not in run("solve", ID).stdout
    assert "notes" not in run("solve", ID, "--json").stdout
    assert "Crux" not in run("solve", ID, "--shortest", "--hint").stdout
    text = run("solve", ID, "--shortest").stdout
    assert "  4. JW 9 -> 2\n     Crux: QW on JW would lose: " in text
    as_json = run("solve", ID, "--shortest", "--json").stdout
    assert '"notes": [{"at": 4, "instead": {"card": "QW", "from": "2", "to": "9"}, ' in as_json
    for output in (text, as_json):
        (tmp_path / "moves").write_text(output)
        checked = run("check", ID, "--moves", tmp_path / "moves")
        assert ("You won in par." in checked.stdout, checked.stderr) == (True, "")
