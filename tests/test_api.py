"""The public functions: from threads, after a fork, and with arguments of the wrong type."""

import inspect
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import fortunebook
from fortunebook import InputError
from fortunebook.book.front_matter import Printing
from tests.helpers.support import ROOT, environment

ID = "T8TAC-VB7D8"


@pytest.mark.parametrize("budget", [1e6, np.int64(10**6), np.float32(1e6)], ids=repr)
def test_a_whole_number_of_any_type_is_a_number(budget):
    assert fortunebook.solve(ID, quick=1, budget=budget).verdict == "winnable"


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda book: fortunebook.deal(None), "text must be str, not None"),
        (lambda book: fortunebook.deal(Path("deal.txt")), "text must be str"),
        (lambda book: fortunebook.solve(book), "position must be Deal or str"),
        (lambda book: fortunebook.solve(ID, budget=0.5), "budget must be int, not 0.5"),
        (lambda book: fortunebook.solve(ID, budget=float("inf")), "budget must be int"),
        (lambda book: fortunebook.solve(ID, budget="many"), "budget must be int"),
        (lambda book: fortunebook.solve(ID, rules=["tabletop"]), "rules must be str or None"),
        (lambda book: fortunebook.make_book(["favor"]), "game must be str"),
        (lambda book: fortunebook.make_book("favor", "2"), "count must be int or None"),
        (lambda book: fortunebook.make_book("favor", 1, jobs=1.5), "jobs must be int"),
        (lambda book: fortunebook.render("b.json", "b.pdf"), "book must be Book"),
        (lambda book: fortunebook.render(book, "b.pdf", title=5), "title must be str"),
        (lambda book: fortunebook.save_book(book, None), "path must be str or PathLike"),
        (lambda book: fortunebook.load_book("a\0b"), "null character"),
    ],
)
def test_a_wrong_type_is_refused_by_name(books, call, words):
    with pytest.raises(InputError, match=words):
        call(books["favor"])


def test_an_unknown_keyword_is_a_type_error(books):
    with pytest.raises(TypeError, match="colour"):
        fortunebook.render(books["favor"], "b.pdf", colour="red")


def test_render_has_the_keywords_and_defaults_that_the_manual_gives():
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    documented = re.search(r"`render\(book, path, \*, (.*?)\)`", manual)[1].split(", ")
    _book, _path, *keywords = inspect.signature(fortunebook.render).parameters.values()
    assert {f"{each.name}={each.default}" for each in keywords} == set(documented)


def test_none_keeps_a_saved_setting_and_false_is_its_opposite(books, tmp_path):
    plain = books["favor"]
    sheets = replace(plain, printing=Printing(sheets=True, per_page=2))

    def pages(book, **options):
        return fortunebook.render(book, tmp_path / "a.pdf", force=True, **options)

    assert pages(sheets, sheets=None) == pages(plain, sheets="yes", per_page=2)
    assert pages(sheets, sheets=False, per_page="none") == pages(plain)


def test_a_layout_may_be_a_path(books, tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: a4")
    book = books["favor"]
    pages = fortunebook.render(book, tmp_path / "a.pdf", layout=tmp_path / "mine.yaml", sheets=True)
    assert pages == fortunebook.render(book, tmp_path / "b.pdf", layout="a4", sheets=True)


@pytest.fixture
def short(books, tmp_path):
    """The path of a saved book of one puzzle."""
    book = books["foundation"]
    fortunebook.save_book(book.with_puzzles(book.puzzles[:1]), tmp_path / "short.json")
    return tmp_path / "short.json"


def python(script, *arguments, cwd):
    command = [sys.executable, "-c", script, *arguments]
    done = subprocess.run(command, cwd=cwd, env=environment(), capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_first_renders_on_many_threads_give_the_same_bytes(short, tmp_path):
    script = """
import sys, threading, fortunebook
from concurrent.futures import ThreadPoolExecutor
from fortunebook.typeset.edition import Edition
sys.setswitchinterval(1e-6)
book, together = fortunebook.load_book(sys.argv[1]), threading.Barrier(6)
def render(number):
    together.wait()
    open(f"{number}.pdf", "wb").write(Edition(sheets=True, no_answers=True).typeset(book).pdf)
list(ThreadPoolExecutor(6).map(render, range(6)))
"""
    python(script, short, cwd=tmp_path)
    fortunebook.render(
        fortunebook.load_book(short), tmp_path / "alone.pdf", sheets=True, no_answers=True
    )
    assert len({path.read_bytes() for path in tmp_path.glob("*.pdf")}) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
@pytest.mark.parametrize(
    "busy_in", ["fortunebook.book.model", "babel.lists", "reportlab.pdfbase.ttfonts", "paint"]
)
def test_a_child_forked_during_a_first_render_can_render(short, tmp_path, busy_in):
    script = """
import os, signal, sys, threading, fortunebook
busy = threading.Event()
def watch(frame, event, argument):
    if sys.argv[2] in (frame.f_globals.get("__name__"), frame.f_code.co_name):
        busy.set()
        sys.setprofile(None)
def render(path):
    fortunebook.render(fortunebook.load_book(sys.argv[1]), path, sheets=True)
threading.setprofile(watch)
threading.Thread(target=render, args=["parent.pdf"]).start()
assert busy.wait(timeout=120)
if os.fork() == 0:
    signal.alarm(120)
    render("child.pdf")
    os._exit(0)
sys.exit(os.wait()[1] != 0)
"""
    python(script, short, busy_in, cwd=tmp_path)
    assert (tmp_path / "child.pdf").read_bytes() == (tmp_path / "parent.pdf").read_bytes()
