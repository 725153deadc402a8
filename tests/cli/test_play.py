"""`play`, from a pipe."""

import re

import pytest

import fortunebook
from fortunebook.fortunes import FORTUNES
from fortunebook.games.notation import steps, write_step
from tests.helpers.support import run

ID = "T8TAC-VB7D8"
FAVOR = "FEQMG-HCSYC"


def test_an_answer_wins_and_what_is_saved_is_read_by_check(book, tmp_path):
    puzzle = book.puzzles[0]
    answer = steps(puzzle.game, puzzle.deal, puzzle.solution)
    lines = [f"{step.number}. {write_step(step)}" for step in answer]
    goal = ["--fortune", puzzle.fortune] if puzzle.challenge else []
    played = run("play", puzzle.id, *goal, stdin="\n".join([*lines, "save won.txt"]), cwd=tmp_path)
    assert played.returncode == 0
    assert "Not " not in played.stdout
    assert "You win." in played.stdout
    assert puzzle.fortune is None or FORTUNES[puzzle.fortune].saying in played.stdout
    checked = run("check", puzzle.id, "--moves", "won.txt", *goal, cwd=tmp_path)
    assert "These moves win" in checked.stdout


def test_refusals_undo_hints_and_going_on_from_a_saved_game(tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    script = "undo\nbank 3C\n7X to 3\nhnit\nbank\n[5] to 10\nundo\nhint\nstatus\n"
    script += "save mine.txt\nsave s.txt\nquit\nbank"
    said = run("play", ID, stdin=script, cwd=tmp_path).stdout
    for words in (
        "nothing to undo",
        "Not allowed: 3C cannot be banked before 2C",
        "Not understood: '7X'",
        "did you mean hint",
        "Hint: ",
        "can still be won",
        "mine.txt exists",
    ):
        assert words in said
    assert (tmp_path / "mine.txt").read_text() == "mine"
    assert (tmp_path / "s.txt").read_text().splitlines()[1:] == ["1. bank 2C (6), 3C (4)"]
    again = run("play", ID, "--moves", "s.txt", stdin="save s.txt", cwd=tmp_path).stdout
    assert "foundations: 3C AS" in again
    assert "Saved s.txt" in again


@pytest.mark.parametrize(
    ("variables", "has_color"), [({}, False), ({"FORCE_COLOR": "1", "TERM": "xterm"}, True)]
)
def test_color_is_for_terminals(variables, has_color):
    assert ("\x1b[" in run("play", ID, **variables).stdout) == has_color


def test_nothing_that_is_said_depends_on_the_hidden_stock(tmp_path):
    deal = fortunebook.deal(FAVOR).to_json()
    script = "hint\nstatus\n2C to 1\nbank 6C\nturn 2C\n6C stock -> 2\nstock -> 3\nJC on QC\ntable"
    said = set()
    *others, bottom_card = deal["stock"]
    for stock in (deal["stock"], [*reversed(others), bottom_card]):
        if stock[0] == "2C":  # "turn 2C" must be refused with either stock
            stock = [*stock[1:], "2C"]
        (tmp_path / "d.txt").write_text(f"{' '.join(deal['tableau'])} | {' '.join(stock)}")
        said.add(run("play", "d.txt", stdin=script, cwd=tmp_path).stdout)
    (only,) = said
    assert "Advice: " in only
    secrets = set(deal["stock"]) - {"QC"}  # the script itself names that one
    assert secrets.isdisjoint(re.findall(r"\w+", only))
    assert "stock: 5S 10C" in run("play", FAVOR, "--open-stock").stdout
