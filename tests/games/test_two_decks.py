"""A game may have duplicate cards, and Aces that are dealt."""

import pytest

import fortunebook
from fortunebook import InputError
from fortunebook.cli import text_table
from fortunebook.games import GAMES, deal_json
from fortunebook.games.favor.rules import FortunesFavor
from tests.helpers.support import cards, move, table, why_not


class Double(FortunesFavor):
    decks, aces_up = 2, False


GAME = Double()
FULL = dict.fromkeys(GAME.tableau, "KS")


@pytest.mark.parametrize(
    ("banked", "card", "is_legal"),
    [
        ("", "AC", True),
        ("", "2C", False),
        ("AC 2C", "AC", True),
        ("AC 2C 3C 4C", "4C", False),
        ("AC 2C 3C 4C AC 2C", "4C", False),
        ("AC 2C 3C 4C AC 2C 3C", "4C", True),
    ],
)
def test_each_copy_needs_a_foundation_of_its_own(banked, card, is_legal):
    position = table(GAME, FULL | {"1": card}, banked)
    assert (GAME.refusal(position, move(f"{card} 1 foundation")) is None) == is_legal


def test_the_tops_of_the_foundations_say_all_that_is_banked():
    position = table(GAME, {}, "AC 2C 3C AC AH")
    assert list(GAME.foundation_tops(position)) == cards("3C AC AH")
    assert sorted(GAME.banked_under(cards("3C AC AH"), set())) == sorted(position["foundation"])


def test_a_refusal_speaks_of_the_right_copy():
    position = table(GAME, FULL | {"1": "5H 4H", "2": "5H"}, "AH")
    assert "5H is not exposed" in why_not(GAME, position, "5H 1 3")
    assert "is in pile 2 and pile 1, not pile 3" in why_not(GAME, position, "5H 3 4")


def test_typed_deals_and_json_count_the_copies(monkeypatch):
    monkeypatch.setitem(GAMES, "favor", GAME)
    deal = GAME.deal(7)
    piles, stock = (" ".join(map(str, group)) for group in GAME.groups(deal))
    read = fortunebook.deal(f"tableau: {piles}\nstock: {stock}", game="favor")
    assert read.position == deal
    assert deal_json.from_json(GAME, read.to_json()) == (GAME, deal)
    assert fortunebook.deal(text_table.on_the_table(read), game="favor").position == deal
    with pytest.raises(InputError, match=r"(?s)AS appears 3 times.*AH is missing"):
        fortunebook.deal(f"tableau: {piles}\nstock: {stock}".replace("AH", "AS", 1))
