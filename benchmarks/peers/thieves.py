"""The family beside Solvitaire: the same deals, the same limit of time, and CPU time throughout.

Solvitaire runs with both streamliners, its fastest setting, and every verdict of its counts.
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks.measure import FORTUNEBOOK, load_kernels, run
from fortunebook.dealer import first_number
from fortunebook.games import get_solver
from fortunebook.games.solving import Verdict
from fortunebook.games.thieves.rules import RELATIVES, Thieves
from fortunebook.table import STOCK

SEED = "peers"
CACHE_STATES = 5_000_000  # keeps Solvitaire within the memory that `run` allows
STATES_A_SECOND = 500_000  # our budget; a verdict that comes late does not count
THEIR_VERDICTS = {"solved": Verdict.WINNABLE, "unsolvable": Verdict.UNWINNABLE}


def their_rules(game: Thieves) -> dict[str, object]:
    piles = {
        "count": game.piles,
        "build policy": "same-suit",
        "spaces policy": "auto-waste-then-stock" if game.forced_fill else "any",
        "move built group": "yes" if game.runs else "no",
    }
    return {
        "tableau piles": piles,
        "foundations": {"initial cards": "all" if game.aces_up else "none"},
        "stock": {"size": len(game.deal(0)[STOCK]), "redeal": game.free_stock},
        "two decks": game.decks == 2,
    }


def their_deal(game: Thieves, number: int) -> dict[str, object]:
    deal = game.deal(number)
    return {
        "tableau piles": [list(map(str, deal[place])) for place in game.tableau],
        "stock": list(map(str, deal[STOCK])),
    }


def deal_numbers(deals: int) -> range:
    """The deals of `fortunebook survey`."""
    first = first_number(SEED, "survey")
    return range(first, first + deals)


def run_solvitaire(
    program: str, game: Thieves, deals: int, seconds: float
) -> tuple[list[Verdict], float]:
    """Its verdicts, from one process, and its CPU time."""
    with tempfile.TemporaryDirectory() as folder:
        rules = Path(folder, "rules.json")
        rules.write_text(json.dumps(their_rules(game)))
        files = []
        for number in deal_numbers(deals):
            file = Path(folder, f"{number}.json")
            file.write_text(json.dumps(their_deal(game, number)))
            files.append(file)
        options = ["--custom-rules", rules, "--classify", "--streamliners", "both"]
        limits = ["--timeout", round(1000 * seconds), "--cache-capacity", CACHE_STATES]
        cost = run([program, *options, *limits, *files])
    words = [line.split()[-1] for line in cost.output.splitlines() if line.startswith(",")]
    return [THEIR_VERDICTS.get(word, Verdict.UNKNOWN) for word in words], cost.cpu_seconds


def compare_verdicts(program: str, game: Thieves, deals: int, seconds: float) -> None:
    """How many deals each solver decides in time."""
    solver = get_solver(game)
    load_kernels(solver)
    ours = Counter[str]()
    our_seconds = 0.0
    for number in deal_numbers(deals):
        started = time.monotonic()  # as Solvitaire's limit is
        verdict = solver.verdict(game.deal(number), round(STATES_A_SECOND * seconds))
        took = time.monotonic() - started
        if took > seconds:
            verdict = Verdict.UNKNOWN
        ours[str(verdict)] += 1
        our_seconds += took
    theirs, their_seconds = run_solvitaire(program, game, deals, seconds)
    print(f"{game.title}, {deals} deals: {dict(ours)} in {our_seconds:.1f} s by the clock")
    print(f"  Solvitaire: {dict(Counter(map(str, theirs)))} in {their_seconds:.1f} s", flush=True)


def compare_surveys(program: str, game: Thieves, deals: int, seconds: float) -> None:
    """Start-up is included. It is most of our time for a few deals, so we also run many more."""
    theirs, their_seconds = run_solvitaire(program, game, deals, seconds)
    solver = get_solver(game)
    ours = [
        solver.verdict(game.deal(number), solver.proof_budget) for number in deal_numbers(deals)
    ]
    pairs = Counter(f"{mine}/{other}" for mine, other in zip(ours, theirs, strict=True))
    print(f"{game.title}: Solvitaire took {their_seconds:.1f} s for {deals:,} deals; {dict(pairs)}")

    their_speed = deals / their_seconds
    command = [*FORTUNEBOOK, "survey", "--game", game.name, "--seed", SEED, "--jobs", 1]
    for count in (deals, 100 * deals):
        took = run([*command, "--deals", count]).cpu_seconds
        print(f"  {count:,} deals: {took:.2f} s, {count / took / their_speed:.0f} times as fast")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solvitaire", help="the path of its program")
    parser.add_argument("--seconds", type=float, default=1, help="for one deal")
    parser.add_argument("--deals", type=int, default=15, help="of each two-deck game")
    parser.add_argument("--survey", type=int, default=20_000, help="deals of Ali Baba")
    options = parser.parse_args()
    for game in RELATIVES:
        if game.decks == 2 and options.deals:
            compare_verdicts(options.solvitaire, game, options.deals, options.seconds)
        elif game.decks == 1 and options.survey:
            compare_surveys(options.solvitaire, game, options.survey, options.seconds)


if __name__ == "__main__":
    main()
