"""The entries of the study kernels."""

from fortunebook.games.studies.kernels import climbing, examining, judging, player, searching
from fortunebook.games.studies.kernels.appraising import shortfall_of
from fortunebook.games.studies.records import (
    ALL_OPTIONS,
    HIGHEST_PAR,
    NOTHING,
    NOWHERE,
    Candidate,
    Climb,
    Demands,
    JudgedPosition,
    Search,
)
from fortunebook.native.toolkit import Entry, Stop, copy


@Entry
def decide(search: Search, stop: Stop) -> None:
    search.verdict = searching.decide(search, ALL_OPTIONS, stop)


@Entry
def shortest(search: Search, stop: Stop) -> None:
    search.verdict = searching.shortest(search, ALL_OPTIONS, search.most_par, stop)
    searching.write_line(search)


@Entry
def examine(search: Search, candidate: Candidate, stop: Stop) -> None:
    """Find out all about the start but its point. Unless it has a key, it gets no line."""
    examining.list_first_moves(search, candidate)
    if not examining.find_a_winner(search, candidate, stop):
        return
    if examining.count_rivals(search, candidate, 1, stop):
        return
    if examining.find_line(search, candidate, HIGHEST_PAR, stop):
        examining.is_the_only_first_move(search, candidate, stop)
        examining.find_lure(search, candidate)
        examining.find_critical_moves(search, candidate, stop)


@Entry
def find_point(search: Search, candidate: Candidate, stop: Stop) -> None:
    """Find the point of a candidate that has its line, if it cannot be won without its motif."""
    copy(search.origin, candidate.start)
    candidate.point = NOWHERE
    if examining.is_lost_without(search, candidate, NOTHING, candidate.motif, stop):
        examining.find_point(search, candidate, stop)


@Entry
def judge_moves(search: Search, position: JudgedPosition, stop: Stop) -> None:
    judging.judge_moves(search, position, stop)


@Entry
def grade(search: Search, candidate: Candidate, stop: Stop) -> None:
    player.play_games(search, candidate)


@Entry
def start_climb(search: Search, candidate: Candidate, climb: Climb, stop: Stop) -> None:
    climbing.start(search, candidate, climb)


@Entry
def ascend(
    search: Search, candidate: Candidate, climb: Climb, demands: Demands, stop: Stop
) -> None:
    climbing.ascend(search, candidate, climb, demands, stop)


@Entry
def appraise(
    search: Search, candidate: Candidate, climb: Climb, demands: Demands, stop: Stop
) -> None:
    """Set `climb.shortfall` to 0 if `climb.trial` meets every demand, and else to more."""
    climbing.lay_out(climb, search.rules, candidate.start)
    climb.shortfall = shortfall_of(search, candidate, demands, 0, stop)
