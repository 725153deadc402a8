"""`play`, from a pipe."""

import os
import re

import pytest

import fortunebook
from fortunebook.cli.play import explanations, saving
from fortunebook.fortunes import FORTUNES
from fortunebook.games import GAMES
from fortunebook.games.answers.notation import steps, write_step
from fortunebook.games.ids import PuzzleId
from tests.helpers.loose_moves import deal_of
from tests.helpers.support import run

ID = "T8TAC-VB7D8"
FAVOR = "FEQMG-HCSYC"
TWO_KINGS = "TERXN-FJNZT"  # KS to cell keeps the game, and then KW to center loses it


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


def saved_moves(path):
    return path.read_text().splitlines()[1:]


def test_back_and_restart_go_back_and_undo_returns(tmp_path):
    script = "back\nKS to cell\nKW to center\nKS to 7\nstatus\nback\nsave back.txt\nundo\n"
    script += "restart\nsave start.txt\nrestart\nundo\nsave lost.txt"
    said = run("play", TWO_KINGS, stdin=script, cwd=tmp_path).stdout
    for words in ("no need to go back", "no longer be won", "Went back", "the start already"):
        assert words in said
    assert saved_moves(tmp_path / "back.txt") == ["1. KS 10 -> cell"]
    assert saved_moves(tmp_path / "start.txt") == []
    assert saved_moves(tmp_path / "lost.txt")[:2] == ["1. KS 10 -> cell", "2. KW 7 -> center"]


def test_there_is_no_way_back_in_a_deal_that_was_never_winnable(tmp_path):
    lost = run("deal", TWO_KINGS, "--moves", "-", stdin="KS to cell\nKW to center").stdout
    (tmp_path / "lost.txt").write_text(lost)
    said = run("play", "lost.txt", stdin="back", cwd=tmp_path).stdout
    assert "unwinnable before the first move" in said


@pytest.mark.parametrize("name", ["~nobodyx/a.txt", "x" * 300, "a.txt/b.txt", ".", "", os.devnull])
def test_a_name_that_cannot_be_saved_costs_no_game(tmp_path, name):
    (tmp_path / "a.txt").write_text("mine")
    script = f"KS to cell\nsave {name}\nsave good.txt"
    said = run("play", TWO_KINGS, stdin=script, cwd=tmp_path).stdout
    assert said.count("Saved") == 1
    assert "--out" not in said
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.txt", "good.txt"]
    assert saved_moves(tmp_path / "good.txt") == ["1. KS 10 -> cell"]


def test_a_save_replaces_only_a_beginning_of_the_same_game(puzzles, tmp_path):
    for number, puzzle in enumerate(puzzles[::3]):
        deal = deal_of(puzzle)
        folder = tmp_path / str(number)
        path = folder / "mine.txt"
        for length in range(20):
            saving.save(deal, puzzle.solution[:length], str(path))
        assert list(folder.iterdir()) == [path]

        longer = path.read_bytes()
        for length in (17, 18):
            said = saving.save(deal, puzzle.solution[:length], str(path))
            assert "left as it is" in said
        assert path.read_bytes() == longer
        assert {each.name for each in folder.iterdir()} == {"mine.txt", "mine-2.txt"}

        path.write_bytes(longer + b"# a note of mine\n")
        saving.save(deal, puzzle.solution, str(path))
        assert path.read_bytes().endswith(b"mine\n")


def test_an_error_comes_once():
    played = run("play", TWO_KINGS, stdin="KS to cell\nwhat now")
    assert (played.stdout + played.stderr).count("what now") == 1


def test_the_greeting_says_truly_whether_a_book_prints_the_hidden_stock(puzzles):
    for puzzle in puzzles:
        if puzzle.game.face_down:
            greeting = explanations.greeting(deal_of(puzzle), is_stock_hidden=True)
            words = ("a book prints it on", f"only at the {puzzle.difficulty} level")
            assert any(each in greeting for each in words) == puzzle.open_stock


def test_the_stock_can_be_opened_in_mid_game():
    said = run("play", FAVOR, stdin="turn\nopen stock").stdout
    assert said.index("To see it, type: open stock") < said.index("stock: 10C")
    assert "hidden" not in run("play", FAVOR, "--open-stock").stdout


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_rules_are_plain_text_and_promise_no_win(game):
    text = explanations.rules(fortunebook.deal(f"{PuzzleId(game.name, game.rules, 1)}"))
    assert "foundation" in text
    assert not re.search(r"[{}*_]|set-up|can be won", text)


def test_a_fault_late_in_a_line_is_placed_and_a_command_takes_no_number():
    said = run("play", FAVOR, stdin="turn 99\nback 2").stdout
    assert "after 36 moves of that line, there is no card in the stock. The table is as" in said
    assert "back takes no number" in said
