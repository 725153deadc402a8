"""An option goes to each section, and each own deal, that can take it."""

import pytest

import fortunebook
from fortunebook import InputError, publish
from fortunebook.cli.text_table import one_line
from fortunebook.games import GAMES
from tests.helpers.support import DATA, request

MIXED = DATA / "faults" / "recipe-mixed.yaml"
FOUNDATION = "T8TAC-VB7D8"
ALI_BABA = "A44M4-QZB3A"
STAR = 17


def each(plan, attribute):
    return [getattr(slot.game, attribute) for slot in plan.request.slots]


def test_a_fortune_or_rules_pass_over_the_sections_of_other_games(told):
    assert each(publish.plan(MIXED, {"fortune": "star"}), "fortune") == [STAR, None, None]
    rules = each(publish.plan(MIXED, {"rules": "Zachtronics"}), "rules")
    assert rules == ["zachtronics", "tabletop", "tabletop"]
    assert told()[0] == "Sections 2 and 3 cannot take --fortune, so it goes to the rest."


@pytest.mark.parametrize("game", [name for name in GAMES if name != "foundation"])
def test_in_every_game_they_are_passed_over_or_refused(planned, game):
    other = f"{{game: {game}, count: 1}}"
    text = f"sections: [{other}, {{deals: [{ALI_BABA}, {FOUNDATION}]}}]"
    assert each(planned(text, fortune="all"), "fortune") == [None, None, 0]
    assert each(planned(text, rules="zachtronics"), "rules")[1:] == ["tabletop", "zachtronics"]
    with pytest.raises(InputError, match="has no fortunes"):
        planned(f"sections: [{other}, {{deals: {ALI_BABA}}}]", fortune="star")
    with pytest.raises(InputError, match="has no rules 'zachtronics'"):
        planned(f"sections: [{other}]", rules="zachtronics")


def test_a_challenge_and_the_rules_that_forbid_it_pass_each_other_over(planned):
    text = "sections: [{count: 1, fortune: star}, {count: 1, rules: zachtronics}, {count: 1}]"
    assert each(planned(text, fortune="0"), "fortune") == [0, None, 0]
    assert each(planned(text, rules="zachtronics"), "rules") == ["tabletop", *["zachtronics"] * 2]
    assert each(planned(text, rules="tabletop", fortune="0"), "fortune") == [0, 0, 0]
    assert each(planned(text, game="favor"), "name") == ["foundation", "foundation", "favor"]
    with pytest.raises(InputError, match="needs the player's choice"):
        planned(text, rules="zachtronics", fortune="star")


def test_a_game_goes_to_the_typed_deals_that_can_be_of_it(planned):
    corona = one_line(fortunebook.deal("CJ4EP-6N638"))
    text = f"sections: [{{count: 1}}, {{deals: [{ALI_BABA}, '{corona}']}}]"
    assert each(planned(text, game="corona"), "name") == ["corona", "ali-baba", "corona"]
    with pytest.raises(InputError, match="a deal of Ali Baba, not of Corona"):
        planned(f"sections: [{{deals: {ALI_BABA}}}]", game="corona")


def test_a_sections_own_key_must_suit_all_its_deals(planned):
    with pytest.raises(InputError, match="section 1: Ali Baba has no fortunes"):
        planned(f"sections: [{{deals: [{FOUNDATION}, {ALI_BABA}], fortune: star}}]")


def test_deals_given_as_options():
    asked = request(deals=[ALI_BABA, FOUNDATION], fortune="star")
    assert [slot.game.fortune for slot in asked.slots] == [None, STAR]
    assert asked.empty_book.fortune is None
    with pytest.raises(InputError, match="Leave out --count"):
        request(deals=[ALI_BABA], count=2)
