"""`solve --shortest`, and its twin in the API."""

import json

import pytest

import fortunebook
from tests.book.test_par import BEATEN
from tests.helpers.support import TABLETOP, corpus, run


def answer(*arguments, **more):
    return json.loads(run("solve", *arguments, "--json", **more).stdout)


def par(answered):
    return sum(move["to"] != "foundation" for move in answered["solution"])


def test_it_beats_plain_solve_and_only_it_says_whether_it_is_proven():
    plain, shortest = answer(BEATEN), answer(BEATEN, "--shortest")
    assert "shortest" not in plain
    assert shortest["shortest"] is True
    assert par(shortest) < par(plain)


def test_what_it_prints_reads_back_as_a_win():
    printed = run("solve", BEATEN, "--shortest").stdout
    assert printed.splitlines()[0].endswith(", proven shortest)")
    checked = run("check", BEATEN, "--moves", "-", stdin=printed)
    assert checked.returncode == 0 and "Your fortune" in checked.stdout


def test_past_the_budget_it_gives_a_short_win_and_says_why():
    done = run("solve", BEATEN, "--shortest", "--budget", 20_000)
    assert done.stdout.splitlines()[0].endswith(", not proven shortest)")
    assert "Try a larger --budget" in done.stderr
    assert answer(BEATEN, "--shortest", "--budget", 20_000)["shortest"] is False


def test_a_lost_deal_has_no_shortest_win():
    lost = next(row for row in corpus(TABLETOP) if row["tabletop"] == "unwinnable")
    answered = answer("-", "--shortest", stdin=lost["deal"])
    assert (answered["verdict"], answered["shortest"]) == ("unwinnable", False)


def test_other_games_say_whether_they_have_a_proof(books, relatives):
    assert answer(relatives("ali-baba").puzzles[0].id, "--shortest")["shortest"] is True
    done = run("solve", books["favor"].puzzles[0].id, "--shortest")
    assert "there is no such proof for Fortune's Favor" in done.stderr
    (study,) = fortunebook.make_book("favor", 1, seed="tests", studies=True).puzzles
    assert answer(study.id, "--shortest")["shortest"] is True


def test_after_moves_and_as_a_hint_it_keeps_to_a_shortest_win(tmp_path):
    lines = run("solve", BEATEN, "--shortest").stdout.splitlines()
    (tmp_path / "m.txt").write_text("\n".join(lines[1:-4]))
    rest = answer(BEATEN, "--shortest", "--moves", tmp_path / "m.txt")
    hint = answer(BEATEN, "--shortest", "--hint", "--moves", tmp_path / "m.txt")
    assert rest["shortest"] is hint["shortest"] is True
    assert hint["solution"] == rest["solution"][:1]


def test_it_cannot_be_quick():
    done = run("solve", BEATEN, "--shortest", "--quick")
    assert done.returncode == 2 and "Drop one of the two" in done.stderr
    with pytest.raises(fortunebook.InputError):
        fortunebook.solve(BEATEN, shortest=True, quick=True)


def test_an_outcome_still_unpacks_as_two():
    outcome = fortunebook.solve(BEATEN, shortest=True)
    verdict, solution = outcome
    assert (verdict, solution, outcome.shortest) == ("winnable", outcome.solution, True)
    assert fortunebook.solve(BEATEN).shortest is False
