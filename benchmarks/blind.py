"""How often Favor is won by the simulated players who cannot see the stock."""

import argparse

from fortunebook.analysis.verdicts import interval
from fortunebook.dealer import first_number
from fortunebook.games import get_game, get_solver
from fortunebook.games.favor.kernels import board, players
from fortunebook.games.favor.records import Grading, Search
from fortunebook.games.solving import BOOK_BUDGET, Tally
from fortunebook.native.library import call
from fortunebook.native.randomness import scramble
from fortunebook.native.records import Deals
from fortunebook.native.toolkit import Entry, Stop, stopped
from fortunebook.native.workers import in_order

BATCH = 500


@Entry
def count_wins(search: Search, wins: Grading, deals: Deals, stop: Stop) -> None:
    """Each player gets one game of each deal."""
    while deals.number < deals.end and not stopped(stop):
        board.deal(search, deals)
        wins.player.chance.state = scramble(deals.number)
        wins.casual += players.casual_wins(search, wins.player.chance)
        wins.careful += players.careful_wins(search, wins.player, stop)
        deals.number += 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000)
    deals = parser.parse_args().deals
    solver, first = get_solver(get_game("favor")), first_number("odds", "survey")
    numbers = range(first, first + deals)

    def play(batch: range) -> tuple[int, int]:
        wins, search = Grading(), solver.search(None, BOOK_BUDGET)
        call(count_wins.address, search, wins, Deals(batch.start, batch.stop))
        return wins.casual, wins.careful

    results = in_order(play, (numbers[at : at + BATCH] for at in range(0, deals, BATCH)))
    for name, wins in zip(("casual", "careful"), map(sum, zip(*results, strict=True)), strict=True):
        low, high = interval(Tally(wins, deals - wins))
        print(f"{name}: won {wins:,} of {deals:,}; 95% interval {low:.4%} to {high:.4%}")


if __name__ == "__main__":
    main()
