"""Grading a given deal."""

import pytest

from fortunebook.games import get_game, get_solver, solving
from fortunebook.games.definition import LEVELS
from fortunebook.games.favor.records import Grading
from fortunebook.games.foundation.solver import GRADES
from fortunebook.games.solving import UNNUMBERED
from tests.helpers.support import FAVOR, TABLETOP, ZACHTRONICS, corpus

both_games = pytest.mark.parametrize("game", [TABLETOP, FAVOR], ids=lambda game: game.name)


@pytest.mark.parametrize(
    "game",
    [TABLETOP, ZACHTRONICS, get_game("foundation", fortune=10), FAVOR],
    ids=["tabletop", "zachtronics", "challenge", "favor"],
)
def test_a_screened_deal_is_assessed_as_it_was_screened(game):
    solver = get_solver(game)
    finds = [solver.screen(level, range(solver.screening_limit)) for level in LEVELS]
    assert [solver.assess(game.deal(find.number), find.number) for find in finds] == finds
    assert tuple(find.level for find in finds) == LEVELS
    hardness = [solver.harder * find.grade for find in finds]
    assert hardness == sorted(hardness)


@both_games
def test_just_the_lost_deals_are_refused(game):
    solver = get_solver(game)
    for row in corpus(game)[:12] if game is TABLETOP else corpus(game)[::4]:
        deal, find = row["position"], solver.assess(row["position"])
        assert bool(find) == (row.get("verdict", row.get("tabletop")) == "winnable")
        if find:
            assert find.number == UNNUMBERED
            assert game.is_won(game.replay(deal, find.solution))


@both_games
def test_a_deal_with_no_number_is_graded_alike_each_time(game):
    deal = corpus(game)[3]["position"]
    assert get_solver(game).assess(deal) == get_solver(game).assess(deal) is not None


def test_a_win_beyond_a_books_budget_is_still_found(monkeypatch):
    monkeypatch.setattr(solving, "BOOK_BUDGET", 5)
    assert get_solver(TABLETOP).assess(corpus(TABLETOP)[3]["position"]).solution


def test_a_deal_that_needs_a_held_card_is_expert():
    find = get_solver(TABLETOP).assess(corpus(TABLETOP)[-1]["position"])
    assert (find.level, find.grade, find.open_stock) == ("expert", 15, False)


def test_a_grade_between_two_levels_gets_the_nearer():
    solver = get_solver(TABLETOP)
    top, bottom = GRADES["easy"][1], GRADES["medium"][0]
    middle = (top + bottom) // 2
    for level, bounds in (("easy", (top + 1, middle - 1)), ("medium", (middle + 1, bottom - 1))):
        grading = solver.grading(None)
        grading.least, grading.most = bounds
        number, _ = next(solver.screened(range(10**6), grading))
        assert solver.assess(TABLETOP.deal(number), number)[1:3] == (level, grading.grade / 100)


@pytest.mark.parametrize(
    ("casual", "careful", "level"),
    [
        (1000, 1000, "easy"),
        (690, 900, "easy"),
        (660, 900, "medium"),
        (290, 900, "medium"),
        (260, 900, "hard"),
        (0, 550, "hard"),
        (20, 300, "expert"),
        (900, 0, "expert"),
    ],
)
def test_favors_nearest_level(casual, careful, level):
    assert get_solver(FAVOR).nearest_level(Grading(casual=casual, careful=careful)) == level


def test_a_favor_deal_that_wins_itself_is_easy():
    solver = get_solver(FAVOR)
    for deal in map(FAVOR.deal, range(5)):
        find = solver.assess(deal)
        assert (find.level, find.open_stock) == ("easy", False)
        assert find.grade > 0.95
        assert solver.without_needless_builds(deal, find.solution) == find.solution
        assert FAVOR.is_won(FAVOR.replay(deal, find.solution))


def test_a_favor_deal_that_no_blind_player_wins_has_an_open_stock():
    solver, deal = get_solver(FAVOR), FAVOR.deal(485530)
    find = solver.assess(deal)
    assert (find.level, find.open_stock) == ("expert", True)
    assert find.solution == solver.solve(deal, solving.BOOK_BUDGET).solution
