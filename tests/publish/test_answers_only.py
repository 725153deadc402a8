"""The organizer's copy among other options, in recipes, and beside the players' files."""

import json
import shlex
from dataclasses import replace

import pytest

import fortunebook
from fortunebook import publish
from fortunebook.errors import InputError
from fortunebook.typeset.edition import Edition
from tests.helpers.commands import text_in
from tests.helpers.support import run

MAKE = ["make", "--game", "favor", "--count", 1, "--seed", "club", "--jobs", 1]
CLUB = "{sheets: true, per_page: 2, no_answers: true, cutouts: true, layout: a4, suits: french, "
SECTIONS = "sections: [{count: 1}]}"


def test_it_never_replaces_the_sheets_or_their_book_even_with_force(tmp_path):
    assert run(*MAKE, "--sheets", "--no-answers", cwd=tmp_path).returncode == 0
    folder = tmp_path / "out"
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert run("render", "out/favor-club.json", "--answers-only", cwd=tmp_path).returncode == 0
    rendered = (folder / "favor-club-answers.pdf").read_bytes()
    assert run(*MAKE, "--answers-only", cwd=tmp_path).returncode == 2
    assert run(*MAKE, "--sheets", "--answers-only", "--force", cwd=tmp_path).returncode == 0
    assert (folder / "favor-club-answers.pdf").read_bytes() == rendered
    assert {path: path.read_bytes() for path in before} == before


def test_make_gives_the_command_for_the_players_sheets(tmp_path):
    made = run(*MAKE, "--answers-only", "--out", "our night.pdf", cwd=tmp_path)
    assert run(*shlex.split(made.stdout.split("run: fortunebook")[1]), cwd=tmp_path).returncode == 0
    (puzzle,) = fortunebook.load_book(tmp_path / "our night.json").puzzles
    sheets = text_in(tmp_path / "our night-sheets.pdf")
    assert puzzle.id in sheets
    assert "Answer" not in sheets


@pytest.mark.parametrize(
    ("options", "words"),
    [({"no_answers": True}, "two different files"), ({"cover": "kdp"}, "copy has no cover")],
)
def test_options_that_clash_with_it_are_refused(books, planned, tmp_path, options, words):
    with pytest.raises(InputError, match=words):
        fortunebook.render(books["favor"], tmp_path / "a.pdf", answers_only=True, **options)
    with pytest.raises(InputError, match=words):
        planned("{" + SECTIONS, answers_only=True, **options)
    with pytest.raises(InputError, match=words):
        planned(json.dumps({"answers_only": True, "sections": [{}], **options}))


@pytest.mark.parametrize(
    ("recipe", "lost"),
    [(CLUB, {"no_answers": False}), ("{layout: a4, cover: kdp, ", {"cover": None})],
)
def test_it_sets_aside_only_what_cannot_stand_with_it(planned, recipe, lost):
    usual = planned(recipe + SECTIONS)
    plan = planned(recipe + SECTIONS, answers_only=True)
    assert plan.default_pdf.name == "r-answers.pdf"
    assert plan.edition == replace(usual.edition, answers_only=True, **lost)
    assert publish.edition_for(usual.request.empty_book, {"answers_only": True}) == plan.edition
    assert publish.edition_for(plan.request.empty_book, {}) == plan.edition


def test_as_a_key_of_a_recipe_it_is_saved(planned):
    plan = planned("{answers_only: true, " + SECTIONS)
    assert publish.edition_for(plan.request.empty_book, {}) == Edition(answers_only=True)


def test_no_book_is_saved_with_options_that_a_plain_render_would_refuse(planned):
    with pytest.raises(InputError, match="have no cover"):
        planned("{cover: kdp, sheets: true, " + SECTIONS, answers_only=True)


def test_per_page_is_not_passed_over_unsaid(books, told, tmp_path):
    fortunebook.render(books["favor"], tmp_path / "a.pdf", answers_only=True, per_page=2)
    assert told() == [
        "The organizer's copy has no puzzle pages, so --per-page 2 changes nothing in this file."
    ]


@pytest.mark.parametrize(
    ("options", "warns"), [({}, True), ({"seed": "a"}, False), ({"deals": ["T8TAC-VB7D8"]}, False)]
)
def test_make_warns_if_no_sheets_can_have_its_puzzles_yet(told, options, warns):
    publish.plan(None, {"answers_only": True, **options})
    assert any("these are new puzzles" in message for message in told()) == warns
