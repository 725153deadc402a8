"""The French catalog's grammar and typography."""

import re
from datetime import date

import pytest

from fortunebook.cards import CARDS
from fortunebook.fortunes import FORTUNES
from fortunebook.games import GAMES
from fortunebook.language import (
    BETWEEN_FORMS,
    PART,
    catalogs,
    listed,
    long_date,
    number_word,
    rank_letters,
    say,
    say_plural,
    speaking,
)
from fortunebook.table import CELL, CENTER, STOCK, WASTE
from fortunebook.typeset.chapters import levels, titles

# The parts that are a card wherever they stand.
CARD_PARTS = {"card", "host", "guest", "wanted", "concerned", "uncovered", "moved", "stuck", "cue"}


@pytest.fixture(autouse=True)
def in_french():
    with speaking(catalogs.load("fr")):
        yield


def translations():
    """Each English message with each of its plain wordings in French."""
    for message in catalogs.shipped_catalog("fr"):
        if message.id:
            for text in message.string if message.pluralizable else [message.string]:
                yield message.id, text.partition(BETWEEN_FORMS)[0]


def with_plain_spaces(text):
    return text.replace("\xa0", " ")


def test_the_courts_have_the_letters_of_french_cards():
    assert " ".join(rank_letters()) == "A 2 3 4 5 6 7 8 9 10 V D R"


@pytest.mark.parametrize(
    ("name", "the", "of_the", "to_the"),
    [
        ("AS", "l’", "de l’", "à l’"),
        ("QH", "la\xa0", "de la\xa0", "à la\xa0"),
        *(
            (name, "le\xa0", "du\xa0", "au\xa0")
            for name in ("8C", "10P", "JW", "KD", "0", "1", "11")
        ),
    ],
)
def test_a_card_takes_its_article(name, the, of_the, to_the):
    card = CARDS[name]
    assert say("The key is {card}.", card=card) == f"La clé est {the}{card.tag}."
    assert say("Bank as far as {card}", card=card) == f"Monter jusqu’{to_the}{card.tag}"
    run = say("Aim to build a run from {foot} to {top} in {place}.", foot=card, top=card, place="")
    assert f"une séquence {of_the}{card.tag} {to_the}{card.tag}" in run


@pytest.mark.parametrize(
    ("name", "asked"),
    [
        ("QH", "À quoi la {QH} pourrait-elle servir sur place, avant d’être montée ?"),
        ("AS", "À quoi l’{AS} pourrait-il servir sur place, avant d’être monté ?"),
        ("KC", "À quoi le {KC} pourrait-il servir sur place, avant d’être monté ?"),
        ("JC", "À quoi le {JC} pourrait-il servir sur place, avant d’être monté ?"),
        ("7W", "À quoi le {7W} pourrait-il servir sur place, avant d’être monté ?"),
        ("3", "À quoi le {3} pourrait-il servir sur place, avant d’être monté ?"),
    ],
)
def test_pronouns_and_participles_agree_with_their_card(name, asked):
    card = CARDS[name]
    text = "Before you bank {concerned}, what could it do for you where it lies?"
    assert with_plain_spaces(say(text, concerned=card)) == asked
    point = "{Concerned} could be banked, but is held back while {card} moves."
    held_back = say(point, concerned=card, card=CARDS["2P"])
    assert ("on la garde" if name == "QH" else "on le garde") in held_back


def test_each_of_two_cards_has_its_own_participle():
    text = "it would bury {card} and strand {stuck} in the cell, blocking the minors"
    said = with_plain_spaces(say(text, card=CARDS["QS"], stuck=CARDS["JS"]))
    assert said.startswith("la {QS} serait enfouie, et le {JS}, coincé dans la cellule")


def test_each_card_of_a_list_has_its_own_article():
    cards = listed(CARDS[name] for name in ("7D", "QC", "AH"))
    said = say("Keep your next spaces for {cards}, in that order.", cards=cards)
    assert "au {7D}, à la {QC} et à l’{AH}, dans cet ordre" in with_plain_spaces(said)


def test_a_card_is_bare_only_in_a_move_or_a_label():
    bare = {
        english
        for english, text in translations()
        for part in PART.finditer(text)
        if part["name"].lower() in CARD_PARTS and not part["form"]
    }
    assert {english for english in bare if not english.startswith("{card}")} == {
        "bank {card}",
        "bank the rest, {card} last",
        "fill {pile} with {card}",
        "turn {card}",
        "key\xa0{card}",
        "Marked: {card}.",
        "*Goal:* win with {card} *{fortune}* as your fortune.",
        "The right order makes two spaces: {card} on {host}, then {moved} on {card}.",
    }


@pytest.mark.parametrize(
    ("game", "place", "leaving", "going"),
    [
        ("foundation", "3", "de la colonne 3", "en colonne 3"),
        ("foundation", CENTER, "du centre", "au centre"),
        ("foundation", CELL, "de la cellule", "dans la cellule"),
        ("freecell", CELL, "d’une cellule", "dans une cellule"),
        ("favor", "11", "de la pile 11", "sur la pile 11"),
        ("favor", STOCK, "du talon", "au talon"),
        ("favor", WASTE, "du rebut", "au rebut"),
    ],
)
def test_a_place_takes_its_preposition(game, place, leaving, going):
    card, name = CARDS["7C"], GAMES[game].place_name(place)
    banking = say("banking {card} from {source}", card=card, source=name)
    assert with_plain_spaces(banking) == f"monter le {card.tag} {leaving}"
    move = say("{card} to {place}", card=card, place=name)
    assert with_plain_spaces(move) == f"{card.tag} {going}"


@pytest.mark.parametrize(
    ("game", "playing", "studies"),
    [
        ("freecell", "à FreeCell", "de FreeCell"),
        ("ali-baba", "à Ali\xa0Baba", "d’Ali\xa0Baba"),
        ("forty-thieves", "aux Quarante Voleurs", "des Quarante Voleurs"),
    ],
)
def test_a_games_name_takes_its_preposition(game, playing, studies):
    title = GAMES[game].printed_title
    assert say("How to play {game}", game=title) == f"Comment jouer {playing}"
    assert say("Studies in {game}", game=title) == f"Études {studies}"


def test_one_is_feminine_before_a_cell_or_a_card():
    tasks = [say("*Win* with {cells}.", cells=titles.cells(count)) for count in (0, 1, 2)]
    assert tasks == [
        "*Gagnez* sans cellule.",
        "*Gagnez* avec une cellule.",
        "*Gagnez* avec deux\xa0cellules.",
    ]
    one = "There are {piles} *piles* of {number} card each."
    many = "There are {piles} *piles* of {number} cards each."
    piles = say_plural(one, many, 1, piles=12, number=number_word(1))
    assert with_plain_spaces(piles) == "Le tableau compte 12 *piles* d’une carte."


def test_a_fortunes_article_has_no_capital_inside_a_sentence():
    said = say("Your fortune: *{fortune}*", fortune=FORTUNES[17].printed_name)
    assert said == "Votre présage\xa0: *l’Étoile*"


def test_two_levels_agree_with_their_heading():
    hard, expert = levels.name("hard"), levels.name("expert")
    for both in (
        listed([hard, expert]),
        say("{easiest} to {hardest}", easiest=hard, hardest=expert),
    ):
        assert say("{Levels} puzzles", levels=both) == "Problèmes difficiles et pour experts"


def test_a_number_stays_with_its_noun():
    loose = r"\b(colonne|pile|étape|page) (\d|\{(number|step|page))|(\d|\{(number|par)\}) coup"
    assert [text for _, text in translations() if re.search(loose, text)] == []


def test_only_the_first_of_a_month_is_an_ordinal():
    days = [long_date(date(2027, 2, day), has_weekday=False) for day in (1, 11)]
    assert days == ["1er février 2027", "11 février 2027"]


def test_the_plural_starts_at_two():
    one, many = "{game}, {number} cell", "{game}, {number} cells"
    said = [say_plural(one, many, count, game="FreeCell") for count in (0, 1, 2)]
    assert said == ["FreeCell, 0\xa0cellule", "FreeCell, 1\xa0cellule", "FreeCell, 2\xa0cellules"]


@pytest.mark.parametrize(
    "fault",
    [
        r"(?<!\xa0)[:;!?»]",  # each needs a no-break space before it
        r"«(?!\xa0)",
        r"[\"'‘\u202f]",
        r".“|”.",  # English quotes are only for the message that gives the inner ones
        r"\s\s|\s[,.]",
        r"(?i)(?<![\w-])(?:le|la|de|que|ne|se) [aeiouéèê][a-z]",  # a missed elision
    ],
)
def test_the_typography_is_french(fault):
    wrong = [text for _, text in translations() if re.search(fault, PART.sub("X", text))]
    assert wrong == []
