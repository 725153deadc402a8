"""Solves the deals that a user gives."""

from collections.abc import Iterator, Sequence

from fortunebook.games import get_solver
from fortunebook.games.solving import Outcome
from fortunebook.lexicon.names import read_fortune
from fortunebook.native.workers import in_order
from fortunebook.plumbing import limits
from fortunebook.reading.deals import Deal


def solve_all(
    deals: Sequence[Deal],
    rules: str | None,
    fortune: str | int | None,
    budget: int,
    quick: bool,
    jobs: int | None,
) -> Iterator[tuple[Deal, Outcome]]:
    """Each deal, under the rules asked for, with its outcome; in order, as they are ready."""
    limits.require_range("--budget", budget, limits.MAX_BUDGET)
    goal = None if fortune is None else read_fortune(fortune)
    deals = [deal.under(rules, goal) for deal in deals]

    def solve(deal: Deal) -> tuple[Deal, Outcome]:
        return deal, get_solver(deal.game).solve(deal.position, budget, quick)

    return in_order(solve, deals, jobs)
