"""What the benchmarks share. They need Linux."""

import csv
import os
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import IO, NamedTuple

from fortunebook.games import GAMES
from fortunebook.games.solving import Solver

DATA = Path(__file__).parent.parent / "tests" / "data"
FORTUNEBOOK = (sys.executable, "-m", "fortunebook")
MOST_BYTES = 6 * 2**30
MOST_CPU_SECONDS = 900


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # the peak
    output: str


def _limit_resources() -> None:
    """A solver with no budget can fill the machine on one hard deal. It should fail instead."""
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_SECONDS, MOST_CPU_SECONDS))


def run(
    command: Sequence[object],
    stdin: IO[bytes] | None = None,
    may_fail: bool = False,
    may_be_stopped: bool = False,
    **variables: str,
) -> Cost:
    """The cost of a whole process, start-up included. If it `may_fail`, status 1 is an answer.

    If it `may_be_stopped`, so is its end by a signal, as when it passes a limit.
    """
    started = time.monotonic()
    process = subprocess.Popen(
        list(map(str, command)),
        stdin=stdin,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": ""} | variables,  # an install has bytecode
        preexec_fn=_limit_resources,
    )
    output = process.stdout.read() if process.stdout else ""
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    was_stopped = may_be_stopped and process.returncode < 0
    if process.returncode not in ((0, 1) if may_fail else (0,)) and not was_stopped:
        sys.exit(f"{command[0]} failed with status {process.returncode}")
    return Cost(
        seconds=time.monotonic() - started,
        cpu_seconds=usage.ru_utime + usage.ru_stime,
        megabytes=usage.ru_maxrss / 2**10,
        output=output,
    )


def load_kernels(solver: Solver) -> None:
    """Run the smallest of searches, so that loading or compiling is not timed with the next."""
    solver.verdict(solver.game.deal(0), budget=1)


def spread(values: Sequence[float], form: str = ".2f") -> str:
    """The median, with the range."""
    return f"{statistics.median(values):{form}} ({min(values):{form}} to {max(values):{form}})"


def corpus_rows(name: str) -> list[dict[str, str]]:
    with (DATA / f"{name}.tsv").open(newline="") as table:
        return list(csv.DictReader(table, delimiter="\t"))


def games_with_studies() -> list[str]:
    return [name for name, game in GAMES.items() if game.study_letter]


def first_hundred() -> list[dict[str, str]]:
    """The Foundation deals on which solvers are compared."""
    return corpus_rows("foundation")[:100]
