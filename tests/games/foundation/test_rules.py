"""Every sentence of docs/rules.md on Fortune's Foundation."""

import pytest

from fortunebook.cards import MAJORS
from fortunebook.games import get_game
from fortunebook.games.referee import IllegalMove
from fortunebook.table import parse_moves
from tests.helpers.support import TABLETOP, ZACHTRONICS, cards, move, table, why_not


def test_the_aces_start_the_foundations_and_seventy_cards_lie_in_ten_columns():
    deal = TABLETOP.deal(1)
    assert list(deal["foundation"]) == cards("AC AS AW AP")
    assert [len(deal[str(column)]) for column in range(1, 11)] == [7] * 10
    assert deal["center"] == deal["cell"] == ()
    names = {str(card) for column in TABLETOP.groups(deal) for card in column}
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    assert names == {rank + suit for rank in ranks for suit in "CSWP"} | set(map(str, range(22)))


LEGAL = [
    ({"1": "7C", "2": "8C"}, "", "7C 1 2"),
    ({"1": "7C", "2": "6C"}, "", "7C 1 2"),
    ({"1": "13", "2": "14"}, "", "13 1 2"),
    ({"1": "13", "2": "12"}, "", "13 1 2"),
    ({"1": "10W", "2": "JW"}, "", "10W 1 2"),
    ({"1": "7C"}, "", "7C 1 2"),
    ({"1": "7C"}, "", "7C 1 center"),
    ({"1": "7C"}, "", "7C 1 cell"),
    ({"center": "7C", "2": "8C"}, "", "7C center 2"),
    ({"cell": "7C", "2": "8C"}, "", "7C cell 2"),
    ({"cell": "7C"}, "", "7C cell center"),
    ({"1": "2C"}, "", "2C 1 foundation"),
    ({"1": "3C"}, "2C", "3C 1 foundation"),
    ({"1": "0"}, "", "0 1 foundation"),
    ({"1": "21"}, "", "21 1 foundation"),
    ({"1": "1"}, "0", "1 1 foundation"),
    ({"1": "20"}, "21", "20 1 foundation"),
    ({"1": "0", "cell": "7C"}, "", "0 1 foundation"),
    ({"cell": "2C"}, "", "2C cell foundation"),
    ({"1": "2C", "center": "7C"}, "", "2C 1 foundation"),
]
ILLEGAL = [
    ({"1": "7C 9S", "2": "8C"}, "", "7C 1 2", "7C is not exposed: 9S covers it"),
    ({"1": "7C"}, "", "7C 2 3", "7C is in column 1, not column 2"),
    ({"1": "7C", "2": "8S"}, "", "7C 1 2", "7C cannot go on 8S: the suits differ"),
    ({"1": "7C", "2": "8"}, "", "7C 1 2", "the suits differ"),
    ({"1": "7C", "2": "9C"}, "", "7C 1 2", "not one rank apart"),
    ({"1": "KC", "2": "2C"}, "", "KC 1 2", "not one rank apart"),
    ({"1": "21", "2": "0"}, "", "21 1 2", "not one rank apart"),
    ({"1": "7C", "cell": "8C"}, "", "7C 1 cell", "the cell holds one card"),
    ({"1": "4C"}, "2C", "4C 1 foundation", "4C cannot be banked before 3C"),
    ({"1": "2"}, "0 21", "2 1 foundation", "[2] cannot be banked before [1] or [3]"),
    (
        {"1": "2C", "cell": "9"},
        "",
        "2C 1 foundation",
        "2C cannot be banked while the cell is in use",
    ),
    ({"1": "3C"}, "2C", "2C foundation 1", "a banked card stays"),
    ({"1": "7C"}, "", "7C 1 1", "already in column 1"),
    ({"1": "7C"}, "", "7C 1 11", "no place called 11"),
    ({"1": "7C"}, "", "7H 1 2", "not a card of this game"),
]


@pytest.mark.parametrize("game", [TABLETOP, ZACHTRONICS], ids=lambda game: game.rules)
class TestBothRuleSets:
    @pytest.mark.parametrize(("piles", "banked", "text"), LEGAL)
    def test_legal(self, game, piles, banked, text):
        card, source, target = move(text)
        before = table(game, piles, banked)
        after = game.play(before, move(text))
        assert after.top(target) == card
        assert after[source] == before[source][:-1]

    @pytest.mark.parametrize(("piles", "banked", "text", "reason"), ILLEGAL)
    def test_refused_with_the_reason(self, game, piles, banked, text, reason):
        with pytest.raises(IllegalMove) as error:
            game.play(table(game, piles, banked), move(text))
        assert reason in str(error.value)


def test_the_center_is_a_free_cell_at_the_table_and_a_column_in_the_video_game():
    piles = {"1": "7C", "center": "8C"}
    assert "holds one card" in why_not(TABLETOP, table(TABLETOP, piles), "7C 1 center")
    assert ZACHTRONICS.refusal(table(ZACHTRONICS, piles), move("7C 1 center")) is None


def test_banking_is_a_choice_at_the_table_and_compulsory_in_the_video_game():
    position = table(TABLETOP, {"1": "2C", "2": "3C"})
    assert TABLETOP.refusal(position, move("3C 2 1")) is None
    assert "compulsory" in why_not(ZACHTRONICS, position, "3C 2 1")
    assert ZACHTRONICS.legal_moves(position) == [move("2C 1 foundation")]


def test_a_minor_that_the_cell_blocks_is_not_compulsory():
    position = table(ZACHTRONICS, {"1": "2C", "2": "3C", "cell": "9"})
    assert ZACHTRONICS.refusal(position, move("3C 2 1")) is None


def test_the_game_is_won_when_all_is_banked_and_the_last_major_is_the_fortune():
    others = " ".join(str(card) for card in TABLETOP.deck if str(card) not in ("8", "9", "KC"))
    position = table(TABLETOP, {"1": "8", "2": "9", "3": "KC"}, others)
    key = parse_moves("9 2 foundation, 8 1 foundation, KC 3 foundation")
    assert TABLETOP.fortune_won(position) is None
    assert TABLETOP.fortune_won(TABLETOP.replay(position, key)) == 8
    assert MAJORS[8] in TABLETOP.foundation_tops(TABLETOP.replay(position, key))
    with pytest.raises(IllegalMove, match="1 of the cards not banked"):
        TABLETOP.replay(position, key[:2])
    with pytest.raises(IllegalMove, match="fortune 8, not in fortune 9"):
        get_game("foundation", fortune=9).replay(position, key)


def test_par_counts_single_card_moves_that_are_not_banking():
    assert TABLETOP.par(parse_moves("7C 1 2, 6C 1 2, 2C 1 foundation, 5 3 cell")) == 3
