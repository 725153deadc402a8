"""Whether a game can still be won after a player's moves, and which move lost it."""

from dataclasses import replace

import fortunebook
from fortunebook.analysis.following.follow_moves import ReadingSearch
from fortunebook.analysis.outlook import Standing, last_winnable, outlook_after
from fortunebook.analysis.review import Result, Review, follow
from fortunebook.cli.moves_report import outlook_text
from fortunebook.games.solving import Solver
from fortunebook.reading.moves.move_files import read_moves
from tests.helpers.support import BUDGET, move, naive_verdict

STUDY = """\
width: 3
15 QP KP QC JS | 9S 13 10S KW KS | QS QW KC 16 14
foundations: JC 8S JW JP 12 17
"""


def reviewed(position, moves, fortune=None):
    deal = fortunebook.deal(position).under(rules=None, fortune=fortune)
    deal, stated = read_moves(moves, "moves", deal)
    return deal, outlook_after(follow(deal, stated), BUDGET)


def test_a_loss_has_the_first_lost_move_and_one_that_would_have_kept_the_game():
    deal, found = reviewed(STUDY, "KS to cell\n[14] to center")
    loss = found.loss
    assert (loss.move, loss.where) == (move("14 3 center"), "line 2")
    assert loss.before == deal.position.after(move("KS 2 cell"))
    assert naive_verdict(deal.game, loss.before.after(loss.move), BUDGET) == "unwinnable"
    (better,) = loss.instead
    assert naive_verdict(deal.game, deal.game.play(loss.before, better), BUDGET) == "winnable"


def test_banking_that_was_filled_in_and_lost_the_game_is_blamed_as_such():
    position = "width: 3\n6 KC 5 | KW | KP KS\nfoundations: QC QS QW QP 4 7"
    deal, found = reviewed(position, "KC 1 -> center", fortune=5)
    assert found.loss.move == move("5 1 foundation")
    assert "[5] 1 -> foundation (filled in before line 1)." in outlook_text(deal, found, BUDGET)


def test_a_loss_is_no_proof_while_other_ways_of_banking_are_untried():
    deal, stated = read_moves("KS to cell\n[14] to center", "moves", fortunebook.deal(STUDY))
    review = replace(follow(deal, stated), is_complete=False)
    found = outlook_after(review, BUDGET)
    assert found.standing == Standing.LOST_AS_READ
    assert "Not every other way of banking was tried" in outlook_text(deal, found, BUDGET)
    assert not found.reading.guesses()
    assert outlook_text(deal, found, BUDGET).startswith("No banking is added to the moves. With")


def test_a_search_that_ran_out_is_called_unknown():
    deal, stated = read_moves("KS to cell", "moves", fortunebook.deal("TERXN-FJNZT"))
    found = outlook_after(follow(deal, stated), budget=5)
    assert outlook_text(deal, found, budget=5) == (
        "Whether the game can still be won is unknown: the search ran out at 5 states. "
        "A larger --budget buys more."
    )


def test_the_states_of_all_searches_are_bounded_however_many_readings_there_are(monkeypatch):
    deal, stated = read_moves("turn\n" * 40, "moves", fortunebook.deal("CVZVZ-Z0TB8"))
    search = ReadingSearch(deal.game, deal.position, stated, may_guess=False)
    search.run(100, most_readings=1)
    (reading,) = search.readings
    searches = []
    decide = Solver.decide

    def recorded(*arguments, **keywords):
        searches.append(decide(*arguments, **keywords))
        return searches[-1]

    monkeypatch.setattr(Solver, "decide", recorded)
    many = Review(deal, stated, Result.LEGAL, reading, others=(reading,) * 30)
    assert outlook_after(many, budget=5_000).standing == Standing.UNDECIDED
    visited = [search.frontier.earlier + search.frontier.count for search in searches]
    assert len(visited) == 31
    assert 5_000 < visited[0] < sum(visited) < 3 * visited[0]


def test_the_last_winnable_position_of_a_game():
    deal, found = reviewed(STUDY, "KS to cell\nKS to center\nKS to cell\n[14] to center")
    positions = [reading.position for reading in found.reading.history()]
    verdicts = [naive_verdict(deal.game, position, BUDGET) for position in positions]
    assert last_winnable(deal.game, positions, BUDGET) == verdicts.index("unwinnable") - 1 >= 3
    assert last_winnable(deal.game, positions[-1:], BUDGET) is None
