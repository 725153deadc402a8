"""Every sentence of docs/rules.md on Fortune's Favor."""

import pytest

from fortunebook.games.referee import IllegalMove
from tests.helpers.support import FAVOR, cards, move, table

FULL = dict.fromkeys(FAVOR.tableau, "KS")  # no pile is waiting for a fill


def test_the_aces_start_the_foundations_beside_twelve_piles_and_a_stock_of_36():
    deal = FAVOR.deal(1)
    assert list(deal["foundation"]) == cards("AC AD AH AS")
    assert [len(deal[str(pile)]) for pile in range(1, 13)] == [1] * 12
    assert (len(deal["stock"]), deal["waste"]) == (36, ())
    assert len({card for pile in deal.piles.values() for card in pile}) == 52


def test_the_one_line_form_lists_the_first_card_turned_first():
    assert FAVOR.lay_out(FAVOR.deck).top("stock") == FAVOR.deck[12]


@pytest.mark.parametrize(
    ("piles", "text"),
    [
        ({"stock": "5H 9C"}, "9C stock waste"),
        ({"stock": "9C", "waste": "2H", "1": "2C"}, "9C stock waste"),
        ({"1": "2C"}, "2C 1 foundation"),
        ({"waste": "9D 2C"}, "2C waste foundation"),
        ({"1": "7H", "2": "8H"}, "7H 1 2"),
        ({"waste": "7H", "2": "9H 8H"}, "7H waste 2"),
        ({"1": "2H", "2": "3H"}, "2H 1 2"),  # banking is a choice
        ({"1": "", "waste": "4D 7H", "stock": "9C"}, "7H waste 1"),
        ({"1": "", "stock": "5H 9C"}, "9C stock 1"),
        ({"1": "", "2": "8H 7H"}, "7H 2 1"),  # both are spent
    ],
)
def test_legal(piles, text):
    assert (
        FAVOR.play(table(FAVOR, FULL | piles), move(text)).top(move(text).target) == move(text).card
    )


@pytest.mark.parametrize(
    ("piles", "text", "reason"),
    [
        ({"stock": "5H 9C"}, "5H stock waste", "still in the stock"),
        ({"waste": "2C 9D"}, "2C waste foundation", "not exposed"),
        ({"1": "8H 7H", "2": "9H"}, "8H 1 2", "not exposed"),
        ({"waste": "9C"}, "9C waste stock", "no redeal"),
        ({"1": "9C"}, "9C 1 waste", "only the stock is turned"),
        ({"stock": "2C"}, "2C stock foundation", "turned onto the waste first"),
        ({"stock": "7H", "1": "8H"}, "7H stock 1", "turned onto the waste first"),
        ({"1": "3C"}, "3C 1 foundation", "3C cannot be banked before 2C"),
        ({"1": "2C"}, "AC foundation 1", "a banked card stays"),
        ({"1": "7H", "2": "8D"}, "7H 1 2", "next higher card of its suit"),
        ({"1": "7H", "2": "6H"}, "7H 1 2", "next higher card of its suit"),
        ({"1": "", "waste": "7H", "stock": "9C"}, "9C stock 1", "filled from the waste"),
        ({"1": "", "waste": "2H"}, "2H waste foundation", "filled from the waste"),
        ({"1": "", "2": "2C", "stock": "9C"}, "2C 2 foundation", "filled from the stock"),
        ({"1": "", "2": "5C", "stock": "9C"}, "5C 2 1", "filled from the stock"),
        ({"1": "", "stock": "9C"}, "9C stock waste", "filled from the stock"),
    ],
)
def test_refused_with_the_reason(piles, text, reason):
    with pytest.raises(IllegalMove, match=reason):
        FAVOR.play(table(FAVOR, FULL | piles), move(text))


def test_banking_a_lone_card_forces_a_fill_and_nothing_else():
    position = FAVOR.play(table(FAVOR, FULL | {"1": "2C", "waste": "7H"}), move("2C 1 foundation"))
    assert FAVOR.legal_moves(position) == [move("7H waste 1")]


def test_the_game_is_won_when_all_is_banked():
    position = table(FAVOR, {"1": "KS"}, " ".join(map(str, FAVOR.deck[:-1])))
    assert not FAVOR.is_won(position)
    assert FAVOR.is_won(FAVOR.play(position, move("KS 1 foundation")))
