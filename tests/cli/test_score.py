"""The score, as `check --moves` and `play` give it."""

import pytest

from tests.helpers.support import run

ID = "T8TAC-VB7D8"
ON_PAR = "bank 2C 3C\n[5] to 10\n"
OFF_PAR = f"{ON_PAR}[5] to center\n"


def checked(deal, moves, *options):
    done = run("check", deal, "--moves", "-", *options, stdin=moves)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_an_unfinished_game_is_on_par_until_a_move_costs_it():
    assert "You have made 1 move. Par is 44 (shortest win). You can still win in par." in checked(
        ID, ON_PAR
    )
    assert (
        "You can no longer win in par. The shortest win now takes 46 moves in all.\n"
        "The first move to put par out of reach was [5] 10 -> center (line 3). It cost 2 moves.\n"
        "This would have kept par in reach: 10W 9 -> cell\n"
    ) in checked(ID, OFF_PAR)


def test_a_long_win_is_so_many_over_par_and_its_first_slip_is_named():
    report = checked(ID, run("solve", ID, "--quick").stdout)
    assert "You took 81 moves. Par is 44 (shortest win). You are 37 over par." in report
    assert (
        "The first move to put par out of reach was [11] 1 -> center (line 4). It cost 1 move."
        in report
    )


def test_banking_that_was_left_out_is_owned_up_to_and_never_blamed_if_it_can_wait():
    report = checked(ID, "[5] to 10\n[5] to center\n")
    assert "true of the banking that was filled in" in report
    # Here 3S must be held, though it can be banked before the first move.
    assert "You can still win in par." in checked("T9JRR-WNZAJ", "QS 2 -> 6\n")


def test_with_a_small_budget_nothing_is_called_proven():
    report = checked(ID, OFF_PAR, "--budget", "5000")
    assert "You have made 2 moves. Par is 44 (shortest found).\n" in report
    assert "cost" not in report


@pytest.mark.parametrize(
    ("name", "par"), [("ali-baba", "shortest win"), ("corona", "shortest found")]
)
def test_a_books_own_answer_makes_its_par(relatives, name, par):
    puzzle = relatives(name).puzzles[0]
    moves = "\n".join(f"{card} {source} -> {target}" for card, source, target in puzzle.solution)
    report = checked(puzzle.id, moves)
    assert f"You took {puzzle.par} moves. Par is {puzzle.par} ({par}). You won in par." in report


def test_favor_has_no_par_and_so_no_score(books):
    puzzle = books["favor"].puzzles[0]
    assert "par" not in checked(puzzle.id, "turn\n").lower()
    played = run("play", puzzle.id, stdin="turn\nscore\n").stdout
    assert "There is no par here" in played
    assert "moves:" not in played


def test_play_counts_moves_but_not_banking_or_those_taken_back():
    output = run("play", ID, stdin=f"{OFF_PAR}score\nundo\nscore\nhint\n").stdout
    counts = [line for line in output.splitlines() if line.startswith("moves: ")]
    assert counts == [f"moves: {made}, par 44 (shortest win)" for made in (0, 0, 1, 2, 1)]
    assert "The first move to put par out of reach was [5] 10 -> center (move 2)." in output
    assert "You can still win in par.\nHint: 10W 9 -> cell" in output


def test_play_gives_the_score_with_the_win():
    steps = [line for line in run("solve", ID).stdout.splitlines() if line.startswith(" ")]
    output = run("play", ID, stdin="\n".join(steps)).stdout
    assert "You win." in output
    assert "You took 44 moves. Par is 44 (shortest win). You won in par." in output
