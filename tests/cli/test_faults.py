"""Files that are easy to misread or misjudge, each with its right result."""

import json

import pytest

import fortunebook
from fortunebook.analysis.next_move import proven_hint
from fortunebook.games import get_game
from tests.helpers.support import BUDGET, DATA, run

FAULTS = DATA / "faults"


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("check T1GK9-Y3PQ2 --moves moves-typo.txt", 2, "line 2 is not understood"),
        ("check TEBWW-P1BKN --moves moves-wrong-line.txt", 1, "Illegal move (line 4)"),
        ("check T19FP-GV20B --moves moves-no-banking.txt", 0, "These moves win"),
        ("check F0B70-0G9WJ --moves moves-bare-turns.txt", 0, "These moves win"),
        (
            "check T1GK9-Y3PQ2 --moves moves-step-number.txt",
            0,
            "--moves moves-step-number.txt --hint",
        ),
        ("check T8VWJ-JEV4E --fortune world --moves moves-challenge.txt", 0, "is The World"),
        ("check T8VWJ-JEV4E --fortune fool --moves moves-challenge.txt", 0, "with The Fool as the"),
        ("check TZTFY-MSS2B --moves moves-copied.txt", 0, "These moves win"),
        ("solve deals-with-an-id.txt --hint", 0, "Deal 3: winnable"),
        ("solve foundation-aces-row.txt --hint", 0, "Next: bank [0] (3)"),
        ("solve position-grid.txt", 2, "add a 'foundations:' line"),
        ("solve foundation-odd-suits.txt", 2, "v t / * are not suits"),
        ("solve favor-unseen-stock.txt --hint", 0, "advice, not a proof"),
        ("solve TEBWW-P1BKN --moves moves-wrong-line.txt", 1, "Illegal move (line 4)"),
        ("play favor-unseen-stock.txt", 2, "needs the order of the stock"),
    ],
)
def test_the_right_result(command, status, words):
    done = run(*command.split(), cwd=FAULTS)
    assert done.returncode == status
    assert words in done.stdout + done.stderr
    assert done.stderr.count("  - ") <= 1


@pytest.mark.parametrize("name", ["favor-printed-board.txt", "favor-suit-first.txt"])
def test_other_solvers_boards(name):
    board = fortunebook.deal((FAULTS / name).read_text())
    assert board.position == fortunebook.deal("FEQMG-HCSYC").position


def test_the_grid_reads_once_its_foundations_are_given():
    text = (FAULTS / "position-grid.txt").read_text() + "foundations: AR AB 6G AY 4 19"
    assert str(fortunebook.deal(text).position.top("center")) == "7C"


@pytest.mark.parametrize(
    ("name", "rules", "quick"),
    [
        ("position-hint-loop.txt", "tabletop", True),
        ("position-hint-loop.txt", "zachtronics", True),
        ("favor-suit-first.txt", "tabletop", False),
    ],
)
def test_following_hints_wins(name, rules, quick):
    deal = fortunebook.deal((FAULTS / name).read_text())
    game = get_game(deal.game.name, rules)
    position = deal.position
    seen = set()
    while not game.is_won(position):
        assert position not in seen
        seen.add(position)
        verdict, moves = proven_hint(game, position, BUDGET, quick)
        assert verdict == "winnable"
        for move in moves:
            position = game.play(position, move)


def test_advice_in_json_is_no_solution_and_shows_no_made_up_card():
    answer = json.loads(run("solve", FAULTS / "favor-unseen-stock.txt", "--json").stdout)
    assert (answer["verdict"], answer["solution"], len(answer["advice"])) == ("unknown", [], 1)
    assert answer["deal"]["stock"] == ["??"] * 36


def test_deal_and_solve_start_after_the_moves():
    moves = "bank 2C (6)\n"
    shown = run("deal", "T8TAC-VB7D8", "--moves", "-", stdin=moves).stdout
    assert "foundations: 2C AS AW AP" in shown
    hint = run("solve", "T8TAC-VB7D8", "--moves", "-", "--hint", stdin=moves).stdout
    assert hint == run("solve", "-", "--hint", stdin=shown).stdout
    report = run("check", "T8TAC-VB7D8", "--moves", "-", stdin=moves + hint).stdout
    assert "can still be won" in report


def test_a_lost_or_unreachable_position_shows_how_it_was_read():
    piles, stock = run("deal", "FEQMG-HCSYC", "--line").stdout.split("|")
    lost = run(
        "solve", "-", stdin=f"tableau: {piles}\nwaste: {' '.join(stock.split()[::-1])}"
    ).stdout
    assert lost.startswith("unwinnable")
    assert "#   waste: 6C 2C" in lost
    odd = run("solve", "-", "--quick", stdin=f"1: JC\nstock: {piles[2:]} {stock}").stdout
    assert "No play could reach this position" in odd
