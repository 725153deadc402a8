"""Every game on a table of three to six columns or piles."""

import random
from collections import Counter

import pytest

from fortunebook import InputError
from fortunebook.games import GAMES, deal_json, get_game, get_solver
from fortunebook.games.solving import BOOK_BUDGET
from tests.helpers.positions import composed, written
from tests.helpers.small_games import fewest_moves
from tests.helpers.support import FAVOR, TABLETOP, ZACHTRONICS, move, naive_verdict, why_not

ALL_GAMES = [*GAMES.values(), ZACHTRONICS]
each_game = pytest.mark.parametrize("whole", ALL_GAMES, ids=lambda game: game.label)


def test_a_narrow_table_keeps_its_named_places_and_has_no_others():
    game = TABLETOP.with_width(3)
    assert game.places == ("1", "2", "3", "center", "cell")
    assert FAVOR.with_width(4).places == ("1", "2", "3", "4", "waste", "stock")
    position = written(game, "KS | KW | KC")
    assert why_not(game, position, "KS 1 4") == "this narrow table has no place called 4"


@pytest.mark.parametrize("width", [0, 2, 7, -1])
def test_other_widths_are_refused(width):
    with pytest.raises(InputError, match="3 to 6"):
        TABLETOP.with_width(width)


def test_cards_that_the_whole_table_wins_are_lost_on_a_narrow_one():
    cards = "9S QS 10S KS JS | 9W QW 10W KW JW | 9C QC 10C KC JC"
    verdicts = [
        get_solver(game).verdict(written(game, cards), BOOK_BUDGET)
        for game in (TABLETOP, TABLETOP.with_width(3))
    ]
    assert verdicts == ["winnable", "unwinnable"]
    assert naive_verdict(TABLETOP.with_width(3), written(TABLETOP.with_width(3), cards), 10**4) == (
        "unwinnable"
    )


def test_only_one_card_can_move_first_and_win_a_known_problem():
    game = TABLETOP.with_width(3)
    position = written(game, "15 QP KP QC JS | 9S 13 10S KW KS | QS QW KC 16 14")
    solver = get_solver(game)
    winning = [
        each
        for each in game.legal_moves(position)
        if solver.verdict(position.after(each), BOOK_BUDGET) == "winnable"
    ]
    assert winning == [move("KS 2 center"), move("KS 2 cell")]
    assert game.par(solver.solve(position, BOOK_BUDGET).solution) == 6


@each_game
def test_the_solver_agrees_with_a_naive_search(whole):
    chance = random.Random(whole.label)
    game = whole.with_width(3)
    verdicts = Counter()
    for _ in range(40):
        position = composed(
            game, chance, size=12 if game.name in ("favor", "ali-baba", "freecell") else 18
        )
        expected = naive_verdict(game, position, 3_000)
        if expected:
            assert get_solver(game).solve(position, BOOK_BUDGET).verdict == expected
            verdicts[expected] += 1
    assert min(verdicts["winnable"], verdicts["unwinnable"]) >= 3


def test_ali_babas_par_is_the_shortest_on_a_narrow_table_too():
    chance = random.Random(0)
    game = get_game("ali-baba").with_width(4)
    positions = [composed(game, chance, size=11) for _ in range(25)]
    solutions = [get_solver(game).solve(each, BOOK_BUDGET).solution for each in positions]
    pars = [game.par(solution) if solution else None for solution in solutions]
    assert pars == [fewest_moves(game, each) for each in positions]
    assert any(pars)


@each_game
def test_a_position_reads_back_from_its_json(whole):
    chance = random.Random(1)
    for width in (3, 4, 5, 6):
        game = whole.with_width(width)
        position = composed(game, chance, size=12)
        data = deal_json.to_json(game, position)
        assert list(data) == ["width", game.tableau_key, *game.other_places, "foundations"]
        assert (data["width"], len(data[game.tableau_key])) == (width, width)
        read_game, read = deal_json.from_json(whole, data)
        assert read_game == game
        assert [read[place] for place in game.places] == [position[place] for place in game.places]
        assert sorted(read["foundation"]) == sorted(position["foundation"])
