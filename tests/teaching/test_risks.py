"""Notes on where natural play goes wrong in Favor: they are true, common, and never a proof."""

import json
from dataclasses import replace

import pytest

import fortunebook
from fortunebook.book.proofs.proof import prove
from fortunebook.book.saved import store
from fortunebook.cli.solving import as_text
from fortunebook.errors import FortunebookError
from fortunebook.games import get_solver
from fortunebook.games.definition import LEVELS
from fortunebook.games.solving import Outcome, Verdict
from fortunebook.teaching import crux, printed, risks
from tests.helpers import claims, note_claims, risk_claims
from tests.helpers.support import FAVOR, run, with_puzzles
from tests.teaching.conftest import answer_of, from_move


@pytest.fixture(scope="module")
def favor():
    sections = [{"game": "favor", "count": 12, "difficulty": level} for level in LEVELS]
    return fortunebook.make_book(recipe={"sections": sections}, seed="risks")


@pytest.fixture(scope="module")
def noted(favor, answers):
    """Each note after its answer: of deals and of positions."""
    whole = [answer_of(puzzle) for puzzle in favor.puzzles]
    rests = [from_move(each, at) for each in whole for at in (4, 20)]
    frees_at_once = fortunebook.make_book(recipe={"sections": [{"deals": ["FDC9H-CE48G"]}]}).puzzles
    return [
        (answer, note)
        for answer in (*whole, *rests, *answers, *map(answer_of, frees_at_once))
        for note in risks.notes_for(get_solver(answer.game), answer)
    ]


@pytest.fixture(scope="module")
def puzzle(favor):
    return next(each for each in favor.puzzles if "very risky" in str(each.notes))


def test_every_sentence_is_true_on_the_table_and_is_used(noted):
    for answer, note in noted:
        game = claims.played(answer.game, answer.start, answer.solution)
        assert risk_claims.untrue(game, note) == []
        assert note.result == "risky"
        assert note_claims.is_short_and_plain(note.text), note.text
        assert not note_claims.is_skipped_in_a_copy(note.text), note.text
    used = {kind for _, note in noted for kind in risk_claims.kinds(note)}
    assert used == set(risk_claims.CLAUSES)


@pytest.mark.parametrize("word", risk_claims.LEAST_LOST)
def test_another_natural_player_loses_as_often_as_a_note_says(noted, word):
    sample = [(answer, note) for answer, note in noted if f"be {word}," in note.text][:4]
    assert len(sample) == 4
    for answer, note in sample:
        position, _ = answer.played[note.at]
        lost = risk_claims.share_lost(answer.game, position.after(note.instead), games=120)
        assert lost > risk_claims.LEAST_LOST[word], note.text


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_three_answers_in_four_have_a_note(favor, level):
    counts = [len(each.notes) for each in favor.puzzles if each.difficulty == level]
    assert max(counts) == 1
    assert sum(counts) >= 3 / 4 * len(counts)


def test_a_proven_note_comes_first(favor):
    proven = {each: crux.notes_for(get_solver(FAVOR), answer_of(each)) for each in favor.puzzles}
    assert any(proven.values())
    assert all(puzzle.notes == notes for puzzle, notes in proven.items() if notes)


def test_a_note_is_saved_and_worded_anew_and_check_calls_it_no_proof(favor, puzzle, tmp_path):
    path = tmp_path / "book.json"
    path.write_bytes(store.dumps(with_puzzles(favor, [puzzle])))
    assert json.loads(path.read_text())["puzzles"][0]["notes"][0]["result"] == "risky"
    (note,) = fortunebook.load_book(path).puzzles[0].notes
    assert printed.note_text(answer_of(puzzle), replace(note, text="")) == puzzle.notes[0].text
    assert "A risky note is no proof" in run("check", path).stdout
    assert "which are no proof (1 checked)" in run("check", path, "--proofs").stdout


def test_check_passes_true_notes_and_refuses_false_ones(favor, puzzle, books):
    def prove_with(puzzle, note, search):
        return prove(with_puzzles(favor, [replace(puzzle, notes=(note,))]), search)

    assert prove(favor, search=True) is None
    (note,) = puzzle.notes
    edited = replace(note, text="Nein.", follows_facts=False)
    assert prove_with(puzzle, edited, search=True) is None

    (reason,) = note.facts["reasons"]
    facts = {**note.facts, "reasons": [{**reason, "card": "AS"}]}
    with pytest.raises(FortunebookError, match="does not fit the table and the answer"):
        prove_with(puzzle, replace(note, facts=facts), search=False)

    last = answer_of(puzzle).choices[-1]
    harmless = replace(edited, at=last.at, instead=last.others[0])
    with pytest.raises(FortunebookError, match="overstates a risk: natural play loses only 0%"):
        prove_with(puzzle, harmless, search=True)

    other = next(each for each in books["foundation"].puzzles if each.notes)
    with pytest.raises(FortunebookError, match="only a note on a full table of Favor"):
        prove_with(other, replace(other.notes[0], result="risky"), search=False)


def test_solve_prints_a_note_even_within_a_step(noted, puzzle):
    answer, note = next(
        (answer, note)
        for answer, note in noted
        if note.at not in [step.first_move for step in answer.steps]
    )
    deal = replace(fortunebook.deal(puzzle.id), position=answer.start)
    text = as_text(deal, Outcome(Verdict.WINNABLE, answer.solution), hint=False, notes=[note])
    before, _ = text.split("\n     Crux: ")
    assert before.splitlines()[-1].startswith(f"{answer.step_of(note.at):3}. ")
