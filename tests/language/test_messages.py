from datetime import date

from babel.messages import Message

from fortunebook.cards import CARDS
from fortunebook.language import listed, long_date, number_word, say, say_plural, speaking
from tests.helpers.pseudo_language import language_of
from tests.helpers.support import TABLETOP

GERMAN = language_of(
    [
        (Message("{Card} to {place}?"), "{Card:the} {place:to}?"),
        (Message("Free {cards}."), "Befreie {cards:accusative}."),
        (Message("the cell"), "die Zelle | to: in die Zelle"),
        (Message("column {number}"), "Spalte {number} | to: auf Spalte {number}"),
        (Message("{card}", context="a King"), "{card} | the: der {card} | accusative: den {card}"),
        (Message("{card}", context="a Queen"), "{card} | the: die {card} | accusative: die {card}"),
        (Message("one"), "ein | feminine: eine"),
        (
            Message(("{number} card", "{number} cards")),
            ("{number:feminine} Karte", "{number} Karten"),
        ),
    ],
    locale="de",
)


def move(card, place):
    return say("{Card} to {place}?", card=CARDS[card], place=TABLETOP.place_name(place))


def cards(number):
    return say_plural("{number} card", "{number} cards", number, number=number_word(number))


def test_english_needs_no_catalog():
    assert move("KC", "cell") == "{KC} to the cell?"
    assert [cards(0), cards(1), cards(12)] == ["no cards", "one card", "12 cards"]
    assert [listed("a"), listed("abc"), listed("abc", "or")] == ["a", "a, b and c", "a, b or c"]
    assert long_date(date(2027, 1, 1)) == "Friday, January 1, 2027"


def test_a_place_and_a_card_take_a_case_and_an_article():
    with speaking(GERMAN):
        assert move("KC", "cell") == "Der {KC} in die Zelle?"
        assert move("QC", "3") == "Die {QC} auf Spalte 3?"
    assert move("QC", "3") == "{QC} to column 3?"


def test_a_form_that_a_noun_lacks_is_its_plain_wording():
    with speaking(GERMAN):
        assert move("7C", "center") == "{7C} the center?"


def test_lists_numbers_and_dates_follow_the_language():
    with speaking(GERMAN):
        both = listed([CARDS["KC"], CARDS["QS"]])
        assert say("Free {cards}.", cards=both) == "Befreie den {KC} und die {QS}."
        assert [cards(1), cards(12)] == ["eine Karte", "12 Karten"]
        assert long_date(date(2027, 1, 1)) == "Freitag, 1. Januar 2027"


def test_tags_and_the_braces_of_a_users_text_are_no_parts():
    said = say("{title} has {7C}, {KC}, {17} and {C}.", title="{place} | to: {title}")
    assert said == "{place} | to: {title} has {7C}, {KC}, {17} and {C}."
