"""Saved studies: the frozen ones, and what loading and checking find in damaged ones."""

import copy
import json

import pytest

import fortunebook
from fortunebook import FortunebookError, InputError
from fortunebook.book.proofs.proof import prove
from fortunebook.games.ids import parse_id
from fortunebook.games.studies import shapes
from tests.helpers.support import DATA, run

FROZEN = DATA / "format3" / "studies.json"


def test_the_frozen_studies_open_prove_and_print(tmp_path):
    """They have every shape, so this also holds every kind of ID to its position."""
    book = fortunebook.load_book(FROZEN)
    prove(book, search=True)
    assert fortunebook.render(book, tmp_path / "book.pdf") > 10
    found = {
        (puzzle.game.name, parse_id(puzzle.id).number // shapes.NUMBERS_OF_A_SHAPE)
        for puzzle in book.studies
        if puzzle.id
    }
    assert found == {(name, at) for name, each in shapes.SHAPES.items() for at in range(len(each))}


def tampered(tmp_path, change):
    """A book of the first frozen study, changed."""
    data = json.loads(FROZEN.read_text())
    data["puzzles"] = data["puzzles"][:1]
    change(data["puzzles"][0])
    (tmp_path / "book.json").write_text(json.dumps(data))
    return fortunebook.load_book(tmp_path / "book.json")


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda study: study.update(key=study["tries"][0]["card"]), "its key is given as"),
        (lambda study: study["tries"].pop(), "its tries are not just the other cards"),
        (lambda study: study["tries"][0]["moves"][0].update(to="foundation"), "an illegal move"),
        (lambda study: study["tries"][0].update(moves=study["solution"]), "start with another"),
        (lambda study: study.update(par=study["par"] - 1), "its par is given as"),
    ],
)
def test_check_finds_what_is_false_in_a_study(tmp_path, change, fault):
    with pytest.raises(FortunebookError, match=fault):
        prove(tampered(tmp_path, change))


def test_check_says_that_it_does_not_read_the_sentences(tmp_path):
    tampered(tmp_path, lambda study: study.update(why="It digs for nothing."))
    assert "the sentences of its answer" in run("check", tmp_path / "book.json").stdout


def test_only_the_search_finds_a_par_that_is_not_the_least_or_a_false_mark(tmp_path):
    def add_a_detour(study):
        key, *rest = study["solution"]
        other = "cell" if key["to"] == "center" else "center"
        detour = [key | {"to": other}, key | {"from": other}]
        study.update(solution=[*detour, *rest], par=study["par"] + 1, only_moves=[])
        study.update(critical_moves=list(range(1, len(rest))))

    book = tampered(tmp_path, add_a_detour)
    prove(book)
    with pytest.raises(FortunebookError, match=r'(?s)can be won in \d.*"!" on move \d+ is false'):
        prove(book, search=True)


def test_a_par_that_is_too_low_is_not_said_to_be_beaten(tmp_path):
    with pytest.raises(FortunebookError) as raised:
        prove(tampered(tmp_path, lambda study: study.update(par=1)), search=True)
    assert "can be won in" not in str(raised.value)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda study: study.pop("key"), "key"),
        (lambda study: study.update(tries=[{"card": "KS", "moves": [], "text": ""}]), "moves"),
        (lambda study: study.update(why="{ZZ}"), "is not a card"),
        (lambda study: study.update(critical_moves=[999]), "must be indices"),
        (lambda study: study.update(rules="zachtronics"), "have no studies"),
    ],
)
def test_a_damaged_study_is_refused_on_loading(tmp_path, change, fault):
    with pytest.raises(InputError, match=fault):
        tampered(tmp_path, change)


# Points and twins


@pytest.fixture(scope="module")
def with_a_twin(tmp_path_factory):
    """A saved book of one study, as JSON."""
    path = tmp_path_factory.mktemp("twin") / "book.json"
    fortunebook.save_book(fortunebook.make_book("foundation", 4, studies=True, seed="twin"), path)
    data = json.loads(path.read_text())
    return data | {"puzzles": [each for each in data["puzzles"] if "twin" in each]}


def changed(data, tmp_path, change):
    data = copy.deepcopy(data)
    change(data["puzzles"][0])
    (tmp_path / "book.json").write_text(json.dumps(data))
    return fortunebook.load_book(tmp_path / "book.json")


@pytest.mark.sweep(most=2)
def test_a_book_keeps_its_points_and_twins(game_name, tmp_path):
    book = fortunebook.make_book(game_name, 4, studies=True, seed="kept")
    fortunebook.save_book(book, tmp_path / "book.json")
    loaded = fortunebook.load_book(tmp_path / "book.json")
    fortunebook.save_book(loaded, tmp_path / "again.json")
    assert (tmp_path / "again.json").read_text() == (tmp_path / "book.json").read_text()
    assert [each.study for each in loaded.puzzles] == [each.study for each in book.puzzles]
    prove(loaded, search=True)


def test_a_twin_is_saved_with_the_keys_of_a_study(with_a_twin):
    (study,) = with_a_twin["puzzles"]
    keys = {"id", "deal", "solution", "par", "key", "theme", "why", "tries", "point"}
    assert keys <= study.keys() and keys | {"swap"} <= study["twin"].keys()


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda study: study["twin"].update(swap=["2C", "3C"]), "with 2C and 3C swapped"),
        (lambda study: study["twin"].update(par=1), r"in \(b\), its par is given as 1"),
        (lambda study: study["twin"].update(solution=study["solution"]), "has the same key"),
        (lambda study: study.update(point=len(study["solution"]) - 1), "its point is given as"),
    ],
)
def test_check_finds_a_false_twin_or_point(with_a_twin, tmp_path, change, fault):
    with pytest.raises(FortunebookError, match=fault):
        prove(changed(with_a_twin, tmp_path, change), search=True)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda study: study.update(point=999), "point must be indices"),
        (lambda study: study["twin"].update(swap=["2C"]), "swap"),
        (lambda study: study["twin"].pop("solution"), "solution"),
        (lambda study: study["twin"].update(twin=dict(study["twin"])), "of its own"),
    ],
)
def test_a_damaged_twin_or_point_is_refused_on_loading(with_a_twin, tmp_path, change, fault):
    with pytest.raises(InputError, match=fault):
        changed(with_a_twin, tmp_path, change)
