"""Verdicts in bulk: on the deals that a user gives, or on random ones."""

import math
import operator
from collections.abc import Callable, Iterable, Iterator

from fortunebook.analysis.hidden_stock import advised_move
from fortunebook.analysis.next_move import proven_hint
from fortunebook.dealer import first_number
from fortunebook.errors import InputError
from fortunebook.games import GAMES, get_solver, jobs_for_proofs
from fortunebook.games.referee import Game
from fortunebook.games.solving import Outcome, Tally, Verdict
from fortunebook.native.workers import in_order
from fortunebook.plumbing import forks, limits
from fortunebook.reading.deal import Deal, has_a_study_id
from fortunebook.table import Moves

_Z = 1.959964  # 95% of a normal distribution lies within so many deviations of its mean


def solve_all(
    deals: Iterable[Deal],
    budget: int,
    quick: bool,
    hint: bool,
    jobs: int | None,
    shortest: bool = False,
) -> Iterator[tuple[Deal, Outcome]]:
    """Each deal with its outcome: in order, as they are ready. An unseen stock gets advice."""
    limits.require_range("--budget", budget, limits.MAX_BUDGET)
    if quick and shortest:
        raise InputError(
            "--quick takes any solution, and --shortest the best. Drop one of the two."
        )

    def tasks() -> Iterator[Deal | InputError]:
        """A fault in the input becomes a task, so that it is raised after the earlier answers."""
        try:
            yield from deals
        except InputError as error:
            yield error

    def solve(deal: Deal | InputError) -> tuple[Deal, Outcome]:
        if isinstance(deal, InputError):
            raise deal
        if deal.unseen:
            move = advised_move(deal.game, deal.position, budget)
            return deal, Outcome(Verdict.UNKNOWN, (move,) if move else ())
        if hint and not shortest:
            return deal, proven_hint(deal.game, deal.position, budget, quick)
        if line := _line_of_a_study(deal):
            return deal, Outcome(Verdict.WINNABLE, line[:1] if hint else line, shortest=True)
        if hint:
            return deal, _shortest_hint(deal, budget)
        if shortest:
            return deal, get_solver(deal.game).shortest(deal.position, budget)
        return deal, get_solver(deal.game).solve(deal.position, budget, quick)

    if shortest:
        jobs = jobs_for_proofs(GAMES.values(), jobs)
    return in_order(solve, tasks(), jobs)


def _shortest_hint(deal: Deal, budget: int) -> Outcome:
    """The moves that the rules force, and the next of a shortest win. Failing a proof, a hint."""
    position, forced = deal.game.after_forced_moves(deal.position)
    outcome = get_solver(deal.game).shortest(position, budget)
    if outcome.shortest:
        return Outcome(outcome.verdict, forced + outcome.solution[:1], shortest=True)
    return proven_hint(deal.game, deal.position, budget)


def _line_of_a_study(deal: Deal) -> Moves | None:
    """The answer that a book prints, if the deal is a study."""
    if not has_a_study_id(deal) or deal.game.fortune is not None:
        return None
    with forks.LOCK:
        from fortunebook.games.studies import definition, search
    try:
        line = search.solve(deal.game, deal.position).line
    except definition.NotAStudy:  # not every such ID is one that a book printed
        return None
    deal.game.replay(deal.position, line)
    return line


def surveyed(game: Game, deals: int, seed: str) -> list[range]:
    """The numbers of a survey's deals, which are the same under any rules and with any cells.

    Where apps know the numbers, it goes once round those that books draw from, and then on upward.
    """
    limits.require_range("--deals", deals, len(game.public_numbers) or limits.MAX_SURVEY_DEALS)
    first = first_number(seed, "survey")
    if not game.public_numbers:
        return [range(first, first + deals)]
    shared = game.dealt_numbers
    start = first % len(shared)
    ranges = []
    for numbers in (shared[start:], shared[:start], range(shared.stop, game.public_numbers.stop)):
        ranges.append(numbers[:deals])
        deals -= len(ranges[-1])
    return ranges


def survey(
    game: Game,
    deals: int,
    seed: str,
    budget: int = limits.DEFAULT_BUDGET,
    jobs: int | None = None,
    advance: Callable[[int], None] = lambda _: None,
) -> Tally:
    """Decide the deals of `surveyed`."""
    ranges = surveyed(game, deals, seed)
    limits.require_range("--budget", budget, limits.MAX_BUDGET)
    solver = get_solver(game)
    size = solver.survey_batch
    batches = (each[at : at + size] for each in ranges for at in range(0, len(each), size))
    total = Tally()
    for tally in in_order(lambda batch: solver.tally(batch, budget), batches, jobs):
        total = Tally(*map(operator.add, total, tally))
        advance(sum(tally))
    return total


def interval(tally: Tally) -> tuple[float, float]:
    """Wilson's 95% interval for the winnable share.

    It is widened so that it holds however the undecided deals would turn out.
    """
    deals = sum(tally)
    return _lower_bound(tally.winnable, deals), 1 - _lower_bound(tally.unwinnable, deals)


def _lower_bound(hits: int, trials: int) -> float:
    if hits == 0:
        return 0.0
    spread = _Z * math.sqrt(hits * (trials - hits) / trials + _Z**2 / 4)
    return max(0.0, (hits + _Z**2 / 2 - spread) / (trials + _Z**2))
