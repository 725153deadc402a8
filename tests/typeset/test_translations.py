"""Books in French, in German, and in whatever a user's catalog holds."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pypdfium2
import pytest

import fortunebook
from fortunebook.cards import CARDS
from fortunebook.errors import InputError
from fortunebook.language import ENGLISH, catalogs, speaking
from fortunebook.publish import picture
from fortunebook.typeset.art.diagrams import card_in_words
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import hyphenation, layout
from fortunebook.typeset.engine.boxes import flattened
from fortunebook.typeset.engine.punctuation import SOFT_HYPHEN, for_print
from fortunebook.typeset.engine.text import own_lines
from fortunebook.typeset.pages import markdown
from tests.helpers import collisions, sites
from tests.helpers.support import DATA, FAVOR, rehearse, text_of, with_puzzles

GERMAN_PROSE = (
    "Wer die Veranstaltung organisiert, verteilt unterschiedliche Aufgabenblätter und beobachtet "
    "anschließend aufmerksam sämtliche Teilnehmerinnen beim Kartenspielen und Nachdenken."
)
AWKWARD = "</script><b>&amp; a_b_c d\\\\e $& é"


def catalog(language="fr", **texts):
    """As a saved book holds it. A key is a message, after any context and a colon."""
    entries = [f'msgid ""\nmsgstr "Language: {language}\\n"']
    for key, text in texts.items():
        context, _, message = key.rpartition("::")
        typed = text.replace("\\", "\\\\")
        start = f'msgctxt "{context}"\n' if context else ""
        entries.append(f'{start}msgid "{message}"\nmsgstr "{typed}"')
    return {"file": "mine.po", "text": "\n\n".join(entries)}


@pytest.fixture
def one_puzzle(books):
    return with_puzzles(books["favor"], books["favor"].puzzles[:1])


# Quotes and spaces


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("fr", "Il dit: \"l'as, c'est 'tout'!\"", "Il dit~: «~l’as, c’est “tout”~!~»"),
        ("fr", "Quoi ?! « Oui » ; «non»", "Quoi~?! «~Oui~»~; «~non~»"),
        ("fr", 'l\'"or" et " le reste "', "l’«~or~» et «~le reste~»"),
        ("fr", "à 12:30 (?), https://x.org/a?b: `a: b`", "à 12:30 (?), https://x.org/a?b~: `a: b`"),
        ("fr", '"www.x.org" et »so«', "«~www.x.org~» et »so«"),
        ("de", "Er sagt: \"Geht's 'so', 6?\"", "Er sagt: „Geht’s ‚so‘, 6?“"),
        ("de", '„Band 2" ist 6" breit, so \'ne »Art«', '„Band 2“ ist 6" breit, so ’ne »Art«'),
        ("en", "Why ? «No»: yes", "Why ? «No»: yes"),
    ],
)
def test_a_users_text_takes_the_quotes_and_spaces_of_the_book(language, typed, printed):
    printed = printed.replace("~", "\xa0")
    with speaking(catalogs.load(language)):
        assert for_print(typed) == printed
        assert for_print(printed) == printed


def test_a_catalog_steers_them():
    swiss = catalog("de", **{"quotation marks::“{text}”": "«{text}»"})
    with speaking(catalogs.load(swiss)):
        assert for_print('"Ja"') == "«Ja»"


def lines_of_markdown(text, language, width):
    theme = Edition().theme_for(FAVOR)
    with speaking(catalogs.load(language)):
        blocks = markdown.blocks(theme, markdown.parse(text, "It"), "It", width)
        return ["".join(mark.text for *_, mark in flattened(each.box, {})) for each in blocks]


def test_spaces_reach_across_emphasis_and_are_not_doubled():
    typed = '**Note**: "*oui*"&nbsp;! a\\: b'
    assert lines_of_markdown(typed, "fr", 400) == ["Note\xa0: «\xa0oui\xa0»\xa0! a: b"]


def test_a_court_card_is_read_aloud_by_its_name():
    with speaking(catalogs.load("fr")):
        assert card_in_words(Edition().theme_for(FAVOR), CARDS["QH"]).lower() == "dame de cœur"


# Hyphenation


def lines_of(text, language, width, font="text", name="letter"):
    theme = Edition(layout=name).theme_for(FAVOR)
    with speaking(language):
        rows = own_lines(theme, text, theme.style(font, "text"), width)
    assert all(row.width <= width for row in rows)
    return [text_of(flattened(row, {})) for row in rows]


@pytest.mark.parametrize("width", range(130, 260, 25))
def test_prose_is_divided_but_never_twice_in_a_row(width):
    rows = lines_of(GERMAN_PROSE, catalogs.load("de"), width)
    divided = "".join("-" if row.endswith(SOFT_HYPHEN) else "." for row in rows)
    assert "-" in divided
    assert "--" not in divided
    assert " ".join(rows).replace(f"{SOFT_HYPHEN} ", "") == GERMAN_PROSE


def test_headings_and_large_print_are_divided_only_where_a_word_cannot_fit():
    german = catalogs.load("de")
    for look in ({"font": "display"}, {"name": "large-print"}):
        assert SOFT_HYPHEN not in "".join(lines_of(GERMAN_PROSE, german, 200, **look))
        assert len(lines_of("Schwierigkeitsgrad", german, 90, **look)) == 2


@pytest.mark.parametrize("locale", [ENGLISH.locale, "en_GB", "ja"])
def test_english_and_a_language_with_no_dictionary_are_not_divided(locale):
    assert SOFT_HYPHEN not in "".join(lines_of(GERMAN_PROSE, ENGLISH._replace(locale=locale), 130))


@pytest.mark.parametrize(
    ("locale", "divided"),
    [
        ("fr", "(l’empla|ce|ment),"),
        ("fr", "aujourd’hui"),
        ("fr", "quelques-|unes"),
        ("de", "Grundstapel"),  # the patterns alone would allow Grunds-tapel
        ("de", "„Kar|ten|spiel“"),
        ("de", "www.kartenspiel.org/anleitung"),
        ("de", "--kartenspiel"),
        ("de", "KARTE-NSPIE"),
        ("de", "fortunebook"),
    ],
)
def test_where_a_word_may_be_divided(locale, divided):
    letters = list(divided.replace("|", ""))
    for at in reversed(hyphenation.breaks("".join(letters), locale, is_necessary=False)):
        letters.insert(at, "|")
    assert "".join(letters) == divided


def test_a_users_prose_is_divided_but_not_a_paragraph_with_code():
    assert SOFT_HYPHEN in "".join(lines_of_markdown(GERMAN_PROSE, "de", 130))
    assert SOFT_HYPHEN not in "".join(lines_of_markdown(f"`{GERMAN_PROSE}`", "de", 130))


# Whole books


@pytest.mark.sweep
@pytest.mark.parametrize("name", layout.built_in())
@pytest.mark.parametrize("language", ["fr", "de"])
def test_no_word_touches_another_or_passes_an_edge(books, language, name):
    book = with_puzzles(books["foundation"], books["foundation"].puzzles[:1])
    assert collisions.faults_of(Edition(layout=name, language=language), book) == []


def test_cells_with_a_long_name_share_one_label():
    book = fortunebook.make_book(recipe={"sections": [{"deals": ["freecell:164"]}], "quick": True})
    assert collisions.faults_of(Edition(language="fr", layout="a5"), book) == []


def test_a_translation_stays_text(one_puzzle, tmp_path):
    language = catalog("de", **{"You have won.": AWKWARD})
    pdf = Edition(language=language).typeset(one_puzzle).pdf
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]
    assert AWKWARD in " ".join(" ".join(pages).split())

    target = picture.Target(tmp_path / "answer.svg", dpi=None, force=False)
    picture.of_a_puzzle(one_puzzle, 1, True, {"language": language}, target)
    assert AWKWARD in ElementTree.parse(target.path).find("{*}desc").text

    saved = replace(
        one_puzzle, printing=one_puzzle.printing.model_copy(update={"language": language})
    )
    fortunebook.write_site(saved, tmp_path / "site")
    (page,) = (tmp_path / "site").glob("*/index.html")
    assert AWKWARD in sites.parsed(page).select_one("#answer .ending").text


def test_letters_that_the_fonts_lack_are_refused_before_the_search():
    """No page of the trial has this message."""
    edition = Edition(language=catalog(**{"Crux:": "要点:"}))
    with pytest.raises(InputError, match=r"(?s)mine.po has characters .* fonts.text .*U\+8981"):
        rehearse(edition, game="favor", count=1)
    rehearse(Edition(language=catalog(**{"Crux:": "Κλειδί:"})), game="favor", count=1)


@pytest.mark.parametrize("message", ["waste", "foundations", "You have won."])
@pytest.mark.parametrize("text", ["long " * 60, "x" * 300])
def test_a_very_long_translation_fits_or_is_refused(one_puzzle, message, text):
    edition = Edition(language=catalog(**{message: text}), layout="a5")
    try:
        outcome = collisions.faults_of(edition, one_puzzle)
    except InputError as error:
        outcome = str(error)
    assert outcome == [] or re.search("cannot fit .* shorten the translations", str(outcome))


def test_a_site_takes_letters_that_the_fonts_lack(tmp_path, told):
    (tmp_path / "mine.po").write_text(catalog(waste="捨て札")["text"], encoding="utf-8")
    book = fortunebook.load_book(DATA / "format3/studies.json")
    study = with_puzzles(book, [each for each in book.puzzles if each.game.name == "favor"][:1])
    fortunebook.write_site(study, tmp_path / "site", language=str(tmp_path / "mine.po"))
    rules = (tmp_path / "site").glob("shared/rules-*.html")
    assert any("捨て札" in page.read_text(encoding="utf-8") for page in rules)
    assert any("give a figure in words" in message for message in told())
