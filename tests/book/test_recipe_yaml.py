"""A recipe means what YAML says. Where its writer meant more, it says so and names the cure."""

import json
import re

import pytest

from fortunebook import InputError, publish
from fortunebook.book.recipes.recipe import EXAMPLE
from fortunebook.typeset.engine import layout
from tests.helpers.support import DATA, run

FAULTS = DATA / "faults"
SECTIONS = "\nsections: [{count: 1}]\n"


def matter_of(plan):
    return plan.request.empty_book.matter


def cure_in(message):
    """The line that a message says to write."""
    return re.search(r"""\w+: ("[^"]*"|'.*')$""", message)[0]


def test_a_hash_still_starts_a_comment_and_each_cut_is_told_once(tmp_path):
    made = run("make", FAULTS / "recipe-hash.yaml", "--out", tmp_path, "--jobs", 1)
    assert made.returncode == 0
    assert '"title": "Rainy Day Cards"' in (tmp_path / "recipe-hash.json").read_text()
    warnings = [line for line in made.stderr.splitlines() if line.startswith("Warning")]
    assert list(map(cure_in, warnings)) == [
        'title: "Rainy Day Cards #2"',
        'subtitle: "Set #2 of five"',
    ]


def test_a_colon_is_shown_in_its_line_and_told_to_add_quotes():
    with pytest.raises(InputError) as error:
        publish.plan(FAULTS / "recipe-colon.yaml", {})
    problem, line, cure = str(error.value).splitlines()
    assert problem.endswith("line 1 is not valid YAML: mapping values are not allowed here.")
    assert line == "  - line 1: title: Rainy Day Cards: Second Helpings"
    assert cure.startswith("Put a text in straight quotes if it has a colon")


def test_null_is_still_no_title_and_says_so(told):
    assert matter_of(publish.plan(FAULTS / "recipe-null.yaml", {})).title is None
    assert list(map(cure_in, told())) == ['title: "Null"']


def test_another_code_page_is_told_to_be_saved_as_utf_8(told):
    publish.plan(FAULTS / "recipe-cyrillic.yaml", {})
    (warning,) = told()
    assert re.search("read as Windows-1252.* save it as UTF-8", warning)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Cards #2", "Cards"),
        ("Cards  #2", "Cards"),
        ("Cards # 2", "Cards"),
        ("Cards #two", "Cards"),
        ("The # of Cards", "The"),
        ("#1 Dad", None),
        ("NULL", None),
        ("~", None),
        ("&Co cards", "cards"),
        ("! Surprise", "Surprise"),
    ],
)
def test_a_title_that_is_cut_keeps_its_meaning_and_the_cure_works(planned, told, typed, read):
    assert matter_of(planned(f"title: {typed}   # a comment{SECTIONS}")).title == read
    (warning,) = told()
    assert matter_of(planned(cure_in(warning) + SECTIONS)).title == " ".join(typed.split())
    assert told() == [warning]


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "Cards: More",
            "Chapter:",
            "& more",
            "&c. and so on",
            "*Stars*",
            "*Stars",
            "!Hola amigos",
        ),
        *("@home", "`x` y", "%age", "[Draft] Cards", "{x} y", '"Quoted" Cards', "'Tis the season"),
        *("- x", "? x", "> x", "| x", "<<"),
    ],
)
@pytest.mark.parametrize("rest", [SECTIONS, "   # a comment\nauthor: Me" + SECTIONS], ids=len)
def test_a_title_that_is_no_yaml_is_refused_and_the_cure_works(planned, typed, rest):
    with pytest.raises(InputError, match="in straight quotes") as error:
        planned(f"seed: x\ntitle: {typed}{rest}")
    assert f"line 2: title: {typed}" in str(error.value)
    assert matter_of(planned(f"title: {json.dumps(typed)}{rest}")).title == typed


@pytest.mark.parametrize("typed", ["Set #2", "Why?", "Part 1: Go", "*New*"])
def test_a_faulty_title_in_braces_is_shown_in_its_line(planned, typed):
    with pytest.raises(InputError, match="in straight quotes") as error:
        planned(f"sections:\n  - {{title: {typed}, count: 1}}\n  - {{count: 1}}\n")
    assert f"line 2:   - {{title: {typed}, count: 1}}" in str(error.value)


def test_a_comma_that_cuts_a_title_in_braces_is_named(planned, told):
    with pytest.raises(InputError, match="Wind and Fire is not a known key"):
        planned("sections:\n  - {title: Rain, Wind and Fire, count: 1}\n")
    assert list(map(cure_in, told())) == ['title: "Rain, Wind and Fire"']


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("title: “Cards: two”", "line 1: title: “Cards: two”\n.* straight quotes"),
        ('title: "Cards\nauthor: "Me"', 'line 1: title: "Cards\n'),
        ("title: 'Ann's book'", "line 1: title: 'Ann's book'"),
        ("title: [Draft]", "should be text. Put it in quotes"),
        ('afterword: "texts\\intro.md"', "unknown escape character 'i'"),
        ("title:Cards", "line 1: title:Cards\n(.*\n)*.* one after each key's colon"),
        ("title: Cards, author: Me", "line 1: title: Cards, author: Me"),
        ("title: A\ntitle: B", "line 2: title is given twice. Keep one"),
        ("title: A\n  author: B", "line 2:   author: B\n.* Indent with spaces"),
        ("exclude:\n    - a\n\t- b", "line 3:   - b\n.* Indent with spaces"),
        ("afterword:\n  **Hi** there", r"needs a \| after its key"),
        ("colophon:", "colophon has no value"),
        ("{\\rtf1 title: x}", "rich text"),
    ],
)
def test_other_refusals_name_their_cure(planned, text, words):
    with pytest.raises(InputError, match=words):
        planned(text + SECTIONS)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("title: “Cards”", 'To drop them, write title: "Cards"'),
        ("title: Cards # a working title", "If the rest is a comment, put two spaces before it"),
        ("title: #1 Dad\n  of the year", 'title: "#1 Dad of the year"'),
        ("dedication:\n  #1 fan\n  Ann", 'dedication: "#1 fan Ann"'),
        ("dedication:\n  #1 fan", 'takes "#1 fan" for a comment'),
        ("dedication:\n  To our\n  #1 fan", 'takes "#1 fan" for a comment'),
        ("dedication: To our\n\n  #best fan", 'takes "#best fan" for a comment'),
        ("dedication: |\n    To our\n  #1 fan", 'takes "#1 fan" for a comment'),
        ("dedication: |\n  To our\n#1 fan", 'takes "#1 fan" for a comment'),
        ("cover: #kdp", "cover has no value"),
        ("seed: club #3", 'seed: "club #3"'),
        ('afterword: "texts\\new.md"', "a backslash starts an escape"),
        ("afterword:\n  # Bye\n  Some text", "Write `afterword: |`"),
        ("afterword: >\n  One\n\n  Two", "Write `afterword: |`"),
        *[(f"{key}:", f"{key} has no value") for key in ("title", "seed", "exclude", "cover")],
    ],
)
def test_other_warnings_name_their_cure(planned, told, text, words):
    planned(text + SECTIONS)
    (warning,) = told()
    assert words in warning


@pytest.mark.parametrize("section", ["{deals: T8TAC-VB7D8, a.txt}", "deals: T8TAC-VB7D8, a.txt"])
def test_a_list_without_brackets(planned, told, section):
    with pytest.raises(InputError):
        planned(f"sections:\n  - {section}")
    assert told()[0].endswith("deals: [T8TAC-VB7D8, a.txt]")


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE.read_text("utf-8"),
        "title: Cards  # a working title\nauthor: Me    #todo\nlayout: a4 # for now" + SECTIONS,
        'title: "Cards #2" #2nd try\nsubtitle: C#\nfirst_number: 3 #4 was wrong' + SECTIONS,
        "afterword: |\n  # Bye #2\n\n  a: b\nintroduction: >\n  One\n\n\n  Two" + SECTIONS,
        "afterword: |\n\n  Bye" + SECTIONS,
        "dedication: |\n  #1 fan\n  #2 fan\n#isbn: 1\ntitle: A\n#2nd try\n  # a note" + SECTIONS,
        "title: &name Cards\nsections: [{title: *name, count: 1}]",
        "exclude: []\nsections: [{count: 2, difficulty: {easy: 1, hard: }, fortune: null}]",
        "title: 2027-01-01\nauthor: yes\nseed: !!str 1\nsections:\n\t- count: 1",
    ],
    ids=lambda text: text[:20],
)
def test_sound_recipes_draw_no_warning(planned, told, text):
    planned(text)
    assert told() == []


def test_our_own_layouts_draw_no_warning(told):
    assert [layout.load(str(path)) for path in layout.built_in().values()]
    assert told() == []


def test_a_layout_gets_the_same_advice_once(planned, told, tmp_path):
    (tmp_path / "mine.yaml").write_text("description: Mine #2\nmargins:\n  top: 1in #0.9in\n")
    publish.prepare(planned(f"layout: mine.yaml{SECTIONS}"))
    assert list(map(cure_in, told())) == ['description: "Mine #2"']


def test_no_break_spaces_stay_in_texts_and_are_plain_elsewhere(planned):
    text = "title:~No.~2~\nseed: a~b\nafterword: |~\n~~#~Part~1\n  -~see~p.~3\n"
    plan = planned(f"{text}sections:\n-~{{count:~1,~title: 'Set~2'}}".replace("~", "\xa0"))
    assert matter_of(plan).title == "No.\xa02"
    assert matter_of(plan).afterword == "# Part\xa01\n- see\xa0p.\xa03\n"
    assert plan.request.slots[0].title == "Set\xa02"
    assert plan.request.empty_book.seed == "a b"  # and so it deals the puzzles that it always did


def test_a_recipe_whose_every_space_was_turned_reads_as_a_clean_one(planned):
    plan = planned(f"title: Rainy Day Cards{SECTIONS}".replace(" ", "\xa0"))
    assert matter_of(plan).title == "Rainy Day Cards"
