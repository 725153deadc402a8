"""The entries of the study kernels."""

from fortunebook.games.studies.kernels import examining, player, searching
from fortunebook.games.studies.kernels.composing import is_worth_printing
from fortunebook.games.studies.kernels.dealing import deal
from fortunebook.games.studies.records import (
    ALL_OPTIONS,
    HIGHEST_PAR,
    Candidate,
    CodedShape,
    Demands,
    Search,
)
from fortunebook.native.records import Deals
from fortunebook.native.toolkit import Entry, Stop, stopped


@Entry
def decide(search: Search, stop: Stop) -> None:
    search.verdict = searching.decide(search, ALL_OPTIONS, stop)


@Entry
def shortest(search: Search, stop: Stop) -> None:
    search.verdict = searching.shortest(search, ALL_OPTIONS, search.most_par, stop)
    searching.write_line(search)


@Entry
def examine(search: Search, candidate: Candidate, stop: Stop) -> None:
    """All that there is to know of the start. Unless it has a key, it gets no line."""
    examining.list_first_moves(search, candidate)
    if not examining.find_key(search, candidate, stop):
        return
    if examining.find_line(search, candidate, HIGHEST_PAR, stop):
        examining.find_lure(search, candidate)
        examining.find_critical_moves(search, candidate, stop)


@Entry
def grade(search: Search, candidate: Candidate, stop: Stop) -> None:
    player.play_games(search, candidate)


@Entry
def screen(
    search: Search,
    candidate: Candidate,
    shape: CodedShape,
    demands: Demands,
    deals: Deals,
    stop: Stop,
) -> None:
    """Advance to the first deal that meets the demands, or else to the end."""
    while deals.number < deals.end and not stopped(stop):
        deal(shape, deals, search.rules, candidate.start)
        if is_worth_printing(search, candidate, demands, stop):
            return
        deals.number += 1
