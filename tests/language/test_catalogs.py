"""The catalogs that ship, and a user's .po file."""

import json
import re
import subprocess
import sys

import pytest

import fortunebook
from fortunebook.errors import InputError
from fortunebook.language import (
    BUILT_IN,
    catalog_checks,
    catalogs,
    po_files,
    say,
    say_plural,
    speaking,
    template,
)
from fortunebook.publish import settings
from tests.helpers.pseudo_language import pseudo_text
from tests.helpers.support import ROOT, environment, run

TRANSLATED = BUILT_IN[1:]


def po(*messages, language="en"):
    """From pairs of an English message and its translation."""
    header = f'msgid ""\nmsgstr "Language: {language}\\n"\n'
    return "\n".join([header, *(f'msgid "{a}"\nmsgstr "{b}"\n' for a, b in messages)])


@pytest.fixture
def loaded(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "my.po").write_bytes(text.encode(encoding))
        return catalogs.load(tmp_path / "my.po")

    return load


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_shipped_catalog_has_every_message_and_no_fault(code):
    """If not, run `python -m fortunebook.language.template`, and translate what it adds."""
    catalog = po_files.parsed(catalogs.shipped_file(code).read_text("utf-8"), code)
    assert catalog_checks.missing(catalog) == []
    assert catalog_checks.fuzzy(catalog) == []
    assert catalog_checks.unknown(catalog) == []
    assert catalog_checks.faults(catalog, catalog_checks.forms_in(catalog)) == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_names_the_cards_that_the_english_names(code):
    def tags(texts):
        return set(re.findall(r"\{[0-9A-Z]+\}", str(texts)))

    lost = [each.id for each in catalogs.shipped_catalog(code) if tags(each.id) - tags(each.string)]
    assert lost == []


@pytest.mark.parametrize(
    ("encoding", "line_end"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")],
)
def test_a_few_messages_reword_the_english(loaded, told, encoding, line_end):
    with speaking(loaded(po(("Hints", "Clüe’s")).replace("\n", line_end), encoding)):
        assert [say("Hints"), say("Answers")] == ["Clüe’s", "Answers"]
    assert [each for each in told() if "Windows-1252" not in each] == []


def test_accents_are_composed_and_a_blank_is_no_translation(loaded):
    with speaking(loaded(po(("Hints", "Cle\u0301s\\n du jeu "), ("Answers", " ")))):
        assert [say("Hints"), say("Answers")] == ["Clés du jeu", "Answers"]


def test_a_few_messages_reword_a_language_that_ships(loaded, told):
    with speaking(catalogs.load("fr")):
        answers = say("Answers")
    with speaking(loaded(po(("Hints", "Astuces"), language="fr_CA"))):
        assert [say("Hints"), say("Answers")] == ["Astuces", answers]
    assert answers != "Answers"
    assert told() == []


def test_a_new_language_names_what_it_lacks_and_prints_that_in_english(loaded, told):
    lacking = re.sub(r'(msgid "Answers"\nmsgstr )".*"', r'\1""', pseudo_text())
    with speaking(loaded(lacking)):
        assert say("Answers") == "Answers" != say("Hints") != "Hints"
    (warning,) = told()
    assert warning.splitlines()[1:] == ['  - "Answers"']


def test_a_copy_of_the_template_with_no_language_names_what_it_lacks_too(loaded, told):
    lacking = re.sub(r'(msgid "Answers"\nmsgstr )".*"', r'\1""', pseudo_text())
    loaded(lacking.replace('"Language: ru\\n"\n', ""))
    assert "names no language" in told()[0]
    assert told()[1].splitlines()[1:] == ['  - "Answers"']


def test_a_started_file_has_the_plurals_of_its_language(loaded):
    started = template.for_a_translator(po_files.locale_named("pl", ""))
    empty = 'msgid_plural "{number} cells"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""'
    forms = (f'msgstr[{at}] "{{number}} {word}"' for at, word in enumerate(("pole", "pola", "pól")))
    filled = "\n".join([empty.splitlines()[0], *forms])
    with speaking(loaded(started.replace(empty, filled))):
        said = [say_plural("{number} cell", "{number} cells", count) for count in (1, 2, 5)]
    assert said == ["1 pole", "2 pola", "5 pól"]


@pytest.mark.parametrize(
    ("text", "told_of"),
    [
        ('msgid "Hints"\nmsgstr "Clues"', "names no language"),
        (po(("the cell", "la réserve"), language="fr"), 'line 4: "the cell" lacks '),
        (po(("Hints", "Clues"), ("Hnits", "Clues")), 'line 7: "Hnits"'),
        (po(("Hints", "Clues")).replace('msgid "H', '#, fuzzy\nmsgid "H'), 'line 5: "Hints"'),
    ],
)
def test_nothing_is_passed_over_unsaid(loaded, told, text, told_of):
    loaded(text)
    (warning,) = told()
    assert told_of in warning


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (po(("Answer {number}", "Solution")), 'line 4: "Answer {number}" lacks the part {number}'),
        (po(("Answer {number}", "{number} {numero}")), "has {numero}, which is no card"),
        (po(("Answer {number}", "{number} {")), "has {, which is no card"),
        (po(("Hints", "{RC}")), "has {RC}, which is no card and none of its parts (none)"),
        (po(("Answer {number}", "{number:dative}")), "no noun has that form"),
        (po(("Hints", "Clues | tips")), "a | that starts no form"),
        (po(("Hints", "*Clues")), "a * that is not closed"),
        (po(("{number} cell", "{number} box")), "msgid_plural"),
        (po(("Hints", 'Our "clues"')), "line 5"),
        (po(("Hints", "Clues")).replace('"Clues"', "“Clues”"), "straight quotes"),
        (po(("Hints", "Clues"), ("Hints", "Tips")), "line 7: this message stands twice"),
        (po(("Hints", "Clues"), language="Klingon"), "'Klingon' is unknown"),
        (
            po(("Hints", "Clues"), language="en\\nPlural-Forms: nplurals=2; plural=n"),
            "Plural-Forms",
        ),
        (po(("Hints", "Clues"), language="en\\nPlural-Forms: nplurals=two"), "its header"),
        ('msgid "Hints"\n\nmsgid "Answers"\nmsgstr "Keys"', "missing msgstr"),
        ('msgid "Hints"\nmsgstr "Clues"\nmsgid ""', "missing msgstr"),
        ("# nothing", "has no messages"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(loaded, text, cause):
    with pytest.raises(InputError) as error:
        loaded(text)
    assert cause in str(error.value)


def test_a_fault_is_named_before_the_search(planned, tmp_path):
    (tmp_path / "my.po").write_text(po(("Answer {number}", "Solution")))
    with pytest.raises(InputError, match="lacks the part"):
        planned("language: my.po\nsections: [{game: favor}]")
    (tmp_path / "alike.po").write_text(po(("keep {cards}", "bank {cards}")))
    with pytest.raises(InputError, match="cannot be read back"):
        planned("language: alike.po\nsections: [{game: favor}]")
    with pytest.raises(InputError, match=r"no language 'french'\. Choose en, fr, de"):
        planned("sections: [{game: favor}]", language="french")


def test_a_saved_book_holds_its_file(planned, books, tmp_path):
    (tmp_path / "my.po").write_text(po(("Hints", "Clues")))
    plan = planned("language: my.po\nsections: [{game: favor}]")
    (tmp_path / "my.po").unlink()
    book = plan.request.empty_book.with_puzzles(books["favor"].puzzles)
    fortunebook.save_book(book, tmp_path / "book.json")
    assert (
        json.loads((tmp_path / "book.json").read_text())["printing"]["language"]["file"] == "my.po"
    )
    with speaking(settings.edition_for(fortunebook.load_book(tmp_path / "book.json"), {}).spoken):
        assert say("Hints") == "Clues"


@pytest.mark.parametrize(
    ("options", "layout"),
    [
        ({"language": "fr"}, "a4"),
        ({"language": "DE", "booklet": True}, "a5"),
        ({"language": "de", "cover": "kdp"}, "a5"),
        ({"language": "fr", "layout": "6x9"}, "6x9"),
        ({"language": "en"}, "letter"),
    ],
)
def test_the_paper_follows_the_language(books, options, layout):
    assert settings.edition_for(books["favor"], options).layout == layout


def test_the_saved_puzzles_do_not_depend_on_the_language(tmp_path):
    saved = {}
    for code in ("en", "de"):
        sections = [{"fortune": "all", "count": 1}, {"game": "favor", "studies": True, "count": 1}]
        recipe = {"language": code, "seed": "1", "quick": True, "sections": sections}
        fortunebook.save_book(fortunebook.make_book(recipe=recipe), tmp_path / f"{code}.json")
        saved[code] = json.loads((tmp_path / f"{code}.json").read_text())
        assert saved[code].pop("printing") == {"language": code}
    assert saved["en"] == saved["de"]


def test_another_language_needs_its_own_isbn(books, told):
    book = books["favor"].retitled(isbn="9780306406157")
    options = {"language": "fr", "layout": "letter"}
    settings.warn_of_a_shared_isbn(book, settings.edition_for(book, options), options)
    assert "another language than the book's own" in told()[0]


def test_the_command_lists_the_languages_and_starts_a_file():
    assert run("languages").stdout.split()[::2] == list(BUILT_IN)
    started = po_files.parsed(run("languages", "pt-BR").stdout, "started")
    assert (str(started.locale), len(started)) == ("pt_BR", len(template.saved()))
    assert "'french' is unknown" in run("languages", "french").stderr


def test_a_catalog_is_printed_in_utf8_whatever_the_code_page():
    command = [sys.executable, "-m", "fortunebook", "languages", "fr"]
    variables = environment(PYTHONIOENCODING="cp1252")
    printed = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True).stdout
    assert printed.splitlines() == catalogs.shipped_file("fr").read_bytes().splitlines()
