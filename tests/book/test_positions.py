"""Any position can be a puzzle: one from mid-game, or one on a narrow table."""

import json
import random
import re
from dataclasses import replace

import pytest

import fortunebook
from fortunebook import FortunebookError, InputError
from fortunebook.book.proofs.proof import prove
from fortunebook.book.saved import store
from fortunebook.games import GAMES, deal_json
from fortunebook.typeset.edition import Edition
from tests.helpers import paper
from tests.helpers.support import DATA, run

FORMAT_3 = DATA / "format3"


def book_of(game, positions):
    """As `make --deal` makes it."""
    typed = [json.dumps(deal_json.to_json(game, each), indent=1) for each in positions]
    section = {"game": game.name, "rules": game.rules, "deals": typed}
    return fortunebook.make_book(recipe={"sections": [section]}, seed="tests")


def test_make_prints_a_position_and_check_replays_it(tmp_path):
    made = run("make", "--deal", FORMAT_3 / "narrow-foundation.txt", "--out", "b.pdf", cwd=tmp_path)
    assert made.returncode == 0, made.stderr
    saved = json.loads((tmp_path / "b.json").read_text())
    (puzzle,) = saved["puzzles"]
    assert (saved["format"], puzzle["id"], puzzle["par"]) == (4, None, 6)
    assert puzzle["deal"] == {
        "width": 3,
        "columns": [
            ["15", "QP", "KP", "QC", "JS"],
            ["9S", "13", "10S", "KW", "KS"],
            ["QS", "QW", "KC", "16", "14"],
        ],
        "center": [],
        "cell": [],
        "foundations": ["JC", "8S", "JW", "JP", "12", "17"],
    }
    assert run("check", "b.json", "--proofs", cwd=tmp_path).returncode == 0


@pytest.mark.sweep(most=1)
@pytest.mark.parametrize("layout", ["letter", "6x9", "large-print"])
def test_a_reader_lays_out_each_position_and_wins_from_the_pdf_alone(layout):
    book = fortunebook.load_book(FORMAT_3 / "book.json")
    with paper.open_pdf(Edition(layout).typeset(book).pdf) as pdf:
        pages = [paper.lines_of(page) for page in pdf.pages]
    positions = [puzzle for puzzle in book.puzzles if puzzle.is_position]
    assert len(positions) == 7
    for puzzle in positions:
        game = puzzle.game
        heading = re.compile(rf"Puzzle {puzzle.number}( |, continued$)")
        first, *facing = (lines for lines in pages if any(map(heading.match, lines[:3])))
        page = first[:-1] + facing[0][2:] if facing else first
        laid_out = paper.set_up_position(game, page)
        assert laid_out == puzzle.deal
        assert ("The table has only these" in " ".join(page)) == bool(game.width)
        _, review = paper.answer(game, laid_out, pages, puzzle.number)
        assert game.is_won(review.last.position)


@pytest.mark.sweep(most=3)
@pytest.mark.parametrize("name", [*GAMES, "zachtronics"])
def test_any_position_on_the_way_to_a_win_is_printed_saved_and_loaded(
    name, books, relatives, tmp_path
):
    puzzle = (books.get(name) or relatives(name)).puzzles[0]
    on_the_way = [position for position, _ in puzzle.deal.through(puzzle.solution)]
    positions = [*random.Random(name).sample(on_the_way[1:-1], 3), on_the_way[-1]]
    book = book_of(puzzle.game, positions)
    for made, position in zip(book.puzzles, positions, strict=True):
        assert [made.deal[place] for place in made.game.places] == [
            position[place] for place in made.game.places
        ]
        assert made.open_stock == bool(made.game.face_down)
    fortunebook.save_book(book, tmp_path / "b.json")
    assert fortunebook.load_book(tmp_path / "b.json") == book
    assert fortunebook.render(book, tmp_path / "b.pdf") > len(positions)


def test_a_lost_position_is_refused_by_name(tmp_path):
    (tmp_path / "lost.txt").write_text(
        "width: 3\n1: 9S QS 10S KS JS\n2: 9W QW 10W KW JW\n3: 9C QC 10C KC JC\n"
        "foundations: 8C 8S 8W KP 10\n"
    )
    refused = run("make", "--deal", "lost.txt", cwd=tmp_path)
    assert (refused.returncode, "lost.txt cannot be won" in refused.stderr) == (1, True)


def test_a_position_too_tall_for_the_page_is_refused_before_the_search(monkeypatch):
    game = GAMES["foundation"].with_width(3)
    monkeypatch.setattr("fortunebook.api.select", None)
    with pytest.raises(InputError, match="cannot fit this book"):
        book_of(game, [game.position({"1": game.deck})])


def test_an_id_never_names_a_position():
    book = fortunebook.load_book(FORMAT_3 / "book.json")
    first, *others = book.sections
    named = replace(first, puzzles=(replace(first.puzzles[0], id="T8TAC-VB7D8"),))
    with pytest.raises(FortunebookError, match="does not name its deal"):
        prove(replace(book, sections=(named, *others)))


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda deal: deal.update(width=4), '"columns" as 4 lists'),
        (lambda deal: deal.pop("width"), '"columns" as 10 lists'),
        (lambda deal: deal.update(width=9), "3 to 6"),
        (lambda deal: deal.update(width="3"), "no whole number"),
        (lambda deal: deal["columns"][0].pop(), "missing: JS"),
        (lambda deal: deal.update(cell=["KS"]), "too many: KS"),
        (lambda deal: deal.update(cell="KS"), 'In "cell", give a list'),
        (lambda deal: deal["foundations"].append("9H"), "too many: 9H"),
        (lambda deal: deal["foundations"].remove("JC"), "missing: 2C"),
        (lambda deal: deal.update(cell=[deal["columns"][0].pop() for _ in "12"]), "the cell"),
    ],
)
def test_a_faulty_position_is_refused_by_its_key(edit, words, tmp_path):
    saved = json.loads((FORMAT_3 / "book.json").read_text())
    edit(saved["puzzles"][0]["deal"])
    (tmp_path / "b.json").write_text(json.dumps(saved))
    with pytest.raises(InputError, match=rf"puzzles\[0\].deal .*{words}"):
        store.load(tmp_path / "b.json")
