"""Compiling, caching and stopping kernels."""

import ast
import ctypes
import shutil
import subprocess
import sys
import threading

import pytest

from fortunebook import resources
from fortunebook.games import get_solver
from fortunebook.native import cache, memory, workers
from tests.support import BUDGET, FAVOR, ROOT, corpus, environment

KERNELS = ["fortunebook.games.foundation.kernels", "fortunebook.games.favor.kernels"]


@pytest.mark.parametrize("kernels", KERNELS)
def test_the_cache_is_keyed_on_everything_that_kernels_import(kernels):
    sources = cache.sources(kernels)
    holds_no_constants = {"errors", "limits", "resources"}
    for source in sources:
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("fortunebook"):
                path = ROOT.joinpath(*node.module.split("."))
                paths = [path / each.name for each in node.names] if path.is_dir() else [path]
                for each in paths:
                    assert each.with_suffix(".py") in sources or each.name in holds_no_constants


@pytest.fixture
def tiny(tmp_path):
    """A copy of the package with one small kernel, and a way to start Python on it."""
    package = tmp_path / "fortunebook"
    shutil.copytree(
        resources.PACKAGE, package, ignore=shutil.ignore_patterns("games", "__pycache__")
    )
    (package / "tiny" / "kernels").mkdir(parents=True)
    (package / "tiny" / "records.py").write_text(
        "from ctypes import *\nANSWER = 42\nclass Job(Structure): _fields_ = [('n', c_int64)]"
    )
    (package / "tiny" / "kernels" / "__init__.py").write_text(
        "from fortunebook.native.toolkit import Entry\nfrom fortunebook.tiny.records import *\n"
        "@Entry\ndef answer(job: Job, stop): job.n = ANSWER"
    )
    script = (
        "import sys\nfrom fortunebook.native.library import Library\n"
        "from fortunebook.tiny.records import Job\n"
        "Library('fortunebook.tiny.kernels').run('answer', job := Job())\n"
        "print(job.n, 'compiled' if 'numba' in sys.modules else 'cached')"
    )

    def start(folder=tmp_path / "cache"):
        variables = environment(
            PYTHONPATH="", FORTUNEBOOK_CACHE=str(folder), PYTHONDONTWRITEBYTECODE="1"
        )
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen(
            [sys.executable, "-c", script], cwd=tmp_path, env=variables, **pipes
        )

    return start


def test_two_first_runs_at_once_a_damaged_cache_and_an_upgrade(tiny, tmp_path):
    assert [run.communicate()[0].split()[0] for run in [tiny(), tiny()]] == ["42", "42"]
    assert tiny().communicate() == ("42 cached\n", "")

    (stored,) = (tmp_path / "cache").iterdir()
    stored.write_bytes(stored.read_bytes()[:-10])
    assert tiny().communicate()[0] == "42 compiled\n"

    records = tmp_path / "fortunebook" / "tiny" / "records.py"
    records.write_text(records.read_text().replace("42", "43"))
    assert tiny().communicate()[0] == "43 compiled\n"


def test_an_unwritable_cache_costs_only_time(tiny, tmp_path):
    (tmp_path / "file").touch()
    output, notes = tiny(tmp_path / "file" / "cache").communicate()
    assert output == "42 compiled\n"
    assert "FORTUNEBOOK_CACHE" in notes


def test_no_kernel_reads_or_writes_out_of_bounds(tmp_path):
    script = """
import sys, fortunebook
from fortunebook.analysis.verdicts import survey
from tests.support import *
book = fortunebook.make_book(sys.argv[1], 3, seed="bounds")
game = book.referee()
survey(game, 40 if game.name == "foundation" else 20_000, "bounds")
row = next(row for row in corpus(game) if row["note"] == "needs-hold")
print(fortunebook.solve(row["deal"]).verdict)
if game.name == "foundation":
    fortunebook.make_book("foundation", 2, seed="bounds", fortune="all")
    fortunebook.make_book("foundation", 1, seed="bounds", rules="zachtronics")
"""
    variables = environment(NUMBA_BOUNDSCHECK="1", FORTUNEBOOK_CACHE=str(tmp_path))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    runs = [
        subprocess.Popen([sys.executable, "-c", script, game], cwd=ROOT, env=variables, **pipes)
        for game in ("foundation", "favor")
    ]
    for output, errors in (run.communicate() for run in runs):
        assert output == "winnable\n", errors
        assert "Error" not in errors


def test_results_come_in_order_and_closing_stops_a_running_kernel():
    assert list(workers.in_order(lambda n: n * n, range(100), 3)) == [n * n for n in range(100)]
    started, stopped = threading.Event(), threading.Event()

    def work(deals):
        if not deals:
            return started.wait(60)
        started.set()
        try:
            return get_solver(FAVOR).tally(range(deals), BUDGET)
        except workers.Stopped:
            stopped.set()

    results = workers.in_order(work, [0, 10**12], 2)
    assert next(results)
    results.close()
    assert stopped.wait(120)


def test_a_search_that_would_outgrow_memory_is_unknown(monkeypatch):
    monkeypatch.setattr(memory, "_machine_bytes", lambda: 2**20)
    deal = corpus(FAVOR)[-2]["position"]  # lost, after millions of states
    assert list(workers.in_order(lambda d: get_solver(FAVOR).verdict(d, BUDGET), [deal])) == [
        "unknown"
    ]


def test_a_books_searches_fit_the_memory_that_every_machine_gives():
    from fortunebook.games.foundation.records import BeamMemory, Board
    from fortunebook.games.solving import BOOK_BUDGET

    assert (BOOK_BUDGET + 2000) * (ctypes.sizeof(Board) + 32) < memory.ASSURED_BYTES
    assert ctypes.sizeof(BeamMemory) < memory.ASSURED_BYTES
