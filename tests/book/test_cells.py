"""Books of a game with a choice of cells: their options, saved form, proofs and pages."""

import json
import re
import shlex
from dataclasses import replace

import pytest

import fortunebook
from fortunebook.book.proofs.proof import prove
from fortunebook.book.saved import store
from fortunebook.errors import FortunebookError, InputError
from fortunebook.games import get_game
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout
from tests.helpers.commands import command
from tests.helpers.support import DATA, body_text, marks, request, text_of, with_puzzles

# As tests/data/freecell.tsv has them
NEEDS_TWO = "freecell:46"
NEEDS_NONE = "freecell:164"


def made(*sections):
    return fortunebook.make_book(recipe={"sections": list(sections), "quick": True, "seed": "1"})


@pytest.fixture(scope="module")
def mixed():
    return made({"deals": [NEEDS_TWO]}, {"deals": [NEEDS_NONE], "cells": 1})


def alone(book, at, **changes):
    return with_puzzles(book, [replace(book.puzzles[at], **changes)])


def edited(book, folder, **keys):
    data = json.loads(store.dumps(book))
    data["puzzles"][0] |= keys
    (folder / "book.json").write_text(json.dumps(data))
    return folder / "book.json"


# Options


def test_the_option_goes_to_each_section_that_has_cells(planned, told):
    recipe = (
        "sections: [{game: freecell, count: 1, cells: 3}, {game: favor, count: 1}, "
        "{deals: [freecell:617]}]"
    )
    assert [slot.game.cells for slot in planned(recipe).request.slots] == [3, 0, 4]
    assert [slot.game.cells for slot in planned(recipe, cells=2).request.slots] == [2, 0, 2]
    assert told() == ["Section 2 cannot take --cells, so it goes to the rest."]


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"cells": 2}, "Foundation has no choice of cells"),
        ({"game": "freecell", "cells": 5}, "0 to 4 cells, not 5"),
        ({"game": "freecell", "fortune": "star"}, "Leave out --fortune"),
        ({"game": "freecell", "rules": "zachtronics"}, "Choose tabletop"),
        ({"deals": ["freecell:617"], "exclude": ["FreeCell:617"]}, "both asked for and excluded"),
        ({"game": "freecell", "exclude": ["20"]}, "FreeCell's deal 20 is freecell:20"),
    ],
)
def test_what_cannot_be_made_is_refused_before_the_search(options, error):
    with pytest.raises(InputError, match=error):
        request(**options)


def test_a_space_may_follow_the_colon_of_an_id_in_a_recipe(planned):
    plan = planned("exclude: [freecell: 5]\nsections:\n- deals:\n  - freecell: 617")
    assert plan.request.slots[0].deal.id == "freecell:617"
    assert plan.request.excluded == {get_game("freecell").deal(5)}


def test_a_deal_that_needs_more_cells_is_refused_by_name():
    with pytest.raises(FortunebookError, match=rf"{NEEDS_TWO} cannot be won \(FreeCell, 1 cell\)"):
        made({"deals": [NEEDS_TWO], "cells": 1})


@pytest.mark.parametrize(
    "options",
    ["--game freecell --count 1 --difficulty easy", f"--deal {NEEDS_TWO} --deal {NEEDS_NONE}"],
)
def test_the_colophons_command_makes_the_book_again(options, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command("make", *options.split(), "--cells", 3, "--quick", "--seed", 1, "--out", "first.pdf")
    first = fortunebook.load_book("first.json")
    typed = body_text(Edition(), first).partition("one line: fortunebook ")[2]
    command(*shlex.split(typed), "--out", "again.pdf")
    assert fortunebook.load_book("again.json").puzzles == first.puzzles
    assert first.games == [get_game("freecell", cells=3)]


def test_no_command_is_printed_for_deals_with_different_cells(mixed):
    assert "fortunebook make" not in body_text(Edition(), mixed)


# The saved book


def test_the_cells_and_the_fewest_that_win_are_saved(mixed, books, tmp_path):
    saved = json.loads(store.dumps(mixed))["puzzles"]
    assert [(each["cells"], each["least_cells"]) for each in saved] == [(4, 2), (1, 0)]
    assert store.load(edited(mixed, tmp_path)).puzzles == mixed.puzzles
    assert b"cells" not in store.dumps(books["foundation"])


@pytest.mark.parametrize(("cells", "error"), [(2, 'differ in "cells"'), (5, "has 5 cells, which")])
def test_the_cells_in_a_whole_deal_are_heeded(mixed, tmp_path, cells, error):
    deal = json.loads(store.dumps(mixed))["puzzles"][0]["deal"] | {"cells": cells}
    with pytest.raises(InputError, match=error):
        store.load(edited(mixed, tmp_path, deal=deal))


@pytest.mark.parametrize("key", ["cells", "least_cells"])
def test_cells_that_the_game_cannot_have_are_refused(mixed, books, tmp_path, key):
    with pytest.raises(InputError, match=rf"puzzles\[0\].{key} must be from 0 to 4"):
        store.load(edited(mixed, tmp_path, **{key: 5}))
    with pytest.raises(InputError, match=f"no choice of cells; take out {key}"):
        store.load(edited(books["favor"], tmp_path, **{key: 1}))


def test_in_an_older_book_such_keys_are_the_users_own(tmp_path):
    original = DATA / "format1" / "foundation.json"
    data = json.loads(original.read_text("utf-8"))
    data["puzzles"][0] |= {"cells": "A1:B2", "least_cell": 3}
    (tmp_path / "book.json").write_text(json.dumps(data))
    assert store.load(tmp_path / "book.json").puzzles == store.load(original).puzzles


def test_check_proves_the_fewest_cells_again(mixed, tmp_path, capsys):
    command("check", edited(mixed, tmp_path), "--proofs")
    assert "fewest is proved (2 checked)" in capsys.readouterr().out
    command("check", edited(mixed, tmp_path))
    assert "fewest is not proved here" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("least", "fault"),
    [(1, "with so many the verdict is unwinnable"), (3, "with 2 the verdict is winnable")],
)
def test_a_wrong_number_of_fewest_cells_is_caught(mixed, least, fault):
    with pytest.raises(FortunebookError, match=f"least_cells is given as {least}, but {fault}"):
        prove(alone(mixed, 0, least_cells=least), search=True)


def test_with_no_search_the_solution_itself_refutes_what_it_can(mixed):
    with pytest.raises(FortunebookError, match="given as 2, but its solution uses only"):
        prove(alone(mixed, 1, least_cells=2))
    with pytest.raises(FortunebookError, match="is illegal"):
        prove(alone(mixed, 0, game=get_game("freecell", cells=1), least_cells=None))


# Pages


@pytest.mark.parametrize(
    ("cells", "least", "tasks"),
    [
        (4, 2, "Win with four cells. Second task: win with two cells, the fewest possible."),
        (3, 1, "Win with three cells. Second task: win with one cell, the fewest possible."),
        (1, 0, "Win with one cell. Second task: win with no cells."),
        (2, 2, "Win with two cells."),
        (4, None, "Win with four cells."),
        (0, 0, "Win with no cells."),
    ],
)
def test_a_page_gives_the_deals_number_and_its_tasks(mixed, cells, least, tasks):
    book = alone(mixed, 1, game=get_game("freecell", cells=cells), least_cells=least, hints=())
    text = body_text(Edition(sheets=True, no_answers=True), book)
    assert re.search(rf"Deal 164 {tasks} (?!Second)", text)
    has_two = "Second" in tasks
    assert ("for the first task only" in text) == has_two
    assert ("A second task is not scored" in text) == has_two
    assert "ID" not in text


def test_a_deal_with_no_number_is_not_sent_to_an_app(mixed):
    assert not re.search(r"Deal \d|\bapp\b", body_text(Edition(), alone(mixed, 0, id=None)))


def test_openers_that_differ_only_in_cells_say_so(mixed):
    book = with_puzzles(mixed, [replace(each, difficulty="easy") for each in mixed.puzzles])
    text = body_text(Edition(), book)
    assert "Easy puzzle: four cells" in text and "Easy puzzle: one cell" in text
    assert "Played with" not in text
    assert "Played with one cell" in body_text(Edition(), alone(mixed, 1))


@pytest.mark.sweep(most=3)
@pytest.mark.parametrize("name", layout.built_in())
def test_every_layout_has_a_puzzle_whole_on_one_page(mixed, name):
    _, pages, _ = marks(Edition(name, first_date="2027-09-29"), alone(mixed, 0))
    (page,) = (text for text in map(text_of, pages) if "Second task:" in text)
    assert {"46", "cells", "foundations", "Set-up.", "g4", "Attempts"} <= set(page.split())
