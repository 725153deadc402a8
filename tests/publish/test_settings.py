"""A saved book keeps its settings, and an option changes its own and those that it names."""

import json
import shlex
import shutil
from dataclasses import fields
from pathlib import Path

import pytest

import fortunebook
from fortunebook import InputError, publish, resources
from fortunebook.book.print_options import CONFLICTS, PrintOptions, is_switch, spelled
from fortunebook.typeset.edition import Edition
from tests.helpers.commands import command, text_in

STUDIES = "seed: f\nsections: [{studies: true, count: 2, difficulty: easy}]\n"
CLUB = "sheets: true\nno_answers: true\n"
ISBN = "isbn: 9780306406157\n"
ONE_DEAL = ["--game", "ali-baba", "--count", 1, "--seed", 1]
VALUES = {"layout": "a5", "suits": "french", "cover": "kdp", "per_page": 2}
VALUES |= {"first_date": "2027-03-01", "every": "week", "only": "1"}
VALUES |= {"site_url": "https://example.org/fb", "language": "fr"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def make(keys, *options, name="b"):
    Path(f"{name}.yaml").write_text(keys + STUDIES)
    return command("make", f"{name}.yaml", *options)


def same(one, other):
    return Path(one).read_bytes() == Path(other).read_bytes()


def printing(name="b.json"):
    return json.loads(Path(name).read_text()).get("printing", {})


@pytest.mark.parametrize(
    ("keys", "options"),
    [
        (CLUB, ["--sheets", "--layout", "a4"]),
        ("suits: french\n", ["--layout", "large-print"]),
        ("suits: french\n", ["--sheets"]),
        ("suits: french\nlayout: a5\n", ["--booklet"]),
        ("cover: kdp\n", ["--layout", "large-print"]),
    ],
)
def test_an_option_leaves_the_other_settings(keys, options):
    make(keys)
    assert command("render", "b.json", *options, "--out", "again.pdf") == ""
    make(keys, *options, name="direct")
    assert same("again.pdf", "direct.pdf")
    assert printing().items() <= printing("direct.json").items()


def test_a_clubs_sheets_have_no_answers_on_other_paper_until_they_are_asked_for():
    make(CLUB)
    command("render", "b.json", "--sheets", "--layout", "a4", "--out", "a4.pdf")
    command("render", "b.json", "--answers", "--out", "all.pdf")
    assert "Answers" not in text_in("a4.pdf")
    assert "Answers" in text_in("all.pdf")


def test_the_organizers_copy_matches_sheets_that_options_made():
    look = ["--suits", "french", "--layout", "a4", "--first-date", "2027-03-01"]
    make("", *look, "--sheets", "--no-answers")
    told = command("render", "b.json", "--answers-only")
    assert told == (
        "--answers-only sets aside the book's --no-answers: they make two different files."
    )
    wanted = Edition("a4", suits="french", first_date="2027-03-01", answers_only=True)
    assert Path("b-answers.pdf").read_bytes() == wanted.typeset(fortunebook.load_book("b.json")).pdf


def test_the_printed_command_gives_the_sheets_that_were_asked_for(capsys):
    look = [*ONE_DEAL, "--layout", "a4", "--per-page", 2]
    command("make", *look, "--answers-only")
    assert command(*shlex.split(capsys.readouterr().out.split("run: fortunebook")[1])) == ""
    command("make", *look, "--sheets", "--no-answers")
    assert same("out/ali-baba-1-sheets.pdf", "out/ali-baba-1.pdf")


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ([], "b-answers.pdf"),
        (["--answers-only"], "b-answers.pdf"),
        (["--no-answers"], "b-sheets.pdf"),
        (["--cover", "kdp"], "b-book.pdf"),
    ],
)
def test_a_saved_organizers_copy_and_the_players_file_have_names_of_their_own(options, name):
    make("sheets: true\nanswers_only: true\n")
    Path("b-answers.pdf").unlink()
    command("render", "b-answers.json", *options)
    assert [path.name for path in Path().glob("*.pdf") if "cover" not in path.name] == [name]


@pytest.mark.parametrize("option", fields(PrintOptions), ids=lambda option: option.name)
def test_each_setting_is_saved_and_has_a_way_back(option):
    value, back = (True, False) if is_switch(option) else (VALUES[option.name], None)
    command(
        "make", *ONE_DEAL[2:], "--quick", *spelled(option.name, value).split(), "--out", "b.pdf"
    )
    assert printing() == {option.name: value}
    command("render", "b.json", *spelled(option.name, back).split(), "--out", "plain.pdf")
    assert Path("plain.pdf").read_bytes() == Edition().typeset(fortunebook.load_book("b.json")).pdf


@pytest.mark.parametrize("pair", [*(c[:2] for c in CONFLICTS), *(c[1::-1] for c in CONFLICTS)])
def test_an_option_wins_a_conflict_but_two_of_a_kind_are_refused(planned, told, pair):
    saved, option = ({key: VALUES.get(key, True)} for key in pair)
    recipe = {"seed": "1", "sections": [{}]}
    wanted = planned(json.dumps(recipe), **option).edition
    assert planned(json.dumps(recipe | saved), **option).edition == wanted
    book = planned(json.dumps(recipe | saved)).request.empty_book
    assert publish.edition_for(book, option) == wanted
    for whose in ("recipe's", "book's"):
        assert any(f"sets aside the {whose} {spelled(pair[0])}" in each for each in told())
    with pytest.raises(InputError, match=r"^--.* cannot stand together"):
        publish.edition_for(book, saved | option)
    with pytest.raises(InputError, match=r"^The recipe's .* cannot stand together"):
        planned(json.dumps(recipe | saved | option))


def test_a_switch_with_its_opposite_is_refused():
    with pytest.raises(InputError, match="--no-answers and --answers are opposites"):
        command("render", "b.json", "--answers", "--no-answers")


@pytest.mark.parametrize("source", [["render", "b.json"], ["make", "b.yaml"]])
def test_four_to_a_page_give_way_to_large_print(source):
    Path("b.yaml").write_text("{seed: 1, per_page: 4, sections: [{game: ali-baba, count: 1}]}")
    command("make", "b.yaml")
    told = command(*source, "--layout", "large-print", "--out", "large.pdf")
    assert "--layout large-print sets aside the" in told
    assert "--per-page 4" in told
    command("make", *ONE_DEAL, "--layout", "large-print", "--out", "direct.pdf")
    assert same("large.pdf", "direct.pdf")
    with pytest.raises(InputError, match="cannot fit"):
        command(*source, "--layout", "large-print", "--per-page", 4, "--out", "no.pdf")


def test_a_cover_gives_way_to_a_layout_that_its_printer_would_not_take():
    make("cover: kdp\n")
    Path("mine.yaml").write_text("extends: a4")
    told = command("render", "b.json", "--layout", "mine.yaml", "--out", "mine.pdf")
    assert told.startswith("--layout mine.yaml sets aside the book's --cover kdp")
    assert not Path("mine-cover.pdf").exists()


def test_a_layout_that_was_left_open_follows_the_printer_and_says_so():
    make("cover: kdp\n")
    told = command("render", "b.json", "--cover", "lulu", "--out", "lulu.pdf")
    assert told.endswith("from 6x9 to 6x9-lulu. To keep it, add --layout 6x9.")
    make("cover: lulu\n", name="direct")
    assert same("lulu-cover.pdf", "direct-cover.pdf")


def test_a_layouts_file_is_not_needed_again_and_its_font_moves_with_the_book():
    Path("home/looks").mkdir(parents=True)
    shutil.copy(resources.FONTS / "clear-sans" / "ClearSans-Bold.ttf", "home/looks/Mine.ttf")
    Path("home/looks/mine.yaml").write_text("extends: a5\nfonts: {display: Mine.ttf}")
    make("", "--layout", "home/looks/mine.yaml", "--out", "home/b.pdf")
    Path("home/looks/mine.yaml").unlink()
    Path("home").rename("moved")
    command("render", "moved/b.json", "--out", "again.pdf")
    assert same("again.pdf", "moved/b.pdf")


def test_the_cut_outs_of_a_book_in_french_suits_can_be_left_out():
    command("make", *ONE_DEAL[2:], "--quick", "--suits", "french", "--out", "b.pdf")
    command("render", "b.json", "--no-cutouts", "--out", "c.pdf")
    assert text_in("c.pdf").count("The Hanged Man") < text_in("b.pdf").count("The Hanged Man")


def test_the_api_saves_a_recipes_settings():
    recipe = {"answers_only": True, "layout": "A4", "sections": [{"game": "favor", "count": 1}]}
    fortunebook.save_book(fortunebook.make_book(recipe=recipe), "b.json")
    assert printing() == {"layout": "a4", "answers_only": True}


def test_studies_and_quick_have_opposites_over_a_recipe(planned, told):
    plan = planned(
        "{quick: true, sections: [{studies: true, theme: cell}]}", studies=False, quick=False
    )
    assert not plan.request.quick
    assert not any(slot.is_study for slot in plan.request.slots)
    assert told() == ["--no-studies sets aside the theme cell: only studies have one."]


def test_a_picture_has_the_books_suits_and_its_covers_front():
    make("", "--cover", "kdp", "--suits", "french")
    make("cover: kdp\nsuits: french\n", name="c")
    make("", name="plain")
    for name in "bc":
        command("picture", f"{name}.json", "--cover", "--out", f"{name}.svg")
    assert same("b.svg", "c.svg")
    look = ["--puzzle", 1, "--layout", "a4"]
    command("picture", "b.json", *look, "--out", "kept.svg")
    command("picture", "plain.json", *look, "--suits", "french", "--out", "asked.svg")
    assert same("kept.svg", "asked.svg")


@pytest.mark.parametrize(
    ("saved", "options", "warns"),
    [
        (["--cover", "kdp"], ["--layout", "large-print", "--cover", "kdp"], True),
        (["--cover", "kdp"], ["--layout", "large-print", "--isbn", "none"], False),
        (["--cover", "kdp"], ["--layout", "6X9"], False),
        (["--cover", "kdp"], ["--answers-only"], False),
        (["--layout", "6x9"], ["--layout", "large-print"], True),
        ([], ["--cover", "kdp"], False),
    ],
)
def test_another_edition_is_told_that_it_shares_the_isbn(saved, options, warns):
    make(ISBN, *saved)
    assert ("the same ISBN" in command("render", "b.json", *options, "--out", "c.pdf")) == warns


def test_so_is_one_that_options_make_of_a_recipe():
    assert "the same ISBN" in make(ISBN + "cover: kdp\n", "--layout", "large-print")


def test_a_booklet_keeps_a_named_layout_and_names_those_for_office_paper(capsys):
    make("layout: 6x9\n")
    command("render", "b.json", "--booklet", "--out", "wide.pdf")
    said = capsys.readouterr().out
    assert "on 12.00 by 9.00 in paper" in said
    assert "For US Letter paper, use --layout half-letter; for A4, --layout a5." in said
    for layout, paper in [("half-letter", "US Letter"), ("a5", "A4")]:
        command("render", "b.json", "--booklet", "--layout", layout, "--out", f"{layout}.pdf")
        said = capsys.readouterr().out
        assert f"on {paper} paper" in said
        assert "--layout" not in said
