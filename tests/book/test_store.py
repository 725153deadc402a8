"""Saved books: what we write reads back, and faults are named."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fortunebook
from fortunebook import FortunebookError, InputError
from fortunebook.book.proofs.proof import prove
from fortunebook.book.saved import store
from tests.helpers.sampling import size


def test_a_book_reads_back_the_same(book, tmp_path):
    book = book.retitled(title='a "[title]", {x}\n', author="Łódź")
    fortunebook.save_book(book, tmp_path / "b.json")
    assert fortunebook.load_book(tmp_path / "b.json") == book


def test_the_keys_that_scripts_depend_on(books):
    saved = json.loads(store.dumps(books["foundation"]))
    assert [saved[key] for key in ("format", "game", "rules", "seed")] == [
        4,
        "foundation",
        "tabletop",
        "tests",
    ]
    puzzle = saved["puzzles"][0]
    assert {"number", "id", "difficulty", "deal", "solution", "par", "fortune"} <= set(puzzle)
    assert [len(column) for column in puzzle["deal"]["columns"]] == [7] * 10
    assert list(puzzle["solution"][0]) == ["card", "from", "to"]
    favor = json.loads(store.dumps(books["favor"]))["puzzles"][0]
    assert {name: len(cards) for name, cards in favor["deal"].items()} == {
        "tableau": 12,
        "stock": 36,
    }
    assert not {"par", "fortune"} & set(favor)


def edited(path, edit):
    data = json.loads(path.read_bytes())
    edit(data, data["puzzles"][1])
    path.write_text(json.dumps(data))
    return path


def test_only_the_specified_keys_are_needed_and_others_are_allowed(saved, tmp_path):
    def strip(data, _):
        for key in ("difficulty", "fortune", "title", "author"):
            del data[key]
        for puzzle in data["puzzles"]:
            for key in ("challenge", "open_stock", "grade", "hints", "only_moves"):
                del puzzle[key]
            puzzle["remarks"] = "mine"

    assert fortunebook.render(fortunebook.load_book(edited(saved, strip)), tmp_path / "b.pdf") > 10


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_as_windows_editors_save_it(saved, books, encoding):
    saved.write_bytes(saved.read_text().replace("\n", "\r\n").encode(encoding))
    assert fortunebook.load_book(saved) == books["foundation"]


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda b, p: b.update(format=5), "newer .* Upgrade"),
        (lambda b, p: p.update(game="spider"), "foundation, favor"),
        (lambda b, p: b.pop("seed"), "seed is missing"),
        (lambda b, p: b.update(puzzles=[]), "puzzles is .* at least 1"),
        (lambda b, p: b.update(fortune="some"), r"fortune: 'some' .* 0 to 21"),
        (
            lambda b, p: p.update(soluton=p.pop("solution")),
            r"puzzles\[1\]: 'soluton' .* 'solution'",
        ),
        (
            lambda b, p: p.update(difficulty="tough"),
            r"puzzles\[1\].difficulty is 'tough', .* 'easy'",
        ),
        (lambda b, p: (b.pop("game"), p.update(game=None, id=None)), r'puzzles\[1\] has no "game"'),
        (lambda b, p: p.update(notes="mine"), r"puzzles\[1\].notes is 'mine'"),
        (lambda b, p: p.update(note=p.pop("notes")), "'note' .* 'notes'"),
        (lambda b, p: p.update(study=True), 'as a study, but its deal has no "width"'),
        (lambda b, p: p.update(number=1), "same number"),
        (lambda b, p: p.update(only_moves=[999]), "only_moves"),
        (
            lambda b, p: p["solution"][2].update(card="1X"),
            r"solution\[2\].card: '1X' is not a card",
        ),
        (lambda b, p: p["deal"]["columns"][0].pop(), r"puzzles\[1\].deal must hold each card"),
        (
            lambda b, p: p["deal"]["columns"][0].append(p["deal"]["columns"][1].pop(0)),
            "equal length",
        ),
    ],
)
def test_a_faulty_file_is_refused_by_file_and_key(saved, edit, words):
    with pytest.raises(InputError, match=f"(?s)book.json.*{words}"):
        fortunebook.load_book(edited(saved, edit))


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda b, p: p["solution"].pop(), "1 of the cards not banked"),
        (lambda b, p: p["solution"].reverse(), "move 1 is illegal"),
        (lambda b, p: p.update(par=1), "its par is given as 1"),
        (lambda b, p: p.update(fortune=(p["fortune"] + 1) % 22), "its fortune is given as"),
        (lambda b, p: p.update(id=b["puzzles"][0]["id"]), "its ID .* does not name its deal"),
        (lambda b, p: p.update(b["puzzles"][0], number=2), "it repeats puzzle 1"),
    ],
)
def test_a_book_that_is_not_true_is_not_rendered(saved, tmp_path, edit, words):
    book = fortunebook.load_book(edited(saved, edit))
    with pytest.raises(FortunebookError, match=f"Puzzle 2: .*{words}"):
        fortunebook.render(book, tmp_path / "b.pdf")
    assert not (tmp_path / "b.pdf").exists()


@pytest.mark.parametrize(
    "text", ["", "[]", "null", "{", "[" * 100_000, "1" * 5000, '{"format": true}'], ids=len
)
def test_what_is_no_book_at_all(tmp_path, text):
    (tmp_path / "b.json").write_text(text)
    with pytest.raises(InputError, match=r"b\.json"):
        fortunebook.load_book(tmp_path / "b.json")


@settings(max_examples=size(50, 150))
@given(data=st.data())
def test_any_wrong_value_gives_a_true_book_or_our_own_error(books, tmp_path, data):
    parent, key = [saved := json.loads(store.dumps(books["foundation"]))], 0
    for depth in range(data.draw(st.integers(1, 6))):
        if isinstance(parent[key], dict | list) and parent[key]:
            parent = parent[key]
            keys = list(parent) if isinstance(parent, dict) else range(len(parent))
            key = (
                "puzzles"
                if not depth and data.draw(st.integers(0, 3))
                else data.draw(st.sampled_from(keys))
            )
    parent[key] = data.draw(
        st.sampled_from([None, -1, 10**30, 1.5, "", "\ud800", "{x}", [], [[]], {}, True])
    )
    (tmp_path / "b.json").write_text(json.dumps(saved))
    try:
        prove(book := fortunebook.load_book(tmp_path / "b.json"))
    except FortunebookError as error:
        assert "b.json" in str(error) or "Puzzle" in str(error)
    else:
        assert [p.solution for p in book.puzzles] == [
            p.solution for p in books["foundation"].puzzles
        ]


@pytest.mark.parametrize("name", ["book.pdf", "book.yaml"])
def test_a_books_pdf_or_recipe_is_refused_with_the_name_of_its_json(name, tmp_path):
    with pytest.raises(InputError, match=r"give the saved book, such as .*book\.json"):
        store.load(tmp_path / name)
