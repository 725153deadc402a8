"""Books of several games and rule sets, puzzles with no ID, and the order of reading."""

import json
from dataclasses import replace

import pytest

import fortunebook
from fortunebook.book.saved import store
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine.boxes import Symbol
from tests.helpers.support import marks, text_of, with_puzzles


@pytest.fixture
def mixed(books):
    chosen = [books[name].puzzles[0] for name in ("foundation", "favor", "zachtronics")]
    chosen.append(replace(books["favor"].puzzles[1], id=None))
    return with_puzzles(books["favor"], [replace(p, number=n) for n, p in enumerate(chosen, 1)])


def test_each_section_has_its_game_and_rules(mixed):
    assert [(each.game.name, each.game.rules) for each in mixed.sections] == [
        ("foundation", "tabletop"),
        ("favor", "tabletop"),
        ("foundation", "zachtronics"),
        ("favor", "tabletop"),
    ]
    assert (mixed.game, mixed.rules) == (None, None)


def test_each_saved_puzzle_has_its_game_and_its_rules(mixed, tmp_path):
    def saved(*numbers):
        return json.loads(store.dumps(with_puzzles(mixed, [mixed.puzzles[n - 1] for n in numbers])))

    assert [saved(4)["puzzles"][0][key] for key in ("id", "game", "rules")] == [
        None,
        "favor",
        "tabletop",
    ]
    fortunebook.save_book(mixed, tmp_path / "b.json")
    assert fortunebook.load_book(tmp_path / "b.json") == mixed
    assert fortunebook.render(mixed, tmp_path / "b.pdf") > 20


def test_anchors_do_not_collide_and_each_game_has_one_guide_and_its_own_suits(mixed):
    names = [anchor.name for page in Edition().pages(mixed)[1] for anchor in page.anchors]
    assert len(names) == len(set(names))
    _, pages, numbers = marks(Edition(), mixed)
    assert sum(text_of(page).count("Some strategy") for page in pages) == 2
    for number, suit, other in ((1, "cups", "clubs"), (2, "clubs", "cups")):
        page = pages[numbers[f"puzzle/{number}"] - 1]
        assert {mark.name for *_, mark in page if isinstance(mark, Symbol)} & {suit, other} == {
            suit
        }
    assert "ID" not in text_of(pages[numbers["puzzle/4"] - 1])
