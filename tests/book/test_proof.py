"""A book's "!" marks, traps and notes are checked by their facts, whatever their words."""

import json
from dataclasses import replace

import pytest

import fortunebook
from fortunebook import FortunebookError
from fortunebook.book.proofs.proof import prove
from fortunebook.book.saved import store
from fortunebook.teaching import spaces
from tests.helpers.sampling import some
from tests.helpers.support import DATA, fifty_puzzles, run, with_puzzles


@pytest.fixture
def trapped():
    """A book of one puzzle, whose second hint is a trap."""
    book = fortunebook.load_book(DATA / "format2" / "relatives.json")
    book = replace(book, sections=book.sections + fifty_puzzles().sections)
    return with_puzzles(book, [next(each for each in book.puzzles if each.hints[1].move)])


def with_second_hint(book, **changes):
    (puzzle,) = book.puzzles
    first, second, third = puzzle.hints
    return with_puzzles(book, [replace(puzzle, hints=(first, replace(second, **changes), third))])


def test_every_mark_and_trap_is_proved_again(book):
    assert prove(with_puzzles(book, some(book.puzzles, 2)), search=True) is None


@pytest.mark.parametrize("name", ["foundation", "favor"])
def test_those_of_format_1_hold_too(name):
    assert prove(fortunebook.load_book(DATA / "format1" / f"{name}.json"), search=True) is None


def test_no_false_mark_passes_the_proofs(books):
    book = books["foundation"]
    puzzle = book.puzzles[0]
    played = list(puzzle.deal.through(puzzle.solution))[:-20]
    choices = [at for at, (now, _) in enumerate(played) if len(puzzle.game.legal_moves(now)) != 2]
    for at in sorted(set(choices) - set(puzzle.only_moves))[::9]:
        with pytest.raises(FortunebookError, match=f'"!" on move {at + 1} is false'):
            prove(with_puzzles(book, [replace(puzzle, only_moves=(at,))]), search=True)


def test_no_false_trap_passes(trapped):
    (puzzle,) = trapped.puzzles
    at_the_end = with_second_hint(trapped, move=None, moves=len(puzzle.solution) - 1)
    the_answers_own = with_second_hint(trapped, move=puzzle.solution[puzzle.hints[1].moves])
    illegal = with_second_hint(trapped, move=puzzle.solution[-1])
    for book in (at_the_end, the_answers_own, illegal):
        with pytest.raises(FortunebookError, match="trap in its hints is false"):
            prove(book)


def test_a_trap_holds_in_any_words(trapped):
    assert prove(with_second_hint(trapped, text="Das verliert."), search=True) is None


def test_a_trap_with_no_saved_move_is_known_by_its_cards_alone(tmp_path):
    text = (DATA / "format1" / "foundation.json").read_text()
    assert "looks good" in text
    (tmp_path / "b.json").write_text(text.replace("looks good", "is tempting"))
    assert prove(fortunebook.load_book(tmp_path / "b.json"), search=True) is None


def test_check_claims_only_what_it_checked(soon_proven, saved):
    saved.write_bytes(store.dumps(soon_proven))
    assert "not proved here" in run("check", saved).stdout
    assert "is proved" in run("check", saved, "--proofs").stdout
    data = json.loads(saved.read_text())
    data["puzzles"][0]["only_moves"] = list(range(40))
    saved.write_text(json.dumps(data))
    assert run("check", saved).returncode == 1


def with_note(book, puzzle, **changes):
    return with_puzzles(book, [replace(puzzle, notes=(replace(puzzle.notes[0], **changes),))])


def test_a_note_holds_in_any_words_and_no_false_one_passes(soon_proven):
    book = fortunebook.make_book("ali-baba", 8, seed="tests")
    puzzles = [each for each in (*book.puzzles, *soon_proven.puzzles) if each.notes]
    assert {puzzle.notes[0].result for puzzle in puzzles} == {"loses", "longer"}
    for puzzle in puzzles:
        (note,) = puzzle.notes
        assert prove(with_note(book, puzzle, text="Nein."), search=True) is None
        where = f"the note on move {note.at + 1}"
        for instead, fault in (
            (puzzle.solution[note.at], "names the answer's own move"),
            (note.instead._replace(target=note.instead.source), "names a move that is illegal"),
        ):
            with pytest.raises(FortunebookError, match=f"{where} {fault}"):
                prove(with_note(book, puzzle, instead=instead))
        other, fault = ("longer", "says .* but it loses")
        if note.result == "longer":
            other, fault = ("loses", "is false")
        with pytest.raises(FortunebookError, match=f"{where} {fault}"):
            prove(with_note(book, puzzle, result=other), search=True)


@pytest.mark.parametrize("result", ["loses", "longer"])
def test_a_note_on_a_move_that_the_answer_only_puts_off_is_false_with_no_search(books, result):
    book = books["foundation"]
    puzzle = next(each for each in book.puzzles if each.notes)
    played = list(puzzle.deal.through(puzzle.solution))
    at = next(
        at
        for at in reversed(range(len(played) - 1))
        if not puzzle.game.refusal(played[at][0], played[at + 1][1])
    )
    with pytest.raises(FortunebookError, match=f"the note on move {at + 1} is false"):
        prove(with_note(book, puzzle, at=at, instead=played[at + 1][1], result=result))


def test_no_false_warning_of_a_space_passes():
    book = fortunebook.make_book("ali-baba", 1, seed="tests", difficulty="hard")
    (puzzle,) = book.puzzles
    warning, right, _ = puzzle.hints

    def naming(named):
        hints = (replace(warning, facts={"named": named}),)
        return with_puzzles(book, [replace(puzzle, hints=hints)])

    assert prove(book, search=True) is None
    with pytest.raises(FortunebookError, match="the warning in its hints is false"):
        prove(naming([right.facts["card"]]), search=True)
    banked = spaces.settled(puzzle.game, puzzle.deal)["foundation"][-1]
    for named in ([str(banked)], [[]], "KS", None):
        with pytest.raises(FortunebookError, match="cannot take the first space"):
            prove(naming(named))


def test_notes_are_saved_and_opened_whole(books, tmp_path):
    fortunebook.save_book(books["foundation"], tmp_path / "b.json")
    saved = json.loads((tmp_path / "b.json").read_text())["puzzles"][-1]
    assert list(saved["notes"][0]) == ["at", "instead", "result", "text", "facts", "checksum"]
    assert fortunebook.load_book(tmp_path / "b.json") == books["foundation"]

    data = json.loads((tmp_path / "b.json").read_text())
    data["puzzles"][-1]["notes"][0]["at"] = len(saved["solution"])
    (tmp_path / "b.json").write_text(json.dumps(data))
    with pytest.raises(fortunebook.InputError, match="must be indices into its solution"):
        fortunebook.load_book(tmp_path / "b.json")


@pytest.mark.parametrize("key", ["at", "instead", "result", "text"])
def test_a_slip_in_a_key_of_a_note_is_named_and_drops_no_note(saved, key):
    data = json.loads(saved.read_text())
    (note,) = data["puzzles"][-1]["notes"]
    note[f"{key}x"] = note.pop(key)
    saved.write_text(json.dumps(data))
    with pytest.raises(fortunebook.InputError, match=key):
        fortunebook.load_book(saved)
