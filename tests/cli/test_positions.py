"""Narrow tables and positions in mid-game, through the commands as a user runs them."""

import json
import re

import pytest

from tests.helpers.support import run

# Only KS can move first and still win, and par is 6.
STUDY = """\
width: 3
15 QP KP QC JS | 9S 13 10S KW KS | QS QW KC 16 14
foundations: JC 8S JW JP 12 17
"""
NARROW = {
    "foundation": STUDY,
    "favor": """\
width: 3
1: KH JS
2: QS
3: KS QD
waste: JH KD
stock: QH 10S KC
foundations: QC JD 10H 9S
""",
    "ali-baba": """\
Ali Baba
width: 4
1: JS KH QD
2: QH KS
3: 10S JH KD
4:
stock: QS KC
foundations: QC JD 10H 9S
""",
    "busy-aces": """\
Busy Aces
width: 3
1: QC KC
2: QH KH
3: KS
waste: KD
stock: QD KC
foundations: QC JC KD JD KH JH KS QS
""",
}
IDS = {"foundation": "T8TAC-VB7D8", "favor": "FEQMG-HCSYC"}

each_narrow_game = pytest.mark.parametrize("name", NARROW)


@pytest.fixture
def on(tmp_path):
    """Runs a command on a typed position, and gives what it prints. It must succeed."""

    def output(position, command, *options, stdin=""):
        (tmp_path / "position.txt").write_text(position)
        done = run(command, "position.txt", *options, stdin=stdin, cwd=tmp_path)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return output


def checked(on, position, moves, *options):
    return on(position, "check", "--moves", "-", *options, stdin=moves)


@each_narrow_game
def test_a_narrow_position_is_shown_with_its_width_first_and_reads_back(on, name):
    shown = on(NARROW[name], "deal")
    _heading, table = shown.split("\n\n")
    assert re.match(r"width: \d\n1: ", table)
    assert on(shown, "deal") == shown

    line = on(NARROW[name], "deal", "--line")
    assert line == " ".join(table.splitlines()) + "\n"
    assert on(line, "deal", "--game", name) == shown


@each_narrow_game
def test_a_narrow_solution_wins_in_check_and_in_play(on, name):
    solution = on(NARROW[name], "solve")
    assert solution.startswith("winnable")
    assert checked(on, NARROW[name], solution).startswith("These moves win.")
    played = on(NARROW[name], "play", stdin=solution)
    assert "You win." in played
    assert "Not " not in played


@each_narrow_game
def test_the_json_of_a_narrow_position_reads_back_and_its_solution_wins(on, name):
    printed = on(NARROW[name], "solve", "--json")
    answer = json.loads(printed)
    position = json.dumps(answer["deal"])
    assert (answer["game"], next(iter(answer["deal"]))) == (name, "width")
    assert checked(on, position, printed, "--game", name).startswith("These moves win.")


def test_the_study_has_its_par_and_its_key(on):
    assert "par 6)" in on(STUDY, "solve")
    assert re.fullmatch(r"winnable\. Next: KS 2 -> (cell|center)\n", on(STUDY, "solve", "--hint"))


def test_a_wrong_first_move_is_blamed_and_the_key_is_named(on):
    judgment, blame, better, *score = checked(on, STUDY, "[14] to cell").splitlines()
    assert judgment == "The moves are legal."
    assert blame.endswith("It was lost by the move [14] 3 -> cell (line 1).")
    assert better.startswith("This would have kept it: KS 2 -> ")
    assert score == [
        "You have made 1 move. Par is 6 (shortest win). You can no longer win.",
        "Until that move, you were on par.",
    ]


def test_the_table_stays_narrow_after_moves(on):
    moves = "KS to cell\nKW to center"
    shown = on(STUDY, "deal", "--moves", "-", stdin=moves)
    assert "width: 3\n1: 15 QP KP QC JS\n2: 9S 13 10S\n" in shown
    assert on(STUDY, "solve", "--moves", "-", stdin=moves) == on(shown, "solve")

    lost = on(STUDY, "solve", "--moves", "-", stdin="[14] to cell")
    assert lost.startswith("unwinnable")
    assert "#   width: 3" in lost


def test_other_rules_keep_the_table_narrow(on):
    answer = json.loads(on(STUDY, "solve", "--rules", "zachtronics", "--json"))
    assert (answer["rules"], answer["deal"]["width"]) == ("zachtronics", 3)
    assert answer["verdict"] == "winnable"
    report = checked(on, STUDY, json.dumps(answer), "--rules", "zachtronics")
    assert report.startswith("These moves win.")


def test_a_narrow_position_is_played_for_a_fortune(on):
    solution = on(STUDY, "solve", "--fortune", "devil")
    assert solution.startswith("winnable with The Devil as the fortune")
    assert checked(on, STUDY, solution, "--fortune", "devil").startswith("These moves win.")
    other_goal = checked(on, STUDY, solution, "--fortune", "tower")
    assert "The game ends in The Devil, and is not won with The Tower as the fortune." in other_goal


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("KS 2 -> 4", "this narrow table has no place called 4"),
        ("column 4 -> cell", "this table has no column 4"),
    ],
)
def test_a_place_beyond_the_width_is_refused(tmp_path, move, reason):
    (tmp_path / "study.txt").write_text(STUDY)
    done = run("check", "study.txt", "--moves", "-", stdin=move, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, f"Illegal move (line 1): {reason}.\n")


def test_play_shows_and_suggests_only_the_places_that_exist(on):
    heading, _, numbers, *rest = on(STUDY, "play", stdin="help\nKS 2 ->").splitlines()
    assert "The table is narrow: it has only 3 columns." in heading
    assert numbers.split() == ["1", "2", "3"]
    examples = [line for line in rest if line.startswith(("Moves:", "Not understood:"))]
    assert len(examples) == 2
    assert set(re.findall(r"\b\d+\b", " ".join(examples))) <= {"1", "2", "3"}


def test_a_narrow_stock_lies_face_up_and_so_hints_are_proofs(on):
    played = on(NARROW["favor"], "play", stdin="hint\nstatus")
    assert "stock: QH 10S KC\n" in played
    assert re.search(r"\nHint: .*\nThe game can still be won\.\n$", played)


@each_narrow_game
def test_a_narrow_game_that_is_saved_is_checked_and_resumed(on, name):
    _, first_step, *other_steps = on(NARROW[name], "solve").splitlines()
    on(NARROW[name], "play", stdin=f"{first_step}\nsave mine.txt")
    assert "can still be won" in on(NARROW[name], "check", "--moves", "mine.txt")
    resumed = on(NARROW[name], "play", "--moves", "mine.txt", stdin="\n".join(other_steps))
    assert "You win." in resumed


@pytest.mark.parametrize("name", ["foundation", "favor", "ali-baba"])
def test_a_position_in_mid_game_is_solved_checked_and_played(on, relatives, name):
    puzzle_id = IDS.get(name) or relatives(name).puzzles[0].id
    opening = run("solve", puzzle_id).stdout.splitlines()[:6]
    position = run("deal", puzzle_id, "--moves", "-", stdin="\n".join(opening)).stdout
    assert "width" not in position

    solution = on(position, "solve")
    assert checked(on, position, solution).startswith("These moves win.")
    played = on(position, "play", stdin=solution)
    assert "You win." in played
    assert "narrow" not in played
