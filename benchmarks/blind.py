"""How often Favor is won by the simulated players who cannot see the stock.

Each plays one game of each deal. The deals are those of `fortunebook survey --seed odds`.
"""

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


def report(player: str, wins: int, deals: int) -> None:
    low, high = interval(Tally(winnable=wins, unwinnable=deals - wins))
    print(f"{player}: won {wins:,} of {deals:,}; 95% interval {low:.4%} to {high:.4%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000)
    deals = parser.parse_args().deals
    solver = get_solver(get_game("favor"))
    first = first_number("odds", "survey")
    numbers = range(first, first + deals)
    batches = (numbers[at : at + BATCH] for at in range(0, deals, BATCH))

    def play(batch: range) -> Grading:
        wins = Grading()
        search = solver.search(None, BOOK_BUDGET)
        call(count_wins.address, search, wins, Deals(batch.start, batch.stop))
        return wins

    casual = careful = 0
    for wins in in_order(play, batches):
        casual += wins.casual
        careful += wins.careful
    report("casual", casual, deals)
    report("careful", careful, deals)


if __name__ == "__main__":
    main()
