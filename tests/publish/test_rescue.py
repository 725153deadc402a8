"""The command that a rescue prints works as it stands, and makes the book that was asked for.

The commands run in this process, where a disk can be made to fill. A real shell splits them.
"""

import errno
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from fortunebook import FortunebookError, publish, resources
from fortunebook.book.printers import PRINTERS
from fortunebook.book.saved import store
from fortunebook.book.selection import select
from fortunebook.plumbing import shell
from fortunebook.typeset.edition import Edition
from tests.helpers.commands import command as fortunebook

pytestmark = pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell")

ONE = ["make", "--game", "ali-baba", "--count", "1", "--seed", "1", "--jobs", "1"]
RECIPE = """
seed: 1
title: Evenings
layout: looks/my layout.yaml
cover: kdp-cream
no_answers: true
sections: [{game: ali-baba, count: 1}]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The working folder, with a recipe whose layout has a font of its own."""
    (tmp_path / "spare").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "spare"))
    looks = tmp_path / "work" / "in" / "looks"
    looks.mkdir(parents=True)
    shutil.copy(resources.FONTS / "clear-sans" / "ClearSans-Bold.ttf", looks / "Mine.ttf")
    (looks / "my layout.yaml").write_text("extends: 6x9\nfonts: {display: Mine.ttf}")
    (looks.parent / "recipe.yaml").write_text(RECIPE)
    monkeypatch.chdir(tmp_path / "work")


def failure(*arguments):
    with pytest.raises(FortunebookError) as caught:
        fortunebook(*arguments)
    assert caught.value.exit_status == 1
    return str(caught.value)


def split(command):
    listed = subprocess.check_output(["bash", "-c", f"printf '%s\\0' {command}"])
    return [os.fsdecode(word) for word in listed.split(b"\0")[:-1]]


def saved_book(message):
    return re.search(r"is safe in (.*)\.\n", message)[1]


def follow(message):
    (command,) = re.findall("run: fortunebook (.*)", message)
    fortunebook(*split(command))


def written(pattern="*.pdf"):
    return {path: path.read_bytes() for path in Path().rglob(pattern)}


def fail_to_write(patch, error, *writes):
    """These writes, counted from 0, raise the error."""
    count = iter(range(99))

    def sync(_):
        if next(count) in writes:
            raise error

    patch.setattr(os, "fsync", sync)


def fill_the_disk(patch, *writes):
    fail_to_write(patch, OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)), *writes)


TROUBLES = {
    "json": lambda patch: fill_the_disk(patch, 0),
    "pdf": lambda patch: fill_the_disk(patch, 1),
    "cover": lambda patch: fill_the_disk(patch, 2),
    "typesetting": lambda patch: patch.setattr(Edition, "typeset", lambda *_: 1 / 0),
}
WITH_A_COVER = [*ONE, "--cover", "kdp"]


@pytest.mark.parametrize(
    ("trouble", "command", "force"),
    [
        ("json", WITH_A_COVER, True),
        ("pdf", WITH_A_COVER, True),
        ("cover", WITH_A_COVER, True),
        ("cover", ["make", "in/recipe.yaml"], False),
        ("json", ["make", "in/recipe.yaml", "--cover", "none", "--booklet"], False),
        ("typesetting", ["make", "in/recipe.yaml", "--layout", "8.5x11", "--author", "Zoë"], True),
        ("pdf", [*ONE, "--sheets", "--per-page", "2", "--out", "it's $5!.PDF"], False),
        ("pdf", [*ONE, "--sheets", "--title", "Q&A", "--subtitle", "2", "--out=-x y.pdf"], False),
        ("json", [*ONE, "--sheets", "--out", "a\n\x1b\udcff/" + "b" * 250 + ".pdf"], False),
        ("pdf", [*ONE, "--answers-only", "--out", "night.pdf"], False),
        ("json", [*ONE, "--answers-only"], False),
        ("pdf", ["make", "--count", "1", "--seed", "1", "--suits", "french", "--cutouts"], False),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_rescued_book_is_the_one_that_an_untroubled_run_makes(trouble, command, force):
    fortunebook(*command)
    wanted = written("*.[pP][dD][fF]")
    (saved,) = map(store.load, written("*.json"))
    for path in [*wanted, *written("*.json")]:
        if force:
            path.write_text("old")
        else:
            path.unlink()

    with pytest.MonkeyPatch.context() as patch:
        TROUBLES[trouble](patch)
        message = failure(*command, *["--force"] * force)
    assert written("*.[pP][dD][fF]") == (dict.fromkeys(wanted, b"old") if force else {})
    assert ("from an earlier run" in message) == force
    assert not written("*.part")
    found = [path for path in Path("..").rglob("*.json") if path.read_bytes() != b"old"]
    assert list(map(store.load, found)) == [saved]

    follow(message)
    assert written("*.[pP][dD][fF]") == wanted


@pytest.mark.parametrize("name", ["b.pdf", "b-cover.pdf", "b.json"])
def test_a_file_that_appears_during_the_search_is_kept(name, monkeypatch):
    monkeypatch.setattr(publish, "prepare", lambda *_: Path(name).write_text("mine"))
    message = failure(*WITH_A_COVER, "--out", "b.pdf")
    assert f"{name} exists" in message
    fortunebook("render", saved_book(message), "--cover", "kdp", "--out", "c.pdf")
    assert Path(name).read_text() == "mine"
    assert {path.name for path in written()} - {name} == {"c.pdf", "c-cover.pdf"}


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ("extends: 6x9\npage: {links: true}", "set page.links to false"),
        ("extends: 6x9\npage: {width: 2in}", "cannot fit this book"),
        ("no layout at all", "should hold keys and values"),
    ],
)
def test_once_the_layout_is_mended_the_command_goes_on(monkeypatch, layout, cause):
    Path("mine.yaml").write_text("extends: 6x9")
    monkeypatch.setattr(publish, "prepare", lambda *_: Path("mine.yaml").write_text(layout))
    message = failure(*WITH_A_COVER, "--layout", "mine.yaml")
    assert cause in message
    Path("mine.yaml").write_text("extends: 6x9")
    follow(message)
    assert len(written()) == 2


def test_a_book_that_turns_out_too_thick_is_printed_with_other_options(monkeypatch, caplog):
    fortunebook(*WITH_A_COVER, "--out", "b.pdf")
    monkeypatch.setitem(PRINTERS["kdp"].most_pages, 0, 20)
    message = failure(*WITH_A_COVER, "--out", "b.pdf", "--force")
    assert "at most 20 pages at 6 by 9 in, and this book has 24" in message
    fortunebook("render", saved_book(message), "--cover", "none", "--force")
    assert "b-cover.pdf is from an earlier run" in caplog.text


def test_a_folder_that_is_gone_after_the_search(monkeypatch):
    monkeypatch.setattr(publish, "prepare", lambda *_: Path("out").write_text("no folder"))
    fortunebook("render", saved_book(failure(*WITH_A_COVER)), "--cover", "kdp")
    assert len(list(Path("../spare").glob("*/*"))) == 3


@pytest.mark.parametrize("write", [0, 1], ids=["json", "pdf"])
def test_ctrl_c_while_a_file_is_written_keeps_the_book(monkeypatch, caplog, write):
    plan = publish.plan(None, {"game": "ali-baba", "count": 1, "sheets": True})
    book = select(plan.request, jobs=1)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        fail_to_write(patch, KeyboardInterrupt(), write)
        publish.finish(book, plan.edition, Path("b.pdf"), force=False)
    follow(caplog.text)
    assert [*written()] == [Path("b.pdf")]


def test_with_no_room_anywhere_it_gives_the_seed(monkeypatch):
    fill_the_disk(monkeypatch, 0, 1)
    assert failure(*ONE).endswith("with --seed 1")
    assert list(Path("../spare").iterdir()) == []


@pytest.mark.parametrize("name", ["a b", "it's", "it's!", "~", '$x`y`\\"', "\t\x1b1'", "Жук"])
def test_a_shell_reads_a_file_name_back(name):
    assert shell.file_name(name).isprintable()
    assert split(shell.file_name(name)) == [name]
