"""The entries of the study kernels."""

from fortunebook.games.studies.kernels import inquiry as questions
from fortunebook.games.studies.kernels import player, searching
from fortunebook.games.studies.kernels.composing import is_worth_printing
from fortunebook.games.studies.kernels.dealing import deal
from fortunebook.games.studies.records import (
    ALL_OPTIONS,
    HIGHEST_PAR,
    CodedShape,
    Demands,
    Inquiry,
    Search,
)
from fortunebook.native.records import Deals
from fortunebook.native.toolkit import Entry, Stop, stopped


@Entry
def decide(search: Search, stop: Stop) -> None:
    search.verdict = searching.decide(search, stop)


@Entry
def shortest(search: Search, stop: Stop) -> None:
    search.verdict = searching.shortest(search, ALL_OPTIONS, search.most_par, stop)
    searching.write_line(search)


@Entry
def examine(search: Search, inquiry: Inquiry, stop: Stop) -> None:
    """All that there is to know of the start. Unless it has a key, it gets no line."""
    questions.list_first_moves(search, inquiry)
    if not questions.find_key(search, inquiry, stop):
        return
    if questions.find_line(search, inquiry, HIGHEST_PAR, stop):
        questions.find_lure(search, inquiry)
        questions.find_critical_moves(search, inquiry, stop)


@Entry
def grade(search: Search, inquiry: Inquiry, stop: Stop) -> None:
    player.play_games(search, inquiry)


@Entry
def screen(
    search: Search, inquiry: Inquiry, shape: CodedShape, demands: Demands, deals: Deals, stop: Stop
) -> None:
    """Advance to the first deal that meets the demands, or else to the end."""
    while deals.number < deals.end and not stopped(stop):
        deal(shape, deals, search.rules, inquiry.start)
        if is_worth_printing(search, inquiry, demands, stop):
            return
        deals.number += 1
