"""Scores as `check --moves` gives them, without the command line."""

from fortunebook.analysis.score import find_scorer
from fortunebook.games import get_solver
from fortunebook.reading.deal import Deal
from fortunebook.reading.names import suits_of


def deal_at(game, position):
    return Deal(game, position, suits_of(game.suits))


def scorer_of(deal):
    return find_scorer(deal, get_solver(deal.game).waiting_budget)
