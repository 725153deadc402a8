"""The family's referee, sentence by sentence."""

import random

import pytest

from fortunebook.games import GAMES, deal_json, get_game
from fortunebook.games.ids import PuzzleId, parse_id
from fortunebook.games.referee import Game
from fortunebook.games.thieves.rules import RELATIVES
from fortunebook.table import FOUNDATION, STOCK, WASTE, Move, parse_moves
from tests.helpers.small_games import relative, rest_banked
from tests.helpers.support import FAVOR, cards, move, table, why_not

ALI_BABA, BUSY_ACES, LIMITED, CORONA, FORTY_THIEVES = RELATIVES
each_game = pytest.mark.parametrize("game", [*RELATIVES, FAVOR], ids=lambda game: game.name)


@pytest.mark.parametrize(
    ("name", "piles", "height", "stock", "banked"),
    [
        ("ali-baba", 10, 4, 8, 4),
        ("busy-aces", 12, 1, 92, 0),
        ("limited", 12, 3, 68, 0),
        ("corona", 12, 3, 68, 0),
        ("forty-thieves", 10, 4, 64, 0),
    ],
)
def test_the_deal_and_its_written_forms(name, piles, height, stock, banked):
    game = get_game(name)
    deal = game.deal(5)
    assert list(map(len, game.groups(deal))) == [height] * piles + [stock]
    assert len(deal[FOUNDATION]) == banked
    data = deal_json.to_json(game, deal)
    assert list(data) == ["tableau", "stock"]
    assert [*data["tableau"], data["stock"]] == [list(map(str, g)) for g in game.groups(deal)]
    assert deal_json.from_json(game, data) == (game, deal)
    assert parse_id(str(PuzzleId(name, game.rules, 5))) == PuzzleId(name, game.rules, 5)


def test_the_first_card_written_is_the_first_turned_and_a_position_shows_it():
    deal = LIMITED.deal(5)
    first = LIMITED.groups(deal)[-1][0]
    data = deal_json.to_json(LIMITED, LIMITED.play(deal, Move(first, STOCK, WASTE)))
    assert (data["waste"], len(data["stock"]), data["foundations"]) == ([str(first)], 67, [])


PILES = {"1": "2D 9H 8H 7H", "2": "10H", "3": "8H", "4": "AS", "5": "8C", "6": "6H", "7": "KH"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("7H 1 3", None),
        ("7H 1 5", "only on the next higher card of its suit"),
        ("7H 1 6", "only on the next higher card of its suit"),
        ("7H 1 2", "only on the next higher card of its suit"),
        ("9H 1 2", "is not exposed"),
        ("7H 1 10", None),
        ("AS 4 foundation", None),
        ("7H 1 foundation", "no foundation shows 6H"),
        ("AC foundation 10", "a banked card stays"),
        ("5H waste 6", None),
        ("5H waste 10", None),
        ("2C waste foundation", "is not exposed"),
        ("QH stock waste", None),
        ("QH stock 7", "must be turned onto the waste first"),
        ("QH stock 10", "must be turned onto the waste first"),
        ("3S stock waste", "is still in the stock"),
        ("5H waste stock", "there is no redeal"),
        ("7H 1 waste", "only the stock is turned"),
    ],
)
def test_the_plain_rules(text, reason):
    position = table(FORTY_THIEVES, PILES | {WASTE: "2C 5H", STOCK: "3S QH"}, "AC")
    if reason is None:
        assert FORTY_THIEVES.refusal(position, move(text)) is None
    else:
        assert reason in why_not(FORTY_THIEVES, position, text)


@pytest.mark.parametrize(
    ("text", "left", "reached"),
    [
        ("9H 1 2", "2D", "10H 9H 8H 7H"),
        ("8H 1 9", "2D 9H", "8H 7H"),
        ("5S stock 3", "2C KD", "6S 5S"),
        ("5S stock 9", "2C KD", "5S"),
        ("2C stock foundation", "5S KD", "AC AD AH AS 2C"),
    ],
)
def test_ali_baba_moves_runs_and_any_card_of_its_stock(text, left, reached):
    position = table(ALI_BABA, {"1": "2D 9H 8H 7H", "2": "10H", "3": "6S", STOCK: "2C 5S KD"})
    after = ALI_BABA.play(position, move(text))
    assert list(after[move(text).source]) == cards(left)
    assert list(after[move(text).target]) == cards(reached)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("5D 1 9", "is not exposed"),
        ("5C 2 9", "is not exposed"),
        ("3H 1 foundation", "one at a time"),
        ("KD stock waste", "no place called waste"),
        ("2H 1 stock", "no card returns to the stock"),
    ],
)
def test_what_ali_baba_refuses(text, reason):
    position = table(ALI_BABA, {"1": "5D 3H 2H", "2": "5C 4S", STOCK: "KD"})
    assert reason in why_not(ALI_BABA, position, text)


@pytest.mark.parametrize(
    ("talon", "fill"),
    [({WASTE: "2C 3C", STOCK: "4C"}, "3C waste 12"), ({STOCK: "5C 4C"}, "4C stock 12"), ({}, None)],
)
def test_corona_fills_a_space_from_the_waste_then_the_stock_then_at_will(talon, fill):
    piles = dict.fromkeys(CORONA.tableau[:-1], "KS 9D") | talon
    position = table(CORONA, piles)
    assert CORONA.forced_move(position) == (fill and move(fill))
    assert bool(CORONA.refusal(position, move("9D 1 12"))) == bool(fill)
    assert LIMITED.forced_move(position) is LIMITED.refusal(position, move("9D 1 12")) is None


@pytest.mark.parametrize(("forced_fill", "par"), [(True, 1), (False, 2)])
def test_par_leaves_out_banking_turning_and_forced_fills(forced_fill, par):
    game = relative(decks=1, piles=1, forced_fill=forced_fill)
    position = rest_banked(game, {"1": "KH", WASTE: "KS", STOCK: "QH"})
    solution = parse_moves(
        "QH stock waste, QH waste 1, QH 1 foundation, KH 1 foundation, KS waste 1, KS 1 foundation"
    )
    game.replay(position, solution)
    assert game.par(solution) == par


def test_a_pile_is_odd_only_above_the_height_of_the_deal():
    position = table(LIMITED, {"1": "2C 9H 5S 4S", "2": "2C 9H 5S 4D"})
    assert [each.place for each in LIMITED.oddities(position, True)] == ["2"]


@each_game
def test_the_quick_list_of_moves_is_all_that_is_not_refused(game):
    chance, position = random.Random(1), game.deal(3)
    for step in range(150):
        moves = game.legal_moves(position)
        assert moves == Game.legal_moves(game, position)
        if step % 10 == 0:
            every = (
                Move(card, source, target)
                for source, pile in position.piles.items()
                for card in pile
                for target in position.piles
            )
            assert {each for each in every if not game.refusal(position, each)} == set(moves)
        position = position.after(chance.choice(moves)) if moves else game.deal(step)


def test_a_game_added_at_run_time_has_ids(monkeypatch):
    monkeypatch.setitem(GAMES, "r", relative())
    assert parse_id(str(PuzzleId("r", "tabletop", 9))).game == "r"


def test_no_two_games_share_a_letter():
    letters = [letter for game in GAMES.values() for letter in game.rule_sets.values()]
    assert len(set(letters)) == len(letters)
