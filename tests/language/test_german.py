"""The German catalog's grammar and typography."""

import re

import pytest

from fortunebook.cards import CARDS
from fortunebook.games import GAMES, ordinary_decks
from fortunebook.language import (
    BETWEEN_FORMS,
    PART,
    catalogs,
    listed,
    number_word,
    rank_letters,
    say,
    say_plural,
    speaking,
)
from fortunebook.table import CELL, CENTER, FOUNDATION, STOCK, WASTE
from fortunebook.teaching.ladder import facts, wording
from fortunebook.teaching.sentences import verdict_with_reason
from fortunebook.typeset.chapters import titles

# A card of each kind, with its word in each form: nom, acc, dat, gen, von, zu, an, er, ihn, ihm.
FEMININE = "die, die, der, der, von der, zur, an der, sie, sie, ihr"
MASCULINE = "der, den, dem, des, vom, zum, am, er, ihn, ihm"
NEUTER = "das, das, dem, des, vom, zum, am, es, es, ihm"
DECLENSIONS = {
    **dict.fromkeys(["0", "21", "2C", "10P", "QH"], FEMININE),
    **dict.fromkeys(["JW", "KD"], MASCULINE),
    "AS": NEUTER,
}


@pytest.fixture(autouse=True)
def in_german():
    with speaking(catalogs.load("de")):
        yield


def spaced(text):
    """With ordinary spaces for those that do not break."""
    return text.replace("\xa0", " ")


def translations():
    """Each English message with each of its wordings in German, forms included."""
    for message in catalogs.shipped_catalog("de"):
        if message.id and message.context != "typed":
            for text in message.string if message.pluralizable else [message.string]:
                yield message.id, text


def test_the_courts_have_the_letters_of_german_cards():
    assert " ".join(rank_letters()) == "A 2 3 4 5 6 7 8 9 10 B D K"


@pytest.mark.parametrize("name", DECLENSIONS)
def test_a_card_is_declined(name):
    nom, acc, dat, gen, von, zu, an, er, ihn, ihm = DECLENSIONS[name].split(", ")
    card = CARDS[name]
    tag = card.tag
    expected = {
        "The key is {card}.": f"Der Schlüssel ist {nom} {tag}.",
        "Bank {card}.": f"Abgelegt wird {nom} {tag}.",
        "{Wanted} is buried under {card}. How will you dig it out?": (
            f"{nom.title()} {tag} steckt unter {dat} {tag}. Wie spielen Sie {ihn} frei?"
        ),
        "it would block the banking of {card}": f"das Ablegen {gen} {tag} wäre gesperrt",
        "The right move leaves {card} in place, to be banked in step {step}.": (
            f"Lassen Sie {acc} {tag} liegen; {er} wird in Schritt 4 abgelegt."
        ),
        "Aim to build a run from {foot} to {top} in {place}.": (
            f"Versuchen Sie, in der Mitte eine Folge {von} {tag} bis {zu} {tag} zu bilden."
        ),
        "To reach {wanted}, you must get past {card}. Where can that card go?": (
            f"Wer an {acc} {tag} will, muss {an} {tag} vorbei. Wohin mit dieser Karte?"
        ),
        "{Card} must get out of the cell. Where can it go?": (
            f"{nom.title()} {tag} muss aus der Zelle heraus. Wohin mit {ihm}?"
        ),
        "The right move digs toward {card}, which step {step} banks.": (
            f"Der richtige Zug bahnt den Weg {zu} {tag}, {nom} in Schritt 4 abgelegt wird."
        ),
    }
    parts = dict.fromkeys(["card", "wanted", "foot", "top"], card)
    said = {text: spaced(say(text, **parts, place=say("the center"), step=4)) for text in expected}
    assert said == expected


def test_each_card_of_a_list_has_its_own_article():
    cards = listed([CARDS["AS"], CARDS["KD"], CARDS["7C"]], "or")
    assert say("Do not put {cards} in your first space: that loses.", cards=cards) == (
        "Wer das\xa0{AS}, den\xa0{KD} oder die\xa0{7C} in die erste Lücke legt, verliert."
    )


@pytest.mark.parametrize(
    ("game", "source", "target", "way"),
    [
        ("foundation", "3", CELL, "aus Spalte 3 in die Zelle"),
        ("foundation", CELL, CENTER, "aus der Zelle in die Mitte"),
        ("foundation", CENTER, "10", "aus der Mitte in Spalte 10"),
        ("freecell", "1", CELL, "aus Spalte 1 in eine Zelle"),
        ("freecell", CELL, FOUNDATION, "aus einer Zelle auf den Grundstapel"),
        ("favor", STOCK, WASTE, "vom Talon auf den Abwurf"),
        ("favor", WASTE, "2", "vom Abwurf auf Stapel 2"),
        ("ali-baba", "1", "2", "von Stapel 1 auf Stapel 2"),
    ],
)
def test_a_place_brings_its_preposition(game, source, target, way):
    name = GAMES[game].place_name
    text = "Move {cards} from {source} to {target}."
    said = say(text, cards=listed([CARDS["KS"]]), source=name(source), target=name(target))
    assert spaced(said) == f"Legen Sie den {{KS}} {way}."


@pytest.mark.parametrize(
    ("game", "place", "none"),
    [
        ("freecell", "Spalte\xa03", "keine Spalte"),
        ("corona", "Stapel\xa03", "kein Stapel"),
    ],
)
def test_a_column_is_feminine_and_a_pile_masculine(game, place, none):
    parts = {"place": GAMES[game].place_name("3"), "pile": say(GAMES[game].tableau_word)}
    assert say("it would build on {place}, and no {pile} could then be emptied", **parts) == (
        f"nach dem Anlegen an {place} ließe sich {none} mehr räumen"
    )


def test_a_sentence_after_a_colon_starts_with_a_capital():
    verdict = say("{Move} would lose", move=say("banking {card}", card=CARDS["JS"]))
    reason = say("it would bury {card} for good", card=CARDS["AH"])
    assert verdict_with_reason(verdict, reason) == (
        "Den\xa0{JS} abzulegen wäre ein Verlustzug: Das\xa0{AH} wäre endgültig verbaut."
    )


@pytest.mark.parametrize(
    ("depth", "under"), [(1, "einer Karte"), (2, "zwei Karten"), (11, "11 Karten")]
)
def test_a_count_of_cards_agrees(depth, under):
    hint = wording.hint(GAMES["foundation"], facts.Digging(CARDS["KC"], "4", depth))
    assert (
        spaced(hint)
        == f"Versuchen Sie, den {{KC}} früh abzulegen. Er liegt in Spalte 4 unter {under}."
    )


def test_a_count_of_cells_or_decks_agrees():
    said = [say("You have {cells}.", cells=titles.cells(count)) for count in range(3)]
    assert said == [
        f"Sie spielen {each}." for each in ("ohne Zellen", "mit einer Zelle", "mit zwei Zellen")
    ]
    for game, deck in [("ali-baba", "einem Blatt zu"), ("corona", "zwei Blättern zu je")]:
        name = ordinary_decks.deck_name(GAMES[game], french=False)
        played = say("{Game} is played with {deck}.", game="Es", deck=name)
        assert played == f"Es wird mit {deck} 52 Karten gespielt."
    one, many = "{number} cell", "{number} cells"
    assert say_plural(one, many, 1, number=number_word(1)) == "eine Zelle"


def test_levels_and_help_take_their_endings():
    rising = say("{easiest} to {hardest}", easiest=say("easy"), hardest=say("medium"))
    assert say("{Levels} puzzles", levels=rising) == "Leichte bis mittelschwere Aufgaben"
    both = listed([say("hard"), say("expert")])
    assert say("{Levels} puzzles", levels=both) == "Schwere und sehr schwere Aufgaben"
    for count, offer in [
        (1, "einem Tipp und vollständiger Lösung"),
        (2, "Tipps und vollständigen Lösungen"),
    ]:
        offered = [
            say_plural("a hint", "hints", count),
            say_plural("a full answer", "full answers", count),
        ]
        line = say("{Levels}, with {help}", levels=rising, help=listed(offered))
        assert line == f"Leicht bis mittel, mit {offer}"


def test_every_kind_of_card_has_every_form_that_is_asked_of_a_card():
    cards = [each for each in catalogs.shipped_catalog("de") if each.id == "{card}"]
    forms = [
        {form.partition(":")[0] for form in each.string.split(BETWEEN_FORMS)[1:]} for each in cards
    ]
    asked = {
        part["form"]
        for _, text in translations()
        for part in PART.finditer(text)
        if part["form"] and part["name"].lower() in ("card", "cards", "host", "wanted", "foot")
    }
    assert forms == [asked] * 6


@pytest.mark.parametrize(
    "fault",
    [
        r'["”‘’«»—\xad]',  # English quotes and dashes, and soft hyphens
        r"„[^“]*$|^[^„]*“",  # half a pair of quotes
        r" - |  | [,.;:!?]",
        r"\bZoll\b|\d cm|\} cm|\b(Nr|S)\. ",  # inches, or a unit that could start a line
        r"\b[Dd](u|ich|ir|ein\w*)\b",  # the reader is "Sie"
        r"\b(Ablage|Sequenz|Hinweis|Rätsel|Solitär|ziehen)",  # not in the glossary
        r"\b(Par|Adresse|Deck)\b|[Bb]egr[aä]b|Tarotdeck",  # English in German dress
        r"\b(d(er|ie|as|e[nms])|zu[rm]|vom) \{[0-9A-Z]+\}|Schritt \{step",  # could break apart
    ],
)
def test_the_catalog_keeps_its_style(fault):
    printed = (text for english, text in translations() if english != "‘{text}’")
    assert [text for text in printed if re.search(fault, text)] == []
