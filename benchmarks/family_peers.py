"""The family beside Solvitaire: the same deals, the same limit of time, and CPU time throughout.

Solvitaire runs with both streamliners, its fastest setting, and every verdict of its counts.
"""

import argparse
import json
import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks.measure import FORTUNEBOOK, run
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


def numbers(deals: int) -> range:
    """The deals of `fortunebook survey`."""
    return range(first_number(SEED, "survey"), first_number(SEED, "survey") + deals)


def theirs(program: str, game: Thieves, deals: int, seconds: float) -> tuple[list[Verdict], float]:
    """Solvitaire's verdicts, from one process, and its time."""
    with tempfile.TemporaryDirectory() as folder:
        rules, files = Path(folder, "rules.json"), []
        rules.write_text(json.dumps(their_rules(game)))
        for number in numbers(deals):
            deal = game.deal(number)
            piles = [list(map(str, deal[place])) for place in game.tableau]
            files.append(Path(folder, f"{number}.json"))
            stock = list(map(str, deal[STOCK]))
            files[-1].write_text(json.dumps({"tableau piles": piles, "stock": stock}))
        options = ["--custom-rules", rules, "--classify", "--streamliners", "both"]
        limits = ["--timeout", round(1000 * seconds), "--cache-capacity", CACHE_STATES]
        cost = run([program, *options, *limits, *files])
    words = [line.split()[-1] for line in cost.output.splitlines() if line.startswith(",")]
    return [THEIR_VERDICTS.get(word, Verdict.UNKNOWN) for word in words], cost.cpu_seconds


def two_decks(program: str, game: Thieves, deals: int, seconds: float) -> None:
    solver, ours, spent = get_solver(game), Counter[str](), 0.0
    solver.verdict(game.deal(0), 1)  # loads the kernels
    for number in numbers(deals):
        started = time.monotonic()  # as Solvitaire's limit is
        verdict = solver.verdict(game.deal(number), round(STATES_A_SECOND * seconds))
        took = time.monotonic() - started
        ours[str(verdict if took <= seconds else Verdict.UNKNOWN)] += 1
        spent += took
    verdicts, cost = theirs(program, game, deals, seconds)
    print(f"{game.title}, {deals} deals: {dict(ours)} in {spent:.1f} s by the clock")
    print(f"  Solvitaire: {dict(Counter(map(str, verdicts)))} in {cost:.1f} s", flush=True)


def survey(program: str, game: Thieves, deals: int, seconds: float) -> None:
    """Start-up is included. It is most of our time for a few deals, so we also run many more."""
    verdicts, cost = theirs(program, game, deals, seconds)
    solver = get_solver(game)
    ours = [solver.verdict(game.deal(number), solver.proof_budget) for number in numbers(deals)]
    pairs = Counter(f"{mine}/{other}" for mine, other in zip(ours, verdicts, strict=True))
    print(f"{game.title}: Solvitaire took {cost:.1f} s for {deals:,} deals; {dict(pairs)}")
    command = [*FORTUNEBOOK, "survey", "--game", game.name, "--seed", SEED, "--jobs", 1]
    for count in (deals, 100 * deals):
        took = run([*command, "--deals", count]).cpu_seconds
        print(f"  {count:,} deals: {took:.2f} s, {count / took / (deals / cost):.0f} times as fast")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solvitaire", help="the path of its program")
    parser.add_argument("--seconds", type=float, default=1, help="for one deal")
    parser.add_argument("--deals", type=int, default=15, help="of each two-deck game")
    parser.add_argument("--survey", type=int, default=5000, help="deals of Ali Baba")
    options = parser.parse_args()
    for game in RELATIVES:
        compare, deals = (two_decks, options.deals) if game.decks == 2 else (survey, options.survey)
        if deals:
            compare(options.solvitaire, game, deals, options.seconds)


if __name__ == "__main__":
    main()
