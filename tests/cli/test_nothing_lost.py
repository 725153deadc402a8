"""When things go wrong."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from fortunebook import FortunebookError
from fortunebook.plumbing import files
from tests.helpers.support import COMMAND, DATA, environment, run

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")
SMALL = ["make", "--game", "favor", "--count", 1, "--seed", 1, "--sheets"]


@pytest.mark.parametrize("name", ["b.pdf", "b.json"])
def test_no_file_is_replaced_without_force(tmp_path, name):
    (tmp_path / name).write_text("mine")
    refused = run(*SMALL, "--out", tmp_path / "b.pdf")
    assert refused.returncode == 2
    assert "--force" in refused.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert run(*SMALL, "--out", tmp_path / "b.pdf", "--force").returncode == 0
    assert (tmp_path / "b.pdf").read_bytes().startswith(b"%PDF")


def test_a_full_disk_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def sync(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    (tmp_path / "b.pdf").write_text("old")
    monkeypatch.setattr(os, "fsync", sync)
    with pytest.raises(FortunebookError, match="No space left"):
        files.write(tmp_path / "b.pdf", b"new", force=True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@posix
@pytest.mark.parametrize("compiling", [False, True])
def test_ctrl_c_ends_with_130_and_no_file(tmp_path, compiling):
    variables = environment()
    if compiling:
        variables["FORTUNEBOOK_CACHE"] = str(tmp_path / "cache")
    out = tmp_path / "out"  # made just before the search
    command = [*COMMAND, "make", "--count", "2000", "--out", "out/b.pdf"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        env=variables,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not out.exists() and process.poll() is None:
            time.sleep(0.05)
        time.sleep(0.5)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate()[1]
    assert process.returncode == 130
    assert list(out.iterdir()) == []


@posix
def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, "layouts"], stdout=writer, stderr=subprocess.PIPE, env=environment()
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("argument", ["layouts", "--help"])
def test_a_full_disk_behind_standard_output_is_an_error(argument):
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [*COMMAND, argument], stdout=full, stderr=subprocess.PIPE, env=environment()
        )
    assert done.returncode == 1
    assert done.stderr.startswith(b"Error: ")
    assert b"No space left" in done.stderr


def test_a_console_that_is_not_utf_8(tmp_path):
    shown = run("deal", DATA / "inputs" / "favor-symbols.txt", PYTHONIOENCODING="ascii")
    assert "stock: 6S 9C 7H" in shown.stdout
    options = ["--game", "favor", "--count", 1, "--seed", "Жук\x1b[2J", "--out", tmp_path]
    made = run("make", *options, PYTHONIOENCODING="ascii")
    assert made.stdout.endswith("Seed: '\\u0416\\u0443\\u043a\\x1b[2J'\n")
    assert run("--help", PYTHONIOENCODING="ascii").returncode == 0
