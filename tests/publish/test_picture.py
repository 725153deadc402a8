"""`fortunebook picture`: a deal, or a book's puzzles, answers, cover or page, as SVG or PNG."""

import json
import re
import shutil
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image

import fortunebook
from fortunebook.book.front_matter import Printing
from fortunebook.errors import InputError
from fortunebook.games import GAMES
from fortunebook.publish import picture
from fortunebook.typeset import excerpts
from fortunebook.typeset.cover import cover
from fortunebook.typeset.cover.measures import BLEED
from fortunebook.typeset.edition import Edition
from fortunebook.typeset.engine import layout
from fortunebook.typeset.engine.boxes import DoesNotFit, Text, flattened
from tests.helpers import paper, pictures
from tests.helpers.commands import command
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
    texts = [mark for *_, mark in flattened(box, {}) if isinstance(mark, Text)]
    glyphs = [
        each for each in ElementTree.parse(tmp_path / "a.svg").iter(f"{SVG}use") if each.get("x")
    ]
    assert len(glyphs) == sum(
        bool(text.style.font.outline(letter))
        for text in texts
        for letter in "".join(text.text.split())
    )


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


@pytest.mark.sweep(most=2)
@pytest.mark.parametrize("name", layout.built_in())
def test_every_kind_of_puzzle_and_answer_lies_within_a_picture_of_one_width(of_every_kind, name):
    assert {puzzle.game.name for puzzle in of_every_kind} == set(GAMES)
    widths = set()
    for puzzle in of_every_kind:
        theme = Edition(layout=name).theme_for(puzzle.game)
        for make in (excerpts.of_a_puzzle, excerpts.of_an_answer):
            box = make(theme, puzzle).box
            widths.add(box.width)
            texts = [each for each in flattened(box, {}) if isinstance(each[2], Text)]
            assert str(puzzle.number) in text_of(texts).split()
            assert all(
                0 < x < box.width - mark.width and 0 < y < box.height for x, y, mark in texts
            )
    assert len(widths) == 1


def test_a_study_is_drawn_as_one_from_its_id_alone(of_every_kind):
    study = next(puzzle for puzzle in of_every_kind if puzzle.study and puzzle.id)
    deal = fortunebook.deal(study.id)
    theme = Edition().theme_for(deal.game)
    from_its_id = excerpts.of_a_deal(theme, deal).description
    from_the_book = excerpts.of_a_puzzle(theme, study).description
    up_to_its_par = from_the_book.partition("Cards on")[2].partition(" Try to win in par")[0]
    assert from_its_id.partition("Cards on")[2] == up_to_its_par != ""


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


def words_in(path):
    with Image.open(path) as image:
        return image.text["Description"]


def test_each_kind_of_puzzle_says_what_to_do(of_every_kind, books):
    others = fortunebook.load_book(DATA / "format4/freecell.json").puzzles
    for puzzle in [*of_every_kind, *others, books["challenge"].puzzles[0]]:
        words = excerpts.of_a_puzzle(Edition().theme_for(puzzle.game), puzzle).description
        assert "Your task. You win by moving every card" in words
        assert (f"par, which is {puzzle.par} move" in words) == (puzzle.par is not None)
        assert ("the key, leads to a win" in words) == bool(puzzle.study)
        assert ("(b) swap" in words) == ("Swap the two cards" in words) == bool(puzzle.twin)
        assert ("as your fortune" in words) == ("is your fortune" in words) == puzzle.challenge
        if puzzle.game.cell_choices and not puzzle.study:
            assert re.search(r"Win with \w+ cells?", words)


def test_a_deal_is_shown_under_the_rules_and_cells_that_are_asked_for(tmp_path):
    command("picture", ID, "--rules", "Zachtronics", "--dpi", 20, "--out", tmp_path)
    (written,) = tmp_path.iterdir()
    assert "Zachtronics rules" in words_in(written) and written.stem in words_in(written)
    command("picture", "freecell:617", "--cells", 2, "--dpi", 20, "--out", tmp_path)
    assert "You have two cells." in words_in(tmp_path / "freecell-617.png")


@pytest.mark.parametrize("more", [[], ["--answer"]])
def test_a_series_has_one_width_names_that_sort_and_the_dates_of_the_whole_book(tmp_path, more):
    dates = ["--first-date", "2027-01-04", "--every", "week"]
    out = ["--dpi", 31, "--out", tmp_path / "week.png"]
    command("picture", DATA / "format4/book.json", "--only", "2,9-14", *dates, *more, *out)
    files = sorted(tmp_path.iterdir())
    assert [each.stem for each in files] == [f"week-{n:02}" for n in (2, *range(9, 15))]
    assert "January 11, 2027" in words_in(files[0]) and "April 5, 2027" in words_in(files[-1])
    assert ("Answer 14" in words_in(files[-1])) == bool(more)
    assert {int.from_bytes(each.read_bytes()[16:20]) for each in files} == {237}


def test_a_series_is_the_single_pictures_in_a_new_folder(saved):
    command("picture", saved, "--puzzle", "all", "--dpi", 20, "--out", saved.with_name("all"))
    command("picture", saved, "--puzzle", 3, "--dpi", 20)
    series = sorted(saved.with_name("all").iterdir())
    assert [each.name for each in series] == [f"book-puzzle-{n}.png" for n in (1, 2, 3, 4)]
    assert series[2].read_bytes() == saved.with_name("book-puzzle-3.png").read_bytes()


def test_a_puzzle_and_a_study_each_have_a_code_that_a_screen_can_show(tmp_path):
    zxing = pytest.importorskip("zxingcpp")
    saved = DATA / "format4/freecell.json"
    series = ["picture", saved, "--only", "3,6", "--site-url", "https://example.org/fb"]
    command(*series, "--dpi", 80, "--out", tmp_path / "a.png")
    for number, address in [(3, "freecell-721401-cells2"), (6, "e2mtx-7fzwt-gwdq7-xe")]:
        with Image.open(tmp_path / f"a-{number}.png") as image:
            found = [code.text for code in zxing.read_barcodes(image)]
            assert found == [f"https://example.org/fb/{address}/"] and image.width == 612


def test_a_series_is_written_whole_or_not_at_all(saved, monkeypatch):
    def too_large(theme, puzzle, usual=excerpts.of_a_puzzle):
        if puzzle.number == 4:
            raise DoesNotFit("it is too large")
        return usual(theme, puzzle)

    monkeypatch.setattr(excerpts, "of_a_puzzle", too_large)
    saved.with_name("a-2.svg").write_text("mine")
    series = ["picture", saved, "--puzzle", "all", "--out", saved.with_name("a.svg")]
    with pytest.raises(InputError, match=r"a-2\.svg exists"):
        command(*series)
    with pytest.raises(InputError, match=r"cannot fit a-4\.svg"):
        command(*series, "--force")
    assert sorted(each.name for each in saved.parent.iterdir()) == ["a-2.svg", "book.json"]
    assert saved.with_name("a-2.svg").read_text() == "mine"


@pytest.mark.parametrize("more", [[], ["--layout", "mine.yaml"], ["--only", 2]])
def test_a_page_has_the_pixels_of_the_pdf_and_its_references_in_words(
    books, tmp_path, monkeypatch, more
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.yaml").write_text("extends: a4")
    saved = tmp_path / "book.json"
    book = with_puzzles(books["favor"], books["favor"].puzzles[:2])
    fortunebook.save_book(replace(book, printing=Printing(cover="kdp")), saved)
    notes = command("render", saved, "--out", saved.with_suffix(".pdf"), *more)
    assert ("sets aside" in notes) == ("--layout" in more)
    pdf = saved.with_suffix(".pdf").read_bytes()
    texts = [" ".join(paper.lines_of(page)) for page in paper.open_pdf(pdf).pages]
    at = next(at for at, text in enumerate(texts) if "Answer: page" in text)
    command("picture", saved, "--page", at + 1, "--dpi", 72, *more)
    extract = "-extract-2" if "--only" in more else ""
    written = saved.with_name(f"book{extract}-page-{at + 1}.png")
    with Image.open(written) as image:
        whole_pixels = pictures.rendered(pdf, at, dpi=72).crop((0, 0, *image.size))
        assert image.convert("RGB").tobytes() == whole_pixels.tobytes()
    assert re.search(r"Answer: page \d+", texts[at])[0] in words_in(written)
    assert words_in(written).endswith(f" {at + 1}")


@pytest.mark.parametrize("printer", ["kdp", "lulu"])
def test_the_back_is_that_of_the_printers_cover_once_it_is_cut(books, printer):
    book = books["favor"].retitled(isbn="978-0-306-40615-7")
    edition = Edition(layout="6x9", cover=printer)
    theme = edition.theme_for(book.games[0])
    back = excerpts.of_the_back(theme, book, edition.printer)
    whole = cover(theme, book, edition.printer, pages=40).page
    ground, *marks = flattened(back.box, {}, BLEED, BLEED)
    assert marks == flattened(whole, {})[-len(marks) :]
    assert (ground[2].width, ground[2].height) == (6 * 72, 9 * 72)
    assert ("barcode" in back.description) == (printer == "lulu")


def test_the_back_has_the_isbn_of_its_edition(tmp_path):
    saved = shutil.copytree(DATA / "own-design", tmp_path / "own") / "book.json"
    command("picture", saved, "--back", "--dpi", 20)
    back = saved.with_name("book-back.png")
    assert "barcode of ISBN 978-0-306-40615-7" in words_in(back)
    assert "same ISBN" in command(
        "picture", saved, "--back", "--layout", "a5", "--out", tmp_path / "a.svg"
    )
    for without in (["--isbn", "none"], ["--only", 1]):
        command("picture", saved, "--back", "--dpi", 20, "--force", *without)
        assert "ISBN" not in words_in(back)


def test_a_setting_that_a_picture_does_not_show_is_named(saved):
    svg = ["picture", saved, "--force", "--out", saved.with_name("a.svg")]
    assert "so --every changes" in command(*svg, "--puzzle", 1, "--every", "week")
    assert "so --first-date changes" in command(*svg, "--cover", "--first-date", "2027-01-01")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--puzzle 1 --rules tabletop --cells 0", "Leave out --rules and --cells"),
        ("--puzzle 1-3", "use --only"),
        ("--puzzle 1 --only 2", "not both"),
        ("--back --answer", "not both"),
        ("--page 0 --cover", "not both"),
        ("--only 3-9", "Choose from 1-4"),
        ("--page 0", r"no page 0\. Choose from 1 to \d\d"),
    ],
)
def test_what_a_book_cannot_show_is_refused(saved, arguments, message):
    with pytest.raises(InputError, match=message):
        command("picture", saved, *arguments.split())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("book.json", r"--puzzle N \(the book has 1-4\)"),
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


def test_a_book_that_was_cut_tells_its_numbers(saved):
    data = json.loads(saved.read_text())
    data["puzzles"] = data["puzzles"][::-2]
    saved.write_text(json.dumps(data))
    assert "Choose from 2,4." in run("picture", saved, "--puzzle", 1).stderr


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ("--only none", ["puzzle-1", "puzzle-2", "puzzle-3", "puzzle-4"]),
        ("--only none --cover", ["front"]),
        ("--only 1-2,4 --cover", ["extract-1-2_4-front"]),
        ("--only 2 --page 1", ["extract-2-page-1"]),
    ],
)
def test_only_names_the_pictures_of_an_extract_and_none_is_the_whole_book(options, names, tmp_path):
    saved = DATA / "format1" / "favor.json"
    command("picture", saved, *options.split(), "--dpi", 10, "--out", tmp_path)
    assert sorted(each.stem for each in tmp_path.iterdir()) == [f"favor-{name}" for name in names]
