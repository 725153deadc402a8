"""The par of the deal that a player has before them: the one that a book prints for it."""

from enum import Enum, auto
from typing import NamedTuple

from fortunebook.analysis.shortest_wins import ShortestWins
from fortunebook.games import get_solver
from fortunebook.games.solving import Verdict
from fortunebook.games.studies.definition import NotAStudy
from fortunebook.plumbing import forks
from fortunebook.reading.deal import Deal, has_a_study_id


class Par(NamedTuple):
    moves: int
    is_best: bool  # it is proven that no win has fewer


class NoPar(Enum):
    NOT_IN_THIS_GAME = auto()
    UNWINNABLE = auto()
    NOT_FOUND = auto()  # the search ran out before it found any win


def find_par(deal: Deal, wins: ShortestWins, budget: int) -> Par | NoPar:
    """Where no shortest win is proven, par is that of the solver's short one, as in a book."""
    game, start = deal.game, deal.position
    is_counted_in_studies_only = game.par(()) is None
    if is_counted_in_studies_only and not _is_a_study(deal):
        return NoPar.NOT_IN_THIS_GAME

    solver = get_solver(game)
    verdict = solver.verdict(start, budget)
    if verdict == Verdict.UNWINNABLE:
        return NoPar.UNWINNABLE
    if game.has_proofs_of_par or is_counted_in_studies_only:
        proof, shortest = wins.within(start, None)
        if proof == Verdict.WINNABLE:
            return Par(game.count_moves(start, shortest), is_best=True)
    if verdict == Verdict.UNKNOWN:
        return NoPar.NOT_FOUND

    verdict, solution = solver.solve_as_in_a_book(start, budget)
    if verdict == Verdict.UNKNOWN:  # memory ran short
        return NoPar.NOT_FOUND
    return Par(game.count_moves(start, solution), is_best=False)


def _is_a_study(deal: Deal) -> bool:
    if not deal.game.width:
        return False
    if has_a_study_id(deal):
        return True
    with forks.LOCK:
        from fortunebook.games.studies import search
    try:
        search.solve(deal.game, deal.position)
    except NotAStudy:
        return False
    return True
