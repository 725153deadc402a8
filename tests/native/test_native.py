"""Compiling, caching and stopping kernels."""

import ast
import ctypes
import os
import re
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fortunebook import resources
from fortunebook.games import get_solver
from fortunebook.games.foundation.records import Beam
from fortunebook.games.solving import BOOK_BUDGET, VERDICTS
from fortunebook.native import cache, memory, workers
from fortunebook.native.records import UNKNOWN
from tests.helpers import kernel_probes
from tests.helpers.kernel_packages import PACKAGES
from tests.helpers.support import BUDGET, FAVOR, ROOT, TABLETOP, corpus, environment


@pytest.mark.parametrize("kernels", PACKAGES)
def test_the_cache_is_keyed_on_everything_that_kernels_import(kernels):
    sources = cache.sources(kernels)
    holds_no_constants = {"errors", "limits", "forks", "resources"}
    for source in sources:
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("fortunebook"):
                path = ROOT.joinpath(*node.module.split("."))
                paths = [path / each.name for each in node.names] if path.is_dir() else [path]
                for each in paths:
                    assert each.with_suffix(".py") in sources or each.name in holds_no_constants


def test_only_the_toolkit_imports_numba():
    importers = [
        source.name
        for source in resources.PACKAGE.rglob("*.py")
        if re.search(r"^\s*(import|from) numba", source.read_text(encoding="utf-8"), re.MULTILINE)
    ]
    assert importers == ["toolkit.py"]


TINY = """
import sys
from fortunebook.native.library import Library
from fortunebook.tiny.records import Job
library = Library("fortunebook.tiny.kernels")
def answer():
    library.run("answer", job := Job())
    return job.n
"""
ANSWER = TINY + "print(answer(), 'compiled' if 'numba' in sys.modules else 'cached')"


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
        "@Entry\ndef answer(job: Job, stop: int) -> None: job.n = ANSWER"
    )

    def start(folder=tmp_path / "cache", script=ANSWER):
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

    newer_llvm = "import llvmlite\nllvmlite.__version__ = '99.0'"
    assert tiny(script=newer_llvm + ANSWER).communicate()[0] == "43 compiled\n"


def test_compiling_reports_its_progress_and_a_warm_run_is_silent(tiny):
    script = "import logging\nlogging.basicConfig(level='INFO', format='%(message)s')" + ANSWER
    assert tiny(script=script).communicate()[1] == "Compiling the solver, once only: 0%\n"
    assert tiny(script=script).communicate()[1] == ""


def test_a_programs_own_use_of_numba_is_left_alone(tiny):
    script = ANSWER + "\nimport numba\nprint(numba.njit(lambda n: min(n, len([n, n])))(7))"
    assert tiny(script=script).communicate() == ("42 compiled\n2\n", "")


def test_kernels_compile_though_the_jit_is_disabled_for_a_programs_own_code(tiny, tmp_path):
    kernels = tmp_path / "fortunebook" / "tiny" / "kernels" / "__init__.py"
    kernels.write_text(
        kernels.read_text()
        .replace("Entry\n", "Entry, highest_bit\n", 1)
        .replace("ANSWER", "highest_bit(max(ANSWER, job.n))")
    )
    disabling = "import os\nos.environ['NUMBA_DISABLE_JIT'] = '1'"
    own_use = "\nimport numba\nprint(numba.njit(answer) is answer)"
    assert tiny(script=disabling + ANSWER + own_use).communicate() == ("5 compiled\nTrue\n", "")


def test_code_that_checks_its_bounds_reports_a_fault_and_is_not_cached(tiny, tmp_path):
    kernels = tmp_path / "fortunebook" / "tiny" / "kernels" / "__init__.py"
    kernels.write_text(
        kernels.read_text()
        .replace("Entry\n", "Entry, view\n", 1)
        .replace("ANSWER", "view(0, 0, 1)[1]")
    )
    checking = "import os\nos.environ.update(NUMBA_BOUNDSCHECK='1', NUMBA_OPT='0')"
    output, notes = tiny(script=checking + ANSWER).communicate()
    assert output == "0 compiled\n"
    assert "IndexError" in notes
    assert "needs Numba's runtime" in notes
    assert not (tmp_path / "cache").exists()


def test_a_numba_that_lacks_a_private_part_is_named_with_the_cure(tiny):
    breakage = "from numba.cpython.unsafe import numbers\ndel numbers.leading_zeros"
    last_line = tiny(script=breakage + ANSWER).communicate()[1].splitlines()[-1]
    assert "FortunebookError: The solver cannot be compiled with the Numba" in last_line
    assert "Install fortunebook again" in last_line


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have other folders")
def test_the_cache_is_in_the_users_folder_unless_another_is_chosen(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.delenv("FORTUNEBOOK_CACHE", raising=False)
    assert cache.write("usual.bin", b"code")
    monkeypatch.setenv("FORTUNEBOOK_CACHE", str(tmp_path / "chosen"))
    assert cache.write("other.bin", b"code")
    assert cache.read("usual.bin") is None
    assert (tmp_path / "fortunebook" / "usual.bin").exists()
    assert (tmp_path / "chosen" / "other.bin").exists()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
def test_a_child_forked_while_threads_compile_can_run_kernels(tiny):
    script = """
import os, signal, time
from concurrent.futures import ThreadPoolExecutor
pool = ThreadPoolExecutor(4)
answers = [pool.submit(answer) for _ in range(4)]
while "fortunebook.tiny.kernels" not in sys.modules and not answers[0].done():
    time.sleep(0.001)
if not (child := os.fork()):
    signal.alarm(60)
    os._exit(ThreadPoolExecutor(1).submit(answer).result())
print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), *(each.result() for each in answers))
"""
    assert tiny(script=TINY + script).communicate()[0] == "42 42 42 42 42\n"


@pytest.mark.parametrize("game", [TABLETOP, FAVOR], ids=lambda game: game.name)
def test_threads_that_share_a_solver_get_the_answers_that_one_gets(game):
    solver = get_solver(game)

    def solve(number):
        return solver.solve(game.deal(number), 20_000)

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(solve, range(12))) == list(map(solve, range(12)))


def test_an_entry_takes_only_its_own_records():
    with pytest.raises(LookupError, match="decide_Answer"):
        get_solver(FAVOR).kernels.run("decide", kernel_probes.Answer())


@pytest.mark.parametrize("game", [TABLETOP, FAVOR], ids=lambda game: game.name)
def test_a_verdict_that_was_never_written_is_unknown(game):
    verdict = get_solver(game).search(game.deal(1), 1).verdict
    assert verdict == UNKNOWN
    assert VERDICTS[verdict] == "unknown"


@pytest.mark.parametrize("hash_mask", [-1, 2**32 - 1, -(2**32), 0], ids=hex)
def test_a_search_meets_each_state_once_however_their_hashes_collide(hash_mask):
    from fortunebook.native.frontier import EXHAUSTED, GAVE_UP, WON

    def search(goal, budget):
        frontier = memory.frontier(kernel_probes.Square, budget, 2)
        walk = kernel_probes.Walk(frontier, side=50, goal=goal, hash_mask=hash_mask)
        kernel_probes.walk()(walk)
        return walk.ending, walk.frontier.count

    assert search(goal=50, budget=2500) == (EXHAUSTED, 2500)
    assert search(goal=50, budget=2499)[0] == GAVE_UP
    assert search(goal=49, budget=2500)[0] == WON


small_bytes = st.integers(1, 6)
rows_of_five = st.tuples(*[small_bytes] * 5)


@given(row=rows_of_five, others=rows_of_five, byte=small_bytes, step=st.integers(-1, 1))
def test_rows_are_compared_at_once_as_they_would_be_byte_by_byte(row, others, byte, step):
    def as_bits(truths):
        return sum(truth << index for index, truth in enumerate(truths))

    rows = kernel_probes.Rows(row=row, others=others, byte=byte, step=step)
    kernel_probes.compare_rows()(rows)
    assert rows.equal == as_bits(each == byte for each in row)
    assert rows.paired == as_bits(a + step == b for a, b in zip(row, others, strict=True))
    assert rows.among == as_bits(each + step in others for each in row)


def test_an_unwritable_cache_costs_only_time(tiny, tmp_path):
    (tmp_path / "file").touch()
    output, notes = tiny(tmp_path / "file" / "cache").communicate()
    assert output == "42 compiled\n"
    assert "FORTUNEBOOK_CACHE" in notes


WITHIN_BOUNDS = """
import gc, sys, fortunebook
gc.disable()
from fortunebook.analysis.verdicts import survey
from fortunebook.games import get_game, get_solver
from tests.helpers.support import corpus
game = get_game(sys.argv[1])
fortunebook.make_book(game.name, 3, seed="bounds")
survey(game, 20_000 if game.name == "favor" else 40, "bounds")
if game.name == "freecell":
    print(fortunebook.solve("freecell:164", cells=0).verdict)
    assert fortunebook.solve("freecell:11982").verdict == "unwinnable"
    fortunebook.make_book("freecell", 1, seed="bounds", cells=1)
else:
    row = next(row for row in corpus(game) if row["note"] == "needs-hold")
    print(fortunebook.solve(row["deal"]).verdict)
    assert get_solver(game).assess(row["position"])
if game.name == "foundation":
    fortunebook.make_book("foundation", 2, seed="bounds", fortune="all")
    fortunebook.make_book("foundation", 1, seed="bounds", rules="zachtronics")
"""


@pytest.mark.parametrize(
    "game",
    [
        "favor",
        pytest.param("foundation", marks=pytest.mark.thorough),
        pytest.param("freecell", marks=pytest.mark.thorough),
    ],
)
def test_no_kernel_reads_or_writes_out_of_bounds(game, tmp_path):
    """Numba need not optimize each function, since the whole package is optimized afterwards."""
    variables = environment(NUMBA_BOUNDSCHECK="1", NUMBA_OPT="0", FORTUNEBOOK_CACHE=str(tmp_path))
    command = [sys.executable, "-c", WITHIN_BOUNDS, game]
    done = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "winnable\n"), done.stderr
    assert "Error" not in done.stderr


def test_results_come_in_order_and_closing_stops_a_running_kernel():
    assert list(workers.in_order(lambda n: n * n, range(100), 3)) == [n * n for n in range(100)]
    started = threading.Event()
    stopped = threading.Event()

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


def test_memory_is_the_machines_or_its_containers_whichever_is_less(monkeypatch, tmp_path):
    limit = tmp_path / "memory.max"
    monkeypatch.setattr(memory, "_CONTAINER_LIMIT", limit)
    whole = psutil.virtual_memory().total
    assert memory._machine_bytes.__wrapped__() == whole
    for text, size in [("max", whole), (2 * whole, whole), (2**20, 2**20)]:
        limit.write_text(f"{text}\n")
        assert memory._machine_bytes.__wrapped__() == size


def test_a_search_that_would_outgrow_memory_is_unknown(monkeypatch):
    monkeypatch.setattr(memory, "_machine_bytes", lambda: 2**20)
    deal = corpus(FAVOR)[-2]["position"]  # lost, after millions of states
    (verdict,) = workers.in_order(lambda deal: get_solver(FAVOR).verdict(deal, BUDGET), [deal])
    assert verdict == "unknown"


@pytest.mark.parametrize("game", [TABLETOP, FAVOR], ids=lambda game: game.name)
def test_a_books_searches_fit_the_memory_that_every_machine_gives(game, monkeypatch):
    monkeypatch.setattr(memory, "_machine_bytes", lambda: 2**20)
    (search,) = workers.in_order(lambda _: get_solver(game).search(None, BOOK_BUDGET), [None])
    assert search.frontier.capacity == BOOK_BUDGET
    assert ctypes.sizeof(Beam) < memory.ASSURED_BYTES
