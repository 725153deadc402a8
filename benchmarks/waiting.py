"""How long a player waits for `check` and `play` at their defaults, and the memory that they take.

Each game begins as a puzzle's answer does, and goes on at random. That gives games that are lost,
or hard to decide. `check` gets each with its banking and without, and `play` is asked for `hint`,
`status`, `back` and `score`. It fails if any answer is past the limits.

Times include start-up, but not compiling. A peak of memory is an upper bound, since a process
starts with that of the benchmark.
"""

import argparse
import random
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import fortunebook
from benchmarks.measure import FORTUNEBOOK, Cost, run
from fortunebook.book.model import Puzzle
from fortunebook.games import GAMES
from fortunebook.table import FOUNDATION, Moves

MOST_SECONDS = 5
MOST_MEGABYTES = 500
MOST_RANDOM_MOVES = 40
OPEN_ENDINGS = (
    "be won is unknown",
    "win in par is unknown",
    "put it out of reach is unknown",
    "With that banking",
    "could not be followed",
)
ROUND_TRIP = "KS to center\nKS to cell\n"  # in this deal, after "KS to cell"
ROUND_TRIP_DEAL = "TERXN-FJNZT"


def gone_astray(puzzle: Puzzle, chance: random.Random) -> Moves:
    """Up to two thirds of the answer, and then moves at random."""
    game = puzzle.game
    moves = puzzle.solution[: chance.randrange(2 * len(puzzle.solution) // 3)]
    position = puzzle.deal
    for move in moves:
        position = position.after(move)
    for _ in range(chance.randrange(1, MOST_RANDOM_MOVES)):
        position, forced = game.after_forced_moves(position)
        moves += forced
        if legal := game.legal_moves(position):
            moves += (chance.choice(legal),)
            position = position.after(moves[-1])
    return moves


def without_banking_or_fills(puzzle: Puzzle, moves: Moves) -> Moves:
    return tuple(
        move
        for before, move in puzzle.deal.through(moves)
        if move.target != FOUNDATION and move != puzzle.game.forced_move(before)
    )


def write(path: Path, moves: Moves) -> Path:
    lines = [f"{card} {source} -> {target}" for card, source, target in moves]
    path.write_text("\n".join(["# Moves", *lines]))
    return path


def played(lines: str, *arguments: object) -> Cost:
    with tempfile.TemporaryFile() as typed:
        typed.write(lines.encode())
        typed.seek(0)
        return run([*FORTUNEBOOK, "play", *arguments], stdin=typed)


def answers(puzzle: Puzzle, moves: Moves, folder: Path) -> Iterator[tuple[str, Cost]]:
    """Each command's name, with the cost of a process that gives one answer."""
    in_full = write(folder / "full.txt", moves)
    loose = write(folder / "loose.txt", without_banking_or_fills(puzzle, moves))
    for path in (in_full, loose):
        yield "check", run([*FORTUNEBOOK, "check", puzzle.id, "--moves", path], may_fail=True)
    for command in ("hint", "status", "back", "score"):
        yield "play", played(command, puzzle.id, "--moves", in_full, "--open-stock")
    if puzzle.game.face_down:
        for command in ("hint", "status"):
            yield "play", played(command, puzzle.id, "--moves", in_full)


def is_within_limits(name: str, rules: str, games: int, seed: str, folder: Path) -> bool:
    """Prints the worst of each command, and how often `check` left the outlook open."""
    chance = random.Random(seed)
    costs: dict[str, list[Cost]] = defaultdict(list)
    for puzzle in fortunebook.make_book(name, games, seed=seed, rules=rules).puzzles:
        for command, cost in answers(puzzle, gone_astray(puzzle, chance), folder):
            costs[command].append(cost)

    seconds = {command: max(cost.cpu_seconds for cost in costs[command]) for command in costs}
    megabytes = max(cost.megabytes for each in costs.values() for cost in each)
    reports = [cost.output for cost in costs["check"]]
    endings = {words: sum(words in report for report in reports) for words in OPEN_ENDINGS}
    print(
        f"{name}, {rules}: check {seconds['check']:.1f} s, play {seconds['play']:.1f} s, "
        f"{megabytes:.0f} MB; of {len(costs['check'])} checks, {endings}",
        flush=True,
    )
    return max(seconds.values()) <= MOST_SECONDS and megabytes <= MOST_MEGABYTES


def report_long_games() -> None:
    start_up = played("", ROUND_TRIP_DEAL).cpu_seconds
    for lines in (1_000, 4_000):
        cost = played("KS to cell\n" + ROUND_TRIP * (lines // 2), ROUND_TRIP_DEAL)
        each = 1000 * (cost.cpu_seconds - start_up) / lines
        print(f"play, {lines:,} lines: {cost.cpu_seconds:.1f} s, {each:.1f} ms a line")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--count", type=int, default=12, help="puzzles of each game")
    parser.add_argument("--seed", default="waiting")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        results = [
            is_within_limits(name, rules, asked.count, asked.seed, Path(folder))
            for name in asked.games
            for rules in GAMES[name].rule_sets
        ]
    report_long_games()
    if not all(results):
        sys.exit(f"An answer took more than {MOST_SECONDS} s or {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
