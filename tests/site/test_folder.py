"""The site on disk: nothing is lost, and no printed address breaks."""

import os
from dataclasses import replace

import pytest

import fortunebook
from fortunebook import FortunebookError, InputError
from fortunebook.book.front_matter import Printing
from fortunebook.site import rendering
from tests.helpers.commands import command
from tests.helpers.sites import contents_of, frozen, page_of, parsed, site_of
from tests.helpers.support import DATA, run, with_puzzles

FIRST = "format1/favor"
SECOND = "format2/book"


def reachable(folder):
    """The pages to which links lead from index.html."""
    found, waiting = set(), [(folder / "index.html").resolve()]
    while waiting:
        if (path := waiting.pop()) not in found:
            found.add(path)
            is_contents = path.parent.parent.name == "books" or path.parent == folder.resolve()
            links = parsed(path).select("a") if is_contents else []
            waiting += [(path.parent / each["href"]).resolve(strict=True) for each in links]
    return found


def pages_of(folder, *books):
    return {page_of(folder, each).resolve() for book in books for each in book.puzzles}


def test_the_command_writes_beside_the_book_the_same_bytes_as_any_other_run(tmp_path):
    fortunebook.save_book(frozen(FIRST), tmp_path / "a.json")
    done = run("site", "a.json", cwd=tmp_path, PYTHONHASHSEED="7")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == f"Wrote {os.path.join('a-site', 'index.html')} (2 puzzles)\n"
    assert contents_of(tmp_path / "a-site") == contents_of(site_of(FIRST))


def test_the_command_says_where_the_codes_lead(tmp_path, capsys):
    book = replace(frozen(FIRST), printing=Printing(site_url="https://example.org/fb"))
    fortunebook.save_book(book, tmp_path / "a.json")
    command("site", tmp_path / "a.json", "--only", 1)
    assert "codes lead to https://example.org/fb" in capsys.readouterr().out


def test_sheets_take_the_hints_from_a_site_with_no_answers(tmp_path):
    arguments = ("site", DATA / f"{FIRST}.json", "--only", 1, "--sheets", "--out")
    assert "--sheets changes nothing" in command(*arguments, tmp_path / "a")
    assert "no hints" in command(*arguments, tmp_path / "b", "--no-answers")
    assert not parsed(page_of(tmp_path / "b", frozen(FIRST).puzzles[0])).select(".hint")


def test_a_second_volume_needs_force_and_then_changes_only_the_index(tmp_path, monkeypatch):
    fortunebook.write_site(frozen(FIRST), tmp_path)
    (tmp_path / "mine.txt").write_text("mine")
    before = contents_of(tmp_path)
    with pytest.raises(InputError, match=r"index.html exists\. Add --force"):
        fortunebook.write_site(frozen(SECOND), tmp_path)
    assert contents_of(tmp_path) == before

    monkeypatch.setattr(rendering, "_static", lambda name: b"/* of a later release */")
    fortunebook.write_site(frozen(SECOND), tmp_path, suits="french", force=True)
    after = contents_of(tmp_path)
    assert [name for name, data in before.items() if after[name] != data] == ["index.html"]
    assert pages_of(tmp_path, frozen(FIRST), frozen(SECOND)) <= reachable(tmp_path)


def test_a_corrected_book_is_listed_once_and_a_dropped_puzzle_keeps_its_page(tmp_path):
    book = frozen(FIRST)
    fortunebook.write_site(book, tmp_path)
    fortunebook.write_site(with_puzzles(book, book.puzzles[:1]), tmp_path, force=True)
    kept, dropped = (page_of(tmp_path, each).resolve() for each in book.puzzles)
    assert reachable(tmp_path) == {kept, (tmp_path / "index.html").resolve()}
    assert dropped.read_bytes() == page_of(site_of(FIRST), book.puzzles[1]).read_bytes()


def test_only_adds_to_the_contents(tmp_path):
    book = frozen(FIRST)
    fortunebook.write_site(book, tmp_path, only="1")
    assert not page_of(tmp_path, book.puzzles[1]).exists()
    assert len(reachable(tmp_path)) == 2
    fortunebook.write_site(book, tmp_path, only="4", force=True)
    assert pages_of(tmp_path, book) <= reachable(tmp_path)


def test_a_book_whose_entry_is_damaged_is_named(tmp_path, told):
    fortunebook.write_site(frozen(FIRST), tmp_path, only="1")
    (about,) = tmp_path.glob("books/*/about.json")
    about.write_text("[")
    fortunebook.write_site(frozen(SECOND), tmp_path, only="51", force=True)
    assert f"{about} cannot be read" in " ".join(told())


def test_force_mends_a_shared_file(tmp_path):
    fortunebook.write_site(frozen(FIRST), tmp_path)
    next(tmp_path.glob("shared/*.css")).write_text("cut sh")
    fortunebook.write_site(frozen(FIRST), tmp_path, force=True)
    assert contents_of(tmp_path) == contents_of(site_of(FIRST))


@pytest.mark.parametrize(
    ("name", "make", "words"),
    [
        ("site", lambda path, other: path.write_text(""), "is no folder"),
        ("site/shared", lambda path, other: path.write_text(""), "is no folder"),
        ("site/books", lambda path, other: path.symlink_to("nowhere"), "is no folder"),
        ("site/shared", lambda path, other: path.symlink_to(other), "is a link"),
        ("site/index.html", lambda path, other: path.mkdir(), "is a folder"),
    ],
)
def test_nothing_is_written_if_something_is_in_the_way(name, make, words, tmp_path):
    (tmp_path / "other").mkdir()
    (tmp_path / name).parent.mkdir(exist_ok=True)
    make(tmp_path / name, tmp_path / "other")
    before = set(tmp_path.rglob("*"))
    with pytest.raises(InputError, match=words):
        fortunebook.write_site(frozen(FIRST), tmp_path / "site", only="1", force=True)
    assert set(tmp_path.rglob("*")) == before


def test_nothing_is_written_if_one_folder_is_closed(tmp_path, monkeypatch):
    (tmp_path / "books").mkdir()
    monkeypatch.setattr(os, "access", lambda path, mode: path != tmp_path / "books")
    with pytest.raises(InputError, match="may not write in"):
        fortunebook.write_site(frozen(FIRST), tmp_path, only="1")
    assert list(tmp_path.rglob("*")) == [tmp_path / "books"]


def test_the_folder_may_be_a_link_and_a_page_is_never_written_through_one(tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "site").symlink_to("real")
    (tmp_path / "mine.html").write_text("mine")
    (tmp_path / "real" / "index.html").symlink_to(tmp_path / "mine.html")
    fortunebook.write_site(frozen(FIRST), tmp_path / "site", force=True)
    assert (tmp_path / "mine.html").read_text() == "mine"
    assert contents_of(tmp_path / "real") == contents_of(site_of(FIRST))


def test_a_faulty_book_or_a_bad_option_writes_nothing(tmp_path):
    book = frozen(FIRST)
    cut = replace(book.puzzles[0], solution=book.puzzles[0].solution[:-1])
    with pytest.raises(FortunebookError, match="The book is faulty"):
        fortunebook.write_site(with_puzzles(book, [cut]), tmp_path / "site")
    for option, value in (("--only", "9"), ("--suits", "german")):
        with pytest.raises(InputError, match=value):
            command("site", DATA / f"{FIRST}.json", "--out", tmp_path / "site", option, value)
    assert list(tmp_path.iterdir()) == []
