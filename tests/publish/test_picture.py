"""`fortunebook picture`: a deal, a study, an answer or the front cover, as SVG or PNG."""

import json
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image

import fortunebook
from fortunebook.games import GAMES
from fortunebook.publish import picture
from fortunebook.typeset import excerpts
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout
from fortunebook.typeset.engine.boxes import Text, flattened
from tests.helpers import pictures
from tests.helpers.support import DATA, body_text, run, text_of, with_puzzles

SVG = "{http://www.w3.org/2000/svg}"
HREF = "{http://www.w3.org/1999/xlink}href"
ID = "T8TAC-VB7D8"


@pytest.fixture(scope="module")
def of_every_kind(relatives):
    names = ("format2/relatives.json", "format3/book.json", "format3/studies.json")
    puzzles = [each for name in names for each in fortunebook.load_book(DATA / name).puzzles]
    puzzles += relatives("freecell").puzzles
    return list(
        {(each.game.name, each.is_position, not each.study): each for each in puzzles}.values()
    )


def test_a_deal_is_written_as_an_svg_that_needs_nothing_else(tmp_path):
    done = run("picture", ID, "--out", "deal.svg", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    root = ElementTree.parse(tmp_path / "deal.svg").getroot()
    tags = {each.tag.removeprefix(SVG) for each in root.iter()}
    assert tags <= {"svg", "title", "desc", "defs", "g", "use", "path", "rect", "polygon"}
    defined = [f"#{each.get('id')}" for each in root.find(f"{SVG}defs")]
    assert sorted(defined) == sorted({each.get(HREF) for each in root.iter(f"{SVG}use")})
    assert ID in root.find(f"{SVG}title").text
    assert "Cards on the table" in root.find(f"{SVG}desc").text


def test_a_deal_in_json_is_not_taken_for_a_book(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(fortunebook.deal(ID).to_json()))
    assert run("picture", "a.json", "--out", "a.svg", cwd=tmp_path).returncode == 0
    assert "Set-up" in ElementTree.parse(tmp_path / "a.svg").find(f"{SVG}desc").text


def test_an_svg_has_a_glyph_for_each_letter_of_the_boxes(books, tmp_path):
    book = books["foundation"]
    picture.of_a_puzzle(book, 2, True, {}, picture.Target(tmp_path / "a.svg", None, force=False))
    box = excerpts.of_an_answer(Edition().theme_for(book.games[0]), book.puzzles[1]).box
    texts = [mark.text for *_, mark in flattened(box, {}) if isinstance(mark, Text)]
    glyphs = [
        each for each in ElementTree.parse(tmp_path / "a.svg").iter(f"{SVG}use") if each.get("x")
    ]
    assert len(glyphs) == len("".join("".join(texts).split()))


def test_a_png_has_its_printed_size_and_is_gray_in_a_gray_layout(saved):
    done = run("picture", saved, "--cover", "--layout", "6x9", "--dpi", 100)
    assert "600 by 900 pixels" in done.stdout
    with Image.open(saved.with_name("book-front.png")) as front:
        assert front.size == (600, 900) and front.info["dpi"] == pytest.approx((100, 100), abs=0.1)
        assert max(front.getpixel((599, 899))) < 128 and front.mode == "RGB"
    run("picture", saved, "--puzzle", 3, "--layout", "6x9", "--dpi", 50)
    with Image.open(saved.with_name("book-puzzle-3.png")) as puzzle:
        assert puzzle.mode == "L" and "Puzzle 3" in puzzle.text["Description"]


def test_an_answer_has_the_books_own_steps_and_no_page_to_turn_to(books):
    book = with_puzzles(books["foundation"], books["foundation"].puzzles[:1])
    box = excerpts.of_an_answer(Edition().theme_for(book.games[0]), book.puzzles[0]).box
    heading, steps = text_of(flattened(box, {})).split("A ·", 1)
    assert "Answer" in heading and "page" not in heading
    assert steps in body_text(Edition(), book)


@pytest.mark.parametrize("name", layout.built_in())
def test_every_kind_of_puzzle_and_answer_lies_within_its_picture(of_every_kind, name):
    assert {puzzle.game.name for puzzle in of_every_kind} == set(GAMES)
    for puzzle in of_every_kind:
        theme = Edition(layout=name).theme_for(puzzle.game)
        for make in (excerpts.of_a_puzzle, excerpts.of_an_answer):
            box = make(theme, puzzle).box
            texts = [each for each in flattened(box, {}) if isinstance(each[2], Text)]
            assert str(puzzle.number) in text_of(texts).split()
            assert all(
                0 < x < box.width - mark.width and 0 < y < box.height for x, y, mark in texts
            )


def test_a_study_is_drawn_as_one_from_its_id_alone(of_every_kind):
    study = next(puzzle for puzzle in of_every_kind if puzzle.study and puzzle.id)
    deal = fortunebook.deal(study.id)
    theme = Edition().theme_for(deal.game)
    from_its_id = excerpts.of_a_deal(theme, deal).description
    from_the_book = excerpts.of_a_puzzle(theme, study).description
    assert from_its_id.partition("Cards on")[2] == from_the_book.partition("Cards on")[2] != ""


def test_a_stock_that_is_unknown_gets_no_made_up_table(books):
    deal = replace(fortunebook.deal(books["favor"].puzzles[0].id), unseen=True)
    assert "Set-up" not in excerpts.of_a_deal(Edition().theme_for(deal.game), deal).description


def test_a_users_title_stays_text_and_their_art_is_inside_the_svg(saved):
    title = '</title><script>alert("&")</script>'
    pictures.picture(saved.with_name("art.jpg"))
    data = json.loads(saved.read_text()) | {"title": title, "own_design": {"cover_art": "art.jpg"}}
    saved.write_text(json.dumps(data))
    assert run("picture", saved, "--cover", "--out", saved.with_name("a.svg")).returncode == 0
    root = ElementTree.parse(saved.with_name("a.svg")).getroot()
    assert root.find(f"{SVG}title").text == title and not list(root.iter(f"{SVG}script"))
    assert [each.get(HREF)[:16] for each in root.iter(f"{SVG}image")] == ["data:image/jpeg;"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("book.json", r"--puzzle N \(the book has nos. 1–4\)"),
        ("book.json --puzzle 9", "no puzzle 9"),
        ("book.json --puzzle 1 --cover", "not both"),
        ("book.json --puzzle 1 --out a.gif", r"\.png or \.svg"),
        ("book.json --puzzle 1 --dpi 0", "between 1 and 1,200"),
        ("book.json --cover --dpi 1200", r"Use --dpi 7\d\d or less"),
        ("book.json --puzzle 1 --out taken.png", "Add --force"),
        (f"{ID} --answer", "need a saved book"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cure(saved, arguments, message):
    saved.with_name("taken.png").write_text("mine")
    done = run("picture", *arguments.split(), cwd=saved.parent)
    assert done.returncode == 2 and re.search(message, " ".join(done.stderr.split()))
    assert sorted(each.name for each in saved.parent.iterdir()) == ["book.json", "taken.png"]
    assert saved.with_name("taken.png").read_text() == "mine"


def test_a_wrong_answer_is_not_drawn(saved):
    data = json.loads(saved.read_text())
    del data["puzzles"][0]["solution"][0]
    saved.write_text(json.dumps(data))
    done = run("picture", saved, "--puzzle", 1, "--answer")
    assert done.returncode == 1 and "The book is faulty" in done.stderr


def test_a_book_that_was_cut_tells_the_range_of_its_numbers(saved):
    data = json.loads(saved.read_text())
    data["puzzles"] = data["puzzles"][::-2]
    saved.write_text(json.dumps(data))
    assert "some of nos. 2–4" in run("picture", saved, "--puzzle", 1).stderr
