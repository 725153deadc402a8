"""`check`, `solve` and `deal` after a player's own moves."""

import json
import re
import threading
from dataclasses import replace

import pytest

import fortunebook
from fortunebook.analysis.review import Result
from fortunebook.cli import console, moves_argument
from fortunebook.cli.solving import Solving
from tests.helpers.support import DATA, run

FAULTS = DATA / "faults"


def test_twenty_turns_of_corona_get_a_judgment_and_an_outlook_that_solve_agrees_with():
    arguments = ("CVZVZ-Z0TB8", "--moves", FAULTS / "moves-twenty-turns.txt")
    assert run("check", *arguments).stdout.splitlines()[:2] == [
        "The moves are legal.",
        "The game is unfinished, and can still be won.",
    ]
    assert run("solve", *arguments, "--quick").stdout.startswith("winnable")


def test_a_larger_budget_follows_moves_that_the_default_gives_up_on(monkeypatch):
    monkeypatch.setattr(moves_argument, "EFFORT", 10)
    deal = fortunebook.deal("CVZVZ-Z0TB8")
    moves = str(FAULTS / "moves-twenty-turns.txt")
    assert moves_argument.review_moves(iter([deal]), moves).stuck_at
    found = moves_argument.review_moves(iter([deal]), moves, budget=10_000_000)
    assert found.result != Result.ILLEGAL
    assert not found.stuck_at


def as_if_given_up(tmp_path, moves):
    """Legal moves, as if the search of their other readings had run out."""
    (tmp_path / "mine.txt").write_text(moves)
    deals = iter([fortunebook.deal("TERXN-FJNZT")])
    review = moves_argument.review_moves(deals, str(tmp_path / "mine.txt"))
    return replace(review, result=Result.UNFOLLOWED, is_complete=False)


@pytest.mark.parametrize("moves", ["KS to cell", "KS to cell\nKW to center"])
def test_moves_that_may_have_won_are_called_neither_unfinished_nor_lost(tmp_path, capsys, moves):
    moves_argument.check_moves(as_if_given_up(tmp_path, moves), budget=None, command_for_a_hint="")
    said = capsys.readouterr().out
    assert "could not be followed" in said
    assert not re.search("unfinished|no longer|lost", said)
    assert ("can still be won" in said) == ("KW" not in moves)


def test_solve_proves_no_loss_on_banking_that_it_only_guessed(tmp_path, capsys):
    solving = Solving(budget=1_000_000, quick=True, hint=False, jobs=1, as_json=True)
    moves_argument.solve_after(solving, as_if_given_up(tmp_path, "KS to cell\nKW to center"))
    said = capsys.readouterr()
    assert json.loads(said.out)["verdict"] == "unknown"
    assert "With that banking, the game can no longer be won." in said.err


def test_solve_names_the_move_that_lost_the_game():
    arguments = ("solve", "TERXN-FJNZT", "--hint", "--moves", FAULTS / "moves-lost.txt")
    blame = "It was lost by the move KW 7 -> center (line 2)."
    said = run(*arguments).stdout
    assert said.startswith("unwinnable")
    assert blame in said
    as_json = run(*arguments, "--json")
    assert json.loads(as_json.stdout)["verdict"] == "unwinnable"
    assert blame in as_json.stderr


def test_a_hidden_stock_can_stay_hidden():
    puzzle_id = "FKSJK-6W1QC"
    arguments = (puzzle_id, "--moves", FAULTS / "moves-hidden-stock.txt", "--hide-stock")
    secrets = set(fortunebook.deal(puzzle_id).to_json()["stock"][3:])  # a fill, and two turns
    shown = run("deal", *arguments).stdout
    advice = run("solve", *arguments, "--hint").stdout
    as_json = run("solve", *arguments, "--json").stdout
    assert secrets.isdisjoint(re.findall(r"\w+", shown + advice + as_json))
    assert advice == run("solve", "-", "--hint", stdin=shown).stdout
    assert "page hides" in " ".join(run("deal", "--help").stdout.split())


def test_hide_stock_is_refused_where_nothing_is_face_down():
    refused = run("deal", "TERXN-FJNZT", "--hide-stock")
    assert (refused.returncode, "Leave out --hide-stock" in refused.stderr) == (2, True)


def test_advice_that_found_no_win_does_not_say_that_no_move_is_left():
    said = run("solve", "CVZVZ-Z0TB8", "--hide-stock", "--budget", 1).stdout
    assert "no win was found with any guess" in said


def test_long_work_says_that_it_goes_on(monkeypatch):
    notes = []
    was_told = threading.Event()
    monkeypatch.setattr(console, "_SECONDS_TO_FIRST_REPORT", 0)
    monkeypatch.setattr(console, "note", lambda text: (notes.append(text), was_told.set()))
    with console.working("Searching"):
        was_told.wait(timeout=60)
    assert re.fullmatch(r"Searching: \d+ s so far\. Ctrl-C stops it\.", notes[0])


def test_pasted_hints_keep_the_banking_that_was_filled_in(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("turn 36\n")
    for _ in range(4):
        hint = run("solve", "FXV8V-H5E90", "--moves", path, "--hint").stdout
        assert hint.startswith("winnable")
        path.write_text(path.read_text() + hint)
    assert "Next: bank" in path.read_text()


def test_advice_can_be_pasted_whole():
    advice = run("solve", "FXV8V-H5E90", "--hide-stock", "--moves", "-", stdin="bank 2H").stdout
    checked = run("check", "FXV8V-H5E90", "--moves", "-", stdin=f"bank 2H\n{advice}")
    assert (checked.stdout.splitlines()[0], checked.stderr) == ("The moves are legal.", "")


def test_with_a_spent_stock_there_is_nothing_to_hide():
    arguments = ("solve", "FXV8V-H5E90", "--moves", "-", "--hint")
    hidden = run(*arguments, "--hide-stock", stdin="turn 36").stdout
    assert hidden == run(*arguments, stdin="turn 36").stdout


@pytest.mark.parametrize(
    ("arguments", "is_warned"),
    [
        (["ZB7C6-96BT4"], False),
        (["TB7C6-96BGB", "--rules", "zachtronics"], False),
        (["TB7C6-96BGB"], True),
        (["TFK1V-9H8C6", "--rules", "zachtronics"], True),
    ],
)
def test_a_game_that_was_saved_in_another_puzzle_is_named(arguments, is_warned):
    saved = "# Moves in Fortune's Foundation, zachtronics rules, puzzle ZB7C6-96BT4\n"
    shown = run("deal", *arguments, "--moves", "-", stdin=saved)
    assert ("was saved in puzzle ZB7C6-96BT4" in shown.stderr) == is_warned
