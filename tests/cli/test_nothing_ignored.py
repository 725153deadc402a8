"""Whatever a user gives is used, named as left out, or refused."""

import gzip
import json
import re
from pathlib import Path

import pytest

import fortunebook
from fortunebook import InputError
from tests.helpers.commands import command, text_in
from tests.helpers.pictures import embedded, picture
from tests.helpers.support import DATA, run

FRENCH = "width: 3  1: 15 QD KD QH JS  2: 9S 13 10S KC KS  3: QS QC KH 16 14"
TAROT = "width: 3  1: 15 QP KP QC JS  2: 9S 13 10S KW KS  3: QS QW KC 14 16"
FOUNDATION, FAVOR = "T8TAC-VB7D8", "FEQMG-HCSYC"
A_FAVOR = ["make", "--game", "favor", "--count", 1, "--seed", 1]
A_STUDY = ["make", "--studies", "--count", 1, "--seed", 1]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("french.txt").write_text(FRENCH)
    Path("tarot.txt").write_text(TAROT)
    Path("art.yaml").write_text(
        "{cover: kdp, cover_title: true, sections: [{game: favor, count: 1}]}"
    )
    Path("moves.txt").write_text("bank 2C")


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    recipe = {"seed": "f", "no_answers": True, "sections": [{"studies": True, "count": 1}]}
    path = tmp_path_factory.mktemp("club") / "club.json"
    fortunebook.save_book(fortunebook.make_book(recipe=recipe), path)
    return path


def edited(path, *steps, **keys):
    """A copy of a saved book, with these keys in the object that the steps lead to."""
    inner = data = json.loads(path.read_text())
    for step in steps:
        inner = inner[step] if isinstance(step, int) else inner.setdefault(step, {})
    inner |= keys
    Path("edited.json").write_text(json.dumps(data))
    return "edited.json"


@pytest.mark.parametrize(
    ("arguments", "option"),
    [
        ([*A_FAVOR, "--suits", "french"], "--suits french"),
        ([*A_FAVOR, "--quick"], "--quick"),
        ([*A_FAVOR, "--answers-only", "--per-page", 2], "--per-page 2"),
        ([*A_FAVOR, "--sheets", "--no-openers"], "--no-openers"),
        ([*A_STUDY, "--no-openers"], "--no-openers"),
        ([*A_STUDY, "--quick"], "--quick"),
        (["make", "art.yaml"], "cover_title"),
        (["picture", FAVOR, "--suits", "french", "--out", "a.svg"], "--suits french"),
        (["picture", FAVOR, "--dpi", 72, "--out", "a.svg"], "--dpi"),
        (["deal", FAVOR, "--suits", "french"], "--suits"),
        (["deal", "french.txt", "--suits", "tarot"], "--suits"),
        (["solve", FOUNDATION, "--quick", "--json", "--suits", "french"], "--suits"),
        (["solve", FAVOR, "--hide-stock", "--shortest"], "--shortest"),
        (["solve", FAVOR, "--hide-stock", "--quick"], "--quick"),
    ],
)
def test_an_option_that_changes_nothing_is_named(arguments, option):
    assert f"so {option} " in command(*arguments)


def test_play_names_a_stock_that_there_is_not():
    assert "so --open-stock " in run("play", "french.txt", "--open-stock", stdin="quit\n").stderr


@pytest.mark.parametrize(
    "option",
    [["--rules", "zachtronics"], ["--game", "favor"], ["--fortune", "star"], ["--budget", 5]],
)
def test_check_refuses_for_a_book_what_is_for_moves(club, option):
    with pytest.raises(InputError, match=f"Leave out {option[0]}"):
        command("check", club, *option)


def test_check_refuses_for_moves_what_is_for_a_book():
    with pytest.raises(InputError, match="--proofs is for a saved book"):
        command("check", FOUNDATION, "--moves", "moves.txt", "--proofs")


def test_the_one_line_form_hides_the_stock_too(capsys):
    command("deal", FAVOR, "--line", "--hide-stock")
    assert capsys.readouterr().out.count("??") == 36


@pytest.mark.parametrize("options", [[], ["--cover"]])
def test_picture_asks_for_the_saved_book_in_place_of_its_recipe(options):
    with pytest.raises(InputError, match=r"give the saved book, such as art\.json"):
        command("picture", "art.yaml", *options)


@pytest.mark.parametrize(
    "start",
    [["make", "--sheets", "--deal", "french.txt"], ["make", "r.yaml"], ["picture", "french.txt"]],
)
def test_a_deal_is_printed_in_the_suits_that_it_was_typed_in(start):
    Path("r.yaml").write_text("{seed: 1, sections: [{deals: [french.txt]}]}")
    suffix, more = (".pdf", ["--seed", 1]) if start[0] == "make" else (".svg", [])

    def printed(*options):
        assert command(*start, *more, *options, "--out", f"a{suffix}", "--force") == ""
        return Path(f"a{suffix}").read_bytes()

    assert printed() == printed("--suits", "french") != printed("--suits", "tarot")


@pytest.mark.parametrize(
    ("sections", "suits", "words"),
    [
        ("{deals: [french.txt]}, {count: 1}", "french", "add --suits tarot"),
        ("{deals: [french.txt, tarot.txt]}", "tarot", "add --suits french"),
        ("{deals: [colors.txt]}", "tarot", "red as cups"),
    ],
)
def test_suits_that_some_puzzles_were_not_typed_in_are_named(planned, told, sections, suits, words):
    Path("colors.txt").write_text(FRENCH.translate(str.maketrans("HSCD", "RBGY")))
    assert planned(f"sections: [{sections}]").edition.suits == suits
    (notice,) = told()
    assert words in notice


@pytest.mark.parametrize(
    ("steps", "slip", "meant"),
    [
        ([], "subtitel", "subtitle"),
        (["printing"], "sheet", "sheets"),
        (["printing"], "per-page", "per_page"),
        (["own_design"], "taglin", "tagline"),
        (["own_design", "cover_colors"], "grund", "ground"),
        (["own_design", "picture_folders"], "introducton", "introduction"),
        (["printing", "layout", "page"], "widht", "width"),
        (["puzzles", 0], "sectoin", "section"),
    ],
)
def test_a_misspelt_key_is_refused_at_any_depth(club, steps, slip, meant):
    with pytest.raises(InputError, match=f"{slip}.*{meant}"):
        command("render", edited(club, *steps, **{slip: "1"}))


@pytest.mark.parametrize("version", [3, 4])
def test_a_slip_in_no_answers_prints_no_answers(club, version):
    with pytest.raises(InputError, match="printing: 'no_answer' looks like a misspelling"):
        command("render", edited(club, format=version, printing={"no_answer": True}))


@pytest.mark.parametrize(
    ("steps", "keys", "words"),
    [
        ([], {"titel": "Mine"}, "Did you mean 'title'?"),
        ([], {"format": 3, "subtitel": "Mine"}, "Did you mean 'subtitle'?"),
        ([], {"layout": "a4"}, "move it into 'printing'"),
        ([], {"tagline": "Mine"}, "move it into 'own_design'"),
        (["printing"], {"title": "Mine"}, "move it out of 'printing'"),
        (["printing"], {"tagline": "Mine"}, "move it into 'own_design'"),
        (["puzzles", 0, "deal"], {"cel": ["3C"]}, "Did you mean 'cell'?"),
        (["printing"], {"answers": True}, "Did you mean 'no_answers'?"),
        (["puzzles", 0, "tries", 0], {"txet": "Mine"}, "Did you mean 'text'?"),
    ],
)
def test_a_key_that_may_be_the_users_own_is_named(club, told, steps, keys, words):
    fortunebook.load_book(edited(club, *steps, **keys))
    (warning,) = told()
    assert words in warning


def test_a_key_that_is_added_above_its_namesake_is_named(club, told):
    Path("b.json").write_text(club.read_text().replace("{", '{"title": "Mine",', 1))
    fortunebook.load_book("b.json")
    assert told() == ["Warning: b.json: 'title' is given twice, and only the last counts."]


def test_our_own_books_and_plainly_other_keys_draw_no_warning(club, told):
    Path("fifty.json").write_bytes(gzip.decompress((DATA / "fifty.json.gz").read_bytes()))
    for path in [*DATA.glob("format?/*.json"), "fifty.json", edited(club, shelf=3)]:
        assert fortunebook.load_book(path).puzzles
    assert told() == []


@pytest.mark.parametrize("version", [3, 4])
def test_a_picture_that_is_added_to_a_saved_book_comes_from_its_folder(club, version):
    Path("home").mkdir()
    picture(Path("home/our hall.png"))
    text = 'Hello.\n\n![Hall](<our hall.png> "Ours")'
    Path(edited(club, format=version, introduction=text)).rename("home/b.json")
    assert command("render", "home/b.json") == ""
    assert len(embedded(Path("home/b.pdf").read_bytes())) == 1
    assert "![" not in text_in("home/b.pdf")


def test_one_that_is_missing_is_refused(club):
    with pytest.raises(InputError, match=r"gone\.png, is missing"):
        command("render", edited(club, introduction="![A](gone.png)"))


@pytest.mark.parametrize(
    ("steps", "keys", "name"),
    [
        (["tries", 0], {"text": "No. " * 600}, "tries[0].text is 'No. No."),
        (["tries", 0], {"text": "Words. " * 280}, 'tries[0].text of no. 1 ("Words. Words.'),
        (["tries", 0], {"text": "W" * 90}, "tries[0].text of no. 1"),
        (["hints", 0], {"text": "W" * 90}, "hints[0].text of no. 1"),
        ([], {"why": "W" * 90}, "why of no. 1"),
    ],
)
def test_an_edited_text_that_is_too_long_is_named_among_others(club, steps, keys, name):
    longer_but_sound = Path(edited(club, "puzzles", 0, "hints", 2, text="Look again. " * 10))
    book = edited(longer_but_sound, "puzzles", 0, *steps, **keys)
    with pytest.raises(InputError, match=re.escape(name)):
        command("render", book, "--answers", "--layout", "large-print")


@pytest.mark.parametrize("name", ["format1/favor.json", "format2/relatives.json"])
def test_an_older_book_is_not_told_of_colors_that_nobody_gave(name):
    assert command("render", DATA / name, "--sheets", "--out", "old.pdf") == ""


def test_colors_that_were_given_for_no_cover_are_named(club):
    told = command("render", edited(club, "own_design", cover_colors={"ground": "#102a43"}))
    assert told == "This edition leaves out your cover_colors, since it has no --cover."


def test_a_slip_that_spoils_a_saved_deal_is_named_with_its_refusal(club, told):
    Path("b.json").write_text(club.read_text().replace('"width"', '"widht"'))
    with pytest.raises(InputError, match="is no position"):
        fortunebook.load_book("b.json")
    (warning,) = told()
    assert re.search("'widht'.* Did you mean 'width'", warning)


def test_a_word_in_place_of_a_number_is_refused_in_plain_words(club):
    with pytest.raises(InputError, match=r"per_page is 'two', but should be a whole number$"):
        command("render", club, "--per-page", "two")


def test_each_call_of_a_program_is_told_what_it_sets_aside(club, told):
    book = fortunebook.load_book(club)
    for name in ("one.pdf", "two.pdf"):
        fortunebook.render(book, name, answers_only=True)
    first, second = told()
    assert first == second
    assert "sets aside the book's --no-answers" in second
