"""Scores as `check --moves` gives them, without the command line."""

from fortunebook.analysis.outlook import outlook_after
from fortunebook.analysis.review import Result, follow
from fortunebook.analysis.score import Scorer
from fortunebook.analysis.written_score import score_written
from fortunebook.games import get_solver
from fortunebook.reading.deal import Deal
from fortunebook.reading.names import suits_of


def deal_at(game, position):
    return Deal(game, position, suits_of(game.suits))


def scorer_of(deal):
    return Scorer(deal, get_solver(deal.game).waiting_budget)


def written_score(scorer, deal, stated):
    review = follow(deal, stated)
    budget = get_solver(deal.game).waiting_budget
    is_won = review.result == Result.WON
    outlook = None if is_won else outlook_after(deal.game, stated, review, budget)
    scorer.wins.renew()
    return score_written(scorer, deal, stated, review, outlook)
